package org.orrery.rules;

import java.util.function.Consumer;
import org.orrery.document.Transaction;

/** A cure that needs no choice, with the name of its undo step. */
public record Fix(String name, Consumer<Transaction> edit) {}

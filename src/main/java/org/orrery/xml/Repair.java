package org.orrery.xml;

import java.util.function.Supplier;

/**
 * A change to a text that ends one syntax error.
 *
 * @param name what it does, in a designer's words
 * @param certain whether nothing else can have been meant
 * @param text gives the whole text after the change
 */
public record Repair(String name, boolean certain, Supplier<String> text) {}

package org.orrery.xml;

import java.util.function.Supplier;

/**
 * A suggested fix for one syntax error.
 *
 * @param name a description of the fix, in a designer's words
 * @param certain whether the fix is the only possible meaning of the text
 * @param text supplies the whole text after the fix
 */
public record Repair(String name, boolean certain, Supplier<String> text) {}

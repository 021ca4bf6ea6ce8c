package org.orrery.storage;

/**
 * Text that is being typed, and is not in a document yet.
 *
 * @param place where it is typed, in words for the user
 */
public record TypedText(String place, String text) {}

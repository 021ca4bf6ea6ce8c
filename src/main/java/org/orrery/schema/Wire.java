package org.orrery.schema;

/**
 * Declares that a class or component hears or sends an action.
 *
 * @param action the action's name, or an empty string if a member's values name the actions
 * @param member that member's name, or an empty string
 */
public record Wire(boolean sends, String action, String member) {}

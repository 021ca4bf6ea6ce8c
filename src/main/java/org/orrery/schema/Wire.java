package org.orrery.schema;

/**
 * Says that a class or component hears or sends an action.
 *
 * @param action the action's name, or nothing where a member's values give it
 * @param member that member, or nothing
 */
public record Wire(boolean sends, String action, String member) {}

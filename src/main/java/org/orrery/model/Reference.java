package org.orrery.model;

/**
 * One value of an instance's {@code entity} member.
 *
 * @param index its place in the member's list, or 0
 */
public record Reference(Entity holder, MemberPath path, int index, String text) {
  public Resolution resolve() {
    return References.resolve(holder, text);
  }
}

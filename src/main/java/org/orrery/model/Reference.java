package org.orrery.model;

import java.util.ArrayList;
import java.util.List;

/**
 * One value of an instance's {@code entity} member.
 *
 * @param index its place in the member's list, or 0
 */
public record Reference(Entity holder, MemberPath path, int index, String text) {
  public Resolution resolve() {
    return References.resolve(holder, text);
  }

  /** The names and the id in the text, under which a file indexes the reference. */
  public List<String> words() {
    List<String> words = new ArrayList<>(NamePath.parse(text).names());
    EntityId id = EntityId.parse(text);
    if (id != null) {
      words.add(id.toString());
    }
    return words;
  }
}

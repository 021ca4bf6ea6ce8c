package org.orrery.edit;

import java.util.stream.Stream;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;

/**
 * Spells a new true or false as its neighbours are spelled, because a game may read only that way.
 */
public final class BoolSpelling {
  /** Looking through more entities than this would slow each tick in a large file. */
  private static final int MAX_NEIGHBOURS = 2000;

  private BoolSpelling() {}

  /**
   * The first true or false that a file gives one of some entities for a member, or an empty
   * string.
   */
  public static String example(Stream<Entity> neighbours, MemberPath path) {
    return neighbours
        .limit(MAX_NEIGHBOURS)
        .flatMap(each -> Stream.ofNullable(Members.find(each, path)))
        .filter(member -> member.writer() != null)
        .map(Member::value)
        .filter(text -> BoolSyntax.isTrue(text) || BoolSyntax.isFalse(text))
        .findFirst()
        .orElse("");
  }

  /** Spells {@code true} or {@code false} as an example is spelled. Other text is unchanged. */
  public static String like(String example, String value) {
    return value.equals("true") || value.equals("false")
        ? ValueType.BOOL.syntax().inFormOf(example, value)
        : value;
  }
}

package org.orrery.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Groups;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.NamePath;
import org.orrery.model.PathMapper;
import org.orrery.model.References;
import org.orrery.model.Resolution;
import org.orrery.schema.ValueType;

/** Translates a member's values so that they mean the same on another entity. */
public final class MemberValues {
  private MemberValues() {}

  /**
   * The values that mean the same on the target. A path resolves to the same file from the target's
   * folder, and a reference is an id in a save and a name elsewhere.
   *
   * @param from the entity that has the member
   */
  public static List<String> translated(
      Member member, Entity from, Entity to, AssetLocator locator) {
    List<String> values = new ArrayList<>();
    for (String value : member.values()) {
      Entity writer = requireNonNullElse(member.writerOf(values.size()), from);
      EntityFile group = member.path().equals(MemberPath.GROUP) ? Groups.of(from) : null;
      if (group != null) {
        values.add(
            writer.document().folder().equals(to.document().folder())
                ? value
                : Groups.pathTo(group, to.document()));
      } else if (member.def().type() == ValueType.ENTITY && from.isInstance() && !value.isEmpty()) {
        values.add(reference(value, from, to));
      } else {
        values.add(
            member.def().type().isAsset()
                ? path(value, writer.document().folder(), to.document().folder(), locator)
                : value);
      }
    }
    return values;
  }

  private static String reference(String text, Entity from, Entity to) {
    if (to.isInstance()) {
      return ReferenceEdits.inFileForm(to, text);
    }
    Resolution resolution = References.resolve(from, text);
    Entity target = resolution.target();
    return target == null || !resolution.byId() || target.name().isEmpty()
        ? text
        : new NamePath(List.of(target.name())).toString();
  }

  /**
   * Rewrites a path so that it resolves to the same file from another folder. It is unchanged if it
   * already does.
   */
  public static String path(String text, Path from, Path to, AssetLocator locator) {
    AssetLocation was = text.isEmpty() || from.equals(to) ? null : locator.locate(from, text);
    return was == null || was.equals(locator.locate(to, text))
        ? text
        : locator.pathFor(to, was.file());
  }

  /** A mapper that rewrites paths for a file that is about to be written. */
  public static PathMapper pathsFor(Path file, AssetLocator locator) {
    Path to = requireNonNull(file.toAbsolutePath().normalize().getParent());
    return (from, text) -> path(text, from, to, locator);
  }
}

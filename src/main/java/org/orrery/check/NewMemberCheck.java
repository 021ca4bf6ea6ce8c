package org.orrery.check;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.Records;
import org.orrery.model.SpellingSuggestions;

/**
 * Checks the name of a member that is about to be written. Without a schema any name is allowed, so
 * no rule could detect a misspelling afterwards.
 */
public final class NewMemberCheck {
  private NewMemberCheck() {}

  /** Returns a warning if the path may be misspelled, or null if nothing suggests that. */
  public static @Nullable String warningFor(Entity entity, MemberPath path) {
    // A schema declares every record, so the rules report a misspelling inside one.
    if (path.isAttribute()
        || Records.isInRecord(entity, path)
        || Members.find(entity, path) != null) {
      return null;
    }
    List<MemberPath> present =
        Members.withInferredTypes(entity).stream().map(Member::path).toList();
    // In a scene or a group, a dot does not separate a component, so it is part of the name.
    String typed = path.toString();
    String component = typed.substring(0, Math.max(0, typed.indexOf('.')));
    Set<String> components = components(entity, present);
    if (!component.isEmpty() && !components.contains(component)) {
      List<String> near = SpellingSuggestions.near(component, components);
      boolean expected =
          entity.file().has(Format.Trait.SCHEMALESS)
              && (near.isEmpty() || isNumbered(component, near));
      return expected
          ? null
          : "No component is called "
              + Phrases.quote(component)
              + ", so "
              + typed
              + " is a new member."
              + suggestion(near);
    }
    Stream<String> declared =
        entity.file().has(Format.Trait.SCHEMALESS)
            ? Stream.empty()
            : Members.owner(entity, path).members().keySet().stream();
    List<String> siblings =
        Stream.concat(
                declared,
                present.stream()
                    .filter(each -> each.component().equals(path.component()))
                    .map(MemberPath::name))
            .distinct()
            .toList();
    List<String> near =
        siblings.contains(path.name())
            ? List.of()
            : SpellingSuggestions.near(path.name(), siblings);
    return near.isEmpty() || isNumbered(path.name(), near)
        ? null
        : entity.quoted() + " had no " + typed + ", so it is a new member." + suggestion(near);
  }

  /**
   * The components that the entity has and, in Orrery's own files, those that the project knows.
   */
  private static Set<String> components(Entity entity, List<MemberPath> present) {
    Set<String> names = new TreeSet<>();
    present.forEach(each -> names.add(each.component()));
    if (!entity.file().has(Format.Trait.SCHEMALESS)) {
      ProjectModel model = entity.file().model();
      names.addAll(model.schema().components().keySet());
      model.catalog().descriptors().forEach(each -> names.addAll(each.blueprint().components()));
    }
    return names;
  }

  /** Whether a name continues a numbered series, as Material2 follows Material1. */
  private static boolean isNumbered(String name, List<String> near) {
    String stem = name.replaceFirst("\\d+$", "");
    return !stem.equals(name)
        && near.stream().anyMatch(each -> each.replaceFirst("\\d+$", "").equals(stem));
  }

  private static String suggestion(List<String> near) {
    return near.isEmpty() ? "" : " Did you mean " + near.get(0) + "?";
  }
}

package org.orrery.check.orrery;

import java.util.List;
import java.util.stream.Stream;
import org.orrery.check.fix.ElementFixes;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.edit.FreeNames;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.model.SpellingSuggestions;

/** Reports an active world that does not exist, and a world whose name is missing or repeated. */
public final class BadWorld implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    EntityFile file = entity.file();
    if (entity.role() == Role.WORLD && entity.name().isEmpty()) {
      context
          .report(
              Code.MISSING_MEMBER,
              entity.namePath(),
              "A world has no name, so the game cannot switch to it.")
          .offer(() -> List.of(rename(entity)));
    } else if (entity.role() == Role.WORLD && file.world(entity.name()) != entity) {
      context
          .report(
              Code.DUPLICATE_WORLD,
              MemberPath.attribute("name"),
              "An earlier world is also called "
                  + entity.quoted()
                  + ", so the game can never switch to this one.")
          .offer(() -> List.of(rename(entity)));
    }
    if (entity.role() == Role.ROOT && file.has(Format.Trait.INSTANCES)) {
      String active = entity.attribute(MemberPath.ACTIVE_WORLD);
      if (!active.isEmpty() && file.world(active) == null) {
        context
            .report(
                Code.UNKNOWN_WORLD,
                MemberPath.ACTIVE_WORLD,
                "No world is called "
                    + Phrases.quote(active)
                    + ", so the game has none to start in.")
            .offer(() -> activeWorldFixes(entity, active));
      }
    }
  }

  private static Fix rename(Entity world) {
    String free =
        new FreeNames(name -> world.file().world(name) != null)
            .like(world.name().isEmpty() ? "World" : world.name());
    return Fix.choice(
            "Rename it " + Phrases.quote(free),
            transaction ->
                ElementFixes.xml(transaction, world).setAttribute(world.element(), "name", free))
        .ofKind("Give a free name");
  }

  private static List<Fix> activeWorldFixes(Entity root, String active) {
    List<String> names =
        root.file().worlds().stream().map(Entity::name).filter(name -> !name.isEmpty()).toList();
    List<Fix> fixes =
        Stream.concat(SpellingSuggestions.near(active, names).stream(), names.stream())
            .distinct()
            .limit(SpellingSuggestions.MAX_SUGGESTIONS)
            .map(
                name ->
                    CommonFixes.set(
                        "Start in " + Phrases.quote(name), root, MemberPath.ACTIVE_WORLD, name))
            .toList();
    return CommonFixes.join(
        fixes,
        List.of(CommonFixes.set("Clear the active world", root, MemberPath.ACTIVE_WORLD, "")));
  }
}

package org.orrery.check.orrery;

import java.util.List;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.check.rule.RulePhrases;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Groups;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.SpellingSuggestions;
import org.orrery.xml.Element;

/**
 * Reports a {@code group} member whose group is missing, is found only by a fallback search,
 * contains itself, or has too many parts.
 */
public final class BadGroup implements Rule {
  private static final int MAX_NAMES_LISTED = 8;

  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    Member member = entity.isDescriptor() || entity.isPart() ? Groups.memberOf(entity) : null;
    if (member == null) {
      return;
    }
    if (member.writer() == entity) {
      checkPath(context, member);
    }
    List<EntityFile> loop =
        entity.isPart() ? context.model().groups().loopThrough(entity) : List.of();
    if (!loop.isEmpty()) {
      List<String> names =
          loop.subList(0, loop.size() - 1).stream()
              .map(each -> each.document().fileName())
              .toList();
      context
          .report(
              Code.GROUP_CYCLE,
              member.writer() == entity ? MemberPath.GROUP : MemberPath.TYPE,
              "Through "
                  + entity.quoted()
                  + " the group contains itself ("
                  + Phrases.loop(names, MAX_NAMES_LISTED)
                  + "), so the game would never finish loading it.")
          .offer(
              () ->
                  List.of(
                      member.writer() == entity
                          ? clear(entity)
                          : CommonFixes.set(
                                  "Make it a plain " + entity.classDef().name(),
                                  entity,
                                  MemberPath.TYPE,
                                  entity.classDef().name())
                              .ofKind("Use the descriptor's class"),
                      CommonFixes.delete(entity)));
    } else if (member.writer() == entity
        && entity.isDescriptor()
        && Groups.partsOf(entity).size() > Groups.MOST_PARTS) {
      context.report(
          Code.OVER_LIMIT,
          MemberPath.GROUP,
          "With the groups inside it, the group of "
              + entity.quoted()
              + " is over the limit of "
              + Phrases.count(Groups.MOST_PARTS, "part", "parts")
              + ".");
    }
  }

  private static void checkPath(RuleContext context, Member member) {
    Entity entity = context.entity();
    Groups.Match named = context.model().groups().find(entity.document().folder(), member.value());
    String start = context.describe(MemberPath.GROUP) + ", " + Phrases.quote(member.value()) + ", ";
    Element at = member.elements().get(0);
    if (named == null) {
      context
          .report(
              Code.MISSING_ASSET,
              MemberPath.GROUP,
              at,
              start + "is not a group of this project, so the game has no parts to load.")
          .suggest(() -> near(entity, member.value()))
          .offer(() -> List.of(clear(entity)));
    } else if (named.kind() != Groups.MatchKind.EXACT) {
      String right = Groups.pathTo(named.group(), entity.document());
      boolean moved = named.kind() == Groups.MatchKind.MOVED;
      context
          .report(
              moved ? Code.ASSET_MOVED : Code.ASSET_CASE,
              MemberPath.GROUP,
              at,
              start + RulePhrases.inexactPath(moved, right))
          .offer(
              () ->
                  List.of(
                      CommonFixes.set("Mend the path", entity, MemberPath.GROUP, right)
                          .safeIf(true)));
    }
  }

  private static List<Fix> near(Entity entity, String text) {
    List<String> paths =
        entity.file().model().files(Format.Trait.PARTS).stream()
            .map(group -> Groups.pathTo(group, entity.document()))
            .toList();
    return SpellingSuggestions.near(text, paths).stream()
        .map(path -> CommonFixes.set("Use " + Phrases.quote(path), entity, MemberPath.GROUP, path))
        .toList();
  }

  private static Fix clear(Entity entity) {
    return Fix.choice(
        "Name no group", transaction -> MemberEdits.reset(transaction, entity, MemberPath.GROUP));
  }
}

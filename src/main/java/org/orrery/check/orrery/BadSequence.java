package org.orrery.check.orrery;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.store.Asset;
import org.orrery.asset.store.AssetRole;
import org.orrery.asset.store.AssetSummary;
import org.orrery.check.fix.ElementFixes;
import org.orrery.check.fix.LookalikeCharacters;
import org.orrery.check.fix.Respelling;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.generic.NearMember;
import org.orrery.check.rule.AssetLookup;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.FixList;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.edit.FreeNames;
import org.orrery.edit.SequenceRename;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.SpellingSuggestions;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.Sequence;
import org.orrery.xml.Element;
import org.orrery.xml.XmlWriter;

/**
 * Reports an animation sequence that is malformed, repeated or outside the available frames, and a
 * member that names a missing sequence.
 */
public final class BadSequence implements Rule {

  private final AssetLookup assets;

  public BadSequence(AssetLookup assets) {
    this.assets = assets;
  }

  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    Map<MemberPath, Element> seen = new HashMap<>();
    for (RuleContext.Value value : context.values()) {
      if (value.def().type() == ValueType.SEQUENCE) {
        Sequence sequence = Sequence.of(value.element());
        Element first =
            seen.putIfAbsent(
                value.path().sibling(value.path().name() + " " + sequence.name()), value.element());
        if (first == null) {
          checkFrames(context, value, sequence);
        } else {
          report(context, value, "is there twice, so one of them can never play")
              .offer(() -> repeated(entity, value, first));
        }
      } else if (!value.text().isEmpty() && SequenceRename.namesASequence(entity, value.path())) {
        List<String> names = names(entity, value.path().sibling("sequence"));
        if (!names.contains(value.text())) {
          context
              .report(
                  Code.BAD_SEQUENCE,
                  value,
                  context.describe(value.path())
                      + " is "
                      + Phrases.quote(value.text())
                      + ", but no sequence has that name, so nothing plays.")
              .offer(() -> otherNames(entity, value, names));
        }
      }
    }
  }

  private static List<String> names(Entity entity, MemberPath path) {
    Member sequences = Members.find(entity, path);
    return sequences == null ? List.of() : Sequence.namesIn(sequences.values());
  }

  private static List<Fix> otherNames(Entity entity, RuleContext.Value value, List<String> names) {
    List<String> near = SpellingSuggestions.near(value.text(), names);
    return CommonFixes.join(
        (near.isEmpty() ? names : near)
            .stream()
                .distinct()
                .limit(SpellingSuggestions.MAX_SUGGESTIONS)
                .map(name -> CommonFixes.write(entity, value, name))
                .toList(),
        CommonFixes.reset(entity, value));
  }

  private static List<Fix> repeated(Entity entity, RuleContext.Value value, Element first) {
    if (XmlWriter.text(first).equals(XmlWriter.text(value.element()))) {
      return List.of(remove(entity, value).safeIf(true));
    }
    String free =
        new FreeNames(names(entity, value.path())::contains).like(Sequence.of(first).name());
    return List.of(
        change("Rename it " + Phrases.quote(free), entity, value, Map.of("name", free))
            .ofKind("Give a free name"),
        remove(entity, value));
  }

  private static List<Fix> respellings(Entity entity, Element sequence) {
    for (String name : List.of("start", "end", "fps")) {
      MemberDef def =
          MemberDef.plain(name, name.equals("fps") ? ValueType.FLOAT : ValueType.INT, "", Set.of());
      String text = sequence.attribute(name);
      if (text != null && def.expected(text.strip()) != null) {
        return Respelling.of(def, text).stream()
            .map(each -> CommonFixes.respell(entity.document(), sequence, name, each))
            .toList();
      }
    }
    return List.of();
  }

  private void checkFrames(RuleContext context, RuleContext.Value value, Sequence sequence) {
    Entity entity = context.entity();
    if (!sequence.isValid()) {
      if (!NearMember.explains(entity, value)) {
        String cause = LookalikeCharacters.causeInNumbers(String.join(" ", sequence.parts()));
        String needs = "needs " + Sequence.SYNTAX.expected("");
        report(
                context,
                value,
                cause == null ? needs : needs + ". " + cause.replaceFirst("\\.$", ""))
            .offer(
                () ->
                    CommonFixes.join(
                        respellings(entity, value.element()), List.of(remove(entity, value))));
      }
      return;
    }
    long start = Long.parseLong(sequence.start());
    long end = Long.parseLong(sequence.end());
    if (start < 0 || end < start) {
      Fix order =
          change(
                  "Run from frame "
                      + Math.max(0, Math.min(start, end))
                      + " to "
                      + Math.max(0, Math.max(start, end)),
                  entity,
                  value,
                  Map.of(
                      "start",
                      Math.max(0, Math.min(start, end)),
                      "end",
                      Math.max(0, Math.max(start, end))))
              .ofKind("Put the frames in order");
      report(
              context,
              value,
              "runs from frame " + start + " to " + end + ", so it has nothing to play")
          .offer(() -> List.of(order, remove(entity, value)));
    } else if (Double.parseDouble(sequence.fps()) <= 0) {
      report(context, value, "has a frame rate of " + sequence.fps() + ", so it never advances")
          .offer(
              () ->
                  List.of(
                      change("Play 25 frames a second", entity, value, Map.of("fps", 25)),
                      remove(entity, value)));
    } else {
      long last = lastFrame(entity, value.path());
      if (end > last) {
        Fix cut =
            change(
                    "End at frame " + last,
                    entity,
                    value,
                    Map.of("start", Math.min(start, last), "end", last))
                .ofKind("End at the last frame");
        report(context, value, "ends at frame " + end + ", but the last frame is " + last)
            .offer(() -> List.of(cut, remove(entity, value)));
      }
    }
  }

  private static FixList report(RuleContext context, RuleContext.Value value, String fault) {
    String name = Phrases.quote(Sequence.of(value.element()).name());
    return context.report(
        Code.BAD_SEQUENCE,
        value,
        "The sequence " + name + " of " + context.entity().quoted() + " " + fault + ".");
  }

  private static Fix remove(Entity entity, RuleContext.Value value) {
    return CommonFixes.remove("Remove the sequence", entity, value.element());
  }

  private static Fix change(
      String name, Entity entity, RuleContext.Value value, Map<String, ?> attributes) {
    return Fix.choice(
        name,
        transaction ->
            attributes.forEach(
                (key, text) ->
                    ElementFixes.xml(transaction, entity)
                        .setAttribute(value.element(), key, text.toString())));
  }

  /**
   * The last cell of a sprite sheet or last frame of a mesh, or {@code Long.MAX_VALUE} if that is
   * unknown.
   */
  private long lastFrame(Entity entity, MemberPath path) {
    long columns = Numbers.unsigned(Members.value(entity, path.sibling("columns")));
    long rows = Numbers.unsigned(Members.value(entity, path.sibling("rows")));
    if (columns > 0 && rows > 0) {
      return Math.min(columns, Integer.MAX_VALUE) * rows - 1;
    }
    Member mesh = Members.find(entity, path.sibling("mesh"));
    Entity writer = mesh == null ? null : mesh.writer();
    AssetLocation location =
        mesh == null || writer == null ? null : assets.locate(entity, writer, mesh.value());
    if (location != null
        && assets.summary(entity, location.file(), AssetRole.MESH, null)
            instanceof Asset.Ready<AssetSummary> ready
        && !ready.data().clips().isEmpty()) {
      return ready.data().clips().stream().mapToLong(AnimationClip::frames).sum();
    }
    return Long.MAX_VALUE;
  }
}

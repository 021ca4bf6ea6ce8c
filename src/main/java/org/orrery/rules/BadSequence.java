package org.orrery.rules;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.Asset;
import org.orrery.asset.AssetSummary;
import org.orrery.asset.Clip;
import org.orrery.asset.Location;
import org.orrery.asset.Use;
import org.orrery.edit.Phrases;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.Sequence;

/**
 * A sequence is misspelled, repeated or outside its frames, or a member names one that is missing.
 */
final class BadSequence implements Rule {
  private static final Set<MemberPath> NAMING =
      Set.of(new MemberPath("AnimatedNode", "animation"), new MemberPath("AnimatedNode", "death"));

  private final AssetWatch assets;

  BadSequence(AssetWatch assets) {
    this.assets = assets;
  }

  @Override
  public void check(Subject subject) {
    Set<MemberPath> seen = new HashSet<>();
    for (Subject.Value value : subject.values()) {
      if (value.def().type() == ValueType.SEQUENCE) {
        Sequence sequence = Sequence.of(value.element());
        String fault =
            seen.add(value.path().sibling(value.path().name() + " " + sequence.name()))
                ? fault(subject.entity(), value.path(), sequence)
                : "is there twice, so one of them can never play";
        if (fault != null) {
          String name = Phrases.quote(sequence.name());
          subject.report(
              Code.BAD_SEQUENCE,
              value,
              "The sequence " + name + " of " + subject.entity().quoted() + " " + fault + ".");
        }
      } else if (NAMING.contains(value.path())
          && !value.text().isEmpty()
          && !exists(subject.entity(), value)) {
        subject.report(
            Code.BAD_SEQUENCE,
            value,
            subject.the(value.path())
                + " is "
                + Phrases.quote(value.text())
                + ", but no sequence has that name, so nothing plays.");
      }
    }
  }

  private static boolean exists(Entity entity, Subject.Value value) {
    Member sequences = Members.find(entity, value.path().sibling("sequence"));
    return sequences != null
        && sequences.values().stream()
            .anyMatch(each -> Sequence.parse(each).name().equals(value.text()));
  }

  private @Nullable String fault(Entity entity, MemberPath path, Sequence sequence) {
    if (!sequence.isWellSpelled()) {
      return "needs " + Sequence.SYNTAX.expected(sequence.text());
    }
    long start = Long.parseLong(sequence.start());
    long end = Long.parseLong(sequence.end());
    if (start < 0 || end < start) {
      return "runs from frame " + start + " to " + end + ", so it has nothing to play";
    }
    if (Double.parseDouble(sequence.fps()) <= 0) {
      return "has a frame rate of " + sequence.fps() + ", so it never advances";
    }
    long last = lastFrame(entity, path);
    return end > last ? "ends at frame " + end + ", but the last frame is " + last : null;
  }

  /** The last cell of a sprite sheet or frame of a mesh, or no limit where it is not known. */
  private long lastFrame(Entity entity, MemberPath path) {
    long columns = Numbers.unsigned(Members.value(entity, path.sibling("columns")));
    long rows = Numbers.unsigned(Members.value(entity, path.sibling("rows")));
    if (columns > 0 && rows > 0) {
      return Math.min(columns, Integer.MAX_VALUE) * rows - 1;
    }
    Member mesh = Members.find(entity, path.sibling("mesh"));
    Entity writer = mesh == null ? null : mesh.writer();
    Location location =
        mesh == null || writer == null ? null : assets.locate(entity, writer, mesh.value());
    if (location != null
        && assets.summary(entity, location.file(), Use.MESH, null)
            instanceof Asset.Ready<AssetSummary> ready
        && !ready.data().clips().isEmpty()) {
      return ready.data().clips().stream().mapToLong(Clip::frames).sum();
    }
    return Long.MAX_VALUE;
  }
}

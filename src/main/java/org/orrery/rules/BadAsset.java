package org.orrery.rules;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.orrery.asset.Asset;
import org.orrery.asset.AssetSummary;
import org.orrery.asset.Location;
import org.orrery.asset.Match;
import org.orrery.asset.SkyLayout;
import org.orrery.asset.Use;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Phrases;
import org.orrery.model.Entity;
import org.orrery.model.MemberElements;
import org.orrery.model.Members;
import org.orrery.schema.ValueType;

/**
 * A path leads to no file, to one that cannot be read, or only by a guess that a game would not
 * make.
 */
final class BadAsset implements Rule {
  private final AssetWatch assets;

  BadAsset(AssetWatch assets) {
    this.assets = assets;
  }

  @Override
  public void check(Subject subject) {
    Entity entity = subject.entity();
    for (Subject.Value value : subject.values()) {
      if (!value.def().type().isAsset()
          || value.text().isEmpty()
          || value.element().firstElement() != null) {
        continue;
      }
      Location location = assets.locate(entity, entity, value.text());
      if (location == null) {
        report(
            subject,
            Code.MISSING_ASSET,
            value,
            "cannot be found, so the game has nothing to load.");
      } else {
        checkPath(subject, value, location);
        checkContent(subject, value, location.file());
      }
    }
  }

  private void checkPath(Subject subject, Subject.Value value, Location location) {
    if (location.match() == Match.EXACT) {
      return;
    }
    Entity entity = subject.entity();
    String right = assets.locator().pathFor(entity.document().folder(), location.file());
    boolean moved = location.match() == Match.MOVED;
    int index = MemberElements.of(entity, value.path()).indexOf(value.element());
    boolean writable = entity.isDescriptor() || Members.isMutable(entity, value.path());
    subject.report(
        moved ? Code.ASSET_MOVED : Code.ASSET_CASE,
        value.path(),
        value.element(),
        start(subject, value)
            + (moved
                ? "is not there, but "
                    + Phrases.quote(right)
                    + " is. The game will not look for it."
                : "is spelled "
                    + Phrases.quote(right)
                    + " on disk, so the game will not find it on Linux."),
        writable
            ? new Fix(
                "Mend the path",
                transaction -> MemberEdits.setAt(transaction, entity, value.path(), index, right))
            : null);
  }

  private void checkContent(Subject subject, Subject.Value value, Path file) {
    ValueType type = value.def().type();
    if (type == ValueType.FILE) {
      return;
    }
    Use use = type == ValueType.MESH ? Use.MESH : type == ValueType.IMAGE ? Use.IMAGE : Use.SKY;
    String word = use == Use.SKY ? value.element().attribute("layout") : null;
    SkyLayout layout = SkyLayout.named(word);
    if (word != null && layout == null) {
      String rest =
          "has the layout "
              + Phrases.quote(word)
              + ", but that must be faces, panorama, cross, strip or repeat.";
      report(subject, Code.BAD_VALUE, value, rest);
    }
    Asset<AssetSummary> summary = assets.summary(subject.entity(), file, use, layout);
    List<String> loadable = subject.model().settings().meshFormats();
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    if (summary instanceof Asset.Failed<AssetSummary> failed) {
      Code code =
          switch (failed.kind()) {
            case UNREADABLE -> Code.BAD_ASSET;
            case UNSUPPORTED -> Code.UNSUPPORTED_FORMAT;
            case OVER_LIMIT -> Code.OVER_LIMIT;
          };
      report(subject, code, value, "cannot be shown: " + failed.reason() + ".");
    } else if (use == Use.MESH
        && !loadable.isEmpty()
        && loadable.stream().noneMatch(each -> name.endsWith("." + each))) {
      report(
          subject,
          Code.UNSUPPORTED_FORMAT,
          value,
          "is not in a format that the game loads (" + String.join(", ", loadable) + ").");
    }
    if (summary instanceof Asset.Ready<AssetSummary> ready
        && !ready.data().missingParts().isEmpty()) {
      String parts = Phrases.some(ready.data().missingParts(), 6, Phrases::quote);
      report(
          subject,
          Code.MISSING_ASSET,
          value,
          (use == Use.SKY ? "lacks the face " : "lacks the texture ") + parts + ".");
    }
  }

  private static void report(Subject subject, Code code, Subject.Value value, String rest) {
    subject.report(code, value, start(subject, value) + rest);
  }

  private static String start(Subject subject, Subject.Value value) {
    return subject.the(value.path()) + ", " + Phrases.quote(value.text()) + ", ";
  }
}

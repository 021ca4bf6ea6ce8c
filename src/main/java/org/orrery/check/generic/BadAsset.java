package org.orrery.check.generic;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.orrery.asset.AssetKind;
import org.orrery.asset.image.SkyLayout;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.PathMatch;
import org.orrery.asset.store.Asset;
import org.orrery.asset.store.AssetRole;
import org.orrery.asset.store.AssetSummary;
import org.orrery.check.fix.ElementFixes;
import org.orrery.check.rule.AssetLookup;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.FixList;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.check.rule.RulePhrases;
import org.orrery.edit.SettingsEdits;
import org.orrery.edit.variant.VariantDifference;
import org.orrery.edit.variant.VariantEdits;
import org.orrery.model.Entity;
import org.orrery.model.Groups;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.SpellingSuggestions;
import org.orrery.schema.ValueType;

/**
 * Reports an asset path whose file is missing, is unreadable, or is found only by a fallback search
 * that a game would not make.
 */
public final class BadAsset implements Rule {
  private final AssetLookup assets;

  public BadAsset(AssetLookup assets) {
    this.assets = assets;
  }

  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    for (RuleContext.Value value : context.values()) {
      if (!value.def().type().isAsset()
          || (value.path().equals(MemberPath.GROUP) && Groups.isPath(value.text()))
          || value.text().isEmpty()
          || value.holdsElements()) {
        continue;
      }
      AssetLocation location = assets.locate(entity, entity, value.text());
      if (location == null) {
        report(
                context,
                Code.MISSING_ASSET,
                value,
                "cannot be found, so the game has nothing to load.")
            .suggest(() -> nearFiles(entity, value))
            .offer(() -> CommonFixes.reset(entity, value));
      } else {
        checkPath(context, value, location);
        checkInherited(context, value, location.file());
        checkContent(context, value, location.file());
      }
    }
  }

  /** A path that a variant inherits from another folder may find another file of the same name. */
  private void checkInherited(RuleContext context, RuleContext.Value value, Path file) {
    Entity entity = context.entity();
    Entity origin = entity.inBase();
    if (origin == null
        || origin.document().folder().equals(entity.document().folder())
        || VariantDifference.of(entity).stream()
            .anyMatch(each -> each.key().equals(VariantEdits.keyOf(value.path())))) {
      return;
    }
    AssetLocation meant = assets.locate(entity, origin, value.text());
    if (meant != null && meant.match() == PathMatch.EXACT && !meant.file().equals(file)) {
      String right = assets.locator().pathFor(entity.document().folder(), meant.file());
      report(
              context,
              Code.ASSET_MOVED,
              value,
              "finds "
                  + context.model().relative(file)
                  + " from this variant's folder, but "
                  + context.model().relative(meant.file())
                  + " in its base.")
          .offer(
              () ->
                  List.of(
                      Fix.choice(
                          "Use the base's file",
                          transaction ->
                              ElementFixes.write(transaction, entity, value.field(), right))));
    }
  }

  private void checkPath(RuleContext context, RuleContext.Value value, AssetLocation location) {
    if (location.match() == PathMatch.EXACT) {
      return;
    }
    Path archive =
        location.match() == PathMatch.PACKED ? AssetFiles.archiveOf(location.file()) : null;
    if (archive != null) {
      String name = context.model().relative(archive);
      // Another program mounts archives in its own code, so this is only a warning there.
      // Orrery's own files need the archive to be listed in the settings.
      Code code = context.entity().file().holdsEntities() ? Code.MISSING_ASSET : Code.ASSET_MOVED;
      report(
              context,
              code,
              value,
              "is only in "
                  + Phrases.quote(name)
                  + ", so the game must open that archive to find it.")
          .offer(
              () ->
                  List.of(
                      Fix.choice(
                          "Add " + Phrases.quote(name) + " to the asset folders",
                          transaction ->
                              SettingsEdits.addAssetPath(transaction, context.model(), archive))));
      return;
    }
    Entity entity = context.entity();
    String right = assets.locator().pathFor(entity.document().folder(), location.file());
    boolean moved = location.match() == PathMatch.MOVED;
    context
        .report(
            moved ? Code.ASSET_MOVED : Code.ASSET_CASE,
            value,
            start(context, value) + RulePhrases.inexactPath(moved, right))
        .offer(
            () ->
                List.of(
                    Fix.safe(
                        "Mend the path",
                        transaction ->
                            ElementFixes.write(transaction, entity, value.field(), right))));
  }

  /**
   * Suggests files of the right kind whose names are similar to the written one, ignoring
   * extensions.
   */
  private List<Fix> nearFiles(Entity entity, RuleContext.Value value) {
    AssetLocator locator = assets.locator();
    List<Path> files =
        switch (value.def().type()) {
          case MESH -> locator.files(AssetKind.MESH);
          case FILE -> locator.files();
          default -> locator.files(AssetKind.IMAGE);
        };
    Path folder = entity.document().folder();
    return SpellingSuggestions.near(stem(value.text()), files, file -> stem(file.toString()))
        .stream()
        .map(file -> locator.pathFor(folder, file))
        .filter(path -> !path.equals(value.text()))
        .map(path -> CommonFixes.write(entity, value, path))
        .toList();
  }

  private static String stem(String path) {
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  private void checkContent(RuleContext context, RuleContext.Value value, Path file) {
    ValueType type = value.def().type();
    if (type == ValueType.FILE) {
      return;
    }
    AssetRole use =
        type == ValueType.MESH
            ? AssetRole.MESH
            : type == ValueType.IMAGE ? AssetRole.IMAGE : AssetRole.SKY;
    String word =
        use == AssetRole.SKY && value.field().hasOwnElement()
            ? value.element().attribute("layout")
            : null;
    SkyLayout layout = SkyLayout.named(word);
    if (word != null && layout == null) {
      String rest =
          "has the layout "
              + Phrases.quote(word)
              + ", but that must be faces, panorama, cross, strip or repeat.";
      report(context, Code.BAD_VALUE, value, rest)
          .offer(
              () ->
                  List.of(
                      Fix.choice(
                          "Let the picture decide the layout",
                          transaction ->
                              ElementFixes.xml(transaction, context.entity())
                                  .removeAttribute(value.element(), "layout"))));
    }
    Asset<AssetSummary> summary = assets.summary(context.entity(), file, use, layout);
    List<String> loadable = context.model().settings().meshFormats();
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    if (summary instanceof Asset.Failed<AssetSummary> failed) {
      Code code =
          switch (failed.kind()) {
            case UNREADABLE -> Code.BAD_ASSET;
            case UNSUPPORTED -> Code.UNSUPPORTED_FORMAT;
            case OVER_LIMIT -> Code.OVER_LIMIT;
          };
      report(context, code, value, "cannot be shown: " + failed.reason() + ".")
          .suggest(() -> nearFiles(context.entity(), value))
          .offer(() -> CommonFixes.reset(context.entity(), value));
    } else if (use == AssetRole.MESH
        && !loadable.isEmpty()
        && loadable.stream().noneMatch(each -> name.endsWith("." + each))) {
      report(
              context,
              Code.UNSUPPORTED_FORMAT,
              value,
              "is not in a format that the game loads (" + String.join(", ", loadable) + ").")
          .suggest(() -> nearFiles(context.entity(), value))
          .offer(() -> CommonFixes.reset(context.entity(), value));
    }
    if (summary instanceof Asset.Ready<AssetSummary> ready
        && !ready.data().missingParts().isEmpty()) {
      Map<String, List<String>> byKind =
          ready.data().missingParts().stream()
              .collect(
                  Collectors.groupingBy(
                      part -> use == AssetRole.SKY ? "face" : AssetKind.ofPart(part),
                      TreeMap::new,
                      Collectors.toList()));
      byKind.forEach(
          (kind, parts) ->
              report(
                  context,
                  Code.MISSING_ASSET,
                  value,
                  "lacks the " + kind + " " + Phrases.firstFew(parts, 6, Phrases::quote) + "."));
    }
  }

  private static FixList report(
      RuleContext context, Code code, RuleContext.Value value, String rest) {
    return context.report(code, value, start(context, value) + rest);
  }

  private static String start(RuleContext context, RuleContext.Value value) {
    return context.describe(value.path()) + ", " + Phrases.quote(value.text()) + ", ";
  }
}

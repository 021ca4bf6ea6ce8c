package org.orrery.edit.files;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.PathMatch;
import org.orrery.document.Transaction;
import org.orrery.edit.refactor.PathValue;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Groups;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.Scripts;
import org.orrery.profile.Profile;
import org.orrery.schema.Settings;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;

/** Finds the files that the project's values name, including documents that are not saved yet. */
final class PathUses {
  private final ProjectModel model;
  private final AssetLocator locator;
  private final Set<Path> vacated;

  PathUses(ProjectModel model, AssetLocator locator, Transaction transaction) {
    this.model = model;
    this.locator = locator;
    vacated = transaction.vacated();
  }

  /** Every value of the project that may name a file. */
  List<PathValue> all() {
    return model.files().stream().flatMap(file -> PathValue.in(file).stream()).toList();
  }

  /** The folder that a value's paths start from. A schema's defaults start from the project's. */
  Path folderOf(PathValue use, Path document) {
    return use.entity().isInSchema() && !Scripts.isComponent(use.entity())
        ? model.folder()
        : requireNonNull(document.getParent());
  }

  List<PathValue.Found> find(PathValue use) {
    return find(use, folderOf(use, use.entity().document().path()));
  }

  List<PathValue.Found> find(PathValue use, Path folder) {
    return use.find(text -> locate(folder, text));
  }

  @Nullable AssetLocation locate(Path folder, String text) {
    Groups.Match group = Groups.isPath(text) ? model.groups().find(folder, text) : null;
    if (group != null) {
      return new AssetLocation(
          group.group().document().path(),
          switch (group.kind()) {
            case EXACT -> PathMatch.EXACT;
            case CASE -> PathMatch.CASE;
            case MOVED -> PathMatch.MOVED;
          });
    }
    AssetLocation found = locator.locate(folder, text);
    if (found != null && found.match() == PathMatch.EXACT && !vacated.contains(found.file())) {
      return found;
    }
    return Stream.concat(Stream.of(folder), locator.roots().stream())
        .flatMap(base -> Stream.ofNullable(Settings.resolve(base, text)))
        .filter(path -> model.file(path) != null)
        .findFirst()
        .map(path -> new AssetLocation(path, PathMatch.EXACT))
        .orElse(found);
  }

  /** Whether a match is certainly a path. A value that is only a group's path always is. */
  static boolean isCertain(PathValue use, PathValue.Found found) {
    return use.isCertain(found)
        || (Groups.isPath(use.text())
            && Fields.elementsOf(use.entity(), MemberPath.GROUP).contains(use.element()));
  }

  /** Whether a file is used as a sky, so that its other faces belong with it. */
  boolean isSky(Path file) {
    return AssetKind.IMAGE.matches(file)
        && all().stream()
            .filter(use -> use.type() == ValueType.SKYBOX)
            .flatMap(use -> find(use).stream())
            .anyMatch(found -> file.equals(found.location().file()));
  }

  /** A path in the settings: the attribute that holds it, and what it is for. */
  record Setting(Element element, String attribute, Path path, String noun) {}

  /** The asset folders, the layers, the views' files and the profile. */
  List<Setting> inSettings() {
    List<Setting> all = new ArrayList<>();
    Settings settings = model.settings();
    settings.assetPaths().values().forEach(each -> add(each, "path", "an asset folder", all));
    settings.layerPaths().values().forEach(each -> add(each, "path", "a layer", all));
    settings
        .views()
        .forEach(
            view ->
                add(
                    view.element(),
                    "file",
                    "the file of the view " + Phrases.quote(view.name),
                    all));
    for (EntityFile file : model.files(Format.Trait.SETTINGS)) {
      if (settings.profile().endsWith(Profile.SUFFIX) && isProjectSettings(file)) {
        add(file.root().element(), "profile", "the profile", all);
      }
    }
    return all;
  }

  static boolean isProjectSettings(EntityFile file) {
    return file.has(Format.Trait.SETTINGS)
        && file.document().folder().equals(file.model().folder());
  }

  private void add(Element element, String attribute, String noun, List<Setting> all) {
    String text = element.strippedAttribute(attribute);
    Path path = text.isEmpty() ? null : Settings.resolve(model.folder(), text);
    if (path != null) {
      all.add(new Setting(element, attribute, path, noun));
    }
  }
}

package org.orrery.edit.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.CompanionFiles;
import org.orrery.document.Transaction;
import org.orrery.edit.Dependants;
import org.orrery.edit.refactor.PathValue;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.variant.VariantEdits;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.ProjectModel;

/** Deletes any file or folder, and reports everything that still needs what was in it. */
public record DeleteFile(ProjectModel model, AssetLocator locator, Path path)
    implements Refactoring {
  @Override
  public String name() {
    return "Delete " + model.relative(path);
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    Set<Path> files = new TreeSet<>(new MovedFiles(model, locator, transaction).filesOf(path));
    List<EntityFile> documents =
        files.stream().flatMap(file -> Stream.ofNullable(model.file(file))).toList();
    reportDocuments(documents, loss);
    reportPaths(new PathUses(model, locator, transaction), files, loss);
    reportAssets(files, transaction.vacated(), loss);
    DefinitionsInFiles definitions = new DefinitionsInFiles(model, files);
    files.forEach(transaction::deleteFile);
    transaction.complete();
    transaction.flush();
    definitions.reportGone(loss);
  }

  private void reportDocuments(List<EntityFile> documents, Consumer<String> loss) {
    for (EntityFile file : model.files()) {
      EntityFile base = VariantEdits.baseOf(file);
      if (base != null && documents.contains(base) && !documents.contains(file)) {
        loss.accept(
            model.relative(file.document().path())
                + " is a variant of "
                + model.relative(base.document().path())
                + ", and will have no base.");
      }
    }
    if (documents.stream().anyMatch(PathUses::isProjectSettings)) {
      loss.accept("The project will lose its settings, with its asset folders, layers and views.");
    }
    if (documents.stream()
        .anyMatch(file -> file.has(Format.Trait.DESCRIPTORS) || file.has(Format.Trait.SCHEMA))) {
      Dependants.of(
              documents.stream()
                  .filter(file -> file.holdsEntities() || file.has(Format.Trait.SCHEMA))
                  .flatMap(file -> file.root().children().stream())
                  .toList())
          .forEach(line -> loss.accept(line + "."));
    }
  }

  private void reportPaths(PathUses uses, Set<Path> files, Consumer<String> loss) {
    for (PathValue use : uses.all()) {
      if (!files.contains(use.entity().document().path())) {
        uses.find(use).stream()
            .filter(found -> files.contains(found.location().file()))
            .forEach(found -> loss.accept(use.subject(found.path()) + " will not find its file."));
      }
    }
    uses.inSettings().stream()
        .filter(setting -> setting.path().startsWith(path))
        .forEach(
            setting ->
                loss.accept(
                    "The settings name "
                        + model.relative(setting.path())
                        + " as "
                        + setting.noun()
                        + "."));
  }

  private void reportAssets(Set<Path> files, Set<Path> vacated, Consumer<String> loss) {
    if (files.contains(path) && AssetKind.IMAGE.matches(path) && CompanionFiles.isFaceOfSky(path)) {
      loss.accept(model.relative(path) + " is one face of a sky, which will lack it.");
    }
    if (files.stream()
        .noneMatch(file -> AssetKind.IMAGE.matches(file) || CompanionFiles.isSideFile(file))) {
      return;
    }
    for (Path holder : locator.files()) {
      if ((AssetKind.MESH.matches(holder) || AssetKind.extension(holder).equals("mtl"))
          && !files.contains(holder)
          && !vacated.contains(holder)) {
        CompanionFiles.namedIn(holder, locator).values().stream()
            .map(AssetLocation::file)
            .filter(files::contains)
            .forEach(
                file ->
                    loss.accept(
                        model.relative(holder)
                            + " names "
                            + model.relative(file)
                            + " inside itself."));
      }
    }
  }
}

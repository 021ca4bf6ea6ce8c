package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.asset.AssetLocator;
import org.orrery.asset.Companions;
import org.orrery.asset.Location;
import org.orrery.asset.Match;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberWriter;
import org.orrery.edit.Phrases;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.ProjectModel;
import org.orrery.schema.Settings;
import org.orrery.schema.ValueType;

/** Moves or renames an asset or a folder of them, and mends every path that led there. */
public record MoveAsset(ProjectModel model, AssetLocator locator, Path from, Path to)
    implements Refactoring {
  /** A move to a path typed from some folder. A file keeps its name if the path is a folder's. */
  public static MoveAsset typed(
      ProjectModel model, AssetLocator locator, Path from, Path base, String typed) {
    String text = typed.strip();
    Path to =
        text.isEmpty() || Pattern.compile("[\\p{Cntrl}<>\"|?*]").matcher(text).find()
            ? null
            : Settings.resolve(base, text);
    if (to == null) {
      throw new Refusal(Phrases.quote(text) + " cannot be a file's path.");
    }
    boolean into = !Files.isDirectory(from) && (text.endsWith("/") || Files.isDirectory(to));
    return new MoveAsset(model, locator, from, into ? to.resolve(from.getFileName()) : to);
  }

  @Override
  public String name() {
    return "Move " + model.relative(from) + " to " + model.relative(to);
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    List<AssetUse> uses =
        model.files().stream()
            .filter(EntityFile::holdsData)
            .flatMap(file -> file.entities().stream())
            .flatMap(entity -> AssetUse.in(entity).stream())
            .toList();
    boolean sky =
        uses.stream().anyMatch(use -> use.type() == ValueType.SKYBOX && from.equals(fileOf(use)));
    Map<Path, Path> moves =
        new MovedFiles(model, locator, transaction.unsavedMoves()).of(from, to, sky);
    Function<Entity, MemberWriter> writers = Uses.writers(transaction);
    for (AssetUse use : uses) {
      Path file = fileOf(use);
      Path place = file == null ? null : moves.get(file);
      if (file != null && place != null) {
        use.write(
            writers.apply(use.entity()).xml(),
            spelled(use.text(), use.entity().document().folder(), file, place));
      }
    }
    model.declarations().forEach(member -> mendDefault(transaction, member, moves));
    warnOfMeshes(moves, loss);
    moves.forEach(transaction::moveFile);
    transaction.flush();
  }

  /** An undeclared member may be any text, so it counts only where the whole path fits. */
  private @Nullable Path fileOf(AssetUse use) {
    Location found = locator.locate(use.entity().document().folder(), use.text());
    return found == null
            || ((found.match() == Match.MOVED || found.match() == Match.PACKED)
                && !use.type().isAsset())
        ? null
        : found.file();
  }

  private void mendDefault(Transaction transaction, Entity member, Map<Path, Path> moves) {
    ValueType type = ValueType.named(Uses.get(member, "type"));
    String text = Uses.get(member, "default");
    Location found =
        type == null || !type.isAsset() || text.isEmpty()
            ? null
            : locator.locate(model.folder(), text);
    Path place = found == null ? null : moves.get(found.file());
    if (found != null && place != null) {
      Uses.put(transaction, member, "default", spelled(text, model.folder(), found.file(), place));
    }
  }

  /** The new path starts from where the old one did, if that can find it, and keeps its slashes. */
  private String spelled(String old, Path folder, Path file, Path place) {
    List<Path> bases = new ArrayList<>(List.of(folder, model.folder()));
    bases.addAll(model.settings().assetFolders(model.folder()));
    String slashed = old.replace('\\', '/');
    bases.sort(Comparator.comparing(base -> !slashed(base, file).equalsIgnoreCase(slashed)));
    String text =
        bases.stream()
            .filter(place::startsWith)
            .map(base -> slashed(base, place))
            .filter(each -> !findsAnother(folder, each, place))
            .findFirst()
            .orElse(slashed(folder, place));
    return old.contains("\\") && !old.contains("/") ? text.replace('/', '\\') : text;
  }

  private boolean findsAnother(Path folder, String text, Path place) {
    Location found = locator.locate(folder, text);
    return found != null
        && found.match() == Match.EXACT
        && !found.file().equals(place)
        && !found.file().startsWith(from);
  }

  private static String slashed(Path base, Path file) {
    return (Objects.equals(base.getRoot(), file.getRoot()) ? base.relativize(file) : file)
        .toString()
        .replace(File.separatorChar, '/');
  }

  /** Meshes are not rewritten, so one that names a file must keep its way there. */
  private void warnOfMeshes(Map<Path, Path> moves, Consumer<String> loss) {
    boolean named = moves.keySet().stream().anyMatch(file -> !AssetKind.MESH.matches(file));
    List<Path> images = locator.files(AssetKind.IMAGE);
    for (Path mesh : locator.files(AssetKind.MESH)) {
      if (!named && !moves.containsKey(mesh)) {
        continue;
      }
      List<Path> sides = Companions.sideFiles(mesh);
      for (Path holder : Stream.concat(Stream.of(mesh), sides.stream()).toList()) {
        Collection<Path> candidates =
            moves.containsKey(holder)
                ? Stream.concat(images.stream(), sides.stream()).toList()
                : moves.keySet();
        for (Path file : Companions.namedIn(holder, candidates)) {
          if (!AssetKind.MESH.matches(file)
              && !way(holder, file)
                  .equals(
                      way(moves.getOrDefault(holder, holder), moves.getOrDefault(file, file)))) {
            loss.accept(
                model.relative(holder)
                    + " names "
                    + file.getFileName()
                    + " inside itself. That is not rewritten, so the game may not find it.");
          }
        }
      }
    }
  }

  private static String way(Path holder, Path file) {
    return slashed(requireNonNull(holder.getParent()), file);
  }
}

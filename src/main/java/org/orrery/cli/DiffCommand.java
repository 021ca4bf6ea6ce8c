package org.orrery.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.orrery.format.Formats;
import org.orrery.format.ProjectFolder;
import org.orrery.merge.Comparison;
import org.orrery.merge.Difference;
import org.orrery.merge.MergeContext;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.PrefabIndex;
import org.orrery.prefab.Prefabs;
import org.orrery.profile.GameData;
import org.orrery.profile.LayerStack;
import org.orrery.query.NamedValues;
import org.orrery.query.ValueChange;
import org.orrery.variant.Variants;
import org.orrery.xml.XmlException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code orrery diff}. */
@Command(
    name = "diff",
    description =
        "Tells how two files differ, a line for each entity. A save can be compared with its template. For two projects' folders, it tells which effective values differ.",
    footer = {"", "Example:", "  orrery diff my-game/new_game.newgame.xml my-game/first.save.xml"})
final class DiffCommand extends BaseCommand {
  @Parameters(index = "0", paramLabel = "OLD", description = "The earlier file or folder.")
  Path old;

  @Parameters(
      index = "1",
      paramLabel = "NEW",
      description = "The later file or folder. A file's project's libraries and schemas are used.")
  Path now;

  @Override
  public Integer call() {
    if (Files.isDirectory(now) && (Files.isDirectory(old) || Formats.named(old) == null)) {
      return compareProjects();
    }

    byte[] before = VersionFiles.read(old);
    byte[] after = VersionFiles.read(now);
    Path path =
        VersionFiles.canonical(
            Formats.named(now) == null && Formats.named(old) != null ? old : now);
    MergeContext project = VersionFiles.contextOf(path);
    List<Difference> differences =
        Comparison.between(
            read(project, path, old, before, after), read(project, path, now, after, before));
    differences.forEach(each -> out().println(each.line()));
    if (differences.isEmpty() && !Arrays.equals(before, after)) {
      err().println("orrery: no entity differs, though the files' text does");
    }
    return 0;
  }

  /**
   * Reads one of the two files. If its name does not give its format, it gets the format of the
   * pair. Templates and saves are still told apart, by whether they have ids.
   */
  private static EntityFile read(
      MergeContext project, Path path, Path given, byte[] bytes, byte[] other) {
    Format own = VersionFiles.formatOf(given, List.of(bytes));
    Format both = VersionFiles.formatOf(path, List.of(bytes, other));
    Format named = Formats.named(given);
    boolean known =
        (named != null && !named.has(Format.Trait.ELEMENTS))
            || (own.has(Format.Trait.INSTANCES) && both.has(Format.Trait.INSTANCES));
    Format format = known ? own : both;
    // A temporary copy, as git makes, finds its base from the place of the real file.
    Path located = VersionFiles.canonical(given);
    Path from = located.startsWith(project.folder()) || named != null ? located : path;
    byte[] whole =
        Variants.flatten(
            from,
            bytes,
            format.variantKind(),
            base -> Files.isRegularFile(base) ? VersionFiles.read(base) : null);
    try {
      return project.read(path, format, whole).file();
    } catch (XmlException fault) {
      throw VersionFiles.failure(given.toString(), fault, "");
    }
  }

  private int compareProjects() {
    try (Session later = open(now, false)) {
      List<ValueChange> changes =
          ValueChange.between(earlierValues(later), NamedValues.of(later.project().model()));
      later.warnOfIncompleteValues();
      PrintWriter out = out();
      changes.forEach(change -> out.println(change.entity().name() + ": " + change.description()));
      if (changes.isEmpty()) {
        err().println("orrery: no effective value differs");
      }
      return 0;
    }
  }

  /**
   * A lower layer of the later project that has no settings of its own stands for the layers up to
   * it.
   */
  private List<NamedValues> earlierValues(Session later) {
    PrefabIndex index = later.project().model().prefabIndex();
    GameData game = index == null || ProjectFolder.hasSettings(old) ? null : index.prefabs().game();
    for (int layer = 0; game != null && layer < game.top(); layer++) {
      if (GameData.targetOf(game.layers().get(layer).root()).equals(GameData.targetOf(old))) {
        return NamedValues.of(new Prefabs(new LayerStack(game, layer)));
      }
    }
    if (Files.isRegularFile(old)) {
      throw new CommandFailure(
          CommandFailure.USAGE, old + ": is a file, and is not one of the layers of " + now);
    }
    try (Session earlier = open(old, false)) {
      earlier.warnOfIncompleteValues();
      List<NamedValues> values = NamedValues.of(earlier.project().model());
      if (values.isEmpty()) {
        warn(old + " has no named entities");
      }
      return values;
    }
  }
}

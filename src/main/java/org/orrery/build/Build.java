package org.orrery.build;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.orrery.asset.AssetException;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.asset.transfer.AssetPack;
import org.orrery.build.flat.FlatProject;
import org.orrery.build.flat.WorldSplit;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.document.Refusal;
import org.orrery.format.ProjectFolder;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.project.Project;

/**
 * A snapshot of a project, including unsaved edits, that can be written for a game. It is created
 * on the project's thread, and may then be written on any thread.
 */
public final class Build {
  private final Path projectFolder;
  private final FlatProject flat;
  private final AssetPack pack;
  private final int entities;

  /**
   * What was written.
   *
   * @param notes a sentence for each thing that the build had to change or could not find
   */
  public record Result(int entities, int assets, List<String> notes) {
    /** Such as "82 entities and 40 asset files". */
    public String summary() {
      return Phrases.entities(entities)
          + " and "
          + Phrases.count(assets, "asset file", "asset files");
    }
  }

  /**
   * Prepares a build, or refuses if the project has errors. The asset rules must have finished.
   *
   * @param splitWorlds whether to write one file for each world, for a game that does not support
   *     worlds
   */
  public Build(Project project, boolean splitWorlds) {
    List<Problem> errors = errors(project);
    if (!errors.isEmpty()) {
      throw new Refusal(refusal(errors));
    }
    ProjectModel model = project.model();
    if (model.files().stream().noneMatch(EntityFile::holdsEntities)) {
      throw new Refusal(
          "There is nothing to build, as " + project.name() + " has no library, template or save.");
    }
    projectFolder = project.folder();
    flat =
        !splitWorlds
            ? flatten(project, Set.of())
            : project
                .history()
                .dryRun(
                    transaction -> {
                      List<String> notes = new ArrayList<>();
                      Set<EntityFile> replaced = WorldSplit.apply(transaction, model, notes::add);
                      FlatProject split = flatten(project, replaced);
                      split.notes().addAll(notes);
                      return split;
                    });
    pack = new AssetPack(project.locator(), project.assets());
    entities = model.files().stream().mapToInt(EntityFile::size).sum();
  }

  private static FlatProject flatten(Project project, Set<EntityFile> leftOut) {
    return project
        .history()
        .runInBackground(
            "Building", () -> FlatProject.of(project.model(), project.locator(), leftOut));
  }

  /** The problems that stop a build. */
  public static List<Problem> errors(Project project) {
    return project.problems().all().stream()
        .filter(each -> each.severity() == Severity.ERROR)
        .toList();
  }

  /** The message that says that errors stopped a build. */
  public static String refusal(List<Problem> errors) {
    return "Nothing was built, as the project has "
        + Phrases.count(errors.size(), "error", "errors")
        + ".";
  }

  /**
   * Copies the assets and writes the files. It blocks. An asset that cannot be read causes a {@link
   * Refusal}. After any failure the folder is unchanged.
   */
  public Result writeTo(Path folder) throws IOException {
    OutputFolder output = OutputFolder.at(folder, projectFolder);
    flat.drafts().keySet().forEach(pack::reserve);
    flat.assetRequests().forEach(this::placeOf);
    Map<String, OutputFolder.Source> files = new TreeMap<>();
    for (Map.Entry<String, Path> asset : pack.files().entrySet()) {
      Path source = asset.getValue();
      if (ProjectFolder.canonical(source).startsWith(output.path())) {
        throw output.refusal("the project uses its file " + source.getFileName());
      }
      files.put(asset.getKey(), target -> copy(source, target));
    }
    flat.drafts()
        .forEach(
            (place, draft) ->
                files.put(place, target -> Files.write(target, draft.bytes(this::placeOf))));
    output.replaceWith(files);
    return new Result(
        entities,
        pack.files().size(),
        Stream.concat(flat.notes().stream(), pack.notes().stream()).toList());
  }

  private String placeOf(AssetPack.Request request) {
    String built = flat.places().get(request.file());
    try {
      return built != null ? built : pack.add(request);
    } catch (AssetException failure) {
      throw unreadable(request.file(), failure.reason());
    }
  }

  private void copy(Path source, Path target) throws IOException {
    byte[] edited = flat.verbatim().get(source);
    try {
      if (edited != null || AssetFiles.archiveOf(source) != null) {
        Files.write(target, edited != null ? edited : AssetFiles.read(source));
      } else if (!Files.isReadable(source)) {
        throw unreadable(source, "the file cannot be opened");
      } else {
        try (InputStream in = Files.newInputStream(source)) {
          Files.copy(in, target);
        }
      }
    } catch (AssetException failure) {
      throw unreadable(source, failure.reason());
    }
  }

  private static Refusal unreadable(Path file, String reason) {
    return new Refusal(file + ": cannot be copied: " + reason + ". Nothing was built.");
  }
}

package org.orrery.convert;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.FreeNames;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.NewFiles;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.format.Formats;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.VisualSpec;
import org.orrery.project.Project;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.storage.FileFault;

/**
 * Converts an Irrlicht scene to a library and a template. The conversion is planned first, so that
 * the user can see what it omits before anything is written.
 */
public final class SceneConversion {
  /**
   * The added files, which are not saved yet. The art folder is null if no art had to be generated.
   *
   * @param newArt the files and folders that were written, the latest first
   */
  public record Result(
      EntityFile library, EntityFile template, @Nullable Path artFolder, List<Path> newArt) {
    /** Deletes the generated art, for when the library and the template will never be saved. */
    public void deleteNewArt() {
      newArt.forEach(path -> path.toFile().delete());
    }
  }

  private final EntityFile scene;
  private final ArtFolder art = new ArtFolder();
  private final OmissionCounts omissions = new OmissionCounts();
  private final Map<Entity, DescriptorSpec> byNode = new HashMap<>();
  private final Map<DescriptorSpec, String> labels;

  /** Waits for the scene's assets to be decoded. */
  public SceneConversion(Project project, EntityFile scene) {
    this.scene = scene;
    Dialect dialect = Fields.dialect(scene.root());
    List<Entity> all = scene.entities();
    Entity sky =
        all.stream()
            .filter(
                each ->
                    dialect.visual(each) instanceof VisualSpec.Sky own
                        && !String.join("", own.images()).isEmpty()
                        && isShown(each))
            .reduce((earlier, later) -> later)
            .orElse(null);
    DescriptorSpecs specs = new DescriptorSpecs(project, scene.document().folder(), art, omissions);
    for (Entity each : all) {
      dialect.omittedFeatures(each).forEach(omissions::add);
      if (each.isPlaced()) {
        byNode.put(each, specs.of(each, dialect.visual(each), each == sky));
      }
    }
    labels = specs.labels();
  }

  /** Whether a file is another program's scene. */
  public static boolean canConvert(@Nullable EntityFile file) {
    return file != null && file.has(Format.Trait.NODES) && file.holdsScene();
  }

  private static boolean isShown(Entity node) {
    return Stream.iterate(node, each -> each != null && each.isPlaced(), Entity::parent)
        .noneMatch(each -> BoolSyntax.isFalse(Members.value(each, MemberPath.VISIBLE)));
  }

  /** A summary such as "3 descriptors and 12 entities". */
  public String contents() {
    return Phrases.count(labels.size(), "descriptor", "descriptors")
        + " and "
        + Phrases.entities(byNode.size());
  }

  /** The number of mesh and image files that the conversion generates. */
  public int artFiles() {
    return art.size();
  }

  /** A line for each kind of feature that the new files will lack, with its count. */
  public List<String> leftOut() {
    return omissions.lines();
  }

  /** The path without the suffix of a library or template, if it has one. */
  public static Path stemOf(Path path) {
    String name = String.valueOf(path.getFileName());
    return Stream.of(Formats.LIBRARY, Formats.TEMPLATE)
        .filter(format -> format.matchesName(path) && name.length() > format.suffix().length())
        .findFirst()
        .map(
            format ->
                path.resolveSibling(name.substring(0, name.length() - format.suffix().length())))
        .orElse(path);
  }

  /** The library or template file that already exists for a stem, or null if neither exists. */
  public static @Nullable Path existingFile(ProjectModel model, Path stem) {
    return Stream.of(Formats.LIBRARY, Formats.TEMPLATE)
        .map(format -> named(stem, format.suffix()))
        .filter(path -> model.file(path) != null || Files.exists(path, LinkOption.NOFOLLOW_LINKS))
        .findFirst()
        .orElse(null);
  }

  private static Path named(Path stem, String suffix) {
    return stem.resolveSibling(stem.getFileName() + suffix);
  }

  /**
   * Adds the library and the template to a project, as one undo step. The art is written
   * immediately and, like imported art, is not removed by an undo.
   *
   * @param stem the path of both files without their suffixes
   */
  public Result apply(Project target, Path stem) {
    Path existingFile = existingFile(target.model(), stem);
    if (existingFile != null) {
      throw new Refusal(
          target.model().relative(existingFile) + " already exists. Choose another name.");
    }
    Deque<Path> made = new ArrayDeque<>();
    try {
      Path folder = art.write(named(stem, "_art"), made);
      if (!made.isEmpty()) {
        target.rescanAssets();
      }
      Result result =
          target
              .history()
              .call(
                  "Convert " + scene.document().fileName(),
                  edit -> write(edit, target, stem, folder, List.copyOf(made)));
      made.clear();
      return result;
    } catch (IOException failure) {
      throw new Refusal(
          target.model().relative(named(stem, "_art"))
              + " cannot be written: "
              + FileFault.cause(failure)
              + ".");
    } finally {
      made.forEach(path -> path.toFile().delete());
    }
  }

  private Result write(
      Transaction edit, Project target, Path stem, Path artFolder, List<Path> newArt) {
    ProjectModel model = target.model();
    EntityFile library =
        NewFiles.create(edit, model, Formats.LIBRARY, named(stem, Formats.LIBRARY.suffix()));
    FreeNames names = new FreeNames(model.catalog().labels()::contains);
    Map<DescriptorSpec, Entity> descriptors = new HashMap<>();
    labels.forEach(
        (spec, label) -> {
          Entity descriptor =
              TreeEdits.addDescriptor(
                  edit,
                  Place.lastIn(library.root()),
                  model.catalog().nextType(),
                  spec.className(),
                  names.like(label));
          for (DescriptorSpec.Entry entry : spec.members()) {
            String value =
                switch (entry.kind()) {
                  case TEXT -> entry.text();
                  case FILE ->
                      target.locator().pathFor(library.document().folder(), Path.of(entry.text()));
                  case ART -> artFolder.getFileName() + "/" + entry.text();
                };
            MemberEdits.set(edit, descriptor, MemberPath.parse(entry.member()), value);
          }
          descriptors.put(spec, descriptor);
        });
    EntityFile template =
        NewFiles.create(edit, model, Formats.TEMPLATE, named(stem, Formats.TEMPLATE.suffix()));
    new TemplateWriter(edit, template, node -> requireNonNull(descriptors.get(byNode.get(node))))
        .write(scene.root());
    return new Result(library, template, art.size() == 0 ? null : artFolder, newArt);
  }
}

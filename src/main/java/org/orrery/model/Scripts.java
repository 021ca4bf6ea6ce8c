package org.orrery.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.schema.ClassDef;
import org.orrery.schema.Settings;

/** Finds the Lua files that a schema's components name. */
public final class Scripts {
  /** The attribute of a component's definition that holds the path of its script. */
  public static final MemberPath ATTRIBUTE = MemberPath.attribute("script");

  private Scripts() {}

  /** Whether an entity is the definition of a component. */
  public static boolean isComponent(Entity entity) {
    return entity.role() == Role.DEFINITION && entity.element().is("component");
  }

  /** Whether an entity is the definition of a component, and itself names a script. */
  public static boolean namesScript(Entity entity) {
    return isComponent(entity) && !entity.attribute(ATTRIBUTE).isBlank();
  }

  /** The definition that gives a component its script: its own, or else the nearest ancestor's. */
  public static Optional<Entity> definitionFor(ProjectModel model, ClassDef component) {
    return component.lineage().stream()
        .flatMap(name -> Stream.ofNullable(model.schema().componentElements().get(name)))
        .flatMap(element -> Stream.ofNullable(Entity.of(element)))
        .filter(Scripts::namesScript)
        .findFirst();
  }

  /**
   * The file that a definition names, which need not exist. A path that leaves the project gives no
   * file.
   */
  public static Optional<Path> fileOf(Entity definition) {
    ProjectModel model = definition.file().model();
    List<Path> places = placesOf(definition);
    return places.stream()
        .filter(path -> model.file(path) != null)
        .findFirst()
        .or(() -> places.stream().filter(Files::isRegularFile).findFirst())
        .or(() -> places.stream().findFirst());
  }

  /**
   * The script that a definition names, if it is among the model's files. A game's model has no
   * scripts.
   */
  public static Optional<EntityFile> scriptOf(Entity definition) {
    ProjectModel model = definition.file().model();
    return fileOf(definition)
        .map(path -> model.file(path) != null ? path : withoutLinks(path))
        .map(model::file)
        .filter(file -> file.has(Format.Trait.SCRIPT));
  }

  /** The scripts that any component names. */
  public static Set<Document> inUse(ProjectModel model) {
    return model.definitions().stream()
        .filter(Scripts::namesScript)
        .flatMap(definition -> scriptOf(definition).stream())
        .map(EntityFile::document)
        .collect(Collectors.toSet());
  }

  /**
   * Where a definition's script is looked for, in order: from the schema's folder, the project's,
   * and the asset folders. Places outside the project are left out.
   */
  public static List<Path> placesOf(Entity definition) {
    ProjectModel model = definition.file().model();
    String text = definition.attribute(ATTRIBUTE).strip();
    return Stream.concat(
            Stream.of(definition.document().folder(), model.folder()),
            model.settings().assetFolders(model.folder()).stream())
        .flatMap(base -> Stream.ofNullable(Settings.resolve(base, text)))
        .filter(path -> !text.isEmpty() && path.startsWith(model.folder()))
        .toList();
  }

  /**
   * How a definition names a script: from the project's folder, unless that would find another
   * file.
   */
  public static String pathFor(Entity definition, Path script) {
    ProjectModel model = definition.file().model();
    Path folder = definition.document().folder();
    Path nearer = folder.resolve(model.relative(script));
    return nearer.equals(script) || model.file(nearer) == null
        ? model.relative(script)
        : Settings.relativize(folder, script);
  }

  /** A project lists a file once, even if symbolic links give it several paths. */
  private static Path withoutLinks(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException absent) {
      return path;
    }
  }

  /** The scripts of an entity's components, or the script that a component's definition names. */
  public static List<Document> of(Entity entity) {
    ProjectModel model = entity.file().model();
    Stream<Entity> definitions =
        namesScript(entity)
            ? Stream.of(entity)
            : entity.blueprint().components().stream()
                .flatMap(
                    name -> definitionFor(model, model.schema().componentNamed(name)).stream());
    return definitions
        .flatMap(definition -> scriptOf(definition).stream())
        .map(EntityFile::document)
        .distinct()
        .toList();
  }
}

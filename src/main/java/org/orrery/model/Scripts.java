package org.orrery.model;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.orrery.schema.ClassDef;

/** Finds the Lua files that a schema's components name. */
public final class Scripts {
  /** The attribute of a component's definition that holds the path of its script. */
  public static final MemberPath ATTRIBUTE = MemberPath.attribute("script");

  private Scripts() {}

  /** The definition that gives a component its script: its own, or else the nearest ancestor's. */
  public static Optional<Entity> definitionFor(ProjectModel model, ClassDef component) {
    return component.lineage().stream()
        .flatMap(
            name ->
                model.definitions("component", name).stream()
                    .reduce((earlier, later) -> later)
                    .stream())
        .filter(definition -> !definition.attribute(ATTRIBUTE).isBlank())
        .findFirst();
  }

  /**
   * The file that a definition names, which need not exist. It is looked for from the schema's
   * folder, and then from the project's. A path that leaves the project gives no file.
   */
  public static Optional<Path> fileOf(Entity definition) {
    Path project = definition.file().model().folder();
    String text = definition.attribute(ATTRIBUTE).strip().replace('\\', '/');
    try {
      List<Path> places =
          Stream.of(definition.file().document().path().resolveSibling(text), project.resolve(text))
              .map(Path::normalize)
              .filter(path -> path.startsWith(project))
              .toList();
      return places.stream()
          .filter(Files::isRegularFile)
          .findFirst()
          .or(() -> places.stream().findFirst());
    } catch (InvalidPathException notAPath) {
      return Optional.empty();
    }
  }
}

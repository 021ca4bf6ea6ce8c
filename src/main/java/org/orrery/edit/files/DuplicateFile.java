package org.orrery.edit.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.MovePreview;
import org.orrery.document.Transaction;
import org.orrery.edit.FreeNames;
import org.orrery.edit.refactor.PathValue;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.Role;
import org.orrery.model.TypeId;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;

/**
 * Duplicates any file or folder. What the copies name among themselves leads to the copies, and
 * copied descriptors get types and labels of their own.
 */
public record DuplicateFile(ProjectModel model, AssetLocator locator, Path from, Path to)
    implements Refactoring {
  @Override
  public String name() {
    return "Duplicate " + model.relative(from) + " as " + model.relative(to);
  }

  @Override
  public boolean reachesOtherFiles() {
    return false;
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    Map<Path, Path> copies = new MovedFiles(model, locator, transaction).copies(from, to);
    MovePreview after =
        new MovePreview(
            locator,
            copies,
            transaction.vacated(),
            PathRewriter.documentsOf(model),
            UnaryOperator.identity());
    PathRewriter paths = new PathRewriter(transaction, model, locator, copies, after, loss);
    Map<Path, String> basePaths = paths.basePaths();
    basePaths.keySet().retainAll(copies.keySet());
    paths.warnOfMeshes(true);
    copies.forEach(transaction::copyFile);
    basePaths.forEach(paths::setBasePath);
    transaction.complete();
    transaction.flush();
    List<EntityFile> files = new ArrayList<>();
    copies.forEach(
        (source, path) -> {
          EntityFile copy = model.file(path);
          if (copy != null && copy.document().fault() != null) {
            loss.accept(
                model.relative(source)
                    + " does not parse, so its copy keeps the same paths and types.");
          } else if (copy != null) {
            files.add(copy);
            PathValue.in(copy).forEach(use -> paths.rewrite(use, source));
            warnOfRepeatedNames(Objects.requireNonNull(model.file(source)), copy, loss);
          }
        });
    transaction.flush();
    renumber(files, paths);
    transaction.flush();
  }

  private void warnOfRepeatedNames(EntityFile source, EntityFile copy, Consumer<String> loss) {
    Set<String> titles = definitionsIn(source).collect(Collectors.toSet());
    List<String> repeated = definitionsIn(copy).filter(titles::contains).toList();
    if (!repeated.isEmpty()) {
      loss.accept(
          model.relative(copy.document().path())
              + " defines "
              + Phrases.firstFew(repeated, 3, Phrases::quote)
              + " a second time. Rename or delete one of each.");
    }
  }

  private static Stream<String> definitionsIn(EntityFile file) {
    return file.entities().stream()
        .filter(each -> each.isPrefab() || each.role() == Role.DEFINITION)
        .map(Entity::title);
  }

  private void renumber(List<EntityFile> files, PathRewriter paths) {
    List<Entity> entities =
        files.stream()
            .filter(EntityFile::holdsEntities)
            .flatMap(file -> file.entities().stream())
            .toList();
    Map<TypeId, String> types = new HashMap<>();
    Catalog catalog = model.catalog();
    FreeNames labels = FreeNames.in(catalog);
    TypeId next = catalog.nextType();
    for (Entity descriptor : entities) {
      TypeId old = descriptor.type();
      if (descriptor.isDescriptor() && old != null) {
        XmlEditor xml = paths.editorOf(descriptor.document());
        types.putIfAbsent(old, next.toString());
        xml.setAttribute(descriptor.element(), MemberPath.TYPE.xmlName(), next.toString());
        if (!descriptor.name().isEmpty()) {
          xml.setAttribute(
              descriptor.element(), MemberPath.LABEL.xmlName(), labels.like(descriptor.name()));
        }
        next = freeAfter(next);
      }
    }
    for (Entity entity : types.isEmpty() ? List.<Entity>of() : entities) {
      XmlEditor xml = paths.editorOf(entity.document());
      String attribute = (entity.isDescriptor() ? MemberPath.EXTENDS : MemberPath.TYPE).xmlName();
      List<Field> fields = new ArrayList<>();
      Fields.forEach(
          entity,
          (field, def) -> {
            if (def.type() == ValueType.DESCRIPTOR) {
              fields.add(field);
            }
          });
      fields.forEach(
          field -> copyOf(field.value(), types).ifPresent(type -> xml.setValue(field, type)));
      copyOf(entity.element().strippedAttribute(attribute), types)
          .ifPresent(type -> xml.setAttribute(entity.element(), attribute, type));
    }
  }

  private static Optional<String> copyOf(String type, Map<TypeId, String> types) {
    return Optional.ofNullable(TypeId.parse(type)).map(types::get);
  }

  /** The next type that no descriptor has and nothing names. */
  private TypeId freeAfter(TypeId taken) {
    Catalog catalog = model.catalog();
    TypeId type = taken;
    do {
      type = new TypeId(type.value() % Numbers.MAX_UNSIGNED + 1);
    } while (Stream.of(
            catalog.descriptorsOf(type),
            catalog.instancesOf(type),
            catalog.derivedFrom(type),
            catalog.usersOf(type))
        .anyMatch(each -> !each.isEmpty()));
    return type;
  }
}

package org.orrery.table;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.model.ElementPath;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.EntityId;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.NamePath;
import org.orrery.model.Phrases;
import org.orrery.model.TypeId;
import org.orrery.table.spreadsheet.SpreadsheetNumbers;

/** Finds the entity for a CSV row: by type in a library, and elsewhere by id and then by name. */
final class RowMatcher {
  private final EntityFile file;
  private final SpreadsheetNumbers numberParser;
  private final Map<String, List<Entity>> byKey = new HashMap<>();
  private final Map<String, List<Entity>> byTitles = new HashMap<>();
  private final Map<Object, Long> claimed = new HashMap<>();

  RowMatcher(EntityFile file, SpreadsheetNumbers numberParser) {
    this.file = file;
    this.numberParser = numberParser;
    if (file.has(Format.Trait.DESCRIPTORS)) {
      for (Entity each : EntityTable.entitiesOf(file)) {
        TypeId type = each.type();
        put(byKey, type == null ? each.attribute(MemberPath.TYPE) : type.toString(), each);
      }
    } else {
      paths(file).forEach((entity, path) -> put(byKey, path, entity));
      EntityTable.entitiesOf(file)
          .forEach(
              entity ->
                  put(
                      byTitles,
                      Columns.hasTitleColumn(file) || entity.isPart()
                          ? entity.title()
                          : entity.titlePath(),
                      entity));
    }
  }

  private static void put(Map<String, List<Entity>> index, String key, Entity entity) {
    index.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(entity);
  }

  /**
   * Returns each instance's path of titles from the top. Siblings with the same title are numbered,
   * as in {@code Rock[2]}. In an element tree the path is the element path, and in a group it is
   * the part's numbered title alone.
   */
  static Map<Entity, String> paths(EntityFile file) {
    if (file.has(Format.Trait.PREFABS)) {
      return EntityTable.entitiesOf(file).stream()
          .collect(
              Collectors.toMap(
                  each -> each,
                  each -> each.prefab().kind() + ":" + each.prefab().scope() + each.title()));
    }
    if (file.has(Format.Trait.ELEMENT_TREE)) {
      return ElementPath.ofAll(file);
    }
    Map<Entity, String> paths = new LinkedHashMap<>();
    if (file.has(Format.Trait.PARTS)) {
      List<Entity> parts = new ArrayList<>(EntityTable.entitiesOf(file));
      parts.sort(Entity.DOCUMENT_ORDER);
      return numberedTitles(parts);
    }
    addPaths(file.root(), "", paths);
    return paths;
  }

  private static void addPaths(Entity parent, String prefix, Map<Entity, String> paths) {
    numberedTitles(parent.children())
        .forEach(
            (child, title) -> {
              if (child.isInstance()) {
                paths.put(child, prefix + title);
              }
              addPaths(child, prefix + title + "/", paths);
            });
  }

  private static Map<Entity, String> numberedTitles(List<Entity> entities) {
    Map<String, List<Entity>> byTitle = new LinkedHashMap<>();
    entities.forEach(each -> put(byTitle, each.title(), each));
    Map<Entity, String> titles = new LinkedHashMap<>();
    byTitle.forEach(
        (title, sameTitle) -> {
          for (int i = 0; i < sameTitle.size(); i++) {
            String number = sameTitle.size() == 1 ? "" : "[" + (i + 1) + "]";
            titles.put(sameTitle.get(i), new NamePath(List.of(title)) + number);
          }
        });
    return titles;
  }

  /**
   * Returns the row's entity, or null for a descriptor that the library does not have yet.
   *
   * @throws Refusal if the row matches no entity, several entities, or the same entity as an
   *     earlier row
   */
  @Nullable Entity match(ImportSheet.Row row) {
    Entity entity =
        file.has(Format.Trait.DESCRIPTORS)
            ? descriptor(row)
            : Columns.hasTitleColumn(file) ? element(row) : instance(row);
    Object subject = entity != null ? entity : typeOf(row);
    Long earlier = subject == null ? null : claimed.putIfAbsent(subject, row.line());
    if (earlier != null) {
      String name = entity != null ? entity.quoted() : "type " + subject;
      throw new Refusal("Line " + earlier + " is about " + name + " already.");
    }
    return entity;
  }

  @Nullable TypeId typeOf(ImportSheet.Row row) {
    return TypeId.parse(numberParser.number(row.get(Column.TYPE), true));
  }

  private @Nullable Entity descriptor(ImportSheet.Row row) {
    TypeId type = typeOf(row);
    String key = type == null ? row.get(Column.TYPE) : type.toString();
    List<Entity> found = byKey.getOrDefault(key, List.of());
    if (type != null && found.size() == 1) {
      return found.get(0);
    }
    List<Entity> labelled =
        found.stream()
            .filter(each -> each.attribute(MemberPath.LABEL).equals(row.get(Column.LABEL)))
            .toList();
    if (labelled.size() == 1) {
      return labelled.get(0);
    }
    if (!labelled.isEmpty() || (type != null && !found.isEmpty())) {
      throw new Refusal("Several descriptors have this type. Give each its own first.");
    }
    refuseBadType(key, type);
    Entity other = type == null ? null : file.model().catalog().descriptor(type);
    if (other != null) {
      throw new Refusal(
          "Type %s is %s in %s. Import the row there."
              .formatted(type, other.quoted(), other.document().fileName()));
    }
    return null;
  }

  /** Refuses the text of a new descriptor's type, unless it is empty or a valid type. */
  static void refuseBadType(String text, @Nullable TypeId type) {
    if (!text.isEmpty() && (type == null || type.value() == 0)) {
      throw new Refusal(
          "type must be a number from 1 to 4294967295, not " + Phrases.quote(text) + ".");
    }
  }

  /**
   * Matches a row in an element tree. An element path depends on order, so it is used only if it
   * leads to an element with the row's name.
   */
  private Entity element(ImportSheet.Row row) {
    String name = row.get(Column.TITLE);
    List<Entity> placed = byKey.getOrDefault(row.get(Column.ELEMENT_PATH), List.of());
    List<Entity> found =
        !placed.isEmpty() && (name.isEmpty() || placed.get(0).title().equals(name))
            ? placed
            : byTitles.getOrDefault(name, List.of());
    if (found.size() != 1) {
      String key = Phrases.quote(name.isEmpty() ? row.get(Column.ELEMENT_PATH) : name);
      throw new Refusal(
          found.isEmpty()
              ? "Nothing in " + file.document().fileName() + " is " + key + "."
              : "Several are called " + key + ", and its (path) leads to none of them.");
    }
    return found.get(0);
  }

  private Entity instance(ImportSheet.Row row) {
    EntityId id = EntityId.parse(numberParser.number(row.get(Column.ID), true));
    Collection<Entity> found = id == null ? List.of() : file.withId(id);
    String name = row.get(Column.PATH);
    if (found.size() != 1 && !name.isEmpty()) {
      found = byKey.getOrDefault(name, byTitles.getOrDefault(name, List.of()));
    } else if (!row.get(Column.PART_NAME).isEmpty()) {
      name = row.get(Column.PART_NAME);
      found = byTitles.getOrDefault(name, List.of());
    } else if (found.size() != 1 && !row.get(Column.NAME).isEmpty()) {
      String parent = row.get(Column.PARENT);
      name = (parent.isEmpty() ? "" : parent + "/") + row.get(Column.NAME);
      found =
          row.cells().containsKey(Column.PARENT)
              ? byTitles.getOrDefault(name, List.of())
              : file.named(name);
    }
    if (found.size() == 1) {
      return found.iterator().next();
    }
    if (name.isEmpty() && id == null) {
      throw new Refusal("It has no id, path or name to say which entity it is.");
    }
    String key = name.isEmpty() ? "the id " + id : "the name " + Phrases.quote(name);
    throw new Refusal(
        found.isEmpty()
            ? "No entity in " + file.document().fileName() + " has " + key + "."
            : Phrases.entities(found.size())
                + " have "
                + key
                + ". An export's path column tells them apart.");
  }
}

package org.orrery.cli;

import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.ElementPath;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.EntityId;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.NamePath;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.model.SpellingSuggestions;
import org.orrery.model.TypeId;

/** Finds the entity that an ENTITY argument means. */
final class EntityQuery {
  static final String HELP =
      "A name, the game's own name (units/archer), a name path (Main/SS1), #12 for an id, type:3 for a descriptor, or an element path (/Actor/Physics[2]).";

  private static final int CANDIDATES_NAMED = 8;

  private EntityQuery() {}

  /** Finds an entity in the session's file or folder, or a descriptor in any library. */
  static Entity find(Session session, String query) {
    return find(session, query, null);
  }

  /** Like {@link #find(Session, String)}, but skips entities in worlds other than the given one. */
  static Entity find(Session session, String query, @Nullable Entity world) {
    ProjectModel model = session.project().model();
    EntityFile file = Files.isDirectory(session.path()) ? null : session.entityFile();
    List<Entity> matches =
        (file == null ? matches(model, query) : matches(file, query))
            .stream()
                .filter(each -> world == null || each.world() == null || each.world() == world)
                .toList();
    String name = file == null ? session.project().name() : model.relative(file.document().path());
    if (matches.isEmpty()) {
      throw new CommandFailure(
          CommandFailure.REFUSED,
          name
              + ": no entity matches "
              + Phrases.quote(query)
              + (model.prefabIndex() == null
                  ? ""
                  : file != null && !model.prefabIndex().named(query).isEmpty()
                      ? "; it is in another file, so give the project's folder"
                      : SpellingSuggestions.near(query, model.prefabIndex().prefabs().titles())
                          .stream()
                          .limit(1)
                          .map(near -> "; did you mean " + Phrases.quote(near) + "?")
                          .collect(Collectors.joining())));
    }
    if (matches.size() > 1) {
      String candidates =
          Phrases.firstFew(matches, CANDIDATES_NAMED, each -> describe(session, each));
      throw new CommandFailure(
          CommandFailure.REFUSED,
          name
              + ": "
              + Phrases.quote(query)
              + " matches "
              + Phrases.entities(matches.size())
              + ": "
              + candidates);
    }
    return matches.get(0);
  }

  /**
   * A game's definitions come first, then descriptors, and then the entities of templates, saves
   * and groups.
   */
  private static List<Entity> matches(ProjectModel model, String query) {
    PrefabIndex index = model.prefabIndex();
    if (index != null && !index.named(query).isEmpty()) {
      return index.named(query);
    }
    return Stream.of(Format.Trait.DESCRIPTORS, Format.Trait.INSTANCES, Format.Trait.PARTS)
        .map(
            trait ->
                model.files(trait).stream()
                    .filter(EntityFile::holdsData)
                    .flatMap(file -> matches(file, query).stream())
                    .distinct()
                    .toList())
        .map(EntityQuery::withoutCopies)
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  static List<Entity> matches(EntityFile file, String query) {
    if (file.has(Format.Trait.PREFABS)) {
      return file.root().children().stream()
          .filter(
              each ->
                  each.name().equals(query)
                      || PrefabIndex.of(each).named(query).contains(each)
                      || query.equals(ElementPath.of(each.element())))
          .toList();
    }
    if (query.equals("/")) {
      return List.of(file.root());
    }
    if (file.has(Format.Trait.ELEMENT_TREE)) {
      return element(file, query);
    }
    EntityId id = query.startsWith("#") ? EntityId.parse(query.substring(1)) : null;
    if (id != null && !file.withId(id).isEmpty()) {
      return file.withId(id).stream().sorted(Entity.DOCUMENT_ORDER).toList();
    }
    TypeId type = query.startsWith("type:") ? TypeId.parse(query.substring(5)) : null;
    NamePath path = NamePath.parse(query);
    if (file.has(Format.Trait.DESCRIPTORS)) {
      List<Entity> own =
          file.root().children().stream()
              .filter(each -> type == null ? path.headOf(each) != null : type.equals(each.type()))
              .toList();
      if (!own.isEmpty()) {
        return own;
      }
    }
    return type != null
        ? Stream.ofNullable(file.model().catalog().descriptor(type)).toList()
        : named(file, path, query);
  }

  private static List<Entity> element(EntityFile file, String query) {
    if (query.startsWith("/")) {
      return ElementPath.matches(file, query);
    }
    NamePath path = NamePath.parse(query);
    return file.root().subtree().stream()
        .filter(each -> each.isMovable() && !each.isValue())
        .filter(
            each ->
                path.headOf(each) != null
                    || (query.startsWith("#")
                        && Members.value(each, MemberPath.of("id")).equals(query.substring(1))))
        .toList();
  }

  /** Finds entities by name path or, if none matches, the world of that name. */
  private static List<Entity> named(EntityFile file, NamePath path, String query) {
    List<Entity> found = path.matches(file).stream().sorted(Entity.DOCUMENT_ORDER).toList();
    return found.isEmpty() ? Stream.ofNullable(file.world(query)).toList() : found;
  }

  private static String describe(Session session, Entity entity) {
    String key =
        entity.isPrefab()
            ? (entity.prefab().scope().isEmpty()
                    ? entity.prefab().kind() + ":"
                    : entity.prefab().scope())
                + entity.name()
                + ", "
            : entity.isDescriptor()
                ? "type:" + entity.type() + ", "
                : entity.id() == null ? "" : "#" + entity.id() + ", ";
    return (entity.file().has(Format.Trait.ELEMENT_TREE)
            ? ElementPath.of(entity.element())
            : entity.titlePath())
        + " ("
        + key
        + session.placeOf(entity)
        + ")";
  }

  /** Leaves out an entity of a variant if the base's entity matches too. */
  private static List<Entity> withoutCopies(List<Entity> matches) {
    Set<Entity> all = new HashSet<>(matches);
    return matches.stream().filter(each -> !all.contains(each.inBase())).toList();
  }
}

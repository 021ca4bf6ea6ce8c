package org.orrery.cli;

import java.util.List;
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
import org.orrery.model.TypeId;

/** Finds the entity that an ENTITY argument means. */
final class EntityQuery {
  static final String HELP =
      "A name, a name path (Main/SS1), #12 for an id, type:3 for a descriptor, or an element path (/Actor/Physics[2]).";

  private static final int CANDIDATES_NAMED = 8;

  private EntityQuery() {}

  /** Finds an entity in the session's file, or a descriptor in any library. */
  static Entity find(Session session, String query) {
    return find(session, query, null);
  }

  /** Like {@link #find(Session, String)}, but skips entities in worlds other than the given one. */
  static Entity find(Session session, String query, @Nullable Entity world) {
    EntityFile file = session.entityFile();
    List<Entity> matches =
        matches(file, query).stream()
            .filter(each -> world == null || each.world() == null || each.world() == world)
            .toList();
    String name = file.model().relative(file.document().path());
    if (matches.isEmpty()) {
      throw new CommandFailure(
          CommandFailure.REFUSED, name + ": no entity matches " + Phrases.quote(query));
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

  private static List<Entity> matches(EntityFile file, String query) {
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
        entity.isDescriptor()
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
}

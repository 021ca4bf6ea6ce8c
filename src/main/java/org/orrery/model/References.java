package org.orrery.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;

/**
 * Resolves references between instances, finds the references to an instance, and builds reference
 * text.
 */
public final class References {
  /**
   * If more entities than this share a name, the search starts near the holder instead of checking
   * them all.
   */
  private static final int FEW = 16;

  /** The search near a holder gives up after this many entities. */
  private static final int NEARBY = 256;

  private References() {}

  /** The references that an instance holds, its own and inherited. Empty values are skipped. */
  public static List<Reference> from(Entity holder) {
    List<Reference> found = new ArrayList<>(0);
    membersOf(holder).forEach(member -> found.addAll(in(holder, member)));
    return found;
  }

  /** The references in one of a holder's {@link #membersOf}. */
  public static List<Reference> in(Entity holder, Member member) {
    List<Reference> found = new ArrayList<>();
    for (int i = 0; i < member.values().size(); i++) {
      if (!member.values().get(i).isEmpty()) {
        found.add(new Reference(holder, member.path(), i, member.values().get(i)));
      }
    }
    return found;
  }

  /** An instance's members of the type {@code entity}, those inside records included. */
  public static List<Member> membersOf(Entity holder) {
    if (!holder.isInstance()
        || (holder.blueprint().references().isEmpty() && holder.blueprint().records().isEmpty())) {
      return List.of();
    }
    List<Member> members = new ArrayList<>(2);
    holder
        .blueprint()
        .references()
        .forEach(path -> members.add(requireNonNull(Members.find(holder, path))));
    for (Member inner : Records.allInside(holder)) {
      if (inner.def().type() == ValueType.ENTITY) {
        members.add(inner);
      }
    }
    return members;
  }

  /**
   * Those members by path, for a caller that needs many. Finding each in a list of records would
   * read the whole list again.
   */
  public static Map<MemberPath, Member> membersByPath(Entity holder) {
    return membersOf(holder).stream()
        .collect(Collectors.toMap(Member::path, member -> member, (first, second) -> first));
  }

  /** The holders of references that contain the name or id of any of these entities. */
  public static Set<Entity> mentioning(Collection<Entity> entities) {
    Set<Entity> holders = new LinkedHashSet<>();
    Set<String> asked = new HashSet<>();
    for (Entity entity : entities) {
      for (String word :
          List.of(entity.name(), entity.id() == null ? "" : entity.id().toString())) {
        Set<Entity> found = entity.file().byReferenceWord.get(word);
        if (!found.isEmpty() && asked.add(word)) {
          holders.addAll(found);
        }
      }
    }
    return holders;
  }

  /** The references that point to any of these entities of one file, in document order. */
  public static List<Reference> to(Set<Entity> targets) {
    return mentioning(targets).stream()
        .sorted(Entity.DOCUMENT_ORDER)
        .flatMap(holder -> from(holder).stream())
        .filter(reference -> reference.resolve().includesAny(targets))
        .toList();
  }

  /**
   * Resolves a reference's text. A number is an id if an entity has that id. A name is searched for
   * among the holder's descendants, then under each ancestor in turn, then in the global pool, then
   * in other worlds.
   */
  public static Resolution resolve(Entity holder, String text) {
    EntityFile file = holder.file();
    Entity withId = file.byId.first(EntityId.parse(text));
    if (withId != null) {
      return new Resolution(List.of(withId), true);
    }
    NamePath path = NamePath.parse(text);
    if (file.byName.get(path.last()).size() <= FEW) {
      return new Resolution(new NameScopes(file, path).nearest(holder), false);
    }
    List<Entity> found = file.nameScopes.containsKey(path) ? List.of() : nearby(holder, path);
    return new Resolution(
        found.isEmpty()
            ? file.nameScopes
                .computeIfAbsent(path, key -> new NameScopes(file, key))
                .nearest(holder)
            : found,
        false);
  }

  /** Searches the subtree of the holder, then of each ancestor. Returns nothing if it gives up. */
  private static List<Entity> nearby(Entity holder, NamePath path) {
    int left = NEARBY;
    for (Entity scope = holder; scope != null && scope.isInstance(); scope = scope.parent()) {
      List<Entity> found = new ArrayList<>();
      Deque<Entity> todo = new ArrayDeque<>(scope.children());
      while (!todo.isEmpty()) {
        if (--left < 0) {
          return List.of();
        }
        Entity each = todo.pop();
        Entity head = path.headOf(each);
        if (head != null && head != scope && head.isWithin(scope)) {
          found.add(each);
        }
        todo.addAll(each.children());
      }
      if (!found.isEmpty()) {
        found.sort(Entity.DOCUMENT_ORDER);
        return found;
      }
    }
    return List.of();
  }

  /**
   * Whether the member may point to the target. A member marked {@code own} must point to a
   * descendant of the holder.
   */
  public static boolean isInScope(Entity holder, MemberDef def, Entity target) {
    return !def.flags().contains(MemberDef.Flag.OWN)
        || (target != holder && target.isWithin(holder));
  }

  /**
   * The entities that a member of the holder may point to, in document order. Other worlds are left
   * out.
   */
  public static List<Entity> candidates(Entity holder, MemberDef def) {
    String wanted = def.targetClass();
    Entity home = holder.world();
    return holder.file().root().children().stream()
        .filter(top -> home == null || top.role() != Role.WORLD || top == home)
        .flatMap(top -> top.subtree().stream())
        .filter(each -> each.isInstance() && isInScope(holder, def, each))
        .filter(each -> wanted.isEmpty() || each.classDef().isA(wanted))
        .toList();
  }

  /**
   * The reference text that resolves from the holder to the target: an id in a save, and in a
   * template the shortest name path that is unique. Null if the target has no such id or name.
   */
  public static @Nullable String textFor(Entity holder, Entity target) {
    if (holder.file().has(Format.Trait.IDS)) {
      EntityId id = target.id();
      return id != null && holder.file().byId.first(id) == target ? id.toString() : null;
    }
    List<String> names = new ArrayList<>();
    for (Entity at = target; at != null && at.isInstance(); at = at.parent()) {
      if (at.name().isEmpty()) {
        break;
      }
      names.add(0, at.name());
      String text = new NamePath(names).toString();
      if (resolve(holder, text).target() == target) {
        return text;
      }
    }
    return null;
  }
}

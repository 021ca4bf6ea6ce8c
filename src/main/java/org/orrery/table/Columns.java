package org.orrery.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Blueprint;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Records;
import org.orrery.schema.ValueType;

/**
 * The columns that the entities of one file need, by class. Columns are added but never removed.
 */
final class Columns {
  private static final Set<MemberPath> COMMON =
      Set.of(
          MemberPath.NAME,
          MemberPath.VISIBLE,
          MemberPath.POSITION,
          MemberPath.ROTATION,
          MemberPath.SCALE);

  private final EntityFile file;
  private final boolean library;
  private final boolean elements;
  private final boolean wholeGame;
  private final List<Column> identity;
  private final Map<MemberPath, Column> members = new LinkedHashMap<>();
  private final Set<MemberPath> mutable = new HashSet<>();
  private final Set<MemberPath> written = new HashSet<>();
  private final Set<MemberPath> derived = new HashSet<>();
  private int size;
  private final Map<String, Set<MemberPath>> byClass = new TreeMap<>();
  private final Set<Blueprint> seen = Collections.newSetFromMap(new WeakHashMap<>());

  Columns(EntityFile file) {
    this.file = file;
    library = file.has(Format.Trait.DESCRIPTORS);
    wholeGame = file.has(Format.Trait.INDEX);
    elements = hasTitleColumn(file);
    if (file.has(Format.Trait.PREFABS)) {
      identity = List.of(Column.TITLE);
    } else if (elements) {
      identity =
          List.of(
              Column.TITLE,
              Column.ELEMENT_PARENT,
              file.holdsScene() ? Column.PART_TYPE : Column.TAG);
    } else if (library) {
      identity = List.of(Column.LABEL, Column.TYPE, Column.CLASS, Column.EXTENDS);
    } else if (file.has(Format.Trait.PARTS)) {
      identity = List.of(Column.PART_NAME, Column.PART_PARENT, Column.PART_TYPE);
    } else if (file.has(Format.Trait.IDS)) {
      identity = List.of(Column.NAME, Column.ID, Column.PARENT, Column.DESCRIPTOR, Column.CLASS);
    } else {
      identity = List.of(Column.NAME, Column.PARENT, Column.DESCRIPTOR, Column.CLASS);
    }
  }

  /** Whether a file's rows are known by their titles, as no one member names them all. */
  static boolean hasTitleColumn(EntityFile file) {
    return file.has(Format.Trait.ELEMENT_TREE) || file.has(Format.Trait.PREFABS);
  }

  /** Adds the columns for an entity's class and members. */
  void add(Entity entity) {
    Set<MemberPath> known =
        byClass.computeIfAbsent(entity.classDef().name(), name -> new LinkedHashSet<>());
    int before = known.size();
    if (seen.add(entity.blueprint())) {
      entity.blueprint().members().forEach(member -> known.add(member.path()));
    }
    if (entity.isPrefab()) {
      addPrefab(entity, known);
      size += known.size() - before;
      return;
    }
    if (!library) {
      Set<MemberPath> own = Fields.paths(entity);
      known.addAll(own);
      written.addAll(own);
    }
    // A record has no column, but each value inside it has one.
    List<Member> nested = Records.allInside(entity);
    nested.forEach(member -> known.add(member.path()));
    size += known.size() - before;
    if (known.size() > before) {
      for (Member member :
          Stream.concat(Members.withInferredTypes(entity).stream(), nested.stream()).toList()) {
        if (!member.def().isRecord() && !members.containsKey(member.path())) {
          members.put(member.path(), column(member.path(), member.def().type()));
        }
        if (member.def().isDerived()) {
          derived.add(member.path());
        }
        if (member.def().isMutable()) {
          mutable.add(member.path());
        }
      }
    }
  }

  /**
   * A parent of another class adds no columns to this one, so only then are the inherited members
   * read.
   */
  private void addPrefab(Entity entity, Set<MemberPath> known) {
    boolean alike =
        entity.prefab().parents().stream()
            .allMatch(parent -> parent.isActive() && parent.kind().equals(entity.prefab().kind()));
    for (MemberPath path :
        alike && wholeGame
            ? Fields.paths(entity)
            : Members.all(entity).stream().map(Member::path).toList()) {
      if (known.add(path) && !members.containsKey(path)) {
        members.put(path, column(path, Members.def(entity, path).type()));
      }
    }
    if (file.model().formulas().hasFormulas()) {
      file.model()
          .formulas()
          .derivedOf(entity)
          .forEach(
              (path, def) -> {
                known.add(path);
                derived.add(path);
                members.putIfAbsent(path, column(path, def.type()));
              });
    }
  }

  /**
   * Creates a member's column. If a fixed column has the same name, the heading is the member's
   * tag, such as {@code <class>}.
   */
  Column column(MemberPath path, ValueType type) {
    String name = path.toString();
    if (elements) {
      boolean twin =
          members.containsKey(
              path.sibling(path.isAttribute() ? path.xmlName() : "@" + path.name()));
      return new Column(
          path, !twin ? name : path.isAttribute() ? "@" + name : "<" + name + ">", type);
    }
    boolean taken =
        Stream.concat(identity.stream(), Stream.of(library ? Column.TRANSIENT : Column.PATH))
            .anyMatch(fixed -> fixed.title().equalsIgnoreCase(name));
    return new Column(path, taken ? "<" + name + ">" : name, type);
  }

  /** A number that grows whenever a class gains a column. */
  int size() {
    return size;
  }

  /** Whether no row writes a column's member, so that rows with one blueprint have one value. */
  boolean dependsOnBlueprintAlone(Column column) {
    return !library
        && (column.equals(Column.CLASS)
            || column.equals(Column.DESCRIPTOR)
            || (!identity.contains(column)
                && !isDerived(column)
                && !written.contains(column.path().outermost())));
  }

  /** Whether any class has a column with this heading. */
  boolean hasHeading(String heading) {
    return Stream.concat(identity.stream(), members.values().stream())
        .anyMatch(column -> column.title().equals(heading));
  }

  boolean isDerived(Column column) {
    return derived.contains(column.path());
  }

  List<Column> identity() {
    return identity;
  }

  Set<String> classes() {
    return Collections.unmodifiableSet(byClass.keySet());
  }

  /** Whether any entity of the class has the member. */
  boolean isUsedBy(String className, MemberPath path) {
    return byClass.getOrDefault(className, Set.of()).contains(path);
  }

  /**
   * The columns of one class, or of all classes for null. Constant members come first in a library,
   * and saved members first in a hierarchy.
   */
  List<Column> of(@Nullable String className) {
    List<Column> all = new ArrayList<>(identity);
    if (elements) {
      // If only one class is shown, its column would be the same in every row.
      if (className != null && identity.size() > 2) {
        all.remove(identity.get(2));
      }
      (className == null ? members.keySet() : byClass.getOrDefault(className, Set.of()))
          .stream()
              .map(members::get)
              .sorted(
                  Comparator.comparing(
                      column ->
                          wholeGame && !column.path().component().isEmpty()
                              ? column.title()
                              : column.path().component()))
              .forEach(all::add);
      return List.copyOf(all);
    }
    members.values().stream()
        .filter(column -> library || !column.path().equals(MemberPath.NAME))
        .filter(column -> className == null || isUsedBy(className, column.path()))
        .sorted(
            Comparator.comparing((Column column) -> mutable.contains(column.path()) == library)
                .thenComparing(column -> COMMON.contains(column.path()) == library)
                .thenComparing(column -> column.path().component()))
        .forEach(all::add);
    if (library) {
      all.add(Column.TRANSIENT);
    }
    return List.copyOf(all);
  }

  EntityFile file() {
    return file;
  }
}

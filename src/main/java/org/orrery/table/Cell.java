package org.orrery.table;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.prefab.PrefabEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityId;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Records;
import org.orrery.model.Role;
import org.orrery.model.TypeId;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Comments;

/**
 * A snapshot of one entity's value in one column.
 *
 * @param member null if the entity has no such member
 */
public record Cell(Entity entity, Column column, @Nullable Member member) {
  static Cell read(Entity entity, Column column, Columns columns) {
    MemberPath path = column.path();
    if (path.equals(Column.PARENT.path())) {
      Entity parent = entity.parent();
      boolean top = parent == null || parent.role() == Role.ROOT;
      String above = top ? "" : requireNonNull(parent).titlePath();
      // Omit the root element, with which every path in plain XML would start.
      return unwritten(
          entity,
          column,
          entity.role() == Role.ELEMENT ? above.substring(above.indexOf('/') + 1) : above);
    }
    if (column.equals(Column.TITLE)) {
      return new Cell(
          entity,
          column,
          new Member(
              path,
              MemberDef.plain(column.title(), ValueType.STRING, "", Set.of()),
              List.of(entity.title()),
              entity,
              List.of()));
    }
    if (column.equals(Column.CLASS) && entity.isInstance()) {
      return unwritten(entity, column, entity.classDef().name());
    }
    Member member = Members.find(entity, path);
    if (member == null) {
      return mayGain(entity, path, columns)
          ? unwritten(entity, column, "")
          : new Cell(entity, column, null);
    }
    return column.equals(Column.TRANSIENT) && member.value().isEmpty()
        ? unwritten(entity, column, "false")
        : new Cell(entity, column, member);
  }

  static Cell unwritten(Entity entity, Column column, String text) {
    MemberDef def = Members.def(entity, column.path());
    return new Cell(entity, column, new Member(column.path(), def, List.of(text), null, List.of()));
  }

  /**
   * Whether an entity that lacks a member may be given it. Without a schema, a member belongs to a
   * class if any entity of that class has it.
   */
  private static boolean mayGain(Entity entity, MemberPath path, Columns columns) {
    if (entity.file().has(Format.Trait.SCHEMALESS)) {
      return columns.isUsedBy(entity.classDef().name(), path);
    }
    if (path.isNested()) {
      return Records.isInRecord(entity, path)
          && entity.blueprint().records().contains(path.outermost())
          && (entity.isDescriptor() || Members.isMutable(entity, path));
    }
    boolean hasHolder =
        path.component().isEmpty() || entity.blueprint().components().contains(path.component());
    return hasHolder
        && (entity.isInstance()
            ? Members.isMutable(entity, path)
            : columns.isUsedBy(entity.classDef().name(), path));
  }

  /** Whether the cell is in a formula's column, and the formula failed for its entity. */
  public boolean hasFailedFormula() {
    return column.isFormula() && member != null && member.values().isEmpty();
  }

  public boolean applies() {
    return member != null;
  }

  /** The value as text. A list's values are separated by vertical bars. */
  public String text() {
    if (member == null) {
      return "";
    }
    return member.isList() ? ListText.join(member.values()) : member.value();
  }

  /** Whether the entity itself writes the value, rather than inheriting it. */
  public boolean isWritten() {
    return member != null && member.writer() == entity;
  }

  /** The member's declared type, or else the one inferred for its column. */
  public ValueType type() {
    return member != null
            && (member.def().isDeclared()
                || (entity.file().has(Format.Trait.SCHEMALESS) && isWritten()))
        ? member.def().type()
        : column.type();
  }

  /** Whether the cell holds a single boolean. */
  public boolean isBoolean() {
    return member != null && !member.isList() && type() == ValueType.BOOL;
  }

  /** The allowed values, or an empty list if the cell is not limited to a set of values. */
  public List<String> choices() {
    if (isBoolean()) {
      return List.of("true", "false");
    }
    return member != null && !member.isList() && type() == ValueType.ENUM
        ? member.def().choices()
        : List.of();
  }

  /** The reason why the cell cannot be edited, or null if it can. */
  public @Nullable String readOnlyReason() {
    MemberPath path = column.path();
    if (column.isFormula()) {
      return FormulaColumns.describe(this);
    }
    if (member == null) {
      return path.component().isEmpty()
              || entity.file().has(Format.Trait.SCHEMALESS)
              || entity.blueprint().components().contains(path.component())
          ? entity.quoted() + " has no member " + path + "."
          : entity.quoted() + " has no " + path.component() + " component.";
    }
    if (member.def().isDerived()) {
      return MemberEdits.derivedReason(path, member.def());
    }
    if (member.isStructured()) {
      return path + " holds other elements, so it can only be edited as text.";
    }
    if (entity.isDescriptor() || entity.isPart()) {
      return null;
    }
    if (entity.isPrefab() && (column.equals(Column.TITLE) || PrefabEdits.isName(entity, path))) {
      return "Others use this name, so change it with Rename.";
    }
    if (column.equals(Column.TITLE)) {
      return "This is what the tree calls it. Change its " + entity.namePath() + ".";
    }
    if (path.equals(Column.PARENT.path())) {
      return "To give " + entity.quoted() + " another parent, drag it in the hierarchy.";
    }
    if (column.equals(Column.CLASS) || !Members.isMutable(entity, path)) {
      Entity base = entity.base();
      return path
          + " is constant, so it can only be set on "
          + (base == null ? "a descriptor." : "the descriptor " + base.quoted() + ".");
    }
    return null;
  }

  /**
   * Text to show beside the value: the title of the entity that a number refers to, or the title of
   * a row without a name.
   */
  public String hint() {
    if (member == null || member.isList()) {
      return "";
    }
    String text = member.value();
    if (text.isEmpty()) {
      return column.equals(Column.LABEL) || column.equals(Column.NAME) ? entity.title() : "";
    }
    TypeId number = TypeId.parse(text);
    Entity named = null;
    if (number != null && type() == ValueType.DESCRIPTOR) {
      named = entity.file().model().catalog().descriptor(number);
    } else if (number != null && type() == ValueType.ENTITY) {
      named = entity.file().firstWithId(new EntityId(number.value()));
    }
    return named == null ? "" : named.title();
  }

  /**
   * Explains why the cell cannot be edited or, if it can, where its value comes from and what the
   * member means.
   */
  public String explanation() {
    String readOnlyReason = readOnlyReason();
    if (readOnlyReason != null || member == null) {
      return requireNonNull(readOnlyReason);
    }
    Entity writer = member.writer();
    String origin = "";
    if (writer != null && writer != entity) {
      origin = "Inherited from " + writer.quoted() + ". ";
    } else if (writer == null && !text().isEmpty() && !entity.file().has(Format.Trait.SCHEMALESS)) {
      origin =
          column.path().isAttribute() && entity.base() != null ? "Inherited. " : "The default. ";
    }
    String comment =
        member.elements().isEmpty() ? "" : Comments.describing(member.elements().get(0));
    return comment.isEmpty() ? (origin + member.def().doc()).strip() : origin + comment;
  }
}

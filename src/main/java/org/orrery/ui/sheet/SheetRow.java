package org.orrery.ui.sheet;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Problems;
import org.orrery.check.rule.Severity;
import org.orrery.edit.prefab.PrefabEdits;
import org.orrery.edit.variant.VariantDifference;
import org.orrery.edit.variant.VariantEdits;
import org.orrery.model.AttributeMembers;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabMembers;
import org.orrery.model.Records;
import org.orrery.model.Role;
import org.orrery.model.UnusedMember;
import org.orrery.prefab.ValueNode;
import org.orrery.schema.MemberDef;
import org.orrery.schema.value.Numbers;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.xml.Comments;
import org.orrery.xml.Element;

/**
 * One member of the selection, as the sheet shows it.
 *
 * @param entity the lead of the selection
 * @param owner the entity that an edit changes: for an instance's constant, its descriptor
 * @param owners the owner, and those of the other selected entities
 * @param mixed the axes of a vector in which the owners differ, or 0 if any other value differs
 * @param written whether any owner writes the member
 * @param inherited whether any owner that does not write it takes it from another entity
 */
record SheetRow(
    Section section,
    Entity entity,
    Entity owner,
    Member member,
    List<Entity> owners,
    Set<Integer> mixed,
    boolean written,
    boolean inherited) {

  /** Everything that decides which editor a row has. Rows with equal keys share a view. */
  record Key(
      Section section, MemberPath path, MemberDef def, boolean list, boolean readOnly, Role role) {}

  /** The rows of one entity. */
  static List<SheetRow> of(Entity entity) {
    List<SheetRow> rows = new ArrayList<>();
    AttributeMembers.all(entity)
        .forEach(member -> rows.add(of(Section.IDENTITY, entity, entity, member)));
    Entity descriptor = entity.isInstance() ? entity.base() : entity;
    for (Member member : Members.withInferredTypes(entity)) {
      if (member.def().isDerived()) {
        rows.add(of(Section.DERIVED, entity, entity, member));
      } else if (member.def().isMutable()) {
        rows.add(
            of(entity.isDescriptor() ? Section.DEFAULTS : Section.SAVED, entity, entity, member));
      } else if (descriptor != null) {
        rows.add(of(Section.CONSTANT, entity, descriptor, member));
      }
    }
    if (entity.isInstance()) {
      Set<MemberPath> ignored = new HashSet<>();
      Fields.codec(entity)
          .forEach(
              entity,
              field -> {
                MemberDef def = Members.def(entity, field.path());
                if (def.isDeclared()
                    && !def.isMutable()
                    && !def.isDerived()
                    && ignored.add(field.path())) {
                  rows.add(
                      of(
                          Section.IGNORED,
                          entity,
                          entity,
                          new Member(
                              field.path(),
                              def,
                              List.of(field.value(def)),
                              entity,
                              List.of(field))));
                }
              });
    }
    return rows;
  }

  private static SheetRow of(Section section, Entity entity, Entity owner, Member member) {
    return new SheetRow(
        section,
        entity,
        owner,
        member,
        List.of(owner),
        Set.of(),
        member.writer() == owner,
        member.isInheritedBy(owner));
  }

  /** The worst problem in any of some rows of one section, or inside their records. */
  static @Nullable Severity worstIn(List<SheetRow> rows, Problems problems) {
    Set<MemberPath> paths = rows.stream().map(SheetRow::path).collect(Collectors.toSet());
    return Stream.of(rows.get(0).entity(), rows.get(0).owner())
        .flatMap(each -> problems.of(each).stream())
        .filter(
            problem ->
                problem.member() != null
                    && (paths.contains(problem.member())
                        || paths.contains(problem.member().outermost())))
        .map(Problem::severity)
        .min(Comparator.naturalOrder())
        .orElse(null);
  }

  MemberPath path() {
    return member.path();
  }

  /** How the owners differ from their variant's base in this member. */
  List<VariantDifference> differences() {
    return !owner.document().isVariant() || path().isNested()
        ? List.of()
        : owners.stream()
            .flatMap(each -> VariantDifference.of(each).stream())
            .filter(each -> each.key().equals(VariantEdits.keyOf(path())))
            .toList();
  }

  Key key() {
    return new Key(section, path(), member.def(), member.isList(), isReadOnly(), entity.role());
  }

  List<Problem> problems(Problems all) {
    // An instance that shares its descriptor's derived value shares its problem too.
    boolean shares =
        section == Section.DERIVED
            && entity.isInstance()
            && member.values().isEmpty()
            && all.of(entity).stream().noneMatch(problem -> path().equals(problem.member()));
    return Stream.of(
            entity, owner, requireNonNullElse(shares ? entity.base() : member.writer(), owner))
        .distinct()
        .flatMap(each -> all.of(each).stream())
        .filter(problem -> path().equals(problem.member()))
        .filter(
            problem -> (problem.code() == Code.CONSTANT_IN_SAVE) == (section == Section.IGNORED))
        .toList();
  }

  /** The number of instances that changing this constant affects. */
  int reach() {
    return entity.file().model().catalog().affectedInstances(owners, path().outermost());
  }

  boolean isReadOnly() {
    return section == Section.IGNORED
        || section == Section.DERIVED
        || member.isStructured()
        || (entity.isPrefab() && !entity.prefab().isActive() && !entity.prefab().isInProject());
  }

  /** Whether the member is a list or a record, whose contents have lines of their own. */
  boolean isContainer() {
    return (member.isList() || member.def().isRecord()) && !isReadOnly();
  }

  boolean isMinor() {
    // An inherited empty element only switches something on.
    return member.def().flags().contains(MemberDef.Flag.MINOR)
        || (entity.isPrefab()
            && !written
            && section != Section.DERIVED
            && path().component().isEmpty()
            && member.value().isEmpty());
  }

  /** Whether the entity's file takes its members from descriptors and schemas. */
  boolean canInherit() {
    return !entity.file().has(Format.Trait.NODES) && !entity.file().has(Format.Trait.ELEMENTS);
  }

  /** The members that the schema declares for the row's record. */
  Collection<MemberDef> recordMembers() {
    return member.def().isRecord()
        ? entity.file().model().schema().recordNamed(member.def().targetClass()).members().values()
        : List.of();
  }

  /** The members of the row's record that fit in a cell of a table. */
  List<MemberDef> columns() {
    return recordMembers().stream().filter(def -> !def.isList() && !def.isRecord()).toList();
  }

  /**
   * The rows inside a record. The item counts from 1, or is 0 for a record that is not in a list.
   */
  Stream<SheetRow> children(int item) {
    return Records.membersOf(owner, member, item).stream()
        .flatMap(inner -> Stream.ofNullable(child(inner)));
  }

  /** The rows for the cells of one item, whose index counts from 0. */
  List<SheetRow> cells(int index, List<MemberDef> columns) {
    Set<String> names = columns.stream().map(MemberDef::name).collect(Collectors.toSet());
    // Items are shown only where every owner's list is the same, so no cell is mixed.
    return Records.membersOf(owner, member, index + 1).stream()
        .filter(inner -> names.contains(inner.path().name()))
        .map(
            inner ->
                new SheetRow(
                    section,
                    entity,
                    owner,
                    inner,
                    owners,
                    Set.of(),
                    inner.writer() == owner,
                    inner.isInheritedBy(owner)))
        .toList();
  }

  private @Nullable SheetRow child(Member inner) {
    SheetRow child = of(section, entity, owner, inner);
    if (owners.size() == 1) {
      return child;
    }
    SharedRow shared = new SharedRow(child);
    owners.forEach(shared::compareWith);
    return shared.across(owners);
  }

  /**
   * Whether the member can be reset or removed. In a schema, only attributes that need no
   * refactoring can.
   */
  boolean isResettable() {
    return written
        && !(entity.isPrefab() && (isReadOnly() || PrefabEdits.isName(entity, path())))
        && (section != Section.IDENTITY
            || (entity.isInSchema() && !SharedRows.isStructural(entity, path())));
  }

  /** The descriptor that the value is inherited from, or null. */
  @Nullable Entity source() {
    return owners.size() == 1 && member.writer() != owner ? member.writer() : null;
  }

  /** The member as a reset would leave it. */
  Member fallback() {
    return Members.inherited(owner, path());
  }

  boolean differsFromDefault() {
    return isResettable()
        && section != Section.IDENTITY
        && canInherit()
        && (!mixed.isEmpty() || !member.hasValues(fallback().values()));
  }

  /** Whether a reset removes the row, because no schema or descriptor has the member. */
  boolean isRemovable() {
    return section == Section.IGNORED
        || !canInherit()
        || (!Members.isInSchema(owner, path(), member.def()) && fallback().writer() == null);
  }

  /**
   * The steps to the element of a game's definition that has nothing but this attribute, such as
   * {@code <armor value="5"/>}. The row then stands for that element. For any other row the list is
   * empty.
   */
  List<String> loneElement() {
    if (!entity.isPrefab() || !path().name().startsWith("@") || path().component().isEmpty()) {
      return List.of();
    }
    List<String> steps = PrefabMembers.stepsOf(path());
    List<String> above = steps.subList(0, steps.size() - 1);
    ValueNode element = PrefabMembers.node(entity, PrefabMembers.pathOf(above));
    return element != null && element.children().size() == 1 && element.text().isEmpty()
        ? above
        : List.of();
  }

  String label() {
    List<String> element = loneElement();
    if (!element.isEmpty()) {
      return element.get(element.size() - 1)
          + (path().name().equals("@value") ? "" : " › " + path().xmlName());
    }
    return requireNonNullElse(windowName(), path().xmlName());
  }

  /** The window's word for a member that the files call by a less clear one, or else null. */
  @Nullable String windowName() {
    boolean isType = path().equals(MemberPath.TYPE);
    return switch (entity.role()) {
      case INSTANCE -> isType ? "descriptor" : prefabName();
      case DESCRIPTOR -> isType ? Messages.of("sheet.rowTypeId") : prefabName();
      case PART -> isType ? Messages.of("sheet.rowMadeFrom") : prefabName();
      case DEFINITION, DECLARATION ->
          switch (path().xmlName()) {
            case "type" -> Messages.of("sheet.rowValueType");
            case "mutable" -> Messages.of("sheet.rowPerEntity");
            default -> null;
          };
      case NODE, ELEMENT, ROOT, WORLD, PREFAB -> null;
    };
  }

  private @Nullable String prefabName() {
    return path().equals(MemberPath.GROUP) ? Messages.of("sheet.rowPrefab") : null;
  }

  /** The text under one item of a list. */
  String captionOf(int index) {
    List<Field> fields = member.fields();
    return owners.size() == 1 && index < fields.size() && fields.get(index).hasOwnElement()
        ? caption(fields.get(index).element())
        : "";
  }

  /** What a value's editor does not show: its comments, and attributes that no schema declares. */
  private String caption(Element item) {
    boolean hidesAttributes =
        !member.def().isDeclared()
            && item.is(path().name())
            && !Member.hasAxes(item)
            && !member.isStructured()
            && (canInherit() || member.isList());
    return Stream.concat(
            hidesAttributes
                ? item.attributes().stream()
                    .map(each -> each.name() + "=" + Views.oneLine(each.value()))
                : Stream.empty(),
            Stream.of(Comments.describing(item)))
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining(" · "));
  }

  /** Why the member has no effect on any owner, or null if it has one or the reasons differ. */
  @Nullable UnusedMember unused() {
    UnusedMember unused = UnusedMember.at(owner, path());
    return unused != null
            && owners.stream().allMatch(each -> unused.equals(UnusedMember.at(each, path())))
        ? unused
        : null;
  }

  /** The text under the value. A list's is shown with its items. */
  String comment() {
    if (section == Section.DERIVED) {
      return "= " + member.def().formula();
    }
    if (owners.size() > 1 || !written || (isContainer() && member.isList())) {
      return "";
    }
    return member.elements().stream()
        .limit(8)
        .map(this::caption)
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  /** The member's purpose, type, limits, source and reach. */
  String description() {
    MemberDef def = member.def();
    List<String> lines =
        new ArrayList<>(
            List.of(
                path()
                    + ": "
                    + def.typeWord()
                    + (member.isList() ? Messages.of("sheet.list") : "")));
    if (!def.doc().isEmpty()) {
      lines.add(def.doc());
    }
    if (Double.isFinite(def.min())) {
      lines.add(Messages.of("sheet.atLeast", Numbers.format(def.min(), 9)));
    }
    if (Double.isFinite(def.max())) {
      lines.add(Messages.of("sheet.atMost", Numbers.format(def.max(), 9)));
    }
    Entity writer = member.writer();
    if (writer != null && writer != entity) {
      lines.add(Messages.of("sheet.setBy", writer.quoted()));
    }
    if (section == Section.CONSTANT) {
      lines.add(Messages.of("sheet.changingItAffects", Phrases.entities(reach())));
    }
    return String.join("\n", lines);
  }
}

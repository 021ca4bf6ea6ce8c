package org.orrery.ui.sheet;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Problems;
import org.orrery.model.AttributeMembers;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.Properties;
import org.orrery.model.Role;
import org.orrery.schema.MemberDef;
import org.orrery.schema.value.Numbers;
import org.orrery.ui.controls.Messages;
import org.orrery.xml.Comments;

/**
 * What one row of the sheet shows.
 *
 * @param entity the selected entity
 * @param owner the entity that an edit changes: for an instance's constant, its descriptor
 * @param reach the number of instances that changing a constant affects
 * @param owners the owner, and those of the other selected entities
 * @param mixed the axes in which the owners differ, or 0 for any other value
 * @param written whether any owner writes the member
 */
record SheetRow(
    Section section,
    Entity entity,
    Entity owner,
    Member member,
    int reach,
    List<Problem> problems,
    List<Entity> owners,
    Set<Integer> mixed,
    boolean written) {

  /** What a row's editor depends on. Rows with equal keys share one. */
  record Key(
      Section section,
      MemberPath path,
      MemberDef def,
      boolean list,
      boolean structured,
      Role role) {}

  /** The rows for an entity, by section and then by component. */
  static List<SheetRow> of(Entity entity, Problems problems) {
    List<SheetRow> rows = new ArrayList<>();
    for (Member member : AttributeMembers.all(entity)) {
      rows.add(row(Section.IDENTITY, entity, entity, member, problems));
    }
    Entity descriptor = entity.isInstance() ? entity.base() : entity;
    for (Member member : Members.described(entity)) {
      if (member.def().isMutable()) {
        rows.add(
            row(
                entity.isDescriptor() ? Section.DEFAULTS : Section.SAVED,
                entity,
                entity,
                member,
                problems));
      } else if (descriptor != null) {
        rows.add(row(Section.CONSTANT, entity, descriptor, member, problems));
      }
    }
    if (entity.isInstance()) {
      Fields.byPath(entity)
          .forEach(
              (path, fields) -> {
                MemberDef def = Members.def(entity, path);
                if (def.isDeclared() && !def.isMutable()) {
                  Member written =
                      new Member(path, def, List.of(fields.get(0).value(def)), entity, fields);
                  rows.add(row(Section.IGNORED, entity, entity, written, problems));
                }
              });
    }
    rows.sort(
        Comparator.comparing(SheetRow::section)
            .thenComparing(row -> entity.isForeign() ? "" : row.path().component()));
    return rows;
  }

  private static SheetRow row(
      Section section, Entity entity, Entity owner, Member member, Problems problems) {
    List<Problem> found =
        Stream.of(entity, owner, requireNonNullElse(member.writer(), owner))
            .distinct()
            .flatMap(each -> problems.of(each).stream())
            .filter(problem -> member.path().equals(problem.member()))
            .filter(
                problem ->
                    (problem.code() == Code.CONSTANT_IN_SAVE) == (section == Section.IGNORED))
            .toList();
    int reach =
        section == Section.CONSTANT
            ? entity.file().model().catalog().reach(owner, member.path())
            : 0;
    return new SheetRow(
        section,
        entity,
        owner,
        member,
        reach,
        found,
        List.of(owner),
        Set.of(),
        member.writer() == owner);
  }

  MemberPath path() {
    return member.path();
  }

  Key key() {
    return new Key(section, path(), member.def(), member.isList(), isReadOnly(), entity.role());
  }

  boolean isReadOnly() {
    return section == Section.IGNORED || member.isStructured() || member.def().isRecord();
  }

  /** Whether it can be reset or removed. In a schema that goes for what a plain edit may clear. */
  boolean isWritten() {
    return written
        && (section != Section.IDENTITY
            || (entity.isInSchema() && !SharedRows.isStructural(entity, path())));
  }

  /** The descriptor that the value is inherited from, if it is. */
  @Nullable Entity source() {
    return owners.size() == 1 && member.writer() != owner ? member.writer() : null;
  }

  /** What a reset would leave. */
  Member fallback() {
    return Members.inherited(owner, path());
  }

  boolean differsFromDefault() {
    return isWritten()
        && section != Section.IDENTITY
        && !owner.isForeign()
        && (!mixed.isEmpty() || !member.holds(fallback().values()));
  }

  /** Whether a reset takes the row away, as nothing else has the member. */
  boolean isRemovable() {
    return section == Section.IGNORED
        || owner.isForeign()
        || ((owner.isPart()
                ? Properties.declared(owner, path()) == null
                : !member.def().isDeclared())
            && fallback().writer() == null);
  }

  String label() {
    return entity.isInstance() && path().equals(MemberPath.TYPE) ? "descriptor" : path().xmlName();
  }

  /** What the comments beside the value say. */
  String comment() {
    return owners.size() > 1 || !written
        ? ""
        : member.elements().stream()
            .limit(8)
            .map(Comments::describing)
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
                    + def.type().word()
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
      lines.add(Messages.of("sheet.changingItAffects", Phrases.entities(reach)));
    }
    return String.join("\n", lines);
  }
}

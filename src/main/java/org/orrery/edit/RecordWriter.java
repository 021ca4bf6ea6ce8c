package org.orrery.edit;

import java.util.List;
import java.util.function.Function;
import org.orrery.model.ChildElementCodec;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.ListMarker;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Properties;
import org.orrery.model.Records;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;

/** Copies members, including everything inside their records, into other elements. */
public final class RecordWriter {
  private final MemberWriter writer;
  private final Entity source;
  private final boolean withDefaults;
  private final Function<Member, List<String>> values;

  /**
   * Creates a writer for one entity's members.
   *
   * @param source the entity whose members are copied
   * @param withDefaults whether members that only have their default are written too
   * @param values gives the texts to write for a member that is not a record
   */
  public RecordWriter(
      MemberWriter writer,
      Entity source,
      boolean withDefaults,
      Function<Member, List<String>> values) {
    this.writer = writer;
    this.source = source;
    this.withDefaults = withDefaults;
    this.values = values;
  }

  /**
   * Whether a new member of a record should be an attribute, judging by the neighbouring records.
   */
  static boolean suitsAttribute(
      Element record, List<Element> neighbours, String name, MemberDef def) {
    // An attribute called list could make the item read as a marker.
    if (def.isList()
        || def.isRecord()
        || record.is(Properties.PROPERTY)
        || name.equals(ListMarker.ATTRIBUTE)) {
      return false;
    }
    for (Element each : neighbours) {
      if (each.attribute(name) != null || each.child(name) != null) {
        return each.attribute(name) != null;
      }
    }
    return neighbours.stream()
            .anyMatch(each -> !each.attributes().isEmpty() && !each.is(Properties.PROPERTY))
        || neighbours.stream().allMatch(each -> each.firstElement() == null);
  }

  /**
   * Writes one record's members into an element. Those that the element has already are updated.
   *
   * @param index the item of a list, counting from 1, or 0 for a record that is not in a list
   */
  public void copy(Member record, int index, Element target) {
    for (Member inner : Records.membersOf(source, record, index)) {
      String name = inner.path().name();
      List<Field> old = Records.fieldsIn(target, inner.path(), inner.def());
      if (inner.fields().isEmpty() && inner.writer() == null && !withDefaults) {
        continue;
      }
      if (inner.def().isRecord() || inner.isStructured()) {
        copyAll(inner, target);
        continue;
      }
      List<String> texts = values.apply(inner);
      boolean attribute =
          old.isEmpty()
              ? !Records.isReserved(target, name)
                  && (inner.fields().isEmpty()
                      ? suitsAttribute(target, record.elements(), name, inner.def())
                      : inner.fields().get(0).attribute() != null)
              : old.get(0).attribute() != null;
      if (attribute) {
        writer.setAttribute(target, name, texts.isEmpty() ? "" : texts.get(0));
      } else {
        removeMarkers(old, inner.def());
        writer.writeInside(target, inner.path(), inner.def(), texts);
        markIfEmpty(inner, target, texts.size());
      }
    }
  }

  /**
   * Writes a record or a list of records into an entity, in any kind of file. A list replaces the
   * entity's existing list.
   */
  public void copyTo(Entity target, Member member) {
    MemberPath path = member.path();
    List<Field> old = Fields.of(target, path);
    Field last = old.isEmpty() ? null : old.get(old.size() - 1);
    boolean merges = last != null && !member.isList();
    for (int index : Records.indexesOf(member)) {
      last =
          merges
              ? old.get(0)
              : last == null
                  ? writer.create(target, path, member.def(), "")
                  : writer.repeat(last, true);
      copy(member, index, last.element());
    }
    if (last == null || (member.isList() && member.fields().isEmpty())) {
      Field marker =
          last == null ? writer.create(target, path, member.def(), "") : writer.repeat(last, true);
      writer.mark(marker, ListMarker.EMPTY);
    }
    if (!merges) {
      old.forEach(field -> writer.remove(target, field));
    }
  }

  /**
   * Writes a record, a list of them, or elements that no schema declares, as children of a holder.
   */
  public void copyAll(Member member, Element holder) {
    List<Field> old = ChildElementCodec.fieldsIn(holder, member.path());
    if (member.isStructured()) {
      for (Element each : old.isEmpty() ? member.elements() : List.<Element>of()) {
        writer
            .xml()
            .layout()
            .insert(holder, writer.xml().importNode(each), MemberElements.firstStructure(holder));
      }
      return;
    }
    // Reuse the holder's existing items, with their comments, if they are the whole list.
    boolean reuses =
        old.stream().allMatch(field -> ListMarker.of(field, member.def()) == null)
            && (!member.isList() || old.size() == member.fields().size());
    Field last = null;
    int[] indexes = Records.indexesOf(member);
    for (int i = 0; i < indexes.length; i++) {
      last =
          reuses && i < old.size()
              ? old.get(i)
              : last != null
                  ? writer.repeat(last, true)
                  : old.isEmpty()
                      ? writer.addInside(holder, member.path())
                      : writer.repeat(old.get(0), false);
      copy(member, indexes[i], last.element());
    }
    if (!reuses) {
      old.forEach(field -> writer.remove(null, field));
    }
    markIfEmpty(member, holder, indexes.length);
  }

  void removeMarkers(List<Field> fields, MemberDef def) {
    ListMarker.markersIn(fields, def).forEach(field -> writer.remove(null, field));
  }

  /**
   * Writes the empty marker for an empty list, because a list with no element would be read as the
   * inherited one.
   */
  void markIfEmpty(Member member, Element holder, int size) {
    if (size == 0
        && member.def().isList()
        && !Members.inherited(source, member.path()).values().isEmpty()) {
      writer.mark(writer.addInside(holder, member.path()), ListMarker.EMPTY);
    }
  }

  /**
   * Writes each of the source's mutable members into an instance's element, as a save requires. The
   * element may be the source's own, or a copy of it.
   */
  public void copyMutable(Element instance) {
    for (Member member : Members.all(source)) {
      MemberPath path = member.path();
      if (!Members.isMutable(source, path) || member.isStructured()) {
        continue;
      }
      List<String> texts = member.def().isRecord() ? member.values() : values.apply(member);
      boolean own =
          member.writer() == source
              && member.fields().stream().allMatch(field -> field.origin() == source);
      if ((own
              && !member.def().isRecord()
              && texts.equals(member.values())
              && Fields.of(source, path).size() == texts.size())
          || (member.isList() && member.values().isEmpty() && member.writer() != source)) {
        continue;
      }
      Element holder = writer.holder(instance, path.component());
      if (member.def().isRecord()) {
        copyAll(member, holder);
      } else if (!own
          && !member.def().isDeclared()
          && member.elements().stream().anyMatch(Member::hasAxes)) {
        // Keep the x and y attributes. Without a schema, the game may not read the vector as text.
        for (Element each : member.elements()) {
          Element added = writer.addInside(holder, path).element();
          each.attributeValues().forEach((name, value) -> writer.setAttribute(added, name, value));
        }
      } else {
        removeMarkers(ChildElementCodec.fieldsIn(holder, path), member.def());
        writer.writeInside(
            holder,
            path,
            member.def(),
            texts.isEmpty() && !member.isList() ? List.of(member.def().firstValue()) : texts);
        markIfEmpty(member, holder, texts.size());
      }
    }
  }
}

package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.ListMarker;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.Records;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;

/**
 * Adds, removes and moves the items of a list. An item is an element, which keeps its attributes
 * and comments when it moves. Indexes count from 0 and include inherited items.
 */
public final class ListEdits {
  private final Transaction transaction;
  private final Entity entity;
  private final MemberPath path;
  private final MemberDef def;
  private final MemberWriter writer;

  /** Refuses a member that the entity cannot write. */
  public ListEdits(Transaction transaction, Entity entity, MemberPath path) {
    this.transaction = transaction;
    this.entity = entity;
    this.path = path;
    def = Members.def(entity, path);
    MemberEdits.refuseUnlessWritable(entity, path, def);
    writer = new MemberWriter(transaction, entity.document());
  }

  private List<Field> items() {
    Member member = Members.find(entity, path);
    return member == null ? List.of() : member.fields();
  }

  private List<Field> markers() {
    return ListMarker.markersIn(Fields.of(entity, path), def);
  }

  private boolean inheritsItems() {
    return !Members.inherited(entity, path).values().isEmpty();
  }

  /**
   * Refuses to change an inherited sequence. Sequences merge by name, so an entity cannot remove or
   * reorder inherited ones.
   */
  private void refuseInheritedSequence(int index, String verb) {
    Entity origin = items().get(index).origin();
    if (def.type() == ValueType.SEQUENCE && origin != null && origin != entity) {
      throw new Refusal(
          "That sequence is inherited from " + origin.quoted() + ". " + verb + " it there.");
    }
  }

  /**
   * Adds an item at the end. An inherited list keeps following its base.
   *
   * @param typed the item's value. It is not used for a record, whose members start at their
   *     defaults
   */
  public void add(String typed) {
    String value = def.isRecord() ? "" : MemberEdits.parseTyped(entity, path, def, typed);
    ensureOwnRecord(transaction, entity, path);
    if (def.isList()
        && def.type() != ValueType.SEQUENCE
        && !Fields.isWritten(entity, path)
        && inheritsItems()) {
      mark(ListMarker.INHERITED);
    } else if (!def.isList()) {
      copyInherited();
    }
    List<Field> own = Fields.of(entity, path);
    Field added =
        own.isEmpty()
            ? writer.create(entity, path, def, value)
            : writer.repeat(own.get(own.size() - 1), true);
    if (!def.isRecord()) {
      writer.put(entity, added, def, value);
    }
    own.stream()
        .filter(field -> ListMarker.of(field, def) == ListMarker.EMPTY)
        .forEach(field -> writer.remove(entity, field));
    transaction.flush();
  }

  /** Adds an item so that it has the given index. */
  public void insert(int index, String typed) {
    add(typed);
    move(items().size() - 1, index);
  }

  public void remove(int index) {
    refuseInheritedSequence(index, "Remove");
    ownItem(index);
    writer.remove(entity, items().get(index));
    transaction.flush();
    List<Field> left = Fields.of(entity, path);
    if (left.size() == 1 && ListMarker.of(left.get(0), def) == ListMarker.INHERITED) {
      MemberEdits.reset(transaction, entity, path);
    } else if (left.isEmpty() && def.type() != ValueType.SEQUENCE) {
      clear();
    }
  }

  /** Moves an item to another index. */
  public void move(int from, int to) {
    if (from == to) {
      return;
    }
    refuseInheritedSequence(from, "Move");
    refuseInheritedSequence(to, "Move");
    ownItem(from);
    ownItem(to);
    List<Field> items = items();
    Element target = items.get(to).element();
    writer
        .xml()
        .layout()
        .move(
            items.get(from).element(),
            requireNonNull(target.parent()),
            to < from ? target : target.nextElement());
    transaction.flush();
  }

  /** Empties the list, including any inherited items. */
  public void clear() {
    ensureOwnRecord(transaction, entity, path);
    Fields.of(entity, path).forEach(field -> writer.remove(entity, field));
    transaction.flush();
    if (inheritsItems() && !def.isList()) {
      throw new Refusal(
          "With no values of its own, "
              + path
              + " would take the inherited ones. Declare it as a list to empty it.");
    }
    if (inheritsItems()) {
      mark(ListMarker.EMPTY);
    }
  }

  /**
   * Includes the inherited items before the entity's own, so that the list follows changes to the
   * base.
   */
  public void followBase() {
    if (def.isList() && !ListMarker.followsBase(entity, path)) {
      List<Field> empty = markers();
      writer.mark(writer.repeat(Fields.of(entity, path).get(0), false), ListMarker.INHERITED);
      empty.forEach(field -> writer.remove(entity, field));
      transaction.flush();
    }
  }

  /** Copies the inherited items into the entity, so that the list no longer follows its base. */
  public void copyInherited() {
    ensureOwnRecord(transaction, entity, path);
    Member member = Members.find(entity, path);
    if (member == null || !ListMarker.followsBase(entity, path)) {
      return;
    }
    List<Field> markers = markers();
    Field last = markers.isEmpty() ? null : markers.get(0);
    RecordWriter records = new RecordWriter(writer, entity, false, Member::values);
    for (int i = 0; i < member.fields().size(); i++) {
      Field item = member.fields().get(i);
      if (Fields.of(entity, path).contains(item)) {
        last = item;
      } else {
        last =
            last == null
                ? writer.create(entity, path, def, member.values().get(i))
                : writer.repeat(last, true);
        if (def.isRecord()) {
          records.copy(member, i + 1, last.element());
        } else {
          writer.put(entity, last, def, member.values().get(i));
          writer.copyExtras(item.element(), last.element(), def);
        }
      }
    }
    markers.forEach(field -> writer.remove(entity, field));
    transaction.flush();
  }

  private void ownItem(int index) {
    if (!Fields.of(entity, path).contains(items().get(index))) {
      copyInherited();
    }
  }

  private void mark(ListMarker marker) {
    writer.mark(writer.create(entity, path, def, ""), marker);
    transaction.flush();
  }

  /**
   * Makes sure that the record that encloses a nested member is in the entity's own XML. An index
   * one past a list's last item adds an item.
   */
  static void ensureOwnRecord(Transaction transaction, Entity entity, MemberPath path) {
    if (!Records.isInRecord(entity, path)) {
      return;
    }
    MemberPath record = path.parent();
    int index = path.parentIndex();
    ensureOwnRecord(transaction, entity, record);
    ListEdits list = new ListEdits(transaction, entity, record);
    int size = list.items().size();
    if (index > size + 1) {
      throw new Refusal(
          record
              + " has "
              + Phrases.count(size, "item", "items")
              + ". The next is "
              + record
              + "["
              + (size + 1)
              + "].");
    }
    if (index > size) {
      list.add("");
    } else if (index > 0) {
      list.ownItem(index - 1);
    } else if (Records.ownElement(entity, record, 0) == null) {
      list.writer.create(entity, record, list.def, "");
      transaction.flush();
    }
  }
}

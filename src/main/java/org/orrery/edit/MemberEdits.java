package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.Properties;
import org.orrery.model.References;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Sequence;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlParser;

/** Sets, resets and adds the members of any entity. */
public final class MemberEdits {
  private MemberEdits() {}

  public static void set(Transaction transaction, Entity entity, MemberPath path, String typed) {
    set(transaction, entity, path, List.of(typed));
  }

  /**
   * Sets a member to what someone typed. A value of the wrong type is refused, and so is a constant
   * on an instance. Whatever names the entity by the old value is mended.
   */
  public static void set(
      Transaction transaction, Entity entity, MemberPath wanted, List<String> typed) {
    MemberPath path =
        entity.isPart() && !wanted.isAttribute()
            ? Properties.pathOf(entity, wanted.toString())
            : wanted;
    MemberDef def = described(entity, path);
    refuseUnlessWritable(entity, path, def);
    if (def.isDeclared() && !def.isList() && typed.size() != 1) {
      throw new Refusal(path + " takes one value, as it is not a list.");
    }
    List<String> values = typed.stream().map(text -> accepted(path, def, text)).toList();
    if (path.isAttribute() && !entity.isForeign()) {
      AttributeEdits.set(transaction, entity, path, values.get(0));
    } else if (entity.isInstance() && path.equals(MemberPath.NAME)) {
      ReferenceEdits.rename(transaction, entity, values.get(0));
    } else if (entity.isInstance() && def.type() == ValueType.ENTITY) {
      List<String> spelled =
          values.stream().map(text -> ReferenceEdits.inOwnForm(entity, text)).toList();
      write(transaction, entity, path, def, spelled);
    } else {
      write(transaction, entity, path, def, values);
    }
  }

  /** Sets one value of a member, leaving the rest of a list as it is. */
  public static void setAt(
      Transaction transaction, Entity entity, MemberPath path, int index, String typed) {
    Member member = Members.find(entity, path);
    if (member == null || !member.isList()) {
      set(transaction, entity, path, typed);
      return;
    }
    MemberDef def = described(entity, path);
    refuseUnlessWritable(entity, path, def);
    List<String> values = new ArrayList<>(member.values());
    if (index < values.size()) {
      Entity writer = member.writerOf(index);
      if (def.type() == ValueType.SEQUENCE
          && writer != null
          && writer != entity
          && !Sequence.parse(typed).name().equals(Sequence.parse(values.get(index)).name())) {
        throw new Refusal(
            "That sequence is inherited from " + writer.quoted() + ". Rename it there.");
      }
      values.set(index, accepted(path, def, typed));
    } else {
      values.add(accepted(path, def, typed));
    }
    write(transaction, entity, path, def, values);
  }

  /** Takes one value out of a list. */
  public static void removeAt(Transaction transaction, Entity entity, MemberPath path, int index) {
    Member member = requireNonNull(Members.find(entity, path));
    refuseUnlessWritable(entity, path, member.def());
    Entity writer = member.writerOf(index);
    if (member.def().type() == ValueType.SEQUENCE && writer != null && writer != entity) {
      throw new Refusal(
          "That sequence is inherited from " + writer.quoted() + ". Remove it there.");
    }
    List<String> values = new ArrayList<>(member.values());
    values.remove(index);
    write(transaction, entity, path, member.def(), values);
  }

  /** Removes what the entity itself writes, so the member is inherited, default or gone. */
  public static void reset(Transaction transaction, Entity entity, MemberPath path) {
    if (entity.isForeign()) {
      new FieldEdits(transaction, entity).remove(path);
      return;
    }
    if (path.isAttribute()) {
      AttributeEdits.set(transaction, entity, path, "");
      return;
    }
    if (entity.isInstance()
        && path.equals(MemberPath.NAME)
        && !References.to(Set.of(entity)).isEmpty()) {
      ReferenceEdits.rename(transaction, entity, "");
      if (!entity.name().isEmpty()) {
        return;
      }
    }
    XmlEditor xml = new XmlEditor(transaction, entity.document());
    for (Element element : MemberElements.of(entity, path)) {
      Element limit = entity.isDescriptor() ? requireNonNull(element.parent()) : entity.element();
      xml.removeValue(element, limit);
    }
    transaction.flush();
  }

  /** Writes a member that the entity does not write yet. With no value it starts at its default. */
  public static void add(Transaction transaction, Entity entity, MemberPath path, String typed) {
    if (!MemberElements.of(entity, path).isEmpty()) {
      throw new Refusal(entity.quoted() + " already has the member " + path + ".");
    }
    Member known = Members.find(entity, path);
    if (!typed.isBlank() || known == null) {
      set(transaction, entity, path, typed);
    } else {
      setAt(
          transaction, entity, path, 0, known.values().isEmpty() ? newValue(known) : known.value());
    }
  }

  /** A valid value to add to a member. */
  public static String newValue(Member member) {
    if (member.def().type() != ValueType.SEQUENCE) {
      return member.def().firstValue();
    }
    List<String> taken = Sequence.namesIn(member.values());
    return Sequence.of(List.of(new FreeNames(taken::contains).like("sequence"), "0", "0")).text();
  }

  private static MemberDef described(Entity entity, MemberPath path) {
    MemberDef def = Members.def(entity, path);
    return def.isDeclared() || entity.isForeign()
        ? def
        : Members.described(entity).stream()
            .filter(member -> member.path().equals(path))
            .map(Member::def)
            .findFirst()
            .orElse(def);
  }

  private static void refuseUnlessWritable(Entity entity, MemberPath path, MemberDef def) {
    if (entity.isForeign()) {
      return;
    }
    if (entity.isPart() && !path.isAttribute()) {
      GroupEdits.refuseBadProperty(path.toString());
      return;
    }
    if (!XmlParser.isName(path.xmlName()) || MemberElements.isStructure(path.name())) {
      throw new Refusal(
          "'" + path + "' cannot be a member's name. Use a letter, then letters, digits or '_'.");
    }
    if (entity.element().isTop()) {
      throw new Refusal(entity.document().fileName() + " has no root element to hold members.");
    }
    Member member = Members.find(entity, path);
    if (member != null && member.isStructured() && member.writer() == entity) {
      throw new Refusal(path + " holds other elements, so it can only be edited as text.");
    }
    if (entity.isInstance() && !def.isMutable() && (def.isDeclared() || member != null)) {
      Entity base = entity.base();
      String owner =
          base == null
              ? "its descriptor"
              : "the descriptor " + base.quoted() + " (type:" + base.type() + ")";
      throw new Refusal(path + " is constant, so it can only be set on " + owner + ".");
    }
    String component = path.component();
    if (!component.isEmpty()
        && !entity.blueprint().components().contains(component)
        && MemberElements.holder(entity, component) == null
        && !entity.isDescriptor()) {
      throw new Refusal(entity.quoted() + " has no " + component + " component.");
    }
  }

  private static String accepted(MemberPath path, MemberDef def, String typed) {
    String refusal = Escapes.refusal(typed);
    if (refusal != null) {
      throw new Refusal(refusal);
    }
    String bare = Escapes.strip(typed);
    String value = def.isDeclared() ? def.type().syntax().fromTyped(bare) : bare;
    String expected = path.isAttribute() && value.isEmpty() ? null : def.expected(value);
    if (expected != null) {
      throw new Refusal(path + " must be " + expected + ", not " + Phrases.quote(value) + ".");
    }
    // An id is unsigned, and has a range of its own.
    String range = path.isAttribute() ? null : def.rangeExceeded(value);
    if (range != null) {
      throw new Refusal(
          path
              + " cannot be "
              + Phrases.quote(value)
              + ", as the game's 32-bit numbers are "
              + range
              + ".");
    }
    return value;
  }

  static void write(
      Transaction transaction, Entity entity, MemberPath path, MemberDef def, List<String> values) {
    if (entity.isForeign()) {
      new FieldEdits(transaction, entity).write(path, def, values);
      return;
    }
    List<String> inherited = Members.inherited(entity, path).values();
    List<String> own = values;
    if (def.type() == ValueType.SEQUENCE) {
      List<String> written =
          MemberElements.of(entity, path).stream().map(each -> Member.valueOf(each, def)).toList();
      own =
          values.stream()
              .filter(each -> written.contains(each) || !inherited.contains(each))
              .toList();
    } else if (values.isEmpty() && !inherited.isEmpty()) {
      throw new Refusal("With no values of its own, " + path + " would take the inherited ones.");
    }
    Member before = def.type() == ValueType.SEQUENCE ? Members.find(entity, path) : null;
    new MemberWriter(transaction, entity.document()).write(entity.element(), path, def, own);
    transaction.flush();
    if (before != null) {
      SequenceRename.follow(transaction, entity, path, before.values(), values);
    }
  }
}

package org.orrery.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.prefab.PrefabEdits;
import org.orrery.edit.prefab.PrefabFiles;
import org.orrery.model.Blueprints;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.ListMarker;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.References;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Sequence;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlParser;

/** Sets, resets and adds the members of any entity. */
public final class MemberEdits {
  private MemberEdits() {}

  public static void set(Transaction transaction, Entity entity, MemberPath path, String typed) {
    set(transaction, entity, path, List.of(typed));
  }

  /**
   * Sets a member to what the user typed, and updates whatever referred to the entity by the old
   * value. Refuses a value of the wrong type, and a constant member on an instance.
   */
  public static void set(
      Transaction transaction, Entity entity, MemberPath wanted, List<String> typed) {
    if (entity.isPrefab()) {
      setOfPrefab(transaction, entity, wanted, typed);
      return;
    }
    MemberPath path = Fields.codec(entity).resolve(entity, wanted);
    MemberDef def = inferredDef(entity, path);
    refuseUnlessWritable(entity, path, def);
    if (def.isList() && typed.stream().allMatch(Escapes::isBlank) && typed.size() <= 1) {
      new ListEdits(transaction, entity, path).clear();
      return;
    }
    if (def.isDeclared() && !def.isList() && typed.size() != 1) {
      throw new Refusal(path + " takes one value, as it is not a list.");
    }
    List<String> values = typed.stream().map(text -> parseTyped(entity, path, def, text)).toList();
    if (isReservedAttribute(entity, path)) {
      AttributeEdits.set(transaction, entity, path, values.get(0));
    } else if (entity.isInstance() && path.equals(MemberPath.NAME)) {
      ReferenceEdits.rename(transaction, entity, values.get(0));
    } else {
      write(transaction, entity, path, def, values);
    }
  }

  /**
   * Gives many descriptors, instances or parts one plain value each, and updates the model only
   * once.
   */
  static void setEach(Transaction transaction, MemberPath path, Map<Entity, List<String>> values) {
    Map<Document, MemberWriter> writers = new HashMap<>();
    values.forEach(
        (entity, texts) -> {
          MemberDef def = inferredDef(entity, path);
          refuseUnlessWritable(entity, path, def);
          writers
              .computeIfAbsent(
                  entity.document(), document -> new MemberWriter(transaction, document))
              .write(entity, path, def, List.of(validated(path, def, texts.get(0))));
        });
    transaction.flush();
  }

  /**
   * Runs edits that set one member on each of many entities. No instance inherits from another, so
   * a plain value of theirs needs only one update of the model. A reference is not plain, as
   * setting it may rename its target.
   */
  public static void editMany(
      Transaction transaction, List<Entity> entities, MemberPath path, Runnable edits) {
    if (!path.equals(MemberPath.NAME)
        && !path.isAttribute()
        && !path.isNested()
        && entities.stream().allMatch(each -> isPlainValueOfInstance(each, path))) {
      transaction.flushOnceAfter(edits);
    } else {
      PrefabFiles.editMany(transaction, entities, edits);
    }
  }

  private static boolean isPlainValueOfInstance(Entity entity, MemberPath path) {
    MemberDef def = Members.def(entity, path);
    return entity.isInstance()
        && def.isDeclared()
        && !def.isList()
        && !def.isRecord()
        && def.type() != ValueType.ENTITY;
  }

  private static void setOfPrefab(
      Transaction transaction, Entity entity, MemberPath path, List<String> typed) {
    if (typed.size() != 1) {
      throw new Refusal(path + " takes one value. To add to a list, use " + path + "+=VALUE.");
    }

    refuseDerived(path, Members.def(entity, path));
    PrefabEdits edits = new PrefabEdits(transaction, entity, path);
    if (PrefabEdits.isOperation(typed.get(0))) {
      edits.operate(validated(path, Blueprints.undeclared(path.name()), typed.get(0)));
    } else {
      edits.set(validated(path, Members.def(entity, path), typed.get(0)));
    }
  }

  private static boolean isReservedAttribute(Entity entity, MemberPath path) {
    return path.isAttribute() && Fields.codec(entity).reservesAttributes();
  }

  /**
   * Converts what the user typed to the text that the entity's file must hold. Refuses a value of
   * the wrong type.
   */
  static String parseTyped(Entity entity, MemberPath path, MemberDef def, String typed) {
    if (def.isRecord()) {
      String first =
          entity.file().model().schema().recordNamed(def.targetClass()).members().keySet().stream()
              .findFirst()
              .orElse("NAME");
      throw new Refusal(
          path
              + " holds records. Set one member at a time, as in "
              + path.child(def.isList() ? 1 : 0, first)
              + ".");
    }
    String value = validated(path, def, typed);
    return entity.isInstance() && def.type() == ValueType.ENTITY
        ? ReferenceEdits.inFileForm(entity, value)
        : value;
  }

  /** Sets one value of a member, leaving the rest of a list as it is. */
  public static void setAt(
      Transaction transaction, Entity entity, MemberPath path, int index, String typed) {
    Member member = Members.find(entity, path);
    if (member == null || !member.isList()) {
      set(transaction, entity, path, typed);
      return;
    }
    MemberDef def = inferredDef(entity, path);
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
      values.set(index, parseTyped(entity, path, def, typed));
      write(transaction, entity, path, def, values);
    } else {
      new ListEdits(transaction, entity, path).add(typed);
    }
  }

  /**
   * Removes the entity's own value, so that the member is inherited, has its default, or no longer
   * exists.
   */
  public static void reset(Transaction transaction, Entity entity, MemberPath path) {
    if (entity.isPrefab()) {
      new PrefabEdits(transaction, entity, path).reset();
      return;
    }
    if (isReservedAttribute(entity, path)) {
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
    MemberWriter writer = new MemberWriter(transaction, entity.document());
    Fields.of(entity, path).forEach(field -> writer.remove(entity, field));
    transaction.flush();
  }

  /** Writes a member that the entity does not write yet. With no value it starts at its default. */
  public static void add(Transaction transaction, Entity entity, MemberPath path, String typed) {
    refuseDerived(path, Members.def(entity, path));
    if (entity.isPrefab()) {
      new PrefabEdits(transaction, entity, path)
          .add(typed.isBlank() ? "" : validated(path, Members.def(entity, path), typed));
      return;
    }
    if (Fields.isWritten(entity, path)) {
      throw new Refusal(entity.quoted() + " already has the member " + path + ".");
    }
    Member known = Members.find(entity, path);
    if (known != null && known.def().isRecord() && !known.isList()) {
      ListEdits.ensureOwnRecord(transaction, entity, path.child(0, ""));
    } else if (!typed.isBlank() || known == null) {
      set(transaction, entity, path, typed);
    } else {
      setAt(
          transaction, entity, path, 0, known.values().isEmpty() ? newValue(known) : known.value());
    }
  }

  /**
   * A valid value to add to a member. Of a set of choices, it is one that the list lacks, if any.
   */
  public static String newValue(Member member) {
    if (member.def().type() != ValueType.SEQUENCE) {
      MemberDef def = member.def();
      return Stream.concat(Stream.of(def.firstValue()), def.choices().stream())
          .filter(choice -> !member.values().contains(choice))
          .findFirst()
          .orElse(def.firstValue());
    }
    List<String> taken = Sequence.namesIn(member.values());
    return Sequence.of(List.of(new FreeNames(taken::contains).like("sequence"), "0", "0")).text();
  }

  private static MemberDef inferredDef(Entity entity, MemberPath path) {
    MemberDef def = Members.def(entity, path);
    return def.isDeclared() || !entity.file().holdsEntities()
        ? def
        : Members.withInferredTypes(entity).stream()
            .filter(member -> member.path().equals(path))
            .map(Member::def)
            .findFirst()
            .orElse(def);
  }

  /**
   * Refuses a member that the entity's descriptor or schema does not let it write. A file that has
   * a dialect has no such limits.
   */
  static void refuseUnlessWritable(Entity entity, MemberPath path, MemberDef def) {
    refuseDerived(path, def);
    if (entity.file().format().dialect() != null) {
      return;
    }
    if (entity.isPart() && !path.isAttribute() && !path.isNested()) {
      GroupEdits.refuseBadProperty(path.toString());
      return;
    }
    refuseUndeclaredRecord(entity, path.component());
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

  public static void refuseDerived(MemberPath path, MemberDef def) {
    if (def.isDerived()) {
      throw new Refusal(derivedReason(path, def));
    }
  }

  /** Why a derived member cannot be edited. */
  public static String derivedReason(MemberPath path, MemberDef def) {
    return path
        + " is worked out as "
        + def.formula()
        + ". Change those members, or the formula in the schema.";
  }

  /**
   * Refuses a path such as {@code drop[1].item} or {@code lock.level} that leads into a member that
   * no schema declares as a record. Its first word would otherwise become a new component.
   */
  private static void refuseUndeclaredRecord(Entity entity, String component) {
    if (component.isEmpty()
        || entity.blueprint().components().contains(component)
        || entity.file().model().schema().components().containsKey(component)) {
      return;
    }
    String name = component.split("\\[", 2)[0];
    Member member = Members.find(entity, MemberPath.of(name));
    if (!name.equals(component) || (member != null && member.writer() != null)) {
      throw new Refusal(
          "No schema declares "
              + Phrases.quote(name)
              + " as a record, so a path cannot lead into it. Declare it, or use Schema > Infer schema.");
    }
  }

  public static String validated(MemberPath path, MemberDef def, String typed) {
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
    // An attribute such as an id is unsigned, and AttributeEdits checks its range.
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
    ListEdits.ensureOwnRecord(transaction, entity, path);
    List<String> own = values;
    Member before = def.isList() ? Members.find(entity, path) : null;
    List<Field> written = Fields.of(entity, path);
    MemberWriter writer = new MemberWriter(transaction, entity.document());
    if (def.type() == ValueType.SEQUENCE) {
      List<String> inherited = Members.inherited(entity, path).values();
      List<String> texts = written.stream().map(each -> each.value(def)).toList();
      own =
          values.stream()
              .filter(each -> texts.contains(each) || !inherited.contains(each))
              .toList();
    } else if (values.isEmpty()) {
      new ListEdits(transaction, entity, path).clear();
      return;
    } else if (before != null
        && !written.isEmpty()
        && changesOnlyOwnItems(before, written, values)) {
      IntStream.range(0, values.size())
          .filter(i -> !values.get(i).equals(before.values().get(i)))
          .forEach(i -> writer.put(entity, before.fields().get(i), def, values.get(i)));
      transaction.flush();
      return;
    }
    writer.write(entity, path, def, own);
    if (def.type() != ValueType.SEQUENCE) {
      ListMarker.markersIn(written, def).forEach(field -> writer.remove(entity, field));
    }
    transaction.flush();
    if (before != null && def.type() == ValueType.SEQUENCE) {
      SequenceRename.updateUsers(transaction, entity, path, before.values(), values);
    }
  }

  /**
   * Whether the new values change only the entity's own items, so that the list can keep following
   * its base.
   */
  private static boolean changesOnlyOwnItems(Member list, List<Field> own, List<String> values) {
    Set<Field> owned = new HashSet<>(own);
    return values.size() == list.fields().size()
        && IntStream.range(0, values.size())
            .allMatch(
                i ->
                    values.get(i).equals(list.values().get(i))
                        || owned.contains(list.fields().get(i)));
  }
}

package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.prefab.PrefabEdits;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.ListMarker;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.TypeId;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Sequence;
import org.orrery.xml.Element;
import org.orrery.xml.XmlParser;

/** Derives descriptors from others, and moves values up and down the inheritance chain. */
public final class InheritanceEdits {
  private InheritanceEdits() {}

  /**
   * Adds a descriptor that extends the given one, just after it, with the next type and a free
   * label.
   */
  public static Entity derive(Transaction transaction, Entity parent) {
    Catalog catalog = parent.file().model().catalog();
    TypeId type = parent.type();
    if (type == null || catalog.descriptor(type) != parent) {
      throw new Refusal(parent.quoted() + " has no type of its own, so nothing can extend it.");
    }
    FreeNames labels = FreeNames.in(catalog);
    Entity derived =
        TreeEdits.addDescriptor(
            transaction, Place.after(parent), catalog.nextType(), parent.classDef().name(), "");
    MemberEdits.set(transaction, derived, MemberPath.EXTENDS, type.toString());
    MemberEdits.set(transaction, derived, MemberPath.LABEL, labels.like(parent.title()));
    return derived;
  }

  /**
   * Gives some instances of one descriptor a new one that extends it, so that its constants can
   * differ for them alone.
   */
  public static Entity deriveFor(Transaction transaction, List<Entity> instances) {
    Entity parent = requireNonNull(instances.get(0).base());
    Entity derived = derive(transaction, parent);
    Set<String> labels = parent.file().model().catalog().labels();
    String name = instances.get(0).name();
    if (instances.size() == 1 && !name.isEmpty() && !labels.contains(name)) {
      MemberEdits.set(transaction, derived, MemberPath.LABEL, name);
    }
    instances.forEach(
        each -> AttributeEdits.changeDescriptor(transaction, each, requireNonNull(derived.type())));
    return derived;
  }

  /**
   * Sets the descriptor that another extends, or clears it if the parent is null. Refuses a cycle.
   */
  public static void extend(Transaction transaction, Entity descriptor, @Nullable Entity parent) {
    if (parent != null && parent.blueprint().chain().contains(descriptor)) {
      throw new Refusal(
          parent.quoted()
              + " inherits from "
              + descriptor.quoted()
              + ", so that would make a loop.");
    }
    MemberEdits.set(transaction, descriptor, MemberPath.CLASS, descriptor.classDef().name());
    MemberEdits.set(
        transaction,
        descriptor,
        MemberPath.EXTENDS,
        parent == null || parent.type() == null ? "" : parent.type().toString());
  }

  /**
   * Copies an inherited or default value into the entity, so that it stays when its source changes.
   */
  public static void override(
      Transaction transaction, Entity entity, MemberPath path, AssetLocator locator) {
    if (entity.isPrefab()) {
      new PrefabEdits(transaction, entity, path).override();
      return;
    }
    Member member = Members.find(entity, path);
    boolean holdable =
        entity.isDescriptor() || (entity.isPlaced() && Members.isMutable(entity, path));
    if (member != null && member.writer() != entity && holdable && !path.isAttribute()) {
      ListEdits.ensureOwnRecord(transaction, entity, path);
      copy(transaction, requireNonNull(Members.find(entity, path)), entity, entity, locator);
    }
  }

  /** Why the entity's own value cannot go to its descriptor or parent, or null if it can. */
  public static @Nullable String pushRefusal(Entity entity, MemberPath path) {
    Entity parent = entity.base();
    Member member = Members.find(entity, path);
    if (parent == null || parent.blueprint().chain().contains(entity)) {
      return entity.quoted() + " has no parent to take the value.";
    }
    if (member == null
        || member.writer() != entity
        || path.isAttribute()
        || path.equals(MemberPath.NAME)) {
      return entity.quoted() + " has no " + path + " of its own to push up.";
    }
    if (path.within().stream().anyMatch(step -> step.index() > 0)) {
      return path + " is in an item of a list. Push up the whole of " + path.outermost() + ".";
    }
    MemberDef above = Members.def(parent, path);
    boolean lacks =
        (above.isDeclared()
                ? !above.typeWord().equals(member.def().typeWord())
                : member.def().isDeclared() && !entity.isPart())
            || (!path.component().isEmpty()
                && !parent.blueprint().components().contains(path.component()));
    return lacks ? parent.quoted() + " has no member " + path + "." : null;
  }

  /**
   * Moves the entity's own value to its base descriptor, from which it then inherits the value. An
   * entity in a save also keeps the value written.
   */
  public static void pushUp(
      Transaction transaction, Entity entity, MemberPath path, AssetLocator locator) {
    String refusal = pushRefusal(entity, path);
    if (refusal != null) {
      throw new Refusal(refusal);
    }
    if (entity.isPart() && !XmlParser.isName(path.name())) {
      throw new Refusal(
          Phrases.quote(path.name()) + " cannot be a descriptor's member, as it is no XML name.");
    }
    copy(
        transaction,
        requireNonNull(Members.find(entity, path)),
        entity,
        requireNonNull(entity.base()),
        locator);
    if (!entity.file().has(Format.Trait.IDS)) {
      MemberEdits.reset(transaction, entity, path);
    }
  }

  /** Gives an entity the value that a member has on another. */
  public static void copy(
      Transaction transaction, Member member, Entity from, Entity to, AssetLocator locator) {
    MemberPath path = member.path();
    if (member.isStructured()) {
      throw new Refusal(path + " holds other elements, so it can only be edited as text.");
    }
    MemberWriter writer = new MemberWriter(transaction, to.document());
    if (member.def().isRecord()) {
      ListEdits.ensureOwnRecord(transaction, to, path);
      new RecordWriter(
              writer, from, false, inner -> MemberValues.translated(inner, from, to, locator))
          .copyTo(to, member);
      transaction.flush();
      return;
    }
    List<String> values = MemberValues.translated(member, from, to, locator);
    if (from == to) {
      writer.write(
          to,
          path,
          member.def(),
          values.isEmpty() && !member.isList() ? List.of(member.def().firstValue()) : values);
    } else {
      MemberEdits.write(transaction, to, path, member.def(), values);
    }
    List<Element> written =
        Fields.of(to, path).stream()
            .filter(field -> field.hasOwnElement() && ListMarker.of(field, member.def()) == null)
            .map(Field::element)
            .toList();
    for (int i = 0; i < member.elements().size() && !written.isEmpty(); i++) {
      Element source = member.elements().get(i);
      // Sequences are matched by name, because the parent writes only those that it does not
      // inherit.
      Element target =
          member.def().type() != ValueType.SEQUENCE
              ? (i < written.size() ? written.get(i) : null)
              : written.stream()
                  .filter(each -> Sequence.of(each).name().equals(Sequence.of(source).name()))
                  .findFirst()
                  .orElse(null);
      if (target != null && target != source) {
        if (member.def().type() == ValueType.SKYBOX) {
          writer.xml().removeAttribute(target, "layout");
        }
        writer.copyExtras(source, target, member.def());
      }
    }
    transaction.flush();
  }
}

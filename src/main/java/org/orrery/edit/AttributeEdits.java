package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.EntityId;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.model.ProjectModel;
import org.orrery.model.References;
import org.orrery.model.Role;
import org.orrery.model.SchemaDefault;
import org.orrery.model.TypeId;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;

/** Edits the attributes of an entity's own element, and updates whatever depends on them. */
public final class AttributeEdits {
  private AttributeEdits() {}

  /** An empty value removes the attribute. */
  static void set(Transaction transaction, Entity entity, MemberPath path, String value) {
    boolean typed = entity.isInstance() || entity.isDescriptor();
    boolean number =
        path.equals(MemberPath.TYPE) || (path.equals(MemberPath.ID) && entity.isInstance());
    int least = entity.isDescriptor() ? 1 : 0;
    if (typed && number && Numbers.unsigned(value) < least) {
      throw new Refusal(path + " must be a number from " + least + " to 4294967295.");
    }
    if (entity.isPart() && path.equals(entity.namePath())) {
      GroupEdits.rename(transaction, entity, value);
    } else if (entity.isPart() && path.equals(MemberPath.PARENT)) {
      new XmlEditor(transaction, entity.document())
          .setAttribute(entity.element(), path.xmlName(), value);
      transaction.flush();
    } else if (entity.role() == Role.WORLD && path.equals(entity.namePath())) {
      WorldEdits.rename(transaction, entity, value);
    } else if (entity.isInstance() && path.equals(MemberPath.TYPE)) {
      changeDescriptor(transaction, entity, requireNonNull(TypeId.parse(value)));
    } else if (entity.isInstance() && path.equals(MemberPath.ID)) {
      boolean free = entity.file().withId(requireNonNull(EntityId.parse(value))).isEmpty();
      ReferenceKeeper keeper =
          new ReferenceKeeper(free ? References.mentioning(List.of(entity)) : Set.of());
      write(transaction, entity, path, value);
      keeper.restore(transaction);
    } else if (entity.isDescriptor() && path.equals(MemberPath.TYPE)) {
      renumber(transaction, entity, requireNonNull(TypeId.parse(value)));
    } else if (entity.isDescriptor()
        && (path.equals(MemberPath.CLASS) || path.equals(MemberPath.EXTENDS))) {
      changeClass(transaction, entity, path, value);
    } else if (entity.isDescriptor() && path.equals(MemberPath.LABEL)) {
      relabel(transaction, entity, value);
    } else {
      write(transaction, entity, path, value);
    }
  }

  /** Expressions follow a new label, unless another descriptor has the old one too. */
  private static void relabel(Transaction transaction, Entity descriptor, String label) {
    ProjectModel model = descriptor.file().model();
    String old = descriptor.name();
    ExpressionRenames renames = new ExpressionRenames(model).label(old, label);
    if (renames.changesAny()
        && !label.isEmpty()
        && model.catalog().descriptors().stream()
            .noneMatch(other -> other != descriptor && other.name().equals(old))) {
      renames.write(transaction);
    }
    write(transaction, descriptor, MemberPath.LABEL, label);
  }

  /** Changes the type of an instance or a part. Its id, members, children and references stay. */
  public static void changeDescriptor(Transaction transaction, Entity instance, TypeId type) {
    write(transaction, instance, MemberPath.TYPE, type.toString());
    if (instance.isInstance() && instance.base() != null) {
      writeClass(transaction, instance);
    }
  }

  /** Sets an instance's {@code class} attribute to its descriptor's class. */
  public static void writeClass(Transaction transaction, Entity instance) {
    write(transaction, instance, MemberPath.CLASS, instance.classDef().name());
  }

  /** Gives an instance an id that nothing else has. */
  public static void giveFreshId(Transaction transaction, Entity instance) {
    write(transaction, instance, MemberPath.ID, instance.file().takeId().toString());
  }

  /**
   * Changes a descriptor's type and updates every use of it. The uses are left alone if another
   * descriptor has the old or the new type.
   */
  private static void renumber(Transaction transaction, Entity descriptor, TypeId type) {
    Catalog catalog = descriptor.file().model().catalog();
    TypeId old = descriptor.type();
    boolean free = catalog.descriptor(type) == null;
    write(transaction, descriptor, MemberPath.TYPE, type.toString());
    if (old == null || !free || catalog.descriptor(old) != null) {
      return;
    }
    for (SchemaDefault each : SchemaDefault.allIn(descriptor.file().model())) {
      for (Field field : each.fields()) {
        if (each.def().type() == ValueType.DESCRIPTOR && old.equals(TypeId.parse(field.value()))) {
          new XmlEditor(transaction, each.declaration().document())
              .setValue(field, type.toString());
        }
      }
    }
    MemberPath fallback = MemberPath.attribute("default");
    descriptor
        .file()
        .model()
        .declarations()
        .filter(
            member ->
                member.attribute(MemberPath.TYPE).equals(ValueType.DESCRIPTOR.word())
                    && old.equals(TypeId.parse(member.attribute(fallback))))
        .forEach(member -> put(transaction, member, fallback, type.toString()));
    for (Entity user : List.copyOf(catalog.usersOf(old))) {
      XmlEditor xml = new XmlEditor(transaction, user.document());
      Fields.forEach(
          user,
          (field, def) -> {
            if (def.type() == ValueType.DESCRIPTOR && old.equals(TypeId.parse(field.value()))) {
              xml.setValue(field, type.toString());
            }
          });
    }
    catalog
        .instancesOf(old)
        .forEach(each -> put(transaction, each, MemberPath.TYPE, type.toString()));
    catalog
        .derivedFrom(old)
        .forEach(each -> put(transaction, each, MemberPath.EXTENDS, type.toString()));
    transaction.flush();
  }

  /**
   * Sets a descriptor's class or base, and updates the {@code class} attribute of each instance
   * that matched the old class.
   */
  private static void changeClass(
      Transaction transaction, Entity descriptor, MemberPath path, String value) {
    Catalog catalog = descriptor.file().model().catalog();
    TypeId type = descriptor.type();
    List<Entity> agreeing =
        (type == null ? Set.<TypeId>of() : catalog.withSubtypes(type))
            .stream()
                .flatMap(each -> catalog.instancesOf(each).stream())
                .filter(each -> each.attribute(MemberPath.CLASS).equals(each.classDef().name()))
                .toList();
    write(transaction, descriptor, path, value);
    agreeing.forEach(each -> put(transaction, each, MemberPath.CLASS, each.classDef().name()));
    transaction.flush();
  }

  private static void write(Transaction transaction, Entity entity, MemberPath path, String value) {
    put(transaction, entity, path, value);
    transaction.flush();
  }

  private static void put(Transaction transaction, Entity entity, MemberPath path, String value) {
    new XmlEditor(transaction, entity.document())
        .setOrRemoveAttribute(entity.element(), path.xmlName(), value);
  }
}

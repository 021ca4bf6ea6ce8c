package org.orrery.check.fix;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberWriter;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.ProjectModel;
import org.orrery.model.TypeId;
import org.orrery.schema.Schema;
import org.orrery.schema.value.VectorSyntax;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;

/**
 * Edits the exact element that has a problem. The ordinary edit operations cannot always address
 * it.
 */
public final class ElementFixes {

  private ElementFixes() {}

  public static XmlEditor xml(Transaction transaction, Entity entity) {
    return new XmlEditor(transaction, entity.document());
  }

  /** Replaces a value. A vector that is written as attributes keeps that form. */
  public static void write(Transaction transaction, Entity entity, Field field, String text) {
    XmlEditor xml = xml(transaction, entity);
    Element element = field.element();
    if (field.attribute() != null) {
      xml.setAttribute(
          element, field.attribute(), Fields.codec(entity).encode(entity, field, text));
    } else if (Member.hasAxes(element)) {
      List<String> parts = VectorSyntax.split(text);
      for (int i = 0; i < Math.min(parts.size(), Member.AXES.size()); i++) {
        xml.setAttribute(element, Member.AXES.get(i), parts.get(i));
      }
    } else {
      xml.setText(element, text);
    }
  }

  /**
   * Removes a member or component. A descriptor keeps a component that becomes empty, because an
   * empty component is still part of it.
   */
  public static void remove(Transaction transaction, Entity entity, Element element) {
    boolean keepsParent = entity.isDescriptor() && !element.is(MemberElements.COMPONENT);
    xml(transaction, entity)
        .removeValue(element, keepsParent ? requireNonNull(element.parent()) : entity.element());
  }

  /**
   * Adds a descriptor to the library nearest to the entity that uses it, or to a new library if the
   * project has none.
   */
  public static void createDescriptor(
      Transaction transaction, Entity user, TypeId type, String className) {
    ProjectModel model = user.file().model();
    EntityFile library =
        model.files(Format.Trait.DESCRIPTORS).stream()
            .filter(EntityFile::holdsEntities)
            .min(
                Comparator.comparing((EntityFile file) -> file != user.file())
                    .thenComparing(
                        file -> !file.document().folder().equals(user.document().folder())))
            .orElse(null);
    if (library == null) {
      Document made =
          transaction.create(
              model.folder().resolve("game.entity.xml"),
              Encoding.DEFAULT,
              "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<entities>\n</entities>\n");
      transaction.flush();
      library = requireNonNull(model.file(made));
    }
    TreeEdits.addDescriptor(
        transaction,
        Place.lastIn(library.root()),
        type,
        className.isEmpty() ? Schema.BASE_CLASS : className,
        "");
  }

  /**
   * Removes a descriptor's {@code extends} attribute. The descriptor keeps the class that it
   * inherited.
   */
  public static void removeExtends(Transaction transaction, Entity descriptor) {
    XmlEditor xml = xml(transaction, descriptor);
    String className = descriptor.classDef().name();
    if (!className.isEmpty()) {
      xml.setAttribute(descriptor.element(), MemberPath.CLASS.xmlName(), className);
    }
    xml.removeAttribute(descriptor.element(), MemberPath.EXTENDS.xmlName());
  }

  /** Removes one value, which may be an attribute of a record. */
  public static void remove(Transaction transaction, Entity entity, Field field) {
    if (field.hasOwnElement() && !field.path().isNested()) {
      remove(transaction, entity, field.element());
    } else {
      new MemberWriter(transaction, entity.document()).remove(entity, field);
    }
  }
}

package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberWriter;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.model.ProjectModel;

/**
 * Helpers that the refactorings share: finding the entities that have a member, naming one in a
 * message, and writing to many documents.
 */
final class RefactoringEdits {
  private RefactoringEdits() {}

  /** An entity that has a member, written or not. */
  record Holder(Entity entity, MemberPath path) {
    List<Field> fields() {
      return Fields.of(entity, path);
    }

    /** Such as "The crew of 'Haven' in first.save.xml". */
    String subject() {
      return "The "
          + path
          + " of "
          + entity.quoted()
          + " in "
          + entity.file().model().relative(entity.document().path());
    }
  }

  /** Every descriptor and instance that has the member, descriptors first. */
  static List<Holder> of(ClassMember member, ProjectModel model) {
    return model.entities().stream()
        .flatMap(entity -> member.pathsIn(entity).stream().map(path -> new Holder(entity, path)))
        .toList();
  }

  /**
   * The holders whose member comes from this declaration, and not from a subclass's declaration of
   * the same name.
   */
  static List<Holder> governedBy(Entity declaration) {
    ProjectModel model = declaration.file().model();
    Map<ClassMember, Boolean> governed = new HashMap<>();
    return of(requireNonNull(ClassMember.declaredBy(declaration)), model).stream()
        .filter(
            holder ->
                governed.computeIfAbsent(
                    ClassMember.of(holder.entity(), holder.path()),
                    each -> each.declaration(model) == declaration))
        .toList();
  }

  /** The declaration of a member, which is added if there is none yet. */
  static Entity declaration(Transaction transaction, ProjectModel model, ClassMember member) {
    SchemaEdits.declareMember(transaction, model, member);
    Entity declaration = member.declaration(model);
    if (declaration == null) {
      throw member.def(model.schema()) == null
          ? unknown(member)
          : new Refusal(
              member.name()
                  + " is built in. To change it for "
                  + member.owner()
                  + ", add a member of that name to "
                  + member.owner()
                  + " in the project's schema.");
    }
    return declaration;
  }

  static Refusal unknown(ClassMember member) {
    return new Refusal("Nothing declares or uses the member " + member + ".");
  }

  /**
   * Sets an attribute of an entity's element, or removes it if the value is empty. Nothing that
   * depends on it is updated.
   */
  static void put(Transaction transaction, Entity entity, String attribute, String value) {
    new XmlEditor(transaction, entity.document())
        .setOrRemoveAttribute(entity.element(), attribute, value);
  }

  static String get(Entity entity, String attribute) {
    return entity.attribute(MemberPath.attribute(attribute));
  }

  /** Caches one writer for each document, because creating a writer scans the document's style. */
  static Function<Entity, MemberWriter> writers(Transaction transaction) {
    Map<Document, MemberWriter> writers = new HashMap<>();
    return entity ->
        writers.computeIfAbsent(
            entity.document(), document -> new MemberWriter(transaction, document));
  }
}

package org.orrery.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Catalog;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.TypeId;
import org.orrery.model.Wiring;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.ActionSpec;
import org.orrery.schema.value.Sequence;

/** Updates the members that name a sequence when the sequence is renamed. */
public final class SequenceRename {
  private SequenceRename() {}

  /** Whether a member's value is the name of a sequence in the same class or component. */
  public static boolean namesASequence(Entity entity, MemberPath path) {
    boolean naming =
        path.name().equals("animation") || path.equals(new MemberPath("AnimatedNode", "death"));
    MemberDef sequences = naming ? Members.owner(entity, path).members().get("sequence") : null;
    return sequences != null && sequences.type() == ValueType.SEQUENCE;
  }

  /**
   * Detects renames between two lists of sequences, and updates their users. A sequence counts as
   * renamed if a new name has its index in a list of the same length.
   */
  static void updateUsers(
      Transaction transaction,
      Entity entity,
      MemberPath path,
      List<String> before,
      List<String> after) {
    List<String> was = Sequence.namesIn(before);
    List<String> are = Sequence.namesIn(after);
    for (int i = 0; was.size() == are.size() && i < was.size(); i++) {
      if (!are.contains(was.get(i)) && !was.contains(are.get(i))) {
        follow(transaction, entity, path, was.get(i), are.get(i), accepted -> {});
      }
    }
  }

  /** Updates what names a sequence of an entity, once the sequence has its new name. */
  public static void follow(
      Transaction transaction,
      Entity owner,
      MemberPath sequences,
      String from,
      String to,
      Consumer<String> loss) {
    ProjectModel model = owner.file().model();
    List<Entity> users = usersOf(owner);
    users.forEach(user -> updateUsers(transaction, user, sequences, from, to));
    transaction.flush();
    List<MemberPath> naming =
        Stream.of("animation", "death")
            .map(sequences::sibling)
            .filter(path -> namesASequence(owner, path))
            .toList();
    for (MemberPath path : naming) {
      // The value comes from a base or from the schema, where other entities may still need it.
      if (Members.value(owner, path).equals(from)) {
        MemberEdits.set(transaction, owner, path, to);
      }
    }
    for (Wiring wiring : Wiring.of(owner)) {
      if (playsSequence(wiring, from)) {
        loss.accept(
            owner.quoted()
                + " inherits "
                + Phrases.quote(wiring.spec().text())
                + ", which stays as it is.");
      }
    }
    boolean shared =
        model.catalog().descriptors().stream()
            .anyMatch(other -> namesIn(other, sequences).contains(from));
    new ExpressionRenames(model)
        .value(
            naming.stream().map(path -> ClassMember.of(owner, path)).toList(),
            from,
            to,
            shared,
            loss)
        .write(transaction);
    transaction.flush();
  }

  /** The names of the sequences in one of an entity's members. */
  public static List<String> namesIn(Entity entity, MemberPath sequences) {
    Member member = Members.find(entity, sequences);
    return member == null ? List.of() : Sequence.namesIn(member.values());
  }

  private static boolean playsSequence(Wiring wiring, String name) {
    return wiring.action().equals("OnChangeAnimation") && wiring.spec().payload().equals(name);
  }

  /** The entity and, for a descriptor, every entity that inherits from it. */
  public static List<Entity> usersOf(Entity entity) {
    Catalog catalog = entity.file().model().catalog();
    List<Entity> users = new ArrayList<>(List.of(entity));
    TypeId type = entity.type();
    for (TypeId each :
        entity.isDescriptor() && type != null ? catalog.withSubtypes(type) : Set.<TypeId>of()) {
      users.addAll(catalog.derivedFrom(each));
      users.addAll(catalog.instancesOf(each));
    }
    return users;
  }

  private static void updateUsers(
      Transaction transaction, Entity user, MemberPath sequences, String from, String to) {
    List<String> names = namesIn(user, sequences);
    if (names.contains(from) || !names.contains(to)) {
      return;
    }
    XmlEditor xml = new XmlEditor(transaction, user.document());
    Fields.forEach(
        user,
        (field, def) -> {
          if (field.path().sibling(sequences.name()).equals(sequences)
              && namesASequence(user, field.path())
              && field.value().equals(from)) {
            xml.setValue(field, to);
          }
        });
    for (Wiring wiring : Wiring.of(user)) {
      ActionSpec cue = wiring.spec();
      Field own = wiring.fieldIn(user);
      if (own != null && playsSequence(wiring, from)) {
        xml.setValue(own, new ActionSpec(cue.key(), cue.action(), to).text());
      }
    }
  }
}

package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.AttributeEdits;
import org.orrery.edit.FreeNames;
import org.orrery.edit.InheritanceEdits;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.edit.ReferenceEdits;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.xml.XmlLayout;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Groups;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.Properties;
import org.orrery.model.TypeId;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.variant.OwnValues;
import org.orrery.xml.Comments;

/**
 * Turns the parts that instances get from their groups into their children, which can then be
 * edited one by one. Nothing moves, and the groups' files stay. A part's constants go into a
 * descriptor, which parts with the same constants share.
 */
public record UnpackGroup(List<Entity> instances, AssetLocator locator) implements Refactoring {
  @Override
  public String name() {
    return "Unpack " + Phrases.subject(instances);
  }

  @Override
  public boolean reachesOtherFiles() {
    return false;
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    Map<Entity, Entity> descriptors = new HashMap<>();
    for (Entity instance : instances) {
      EntityFile group = Groups.of(instance);
      Entity packed = instance.base();
      if (group == null || packed == null) {
        throw new Refusal(instance.quoted() + " has no prefab to unpack.");
      }
      Map<Entity, Entity> made = new LinkedHashMap<>();
      for (Entity part :
          group.tree().roots().stream().flatMap(root -> root.subtree().stream()).toList()) {
        Entity descriptor =
            descriptors.computeIfAbsent(
                part, absent -> descriptorFor(transaction, part, packed.file()));
        made.put(
            part,
            TreeEdits.addInstance(
                transaction, descriptor, Place.lastIn(made.getOrDefault(part.parent(), instance))));
      }
      made.values().forEach(child -> TreeEdits.rename(transaction, child, ""));
      FreeNames names = FreeNames.in(instance.file());
      made.forEach((part, child) -> TreeEdits.rename(transaction, child, names.like(part.title())));
      made.forEach((part, child) -> fill(transaction, part, child, made, loss));
      Entity bare =
          descriptors.computeIfAbsent(
              packed,
              absent -> {
                Entity derived = InheritanceEdits.derive(transaction, packed);
                MemberEdits.set(transaction, derived, MemberPath.GROUP, "");
                return shared(transaction, derived, packed.title() + " unpacked");
              });
      AttributeEdits.changeDescriptor(transaction, instance, requireNonNull(bare.type()));
    }
  }

  private static List<Member> ownMembers(Entity part) {
    return Fields.paths(part).stream()
        .map(MemberPath::outermost)
        .distinct()
        .filter(path -> !path.equals(MemberPath.NAME))
        .flatMap(path -> Stream.ofNullable(Members.find(part, path)))
        .filter(member -> member.writer() == part)
        .toList();
  }

  private static boolean isConstant(Entity part, Member member) {
    MemberDef declared = Properties.declared(part, member.path());
    return declared != null ? !declared.isMutable() : member.path().equals(MemberPath.GROUP);
  }

  private Entity descriptorFor(Transaction transaction, Entity part, EntityFile library) {
    List<Member> constants =
        ownMembers(part).stream().filter(member -> isConstant(part, member)).toList();
    Entity base = part.base();
    if (base != null && constants.isEmpty()) {
      return base;
    }
    if (base == null && TypeId.parse(part.attribute(MemberPath.TYPE)) != null) {
      throw new Refusal("No library defines the type of the part " + part.quoted() + ".");
    }
    Entity descriptor =
        base != null
            ? InheritanceEdits.derive(transaction, base)
            : TreeEdits.addDescriptor(
                transaction,
                Place.lastIn(library.root()),
                library.model().catalog().nextType(),
                part.classDef().name(),
                "");
    constants.forEach(
        member -> InheritanceEdits.copy(transaction, member, part, descriptor, locator));
    return shared(
        transaction, descriptor, constants.isEmpty() ? part.classDef().name() : part.title());
  }

  /**
   * Replaces a new descriptor with one of its library that has the same values, or else gives it a
   * label.
   */
  private static Entity shared(Transaction transaction, Entity descriptor, String label) {
    Map<String, String> values = valuesOf(descriptor);
    Entity same =
        descriptor.file().root().children().stream()
            .filter(
                other ->
                    other != descriptor && other.type() != null && valuesOf(other).equals(values))
            .findFirst()
            .orElse(null);
    if (same != null) {
      TreeEdits.delete(transaction, List.of(descriptor));
      return same;
    }
    MemberEdits.set(
        transaction,
        descriptor,
        MemberPath.LABEL,
        FreeNames.in(descriptor.file().model().catalog()).like(label));
    return descriptor;
  }

  private static Map<String, String> valuesOf(Entity descriptor) {
    Map<String, String> values = OwnValues.signatures(descriptor.element());
    values.keySet().removeAll(Set.of(MemberPath.TYPE.name(), MemberPath.LABEL.name()));
    values.put(OwnValues.COMPONENTS, descriptor.blueprint().components().toString());
    return values;
  }

  private void fill(
      Transaction transaction,
      Entity part,
      Entity child,
      Map<Entity, Entity> made,
      Consumer<String> loss) {
    for (Member member : ownMembers(part)) {
      boolean constant = isConstant(part, member);
      if (!constant) {
        InheritanceEdits.copy(transaction, member, part, child, locator);
      }
      for (int i = 0; member.def().type() == ValueType.ENTITY && i < member.values().size(); i++) {
        Entity target = made.get(part.file().tree().named(member.values().get(i)));
        if (target != null && !constant) {
          ReferenceEdits.point(transaction, child, member.path(), i, target);
        } else if (target != null && !target.name().equals(member.values().get(i))) {
          loss.accept(
              "The "
                  + member.path()
                  + " of "
                  + part.quoted()
                  + " is shared, so it cannot follow its target's new name "
                  + target.quoted()
                  + ".");
        }
      }
    }
    XmlLayout layout = new XmlLayout(transaction, child.document());
    Comments.withAttached(part.element()).stream()
        .filter(Comments::isComment)
        .forEach(
            comment ->
                layout.insertAbove(
                    child.element(), XmlLayout.importNode(comment, child.document())));
  }
}

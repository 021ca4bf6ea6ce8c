package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.ExpressionRenames;
import org.orrery.edit.Link;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.SharedReferences;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.GroupTree;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.NamePath;
import org.orrery.model.Phrases;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.model.Resolution;
import org.orrery.model.lua.ScriptUse;
import org.orrery.model.lua.ScriptUses;
import org.orrery.schema.ValueType;
import org.orrery.xml.Escapes;

/**
 * Renames an instance or relabels a descriptor. Constant references, which libraries hold, are
 * updated too.
 */
public record RenameEntity(Entity entity, String to) implements Refactoring {
  @Override
  public String name() {
    return "Rename " + entity.quoted() + " to " + Phrases.quote(to);
  }

  @Override
  public boolean reachesOtherFiles() {
    return false;
  }

  @Override
  public List<ScriptUse> scriptUses() {
    return to.equals(entity.name())
        ? List.of()
        : ScriptUses.of(entity.file().model(), List.of(entity));
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    if (!entity.isMovable()) {
      throw new Refusal(
          entity.quoted() + " is not an entity or a descriptor, so it cannot be renamed here.");
    }
    String from = entity.name();
    Map<Reference, Entity> targets = new LinkedHashMap<>();
    for (Entity holder :
        Stream.of(from, to)
            .flatMap(word -> entity.file().mentioning(word).stream())
            .distinct()
            .sorted(Entity.DOCUMENT_ORDER)
            .toList()) {
      for (Reference reference : References.from(holder)) {
        Optional.ofNullable(reference.resolve().target())
            .ifPresent(target -> targets.put(reference, target));
      }
    }
    Map<Field, String> undeclared = undeclaredUses(from, loss);
    SharedReferences shared =
        SharedReferences.of(entity.file(), List.of(), new HashSet<>(List.of(from, to)));
    reportCapturedProperties(loss);
    if (entity.isPlaced() && !from.isEmpty() && !from.equals(to)) {
      new ExpressionRenames(entity.file().model())
          .entity(entity, Escapes.strip(to), loss)
          .write(transaction);
    }
    TreeEdits.rename(transaction, entity, to);
    undeclared.forEach(new XmlEditor(transaction, entity.document())::setValue);
    transaction.flush();
    targets.forEach(
        (reference, target) -> {
          if (!Members.isMutable(reference.holder(), reference.path())
              && hasLostTarget(
                  reference, Members.find(reference.holder(), reference.path()), target)) {
            updateConstant(transaction, reference, from);
          }
        });
    Map<Entity, Map<MemberPath, Member>> members = new HashMap<>();
    targets.forEach(
        (reference, target) -> {
          Member member =
              members
                  .computeIfAbsent(reference.holder(), References::membersByPath)
                  .get(reference.path());
          if (hasLostTarget(reference, member, target)) {
            loss.accept(
                new RefactoringEdits.Holder(reference.holder(), reference.path()).subject()
                    + " would no longer lead to "
                    + target.quoted()
                    + " alone.");
          }
        });
    shared.reportBroken(loss);
  }

  /**
   * Reports each property that names an entity outside the group, and would resolve to the renamed
   * part instead.
   */
  private void reportCapturedProperties(Consumer<String> loss) {
    GroupTree tree = entity.file().tree();
    tree.parts().stream()
        .flatMap(part -> Link.from(part).stream())
        .filter(link -> link.isMemberValue() && link.target() == null && link.text().equals(to))
        .forEach(
            link ->
                loss.accept(
                    link.subject()
                        + " names an entity outside the group, and would lead to this part instead."));
  }

  /**
   * The new text of each undeclared value that resolves to the entity. A value is rewritten only if
   * every value of its member resolves to an entity. Otherwise it is just reported, because it may
   * match the name by chance.
   */
  private Map<Field, String> undeclaredUses(String from, Consumer<String> loss) {
    EntityFile file = entity.file();
    Map<Field, String> uses = new LinkedHashMap<>();
    if (!entity.isInstance() || from.isEmpty() || from.equals(to)) {
      return uses;
    }
    Map<ClassMember, Boolean> refers = new HashMap<>();
    for (Entity holder : file.model().savesUndeclared() ? file.entities() : List.of(file.root())) {
      Fields.forEach(
          holder,
          (field, def) -> {
            MemberPath path = field.path();
            String text = def.isDeclared() ? "" : field.value(def);
            Resolution found =
                NamePath.parse(text).names().contains(from)
                    ? References.resolve(holder, text)
                    : null;
            Entity target = found == null || found.byId() ? null : found.target();
            if (target != null && target.isWithin(entity)) {
              if (!holder.isInstance()
                  || refers.computeIfAbsent(
                      ClassMember.of(holder, path),
                      member ->
                          SchemaEdits.inferredType(file.model(), member) == ValueType.ENTITY)) {
                uses.put(field, renamed(text, from));
              } else {
                loss.accept(
                    new RefactoringEdits.Holder(holder, path).subject()
                        + " is "
                        + Phrases.quote(text)
                        + ". No schema says that it is a reference, so it stays.");
              }
            }
          });
    }
    return uses;
  }

  private String renamed(String path, String from) {
    return NamePath.parse(path).renamed(from, Escapes.strip(to)).toString();
  }

  private static boolean hasLostTarget(
      Reference reference, @Nullable Member member, Entity target) {
    String text = requireNonNull(member).values().get(reference.index());
    return References.resolve(reference.holder(), text).target() != target;
  }

  /**
   * Updates a constant reference in its descriptor or in the schema's default, unless its old text
   * still resolves from some entity.
   */
  private void updateConstant(Transaction transaction, Reference reference, String from) {
    Entity writer = requireNonNull(Members.find(reference.holder(), reference.path())).writer();
    boolean stillServes =
        entity.file().model().files().stream()
            .flatMap(file -> file.mentioning(from).stream())
            .flatMap(holder -> References.from(holder).stream())
            .anyMatch(
                other ->
                    other.path().equals(reference.path())
                        && other.text().equals(reference.text())
                        && requireNonNull(Members.find(other.holder(), other.path())).writer()
                            == writer
                        && other.resolve().target() != null);
    Entity declaration =
        ClassMember.of(reference.holder(), reference.path()).declaration(entity.file().model());
    // A default that is an element of the schema has a field. One in an attribute does not.
    List<Field> items = requireNonNull(Members.find(reference.holder(), reference.path())).fields();
    Entity home = items.isEmpty() ? null : Entity.enclosing(items.get(reference.index()).element());
    if (writer != null && !stillServes) {
      MemberEdits.setAt(
          transaction,
          writer,
          reference.path(),
          reference.index(),
          renamed(reference.text(), from));
    } else if (home != null && !stillServes) {
      new XmlEditor(transaction, home.document())
          .setValue(items.get(reference.index()), renamed(reference.text(), from));
      transaction.flush();
    } else if (declaration != null && !stillServes) {
      MemberEdits.set(
          transaction,
          declaration,
          MemberPath.attribute("default"),
          renamed(reference.text(), from));
    }
  }
}

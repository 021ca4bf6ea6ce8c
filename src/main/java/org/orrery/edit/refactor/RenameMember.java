package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.ExpressionRenames;
import org.orrery.edit.MemberWriter;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.ProjectModel;
import org.orrery.model.SchemaDefault;
import org.orrery.model.lua.ScriptUse;
import org.orrery.model.lua.ScriptUses;
import org.orrery.schema.Schema;

/**
 * Renames a member in the highest class that has it, in that class's subclasses, and in all their
 * entities.
 */
public record RenameMember(ProjectModel model, ClassMember member, String to)
    implements Refactoring {
  @Override
  public String name() {
    return "Rename " + member + " to " + to;
  }

  @Override
  public List<ScriptUse> scriptUses() {
    return ScriptUses.ofMember(model, member);
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    Schema schema = model.schema();
    ClassMember first = member.first(schema);
    boolean common =
        !member.component()
            && (schema.commonMembers().containsKey(member.name())
                || member.name().equals(MemberPath.GROUP.name()))
            && first.declaration(model) == null;
    if (common
        || (first.def(schema) != null && !schema.named(first.owner(), first.component()).own())) {
      throw new Refusal(member + " is built in, so it cannot be renamed.");
    }
    List<Entity> declarations = declarations(first, member.name());
    List<RefactoringEdits.Holder> holders = RefactoringEdits.of(first, model);
    if (declarations.isEmpty() && holders.stream().allMatch(holder -> holder.fields().isEmpty())) {
      throw RefactoringEdits.unknown(member);
    }
    if (to.equals(member.name())) {
      return;
    }
    SchemaEdits.refuseBadName("member", to);
    refuseDuplicate(first, holders);
    ViewRenames.member(transaction, model, first, holders, to);
    ResetRenames.member(transaction, holders, to);
    Map<RefactoringEdits.Holder, Member> inheritedValues = inheritedAcrossClasses(first);
    List<SchemaDefault> defaults =
        SchemaDefault.allIn(model).stream()
            .filter(each -> each.path().isNested() && first.covers(each.member(), schema))
            .toList();
    new ExpressionRenames(model).member(first, to, loss).write(transaction);
    Function<Entity, MemberWriter> writers = RefactoringEdits.writers(transaction);
    for (RefactoringEdits.Holder holder : holders) {
      holder
          .fields()
          .forEach(
              field ->
                  writers
                      .apply(holder.entity())
                      .xml()
                      .renameMember(field, holder.path().sibling(to)));
    }
    for (SchemaDefault each : defaults) {
      XmlEditor xml = writers.apply(each.declaration()).xml();
      each.fields().forEach(field -> xml.renameMember(field, each.path().sibling(to)));
    }
    declarations.forEach(each -> RefactoringEdits.put(transaction, each, "name", to));
    members(first)
        .filter(each -> RefactoringEdits.get(each, "default-from").equals(member.name()))
        .forEach(each -> RefactoringEdits.put(transaction, each, "default-from", to));
    for (Entity definition :
        declarations.stream().map(each -> requireNonNull(each.parent())).toList()) {
      definition.children().stream()
          .filter(each -> RefactoringEdits.get(each, "member").equals(member.name()))
          .forEach(each -> RefactoringEdits.put(transaction, each, "member", to));
    }
    inheritedValues.forEach(
        (holder, was) ->
            writers
                .apply(holder.entity())
                .write(holder.entity().element(), holder.path(), was.def(), was.values()));
    transaction.flush();
  }

  /** The declared members of a class and of those that extend it. */
  private Stream<Entity> members(ClassMember first) {
    return model
        .declarations()
        .filter(
            each -> {
              ClassMember declared = ClassMember.declaredBy(each);
              return declared != null
                  && new ClassMember(first.owner(), first.component(), declared.name())
                      .covers(declared, model.schema());
            });
  }

  private List<Entity> declarations(ClassMember first, String name) {
    return members(first).filter(each -> each.name().equals(name)).toList();
  }

  private void refuseDuplicate(ClassMember first, List<RefactoringEdits.Holder> holders) {
    if (new ClassMember(first.owner(), first.component(), to).def(model.schema()) != null) {
      throw new Refusal(first.owner() + " already has a member called " + to + ".");
    }
    List<Entity> below = declarations(first, to);
    if (!below.isEmpty()) {
      throw new Refusal(
          requireNonNull(below.get(0).parent()).name()
              + ", which extends "
              + first.owner()
              + ", already has a member called "
              + to
              + ".");
    }
    for (RefactoringEdits.Holder holder : holders) {
      Entity entity = holder.entity();
      if (Fields.isWritten(entity, holder.path().sibling(to))) {
        throw new Refusal(
            entity.quoted()
                + " in "
                + entity.document().fileName()
                + " already writes a member called "
                + to
                + ".");
      }
    }
  }

  /**
   * Finds the values that a descriptor inherits from a base of another class, where the rename
   * applies to only one of the two classes. Such a value would no longer be inherited, so it must
   * be written into the derived descriptor.
   */
  private Map<RefactoringEdits.Holder, Member> inheritedAcrossClasses(ClassMember first) {
    Map<RefactoringEdits.Holder, Member> kept = new LinkedHashMap<>();
    MemberPath path = MemberPath.of(member.name());
    for (Entity derived : first.component() ? List.<Entity>of() : model.catalog().descriptors()) {
      Entity base = derived.base();
      Member value = Members.find(derived, path);
      boolean renamed = !first.pathsIn(derived).isEmpty();
      if (base != null
          && value != null
          && value.writer() != null
          && value.writer() != derived
          && !value.def().isRecord()
          && renamed == first.pathsIn(base).isEmpty()) {
        kept.put(new RefactoringEdits.Holder(derived, renamed ? MemberPath.of(to) : path), value);
      }
    }
    return kept;
  }
}

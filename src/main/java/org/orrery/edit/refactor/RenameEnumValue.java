package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.ExpressionRenames;
import org.orrery.edit.MemberWriter;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.SchemaDefault;
import org.orrery.model.lua.ScriptUse;
import org.orrery.model.lua.ScriptUses;
import org.orrery.schema.MemberDef;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;

/**
 * Renames one value of an enum: in its declarations and defaults, in every entity and record that
 * writes it, and where an expression compares the member with it.
 */
public record RenameEnumValue(ProjectModel model, ClassMember member, String from, String to)
    implements Refactoring {
  @Override
  public String name() {
    return "Rename the value " + from + " of " + member + " to " + to;
  }

  @Override
  public List<ScriptUse> scriptUses() {
    return ScriptUses.ofString(model, from);
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    refuseUnlessOwnValue();
    if (to.equals(from)) {
      return;
    }
    if (!Schema.words(to).equals(List.of(to))) {
      throw new Refusal(
          "An enum's value is one word, with no blank or comma, not " + Phrases.quote(to) + ".");
    }
    Set<Entity> declarations = declarations();
    List<ClassMember> members = declarations.stream().map(RenameEnumValue::memberOf).toList();
    List<Runnable> edits = new ArrayList<>();
    Function<Entity, MemberWriter> writers = RefactoringEdits.writers(transaction);
    BiConsumer<Entity, List<Field>> rename =
        (entity, fields) ->
            fields.stream()
                .filter(field -> field.value().equals(from))
                .forEach(field -> edits.add(() -> writers.apply(entity).xml().setValue(field, to)));
    for (Entity declaration : declarations) {
      if (valuesOf(declaration).contains(to)) {
        throw new Refusal(memberOf(declaration) + " already has the value " + to + ".");
      }
      RefactoringEdits.governedBy(declaration)
          .forEach(holder -> rename.accept(holder.entity(), holder.fields()));
    }
    SchemaDefault.allIn(model).stream()
        .filter(each -> declarations.contains(each.member().declaration(model)))
        .forEach(each -> rename.accept(each.declaration(), each.fields()));
    new ExpressionRenames(model).value(members, from, to, false, loss).write(transaction);
    edits.forEach(Runnable::run);
    Pattern word = Pattern.compile("(?<![^\\s,])" + Pattern.quote(from) + "(?![^\\s,])");
    for (Entity declaration : declarations) {
      for (String attribute : List.of("values", "default")) {
        String text = RefactoringEdits.get(declaration, attribute);
        if (word.matcher(text).find()) {
          RefactoringEdits.put(
              transaction,
              declaration,
              attribute,
              word.matcher(text).replaceAll(Matcher.quoteReplacement(to)));
        }
      }
    }
    transaction.flush();
  }

  private void refuseUnlessOwnValue() {
    MemberDef def = member.def(model.schema());
    if (def == null || def.type() != ValueType.ENUM) {
      throw new Refusal("No schema declares " + member + " as an enum.");
    }
    if (!def.choices().contains(from)) {
      throw new Refusal(
          member
              + " has no value "
              + Phrases.quote(from)
              + ". It has "
              + String.join(", ", def.choices())
              + ".");
    }
    if (member.declaration(model) == null) {
      throw new Refusal(member + " is built in, so its values cannot be renamed.");
    }
  }

  /**
   * The member's declaration and those that share the value with it: of the same member in a base
   * class or a subclass, and of members that start at one another.
   */
  private Set<Entity> declarations() {
    List<Entity> candidates =
        model
            .declarations()
            .filter(each -> ClassMember.declaredBy(each) != null && valuesOf(each).contains(from))
            .toList();
    Set<Entity> found = new LinkedHashSet<>();
    Deque<Entity> todo = new ArrayDeque<>(List.of(requireNonNull(member.declaration(model))));
    while (!todo.isEmpty()) {
      Entity next = todo.pop();
      if (found.add(next)) {
        candidates.stream()
            .filter(other -> takesValuesOf(other, next) || takesValuesOf(next, other))
            .forEach(todo::add);
      }
    }
    return found;
  }

  private boolean takesValuesOf(Entity declaration, Entity source) {
    ClassMember own = memberOf(declaration);
    return Stream.of(own.name(), RefactoringEdits.get(declaration, "default-from"))
        .anyMatch(
            name ->
                memberOf(source)
                    .covers(new ClassMember(own.owner(), own.component(), name), model.schema()));
  }

  private static ClassMember memberOf(Entity declaration) {
    return requireNonNull(ClassMember.declaredBy(declaration));
  }

  private static List<String> valuesOf(Entity declaration) {
    return Schema.words(RefactoringEdits.get(declaration, "values"));
  }
}

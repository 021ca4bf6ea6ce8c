package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberWriter;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.ListMarker;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.SchemaDefault;
import org.orrery.model.lua.ScriptUse;
import org.orrery.model.lua.ScriptUses;
import org.orrery.schema.Hint;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.Sequence;
import org.orrery.xml.Element;

/** Changes a member's type, or whether it is a list, and converts its written values. */
public record RetypeMember(ProjectModel model, ClassMember member, ValueType type, boolean list)
    implements Refactoring {
  private static final Set<ValueType> LIMITED =
      Set.of(ValueType.INT, ValueType.FLOAT, ValueType.VEC2, ValueType.VEC3);

  @Override
  public String name() {
    return "Retype " + member + " to " + type.word() + (list ? " list" : "");
  }

  @Override
  public List<ScriptUse> scriptUses() {
    return ScriptUses.ofMember(model, member);
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    Entity declaration = RefactoringEdits.declaration(transaction, model, member);
    MemberDef old = requireNonNull(member.def(model.schema()));
    if (old.isRecord()) {
      throw new Refusal(
          member
              + " holds records, whose members cannot become one value. Retype each of those instead.");
    }
    MemberDef fresh = MemberDef.plain(member.name(), type, "", Set.of(MemberDef.Flag.LIST));
    List<RefactoringEdits.Holder> holders = RefactoringEdits.governedBy(declaration);
    Set<String> inUse = new LinkedHashSet<>();
    Function<Entity, MemberWriter> writers = RefactoringEdits.writers(transaction);
    List<SchemaDefault> defaults =
        SchemaDefault.allIn(model).stream()
            .filter(
                each ->
                    each.member().name().equals(member.name())
                        && each.member().declaration(model) == declaration)
            .toList();
    boolean unwritten = false;
    if (old.isList() && !list) {
      holders.forEach(holder -> removeMarkers(holder, old, writers, loss));
    }
    for (RefactoringEdits.Holder holder : holders) {
      Member now = Members.find(holder.entity(), holder.path());
      unwritten |= now != null && now.writer() == null;
      convert(holder, holder.fields(), old, fresh, writers, inUse, loss);
    }
    for (SchemaDefault each : defaults) {
      RefactoringEdits.Holder holder =
          new RefactoringEdits.Holder(each.declaration(), MemberPath.of("default"));
      convert(holder, each.fields(), old, fresh, writers, inUse, loss);
    }
    String fallback = RefactoringEdits.get(declaration, "default");
    boolean hadDefault = !fallback.isEmpty();
    if (old.type() != type) {
      // Entities that do not write the member must keep the value that the old type's default gave
      // them.
      boolean implied = fallback.isEmpty() && unwritten && !old.defaults().isEmpty();
      ValueConversion converted =
          fallback.isEmpty() && !implied
              ? null
              : ValueConversion.of(old.firstValue(), old.type(), type);
      if (!fallback.isEmpty()) {
        report("The default of " + member, fallback, converted, loss);
      }
      fallback =
          converted == null
                  || (implied && type.syntax().same(converted.text(), type.syntax().zero()))
              ? ""
              : converted.text();
      RefactoringEdits.put(transaction, declaration, "default", fallback);
    }
    if (!fallback.isEmpty()) {
      inUse.add(fallback);
    }
    declare(transaction, declaration, old, inUse);
    dropUnsuitableHint(transaction, declaration, old.hint(), loss);
    transaction.flush();
    MemberDef now = requireNonNull(member.def(model.schema()));
    String before = String.join("", old.defaults());
    ValueConversion kept = ValueConversion.of(before, old.type(), now.type());
    if (unwritten
        && !hadDefault
        && !now.defaults().isEmpty()
        && (kept == null || !kept.exact())
        && (type == ValueType.ENUM || !before.isEmpty())) {
      loss.accept(
          "Where nothing writes "
              + member
              + ", it was "
              + Phrases.quote(before)
              + " and becomes "
              + Phrases.quote(now.firstValue())
              + ".");
    }
    reportDependants(now, loss);
  }

  /** Reports the members that start at this one, and whose type no longer takes its values. */
  private void reportDependants(MemberDef now, Consumer<String> loss) {
    for (MemberDef other :
        model.schema().named(member.owner(), member.component()).members().values()) {
      if (other.defaultFrom().equals(member.name()) && !other.canStartAt(now)) {
        loss.accept(
            member.owner()
                + "."
                + other.name()
                + " starts at "
                + member.name()
                + ", but stays "
                + other.type().word()
                + ". Retype it too.");
      }
    }
  }

  private void dropUnsuitableHint(
      Transaction transaction, Entity declaration, @Nullable Hint hint, Consumer<String> loss) {
    if (hint != null && !hint.suits(type, list)) {
      RefactoringEdits.put(transaction, declaration, "show", "");
      loss.accept(member + " will no longer be shown as a " + hint.word() + ".");
    }
  }

  /** Removes a list's markers, which mean nothing to a single value. */
  private static void removeMarkers(
      RefactoringEdits.Holder holder,
      MemberDef old,
      Function<Entity, MemberWriter> writers,
      Consumer<String> loss) {
    for (Field marker : ListMarker.markersIn(holder.fields(), old)) {
      loss.accept(
          holder.subject()
              + " will no longer be "
              + (ListMarker.of(marker, old) == ListMarker.EMPTY
                  ? "empty."
                  : "added to the inherited list."));
      writers.apply(holder.entity()).remove(holder.entity(), marker);
    }
  }

  private void convert(
      RefactoringEdits.Holder holder,
      List<Field> fields,
      MemberDef old,
      MemberDef fresh,
      Function<Entity, MemberWriter> writers,
      Set<String> inUse,
      Consumer<String> loss) {
    int kept = 0;
    for (Field field : ListMarker.itemsIn(fields, old)) {
      Element element = field.element();
      MemberWriter writer = writers.apply(holder.entity());
      String text = field.value(old);
      boolean property = holder.entity().isPart() && !field.path().isNested();
      boolean surplus = kept > 0 && !list && type != ValueType.SEQUENCE && old.isList();
      boolean structured = field.hasOwnElement() && element.firstElement() != null;
      boolean same =
          old.type() == type || (type == ValueType.SEQUENCE && Sequence.of(element).isValid());
      ValueConversion converted =
          surplus
              ? null
              : same || structured
                  ? new ValueConversion(text, true)
                  : ValueConversion.of(text, old.type(), type);
      report(holder.subject(), text, converted, loss);
      if (converted == null) {
        writer.remove(holder.entity(), field);
        continue;
      }
      kept++;
      inUse.add(converted.text());
      if (property) {
        writer.xml().setAttribute(element, "type", type.word());
        writer.xml().setText(element, converted.text());
      } else if (!field.hasOwnElement()) {
        writer.xml().setValue(field, converted.text());
      } else if (!same && !structured && !Member.valueOf(element, fresh).equals(converted.text())) {
        if (old.type() == ValueType.SEQUENCE) {
          Sequence.ATTRIBUTES.forEach(name -> writer.xml().removeAttribute(element, name));
        } else if (type == ValueType.SEQUENCE) {
          writer.xml().setText(element, "");
        }
        writer.set(element, fresh, converted.text(), element);
      }
    }
  }

  static void report(
      String subject, String text, @Nullable ValueConversion converted, Consumer<String> loss) {
    if (converted == null && !text.isEmpty()) {
      loss.accept(subject + ": " + Phrases.quote(text) + " is lost.");
    } else if (converted != null && !converted.exact()) {
      loss.accept(
          subject
              + ": "
              + Phrases.quote(text)
              + " becomes "
              + Phrases.quote(converted.text())
              + ".");
    }
  }

  private void declare(
      Transaction transaction, Entity declaration, MemberDef old, Set<String> inUse) {
    if (list != old.isList() || (old.type() == ValueType.SEQUENCE && type != ValueType.SEQUENCE)) {
      RefactoringEdits.put(
          transaction, declaration, "list", list && type != ValueType.SEQUENCE ? "true" : "");
    }
    if (type.word().equals(Members.value(declaration, MemberPath.TYPE))) {
      return;
    }
    RefactoringEdits.put(transaction, declaration, "type", type.word());
    RefactoringEdits.put(
        transaction, declaration, "values", type == ValueType.ENUM ? String.join(" ", inUse) : "");
    // Widen the limits to whole numbers, so that rounded values stay within them.
    if (type == ValueType.INT && old.min() != Math.floor(old.min())) {
      RefactoringEdits.put(
          transaction, declaration, "min", Numbers.format(Math.floor(old.min()), 0));
    }
    if (type == ValueType.INT && old.max() != Math.ceil(old.max())) {
      RefactoringEdits.put(
          transaction, declaration, "max", Numbers.format(Math.ceil(old.max()), 0));
    }
    List<String> unused =
        new ArrayList<>(LIMITED.contains(type) ? List.of() : List.of("min", "max"));
    if (type != ValueType.ENTITY) {
      unused.addAll(type == ValueType.DESCRIPTOR ? List.of("own") : List.of("own", "class"));
    }
    unused.forEach(attribute -> RefactoringEdits.put(transaction, declaration, attribute, ""));
  }
}

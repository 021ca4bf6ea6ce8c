package org.orrery.ui.sheet.editors;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Gesture;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.ArtEdits;
import org.orrery.edit.Calculation;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.NumberEdit;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.Vocabulary;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Syntax;
import org.orrery.ui.command.Shortcuts;
import org.orrery.ui.context.CalculationDialog;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.ExpressionInput;
import org.orrery.ui.controls.Messages;

/**
 * One value in the sheet, as its editor sees it. The editor reads the value here and sends its
 * edits here.
 */
public interface Slot {
  EditorContext context();

  /** The selected entity. */
  Entity entity();

  /** The entity that an edit changes. */
  Entity owner();

  /** Every entity that an edit changes. There are several if several entities are selected. */
  List<Entity> owners();

  /** Whether the owners differ in one axis of a vector. For any other value, pass 0. */
  boolean isMixed(int part);

  Member member();

  /** The value's index in its list, or 0 if the member is not a list. */
  int index();

  /** Makes an edit as one undo step, or throws a refusal. */
  void edit(Consumer<Transaction> edit);

  /** Starts a gesture, such as a drag or a picker's preview. */
  Gesture begin();

  /** Shows under the row why a value was refused. An empty reason hides the message. */
  void showRefusal(String reason);

  /** Registers a field, so that its draft is dropped when the row shows another entity. */
  void register(DraftField field);

  default MemberDef def() {
    return member().def();
  }

  /**
   * The value to show, which is empty if the owners differ. A vector is returned whole, because
   * each axis is mixed separately.
   */
  default String value() {
    boolean vector = def().type() == ValueType.VEC2 || def().type() == ValueType.VEC3;
    return !vector && isMixed(0) ? "" : valueIn(member());
  }

  private String valueIn(@Nullable Member member) {
    return member != null && index() < member.values().size() ? member.values().get(index()) : "";
  }

  /** An edit that applies a change to each of the current owners. */
  default Consumer<Transaction> forEach(BiConsumer<Transaction, Entity> change) {
    List<Entity> owners = owners();
    MemberPath path = member().path();
    return edit ->
        MemberEdits.editMany(
            edit, owners, path, () -> owners.forEach(owner -> change.accept(edit, owner)));
  }

  /** An edit that stores text in this slot. */
  default Consumer<Transaction> setting(String text) {
    MemberPath path = member().path();
    return forEach((edit, owner) -> MemberEdits.setAt(edit, owner, path, index(), text));
  }

  /**
   * An edit that computes each owner's new value from its old value. An owner whose value stays the
   * same is not written.
   */
  default Consumer<Transaction> changing(UnaryOperator<String> change) {
    MemberPath path = member().path();
    Syntax syntax = def().type().syntax();
    List<Entity> owners = owners();
    return edit -> {
      // One owner may inherit from another, so all are read before any is written.
      Map<Entity, String> before = new LinkedHashMap<>();
      owners.forEach(owner -> before.put(owner, valueIn(Members.find(owner, path))));
      MemberEdits.editMany(
          edit,
          owners,
          path,
          () ->
              before.forEach(
                  (owner, was) -> {
                    String now = change.apply(was);
                    if (!syntax.same(was, now)) {
                      MemberEdits.setAt(edit, owner, path, index(), inFormOf(was, now));
                    }
                  }));
    };
  }

  /** An edit that stores a checked or picked value, in the spelling of each owner's old value. */
  default Consumer<Transaction> choosing(String value) {
    MemberPath path = member().path();
    return forEach(
        (edit, owner) ->
            MemberEdits.setAt(
                edit, owner, path, index(), inFormOf(valueIn(Members.find(owner, path)), value)));
  }

  /**
   * {@link MemberEdits} keeps the spelling of a declared value itself, but stores an undeclared
   * value as given.
   */
  private String inFormOf(String old, String value) {
    return def().isDeclared() ? value : def().inFormOf(old, value);
  }

  /** An edit that sets each owner's value to the path of a file. */
  default Consumer<Transaction> settingFile(Path file) {
    MemberPath path = member().path();
    return forEach(
        (edit, owner) ->
            ArtEdits.setFile(edit, owner, path, index(), file, context().project().locator()));
  }

  /** Sets the value to a dropped file. */
  default void drop(Path file) {
    if (owners().size() > 1) {
      attempt(settingFile(file));
    } else {
      context().assign(entity(), member().path(), index(), file);
    }
  }

  /** Stores some text, or throws a refusal. */
  void set(String text);

  /**
   * Applies typed arithmetic to each owner's number, or to one axis of its vector. Returns false if
   * the text is no arithmetic.
   */
  default boolean calculate(String typed, int axis) {
    MemberPath path = member().path();
    Calculation calculation =
        axis == NumberEdit.ALL ? Calculation.of(typed, owner(), path) : Calculation.of(typed);
    if (calculation != null) {
      List<Entity> owners = owners();
      int item = index();
      CalculationDialog.run(
          context(),
          Messages.of("calculation.step", path, typed.strip(), Phrases.subject(owners)),
          () -> List.of(new NumberEdit(owners, path, item, axis, calculation)));
    }
    return calculation != null;
  }

  /** A field for a number, which completes the names in arithmetic. */
  default DraftField numberField(Consumer<String> store) {
    DraftField field = field(store);
    ExpressionInput.attachToNumber(field, () -> Vocabulary.of(owners()));
    return field;
  }

  default void trySet(String text) {
    context().pendingInput().commit();
    guard(() -> set(text));
  }

  /** Makes an edit, and shows the reason for any refusal. */
  default void attempt(Consumer<Transaction> edit) {
    context().pendingInput().commit();
    guard(() -> edit(edit));
  }

  default void guard(Runnable action) {
    try {
      showRefusal("");
      action.run();
    } catch (Refusal refusal) {
      showRefusal(refusal.reason());
    }
  }

  default DraftField field(Consumer<String> store) {
    DraftField field = new DraftField(context().pendingInput(), store, this::showRefusal);
    field.getStyleClass().add(Shortcuts.VALUE_FIELD);
    register(field);
    return field;
  }
}

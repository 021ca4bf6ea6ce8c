package org.orrery.ui.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Gesture;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.refactor.Refactorings;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.session.ConstantEdit;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.sheet.editors.Slot;
import org.orrery.ui.sheet.editors.ValueEditor;
import org.orrery.ui.sheet.editors.ValueEditors;

/** Connects one editor to a value. The binding outlives a selection, and is pointed at the next. */
final class MemberBinding implements Slot {
  private final SheetContext sheet;
  private final int index;
  private final Runnable onRefusal;
  private final List<DraftField> fields = new ArrayList<>();
  private SheetRow row;
  private String refusal = "";
  private List<String> lastEdited = List.of();
  private @Nullable ConstantEdit constantEdit;

  /** The action runs when {@link #refusal} changes. */
  MemberBinding(SheetContext sheet, SheetRow row, int index, Runnable onRefusal) {
    this.sheet = sheet;
    this.row = row;
    this.index = index;
    this.onRefusal = onRefusal;
  }

  SheetRow row() {
    return row;
  }

  void bind(SheetRow next) {
    row = next;
  }

  ValueEditor createEditor() {
    return row.isReadOnly() ? ValueEditors.readOnly(this) : ValueEditors.create(this);
  }

  /** Shows the value, and marks the fields in which the owners differ. */
  void showIn(ValueEditor editor) {
    editor.show(value());
    // A vector's fields are in the order of its axes.
    for (int i = 0; i < fields.size(); i++) {
      fields.get(i).setMixed(!member().isList() && isMixed(i));
    }
  }

  /** Why the last value typed or chosen was refused, or an empty string. */
  String refusal() {
    return refusal;
  }

  /**
   * Whether the last edit here was of the definition that is shown now. An override keeps the key.
   */
  boolean wasJustEdited() {
    return owner().isPrefab() && owner().prefab().key().equals(lastEdited);
  }

  void dropDrafts() {
    fields.forEach(DraftField::revert);
    showRefusal("");
  }

  /** Makes an edit as one undo step that is named after the verb, or throws a refusal. */
  void edit(String verb, Consumer<Transaction> edit) {
    if (owner().isLive()) {
      lastEdited = owner().isPrefab() ? owner().prefab().key() : List.of();
      context().workspace().history().run(startStep(verb), edit);
      sheet.onEdited().run();
    }
  }

  /** Edits each owner in one undo step, and shows any refusal under the row. */
  void attemptOnEach(String verb, BiConsumer<Transaction, Entity> change) {
    Consumer<Transaction> edit = forEach(change);
    context().pendingInput().commit();
    guard(() -> edit(verb, edit));
  }

  void reset() {
    dropDrafts();
    MemberPath path = row.path();
    attemptOnEach(
        row.isRemovable() ? Messages.of("sheet.remove") : Messages.of("sheet.reset"),
        (edit, owner) -> MemberEdits.reset(edit, owner, path));
  }

  /**
   * The last edit, if it changed a constant of the selected instances for every user of their
   * descriptors.
   */
  @Nullable ConstantEdit constantEdit() {
    return constantEdit != null && constantEdit.isLatestFor(sheet.selection().entities())
        ? constantEdit
        : null;
  }

  /** Notes that an undo step begins, and returns its name. */
  private String startStep(String verb) {
    if (row.owner() != row.entity()) {
      constantEdit =
          Objects.requireNonNullElseGet(
              constantEdit(),
              () ->
                  new ConstantEdit(
                      context().project(), sheet.selection().entities(), List.of(row.path())));
      constantEdit.include(stepName(verb));
    }
    return stepName(verb);
  }

  private String stepName(String verb) {
    String name = row.path().isNested() ? row.path().withinComponent() : row.label();
    return Messages.of("sheet.verbMemberOf", verb, name, Phrases.subject(owners()));
  }

  @Override
  public EditorContext context() {
    return sheet.editor();
  }

  @Override
  public Entity entity() {
    return row.entity();
  }

  @Override
  public Entity owner() {
    return row.owner();
  }

  @Override
  public List<Entity> owners() {
    return row.owners();
  }

  @Override
  public boolean isMixed(int part) {
    return row.mixed().contains(part);
  }

  @Override
  public Member member() {
    return row.member();
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public void set(String text) {
    Refactoring refactoring =
        Refactorings.setting(owner(), row.path(), text, context().project().locator());
    if (refactoring == null || (owner().isPlaced() && owners().size() > 1)) {
      edit(setting(text));
    } else if (owner().isLive()) {
      context().refactor().edit(refactoring, owner());
      sheet.onEdited().run();
    }
  }

  @Override
  public void edit(Consumer<Transaction> edit) {
    edit(Messages.of("sheet.set"), edit);
  }

  @Override
  public Gesture begin() {
    context().pendingInput().commit();
    return context().workspace().history().begin(startStep(Messages.of("sheet.set")));
  }

  @Override
  public void showRefusal(String reason) {
    if (!reason.equals(refusal)) {
      refusal = reason;
      onRefusal.run();
    }
  }

  @Override
  public void register(DraftField field) {
    field.setAccessibleText(row.label());
    field.setPlace(
        () ->
            Messages.of(
                "recovery.memberOf",
                row.path(),
                Phrases.subject(owners()),
                owner().document().fileName()));
    fields.add(field);
  }
}

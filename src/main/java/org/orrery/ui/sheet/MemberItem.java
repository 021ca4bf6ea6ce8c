package org.orrery.ui.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.controlsfx.control.PropertySheet;
import org.orrery.document.Gesture;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.refactor.Refactorings;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.sheet.editors.Slot;

/** One member as a property sheet item. It outlives a selection, and is pointed at the next. */
final class MemberItem implements PropertySheet.Item {
  private final EditorContext context;
  private final Runnable edited;
  private final ObjectProperty<SheetRow> row;
  private final StringProperty refusal = new SimpleStringProperty("");
  private final List<DraftField> fields = new ArrayList<>();

  /** The action brings the sheet up to date after each edit. */
  MemberItem(EditorContext context, SheetRow row, Runnable edited) {
    this.context = context;
    this.row = new SimpleObjectProperty<>(row);
    this.edited = edited;
  }

  SheetRow row() {
    return row.get();
  }

  ObjectProperty<SheetRow> rowProperty() {
    return row;
  }

  /** Why what was last typed or chosen was refused, or nothing. */
  StringProperty refusalProperty() {
    return refusal;
  }

  /** Drops refused text, which must not be stored in the next entity. */
  void dropDrafts() {
    fields.forEach(DraftField::revert);
    refusal.set("");
  }

  void edit(String verb, Consumer<Transaction> edit) {
    if (row().owner().isLive()) {
      context.workspace().history().run(stepName(verb), edit);
      edited.run();
    }
  }

  /** As {@link #edit}, showing a refusal under the row. */
  void attempt(String verb, Consumer<Transaction> edit) {
    context.pendingInput().commit();
    try {
      refusal.set("");
      edit(verb, edit);
    } catch (Refusal refused) {
      refusal.set(refused.reason());
    }
  }

  /** As {@link #attempt}, for each owner in turn. */
  void attemptOnEach(String verb, BiConsumer<Transaction, Entity> change) {
    List<Entity> owners = row().owners();
    attempt(verb, edit -> owners.forEach(owner -> change.accept(edit, owner)));
  }

  void reset() {
    dropDrafts();
    MemberPath path = row().path();
    attemptOnEach(
        row().isRemovable() ? Messages.of("sheet.remove") : Messages.of("sheet.reset"),
        (edit, owner) -> MemberEdits.reset(edit, owner, path));
  }

  /** Marks the fields whose values differ. A vector's fields are in the order of its axes. */
  void markMixed() {
    for (int i = 0; i < fields.size(); i++) {
      fields.get(i).setMixed(!row().member().isList() && row().mixed().contains(i));
    }
  }

  EditorContext context() {
    return context;
  }

  private String stepName(String verb) {
    return Messages.of("sheet.verbMemberOf", verb, row().label(), Phrases.subject(row().owners()));
  }

  /** The place of one value, as an editor sees it. */
  Slot slot(int index) {
    return new Slot() {
      @Override
      public EditorContext context() {
        return context;
      }

      @Override
      public Entity entity() {
        return row().entity();
      }

      @Override
      public Entity owner() {
        return row().owner();
      }

      @Override
      public List<Entity> owners() {
        return row().owners();
      }

      @Override
      public boolean isMixed(int part) {
        return row().mixed().contains(part);
      }

      @Override
      public void set(String text) {
        Refactoring wider =
            Refactorings.setting(owner(), row().path(), text, context.project().locator());
        if (wider == null || (owner().isPlaced() && owners().size() > 1)) {
          edit(setting(text));
        } else if (owner().isLive()) {
          context.refactor().edit(wider, owner());
          edited.run();
        }
      }

      @Override
      public Member member() {
        return row().member();
      }

      @Override
      public int index() {
        return index;
      }

      @Override
      public void edit(Consumer<Transaction> edit) {
        MemberItem.this.edit(Messages.of("sheet.set"), edit);
      }

      @Override
      public Gesture begin() {
        context.pendingInput().commit();
        return context.workspace().history().begin(stepName(Messages.of("sheet.set")));
      }

      @Override
      public void explain(String reason) {
        refusal.set(reason);
      }

      @Override
      public void adopt(DraftField field) {
        field.setAccessibleText(row().label());
        fields.add(field);
      }
    };
  }

  @Override
  public Class<?> getType() {
    return String.class;
  }

  @Override
  public String getCategory() {
    return row().section().name();
  }

  @Override
  public String getName() {
    return row().label();
  }

  @Override
  public String getDescription() {
    return row().description();
  }

  @Override
  public Object getValue() {
    return row().member().value();
  }

  @Override
  public void setValue(Object value) {
    slot(0).trySet(String.valueOf(value));
  }

  @Override
  public boolean isEditable() {
    return !row().isReadOnly();
  }

  @Override
  public Optional<ObservableValue<? extends Object>> getObservableValue() {
    return Optional.of(row.map(each -> each.member().value()));
  }
}

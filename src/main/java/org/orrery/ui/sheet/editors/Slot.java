package org.orrery.ui.sheet.editors;

import java.util.function.Consumer;
import org.orrery.document.Gesture;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.schema.MemberDef;
import org.orrery.ui.common.Desk;
import org.orrery.ui.common.DraftField;

/** The place of one value in the sheet: what an editor reads, and where it sends its edits. */
public interface Slot {
  Desk desk();

  /** The selected entity. */
  Entity entity();

  /** The entity that an edit changes. */
  Entity owner();

  Member member();

  /** Which of a list's values it is, or 0. */
  int index();

  /** Makes an edit as one undo step, or throws a refusal. */
  void edit(Consumer<Transaction> edit);

  /** Starts a drag or an audition. */
  Gesture begin();

  /** Shows under the row why a value was refused, or hides that when given nothing. */
  void explain(String reason);

  /** Ties a field's draft to the row, so that it is dropped when the row shows another entity. */
  void adopt(DraftField field);

  default MemberDef def() {
    return member().def();
  }

  default String value() {
    return index() < member().values().size() ? member().values().get(index()) : "";
  }

  /** The edit that stores some text here, bound to the entity that is shown now. */
  default Consumer<Transaction> setting(String text) {
    Entity owner = owner();
    MemberPath path = member().path();
    return edit -> MemberEdits.setAt(edit, owner, path, index(), text);
  }

  default void set(String text) {
    edit(setting(text));
  }

  default void trySet(String text) {
    attempt(setting(text));
  }

  /** Makes an edit, showing the reason if it is refused. */
  default void attempt(Consumer<Transaction> edit) {
    desk().typing().commit();
    guard(() -> edit(edit));
  }

  default void guard(Runnable action) {
    try {
      explain("");
      action.run();
    } catch (Refusal refusal) {
      explain(refusal.reason());
    }
  }

  default DraftField field(Consumer<String> store) {
    DraftField field = new DraftField(desk().typing(), store, this::explain);
    adopt(field);
    return field;
  }
}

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
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Syntax;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.DraftField;

/** The place of one value in the sheet: what an editor reads, and where it sends its edits. */
public interface Slot {
  EditorContext context();

  /** The selected entity. */
  Entity entity();

  /** The entity that an edit changes. */
  Entity owner();

  /** Every entity that an edit changes: one, or several where several are selected. */
  List<Entity> owners();

  /** Whether the owners differ in one axis of a vector, or with 0 in any other value. */
  boolean isMixed(int part);

  Member member();

  /** Which of a list's values it is, or 0. */
  int index();

  /** Makes an edit as one undo step, or throws a refusal. */
  void edit(Consumer<Transaction> edit);

  /** Starts a drag or an audition. */
  Gesture begin();

  /** Shows under the row why a value was refused, or hides that when given nothing. */
  void showRefusal(String reason);

  /** Ties a field's draft to the row, so that it is dropped when the row shows another entity. */
  void register(DraftField field);

  default MemberDef def() {
    return member().def();
  }

  /** The value shown, which is nothing where the owners differ. A vector is mixed axis by axis. */
  default String value() {
    boolean vector = def().type() == ValueType.VEC2 || def().type() == ValueType.VEC3;
    return !vector && isMixed(0) ? "" : valueIn(member());
  }

  private String valueIn(@Nullable Member member) {
    return member != null && index() < member.values().size() ? member.values().get(index()) : "";
  }

  /** An edit of each owner, bound to the entities that are shown now. */
  default Consumer<Transaction> forEach(BiConsumer<Transaction, Entity> change) {
    List<Entity> owners = owners();
    return edit -> owners.forEach(owner -> change.accept(edit, owner));
  }

  /** The edit that stores some text here. */
  default Consumer<Transaction> setting(String text) {
    MemberPath path = member().path();
    return forEach((edit, owner) -> MemberEdits.setAt(edit, owner, path, index(), text));
  }

  /**
   * The edit that gives each owner a value made from its own. One that keeps its value is left
   * alone.
   */
  default Consumer<Transaction> changing(UnaryOperator<String> change) {
    MemberPath path = member().path();
    Syntax syntax = def().type().syntax();
    List<Entity> owners = owners();
    return edit -> {
      // One owner may inherit from another, so all are read before any is written.
      Map<Entity, String> before = new LinkedHashMap<>();
      owners.forEach(owner -> before.put(owner, valueIn(Members.find(owner, path))));
      before.forEach(
          (owner, was) -> {
            String now = change.apply(was);
            if (!syntax.same(was, now)) {
              MemberEdits.setAt(edit, owner, path, index(), inFormOf(was, now));
            }
          });
    };
  }

  /** The edit that stores a ticked or picked value, spelled like the one that each owner has. */
  default Consumer<Transaction> choosing(String value) {
    MemberPath path = member().path();
    return forEach(
        (edit, owner) ->
            MemberEdits.setAt(
                edit, owner, path, index(), inFormOf(valueIn(Members.find(owner, path)), value)));
  }

  /** An edit keeps a declared value's form by itself, and stores any other text as it is given. */
  private String inFormOf(String old, String value) {
    return def().isDeclared() ? value : def().inFormOf(old, value);
  }

  /** The edit that points each owner at a file. */
  default Consumer<Transaction> settingFile(Path file) {
    MemberPath path = member().path();
    return forEach(
        (edit, owner) ->
            ArtEdits.setFile(edit, owner, path, index(), file, context().project().locator()));
  }

  /** Takes a dropped file. */
  default void drop(Path file) {
    if (owners().size() > 1) {
      attempt(settingFile(file));
    } else {
      context().assign(entity(), member().path(), index(), file);
    }
  }

  /** Stores some text, or throws a refusal. */
  void set(String text);

  default void trySet(String text) {
    context().pendingInput().commit();
    guard(() -> set(text));
  }

  /** Makes an edit, showing the reason if it is refused. */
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
    register(field);
    return field;
  }
}

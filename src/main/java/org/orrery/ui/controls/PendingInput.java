package org.orrery.ui.controls;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.storage.TypedText;

/** Tracks the fields whose typed text has not been stored in a document yet. */
public final class PendingInput {
  private final Set<Draft> drafts = new LinkedHashSet<>();
  private final Listeners<Runnable> listeners = new Listeners<>();
  private final Listeners<Runnable> typingListeners = new Listeners<>();
  private final Listeners<Runnable> dismissListeners = new Listeners<>();

  /** A field's uncommitted text. */
  public interface Draft {
    /** Stores the text. Returns the reason if the text is refused, and otherwise null. */
    @Nullable String commit();

    /** The text to keep in case of a crash, or null if it is not the project's data. */
    default @Nullable TypedText typed() {
      return null;
    }

    /** Shows the stored value again if the text was refused. */
    default void revertIfRefused() {}
  }

  /** Adds a listener that runs whenever a draft begins or ends. */
  public Subscription addListener(Runnable listener) {
    return listeners.add(listener);
  }

  /** Adds a listener that also runs whenever a draft's text changes. */
  public Subscription onTyping(Runnable listener) {
    return typingListeners.add(listener);
  }

  /** Adds a listener that hides the reasons for refusals. */
  public Subscription onDismissRefusals(Runnable listener) {
    return dismissListeners.add(listener);
  }

  /** Notes whether a field has a draft. Call it after each change of the field's text. */
  public void set(Draft draft, boolean pending) {
    boolean changed = pending ? drafts.add(draft) : drafts.remove(draft);
    if (changed) {
      listeners.forEach(Runnable::run);
    }
    if (changed || pending) {
      typingListeners.forEach(Runnable::run);
    }
  }

  public List<TypedText> typed() {
    return drafts.stream().flatMap(draft -> Stream.ofNullable(draft.typed())).toList();
  }

  /** Drops refused text and every message about it, as an undo does. */
  public void dismissRefusals() {
    List.copyOf(drafts).forEach(Draft::revertIfRefused);
    dismissListeners.forEach(Runnable::run);
  }

  public boolean isPending() {
    return !drafts.isEmpty();
  }

  /** Stores every draft, and returns the reasons for any refusals. */
  public List<String> commit() {
    return List.copyOf(drafts).stream()
        .flatMap(draft -> Stream.ofNullable(draft.commit()))
        .toList();
  }
}

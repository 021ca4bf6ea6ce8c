package org.orrery.ui.controls;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;

/** Tracks the fields whose typed text has not been stored in a document yet. */
public final class PendingInput {
  private final Set<Draft> drafts = new LinkedHashSet<>();
  private final Listeners<Runnable> listeners = new Listeners<>();

  /** A field's uncommitted text. */
  public interface Draft {
    /** Stores the text. Returns the reason if the text is refused, and otherwise null. */
    @Nullable String commit();
  }

  /** Adds a listener that runs whenever a draft begins or ends. */
  public Subscription addListener(Runnable listener) {
    return listeners.add(listener);
  }

  public void set(Draft draft, boolean pending) {
    if (pending ? drafts.add(draft) : drafts.remove(draft)) {
      listeners.forEach(Runnable::run);
    }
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

package org.orrery.ui.controls;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;

/** The fields that hold text which has been typed but is not in a document yet. */
public final class PendingInput {
  private final Set<Draft> drafts = new LinkedHashSet<>();
  private final Listeners<Runnable> listeners = new Listeners<>();

  /** Typed text. */
  public interface Draft {
    /** Tries to store the text, and returns the reason if it is refused. */
    @Nullable String commit();
  }

  /** Runs when the first draft begins and when the last ends. */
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

  /** Stores every draft, and returns the reasons for those that are refused. */
  public List<String> commit() {
    return List.copyOf(drafts).stream()
        .flatMap(draft -> Stream.ofNullable(draft.commit()))
        .toList();
  }
}

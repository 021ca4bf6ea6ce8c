package org.orrery.document;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;

/** The project's unlimited undo and redo. Every edit starts here. */
public final class History {
  private final Documents documents;
  private final Deque<Step> undoable = new ArrayDeque<>();
  private final Deque<Step> redoable = new ArrayDeque<>();
  private final Listeners<Runnable> listeners = new Listeners<>();
  private final Listeners<Runnable> travelListeners = new Listeners<>();
  private @Nullable Gesture open;
  private ProgressMonitor monitor = new ProgressMonitor() {};
  private boolean running;
  private boolean uninterruptible;
  private boolean paused;
  private long lastRevision;

  /**
   * One undo or redo step: edits to apply in reverse order, and the documents' revisions
   * afterwards.
   */
  private record Step(String name, List<Edit> edits, Map<Document, Long> revisions) {}

  public History(Documents documents) {
    this.documents = documents;
  }

  /** Runs after each new step, undo and redo. */
  public Subscription addListener(Runnable listener) {
    return listeners.add(listener);
  }

  /** Runs after each undo and redo, but not after a new step. */
  public Subscription addTravelListener(Runnable listener) {
    return travelListeners.add(listener);
  }

  public void setProgressMonitor(ProgressMonitor replacement) {
    monitor = replacement;
  }

  /**
   * Lets the window respond during a long edit. A drag never pauses, because its next update would
   * start inside the current update.
   */
  void pause() {
    if (running && !uninterruptible) {
      paused = true;
      try {
        monitor.processPendingEvents();
      } finally {
        paused = false;
      }
    }
  }

  /**
   * Runs cancellable work that only reads the project, and waits for the result. No edit can start
   * meanwhile.
   */
  public <T> T runInBackground(String name, Supplier<T> work) {
    return runInBackground(name, true, work);
  }

  /** Like {@link #runInBackground}, for work that must not stop halfway. */
  public <T> T runInBackgroundUncancellable(String name, Supplier<T> work) {
    return runInBackground(name, false, work);
  }

  private <T> T runInBackground(String name, boolean cancellable, Supplier<T> work) {
    boolean before = paused;
    paused = true;
    try {
      return monitor.runInBackground(name, cancellable, work);
    } finally {
      paused = before;
    }
  }

  /** Makes an edit as one named undo step. If the edit throws, nothing changes. */
  public void run(String name, Consumer<Transaction> edit) {
    Gesture gesture = begin(name);
    running = true;
    monitor.begin(name);
    try {
      gesture.update(edit.andThen(done -> monitor.throwIfCancelled()));
    } finally {
      running = false;
      monitor.end();
      gesture.commit();
    }
  }

  /**
   * Like {@link #run}, for a step that the user did not request and that can be neither paused nor
   * cancelled.
   */
  public void runUninterruptibly(String name, Consumer<Transaction> edit) {
    Gesture gesture = begin(name);
    running = true;
    uninterruptible = true;
    try {
      gesture.update(edit);
    } finally {
      running = false;
      uninterruptible = false;
      gesture.commit();
    }
  }

  /** Like {@link #run}, for an edit that returns a result. */
  public <T> T call(String name, Function<Transaction, T> edit) {
    List<T> result = new ArrayList<>(1);
    run(name, transaction -> result.add(edit.apply(transaction)));
    return result.get(0);
  }

  /** Makes an edit, rolls it back, and returns the edit's result. */
  public <T> T dryRun(Function<Transaction, T> edit) {
    Gesture gesture = begin("");
    running = true;
    monitor.begin("");
    try {
      return edit.apply(gesture.transaction());
    } finally {
      running = false;
      monitor.end();
      gesture.cancel();
    }
  }

  public Gesture begin(String name) {
    finishGesture();
    Gesture gesture = new Gesture(this, name, documents);
    open = gesture;
    return gesture;
  }

  /** Whether an edit or a gesture is under way. */
  public boolean isBusy() {
    return open != null;
  }

  /** Commits the gesture under way, if any. */
  public void finishGesture() {
    if (paused) {
      throw new Refusal("Another edit is still under way.");
    }
    if (running) {
      throw new IllegalStateException("An edit may not start inside another");
    }
    if (open != null) {
      open.commit();
    }
  }

  boolean isOpen(Gesture gesture) {
    return open == gesture;
  }

  void close(String name, List<Edit> inverses) {
    open = null;
    if (inverses.isEmpty()) {
      return;
    }
    Map<Document, Long> before = new LinkedHashMap<>();
    Edit.documentsOf(inverses).forEach(document -> before.put(document, document.revision()));
    before.keySet().forEach(document -> document.setRevision(++lastRevision));
    undoable.push(new Step(name, inverses, before));
    redoable.clear();
    listeners.forEach(Runnable::run);
  }

  public @Nullable String undoName() {
    return undoable.isEmpty() ? null : undoable.getFirst().name();
  }

  /** The names of the steps, oldest first. Those after {@link #doneCount} are undone. */
  public List<String> stepNames() {
    List<String> names = new ArrayList<>();
    undoable.descendingIterator().forEachRemaining(step -> names.add(step.name()));
    redoable.forEach(step -> names.add(step.name()));
    return names;
  }

  public int doneCount() {
    return undoable.size();
  }

  public @Nullable String redoName() {
    return redoable.isEmpty() ? null : redoable.getFirst().name();
  }

  /** Undoes the last step, and returns the documents that the step changed. */
  public Set<Document> undo() {
    return applyStep(undoable, redoable);
  }

  /** Redoes the last undone step, and returns the documents that the step changed. */
  public Set<Document> redo() {
    return applyStep(redoable, undoable);
  }

  private Set<Document> applyStep(Deque<Step> from, Deque<Step> to) {
    finishGesture();
    Step step = from.poll();
    if (step == null) {
      return Set.of();
    }
    List<Edit> inverses = new ArrayList<>(step.edits().size());
    for (int i = step.edits().size() - 1; i >= 0; i--) {
      inverses.add(documents.apply(step.edits().get(i)));
    }
    Map<Document, Long> revisionsBefore = new LinkedHashMap<>();
    step.revisions()
        .forEach(
            (document, revision) -> {
              revisionsBefore.put(document, document.revision());
              document.setRevision(revision);
            });
    to.push(new Step(step.name(), inverses, revisionsBefore));
    documents.settle();
    travelListeners.forEach(Runnable::run);
    listeners.forEach(Runnable::run);
    return revisionsBefore.keySet();
  }

  /** Forgets every step, after a change that the steps cannot be undone across. */
  public void clear() {
    undoable.clear();
    redoable.clear();
    listeners.forEach(Runnable::run);
  }
}

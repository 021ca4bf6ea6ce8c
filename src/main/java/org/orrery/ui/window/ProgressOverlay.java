package org.orrery.ui.window;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.controlsfx.control.MaskerPane;
import org.orrery.document.CancellableWorker;
import org.orrery.document.ProgressMonitor;
import org.orrery.document.Refusal;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * Shows progress and a Cancel button during work that takes over half a second. Work that only
 * reads runs on another thread. An edit must run on the JavaFX thread, so it pauses several times a
 * second to let the window repaint. All other input is blocked meanwhile.
 */
final class ProgressOverlay implements ProgressMonitor {
  private static final long DELAY_NANOS = 500_000_000;
  private static final long REPAINT_INTERVAL_NANOS = 150_000_000;
  private static final long TYPING_NANOS = 1_000_000_000;
  private static final Duration PAUSE = Duration.millis(20);

  private final ProgressBar progress = new ProgressBar();
  private final Button cancel = new Button(Messages.of("window.cancel"));
  private final MaskerPane view = new MaskerPane();
  private final EventHandler<Event> inputBlocker = this::blockInput;

  /** The name of the current work, or an empty string if there is none. */
  private String name = "";

  private long startNanos;
  private long nextRepaintNanos;
  private boolean cancelled;

  /**
   * Work does not pause while a mouse button is down, because the release would be blocked, and a
   * drag must receive it.
   */
  private boolean mouseDown;

  private boolean keysIgnored;
  private long lastKey = System.nanoTime() - TYPING_NANOS;
  private final Consumer<String> warn;

  ProgressOverlay(Node root, Consumer<String> warn) {
    this.warn = warn;
    watchInput(root);
    view.setId("progress-overlay");
    HBox controls = new HBox(12, progress, cancel);
    controls.setAlignment(Pos.CENTER);
    view.setProgressNode(controls);
    view.setFocusTraversable(false);
    view.setVisible(false);
    progress.setProgress(0);
    progress.setMinWidth(Region.USE_PREF_SIZE);
    cancel.setMinWidth(Region.USE_PREF_SIZE);
    cancel.setFocusTraversable(false);
  }

  void watchInput(Node root) {
    root.addEventFilter(
        MouseEvent.ANY,
        mouse ->
            mouseDown =
                mouse.isPrimaryButtonDown()
                    || mouse.isSecondaryButtonDown()
                    || mouse.isMiddleButtonDown());
    root.addEventFilter(KeyEvent.KEY_PRESSED, key -> lastKey = System.nanoTime());
  }

  /** Whether a mouse button is down, or a key was pressed in the last second. */
  boolean isUserBusy() {
    return mouseDown || System.nanoTime() - lastKey < TYPING_NANOS;
  }

  Node view() {
    return view;
  }

  @Override
  public void begin(String step) {
    name = step.isEmpty() ? Messages.of("window.workingOutChange") : Views.oneLine(step);
    startNanos = System.nanoTime();
    nextRepaintNanos = startNanos + DELAY_NANOS;
    cancelled = false;
  }

  @Override
  public void processPendingEvents() {
    if (!cancelled
        && !mouseDown
        && System.nanoTime() - nextRepaintNanos >= 0
        && Platform.canStartNestedEventLoop()) {
      showProgress();
    }
    throwIfCancelled();
  }

  @Override
  public void throwIfCancelled() {
    if (cancelled) {
      throw new Refusal(CANCELLED);
    }
  }

  @Override
  public <T> T runInBackground(String step, boolean cancellable, Supplier<T> work) {
    if (mouseDown || !Platform.canStartNestedEventLoop()) {
      return work.get();
    }
    boolean outermost = name.isEmpty();
    if (outermost) {
      begin(step);
    }
    CompletableFuture<T> result = new CompletableFuture<>();
    CancellableWorker worker =
        new CancellableWorker(() -> result.completeAsync(work, Runnable::run));
    worker.start();
    Views.setShown(cancel, cancellable);
    boolean cancelledBefore = cancelled;
    try {
      result
          .handle((value, failure) -> true)
          .completeOnTimeout(false, nextRepaintNanos - System.nanoTime(), TimeUnit.NANOSECONDS)
          .join();
      while (!result.isDone()) {
        showProgress();
        cancelled = cancellable ? cancelled : cancelledBefore;
        if (cancelled && cancellable) {
          worker.cancel();
        }
      }
      throwIfCancelled();
      return result.join();
    } catch (CompletionException failure) {
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      throw failure.getCause() instanceof RuntimeException thrown ? thrown : failure;
    } finally {
      Views.setShown(cancel, true);
      if (outermost) {
        // Repaints without the overlay now, because the work that follows may block the window.
        if (view.isVisible()) {
          view.setVisible(false);
          processEvents();
        }
        end();
      }
    }
  }

  private void showProgress() {
    long seconds = (System.nanoTime() - startNanos) / 1_000_000_000;
    view.setText(
        cancelled
            ? Messages.of("window.cancelling")
            : Messages.of("window.working", name, seconds));
    progress.setProgress(ProgressBar.INDETERMINATE_PROGRESS);
    view.setVisible(true);
    processEvents();
  }

  private void processEvents() {
    // Blocks every window, because a dialog that started this edit could start another.
    List<Window> windows = List.copyOf(Window.getWindows());
    windows.forEach(each -> each.addEventFilter(Event.ANY, inputBlocker));
    PauseTransition timer = new PauseTransition(PAUSE);
    timer.setOnFinished(
        event -> Platform.runLater(() -> Platform.exitNestedEventLoop(timer, null)));
    timer.play();
    Platform.enterNestedEventLoop(timer);
    windows.forEach(each -> each.removeEventFilter(Event.ANY, inputBlocker));
    nextRepaintNanos = System.nanoTime() + REPAINT_INTERVAL_NANOS;
  }

  private void blockInput(Event event) {
    if (event instanceof KeyEvent key) {
      boolean pressed = key.getEventType() == KeyEvent.KEY_PRESSED;
      cancelled |= pressed && key.getCode() == KeyCode.ESCAPE;
      keysIgnored |= pressed && !key.getCode().isModifierKey();
    } else if (event instanceof MouseEvent mouse
        && mouse.getEventType() == MouseEvent.MOUSE_PRESSED) {
      cancelled |= cancel.contains(cancel.screenToLocal(mouse.getScreenX(), mouse.getScreenY()));
    }
    if (event instanceof InputEvent || event.getEventType() == WindowEvent.WINDOW_CLOSE_REQUEST) {
      event.consume();
    }
  }

  @Override
  public void end() {
    if (keysIgnored && !cancelled) {
      warn.accept(Messages.of("window.keysThatYouPressed"));
    }
    name = "";
    keysIgnored = false;
    view.setVisible(false);
    progress.setProgress(0);
  }
}

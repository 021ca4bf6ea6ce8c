package org.orrery.ui.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.merge.OpenConflict;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.platform.FileWatcher;
import org.orrery.project.Baseline;
import org.orrery.project.ExternalChanges;
import org.orrery.project.RecoveryService;
import org.orrery.storage.TypedText;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * Journals unsaved edits, offers to recover them after a crash, and merges changes made on disk.
 */
public final class RecoveryAndReloadController {
  private final EditorContext context;
  private final BooleanSupplier userBusy;
  private final RecoveryService recoveryService;
  private final PauseTransition timer =
      new PauseTransition(Duration.millis(RecoveryService.PERIOD_MILLIS));
  private @Nullable FileWatcher watcher;

  /** The watcher's latest list of files, until their changes have been merged. */
  private @Nullable List<Path> pendingFiles;

  /** A merge may block input for a while, so it waits until the user is not typing or dragging. */
  public RecoveryAndReloadController(EditorContext context, BooleanSupplier userBusy) {
    this.userBusy = userBusy;
    this.context = context;
    recoveryService = context.project().startRecovery(context.notices()::warn);
  }

  public RecoveryService recoveryService() {
    return recoveryService;
  }

  public void start() {
    timer.setOnFinished(event -> tick());
    context.model().addListener(change -> timer.play());
    context.workspace().history().addListener(timer::play);
    context.pendingInput().onTyping(timer::play);
    Platform.runLater(
        () -> {
          if (!context.project().notes().isEmpty()) {
            context
                .dialogs()
                .showMessage(Messages.of("window.lastSaveWasCutShort"), context.project().notes());
          }
          recoveryService.crashedSessions().forEach(this::offerRecovery);
          recoveryService.crashedTyping().forEach(this::showTyping);
        });
    watcher =
        context
            .project()
            .watchDocuments(
                files ->
                    Platform.runLater(
                        () -> {
                          pendingFiles = files;
                          mergeWhenIdle();
                        }));
  }

  /** Asks the watcher to scan the disk, as when the user returns from another program. */
  public void checkDisk() {
    Optional.ofNullable(watcher).ifPresent(FileWatcher::rescan);
  }

  private void tick() {
    recoveryService.flushJournal();
    recoveryService.keepTyped(context.pendingInput().typed());
    if (pendingFiles != null) {
      Platform.runLater(this::mergeWhenIdle);
    }
  }

  /**
   * Merges changes from disk, unless a drag, a dialog or a running game needs the files to stay as
   * they are.
   */
  private void mergeWhenIdle() {
    List<Path> files = pendingFiles;
    if (files != null
        && watcher != null
        && !context.workspace().history().isBusy()
        && !Platform.isNestedLoopRunning()
        && !userBusy.getAsBoolean()
        && !wouldStopGame()) {
      pendingFiles = null;
      mergeChanges(files);
    } else if (files != null && watcher != null) {
      timer.play();
    }
  }

  /**
   * Merges changes from disk before a save, so that the save overwrites nothing. Returns false if
   * the user cancels.
   */
  boolean mergeBeforeSave() {
    context.project().externalChanges().retryCancelledMerges();
    return mergeChanges(context.project().saver().unsaved().stream().map(Document::path).toList());
  }

  /** Whether the file being played has changed on disk. */
  private boolean wouldStopGame() {
    EntityFile played = context.play().file();
    return played != null
        && context.project().externalChanges().isDifferent(played.document().path());
  }

  private boolean mergeChanges(List<Path> files) {
    ExternalChanges outside = context.project().externalChanges();
    if (outside.isAnyDifferent(files)) {
      context.pendingInput().commit();
      List<Document> open = context.workspace().openDocuments();
      EntityFile active = context.workspace().activeFile();
      ExternalChanges.Outcome outcome = outside.apply(files);
      outcome
          .renamed()
          .forEach(
              (old, now) -> {
                if (open.contains(old)) {
                  context.workspace().show(now);
                }
              });
      Optional.ofNullable(active)
          .map(file -> outcome.renamed().getOrDefault(file.document(), file.document()))
          .filter(document -> context.model().file(document) != null)
          .ifPresent(context.workspace()::show);
      report(outcome);
      return outcome.cancelled().isEmpty();
    }
    return true;
  }

  private void report(ExternalChanges.Outcome outcome) {
    if (!outcome.notes().isEmpty()) {
      context.notices().inform(Phrases.firstFew(outcome.notes(), 3, note -> note));
    }
    if (!outcome.cancelled().isEmpty()) {
      context.notices().warn(Messages.of("window.notMergedYet"));
    }
    List<OpenConflict> conflicts =
        outcome.conflicted().stream()
            .flatMap(document -> Stream.ofNullable(context.model().file(document)))
            .flatMap(file -> OpenConflict.in(file).stream())
            .toList();
    if (!conflicts.isEmpty()) {
      ConflictDialog.ask(context, conflicts);
    }
    for (Document document : outcome.unmerged()) {
      if (context
              .dialogs()
              .choose(
                  Messages.of("window.hasChangedOnDisk", document.fileName()),
                  List.of(
                      Messages.of("window.itCannotBeMerged"), Messages.of("window.ifYouKeepYours")),
                  List.of(Messages.of("window.keepMine"), Messages.of("window.reload")))
          == 1) {
        context.project().externalChanges().reload(document);
      }
    }
  }

  private void offerRecovery(RecoveryService.CrashedSession left) {
    List<String> lines =
        new ArrayList<>(
            List.of(
                Messages.of(
                    "window.orreryEndedWithoutSaving", Baseline.when(left.log().written()))));
    left.files().forEach(file -> lines.add(context.model().relative(file.path())));
    left.moves()
        .forEach(
            (to, from) ->
                lines.add(
                    context.project().saver().describeMove(from, to, context.model()::relative)));
    switch (context
        .dialogs()
        .choose(
            Messages.of("window.recoverYourUnsavedEdits"),
            lines,
            List.of(Messages.of("window.recover"), Messages.of("window.discard")))) {
      case 0 -> context.attempt(() -> recover(left));
      case 1 -> recoveryService.discard(left);
      default -> {
        left.log().release();
        context.notices().inform(Messages.of("window.unsavedEditsWillBe"));
      }
    }
  }

  /** Shows the text without storing it, because it may be unfinished, or have been refused. */
  private void showTyping(RecoveryService.CrashedTyping left) {
    VBox content = new VBox(8, Views.paragraph(Messages.of("recovery.typedHelp")));
    for (TypedText each : left.texts()) {
      TextArea text = new TextArea(each.text());
      text.getStyleClass().add("conflict-text");
      text.setEditable(false);
      text.setAccessibleText(each.place());
      text.setPrefRowCount((int) Math.max(2, Math.min(8, each.text().lines().count() + 1)));
      content.getChildren().addAll(Views.paragraph(each.place()), text);
    }
    context
        .dialogs()
        .showCustom(
            Messages.of("recovery.typedTitle"),
            content,
            Messages.of("recovery.copyAndClose"),
            () -> {
              Clipboard.getSystemClipboard()
                  .setContent(
                      Map.of(
                          DataFormat.PLAIN_TEXT,
                          left.texts().stream()
                              .map(TypedText::text)
                              .collect(Collectors.joining("\n"))));
              left.log().delete();
            });
    left.log().release();
  }

  private void recover(RecoveryService.CrashedSession left) {
    ExternalChanges.Outcome outcome = recoveryService.recover(left);
    left.files().stream()
        .limit(5)
        .flatMap(each -> Stream.ofNullable(context.model().file(each.path())))
        .forEach(file -> context.workspace().show(file.document()));
    report(outcome);
  }

  public void close() {
    timer.setOnFinished(null);
    Optional.ofNullable(watcher).ifPresent(FileWatcher::close);
    watcher = null;
    recoveryService.close();
  }
}

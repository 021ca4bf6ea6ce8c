package org.orrery.ui.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.merge.OpenConflict;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.platform.FileWatcher;
import org.orrery.project.Baseline;
import org.orrery.project.OutsideChanges;
import org.orrery.project.RecoveryService;
import org.orrery.storage.JournalFile;
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Messages;
import org.orrery.ui.compare.ClashDialog;

/**
 * Keeps the window's work safe while it is open: journalled, and in step with what happens on disk.
 */
final class RecoveryAndReloadController {
  private final EditorContext desk;
  private final BooleanSupplier handsBusy;
  private final RecoveryService safekeeping;
  private final PauseTransition clock =
      new PauseTransition(Duration.millis(RecoveryService.PERIOD_MILLIS));
  private @Nullable FileWatcher watcher;

  /** The last listing that has not been followed yet. */
  private @Nullable List<Path> listed;

  /** A merge may take the window's input for a while, so it waits for the user's hands to rest. */
  RecoveryAndReloadController(EditorContext desk, BooleanSupplier handsBusy) {
    this.handsBusy = handsBusy;
    this.desk = desk;
    safekeeping = desk.project().safeguard(desk.notices()::warn);
  }

  RecoveryService safekeeping() {
    return safekeeping;
  }

  void start() {
    clock.setOnFinished(event -> tick());
    desk.model().addListener(change -> clock.play());
    desk.workspace().history().addListener(clock::play);
    Platform.runLater(
        () -> {
          if (!desk.project().notes().isEmpty()) {
            desk.dialogs().tell(Messages.of("shell.lastSaveWasCutShort"), desk.project().notes());
          }
          safekeeping.left().forEach(this::offer);
        });
    watcher =
        desk.project()
            .watchDocuments(
                files ->
                    Platform.runLater(
                        () -> {
                          listed = files;
                          followIfFree();
                        }));
  }

  /** Looks at the disk soon, as when someone comes back from another program. */
  void look() {
    Optional.ofNullable(watcher).ifPresent(FileWatcher::rescan);
  }

  private void tick() {
    safekeeping.tick();
    if (listed != null) {
      Platform.runLater(this::followIfFree);
    }
  }

  /** A drag, a dialog and a running game all count on the files staying as they are. */
  private void followIfFree() {
    List<Path> files = listed;
    if (files != null
        && watcher != null
        && !desk.workspace().history().isBusy()
        && !Platform.isNestedLoopRunning()
        && !handsBusy.getAsBoolean()
        && !desk.play().isOn()) {
      listed = null;
      follow(files);
    } else if (files != null && watcher != null) {
      clock.play();
    }
  }

  /**
   * Merges what has changed on disk ahead of a save, so that the save overwrites nothing. Returns
   * false if that was cancelled.
   */
  boolean followNow() {
    desk.project().outside().reconsider();
    return desk.play().isOn()
        || follow(desk.project().saver().unsaved().stream().map(Document::path).toList());
  }

  private boolean follow(List<Path> files) {
    OutsideChanges outside = desk.project().outside();
    if (outside.isAnyDifferent(files)) {
      desk.typing().commit();
      List<Document> open = desk.workspace().openDocuments();
      EntityFile active = desk.workspace().activeFile();
      OutsideChanges.Outcome outcome = outside.follow(files);
      outcome
          .renamed()
          .forEach(
              (old, now) -> {
                if (open.contains(old)) {
                  desk.workspace().show(now);
                }
              });
      Optional.ofNullable(active)
          .map(file -> outcome.renamed().getOrDefault(file.document(), file.document()))
          .filter(document -> desk.model().file(document) != null)
          .ifPresent(desk.workspace()::show);
      tell(outcome);
      return outcome.cancelled().isEmpty();
    }
    return true;
  }

  private void tell(OutsideChanges.Outcome outcome) {
    if (!outcome.notes().isEmpty()) {
      desk.notices().inform(Phrases.some(outcome.notes(), 3, note -> note));
    }
    if (!outcome.cancelled().isEmpty()) {
      desk.notices().warn(Messages.of("shell.notMergedYet"));
    }
    List<OpenConflict> clashes =
        outcome.clashed().stream()
            .flatMap(document -> Stream.ofNullable(desk.model().file(document)))
            .flatMap(file -> OpenConflict.in(file).stream())
            .toList();
    if (!clashes.isEmpty()) {
      ClashDialog.ask(desk, clashes);
    }
    for (Document document : outcome.unmerged()) {
      if (desk.dialogs()
              .choose(
                  Messages.of("shell.hasChangedOnDisk", document.fileName()),
                  List.of(
                      Messages.of("shell.itCannotBeMerged"), Messages.of("shell.ifYouKeepYours")),
                  List.of(Messages.of("shell.keepMine"), Messages.of("shell.reload")))
          == 1) {
        desk.project().outside().reload(document);
      }
    }
  }

  private void offer(RecoveryService.Left left) {
    List<String> lines =
        new ArrayList<>(
            List.of(
                Messages.of(
                    "shell.orreryEndedWithoutSaving", Baseline.when(left.log().written()))));
    Stream.concat(
            left.files().stream().map(JournalFile.Unsaved::path), left.moves().keySet().stream())
        .forEach(path -> lines.add(desk.model().relative(path)));
    switch (desk.dialogs()
        .choose(
            Messages.of("shell.recoverYourUnsavedEdits"),
            lines,
            List.of(Messages.of("shell.recover"), Messages.of("shell.discard")))) {
      case 0 -> desk.attempt(() -> recover(left));
      case 1 -> safekeeping.discard(left);
      default -> {
        left.log().release();
        desk.notices().inform(Messages.of("shell.unsavedEditsWillBe"));
      }
    }
  }

  private void recover(RecoveryService.Left left) {
    OutsideChanges.Outcome outcome = safekeeping.recover(left);
    left.files().stream()
        .limit(5)
        .flatMap(each -> Stream.ofNullable(desk.model().file(each.path())))
        .forEach(file -> desk.workspace().show(file.document()));
    tell(outcome);
  }

  void close() {
    clock.setOnFinished(null);
    Optional.ofNullable(watcher).ifPresent(FileWatcher::close);
    watcher = null;
    safekeeping.close();
  }
}

package org.orrery.ui.shell;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.platform.FaultLog;
import org.orrery.project.Project;
import org.orrery.storage.FileFault;
import org.orrery.ui.common.Dialogs;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Views;

/**
 * Tells of an unexpected exception, once however often it recurs, and offers a save that needs none
 * of the panels to work.
 */
final class FaultReports {
  private final FaultLog log;
  private final Dialogs dialogs;
  private final Set<String> told = ConcurrentHashMap.newKeySet();
  private boolean showing;

  FaultReports(FaultLog log, Dialogs dialogs) {
    this.log = log;
    this.dialogs = dialogs;
  }

  void report(Throwable thrown, Supplier<@Nullable Project> open) {
    if (!told.add(thrown.getClass() + Arrays.toString(thrown.getStackTrace()))) {
      return;
    }
    String report = FaultLog.describe(thrown);
    String logged = logged(report);
    Platform.runLater(
        () -> {
          if (!showing) {
            showing = true;
            try {
              show(thrown, report, logged, open.get());
            } finally {
              showing = false;
            }
          }
        });
  }

  private String logged(String report) {
    try {
      log.add(report);
      return Messages.of("shell.thisReportIsIn", log.file());
    } catch (IOException failure) {
      return Messages.of("shell.thisReportCannotBe", log.file(), FileFault.cause(failure));
    }
  }

  private void show(Throwable thrown, String report, String logged, @Nullable Project project) {
    boolean unsaved = project != null && !project.saver().unsaved().isEmpty();
    Label words =
        Views.paragraph(
            Stream.of(
                    thrown instanceof OutOfMemoryError
                        ? Messages.of("shell.orreryRanOutOf")
                        : Messages.of("shell.orreryMetFaultOf"),
                    unsaved
                        ? Messages.of("shell.yourEditsAreStill")
                        : Messages.of("shell.ifWindowMisbehavesChoose"))
                .collect(Collectors.joining(" ", "", "\n" + logged)));

    words.setPrefWidth(640);

    TextArea details = new TextArea(report);
    details.setId("fault");
    details.setAccessibleText(Messages.of("shell.report"));
    details.setEditable(false);
    details.setPrefRowCount(10);
    Button copy = new Button(Messages.of("shell.copyReport"));
    copy.setOnAction(
        event -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, report)));
    dialogs.custom(
        Messages.of("shell.somethingWentWrong"),
        new VBox(8, words, details, copy),
        unsaved ? Messages.of("shell.saveMyWork") : Messages.of("shell.goOn"),
        () -> {
          List<String> failures =
              project == null || !unsaved
                  ? List.of()
                  : project.saver().saveAll(changedOutside -> false);
          if (!failures.isEmpty()) {
            throw new Refusal(String.join("\n", failures));
          }
        });
  }
}

package org.orrery.ui.window;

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
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.dialogs.Dialogs;

/**
 * Reports an unexpected exception once, however often it recurs, and offers a way to save that does
 * not depend on any panel.
 */
final class FaultReports {
  private final FaultLog log;
  private final Dialogs dialogs;
  private final Set<String> reported = ConcurrentHashMap.newKeySet();
  private boolean showing;

  FaultReports(FaultLog log, Dialogs dialogs) {
    this.log = log;
    this.dialogs = dialogs;
  }

  void report(Throwable thrown, Supplier<@Nullable Project> open) {
    if (!reported.add(thrown.getClass() + Arrays.toString(thrown.getStackTrace()))) {
      return;
    }
    String report = FaultLog.describe(thrown);
    String logged = writeToLog(report);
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

  private String writeToLog(String report) {
    try {
      log.add(report);
      return Messages.of("window.thisReportIsIn", log.file());
    } catch (IOException failure) {
      return Messages.of("window.thisReportCannotBe", log.file(), FileFault.cause(failure));
    }
  }

  private void show(Throwable thrown, String report, String logged, @Nullable Project project) {
    boolean unsaved = project != null && !project.saver().unsaved().isEmpty();
    Label explanation =
        Views.paragraph(
            Stream.of(
                    thrown instanceof OutOfMemoryError
                        ? Messages.of("window.orreryRanOutOf")
                        : Messages.of("window.orreryMetFaultOf"),
                    unsaved
                        ? Messages.of("window.yourEditsAreStill")
                        : Messages.of("window.ifWindowMisbehavesChoose"))
                .collect(Collectors.joining(" ", "", "\n" + logged)));

    explanation.setPrefWidth(640);

    TextArea details = new TextArea(report);
    details.setId("fault");
    details.setAccessibleText(Messages.of("window.report"));
    details.setEditable(false);
    details.setPrefRowCount(10);
    Button copy = new Button(Messages.of("window.copyReport"));
    copy.setOnAction(
        event -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, report)));
    dialogs.showCustom(
        Messages.of("window.somethingWentWrong"),
        new VBox(8, explanation, details, copy),
        unsaved ? Messages.of("window.saveMyWork") : Messages.of("window.goOn"),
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

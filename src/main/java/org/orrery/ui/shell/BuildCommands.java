package org.orrery.ui.shell;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.orrery.asset.store.AssetStore;
import org.orrery.build.Build;
import org.orrery.build.OutputFolder;
import org.orrery.check.BulkFixes;
import org.orrery.check.rule.Problem;
import org.orrery.document.Refusal;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.storage.FileFault;
import org.orrery.ui.common.BackgroundTask;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Views;

/** The commands that fix and build a project. */
final class BuildCommands extends CommandSet {
  private String folder = "build";
  private boolean building;
  private boolean splitWorlds;

  BuildCommands(Workbench bench) {
    super(bench);
    command(Messages.of("shell.fixWhatNeedsNo"), this::fixSafely);
    command(Messages.of("shell.build"), this::start).key("Shortcut+B");
  }

  private void fixSafely() {
    int fixed =
        BulkFixes.safelyInOneStep(desk.workspace().history(), desk.project().problems().all());
    desk.notices()
        .inform(
            fixed == 0
                ? Messages.of("shell.noProblemHasFix")
                : Messages.of("shell.fixed", Messages.count("count.problem", fixed)));
  }

  private void start() {
    if (building) {
      throw new Refusal(Messages.of("shell.buildIsAlreadyUnder"));
    }
    whenChecked(this::askForFolder);
  }

  /** Goes on once the asset rules have had their say, unless there are errors. */
  private void whenChecked(Runnable next) {
    AssetStore assets = desk.project().assets();
    building = desk.project().isChecking() && !assets.isClosed();
    List<Problem> errors = Build.errors(desk.project());
    if (building) {
      desk.notices().inform(Messages.of("shell.checkingAssetsBeforeBuild"));
      BackgroundTask.run(
          "orrery-build",
          () -> {
            assets.awaitIdle();
            return next;
          },
          this::whenChecked);
    } else if (!assets.isClosed()) {
      desk.attempt(errors.isEmpty() ? next : () -> refuse(errors));
    }
  }

  private void refuse(List<Problem> errors) {
    desk.dialogs()
        .tell(
            Build.refusal(errors),
            errors.stream()
                .map(each -> desk.model().relative(each.document().path()) + ": " + each.message())
                .toList());
  }

  private void askForFolder() {
    TextField field = new TextField(folder);
    field.setId("build-folder");

    Button browse = new Button(Messages.of("shell.browse"));
    browse.setOnAction(event -> browse(field));
    HBox line = Views.labelled(Messages.of("shell.folder"), field);
    line.getChildren().add(browse);
    Label explanation = Views.paragraph(Messages.of("shell.writesFlatFilesFor"));

    CheckBox split = new CheckBox(Messages.of("shell.oneFileWorldFor"));
    split.setSelected(splitWorlds);
    split.selectedProperty().addListener((ticked, before, now) -> splitWorlds = now);
    Views.show(split, desk.model().files().stream().anyMatch(EntityFile::hasWorlds));
    List<Path> chosen = new ArrayList<>(1);
    Platform.runLater(field::requestFocus);
    desk.dialogs()
        .custom(
            Messages.of("shell.buildWith", desk.project().name()),
            new VBox(8, explanation, line, split),
            Messages.of("shell.buildTitle"),
            () -> chosen.add(accept(field.getText().strip())));
    chosen.forEach(output -> whenChecked(() -> write(output)));
  }

  private void browse(TextField field) {
    Path project = desk.project().folder();
    Path picked = desk.dialogs().chooseFolder(Messages.of("shell.buildInto"), project);
    if (picked != null) {
      field.setText(
          picked.startsWith(project) && !picked.equals(project)
              ? desk.model().relative(picked)
              : picked.toString());
    }
  }

  /** A relative path starts from the project's folder. */
  private Path accept(String typed) {
    if (typed.isEmpty()) {
      throw new Refusal(Messages.of("shell.typeFolderToBuild"));
    }
    Path project = desk.project().folder();
    try {
      Path output = OutputFolder.at(project.resolve(typed), project).path();
      folder = typed;
      return output;
    } catch (IOException failure) {
      throw new Refusal(unusable(typed, failure));
    } catch (InvalidPathException invalid) {
      throw new Refusal(Messages.of("shell.thisSystemCannotName", Phrases.quote(typed)));
    }
  }

  private void write(Path output) {
    Build build = new Build(desk.project(), splitWorlds);
    String shown = folder;
    building = true;
    desk.notices().inform(Messages.of("shell.building"));
    BackgroundTask.<Runnable>run(
        "orrery-build",
        () -> {
          try {
            Build.Result result = build.writeTo(output);
            return () ->
                report(Messages.of("shell.builtIn", result.summary(), shown), result.notes());
          } catch (IOException failure) {
            return () ->
                report(Messages.of("shell.nothingWasBuilt"), List.of(unusable(shown, failure)));
          } catch (RuntimeException | OutOfMemoryError failure) {
            String reason =
                failure instanceof Refusal refusal ? refusal.reason() : failure.toString();
            return () -> report(Messages.of("shell.buildFailed"), List.of(reason));
          }
        },
        Runnable::run);
  }

  private void report(String heading, List<String> details) {
    building = false;
    if (!desk.project().assets().isClosed()) {
      desk.notices().inform(heading);
      if (!details.isEmpty()) {
        desk.dialogs().tell(heading, details);
      }
    }
  }

  private static String unusable(String typed, IOException failure) {
    return Messages.of("shell.buildCannotGoTo", Phrases.quote(typed), FileFault.cause(failure));
  }
}

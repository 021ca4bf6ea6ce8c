package org.orrery.ui.project;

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
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.controls.BackgroundTask;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** The commands that fix and build a project. */
public final class BuildCommands extends CommandSet {
  private String folder = "build";
  private boolean building;
  private boolean splitWorlds;

  public BuildCommands(CommandHost host) {
    super(host);
    command(CommandName.of("window.fixWhatNeedsNo"), this::fixSafely)
        .in(CommandGroup.PROJECT_BUILD);
    command(CommandName.of("window.build"), this::start)
        .key("Shortcut+B")
        .in(CommandGroup.PROJECT_BUILD);
  }

  private void fixSafely() {
    int fixed =
        BulkFixes.applySafeInOneStep(
            context.workspace().history(), context.project().problems().all());
    context
        .notices()
        .inform(
            fixed == 0
                ? Messages.of("window.noProblemHasFix")
                : Messages.of("window.fixed", Messages.count("count.problem", fixed)));
  }

  private void start() {
    if (building) {
      throw new Refusal(Messages.of("window.buildIsAlreadyUnder"));
    }
    whenChecked(this::askForFolder);
  }

  /**
   * Waits for the asset checks to finish, then runs an action or, if the project has errors, lists
   * them.
   */
  private void whenChecked(Runnable next) {
    AssetStore assets = context.project().assets();
    building = context.project().isChecking() && !assets.isClosed();
    List<Problem> errors = Build.errors(context.project());
    if (building) {
      context.notices().inform(Messages.of("window.checkingAssetsBeforeBuild"));
      BackgroundTask.run(
          "orrery-build",
          () -> {
            assets.awaitIdle();
            return next;
          },
          this::whenChecked);
    } else if (!assets.isClosed()) {
      context.attempt(errors.isEmpty() ? next : () -> showErrors(errors));
    }
  }

  private void showErrors(List<Problem> errors) {
    context
        .dialogs()
        .showMessage(
            Build.refusal(errors),
            errors.stream()
                .map(
                    each ->
                        context.model().relative(each.document().path()) + ": " + each.message())
                .toList());
  }

  private void askForFolder() {
    TextField field = new TextField(folder);
    field.setId("build-folder");

    Button browse = new Button(Messages.of("window.browse"));
    browse.setOnAction(event -> browse(field));
    HBox line = Views.labelled(Messages.of("window.folder"), field);
    line.getChildren().add(browse);
    Label explanation = Views.paragraph(Messages.of("window.writesFlatFilesFor"));

    CheckBox split = new CheckBox(Messages.of("window.oneFileWorldFor"));
    split.setSelected(splitWorlds);
    split.selectedProperty().addListener((checked, before, now) -> splitWorlds = now);
    Views.setShown(split, context.model().files().stream().anyMatch(EntityFile::hasWorlds));
    List<Path> chosen = new ArrayList<>(1);
    Platform.runLater(field::requestFocus);
    context
        .dialogs()
        .showCustom(
            Messages.of("window.buildWith", context.project().name()),
            new VBox(8, explanation, line, split),
            Messages.of("window.buildTitle"),
            () -> chosen.add(outputFolder(field.getText().strip())));
    chosen.forEach(output -> whenChecked(() -> write(output)));
  }

  private void browse(TextField field) {
    Path project = context.project().folder();
    Path picked = context.dialogs().chooseFolder(Messages.of("window.buildInto"), project);
    if (picked != null) {
      field.setText(
          picked.startsWith(project) && !picked.equals(project)
              ? context.model().relative(picked)
              : picked.toString());
    }
  }

  /** A relative path starts from the project's folder. */
  private Path outputFolder(String typed) {
    if (typed.isEmpty()) {
      throw new Refusal(Messages.of("window.typeFolderToBuild"));
    }
    Path project = context.project().folder();
    try {
      Path output = OutputFolder.at(project.resolve(typed), project).path();
      folder = typed;
      return output;
    } catch (IOException failure) {
      throw new Refusal(unusableFolderMessage(typed, failure));
    } catch (InvalidPathException invalid) {
      throw new Refusal(Messages.of("window.thisSystemCannotName", Phrases.quote(typed)));
    }
  }

  private void write(Path output) {
    Build build = new Build(context.project(), splitWorlds);
    String shown = folder;
    building = true;
    context.notices().inform(Messages.of("window.building"));
    BackgroundTask.<Runnable>run(
        "orrery-build",
        () -> {
          try {
            Build.Result result = build.writeTo(output);
            return () ->
                report(Messages.of("window.builtIn", result.summary(), shown), result.notes());
          } catch (IOException failure) {
            return () ->
                report(
                    Messages.of("window.nothingWasBuilt"),
                    List.of(unusableFolderMessage(shown, failure)));
          } catch (RuntimeException | OutOfMemoryError failure) {
            String reason =
                failure instanceof Refusal refusal ? refusal.reason() : failure.toString();
            return () -> report(Messages.of("window.buildFailed"), List.of(reason));
          }
        },
        Runnable::run);
  }

  private void report(String heading, List<String> details) {
    building = false;
    if (!context.project().assets().isClosed()) {
      context.notices().inform(heading);
      if (!details.isEmpty()) {
        context.dialogs().showMessage(heading, details);
      }
    }
  }

  private static String unusableFolderMessage(String typed, IOException failure) {
    return Messages.of("window.buildCannotGoTo", Phrases.quote(typed), FileFault.cause(failure));
  }
}

package org.orrery.ui.shell;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetFiles;
import org.orrery.edit.refactor.CopiedEntities;
import org.orrery.format.Formats;
import org.orrery.format.ProjectFolder;
import org.orrery.model.EntityFile;
import org.orrery.render.Renderer;
import org.orrery.runtime.preview.AssetScene;
import org.orrery.storage.FileFault;
import org.orrery.ui.common.DeferredClose;
import org.orrery.ui.common.Desk;
import org.orrery.ui.common.Dialogs;
import org.orrery.ui.common.Theme;
import org.orrery.ui.common.Views;
import org.orrery.ui.common.Words;
import org.orrery.ui.common.thumbs.Thumbnails;
import org.orrery.workspace.FaultLog;
import org.orrery.workspace.Inbox;
import org.orrery.workspace.Preferences;
import org.orrery.workspace.Project;
import org.orrery.workspace.Starters;
import org.orrery.workspace.UserFolders;

/** The editor's window. It opens one project at a time, and asks before it lets changes go. */
public final class Shell {
  private final Stage stage;
  private final Preferences preferences;
  private final UserFolders folders;
  private final Dialogs dialogs;
  private final Renderer renderer;
  private final FaultReports faults;
  private final Toast toast = new Toast();

  private final StackPane root = new StackPane();
  private final Patience patience = new Patience(root, toast::show);
  private final Welcome welcome = new Welcome(this);
  private final Drops drops = new Drops(this, root);
  private Theme theme;
  private @Nullable Workbench workbench;
  private CopiedEntities lastCopied = new CopiedEntities("");

  /** The files to show once the project that is being read is open. */
  private List<Path> companions = List.of();

  /** The inbox of the project that is being read, if one is. */
  private @Nullable Inbox opening;

  public Shell(Stage stage, UserFolders folders, Dialogs dialogs, Renderer renderer) {
    this.stage = stage;
    this.folders = folders;
    this.dialogs = dialogs;
    this.renderer = renderer;
    preferences = new Preferences(folders);
    faults = new FaultReports(new FaultLog(folders), dialogs);
    theme = preferences.flag("light-theme", false) ? Theme.LIGHT : Theme.DARK;
    root.getChildren().addAll(welcome.view(), toast.view(), patience.view());
    stage.setScene(new Scene(root));
    Focus.follow(stage.getScene());
    WindowSize.restore(stage, preferences);
    theme.applyTo(stage.getScene());
    stage.setTitle(Words.of("shell.orrery"));
    for (int size : new int[] {16, 32, 64, 256}) {
      stage
          .getIcons()
          .add(new Image(Views.resource("icons/orrery-" + size + ".png").toExternalForm()));
    }
    stage
        .focusedProperty()
        .addListener(
            (focus, had, has) -> {
              if (has && workbench != null) {
                workbench.guarding().look();
              }
            });
    stage.setOnCloseRequest(
        event -> {
          event.consume();
          quit();
        });
  }

  /** Shows the window on a path; with none, on the last project or else the sample. */
  public void start(@Nullable Path path) {
    Path first =
        path != null || preferences.recent().isEmpty() ? path : preferences.recent().get(0);
    // A folder is read while the window comes up. Anything else may need the window for a message.
    if (first != null && Files.isDirectory(first)) {
      load(first);
      stage.show();
    } else {
      welcome.showChoices();
      stage.show();
      Optional.ofNullable(first).ifPresentOrElse(this::open, this::openSample);
    }
  }

  /** Logs an exception that nothing caught, on any thread, and shows a report of it. */
  public void report(Throwable thrown) {
    faults.report(thrown, () -> workbench == null ? null : workbench.desk().project());
  }

  /** The open project's panels' shared state, or null while there is none. */
  public @Nullable Desk desk() {
    return workbench == null ? null : workbench.desk();
  }

  void show(Region view) {
    root.getChildren().set(0, view);
  }

  @Nullable Workbench workbench() {
    return workbench;
  }

  boolean areHandsBusy() {
    return patience.areHandsBusy();
  }

  Drops drops() {
    return drops;
  }

  Stage stage() {
    return stage;
  }

  /** The entities that were last copied, in this project or an earlier one. */
  CopiedEntities lastCopied() {
    return lastCopied;
  }

  void setLastCopied(CopiedEntities clip) {
    lastCopied = clip;
  }

  Preferences preferences() {
    return preferences;
  }

  Renderer renderer() {
    return renderer;
  }

  Thumbnails thumbnails(Project project) {
    return new Thumbnails(project, folders.cache().resolve("thumbnails"), Renderer::new);
  }

  Dialogs dialogs() {
    return dialogs;
  }

  Toast toast() {
    return toast;
  }

  Theme theme() {
    return theme;
  }

  void setTheme(Theme chosen) {
    theme = chosen;
    theme.applyTo(stage.getScene());
    preferences.put("light-theme", chosen == Theme.LIGHT);
    savePreferences();
  }

  void openSample() {
    try {
      open(Starters.sample(folders));
    } catch (IOException failure) {
      dialogs.tell(
          Words.of("shell.sampleCannotBeCopied"),
          List.of(folders.data() + ": " + FileFault.cause(failure) + "."));
    }
  }

  void chooseFolder() {
    Optional.ofNullable(dialogs.chooseFolder(Words.of("shell.openProjectsFolder"), nearby()))
        .ifPresent(this::open);
  }

  void chooseFile() {
    Optional.ofNullable(dialogs.chooseFile(Words.of("shell.openFilePlain"), nearby()))
        .ifPresent(this::open);
  }

  void newProject() {
    Path home = UserFolders.home();
    List<Path> made = new ArrayList<>();
    dialogs.form(
        Words.of("shell.newProjectTitle"),
        Words.of("shell.makesFolderWithLibrary"),
        List.of(
            new Dialogs.Field(Words.of("shell.name"), "my-game"),
            Dialogs.Field.folder(Words.of("shell.inFolder"), requireNonNullElse(nearby(), home))),
        Words.of("shell.create"),
        typed -> made.add(Starters.newProject(typed.get(1), typed.get(0))));
    made.forEach(this::open);
  }

  /** Beside the latest of the user's own projects. */
  private @Nullable Path nearby() {
    return preferences.recent().stream()
        .filter(project -> !project.startsWith(folders.data()))
        .findFirst()
        .map(Path::getParent)
        .orElse(null);
  }

  /** Opens a folder or file. A file of the open project only gets a tab. */
  public void open(Path path) {
    Desk desk = desk();
    EntityFile file = desk == null ? null : fileAt(desk.project(), path);
    if (desk != null && file != null) {
      desk.attempt(() -> desk.workspace().show(file.document()));
    } else if (desk != null && isAsset(path)) {
      desk.attempt(() -> desk.workspace().showAsset(path.toAbsolutePath().normalize()));
    } else if (Files.isRegularFile(path) && Formats.named(path) == null && !isAsset(path)) {
      dialogs.tell(
          Words.of("shell.orreryCannotOpen", path.getFileName()),
          List.of(Words.of("shell.itOpensFoldersXml")));
    } else {
      load(path);
    }
  }

  /** Opens the first file, and gives a tab to each of the others that is in its project. */
  void openAll(List<Path> files) {
    open(files.get(0));
    companions = files.subList(1, files.size());
    if (opening == null) {
      showCompanions();
    }
  }

  private void showCompanions() {
    Desk desk = desk();
    for (Path path : companions) {
      if (desk != null && fileAt(desk.project(), path) != null) {
        open(path);
      } else {
        toast.show(Words.of("shell.inAnotherProject", path.getFileName()));
      }
    }
    companions = List.of();
  }

  /** Reads a project in the background, while the window says so. */
  void load(Path path) {
    // A later wish takes the place of one that is being read, whose question has been answered.
    if (opening == null && !mayLeave()) {
      return;
    }
    welcome.showOpening(path);
    root.getChildren().set(0, welcome.view());
    companions = List.of();
    Inbox inbox = new Inbox();
    opening = inbox;
    Thread reader =
        new Thread(
            () -> {
              try {
                Project project = Project.open(path, folders, inbox);
                Platform.runLater(() -> adopt(project, path, inbox));
              } catch (IOException | RuntimeException | OutOfMemoryError failure) {
                String cause =
                    failure instanceof IOException known
                        ? FileFault.cause(known)
                        : failure.toString();
                Platform.runLater(() -> failed(path, cause, inbox));
              }
            },
            "orrery-open");
    reader.setDaemon(true);
    reader.start();
  }

  private void adopt(Project project, Path path, Inbox inbox) {
    if (opening != inbox) {
      project.close();
      return;
    }
    opening = null;
    welcome.showWaiting(false);
    if (workbench != null) {
      workbench.close();
    }
    inbox.forwardTo(Platform::runLater);
    project.history().setPace(patience);
    Workbench bench = new Workbench(this, project);
    workbench = bench;
    bench.start(fileAt(project, path));
    if (isAsset(path)) {
      open(path);
    }
    showCompanions();
    preferences.addRecent(project.folder());
    savePreferences();
  }

  /** Goes back to what was open. The reading runs to its end, and its project is then dropped. */
  void cancelOpening() {
    opening = null;
    welcome.showChoices();
    if (workbench != null) {
      root.getChildren().set(0, workbench.view());
    }
  }

  private void failed(Path path, String cause, Inbox inbox) {
    if (opening == inbox) {
      cancelOpening();
      dialogs.tell(Words.of("shell.projectCannotBeOpened"), List.of(path + ": " + cause + "."));
    }
  }

  /** Leaves the project for the welcome screen. */
  void closeProject() {
    if (workbench != null && mayLeave()) {
      workbench.close();
      workbench = null;
      stage.setTitle(Words.of("shell.orrery"));
      show(welcome.view());
      welcome.showChoices();
      savePreferences();
    }
  }

  private static boolean isAsset(Path path) {
    return AssetFiles.isFile(path) && AssetScene.canShow(path);
  }

  private static @Nullable EntityFile fileAt(Project project, Path path) {
    try {
      return project.model().file(ProjectFolder.canonical(path));
    } catch (IOException gone) {
      return null;
    }
  }

  private boolean mayLeave() {
    return workbench == null || workbench.saving().mayLeave();
  }

  void quit() {
    if (opening != null || mayLeave()) {
      WindowSize.remember(stage, preferences);
      DeferredClose.request(
          stage,
          () -> {
            close();
            savePreferences();
          });
    }
  }

  /** Closes the window without asking. */
  public void close() {
    if (workbench != null) {
      workbench.close();
      workbench = null;
    }
    stage.hide();
  }

  private void savePreferences() {
    try {
      preferences.save();
    } catch (IOException failure) {
      toast.show(
          Words.of("shell.yourPreferencesCannotBe", folders.config(), FileFault.cause(failure)));
    }
  }
}

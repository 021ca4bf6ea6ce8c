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
import org.orrery.asset.locate.AssetFiles;
import org.orrery.edit.refactor.CopiedEntities;
import org.orrery.format.Formats;
import org.orrery.format.ProjectFolder;
import org.orrery.model.EntityFile;
import org.orrery.platform.DeferredExecutor;
import org.orrery.platform.FaultLog;
import org.orrery.platform.Preferences;
import org.orrery.platform.UserFolders;
import org.orrery.preview.AssetScene;
import org.orrery.project.Project;
import org.orrery.project.ProjectTemplates;
import org.orrery.render.Renderer;
import org.orrery.storage.FileFault;
import org.orrery.ui.common.DeferredClose;
import org.orrery.ui.common.Dialogs;
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Theme;
import org.orrery.ui.common.Views;
import org.orrery.ui.common.thumbs.Thumbnails;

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
  private final ProgressOverlay patience = new ProgressOverlay(root, toast::show);
  private final Welcome welcome = new Welcome(this);
  private final FileDropHandler drops = new FileDropHandler(this, root);
  private Theme theme;
  private @Nullable Workbench workbench;
  private CopiedEntities lastCopied = new CopiedEntities("");

  /** The files to show once the project that is being read is open. */
  private List<Path> companions = List.of();

  /** The inbox of the project that is being read, if one is. */
  private @Nullable DeferredExecutor opening;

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
    FocusCycler.follow(stage.getScene());
    WindowSize.restore(stage, preferences);
    theme.applyTo(stage.getScene());
    stage.setTitle(Messages.of("shell.orrery"));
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
  public @Nullable EditorContext desk() {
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

  FileDropHandler drops() {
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
      open(ProjectTemplates.sample(folders));
    } catch (IOException failure) {
      dialogs.tell(
          Messages.of("shell.sampleCannotBeCopied"),
          List.of(folders.data() + ": " + FileFault.cause(failure) + "."));
    }
  }

  void chooseFolder() {
    Optional.ofNullable(dialogs.chooseFolder(Messages.of("shell.openProjectsFolder"), nearby()))
        .ifPresent(this::open);
  }

  void chooseFile() {
    Optional.ofNullable(dialogs.chooseFile(Messages.of("shell.openFilePlain"), nearby()))
        .ifPresent(this::open);
  }

  void newProject() {
    Path home = UserFolders.home();
    List<Path> made = new ArrayList<>();
    dialogs.form(
        Messages.of("shell.newProjectTitle"),
        Messages.of("shell.makesFolderWithLibrary"),
        List.of(
            new Dialogs.Field(Messages.of("shell.name"), "my-game"),
            Dialogs.Field.folder(
                Messages.of("shell.inFolder"), requireNonNullElse(nearby(), home))),
        Messages.of("shell.create"),
        typed -> made.add(ProjectTemplates.newProject(typed.get(1), typed.get(0))));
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
    EditorContext desk = desk();
    EntityFile file = desk == null ? null : fileAt(desk.project(), path);
    if (desk != null && file != null) {
      desk.attempt(() -> desk.workspace().show(file.document()));
    } else if (desk != null && isAsset(path)) {
      desk.attempt(() -> desk.workspace().showAsset(path.toAbsolutePath().normalize()));
    } else if (Files.isRegularFile(path) && Formats.named(path) == null && !isAsset(path)) {
      dialogs.tell(
          Messages.of("shell.orreryCannotOpen", path.getFileName()),
          List.of(Messages.of("shell.itOpensFoldersXml")));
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
    EditorContext desk = desk();
    for (Path path : companions) {
      if (desk != null && fileAt(desk.project(), path) != null) {
        open(path);
      } else {
        toast.show(Messages.of("shell.inAnotherProject", path.getFileName()));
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
    DeferredExecutor inbox = new DeferredExecutor();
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

  private void adopt(Project project, Path path, DeferredExecutor inbox) {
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

  private void failed(Path path, String cause, DeferredExecutor inbox) {
    if (opening == inbox) {
      cancelOpening();
      dialogs.tell(Messages.of("shell.projectCannotBeOpened"), List.of(path + ": " + cause + "."));
    }
  }

  /** Leaves the project for the welcome screen. */
  void closeProject() {
    if (workbench != null && mayLeave()) {
      workbench.close();
      workbench = null;
      stage.setTitle(Messages.of("shell.orrery"));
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
          Messages.of("shell.yourPreferencesCannotBe", folders.config(), FileFault.cause(failure)));
    }
  }
}

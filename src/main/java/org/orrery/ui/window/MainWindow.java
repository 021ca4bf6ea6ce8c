package org.orrery.ui.window;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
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
import org.orrery.session.Workspace;
import org.orrery.storage.FileFault;
import org.orrery.ui.command.LatinKeys;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Theme;
import org.orrery.ui.controls.Views;
import org.orrery.ui.dialogs.DeferredClose;
import org.orrery.ui.dialogs.Dialogs;
import org.orrery.ui.dock.FocusCycler;
import org.orrery.ui.thumbnails.Thumbnails;

/** The editor's window. It opens one project at a time, and asks before discarding changes. */
public final class MainWindow {
  private final Stage stage;
  private final Preferences preferences;
  private final UserFolders folders;
  private final Dialogs dialogs;
  private final Renderer renderer;
  private final Map<Workspace.Pane, Renderer> otherRenderers = new EnumMap<>(Workspace.Pane.class);
  private final FaultReports faults;
  private final Toast toast;

  private final StackPane root = new StackPane();
  private final ProgressOverlay progressOverlay;
  private final WelcomeScreen welcome;
  private final FileDropHandler dropHandler = new FileDropHandler(this, root);
  private Theme theme;
  private boolean warnedOfPreferences;
  private @Nullable Workbench workbench;
  private CopiedEntities lastCopied = new CopiedEntities("");

  /** The files to show once the project that is loading has opened. */
  private List<Path> filesToShow = List.of();

  /** The executor of the project that is loading, or null if none is. */
  private @Nullable DeferredExecutor opening;

  public MainWindow(Stage stage, UserFolders folders, Dialogs dialogs, Renderer renderer) {
    this.stage = stage;
    this.folders = folders;
    this.dialogs = dialogs;
    this.renderer = renderer;
    preferences = new Preferences(folders);
    faults = new FaultReports(new FaultLog(folders), dialogs);
    theme = preferences.flag("light-theme", false) ? Theme.LIGHT : Theme.DARK;
    stage.setScene(new Scene(root));
    // The first control would load JavaFX's own theme if there were none yet.
    theme.applyTo(stage.getScene());
    toast = new Toast();
    progressOverlay = new ProgressOverlay(root, toast::show);
    welcome = new WelcomeScreen(this);
    root.getChildren().addAll(welcome.view(), toast.view(), progressOverlay.view());
    FocusCycler.install(stage.getScene());
    LatinKeys.install();
    WindowSize.restore(stage, preferences);
    stage.setTitle(Messages.of("window.orrery"));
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
                workbench.recovery().checkDisk();
              }
            });
    stage.setOnCloseRequest(
        event -> {
          event.consume();
          quit();
        });
  }

  /**
   * Acts as the window's close button does, which an open dialog or long work may block. Returns
   * whether the window closed.
   */
  public boolean requestClose() {
    stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
    return !stage.isShowing();
  }

  /** Shows the window and opens a path. With no path, opens the last project or else the sample. */
  public void start(@Nullable Path path) {
    Path first =
        path != null || preferences.recent().isEmpty() ? path : preferences.recent().get(0);
    // A folder loads while the window appears. Any other path may need the window for an error
    // message.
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
    faults.report(thrown, () -> workbench == null ? null : workbench.context().project());
  }

  /** The open project's context, or null while no project is open. */
  public @Nullable EditorContext context() {
    return workbench == null ? null : workbench.context();
  }

  void show(Region view) {
    root.getChildren().set(0, view);
  }

  @Nullable Workbench workbench() {
    return workbench;
  }

  boolean isUserBusy() {
    return progressOverlay.isUserBusy();
  }

  FileDropHandler dropHandler() {
    return dropHandler;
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

  /** Each pane has a renderer of its own, as a renderer keeps only the art of its last frame. */
  Renderer renderer(Workspace.Pane pane) {
    return pane == Workspace.Pane.MAIN
        ? renderer
        : otherRenderers.computeIfAbsent(pane, key -> new Renderer());
  }

  /** Follows the mouse and the keys in a floating window. */
  void watchInput(Node floatingRoot) {
    progressOverlay.watchInput(floatingRoot);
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
      dialogs.showMessage(
          Messages.of("window.sampleCannotBeCopied"),
          List.of(folders.data() + ": " + FileFault.cause(failure) + "."));
    }
  }

  void chooseFolder() {
    Optional.ofNullable(
            dialogs.chooseFolder(Messages.of("window.openProjectsFolder"), defaultFolder()))
        .ifPresent(this::open);
  }

  void chooseFile() {
    Optional.ofNullable(dialogs.chooseFile(Messages.of("window.openFilePlain"), defaultFolder()))
        .ifPresent(this::open);
  }

  void newProject() {
    NewProjectForm.show(dialogs, requireNonNullElse(defaultFolder(), UserFolders.home()))
        .ifPresent(this::open);
  }

  /** The folder that holds the user's most recent project, not counting the sample. */
  private @Nullable Path defaultFolder() {
    return preferences.recent().stream()
        .filter(project -> !project.startsWith(folders.data()))
        .findFirst()
        .map(Path::getParent)
        .orElse(null);
  }

  /** Opens a folder or file. A file of the open project just gets a tab. */
  public void open(Path path) {
    EditorContext context = context();
    EntityFile file = context == null ? null : fileAt(context.project(), path);
    if (context != null && file != null) {
      context.attempt(() -> context.workspace().show(file.document()));
    } else if (context != null && isAsset(path)) {
      context.attempt(() -> context.workspace().showAsset(path.toAbsolutePath().normalize()));
    } else if (Files.isRegularFile(path) && Formats.named(path) == null && !isAsset(path)) {
      dialogs.showMessage(
          Messages.of("window.orreryCannotOpen", path.getFileName()),
          List.of(Messages.of("window.itOpensFoldersXml")));
    } else {
      load(path);
    }
  }

  /** Opens the first file, and adds a tab for each other file that is in the same project. */
  public void openAll(List<Path> files) {
    open(files.get(0));
    filesToShow = files.subList(1, files.size());
    if (opening == null) {
      showWaitingFiles();
    }
  }

  private void showWaitingFiles() {
    EditorContext context = context();
    for (Path path : filesToShow) {
      if (context != null && fileAt(context.project(), path) != null) {
        open(path);
      } else {
        toast.show(Messages.of("window.inAnotherProject", path.getFileName()));
      }
    }
    filesToShow = List.of();
  }

  /** Loads a project in the background, showing the progress on the welcome screen. */
  void load(Path path) {
    // If a project is already loading, this one replaces it, and the user has already been asked
    // about unsaved changes.
    if (opening == null && !confirmClose()) {
      return;
    }
    welcome.showOpening(path);
    root.getChildren().set(0, welcome.view());
    filesToShow = List.of();
    DeferredExecutor executor = new DeferredExecutor();
    opening = executor;
    Thread reader =
        new Thread(
            () -> {
              try {
                Project project = Project.open(path, folders, executor);
                project.prepareForEdits();
                Platform.runLater(() -> finishOpening(project, path, executor));
              } catch (IOException | RuntimeException | OutOfMemoryError failure) {
                String cause =
                    failure instanceof IOException known
                        ? FileFault.cause(known)
                        : failure.toString();
                Platform.runLater(() -> failed(path, cause, executor));
              }
            },
            "orrery-open");
    reader.setDaemon(true);
    reader.start();
  }

  private void finishOpening(Project project, Path path, DeferredExecutor executor) {
    if (opening != executor) {
      project.close();
      return;
    }
    opening = null;
    welcome.showWaiting(false);
    if (workbench != null) {
      workbench.close();
    }
    executor.forwardTo(Platform::runLater);
    project.history().setProgressMonitor(progressOverlay);
    workbench = new Workbench(this, project);
    workbench.start(fileAt(project, path));
    if (isAsset(path)) {
      open(path);
    }
    showWaitingFiles();
    preferences.addRecent(project.folder());
    savePreferences();
  }

  /**
   * Returns to the previous view. The background load still finishes, and its project is then
   * closed.
   */
  void cancelOpening() {
    opening = null;
    welcome.showChoices();
    if (workbench != null) {
      root.getChildren().set(0, workbench.view());
    }
  }

  private void failed(Path path, String cause, DeferredExecutor executor) {
    if (opening == executor) {
      cancelOpening();
      dialogs.showMessage(
          Messages.of("window.projectCannotBeOpened"), List.of(path + ": " + cause + "."));
    }
  }

  /** Leaves the project for the welcome screen. */
  void closeProject() {
    if (workbench != null && confirmClose()) {
      workbench.close();
      workbench = null;
      stage.setTitle(Messages.of("window.orrery"));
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

  private boolean confirmClose() {
    return workbench == null || workbench.saveController().confirmClose();
  }

  void quit() {
    if (opening != null || confirmClose()) {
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
    otherRenderers.values().forEach(Renderer::close);
    stage.hide();
  }

  void savePreferences() {
    if (stage.isShowing()) {
      WindowSize.remember(stage, preferences);
    }
    try {
      preferences.save();
    } catch (IOException failure) {
      if (!warnedOfPreferences) {
        warnedOfPreferences = true;
        toast.show(
            Messages.of(
                "window.yourPreferencesCannotBe", folders.config(), FileFault.cause(failure)));
      }
    }
  }
}

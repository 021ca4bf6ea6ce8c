package org.orrery.session;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.document.Document;
import org.orrery.model.EntityFile;
import org.orrery.platform.Preferences;
import org.orrery.preview.AssetScene;
import org.orrery.scene.Camera;
import org.orrery.schema.value.Numbers;

/**
 * Saves and restores a project's open tabs, each with its selection, camera and view mode. They are
 * stored in the preferences while the project is in the list of recent projects.
 */
public final class SavedTabs {
  private static final String PREFIX = "tab ";
  private static final int CAMERA_NUMBERS = 9;

  private final Preferences preferences;
  private final Workspace workspace;
  private final Preview preview;

  public SavedTabs(Preferences preferences, Workspace workspace, Preview preview) {
    this.preferences = preferences;
    this.workspace = workspace;
    this.preview = preview;
  }

  /** Returns a preference key, such as "tab 0 camera of /home/me/game". */
  private String key(int tab, String what) {
    return PREFIX + tab + " " + what + " of " + workspace.project().folder();
  }

  /**
   * Stores the current tabs. The functions give the name of each document's view mode, and the
   * state of its table.
   */
  public void save(Function<Document, String> viewModes, Function<Document, String> tables) {
    Set<String> others =
        preferences.recent().stream()
            .filter(folder -> !folder.equals(workspace.project().folder()))
            .map(Path::toString)
            .collect(Collectors.toSet());
    preferences.removeIf(
        name -> name.startsWith(PREFIX) && !others.contains(name.replaceFirst(".*? of ", "")));
    int tab = 0;
    for (Document document : workspace.openDocuments()) {
      EntityFile file = requireNonNull(workspace.model().file(document));
      Camera camera = preview.cameraOf(file);
      preferences.put(key(tab, "file"), workspace.model().relative(document.path()));
      preferences.put(key(tab, "active"), file == workspace.activeFile());
      if (file == workspace.fileIn(Workspace.Pane.MAIN)
          || file == workspace.fileIn(Workspace.Pane.SIDE)) {
        preferences.put(key(tab, "pane"), workspace.paneOf(document));
      }
      preferences.put(key(tab, "face"), viewModes.apply(document));
      preferences.put(key(tab, "table"), tables.apply(document));
      preferences.put(key(tab, "selected"), workspace.leadIn(document));
      preferences.put(key(tab, "camera"), camera == null ? "" : textOf(camera));
      tab++;
    }
    Path asset = workspace.openAsset();
    if (asset != null) {
      preferences.put(key(0, "asset"), asset);
      preferences.put(key(0, "asset-active"), workspace.activeAsset() != null);
    }
  }

  /**
   * Reopens the tabs whose files still exist, and passes each tab's view mode and the state of its
   * table to the callbacks. Returns the file that was active, or else the last one, for the caller
   * to show.
   */
  public @Nullable EntityFile restore(
      BiConsumer<Document, String> viewModes, BiConsumer<Document, String> tables) {
    Map<String, EntityFile> files = new HashMap<>();
    workspace
        .model()
        .files()
        .forEach(file -> files.put(workspace.model().relative(file.document().path()), file));
    Optional.ofNullable(workspace.model().prefabIndex())
        .ifPresent(
            index ->
                index
                    .readOnlyFiles()
                    .forEach(
                        file ->
                            files.put(workspace.model().relative(file.document().path()), file)));
    EntityFile active = null;
    EntityFile last = null;
    Map<String, EntityFile> panes = new HashMap<>();
    for (int tab = 0; !preferences.get(key(tab, "active"), "").isEmpty(); tab++) {
      EntityFile file = files.get(preferences.get(key(tab, "file"), ""));
      if (file != null) {
        last = file;
        panes.put(preferences.get(key(tab, "pane"), ""), file);
        active = preferences.flag(key(tab, "active"), false) ? file : active;
        workspace.openInBackground(file, preferences.get(key(tab, "selected"), ""));
        viewModes.accept(file.document(), preferences.get(key(tab, "face"), ""));
        tables.accept(file.document(), preferences.get(key(tab, "table"), ""));
        cameraFrom(preferences.get(key(tab, "camera"), ""))
            .ifPresent(camera -> preview.restoreCamera(file, camera));
      }
    }
    EntityFile side = panes.get(Workspace.Pane.SIDE.name());
    if (side != null) {
      Optional.ofNullable(panes.get(Workspace.Pane.MAIN.name()))
          .ifPresent(main -> workspace.show(main.document()));
      workspace.showBeside(side.document());
    }
    return active != null ? active : last;
  }

  /**
   * Reopens the tab of the mesh or image that was open. It becomes the active tab if it was active
   * and {@code mayShow} is true.
   */
  public void restoreAsset(boolean mayShow) {
    Path asset = new File(preferences.get(key(0, "asset"), "")).toPath();
    EntityFile active = workspace.activeFile();
    EntityFile main = workspace.fileIn(Workspace.Pane.MAIN);
    if (AssetFiles.isFile(asset) && AssetScene.canShow(asset)) {
      workspace.showAsset(asset);
      if (active != null && !(mayShow && preferences.flag(key(0, "asset-active"), false))) {
        // The asset has taken the main pane, even if the active file is in the other.
        Optional.ofNullable(main).ifPresent(file -> workspace.show(file.document()));
        workspace.show(active.document());
      }
    }
  }

  private static String textOf(Camera camera) {
    Vector3dc eye = camera.eye();
    Vector3dc target = camera.target();
    return DoubleStream.of(
            eye.x(),
            eye.y(),
            eye.z(),
            target.x(),
            target.y(),
            target.z(),
            camera.fovDegrees(),
            camera.rightHanded() ? 1 : 0,
            camera.orthographic() ? 1 : 0)
        .mapToObj(Double::toString)
        .collect(Collectors.joining(" "));
  }

  private static Optional<Camera> cameraFrom(String text) {
    double[] numbers =
        Arrays.stream(text.split(" ", -1))
            .mapToDouble(word -> Numbers.parse(word, Double.NaN))
            .toArray();
    return numbers.length != CAMERA_NUMBERS || !Arrays.stream(numbers).allMatch(Double::isFinite)
        ? Optional.empty()
        : Optional.of(
            new Camera(
                new Vector3d(numbers[0], numbers[1], numbers[2]),
                new Vector3d(numbers[3], numbers[4], numbers[5]),
                numbers[6],
                numbers[7] != 0,
                numbers[8] != 0));
  }
}

package org.orrery.preview;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.Asset;
import org.orrery.asset.store.AssetStore;
import org.orrery.asset.store.MeshRecipe;
import org.orrery.model.Entity;
import org.orrery.model.ModelChange;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.profile.ReferenceRule;
import org.orrery.scene.Look;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;

/** A scene of one of a game's definitions: its model, or else its sprite, or else its icon. */
public final class PrefabScene implements PreviewSource {
  /** The height of a picture. Pictures have no unit, so this only has to suit the grid. */
  private static final double PICTURE_HEIGHT = 2;

  private final Entity subject;
  private final AssetStore store;
  private final GameFiles.Cache cache;
  private final Scene scene = new Scene();
  private final SceneNode node = scene.add(scene.root(), this);
  private @Nullable Path awaited;
  private @Nullable Look look;
  private List<String> omissions = List.of();
  private double frame = Double.NaN;

  public PrefabScene(Entity subject, AssetStore store, GameFiles.Cache cache) {
    this.subject = subject;
    this.store = store;
    this.cache = cache;
    reloadAssets();
  }

  /**
   * The image that stands for a definition in a list: its icon, or else its sprite. Null if it has
   * neither.
   */
  public static @Nullable Path portraitOf(Entity entity) {
    return firstFile(entity, ReferenceRule.Art.ICON, ReferenceRule.Art.SPRITE);
  }

  /** Whether a definition names a model or a picture that some layer has. */
  public static boolean namesArt(Entity entity) {
    return firstFile(
            entity, ReferenceRule.Art.MODEL, ReferenceRule.Art.SPRITE, ReferenceRule.Art.ICON)
        != null;
  }

  private static @Nullable Path firstFile(Entity entity, ReferenceRule.Art... kinds) {
    PrefabIndex index = PrefabIndex.of(entity);
    for (ReferenceRule.Art kind : kinds) {
      String path = index.nameUses().artOf(entity.prefab(), kind);
      if (path != null) {
        return index.prefabs().stack().find(path);
      }
    }
    return null;
  }

  public @Nullable MeshData mesh() {
    return look instanceof Look.Mesh shown ? shown.mesh() : null;
  }

  /** Whether the scene shows a model or a picture, and not a placeholder or nothing. */
  public boolean hasArt() {
    return look != null && !(look instanceof Look.Placeholder);
  }

  /** The files that are left out of the scene, each with the reason if there is one. */
  public List<String> omissions() {
    return omissions;
  }

  /** Poses the model at a frame, or at rest for NaN. */
  public void pose(double shown) {
    frame = shown;
    MeshData mesh = mesh();
    node.setLook(mesh == null ? look : new Look.Mesh(mesh, null, 1, frame));
  }

  /**
   * Applies a model change, and returns whether the scene may look different. Any XML file may be a
   * part of the model.
   */
  public boolean apply(ModelChange change) {
    Look before = look;
    List<String> omittedBefore = omissions;
    if (!change.edits().isEmpty() || change.altered().contains(subject)) {
      reloadAssets();
    }
    return isWaiting() || !Objects.equals(look, before) || !omissions.equals(omittedBefore);
  }

  @Override
  public Scene scene() {
    return scene;
  }

  @Override
  public boolean isSky() {
    return false;
  }

  @Override
  public String title() {
    return subject.title();
  }

  @Override
  public boolean isWaiting() {
    return awaited != null;
  }

  @Override
  public boolean assetDecoded(Path file) {
    boolean needed = file.equals(awaited);
    if (needed) {
      reloadAssets();
    }
    return needed;
  }

  /** The previous look stays while a new one loads, so that trying out values does not flicker. */
  @Override
  public void reloadAssets() {
    ProjectModel model = subject.file().model();
    PrefabIndex index = model.prefabIndex();
    awaited = null;
    if (index == null || !subject.isLive()) {
      return;
    }
    GameFiles files = new GameFiles(model, index.prefabs().stack(), cache);
    Look now = load(index, files);
    if (!isWaiting()) {
      look = now == null && !files.faults().isEmpty() ? new Look.Placeholder(false, 1) : now;
      MeshData mesh = mesh();
      omissions =
          Stream.concat(
                  files.faults().stream(),
                  mesh == null ? Stream.empty() : mesh.missingTextures().stream())
              .toList();
      pose(frame);
    }
  }

  private @Nullable Look load(PrefabIndex index, GameFiles files) {
    String path = index.nameUses().artOf(subject.prefab(), ReferenceRule.Art.MODEL);
    if (path == null) {
      index.nameUses().missingArt(subject.prefab(), ReferenceRule.Art.MODEL).ifPresent(files::find);
    } else if (index.prefabs().game().support() instanceof ModelPlanner planner) {
      MeshRecipe recipe = planner.plan(path, index.prefabs().values(subject.prefab()), files);
      if (recipe != null) {
        return lookOf(store.assembled(recipe), recipe.file(), path, files);
      }
    } else {
      Path file = requireNonNull(files.find(path));
      return lookOf(store.mesh(file), file, path, files);
    }
    Path picture =
        files.faults().isEmpty()
            ? firstFile(subject, ReferenceRule.Art.SPRITE, ReferenceRule.Art.ICON)
            : null;
    return picture == null
        ? null
        : lookOf(store.image(picture), picture, String.valueOf(picture.getFileName()), files);
  }

  private @Nullable Look lookOf(Asset<?> asset, Path file, String name, GameFiles files) {
    if (asset instanceof Asset.Ready<?> ready) {
      return ready.data() instanceof MeshData mesh
          ? new Look.Mesh(mesh, null, 1)
          : new Look.Sprite((ImageData) ready.data(), 1, 1, PICTURE_HEIGHT);
    }
    if (asset instanceof Asset.Failed<?> failed) {
      files.report(name, failed.reason());
    } else {
      awaited = file;
    }
    return null;
  }
}

package org.orrery.preview;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.image.SkyLayout;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.Asset;
import org.orrery.asset.store.AssetStore;
import org.orrery.scene.Look;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;

/** A scene of one asset: a mesh, or an image shown as a sky. */
public final class AssetScene implements PreviewSource {
  private final Path file;
  private final AssetStore store;
  private final Scene scene = new Scene();
  private final SceneNode node = scene.add(scene.root(), this);
  private Asset<?> asset = new Asset.Loading<>();
  private @Nullable SkyLayout layout;
  private double frame = Double.NaN;

  public AssetScene(Path file, AssetStore store, boolean rightHanded) {
    this.file = file;
    this.store = store;
    scene.setRightHanded(rightHanded);
    reloadAssets();
  }

  /** Whether a file is a mesh or an image. */
  public static boolean canShow(Path file) {
    return AssetKind.MESH.matches(file) || AssetKind.IMAGE.matches(file);
  }

  public Path file() {
    return file;
  }

  @Override
  public boolean isSky() {
    return !AssetKind.MESH.matches(file);
  }

  public @Nullable MeshData mesh() {
    return asset instanceof Asset.Ready<?> ready && ready.data() instanceof MeshData mesh
        ? mesh
        : null;
  }

  public @Nullable SkyData sky() {
    return asset instanceof Asset.Ready<?> ready && ready.data() instanceof SkyData sky
        ? sky
        : null;
  }

  /** A clause that says why the file cannot be shown, or null. */
  public @Nullable String fault() {
    return asset instanceof Asset.Failed<?> failed ? failed.reason() : null;
  }

  /** The sky layout that the user chose instead of the guessed layout, or null. */
  public @Nullable SkyLayout layout() {
    return layout;
  }

  public void setLayout(@Nullable SkyLayout chosen) {
    layout = chosen;
    reloadAssets();
  }

  /** Poses the mesh at a frame, or at rest for NaN. */
  public void pose(double shown) {
    frame = shown;
    MeshData mesh = mesh();
    if (mesh != null) {
      node.setLook(new Look.Mesh(mesh, null, 1, frame));
    }
  }

  @Override
  public Scene scene() {
    return scene;
  }

  @Override
  public String title() {
    return String.valueOf(file.getFileName());
  }

  @Override
  public boolean isWaiting() {
    return asset instanceof Asset.Loading;
  }

  @Override
  public boolean assetDecoded(Path decoded) {
    boolean needed = isWaiting() && decoded.equals(file);
    if (needed) {
      reloadAssets();
    }
    return needed;
  }

  @Override
  public void reloadAssets() {
    asset = isSky() ? store.sky(file, layout) : store.mesh(file);
    if (!isWaiting()) {
      scene.setSky(sky());
      node.setLook(fault() == null ? null : new Look.Placeholder(false, 1));
      pose(frame);
    }
  }
}

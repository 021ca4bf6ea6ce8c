package org.orrery.session;

import java.util.Collection;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.ProjectModel;
import org.orrery.model.Role;
import org.orrery.preview.AssetScene;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.preview.PrefabScene;
import org.orrery.preview.PreviewSource;
import org.orrery.scene.Camera;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;

/**
 * One scene with its camera. The camera frames the whole scene until the user moves it or edits.
 */
public final class SceneView {
  private final PreviewSource source;
  private final ProjectModel model;
  private Camera camera;
  private boolean autoFraming = true;
  private boolean movedByUser;

  /** Whether the camera has framed the scene with all its assets. */
  private boolean framed;

  public SceneView(PreviewSource source, ProjectModel model) {
    this.source = source;
    this.model = model;
    camera = firstCamera();
  }

  public PreviewSource source() {
    return source;
  }

  public Scene scene() {
    return source.scene();
  }

  /** The file being shown, or null for a descriptor, an element or an asset. */
  public @Nullable EntitySceneBinding hierarchy() {
    return source instanceof EntitySceneBinding binding && binding.subject().role() == Role.ROOT
        ? binding
        : null;
  }

  /** The mesh or sky being shown on its own, or null. */
  public @Nullable AssetScene asset() {
    return source instanceof AssetScene asset ? asset : null;
  }

  /** Whether the scene holds only a sky. */
  public boolean isSky() {
    return source.isSky();
  }

  private boolean isRightHanded() {
    return source instanceof EntitySceneBinding binding
        ? binding.subject().file().isRightHanded()
        : !(source instanceof PrefabScene) && model.settings().rightHanded();
  }

  private Camera firstCamera() {
    boolean right = isRightHanded();
    return isSky()
        ? new Camera(new Vector3d(), new Vector3d(0, 0, right ? -1 : 1), 75, right)
        : Camera.initial(right);
  }

  /** Returns the camera for a picture with the given aspect ratio. */
  public Camera camera(double aspect) {
    if (camera.rightHanded() != isRightHanded()) {
      scene().setRightHanded(isRightHanded());
      camera = firstCamera();
      autoFraming = true;
    }
    if (autoFraming && !isSky()) {
      framed = !source.isWaiting();
      // A mesh on its own gets a margin, because an animation may move it.
      camera =
          scene()
              .framing(camera, List.of(scene().root()), aspect)
              .zoom(hierarchy() == null ? -1.5 : 0);
    }
    return camera;
  }

  /** The camera that the scene was last drawn with. */
  public Camera lastCamera() {
    return camera;
  }

  /** Whether the camera has stopped framing the scene automatically. */
  boolean isCameraFixed() {
    return !autoFraming;
  }

  public void setCamera(Camera moved) {
    camera = moved;
    autoFraming = false;
    movedByUser = true;
  }

  /** Frames the scene automatically again, unless the user has moved the camera. */
  void resumeAutoFraming() {
    autoFraming = !movedByUser;
    framed = false;
  }

  /** Frames those of the entities that are in the scene, or the whole scene if none is. */
  public void frame(Collection<Entity> entities, double aspect) {
    EntitySceneBinding hierarchy = hierarchy();
    List<SceneNode> nodes = hierarchy == null ? List.of() : hierarchy.nodesOf(entities);
    setCamera(
        isSky()
            ? firstCamera()
            : scene().framing(camera, nodes.isEmpty() ? List.of(scene().root()) : nodes, aspect));
  }

  /**
   * Stops automatic framing, unless assets are still loading, so that the camera stays still during
   * an edit or animation.
   */
  void stopAutoFraming() {
    // A definition plays at once, which may be before it has been drawn.
    autoFraming &= source.isWaiting() || (source instanceof PrefabScene && !framed);
  }
}

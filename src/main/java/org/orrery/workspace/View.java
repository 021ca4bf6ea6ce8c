package org.orrery.workspace;

import java.util.Collection;
import java.util.List;
import org.orrery.model.Entity;
import org.orrery.runtime.Activation;
import org.orrery.scene.Camera;
import org.orrery.scene.SceneNode;

/**
 * One scene with its camera. Until someone moves the camera or edits, it frames the whole scene.
 */
public final class View {
  private final Activation activation;
  private Camera camera;
  private boolean fitting = true;

  View(Activation activation) {
    this.activation = activation;
    camera = Camera.initial(isRightHanded());
  }

  public Activation activation() {
    return activation;
  }

  private boolean isRightHanded() {
    return activation.subject().file().model().settings().rightHanded();
  }

  /** The camera for a picture of some width over height. */
  public Camera camera(double aspect) {
    if (camera.rightHanded() != isRightHanded()) {
      camera = Camera.initial(isRightHanded());
      fitting = true;
    }
    if (fitting) {
      camera = framed(List.of(activation.scene().root()), aspect);
    }
    return camera;
  }

  public void setCamera(Camera moved) {
    camera = moved;
    fitting = false;
  }

  /** Frames those of the entities that are in the scene, or the whole scene if none is. */
  public void frame(Collection<Entity> entities, double aspect) {
    List<SceneNode> nodes = activation.nodesOf(entities);
    setCamera(framed(nodes.isEmpty() ? List.of(activation.scene().root()) : nodes, aspect));
  }

  private Camera framed(List<SceneNode> nodes, double aspect) {
    return activation.scene().framing(camera, nodes, aspect);
  }

  /** An edit must be seen against a camera that stands still. */
  void holdStill() {
    fitting &= activation.isWaiting();
  }
}

package org.orrery.runtime;

import org.joml.Vector3d;

/** Makes the camera follow its entity. If there are several, the one activated last is used. */
final class CameraController extends Component {
  private final Vector3d eye = new Vector3d();

  @Override
  protected void activate() {
    game().camera = this;
    eye.set(point("offset"));
  }

  @Override
  protected void update(double seconds) {
    double lag = values().number("lag");
    eye.lerp(point("offset"), lag > 0 ? 1 - Math.exp(-seconds / lag) : 1);
  }

  @Override
  protected void deactivate() {
    if (game().camera == this) {
      game().camera =
          game().registry.updatable.stream()
              .flatMap(each -> each.component(CameraController.class).stream())
              .reduce((earlier, later) -> later)
              .orElse(null);
    }
  }

  Game.Viewpoint viewpoint() {
    return new Game.Viewpoint(new Vector3d(eye), point("aim"));
  }

  private Vector3d point(String member) {
    return entity()
        .parentTransform()
        .transformPosition(Motion.ahead(entity(), values().vector(member)));
  }
}

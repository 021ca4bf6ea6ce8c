package org.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.asset.mesh.Bounds;

class CameraTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theSceneFollowsThePointer(boolean rightHanded) {
    Camera camera = Camera.initial(rightHanded);
    Vector3d nearSide = camera.forward().negate();

    Vector2d panned = onScreen(camera.pan(30, 60, 600), camera.target(), 1);
    Vector2d orbited = onScreen(camera.orbit(20, 20), nearSide, 1);

    assertThat(panned.distance(0.1, -0.2)).isLessThan(1e-9);
    assertThat(orbited.x).isPositive();
    assertThat(orbited.y).isNegative();
    assertThat(camera.orbit(500, 5000).distance()).isCloseTo(camera.distance(), within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({"0.1, 0.5", "100000, 2"})
  void framingFillsThePictureFromTheSameDirection(double size, double aspect) {
    Bounds bounds = new Bounds(new Vector3d(size), new Vector3d(3 * size, 2 * size, 2 * size));
    Camera camera = Camera.initial(false).framing(bounds, aspect);
    double widest = 0;
    for (int i = 0; i < 8; i++) {
      Vector2d corner = onScreen(camera, bounds.corner(i), aspect).absolute();
      widest = Math.max(widest, Math.max(corner.x, corner.y));
    }
    assertThat(widest).isCloseTo(0.9, within(1e-6));
    assertThat(camera.forward().distance(Camera.initial(false).forward())).isLessThan(1e-9);
  }

  @Test
  void lookingStraightDownHasXToTheRightAndZUp() {
    Camera camera = new Camera(new Vector3d(0, 5, 0), new Vector3d(), 50, false);
    assertThat(camera.right().distance(1, 0, 0)).isZero();
    assertThat(camera.up().distance(0, 0, 1)).isZero();
    assertThat(camera.orbit(0, -10).eye().z()).isNegative();
  }

  @Test
  void zoomingNeverReachesTheTarget() {
    Camera camera = Camera.initial(false);
    assertThat(camera.zoom(1).distance()).isCloseTo(17, within(1e-9));
    assertThat(camera.zoom(1e6).forward().distance(camera.forward())).isLessThan(1e-9);
  }

  @ParameterizedTest
  @CsvSource({"false, false", "false, true", "true, false", "true, true"})
  void aPointOnAPixelsRayProjectsToThatPixel(boolean rightHanded, boolean orthographic) {
    Camera camera = Camera.initial(rightHanded).withOrthographic(orthographic);
    Ray ray = camera.rayAt(800, 600, 123, 456);
    Vector3d point = new Vector3d(ray.origin()).fma(7, ray.direction());
    Vector3d beside = camera.right().mul(camera.pixelSize(point, 600)).add(point);

    assertThat(ray.direction().length()).isCloseTo(1, within(1e-12));
    assertThat(camera.project(point, 800, 600).distance(123, 456)).isLessThan(1e-9);
    assertThat(camera.project(beside, 800, 600).distance(124, 456)).isLessThan(1e-9);
    assertThat(camera.project(point.fma(-9, ray.direction()), 800, 600) != null)
        .isEqualTo(orthographic);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1, 1})
  void aViewStraightUpOrDownOrbitsOnWithoutAJump(double y) {
    Camera camera = Camera.initial(false).lookingAlong(new Vector3d(0, 3 * y, 0));
    assertThat(camera.eye().distance(0, -20 * y, 0)).isLessThan(1e-9);
    assertThat(camera.orbit(1, y).up().distance(camera.up())).isLessThan(0.01);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void lookingRoundKeepsTheEyeAndTurnsTowardsThePointer(boolean rightHanded) {
    Camera camera = Camera.initial(rightHanded);
    Camera turned = camera.look(20, 20);
    assertThat(turned.eye()).isEqualTo(camera.eye());
    assertThat(onScreen(camera, turned.target(), 1).x).isPositive();
    assertThat(onScreen(camera, turned.target(), 1).y).isNegative();
  }

  /** From -1 to 1 across the picture and up it. */
  private static Vector2d onScreen(Camera camera, Vector3dc point, double aspect) {
    Vector3d offset = new Vector3d(point).sub(camera.eye());
    return new Vector2d(offset.dot(camera.right()) / aspect, offset.dot(camera.up()))
        .div(offset.dot(camera.forward()) * camera.slope());
  }
}

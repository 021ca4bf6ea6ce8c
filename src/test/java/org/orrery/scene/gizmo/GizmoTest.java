package org.orrery.scene.gizmo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.scene.Camera;

class GizmoTest {
  private static final List<Vector3dc> WORLD =
      List.of(new Vector3d(1, 0, 0), new Vector3d(0, 1, 0), new Vector3d(0, 0, 1));
  private static final Vector3dc ORIGIN = new Vector3d(1, 2, 3);

  static Stream<Camera> cameras() {
    return Stream.of(false, true)
        .map(Camera::initial)
        .flatMap(
            camera -> Stream.of(camera, camera.withOrthographic(true), camera.orbit(400, -150)));
  }

  private static Gizmo gizmo(Tool tool, Camera camera) {
    return new Gizmo(tool, ORIGIN, WORLD, camera, 800, 600);
  }

  private static Handle handle(Gizmo gizmo, Handle.Kind kind, int axis) {
    return gizmo.handles().stream()
        .filter(each -> each.kind() == kind && each.axis() == axis)
        .findFirst()
        .orElseThrow();
  }

  /** Drags a handle from the pixel of one point to that of another. */
  private static Delta drag(
      Gizmo gizmo, Handle handle, Vector3dc from, Vector3dc to, boolean snap) {
    Vector2d start = gizmo.project(from);
    Vector2d end = gizmo.project(to);
    return new GizmoDrag(gizmo, handle, ORIGIN, start.x, start.y).to(end.x, end.y, snap, 0.5);
  }

  @ParameterizedTest
  @MethodSource("cameras")
  void anAxisOrAPlaneKeepsTheHeldPointUnderThePointer(Camera camera) {
    Gizmo gizmo = gizmo(Tool.MOVE, camera);
    Vector3d held = new Vector3d(1, 0, 0).add(ORIGIN);
    Handle x = handle(gizmo, Handle.Kind.AXIS, 0);
    Delta.Move along = (Delta.Move) drag(gizmo, x, held, new Vector3d(2.3, 0, 0).add(held), false);
    assertThat(along.offset().distance(2.3, 0, 0)).isLessThan(1e-6);
    Delta.Move snapped = (Delta.Move) drag(gizmo, x, held, new Vector3d(2.3, 0, 0).add(held), true);
    assertThat(snapped.offset().distance(2.5, 0, 0)).isLessThan(1e-12);
    Delta.Move across =
        (Delta.Move)
            drag(
                gizmo,
                new Handle(Handle.Kind.PLANE, 1, List.of()),
                held,
                new Vector3d(-1, 0, 2).add(held),
                false);
    assertThat(across.offset().distance(-1, 0, 2)).isLessThan(1e-6);
    Vector2d tip = x.points().get(1);
    assertThat(gizmo.handleAt(tip.x, tip.y).isSame(x)).isTrue();
    assertThat(gizmo.handleAt(tip.x + 300, tip.y)).isNull();
  }

  @ParameterizedTest
  @MethodSource("cameras")
  void aRingTurnsTheWayThePointerGoes(Camera camera) {
    Gizmo gizmo = gizmo(Tool.ROTATE, camera);
    for (int axis = 0; axis < 3; axis++) {
      Vector3d held = gizmo.ring(axis, 0).get(32);
      Vector3d turned =
          new Matrix3d()
              .rotation(Math.toRadians(10), WORLD.get(axis))
              .transform(held.sub(ORIGIN, new Vector3d()))
              .add(ORIGIN);
      Delta.Rotate turn =
          (Delta.Rotate) drag(gizmo, handle(gizmo, Handle.Kind.RING, axis), held, turned, false);
      assertThat(turn.axis()).isEqualTo(WORLD.get(axis));
      assertThat(turn.degrees()).isBetween(5.0, 30.0);
    }
  }

  @Test
  void draggingAScaleHandleToTwiceItsLengthDoublesThatAxisAndNeverReachesZero() {
    Gizmo gizmo = gizmo(Tool.SCALE, Camera.initial(false).withOrthographic(true));
    Vector3d arm = new Vector3d(0, Gizmo.SIZE * gizmo.pixelSize(), 0);
    Vector3d tip = new Vector3d(ORIGIN).add(arm);
    Handle y = handle(gizmo, Handle.Kind.AXIS, 1);
    assertThat(
            ((Delta.Scale) drag(gizmo, y, tip, new Vector3d(tip).add(arm), false))
                .factors()
                .distance(1, 2, 1))
        .isLessThan(1e-9);
    assertThat(((Delta.Scale) drag(gizmo, y, tip, ORIGIN, false)).factors().y()).isEqualTo(0.01);
  }

  @Test
  void anAxisThatPointsAtTheEyeHasNoHandle() {
    Gizmo gizmo =
        gizmo(
            Tool.MOVE,
            Camera.initial(false).withOrthographic(true).lookingAlong(new Vector3d(0, -1, 0)));
    assertThat(gizmo.handles())
        .filteredOn(each -> each.kind() == Handle.Kind.AXIS)
        .extracting(Handle::axis)
        .containsExactly(0, 2);
  }
}

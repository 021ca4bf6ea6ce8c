package org.orrery.session.tool;

import java.lang.ref.WeakReference;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.image.SkySeams;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MaterialDetails;
import org.orrery.asset.mesh.PrimitiveMeshes;
import org.orrery.asset.mesh.Sampling;
import org.orrery.scene.Camera;
import org.orrery.scene.Frame;
import org.orrery.scene.Look;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;

/** What helps to judge a sky: a mirror ball, a matte ball, and marks on its seams. */
final class SkyAids {
  /**
   * A ball's radius, and its centre's distance to the side and down, in half heights of the
   * picture.
   */
  private static final double RADIUS = 0.2;

  private static final double ASIDE = 0.23;
  private static final double DOWN = 0.4;

  private final Scene balls = new Scene();
  private final SceneNode mirror = ball(0xffffff, MaterialDetails.of(1, 0, Sampling.DEFAULT));
  private final SceneNode matte = ball(0xe7e7e7, MaterialDetails.of(0, 1, Sampling.DEFAULT));
  private WeakReference<SkyData> searched = new WeakReference<>(null);
  private List<List<SkySeams.Piece>> seams = List.of();

  /** A frame's sky with the balls in front of its camera. */
  Frame withBalls(Frame sky) {
    Camera camera = sky.camera();
    double unit = camera.slope();
    balls.setRightHanded(camera.rightHanded());
    for (SceneNode ball : List.of(mirror, matte)) {
      Vector3d at =
          camera
              .forward()
              .add(camera.eye())
              .fma(unit * (ball == mirror ? -ASIDE : ASIDE), camera.right())
              .fma(-unit * DOWN, camera.up());
      ball.setTransform(new Matrix4d().translation(at).scale(unit * RADIUS));
    }
    return balls.frame(camera, sky.options()).withSky(sky.sky(), sky.skyRotation());
  }

  List<List<SkySeams.Piece>> seams(Frame frame) {
    SkyData sky = frame.sky();
    if (sky != null && !searched.refersTo(sky)) {
      searched = new WeakReference<>(sky);
      seams = SkySeams.find(sky);
    }
    return sky == null ? List.of() : seams;
  }

  List<Guide> seamGuides(Frame frame) {
    Camera camera = frame.camera();
    Matrix4d toWorld =
        new Matrix4d()
            .translation(camera.eye())
            .mul(new Matrix4d(frame.skyRotation()).invert())
            .scale(1, 1, camera.rightHanded() ? -1 : 1);
    return seams(frame).stream()
        .flatMap(List::stream)
        .<Guide>map(
            piece ->
                new Guide.Line(
                    List.of(
                        toWorld.transformPosition(piece.from(), new Vector3d()),
                        toWorld.transformPosition(piece.to(), new Vector3d())),
                    false))
        .toList();
  }

  private SceneNode ball(int rgb, MaterialDetails details) {
    Material material =
        new Material(
            0xff000000 | rgb,
            null,
            0,
            null,
            Material.Alpha.OPAQUE,
            0,
            false,
            Sampling.DEFAULT,
            false,
            true,
            true,
            details);
    SceneNode node = balls.add(balls.root(), this);
    node.setLook(
        new Look.Mesh(PrimitiveMeshes.sphere(64, 32).withMaterials(List.of(material)), null, 1));
    return node;
  }
}

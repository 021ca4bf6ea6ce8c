package org.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Clicks.pick;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.asset.mesh.Bounds;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MeshData;

class SceneTest {
  private static final Look CUBE = new Look.Mesh(MeshData.cube(Material.plain(0xffffff)), null, 1);
  private static final Camera FRONT = new Camera(v(0, 0, -10), v(0, 0, 0), 60, false);
  private static final FrameOptions OPTIONS =
      new FrameOptions(200, 200, Shading.LIT, false, true, 1, 1, 0);

  private final Scene scene = new Scene();

  @Test
  void nestedTransformsPutANodeWhereIrrlichtDoes() {
    SceneNode child = scene.add(add(scene.root(), null, -4, -2, 0), "child");
    child.setTransform(v(6, 0, 1), v(20, 45, 10), v(1, 1, 1));
    assertThat(add(child, null, 0, 6, 0).worldPosition().distance(2.45, 3.8045, 2.4511))
        .isLessThan(1e-4);
  }

  @Test
  void oneEditAmongAHundredThousandRebuildsOneChunk() {
    SceneNode last = null;
    for (int i = 0; i < 100_000; i++) {
      last = add(scene.root(), CUBE, 0, 0, i);
    }
    List<Instances> before = chunks();
    move(last, 1, 0, 0);
    List<Instances> changed = new ArrayList<>(chunks());
    changed.removeAll(before);

    assertThat(before).hasSize(391);
    assertThat(changed).hasSize(1);
    assertThat(drawn()).isEqualTo(100_000);
  }

  @Test
  void aHitPassesThroughIconsAndLockedNodesToAPointOnASurface() {
    SceneNode icon = add(scene.root(), new Look.Icon(IconShape.ENTITY), 0, 0, -5);
    SceneNode locked = add(scene.root(), CUBE, 0, 0, 0);
    SceneNode far = add(scene.root(), CUBE, 0, 0, 4);
    assertThat(scene.hit(FRONT, 200, 200, 100, 100, node -> true, false).node()).isSameAs(icon);
    Hit behind = scene.hit(FRONT, 200, 200, 100, 100, node -> node != locked, true);
    assertThat(behind.node()).isSameAs(far);
    assertThat(behind.point()).isEqualTo(v(0, 0, 3.5));
    assertThat(behind.normal().distance(0, 0, -1)).isLessThan(1e-9);
  }

  @Test
  void anOrthographicViewPicksWhatIsBehindItsEye() {
    add(scene.root(), CUBE, 0, 0, 0);
    SceneNode behind = add(scene.root(), CUBE, 0, 0, -30);
    Hit hit = scene.hit(FRONT.withOrthographic(true), 200, 200, 100, 100, node -> true, true);
    assertThat(hit.node()).isSameAs(behind);
    assertThat(hit.point().distance(0, 0, -30.5)).isLessThan(1e-9);
  }

  @Test
  void aBoxDraggedEitherWayTakesTheShownNodesWhoseMiddleIsInIt() {
    SceneNode inside = add(add(scene.root(), null, 1, 1, 0), CUBE, 1, 1, 0);
    add(scene.root(), CUBE, -0.2, 2, 0);
    add(scene.root(), CUBE, -2, -2, -20);
    add(scene.root(), CUBE, 2, 2, 0).setVisible(false);
    assertThat(scene.within(FRONT, 200, 200, 200, 0, 100, 100)).containsExactly(inside);
  }

  @Test
  void chunksOutOfViewAreLeftOut() {
    for (int i = 0; i < 1024; i++) {
      add(scene.root(), CUBE, i, 0, 0);
    }
    assertThat(drawn()).isEqualTo(256);
  }

  @Test
  void neighboursShareAChunkInWhateverOrderTheyCame() {
    List<Integer> places = new ArrayList<>(IntStream.range(0, 160 * 160).boxed().toList());
    Collections.shuffle(places, new Random(1));
    places.forEach(
        place -> add(scene.root(), CUBE, 2 * (place % 160) - 160, 2 * (place / 160) - 160, 0));
    assertThat(drawn()).isBetween(25, 2048);
  }

  @Test
  void aCrowdIsFramedByItsBoundsAndFollowsAMove() {
    SceneNode last = null;
    for (int i = 0; i < 5000; i++) {
      last = add(scene.root(), CUBE, i % 70, 0, i / 70);
    }
    for (int y : new int[] {0, 300}) {
      move(last, 0, y, 0);
      List<SceneNode> all = List.of(scene.root());
      assertThat(scene.framing(FRONT, all, 1.5)).isEqualTo(FRONT.framing(scene.bounds(all), 1.5));
    }
  }

  @Test
  void descendantsFollowAMoveAHidingAndARemoval() {
    SceneNode parent = add(scene.root(), null, 0, 0, 0);
    SceneNode child = add(add(parent, null, 0, 0, 0), CUBE, 1, 0, 0);
    for (int y = 1; y < 3; y++) {
      move(parent, 0, y, 0);
      assertThat(chunks().get(0).position(0, new Vector3d())).isEqualTo(v(1, y, 0));
    }
    parent.setVisible(false);
    assertThat(drawn()).isZero();
    SceneNode outside = add(scene.root(), CUBE, 1, 0, 0);
    assertThat(drawn()).isEqualTo(1);

    scene.remove(outside);
    parent.setVisible(true);
    scene.setSelection(List.of(child));
    child.setLight(new Light(Light.Kind.POINT, 1, 1, 1, 1, 0));
    assertThat(chunks().get(0).selectedBounds().center()).isEqualTo(v(1, 2, 0));
    scene.remove(parent);
    child.setLook(new Look.Placeholder(true, 1));
    assertThat(scene.frame(FRONT, OPTIONS).batches()).isEmpty();
    assertThat(scene.frame(FRONT, OPTIONS).lights()).isEmpty();
  }

  @Test
  void aNewSelectionReplacesTheOld() {
    SceneNode a = add(scene.root(), null, 1, 0, 0);
    SceneNode b = add(scene.root(), null, 2, 0, 0);
    scene.setSelection(List.of(a, b, a));
    assertThat(drawn()).isEqualTo(2);
    scene.setSelection(List.of(b));
    assertThat(drawn()).isEqualTo(1);
    assertThat(chunks().get(0).position(0, new Vector3d())).isEqualTo(v(2, 0, 0));
  }

  @Test
  void boundsHoldMeshesAtTheirSizeAndIconsAsPointsButNotWhatShowsNothing() {
    SceneNode parent = add(scene.root(), new Look.Placeholder(false, 4), 10, 0, 0);
    add(parent, new Look.Icon(IconShape.ENTITY), 0, 7, 0);
    add(scene.root(), null, 0, 0, 0);
    assertThat(scene.bounds(List.of(scene.root())))
        .isEqualTo(new Bounds(v(8, -2, -2), v(12, 7, 2)));
    assertThat(scene.bounds(List.of())).isNull();
  }

  @Test
  void aPickFindsTheNearestTriangleNotTheNearestBox() {
    SceneNode wall = add(scene.root(), new Look.Placeholder(true, 6), 0, 0, 8);
    SceneNode diamond = add(scene.root(), CUBE, 0, 0, 0);
    diamond.setTransform(v(0, 0, 0), v(0, 0, 45), v(-2, 2, 2));

    assertThat(pick(scene, FRONT, 200, 122, 100)).isSameAs(diamond);
    assertThat(pick(scene, FRONT, 200, 120, 120)).isSameAs(wall);
    assertThat(pick(scene, FRONT, 200, 5, 5)).isNull();
  }

  @Test
  void anIconIsPickedWithinAFewPixelsAtAnyDistance() {
    SceneNode icon = add(scene.root(), new Look.Icon(IconShape.LIGHT), 0, 0, 5000);
    assertThat(pick(scene, FRONT, 200, 108, 100)).isSameAs(icon);
    assertThat(pick(scene, FRONT, 200, 120, 100)).isNull();
  }

  @Test
  void theLightsThatReachTheViewAreListedNearestFirstUpToALimit() {
    for (int i = Frame.MAX_LIGHTS + 5; i > 0; i--) {
      add(scene.root(), null, 0, 0, i).setLight(new Light(Light.Kind.POINT, 1, 1, 1, 1, 5));
    }
    add(scene.root(), null, 100, 0, 0).setLight(new Light(Light.Kind.POINT, 1, 1, 1, 1, 5));
    assertThat(scene.frame(FRONT, OPTIONS).lights())
        .map(light -> (int) light.position().z())
        .containsExactlyElementsOf(IntStream.rangeClosed(1, Frame.MAX_LIGHTS).boxed().toList());
  }

  private List<Instances> chunks() {
    return scene.frame(FRONT, OPTIONS).batches().stream()
        .flatMap(batch -> batch.chunks().stream())
        .toList();
  }

  private int drawn() {
    return chunks().stream().mapToInt(Instances::count).sum();
  }

  private SceneNode add(SceneNode parent, Look look, double x, double y, double z) {
    SceneNode node = scene.add(parent, "owner");
    node.setLook(look);
    move(node, x, y, z);
    return node;
  }

  private static void move(SceneNode node, double x, double y, double z) {
    node.setTransform(v(x, y, z), v(0, 0, 0), v(1, 1, 1));
  }

  private static Vector3d v(double x, double y, double z) {
    return new Vector3d(x, y, z);
  }
}

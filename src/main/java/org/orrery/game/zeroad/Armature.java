package org.orrery.game.zeroad;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.Rig;
import org.orrery.asset.mesh.Track;

/**
 * The nodes of a mesh or animation file as the game sees them. The game numbers its bones, gives
 * each a position and a rotation in the mesh's space, and ignores Collada's unit.
 */
final class Armature {
  /** The size of a position and a quaternion in a file. */
  static final int BONE_BYTES = 28;

  private static final String BONE_PREFIX = "bone ";
  private static final Track UNSCALED = new Track(new float[] {0}, new float[] {1, 1, 1}, true);

  private final Rig rig;
  private final int[] numbers;
  private final boolean colladaWithYUp;

  /** Undoes the file's unit. */
  private final Matrix4f scale = new Matrix4f();

  /** Undoes the file's unit and axes. */
  private final Matrix4f fileSpace = new Matrix4f();

  Armature(MeshData mesh, boolean collada, Skeletons skeletons) {
    rig =
        Objects.requireNonNullElse(mesh.rig(), new Rig(List.of(), List.of(), List.of(), List.of()));
    if (collada) {
      // The importer puts the unit and the axes in the first two nodes.
      Matrix4f top = rig.worlds(Double.NaN)[1];
      scale.scaling(1 / top.getScale(new Vector3f()).x);
      scale.mul(top, fileSpace).invertAffine();
    }
    colladaWithYUp = collada && fileSpace.m11() > 0.5;
    Map<String, Integer> named = skeletons.numbersFor(rig.nodes());
    numbers =
        rig.nodes().stream()
            .map(Rig.Node::name)
            .mapToInt(
                name ->
                    collada
                        ? named.getOrDefault(name, -1)
                        : name.matches(BONE_PREFIX + "\\d{1,3}")
                            ? Integer.parseInt(name.substring(BONE_PREFIX.length()))
                            : -1)
            .toArray();
  }

  /** The name of a bone's node in the rig of a PMD or PSA file. */
  static String boneName(int number) {
    return BONE_PREFIX + number;
  }

  /** The transform for a position and a quaternion. */
  static Matrix4f transform(float[] values, int at) {
    Quaternionf turn =
        new Quaternionf(values[at + 3], values[at + 4], values[at + 5], values[at + 6]).normalize();
    return new Matrix4f()
        .translation(values[at], values[at + 1], values[at + 2])
        .rotate(turn.isFinite() ? turn : turn.identity());
  }

  static Rig.Channel channel(float[] times, float[] positions, float[] rotations) {
    return new Rig.Channel(
        new Track(times, positions, false), new Track(times, rotations, false), UNSCALED);
  }

  Rig rig() {
    return rig;
  }

  /** A node's number as a bone, or -1 if it is none. */
  int numberOf(int node) {
    return numbers[node];
  }

  int boneCount() {
    return Arrays.stream(numbers).max().orElse(-1) + 1;
  }

  /** The transform from the imported mesh's size to its size in the game. */
  Matrix4fc scale() {
    return scale;
  }

  /**
   * The position and rotation that the game gives a node which has some transform in the imported
   * mesh.
   */
  Matrix4f placeOf(Matrix4fc world) {
    Matrix4f place = scale.mul(world, new Matrix4f()).mul(fileSpace);
    Quaternionf turn = place.getUnnormalizedRotation(new Quaternionf()).normalize();
    return new Matrix4f()
        .translation(place.getTranslation(new Vector3f()))
        .rotate(turn.isFinite() ? turn : turn.identity());
  }

  /**
   * The place of a prop point. In a file with Y up, the game mirrors a bone's prop point in X,
   * though it mirrors all else in Z.
   */
  Matrix4f placeOfPoint(int node, Matrix4f[] worlds) {
    Matrix4f place = placeOf(worlds[node]);
    int parent = rig.nodes().get(node).parent();
    if (!colladaWithYUp || parent < 0 || numbers[parent] < 0) {
      return place;
    }
    Matrix4f bone = placeOf(worlds[parent]);
    Matrix4f local = bone.invertAffine(new Matrix4f()).mul(place);
    return bone.scale(-1, 1, -1).mul(local).scale(-1, 1, -1);
  }

  /** The place of each bone at a frame, by its number. */
  Map<Integer, Matrix4f> bonesAt(double frame) {
    Matrix4f[] worlds = rig.worlds(frame);
    Map<Integer, Matrix4f> bones = new HashMap<>();
    for (int node = 0; node < worlds.length; node++) {
      if (numbers[node] >= 0) {
        bones.putIfAbsent(numbers[node], placeOf(worlds[node]));
      }
    }
    return bones;
  }
}

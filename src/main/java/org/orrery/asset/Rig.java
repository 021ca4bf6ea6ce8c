package org.orrery.asset;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;

/**
 * What moves a mesh along its line of frames. Nothing in it is changed once it is made.
 *
 * @param nodes each after its parent
 * @param morphs for each part with morph targets, their weights at rest
 * @param takes one or more, in their order on the line of frames
 */
@SuppressWarnings("ArrayRecordComponent") // Rigs are never compared.
public record Rig(List<Node> nodes, List<Joint> joints, List<float[]> morphs, List<Take> takes)
    implements Serializable {

  /** A transform at rest, column by column, below a parent or below -1. */
  public record Node(int parent, float[] matrix) implements Serializable {}

  /** What vertices are bound to: a node, and the matrix that takes them into its space. */
  public record Joint(int node, float[] offset) implements Serializable {}

  /** The tracks that take the place of a node's transform. */
  public record Channel(Track position, Track rotation, Track scale) implements Serializable {}

  /**
   * A stretch of frames, whose tracks count from its first.
   *
   * @param channels by the index of the node
   * @param weights by the index of the morph
   */
  public record Take(int first, Map<Integer, Channel> channels, Map<Integer, Track> weights)
      implements Serializable {}

  /** For each joint, the matrix from its vertices' own space to the mesh's. */
  Matrix4f[] matrices(double frame) {
    Take take = takeAt(frame);
    double time = frame - take.first();
    Matrix4f[] worlds = new Matrix4f[nodes.size()];
    for (int i = 0; i < worlds.length; i++) {
      Node node = nodes.get(i);
      Channel channel = take.channels().get(i);
      Matrix4f local =
          channel == null
              ? new Matrix4f().set(node.matrix())
              : new Matrix4f()
                  .translationRotateScale(
                      channel.position().vector(time),
                      channel.rotation().rotation(time),
                      channel.scale().vector(time));
      worlds[i] = node.parent() < 0 ? local : worlds[node.parent()].mul(local, local);
    }
    return joints.stream()
        .map(joint -> worlds[joint.node()].mul(new Matrix4f().set(joint.offset()), new Matrix4f()))
        .toArray(Matrix4f[]::new);
  }

  float[] weights(int morph, double frame) {
    Take take = takeAt(frame);
    Track track = take.weights().get(morph);
    return track == null ? morphs.get(morph) : track.numbers(frame - take.first());
  }

  private Take takeAt(double frame) {
    int index = takes.size() - 1;
    while (index > 0 && takes.get(index).first() > frame) {
      index--;
    }
    return takes.get(index);
  }
}

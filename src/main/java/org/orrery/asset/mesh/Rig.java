package org.orrery.asset.mesh;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * The immutable skeleton, morphs and keyframes that animate a mesh.
 *
 * @param nodes ordered so that each node follows its parent
 * @param morphs the rest weights of each part that has morph targets
 * @param takes in timeline order; none if only another file's animation can move the mesh
 */
@SuppressWarnings("ArrayRecordComponent") // Rigs are never compared.
public record Rig(List<Node> nodes, List<Joint> joints, List<float[]> morphs, List<Take> takes)
    implements Serializable {
  private static final Take AT_REST = new Take(0, Map.of(), Map.of());

  /** A node's column-major rest transform, and its parent's index, which is -1 for a root. */
  public record Node(int parent, float[] matrix, String name) implements Serializable {
    public Node(int parent, float[] matrix) {
      this(parent, matrix, "");
    }
  }

  /**
   * A joint that vertices are bound to: a node, and the matrix that transforms the vertices into
   * the node's space.
   */
  public record Joint(int node, float[] offset) implements Serializable {}

  /** The tracks that replace a node's rest transform. */
  public record Channel(Track position, Track rotation, Track scale) implements Serializable {}

  /**
   * A range of the timeline. Its tracks count frames from the range's first frame.
   *
   * @param channels keyed by node index
   * @param weights keyed by morph index
   */
  public record Take(int first, Map<Integer, Channel> channels, Map<Integer, Track> weights)
      implements Serializable {}

  /**
   * For each joint, the matrix from its vertices' local space to mesh space. Each node is
   * interpolated by {@code share} towards its transform at {@code fromFrame}. A frame of NaN means
   * the rest pose.
   */
  Matrix4f[] matrices(double frame, double fromFrame, float share) {
    Matrix4f[] worlds = worlds(frame, fromFrame, share);
    return joints.stream()
        .map(joint -> worlds[joint.node()].mul(new Matrix4f().set(joint.offset()), new Matrix4f()))
        .toArray(Matrix4f[]::new);
  }

  /** For each node, the matrix from its own space to mesh space at a frame, or at rest for NaN. */
  public Matrix4f[] worlds(double frame) {
    return worlds(frame, Double.NaN, 0);
  }

  private Matrix4f[] worlds(double frame, double fromFrame, float share) {
    Matrix4f[] worlds = new Matrix4f[nodes.size()];
    for (int i = 0; i < worlds.length; i++) {
      Node node = nodes.get(i);
      Matrix4f local = local(i, frame, fromFrame, share);
      worlds[i] = node.parent() < 0 ? local : worlds[node.parent()].mul(local, local);
    }
    return worlds;
  }

  float[] weights(int morph, double frame, double fromFrame, float share) {
    float[] weights = weights(morph, frame);
    if (share == 0) {
      return weights;
    }
    float[] from = weights(morph, fromFrame);
    float[] blended = new float[weights.length];
    for (int i = 0; i < blended.length; i++) {
      blended[i] = (1 - share) * weights[i] + share * from[i];
    }
    return blended;
  }

  private Matrix4f local(int node, double frame, double fromFrame, float share) {
    NodePose own = animated(node, frame);
    NodePose from = share == 0 ? null : animated(node, fromFrame);
    if (own != null && share == 0) {
      return own.matrix();
    }
    Matrix4f rest = new Matrix4f().set(nodes.get(node).matrix());
    if (own == null && from == null) {
      return rest;
    }
    return (own == null ? NodePose.of(rest) : own)
        .interpolate(from == null ? NodePose.of(rest) : from, share)
        .matrix();
  }

  /** A node's animated transform, or null if the node has no tracks at this frame. */
  private @Nullable NodePose animated(int node, double frame) {
    Take take = takeAt(frame);
    Channel channel = take.channels().get(node);
    if (channel == null) {
      return null;
    }
    double time = frame - take.first();
    return new NodePose(
        channel.position().vector(time),
        channel.rotation().rotation(time),
        channel.scale().vector(time));
  }

  private float[] weights(int morph, double frame) {
    Take take = takeAt(frame);
    Track track = take.weights().get(morph);
    return track == null ? morphs.get(morph) : track.numbers(frame - take.first());
  }

  private Take takeAt(double frame) {
    if (Double.isNaN(frame) || takes.isEmpty()) {
      return AT_REST;
    }
    int index = takes.size() - 1;
    while (index > 0 && takes.get(index).first() > frame) {
      index--;
    }
    return takes.get(index);
  }
}

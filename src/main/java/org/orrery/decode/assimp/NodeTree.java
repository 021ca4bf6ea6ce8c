package org.orrery.decode.assimp;

import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.system.MemoryUtil;
import org.orrery.asset.mesh.Rig;

/** The nodes of an imported scene in a flat list, with the joints that vertices are bound to. */
final class NodeTree {
  /** A mesh, with the index of the node that displays it. */
  record Placed(AIMesh mesh, int node) {}

  private final AIScene scene;
  private final Map<String, String> names;
  private final List<Rig.Node> nodes = new ArrayList<>();
  private final List<Matrix4f> worlds = new ArrayList<>();
  private final Map<String, Integer> byName = new HashMap<>();
  private final List<Placed> meshes = new ArrayList<>();
  private final List<Rig.Joint> joints = new ArrayList<>();
  private final List<Matrix4f> jointsAtRest = new ArrayList<>();

  /**
   * The placement becomes a root node above the file's own root.
   *
   * @param names the nodes' names, for those that Assimp knows by an id
   */
  NodeTree(AIScene scene, Matrix4f placement, Map<String, String> names) {
    this.names = names;
    this.scene = scene;
    nodes.add(new Rig.Node(-1, placement.get(new float[16])));
    worlds.add(placement);
    collect(Objects.requireNonNull(scene.mRootNode()), 0);
  }

  static Matrix4f matrix(AIMatrix4x4 rows) {
    return new Matrix4f().set(MemoryUtil.memFloatBuffer(rows.address(), 16)).transpose();
  }

  /** Decodes a name as Latin-1, so that distinct names stay distinct whatever their encoding. */
  static String key(AIString name) {
    return StandardCharsets.ISO_8859_1.decode(name.data()).toString();
  }

  static List<Long> addresses(@Nullable PointerBuffer pointers) {
    return pointers == null
        ? List.of()
        : IntStream.range(0, pointers.limit()).mapToObj(pointers::get).toList();
  }

  List<Placed> meshes() {
    return meshes;
  }

  List<Rig.Node> nodes() {
    return nodes;
  }

  List<Rig.Joint> joints() {
    return joints;
  }

  /** The index of the first node with this name, or -1. */
  int find(String key) {
    return byName.getOrDefault(key, -1);
  }

  /** Adds a joint, and returns its index. */
  int bind(int node, Matrix4f offset) {
    joints.add(new Rig.Joint(node, offset.get(new float[16])));
    jointsAtRest.add(worlds.get(node).mul(offset, new Matrix4f()));
    return joints.size() - 1;
  }

  Matrix4f atRest(int joint) {
    return jointsAtRest.get(joint);
  }

  private void collect(AINode node, int parent) {
    int index = nodes.size();
    Matrix4f local = matrix(node.mTransformation());
    String key = key(node.mName());
    nodes.add(new Rig.Node(parent, local.get(new float[16]), names.getOrDefault(key, key)));
    worlds.add(worlds.get(parent).mul(local, new Matrix4f()));
    byName.putIfAbsent(key, index);
    IntBuffer shown = node.mMeshes();
    for (int i = 0; shown != null && i < shown.limit(); i++) {
      long mesh = Objects.requireNonNull(scene.mMeshes()).get(shown.get(i));
      meshes.add(new Placed(AIMesh.create(mesh), index));
    }
    for (long child : addresses(node.mChildren())) {
      collect(AINode.create(child), index);
    }
  }
}

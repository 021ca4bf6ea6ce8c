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
import org.lwjgl.assimp.AIBone;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AIVertexWeight;
import org.lwjgl.system.MemoryUtil;
import org.orrery.decode.mesh.RigBuilder;
import org.orrery.decode.mesh.SkinWeights;

/** The nodes of an imported scene in a flat list. */
final class NodeTree {
  /** A mesh, with the index of the node that displays it. */
  record Placed(AIMesh mesh, int node) {}

  private final AIScene scene;
  private final Map<String, String> names;
  private final RigBuilder rig;
  private final Map<String, Integer> byName = new HashMap<>();
  private final List<Placed> meshes = new ArrayList<>();

  /**
   * Adds the nodes to a rig.
   *
   * @param names the nodes' names, for those that Assimp knows by an id
   */
  NodeTree(AIScene scene, RigBuilder rig, Map<String, String> names) {
    this.names = names;
    this.scene = scene;
    this.rig = rig;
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

  /** The index of the first node with this name, or -1. */
  int find(String key) {
    return byName.getOrDefault(key, -1);
  }

  /** The bones of a mesh, bound to the rig. */
  SkinWeights skin(Placed placed) {
    AIMesh mesh = placed.mesh();
    SkinWeights skin =
        new SkinWeights(rig, placed.node(), mesh.mNumBones() == 0 ? 0 : mesh.mNumVertices());
    for (long address : addresses(mesh.mBones())) {
      AIBone bone = AIBone.create(address);
      int node = find(key(bone.mName()));
      if (node >= 0 && bone.mNumWeights() > 0) {
        int joint = rig.bind(node, matrix(bone.mOffsetMatrix()));
        for (AIVertexWeight weight : bone.mWeights()) {
          skin.offer(weight.mVertexId(), joint, weight.mWeight());
        }
      }
    }
    return skin;
  }

  private void collect(AINode node, int parent) {
    String key = key(node.mName());
    int index = rig.addNode(parent, matrix(node.mTransformation()), names.getOrDefault(key, key));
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

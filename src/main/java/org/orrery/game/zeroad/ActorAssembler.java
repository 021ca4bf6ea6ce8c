package org.orrery.game.zeroad;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Rig;
import org.orrery.asset.mesh.RiggedMeshBuilder;
import org.orrery.asset.store.MeshRecipe;

/**
 * Builds one mesh from an actor and its props. Its rest pose is the first frame of the idle
 * animation. A file that cannot be used is left out and listed.
 */
final class ActorAssembler {
  private static final double FPS = 30;
  private static final double MAX_SECONDS = 120;
  private static final int MAX_TRIANGLES = 2_000_000;
  private static final float ALPHA_CUTOFF = 0.375f;

  /** Keeps a decal from flickering against the grid. */
  private static final float DECAL_HEIGHT = 0.03f;

  private static final Pattern PROP_POINT = Pattern.compile("prop[-_](.+)");

  /** A node that a bone of an animation moves. */
  private record MovedNode(int node, BoneMotion motion, int bone) {}

  private final MeshRecipe.Sources sources;
  private final Skeletons skeletons;
  private final RiggedMeshBuilder builder = new RiggedMeshBuilder();
  private final List<MovedNode> moved = new ArrayList<>();
  private final Map<List<Object>, ImageData> tinted = new HashMap<>();
  private final Map<Actor.Animation, BoneMotion> motions = new HashMap<>();
  private final Set<String> omissions = new LinkedHashSet<>();
  private int triangles;

  ActorAssembler(MeshRecipe.Sources sources, Skeletons skeletons) {
    this.sources = sources;
    this.skeletons = skeletons;
  }

  MeshData assemble(Actor actor, boolean founded) throws AssetException {
    if (founded) {
      builder.cutBelow(-DECAL_HEIGHT);
    }
    add(actor, builder.addNode(-1, new Matrix4f()));
    if (triangles == 0) {
      throw new AssetException(
          FailureKind.UNREADABLE, "it cannot use " + String.join(", ", omissions));
    }
    // The clip is as long as the longest animation, and the others repeat within it.
    double seconds =
        Math.min(
            MAX_SECONDS,
            moved.stream().mapToDouble(each -> each.motion().seconds()).max().orElse(0));
    int lastFrame = (int) Math.max(1, Math.round(seconds * FPS));
    Map<Integer, Rig.Channel> channels = new HashMap<>();
    moved.forEach(
        each -> channels.put(each.node(), each.motion().channel(each.bone(), seconds, lastFrame)));
    return builder.build(
        channels,
        moved.isEmpty() ? null : new AnimationClip("idle", 0, lastFrame + 1, FPS),
        List.copyOf(omissions));
  }

  private void add(Actor actor, int origin) throws AssetException {
    Map<String, Integer> points = new HashMap<>(Map.of("root", origin));
    Actor.File file = actor.mesh();
    MeshData mesh = file == null ? null : mesh(file);
    if (actor.decal() != null) {
      addDecal(actor.decal(), actor, origin);
    } else if (file != null && mesh != null) {
      addMesh(actor, file, mesh, origin, points);
    }
    for (Actor.Prop prop : actor.props()) {
      Integer point = points.get(prop.point());
      if (point != null) {
        add(prop.actor(), point);
      } else if (file != null && mesh != null) {
        omissions.add("a prop (" + file.name() + " has no prop point " + prop.point() + ")");
      }
    }
  }

  private void addMesh(
      Actor actor, Actor.File file, MeshData mesh, int origin, Map<String, Integer> points)
      throws AssetException {
    triangles += mesh.triangles();
    if (triangles > MAX_TRIANGLES) {
      throw new AssetException(FailureKind.OVER_LIMIT, "it has more than 2,000,000 triangles");
    }
    Armature armature = new Armature(mesh, file.isCollada(), skeletons);
    boolean skinned = mesh.parts().stream().anyMatch(part -> part.binding() != null);
    Actor.Animation idle = actor.idle();
    int[] nodes =
        addNodes(
            armature,
            idle == null || !skinned ? null : motion(idle, file, armature),
            origin,
            points);
    List<Rig.Joint> joints =
        armature.rig().joints().stream()
            .map(joint -> new Rig.Joint(nodes[joint.node()], joint.offset()))
            .toList();
    Material material =
        material(actor, actor.transparent() ? Material.Alpha.MASK : Material.Alpha.OPAQUE);
    for (MeshPart part : mesh.parts()) {
      if (part.binding() == null) {
        builder.addRigid(part, material, origin, armature.scale());
      } else {
        builder.addSkinned(part, material, joints);
      }
    }
  }

  /** Adds the nodes of a mesh and its prop points, and returns each node's new index. */
  private int[] addNodes(
      Armature armature, @Nullable BoneMotion motion, int origin, Map<String, Integer> points) {
    Matrix4f[] worlds = armature.rig().worlds(Double.NaN);
    int[] added = new int[worlds.length];
    for (int i = 0; i < worlds.length; i++) {
      Rig.Node node = armature.rig().nodes().get(i);
      Matrix4f world = armature.scale().mul(worlds[i], new Matrix4f());

      Matrix4f start = motion == null ? null : motion.keys().get(0).get(armature.numberOf(i));
      if (motion != null && start != null) {
        int bone = builder.addNode(origin, start);
        moved.add(new MovedNode(bone, motion, armature.numberOf(i)));
        added[i] = builder.addNode(bone, armature.placeOf(worlds[i]).invertAffine().mul(world));
      } else {
        added[i] =
            node.parent() < 0
                ? builder.addNode(origin, world)
                : builder.addNode(added[node.parent()], new Matrix4f().set(node.matrix()));
      }
      Matcher point = PROP_POINT.matcher(node.name());
      if (point.matches() && world.invertAffine().isFinite()) {
        points.putIfAbsent(
            point.group(1), builder.addNode(added[i], world.mul(armature.placeOfPoint(i, worlds))));
      }
    }
    return added;
  }

  /** The motion of a mesh's bones, or null if the animation does not fit them. */
  private @Nullable BoneMotion motion(Actor.Animation idle, Actor.File meshFile, Armature mesh) {
    MeshData data = mesh(idle.file());
    if (data == null) {
      return null;
    }
    Armature animation = new Armature(data, idle.file().isCollada(), skeletons);
    // A Collada file may leave out bones of its skeleton.
    boolean counted = !meshFile.isCollada() && !idle.file().isCollada();
    if (data.clips().isEmpty()) {
      omit(idle.file(), "it has no animation");
    } else if (animation.boneCount() == 0 || mesh.boneCount() == 0) {
      omit(
          idle.file(),
          "no file in art/skeletons knows "
              + (mesh.boneCount() == 0 ? "the bones of " + meshFile.name() : "its bones"));
    } else if (counted && animation.boneCount() != mesh.boneCount()) {
      omit(
          idle.file(),
          "it has "
              + animation.boneCount()
              + " bones, and "
              + meshFile.name()
              + " has "
              + mesh.boneCount());
    } else {
      return motions.computeIfAbsent(
          idle, absent -> BoneMotion.of(animation, data.clips().get(0), idle.speed()));
    }
    return null;
  }

  private void addDecal(Actor.Decal decal, Actor actor, int origin) {

    FloatBuffer vertices = FloatBuffer.allocate(4 * MeshPart.STRIDE);
    for (int corner = 0; corner < 4; corner++) {
      int u = corner & 1;
      int v = corner >> 1;
      vertices.put(
          new float[] {
            (u - 0.5f) * decal.width(), 0, (0.5f - v) * decal.depth(), 0, 1, 0, u, v, 1, 1, 1, 1
          });
    }
    Material material = material(actor, Material.Alpha.BLEND);
    builder.addRigid(
        new MeshPart(vertices.array(), new int[] {0, 1, 2, 2, 1, 3}, material),
        material,
        origin,
        new Matrix4f()
            .rotationY((float) Math.toRadians(decal.degrees()))
            .translate(decal.x(), DECAL_HEIGHT, decal.z()));
    triangles += 2;
  }

  private Material material(Actor actor, Material.Alpha alpha) {
    Actor.File file = actor.texture();
    if (file == null) {
      return ActorMesh.UNTEXTURED;
    }
    try {
      ImageData image = sources.image(file.path());
      Integer tint = actor.tintRgb();
      ImageData shown =
          tint == null
              ? image
              : tinted.computeIfAbsent(
                  List.of(image, tint),
                  absent -> image.maskedWith(pixel -> ImageData.multiply(pixel, tint)));
      return new Material(0xffffffff, shown, 0, null, alpha, ALPHA_CUTOFF, false);
    } catch (AssetException failure) {
      omit(file, failure.reason());
      return ActorMesh.UNTEXTURED;
    }
  }

  private @Nullable MeshData mesh(Actor.File file) {
    try {
      return sources.mesh(file.path());
    } catch (AssetException failure) {
      omit(file, failure.reason());
      return null;
    }
  }

  private void omit(Actor.File file, String reason) {
    omissions.add(file.name() + " (" + reason + ")");
  }
}

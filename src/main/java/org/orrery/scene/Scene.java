package org.orrery.scene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.mesh.Bounds;

/**
 * A tree of nodes, and a sky. A change only marks the affected chunks as stale. They are rebuilt
 * when a frame or a pick next needs them.
 */
public final class Scene {
  private final SceneNode root = new SceneNode(this, this);
  private final Chunks chunks = new Chunks();
  private final Lights lights = new Lights();
  private List<SceneNode> selection = List.of();
  private @Nullable SkyData sky;
  private Matrix3dc skyTurn = new Matrix3d();
  private boolean rightHanded;

  /**
   * Increases whenever chunks may have been rebuilt, after which changed nodes must mark their
   * chunks again.
   */
  private int revision = 1;

  /** The root node, whose owner is the scene. */
  public SceneNode root() {
    return root;
  }

  public SceneNode add(SceneNode parent, Object owner) {
    if (parent.scene != this) {
      throw new IllegalArgumentException("The node is not in this scene");
    }
    SceneNode node = new SceneNode(this, owner);
    node.attachTo(parent);
    return node;
  }

  /** Removes a node and its descendants. Removing a node twice does nothing. */
  public void remove(SceneNode node) {
    if (node == root) {
      throw new IllegalArgumentException("The root cannot be removed");
    }
    if (node.scene != this) {
      return;
    }
    node.detach();
    node.walk(
        gone -> {
          gone.scene = null;
          gone.lookChunk = chunks.move(gone, gone.lookChunk, null);
          if (gone.selected) {
            mark(gone, false);
          }
          lights.remove(gone);
          return true;
        });
  }

  public void setSky(@Nullable SkyData sky) {
    this.sky = sky;
  }

  /** Gives the sky a node's current rotation and scale, or resets the sky if the node is null. */
  public void orientSkyLike(@Nullable SceneNode node) {
    Matrix3d turn = node == null ? new Matrix3d() : new Matrix3d(node.worldTransform()).invert();
    skyTurn = turn.isFinite() ? turn : new Matrix3d();
  }

  /**
   * In right-handed space, meshes and the sky have Z negated, while transforms stay as written. The
   * camera must have the same handedness.
   */
  public void setRightHanded(boolean rightHanded) {
    if (this.rightHanded != rightHanded) {
      this.rightHanded = rightHanded;
      invalidate(root);
    }
  }

  public boolean isRightHanded() {
    return rightHanded;
  }

  public void setSelection(Collection<SceneNode> nodes) {
    List<SceneNode> chosen = nodes.stream().filter(node -> node.scene == this).toList();
    chosen.forEach(node -> node.chosen = true);
    for (SceneNode node : selection) {
      if (node.selected && !node.chosen) {
        mark(node, false);
      }
    }
    for (SceneNode node : chosen) {
      node.chosen = false;
      if (!node.selected) {
        mark(node, true);
      }
    }
    selection = chosen;
  }

  /**
   * The world bounds of some nodes and their visible descendants, or null if there are none. An
   * icon counts as a point. A node without an appearance counts as a point only if it is one of the
   * given nodes.
   */
  public @Nullable Bounds bounds(Collection<SceneNode> nodes) {
    return measure(nodes, null);
  }

  /**
   * Returns the camera moved to show some nodes and their descendants, or unchanged if there are
   * none.
   */
  public Camera framing(Camera camera, Collection<SceneNode> nodes, double aspect) {
    Bounds wholeScene = nodes.size() == 1 && nodes.contains(root) ? boundsFromChunks() : null;
    if (wholeScene != null) {
      return camera.framing(wholeScene, aspect);
    }
    Silhouette silhouette = new Silhouette();
    Bounds bounds = measure(nodes, silhouette);
    return bounds == null ? camera : camera.framing(bounds, silhouette.points(bounds), aspect);
  }

  /**
   * The bounds of the whole scene, computed from its chunks. Returns null if there are few enough
   * nodes to sample them instead.
   */
  private @Nullable Bounds boundsFromChunks() {
    revision++;
    chunks.rebuildInParallel(rightHanded);
    BoundsBuilder extent = new BoundsBuilder();
    Matrix4d identity = new Matrix4d();
    int count = 0;
    for (Map.Entry<DrawStyle, Set<Chunk>> group : chunks.sortedByStyle().entrySet()) {
      for (Chunk chunk :
          group.getKey() instanceof DrawStyle.Mark ? Set.<Chunk>of() : group.getValue()) {
        Instances instances = chunk.instances(rightHanded);
        if (instances != null) {
          extent.add(instances.bounds(), identity);
          count += instances.count();
        }
      }
    }
    return count > Silhouette.MAX_NODES ? extent.bounds() : null;
  }

  /** The mean of some nodes' world positions. */
  public static Vector3d centroidOf(Collection<SceneNode> nodes) {
    WorldMatrices matrices = new WorldMatrices();
    Matrix4d world = new Matrix4d();
    Vector3d sum = new Vector3d();
    for (SceneNode node : nodes) {
      matrices.compute(node, world);
      sum.add(world.m30(), world.m31(), world.m32());
    }
    return sum.div(nodes.size());
  }

  private @Nullable Bounds measure(Collection<SceneNode> nodes, @Nullable Silhouette silhouette) {
    Set<SceneNode> tops = new HashSet<>(nodes);
    BoundsBuilder extent = new BoundsBuilder();
    WorldMatrices matrices = new WorldMatrices();
    Matrix4d world = new Matrix4d();
    for (SceneNode top : tops) {
      top.walk(
          node -> {
            if (node.scene != this || (node != top && (!node.visible || tops.contains(node)))) {
              return false;
            }
            if (node.look != null || (node == top && node != root)) {
              matrices.compute(node, world);
              Bounds box = Shapes.place(node, world, rightHanded);
              if (extent.add(box, world) && silhouette != null) {
                silhouette.add(node, world, box);
              }
            }
            return true;
          });
    }
    return extent.bounds();
  }

  public Frame frame(Camera camera, FrameOptions options) {
    revision++;
    chunks.rebuildInParallel(rightHanded);
    Frustum frustum = new Frustum(camera, options, 2 * IconShape.RADIUS * options.pixelScale());
    List<Frame.Batch> batches = new ArrayList<>();
    double nearest = Double.POSITIVE_INFINITY;
    boolean physical = options.shading() == Shading.PBR;
    for (Map.Entry<DrawStyle, Set<Chunk>> group : chunks.sortedByStyle().entrySet()) {
      if (group.getKey().isOverlay() && !options.overlays()) {
        continue;
      }
      List<Instances> inView = new ArrayList<>();
      List<Instances> unseen = new ArrayList<>();
      boolean shown = false;
      for (Chunk chunk : group.getValue()) {
        Instances instances = chunk.instances(rightHanded);
        shown |= instances != null;
        if (instances != null && frustum.touches(instances.bounds())) {
          inView.add(instances);
          nearest = Math.min(nearest, instances.bounds().distance(camera.eye()));
        } else if (instances != null && physical) {
          unseen.add(instances);
        }
      }
      if (shown) {
        batches.add(new Frame.Batch(group.getKey(), inView, unseen));
      }
    }
    double reach = camera.distance();
    double near = Math.max(reach * 0.002, Math.min(reach * 0.05, nearest * 0.5));
    List<PlacedLight> shining = lights.around(camera.target(), frustum, physical);
    return new Frame(camera, options, sky, skyTurn, batches, shining, near);
  }

  /**
   * The nearest pickable node whose mesh, sprite or icon covers a pixel, counted from the top left.
   *
   * @param surfacesOnly whether to ignore sprites and icons
   */
  public @Nullable Hit hit(
      Camera camera,
      double width,
      double height,
      double x,
      double y,
      Predicate<SceneNode> pickable,
      boolean surfacesOnly) {
    revision++;
    Picker picker = new Picker(camera, camera.rayAt(width, height, x, y), height, pickable);
    for (Map.Entry<DrawStyle, Set<Chunk>> group : chunks.sortedByStyle().entrySet()) {
      DrawStyle style = group.getKey();
      if (style instanceof DrawStyle.Mark
          || (surfacesOnly && !(style instanceof DrawStyle.Solid))) {
        continue;
      }
      for (Chunk chunk : group.getValue()) {
        Instances instances = chunk.instances(rightHanded);
        if (instances != null) {
          picker.offer(chunk, instances);
        }
      }
    }
    return picker.found();
  }

  /** The nearest mesh that a ray meets, among the nodes that pass a test. */
  public @Nullable Hit cast(Vector3dc from, Vector3dc direction, Predicate<SceneNode> pickable) {
    Camera along = new Camera(from, from.add(direction, new Vector3d()), 90, rightHanded);
    return hit(along, 2, 2, 1, 1, pickable, true);
  }

  /**
   * Draws an outlined copy of a node and its visible descendants, which may be in another scene.
   * The transform is applied to the node's world transform.
   */
  public SceneNode addCopy(SceneNode original, Matrix4dc transform, Object owner) {
    Map<SceneNode, SceneNode> copies = new HashMap<>();
    SceneNode top = add(root, owner);
    original.walk(
        node -> {
          SceneNode copy =
              node == original ? top : add(requireNonNull(copies.get(node.parent)), owner);
          copies.put(node, copy);
          copy.setTransform(
              node == original
                  ? transform.mul(node.worldTransform(), new Matrix4d())
                  : node.local(new Matrix4d()));
          copy.setVisible(node.visible || node == original);
          copy.setLook(node.look);
          copy.setLight(node.light);
          if (node.look != null) {
            mark(copy, true);
          }
          return true;
        });
    return top;
  }

  /**
   * The sorted lengths of the longest sides of some meshes in the scene: one from each chunk, among
   * the nodes that pass a test.
   */
  public double[] sampleSizes(Predicate<SceneNode> counts) {
    return chunks.sortedByStyle().values().stream()
        .flatMap(Set::stream)
        .flatMap(
            chunk ->
                chunk.nodes.stream()
                    .filter(node -> node.look instanceof Look.Mesh && counts.test(node))
                    .limit(1))
        .mapToDouble(Extents::longestSideOfMesh)
        .filter(size -> size > 0)
        .sorted()
        .toArray();
  }

  /**
   * The visible nodes whose centres project into the rectangle between two opposite corners, given
   * in pixels.
   */
  public List<SceneNode> within(
      Camera camera, double width, double height, double x0, double y0, double x1, double y1) {
    List<SceneNode> inside = new ArrayList<>();
    WorldMatrices matrices = new WorldMatrices();
    Matrix4d world = new Matrix4d();
    root.walk(
        node -> {
          if (node.look != null && matrices.compute(node, world)) {
            Vector3d middle = Shapes.place(node, world, rightHanded).center();
            Vector2d at = camera.project(world.transformPosition(middle), width, height);
            if (at != null && (at.x - x0) * (at.x - x1) <= 0 && (at.y - y0) * (at.y - y1) <= 0) {
              inside.add(node);
            }
          }
          return node.visible;
        });
    return inside;
  }

  /**
   * Marks the chunks of a node and its descendants as stale, visiting each node at most once
   * between frames.
   */
  void invalidate(SceneNode top) {
    top.walk(
        node -> {
          if (node.invalidatedRevision == revision) {
            return false;
          }
          node.invalidatedRevision = revision;
          if (node.lookChunk != null) {
            node.lookChunk.invalidate();
          }
          if (node.markChunk != null) {
            node.markChunk.invalidate();
          }
          if (Lights.shines(node)) {
            lights.invalidate();
          }
          return true;
        });
  }

  void lookChanged(SceneNode node) {
    Look look = node.look;
    lights.update(node);
    node.lookChunk = chunks.move(node, node.lookChunk, look == null ? null : Shapes.style(look));
    if (node.selected) {
      mark(node, true);
    }
  }

  void lightChanged(SceneNode node) {
    lights.update(node);
  }

  private void mark(SceneNode node, boolean selected) {
    node.selected = selected;
    node.markChunk = chunks.move(node, node.markChunk, selected ? Shapes.mark(node.look) : null);
    if (node.lookChunk != null) {
      node.lookChunk.invalidate();
    }
  }
}

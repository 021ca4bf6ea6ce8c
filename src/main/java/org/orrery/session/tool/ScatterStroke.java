package org.orrery.session.tool;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.asset.mesh.Bounds;
import org.orrery.document.Transaction;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.layout.Repetition;
import org.orrery.layout.SpacedPoints;
import org.orrery.layout.SurfacePoint;
import org.orrery.layout.WorldTransforms;
import org.orrery.model.Entity;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.scene.Extents;
import org.orrery.scene.SceneNode;
import org.orrery.session.Preview;

/**
 * The copies of one stroke of the brush. They keep their distance from each other, and from the
 * scene's entities of the same kind.
 */
final class ScatterStroke {
  private final EntitySceneBinding hierarchy;
  private final ScatterTool.Settings settings;
  private final Random random;
  private final PreviewCopies copies;
  private final List<Source> sources;
  private final Predicate<Entity> surfaces;
  private final SpacedPoints taken;
  private final List<Copy> made = new ArrayList<>();
  private int entities;

  /** A descriptor or an entity to paint, with its position and bounds in the world. */
  private record Source(
      Entity entity, SceneNode node, Vector3dc origin, Bounds bounds, int entities) {}

  private record Copy(Source source, Matrix4d transform) {}

  ScatterStroke(
      Preview preview, ScatterTool.Settings settings, Random random, PreviewCopies copies) {
    hierarchy = requireNonNull(preview.hierarchy());
    this.settings = settings;
    this.random = random;
    this.copies = copies;
    sources =
        settings.palette.stream()
            .map(
                each -> {
                  SceneNode node = nodeOf(preview, each);
                  return new Source(
                      each, node, node.worldPosition(), Extents.of(node), each.subtree().size());
                })
            .toList();
    surfaces = surfacesFor(hierarchy, settings.palette);
    taken = new SpacedPoints(settings.spacing);
    Set<Object> kinds =
        settings.palette.stream().map(each -> kindOf(hierarchy, each)).collect(Collectors.toSet());
    List<Entity> alike = new ArrayList<>();
    hierarchy
        .subject()
        .walk(
            each -> {
              if (each.isPlaced() && kinds.contains(kindOf(hierarchy, each))) {
                alike.add(each);
              }
            });
    hierarchy.nodesOf(alike).forEach(node -> taken.add(node.worldPosition()));
  }

  /** The node that shows an entity, or a descriptor as a new instance of it would look. */
  static SceneNode nodeOf(Preview preview, Entity source) {
    EntitySceneBinding hierarchy = requireNonNull(preview.hierarchy());
    return source.isDescriptor()
        ? preview.nodeAlone(source, hierarchy.visibleParent())
        : hierarchy.nodesOf(List.of(source)).get(0);
  }

  /**
   * What an entity has in common with its copies: its descriptor, or else its mesh, or else its
   * class.
   */
  private static Object kindOf(EntitySceneBinding hierarchy, Entity entity) {
    Object kind = entity.isDescriptor() ? entity : entity.base();
    return kind != null
        ? kind
        : requireNonNullElse(hierarchy.meshOf(entity), entity.classDef().name());
  }

  /** The entities that can be painted on: all but those of the kinds being painted. */
  static Predicate<Entity> surfacesFor(EntitySceneBinding hierarchy, List<Entity> palette) {
    Set<Object> kinds =
        palette.stream()
            .flatMap(each -> each.subtree().stream())
            .map(each -> kindOf(hierarchy, each))
            .collect(Collectors.toSet());
    return entity -> !kinds.contains(kindOf(hierarchy, entity));
  }

  Predicate<Entity> surfaces() {
    return surfaces;
  }

  int size() {
    return made.size();
  }

  boolean isFull() {
    return entities + sources.stream().mapToInt(Source::entities).max().orElse(0)
        > PreviewCopies.MAX_ENTITIES;
  }

  /** Adds a copy that rests on a surface, if there is room for it. */
  void offer(SurfacePoint on) {
    Source source = sources.get(random.nextInt(sources.size()));
    double size = settings.minSize + random.nextDouble() * (settings.maxSize - settings.minSize);
    double degrees = Math.rint((random.nextDouble() - 0.5) * settings.turn);
    Matrix4d shape =
        new Matrix4d()
            .rotateY(Math.toRadians(degrees))
            .scale(size >= 0.1 ? Math.rint(size * 100) / 100 : size)
            .translate(source.origin().negate(new Vector3d()));
    Vector3d min = new Vector3d();
    Vector3d max = new Vector3d();
    shape.transformAab(source.bounds().min(), source.bounds().max(), min, max);
    Vector3d position =
        on.rounded(
            settings.tilt
                ? new Vector3d(on.point()).fma(-min.y, on.normal())
                : on.restingPosition(new Bounds(min, max), new Vector3d()));
    if (isFull() || !taken.hasRoomAt(position)) {
      return;
    }
    Matrix4d transform =
        new Matrix4d()
            .translation(position)
            .rotate(
                new Quaterniond()
                    .rotationTo(SurfacePoint.UP, settings.tilt ? on.normal() : SurfacePoint.UP))
            .mul(shape);
    taken.add(position);
    entities += source.entities();
    made.add(new Copy(source, transform));
    copies.add(source.node(), transform);
  }

  /**
   * Adds the stroke's entities: a descriptor's under the shown parent, and an entity's beside it.
   */
  void write(Transaction edit) {
    for (Source source : sources) {
      List<Matrix4d> transforms =
          made.stream().filter(copy -> copy.source().equals(source)).map(Copy::transform).toList();
      if (source.entity().isDescriptor()) {
        Place place = Place.lastIn(hierarchy.visibleParent());
        for (Matrix4d transform : transforms) {
          WorldTransforms.setWorld(
              edit,
              TreeEdits.addInstance(edit, source.entity(), place),
              transform.mul(source.node().worldTransform(), new Matrix4d()));
        }
      } else {
        Repetition.copy(edit, List.of(source.entity()), transforms);
      }
    }
  }
}

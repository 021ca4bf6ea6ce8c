package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.collision.Aabb;
import org.orrery.collision.AabbTree;
import org.orrery.collision.Shape;
import org.orrery.schema.Schema;
import org.orrery.schema.value.Numbers;

/**
 * A shape that moves with its entity. {@link Collisions} does the work for all of them together.
 */
final class Collider extends Component {
  /** An order that is the same after saving and loading. */
  static final Comparator<Collider> ORDER =
      (a, b) ->
          a.owner().id != b.owner().id
              ? Long.compare(a.owner().id, b.owner().id)
              : Long.compare(a.serial, b.serial);

  private static final String TOUCHING = "touching";

  final Set<Collider> touching = new LinkedHashSet<>(0);
  AabbTree.@Nullable Node<Collider> node;
  long serial;

  /** Where it is now. */
  Shape shape = Shape.sphere(new Vector3d(), 0);

  /** Where its centre was at the end of the last step, or null if it has just appeared here. */
  @Nullable Vector3dc lastCentre;

  /** The points at which its centre changed direction in this step, by sliding. */
  List<Vector3dc> turns = List.of();

  /** Where a solid collider's owner is in the world, and where it was after the last step. */
  Vector3dc anchor = shape.centre();

  Vector3dc lastAnchor = anchor;
  boolean solid;

  /** Whether it is solid, and its owner has moved in this step. */
  boolean sliding;

  /** Whether its touches must be found again at the end of the step. */
  boolean pending;

  private @Nullable GameEntity owner;
  private @Nullable Shape local;
  private List<String> savedTouches = List.of();

  /** The entity that is stopped when this collider is: its own, or the owner of its part. */
  GameEntity owner() {
    return requireNonNull(owner);
  }

  @Override
  boolean needsUpdates() {
    return false;
  }

  @Override
  protected void load() {
    owner = entity().partsOwner();
    savedTouches = Schema.words(savedAttribute(TOUCHING).orElse(""));
  }

  @Override
  protected void activate() {
    game().collisions.add(this);
  }

  @Override
  protected void descriptorChanged() {
    local = null;
  }

  @Override
  protected void deactivate() {
    game().collisions.remove(this);
  }

  /** Reads the shape from the entity's place in the world. */
  void place() {
    Matrix4d world = entity().worldTransform();
    shape = inWorld(world);
    solid = values().flag("solid");
    anchor =
        owner() == entity() ? world.getTranslation(new Vector3d()) : Motion.worldPosition(owner());
  }

  private Shape inWorld(Matrix4d world) {
    Shape own = local != null ? local : readShape();
    local = own;
    Vector3d centre = world.transformPosition(own.centre(), new Vector3d());
    Vector3d scale = world.getScale(new Vector3d());
    if (own.axes().isEmpty()) {
      return Shape.sphere(centre, own.radius() * scale.get(scale.maxComponent()));
    }
    // A turned child of an unevenly scaled parent is sheared, so the axes are set at right angles.
    Vector3d y = world.getColumn(1, new Vector3d()).normalize();
    Vector3d z = world.getColumn(0, new Vector3d()).cross(y).normalize();
    List<Vector3dc> axes =
        z.isFinite() ? List.of(y.cross(z, new Vector3d()), y, z) : Shape.WORLD_AXES;
    return own.isBox()
        ? Shape.box(centre, axes, scale.mul(own.halves()).mul(2))
        : Shape.capsule(
            centre,
            axes.get(1),
            own.radius() * Math.max(scale.x, scale.z),
            2 * own.halves().x() * scale.y);
  }

  /** The shape in the entity's space. For a capsule, the core has the whole height. */
  private Shape readShape() {
    Vector3d offset = values().vector("offset");
    Vector3d extent = values().vector("extent").absolute();
    double radius = Math.abs(values().number("radius"));
    return switch (values().text("shape")) {
      case "box" -> Shape.box(offset, Shape.WORLD_AXES, extent);
      case "capsule" ->
          Shape.capsule(offset, Shape.WORLD_AXES.get(1), radius, extent.y + 2 * radius);
      default -> Shape.sphere(offset, radius);
    };
  }

  /** How far its centre has moved in this step. */
  Vector3d move() {
    return lastCentre == null ? new Vector3d() : shape.centre().sub(lastCentre, new Vector3d());
  }

  /** A box around everywhere that it has been in this step. */
  Aabb sweptBounds() {
    Aabb bounds =
        lastCentre == null ? shape.bounds() : shape.bounds().union(shape.at(lastCentre).bounds());
    for (Vector3dc turn : turns) {
      bounds = bounds.union(shape.at(turn).bounds());
    }
    return bounds;
  }

  /** Saves what it touches, so that a loaded game does not send OnTouch again. */
  @Override
  protected void save() {
    String names =
        Stream.concat(
                savedTouches.stream(),
                touching.stream()
                    .filter(other -> SaveWriter.isKept(other.owner()))
                    .sorted(ORDER)
                    .map(Collider::savedName))
            .collect(Collectors.joining(" "));
    saveAttribute(TOUCHING, names.isEmpty() ? null : names);
  }

  /** The owner's id and, for any but the owner's first collider, a slash and its index. */
  private String savedName() {
    int index = allOf(owner()).indexOf(this);
    return owner().id + (index > 0 ? "/" + index : "");
  }

  /** The active colliders that the save says it touches. A second call gives none. */
  List<Collider> takeSavedTouches() {
    if (savedTouches.isEmpty()) {
      return List.of();
    }
    List<Collider> found = new ArrayList<>();
    for (String name : savedTouches) {
      String[] words = name.split("/", 2);
      long index = words.length > 1 ? Numbers.unsigned(words[1]) : 0;
      game().byId(Numbers.unsigned(words[0])).filter(any -> index >= 0).stream()
          .flatMap(other -> allOf(other).stream().skip(index).limit(1))
          .filter(other -> other.node != null && other.owner() != owner())
          .forEach(found::add);
    }
    savedTouches = List.of();
    return found;
  }

  private static List<Collider> allOf(GameEntity owner) {
    return Stream.concat(Stream.of(owner), owner.parts.stream())
        .flatMap(each -> each.components.stream())
        .filter(Collider.class::isInstance)
        .map(Collider.class::cast)
        .toList();
  }
}

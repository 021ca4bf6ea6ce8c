package org.orrery.session.tool;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.MeshData;
import org.orrery.edit.MemberEdits;
import org.orrery.layout.WorldTransforms;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.TypeId;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.preview.Placement;
import org.orrery.scene.Extents;
import org.orrery.schema.value.Numbers;

/**
 * A change of size that brings an entity to the size of the scene's other meshes.
 *
 * @param length the entity's longest side
 * @param typical the longest side of the scene's median mesh, or null if it has no other mesh
 * @param factor what its size is multiplied by
 * @param farOff whether it is so far out of scale that the change is worth offering unasked
 */
public record ScaleFit(
    Entity entity, double length, @Nullable Double typical, double factor, boolean farOff) {
  private static final double TIMES_MEDIAN = 10;
  private static final double TIMES_LARGEST = 2;
  private static final double SHARE_OF_SMALLEST = 0.05;

  /**
   * The fit for an entity of the shown scene, or null if the entity has no decoded mesh. A scene
   * with no other mesh is measured by its grid.
   */
  public static @Nullable ScaleFit of(ViewportTools tools, Entity entity) {
    EntitySceneBinding hierarchy = tools.preview().hierarchy();
    MeshData mesh = hierarchy == null ? null : hierarchy.meshOf(entity);
    if (hierarchy == null || mesh == null) {
      return null;
    }
    double length = Extents.longestSideOfMesh(hierarchy.nodesOf(List.of(entity)).get(0));
    double[] sizes =
        hierarchy
            .scene()
            .sampleSizes(
                node ->
                    node.owner() instanceof Entity other
                        && other != entity
                        && (other.base() == null || other.base() != entity.base()));
    boolean isOnlyMesh = sizes.length == 0;
    if (isOnlyMesh) {
      sizes = new double[] {2 * tools.surfaces().unit()};
    }
    double median = sizes[(sizes.length - 1) / 2];
    boolean farOff =
        (length > TIMES_MEDIAN * median && length > TIMES_LARGEST * sizes[sizes.length - 1])
            || length < SHARE_OF_SMALLEST * sizes[0];
    return length > 0
        ? new ScaleFit(
            entity, length, isOnlyMesh ? null : median, twoDigits(median / length), farOff)
        : null;
  }

  /**
   * The largest power of ten that is at most 1.5 times this fit, for a mesh made in other units.
   */
  public ScaleFit byPowerOfTen() {
    return new ScaleFit(
        entity, length, typical, Math.pow(10, Math.floor(Math.log10(1.5 * factor))), farOff);
  }

  /** The entity's longest side after the fit, to two digits. */
  public double fittedLength() {
    return twoDigits(length * factor);
  }

  static double twoDigits(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(2)).doubleValue();
  }

  /** Whether the entity's descriptor has no other instance, apart from this one in variants. */
  boolean isOnlyInstance() {
    TypeId type = entity.base() == null ? null : requireNonNull(entity.base()).type();
    Catalog catalog = entity.file().model().catalog();
    return type == null
        || catalog.withSubtypes(type).stream()
            .flatMap(each -> catalog.instancesOf(each).stream())
            .allMatch(
                each ->
                    Stream.iterate(each, Objects::nonNull, Entity::inBase)
                        .anyMatch(entity::equals));
  }

  /**
   * Sets the descriptor's {@code size} if only this entity uses it, so that later instances fit
   * too, and otherwise the entity's scale. The entity's bottom stays where it is.
   */
  public void apply(ViewportTools tools) {
    Entity descriptor = entity.base();
    MemberPath mesh = Members.meshMember(entity);
    MemberPath size = mesh == null ? null : mesh.sibling("size");
    double bottom = requireNonNull(tools.preview().hierarchy()).extentOf(List.of(entity)).min().y();
    tools
        .workspace()
        .history()
        .run(
            "Fit " + entity.quoted() + " to the scene",
            edit -> {
              if (descriptor != null
                  && size != null
                  && entity.isInstance()
                  && isOnlyInstance()
                  && Members.def(descriptor, size).isDeclared()
                  && !Fields.isWritten(entity, size)) {
                MemberEdits.set(
                    edit,
                    descriptor,
                    size,
                    Numbers.format(factor * Numbers.parse(Members.value(descriptor, size), 1), 9));
              } else {
                WorldTransforms.scale(edit, entity, factor);
              }
              WorldTransforms.translate(
                  edit,
                  entity,
                  new Vector3d(0, (bottom - Placement.world(entity).m31()) * (1 - factor), 0));
            });
  }
}

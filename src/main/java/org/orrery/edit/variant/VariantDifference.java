package org.orrery.edit.variant;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Role;
import org.orrery.variant.Differences;
import org.orrery.variant.OwnValues;
import org.orrery.variant.Structure;
import org.orrery.variant.Variant;
import org.orrery.variant.VariantFault;
import org.orrery.xml.Element;

/**
 * One way in which a variant differs from its base.
 *
 * @param origin the base's entity, the added one in the variant's own text, or for a difference
 *     without effect its element
 * @param key the {@link OwnValues key} of a changed value, or an empty string
 */
public record VariantDifference(Variant variant, Kind kind, Element origin, String key) {
  /** What the variant does. */
  public enum Kind {
    CHANGED,
    ADDED,
    MOVED,
    REMOVED,
    WITHOUT_EFFECT
  }

  /** Every difference of a file, those of one entity together. */
  public static List<VariantDifference> in(EntityFile file) {
    Variant variant = file.variant();
    if (variant == null || variant.base() == null) {
      return List.of();
    }
    Differences differences = variant.differences();
    List<VariantDifference> all = new ArrayList<>();
    Set<Element> origins = new LinkedHashSet<>(List.of(differences.baseRoot()));
    for (Element operation : differences.operations()) {
      Element target =
          operation.is(Structure.ADD) ? null : differences.target(operation, Structure.ENTITY);
      if (target != null && operation.is(Structure.REMOVE)) {
        all.add(new VariantDifference(variant, Kind.REMOVED, target, ""));
      } else if (target != null) {
        origins.add(target);
      }
    }
    origins.addAll(differences.placements().placed());
    origins.stream()
        .filter(origin -> variant.result().isAttached(variant.result().copyOf(origin)))
        .forEach(origin -> all.addAll(of(variant, origin)));
    VariantFault.in(variant).stream()
        .map(VariantFault::element)
        .filter(element -> element != variant.differences().root())
        .distinct()
        .forEach(
            element -> all.add(new VariantDifference(variant, Kind.WITHOUT_EFFECT, element, "")));
    return all;
  }

  /**
   * The differences of an entity of a variant. One that came with an added parent has none of its
   * own.
   */
  public static List<VariantDifference> of(Entity entity) {
    Variant variant = entity.file().variant();
    Element origin = variant == null ? null : variant.result().originOf(entity.element());
    return variant == null || origin == null ? List.of() : of(variant, origin);
  }

  private static List<VariantDifference> of(Variant variant, Element origin) {
    List<VariantDifference> all = new ArrayList<>();
    if (variant.differences().placements().placementOf(origin) != null) {
      all.add(
          new VariantDifference(
              variant, variant.isAdded(origin) ? Kind.ADDED : Kind.MOVED, origin, ""));
    }
    variant.differences().changesOf(origin).stream()
        .flatMap(change -> OwnValues.keysIn(change).stream())
        .distinct()
        .forEach(key -> all.add(new VariantDifference(variant, Kind.CHANGED, origin, key)));
    return all;
  }

  /** The entity in the variant, or null if it is not there. */
  public @Nullable Entity entity() {
    Element copy = variant.result().copyOf(origin);
    return variant.result().isAttached(copy) ? Entity.of(copy) : null;
  }

  /** The entity in the base, or null if it is not there. */
  public @Nullable Entity baseEntity() {
    return Entity.of(origin);
  }

  /** The path of the entity that the difference is about. */
  public String subject() {
    Entity entity = entity() != null ? entity() : baseEntity();
    return entity == null
        ? origin.strippedAttribute(origin.is(Structure.ADD) ? Structure.UNDER : Structure.ENTITY)
        : entity.role() == Role.ROOT ? entity.title() : entity.titlePath();
  }

  /**
   * The changed value in the variant or in the base, in one line, or the parent for a move. It is
   * empty if there is none.
   */
  public String value(boolean inBase) {
    Entity entity = inBase ? baseEntity() : entity();
    if (entity == null || !entity.isLive() || kind == Kind.REMOVED) {
      return "";
    }
    if (kind != Kind.CHANGED) {
      return Objects.requireNonNull(entity.parent()).titlePath();
    }
    Entity descriptor = key.equals(MemberPath.TYPE.name()) ? entity.base() : null;
    if (descriptor != null) {
      return descriptor.title();
    }
    if (key.startsWith("@")) {
      return entity.element().strippedAttribute(key.substring(1));
    }
    Member member = Members.find(entity, MemberPath.parse(key));
    return member == null
        ? ""
        : member.values().stream()
            .map(member.def().type().syntax()::display)
            .collect(Collectors.joining(", "))
            .replaceAll("\\s+", " ");
  }

  /** Whether this is a new name, which other values must follow. */
  boolean isRename() {
    Entity entity = entity();
    return kind == Kind.CHANGED
        && entity != null
        && entity.isMovable()
        && key.equals(VariantEdits.keyOf(entity.namePath()));
  }
}

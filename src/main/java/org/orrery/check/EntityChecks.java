package org.orrery.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Problems;
import org.orrery.document.Document;
import org.orrery.edit.variant.VariantEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.ParallelEntityReader;
import org.orrery.model.ProjectModel;
import org.orrery.variant.Differences;
import org.orrery.variant.Variant;

/**
 * Checks entities and records their problems. A problem that a variant has from its base is
 * recorded only there, so that it is fixed there.
 */
final class EntityChecks {
  private final ProjectModel model;
  private final Problems problems;
  private final Function<Entity, List<Problem>> rules;

  /** The entities of variants with a problem that is reported in the base. */
  private final Set<Entity> withInheritedProblem = new HashSet<>();

  EntityChecks(ProjectModel model, Problems problems, Function<Entity, List<Problem>> rules) {
    this.model = model;
    this.problems = problems;
    this.rules = rules;
  }

  /**
   * Every entity of a file or, of a variant, those that may have a problem which they do not have
   * in the base.
   */
  static Collection<Entity> entitiesToCheck(EntityFile file) {
    Variant variant = file.variant();
    Document base = variant == null ? null : variant.base();
    // A path may find another file from another folder, and a save has other rules than a template.
    if (variant == null
        || base == null
        || !file.has(Format.Trait.INSTANCES)
        || VariantEdits.withBases(file).stream()
            .anyMatch(each -> !each.format().equals(file.format()))
        || !base.folder().equals(file.document().folder())) {
      return file.entities();
    }
    Differences differences = variant.differences();
    Set<Entity> found = new HashSet<>();
    Stream.concat(differences.changed().stream(), differences.placements().placed().stream())
        .flatMap(origin -> Stream.ofNullable(Entity.of(variant.result().copyOf(origin))))
        .flatMap(
            entity ->
                entity.inBase() == null
                    ? entity.subtree().stream()
                    : Stream.concat(Stream.of(entity), entity.children().stream()))
        .forEach(
            entity -> {
              found.add(entity);
              Optional.ofNullable(entity.id()).ifPresent(id -> found.addAll(file.withId(id)));
            });
    found.addAll(file.worlds());
    file.referrers().forEach(found::add);
    return found;
  }

  void check(Collection<Entity> entities) {
    List<Entity> changed = new ArrayList<>();
    Map<Entity, List<Problem>> inVariants = new HashMap<>();
    ParallelEntityReader.read(
        entities,
        rules,
        (entity, found) -> {
          if (withInheritedProblem.remove(entity)
              || !found.isEmpty()
              || !problems.of(entity).isEmpty()) {
            changed.add(entity);
          }
          if (!found.isEmpty() && entity.document().isVariant()) {
            inVariants.put(entity, found);
          } else {
            problems.put(entity, found);
          }
        });
    // What a copy reports depends on its origin's problems.
    for (Variant variant : model.variants().all()) {
      for (Entity origin : List.copyOf(changed)) {
        Entity copy = Entity.of(variant.result().copyOf(origin.element()));
        if (copy != null) {
          inVariants.put(copy, rules.apply(copy));
          changed.add(copy);
        }
      }
    }
    inVariants.forEach((entity, found) -> problems.put(entity, withoutInherited(entity, found)));
  }

  private List<Problem> withoutInherited(Entity entity, List<Problem> found) {
    Entity origin = found.isEmpty() ? null : entity.inBase();
    List<Problem> above = origin == null ? List.of() : rules.apply(origin);
    if (!above.isEmpty()) {
      withInheritedProblem.add(entity);
    }
    return found.stream()
        .filter(
            each ->
                above.stream()
                    .noneMatch(
                        other ->
                            other.code() == each.code() && other.message().equals(each.message())))
        .toList();
  }
}

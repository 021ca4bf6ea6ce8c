package org.orrery.runtime;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.expression.NameChain;
import org.orrery.expression.Scope;
import org.orrery.model.Member;
import org.orrery.model.TypeId;
import org.orrery.schema.Schema;

/**
 * The names in a condition that a running entity tests on hearing an action: {@code sender}, {@code
 * value}, and the entity's members and components.
 */
record LiveScope(GameEntity entity, Action action) implements Scope {
  @Override
  public boolean is(String name) {
    return entity.isA(name);
  }

  @Override
  public @Nullable Object read(NameChain chain) {
    List<NameChain.Step> steps = chain.steps();
    Object at =
        switch (steps.get(0).name()) {
          case "sender" -> action.sender();
          case "value" -> action.payload();
          default -> follow(entity, steps.get(0));
        };
    for (NameChain.Step step : steps.subList(1, steps.size())) {
      at = follow(at, step);
    }
    return operandOf(at);
  }

  private static @Nullable Object follow(@Nullable Object from, NameChain.Step step) {
    if (from instanceof List<?> items) {
      return items.stream()
          .map(item -> follow(item, step))
          .flatMap(
              found -> found instanceof List<?> inner ? inner.stream() : Stream.ofNullable(found))
          .toList();
    }
    if (from instanceof Vector3dc vector) {
      int axis = Member.AXES.indexOf(step.name());
      return axis < 0 ? null : vector.get(axis);
    }
    if (from instanceof GameEntity holder) {
      Schema schema = holder.game().descriptors().schema();
      return holder.components().stream()
          .filter(
              each ->
                  schema.componentNamed(each.className()).lineage().stream().anyMatch(step::spells))
          .<Object>map(Component::values)
          .findFirst()
          .orElseGet(() -> ofEntity(holder, step));
    }
    if (!(from instanceof Values values)) {
      return null;
    }
    Object value =
        values.names().stream()
            .filter(step::spells)
            .findFirst()
            .map(name -> TypedValues.read(values, name))
            .orElse(null);
    return step.item() > 0 && value instanceof List<?> items
        ? step.item() <= items.size() ? items.get(step.item() - 1) : null
        : value;
  }

  private static @Nullable Object operandOf(@Nullable Object value) {
    if (value instanceof List<?> items) {
      return items.stream().map(LiveScope::operandOf).toList();
    }
    if (value instanceof Number || value instanceof Vector3dc) {
      return value instanceof Number ? new BigDecimal(ValueText.of(value)) : ValueText.of(value);
    }
    return value instanceof Values
        ? PRESENT
        : value instanceof GameEntity target ? target.toString() : value;
  }

  /** One of an entity's own members or else, as in formulas, one of its attributes. */
  private static @Nullable Object ofEntity(GameEntity holder, NameChain.Step step) {
    Object member = step.spells("name") ? holder.name() : follow(holder.values(), step);
    Optional<Descriptor> descriptor = holder.descriptor();
    return member != null
        ? member
        : switch (step.name()) {
          case "label" -> descriptor.map(Descriptor::label).orElse(null);
          case "class" -> holder.className();
          case "type" -> descriptor.map(Descriptor::type).orElse(null);
          case "id" -> holder.id;
          case "extends" ->
              descriptor.map(each -> each.source.baseType()).map(TypeId::value).orElse(null);
          default -> null;
        };
  }
}

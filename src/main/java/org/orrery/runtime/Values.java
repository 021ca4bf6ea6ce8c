package org.orrery.runtime;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.model.MemberElements;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlParser;

/**
 * The members of an entity or a component, by name. Each starts at its descriptor's value. One that
 * is missing, or is not of the type asked for, reads as empty, 0 or false.
 */
public final class Values {
  private final GameEntity owner;
  private final Map<String, ValueDefaults.Slot> slots;
  private Map<String, List<?>> own = Map.of();

  Values(GameEntity owner, Map<String, ValueDefaults.Slot> slots) {
    this.owner = owner;
    this.slots = slots;
  }

  /** Every member's name, in the schema's order. */
  public List<String> names() {
    return Stream.concat(slots.keySet().stream(), own.keySet().stream()).distinct().toList();
  }

  /** Whether a member is saved with the game, rather than constant. */
  public boolean isSaved(String name) {
    ValueDefaults.Slot slot = slots.get(name);
    return (slot == null || !slot.def().isDeclared())
        ? own.containsKey(name) || (slot != null && slot.saved())
        : slot.saved();
  }

  /** A member's value as a file spells it. A reference reads as its entity's id. */
  public String text(String name) {
    Object value = first(name);
    return value == null ? "" : ValueText.of(value);
  }

  /** Each value of a list. */
  public List<String> texts(String name) {
    return all(name).map(ValueText::of).toList();
  }

  /** An {@code int} or a {@code float}. */
  public double number(String name) {
    return first(name) instanceof Number number
        ? number.doubleValue()
        : Numbers.parse(text(name), 0);
  }

  /** A {@code bool}. */
  public boolean flag(String name) {
    return BoolSyntax.isTrue(text(name));
  }

  /** A copy of a {@code vec2} or a {@code vec3}. */
  public Vector3d vector(String name) {
    return first(name) instanceof Vector3dc vector
        ? new Vector3d(vector)
        : ValueText.vector(text(name));
  }

  /** The entity that a reference leads to, from post-load on and until that has ended. */
  public Optional<GameEntity> entity(String name) {
    return entities(name).stream().findFirst();
  }

  /** As {@link #entity}, for a list of references. */
  public List<GameEntity> entities(String name) {
    ValueDefaults.Slot slot = slots.get(name);
    Game game = owner.game;
    if (game == null || (slot != null && slot.def().isDeclared())) {
      return held(name);
    }
    // No schema says that it is a reference, so loading has left it as an id.
    return all(name)
        .map(
            each ->
                each instanceof String id ? game.population.byId.get(Numbers.unsigned(id)) : each)
        .filter(each -> each instanceof GameEntity && isThere(each))
        .map(GameEntity.class::cast)
        .toList();
  }

  List<GameEntity> held(String name) {
    return all(name).filter(GameEntity.class::isInstance).map(GameEntity.class::cast).toList();
  }

  /**
   * Changes a member. One that no schema declares is saved from then on.
   *
   * @param value a number, boolean, text, {@code Vector3dc} or {@link GameEntity}; a list of those;
   *     or null for none
   * @throws IllegalArgumentException if the member is constant, the value is not of its type, or
   *     XML could not hold either
   */
  public void set(String name, @Nullable Object value) {
    ValueDefaults.Slot slot = slots.get(name);
    if (slot == null
        ? !XmlParser.isName(name) || MemberElements.isStructure(name)
        : slot.def().isDeclared() && !slot.saved()) {
      throw new IllegalArgumentException(
          name + (slot == null ? " cannot be a member's name." : " is constant."));
    }
    List<?> given =
        value == null ? List.of() : value instanceof List<?> list ? list : List.of(value);
    if (given.size() > 1 && slot != null && slot.def().isDeclared() && !slot.def().isList()) {
      throw new IllegalArgumentException(name + " holds one value, not a list.");
    }
    for (Object each : given) {
      if (!isStorable(each)) {
        throw new IllegalArgumentException(
            name + " cannot hold '" + each + "', which this game cannot save.");
      }
      String expected =
          slot == null || fitsAtOnce(slot.def().type(), each)
              ? null
              : slot.def().type() == ValueType.ENTITY
                  ? "an entity"
                  : slot.def().expected(ValueText.of(each));
      if (expected != null || (each instanceof String text && Escapes.refusal(text) != null)) {
        throw new IllegalArgumentException(
            name
                + " must be "
                + requireNonNullElse(expected, "text without control characters")
                + ", not '"
                + each
                + "'.");
      }
    }
    put(
        name,
        given.stream()
            .map(each -> each instanceof Vector3dc vector ? new Vector3d(vector) : each)
            .toList());
  }

  private boolean isStorable(Object value) {
    return value instanceof GameEntity entity
        ? entity.game == null || owner.game == null || entity.game == owner.game
        : value instanceof Number
            || value instanceof Boolean
            || value instanceof String
            || value instanceof Vector3dc;
  }

  /** The values that change at every step are not spelled out to be checked. */
  private static boolean fitsAtOnce(ValueType type, Object value) {
    return (type == ValueType.FLOAT
            && value instanceof Double number
            && Math.abs(number) <= Float.MAX_VALUE)
        || (type == ValueType.VEC3
            && value instanceof Vector3dc vector
            && vector.lengthSquared() < 1e70)
        || (type == ValueType.ENTITY && value instanceof GameEntity);
  }

  void put(String name, List<?> values) {
    if (own.isEmpty()) {
      own = new LinkedHashMap<>(4);
    }
    own.put(name, values);
    owner.revision++;
  }

  boolean has(String name) {
    return slots.containsKey(name) || own.containsKey(name);
  }

  boolean isList(String name) {
    ValueDefaults.Slot slot = slots.get(name);
    return slot != null && slot.def().isList();
  }

  boolean isDeclared(String name) {
    ValueDefaults.Slot slot = slots.get(name);
    return slot != null && slot.def().isDeclared();
  }

  ValueType typeOf(String name) {
    ValueDefaults.Slot slot = slots.get(name);
    return slot == null ? ValueType.STRING : slot.def().type();
  }

  boolean isOfType(String name, ValueType type) {
    ValueDefaults.Slot slot = slots.get(name);
    return slot != null && slot.def().type() == type;
  }

  /**
   * Turns each reference that is still text into its entity, leaving out those that lead nowhere.
   */
  void resolve(BiFunction<String, String, Optional<GameEntity>> byMemberAndText) {
    for (String name : slots.keySet()) {
      if (isOfType(name, ValueType.ENTITY)) {
        put(
            name,
            all(name)
                .filter(each -> !"".equals(each))
                .flatMap(
                    each ->
                        each instanceof String text
                            ? byMemberAndText.apply(name, text).stream()
                            : Stream.of(each))
                .toList());
      }
    }
  }

  private @Nullable Object first(String name) {
    for (Object each : stored(name)) {
      if (isThere(each)) {
        return each;
      }
    }
    return null;
  }

  private Stream<?> all(String name) {
    return stored(name).stream().filter(Values::isThere);
  }

  private static boolean isThere(Object value) {
    return !(value instanceof GameEntity entity && entity.hasEnded());
  }

  private List<?> stored(String name) {
    List<?> values = own.get(name);
    ValueDefaults.Slot slot = values != null ? null : slots.get(name);
    return values != null ? values : slot == null ? List.of() : slot.texts();
  }
}

package org.orrery.runtime;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
 *
 * <p>A record has values of its own. A name may also lead into one, as {@code drops[2].weight}
 * does, counting from 1.
 */
public final class Values {
  private static final Pattern NESTED = Pattern.compile("([^.\\[]+)(?:\\[(\\d{1,9})\\])?\\.(.+)");

  private final GameEntity owner;
  private Map<String, ValueDefaults.Slot> slots;
  private Map<String, List<?>> own = Map.of();

  /** The object that stands for these values in scripts, once a script has used them. */
  @Nullable LuaMembers inScripts;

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

  /** A member's value as it is written in a file. A reference reads as its entity's id. */
  public String text(String name) {
    Object value = first(name);
    return value == null || value instanceof Values ? "" : ValueText.of(value);
  }

  /** Each value of a list. */
  public List<String> texts(String name) {
    return all(name).filter(each -> !(each instanceof Values)).map(ValueText::of).toList();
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

  /** The entity that a reference leads to, from post-load until that entity has ended. */
  public Optional<GameEntity> entity(String name) {
    return entities(name).stream().findFirst();
  }

  /** As {@link #entity}, for a list of references. */
  public List<GameEntity> entities(String name) {
    Nested nested = nested(name);
    if (nested != null) {
      return nested.record().entities(nested.name());
    }
    ValueDefaults.Slot slot = slots.get(name);
    Game game = owner.game;
    if (game == null || (slot != null && slot.def().isDeclared())) {
      return held(name);
    }
    // No schema declares this member as a reference, so loading left it as an id.
    return all(name)
        .map(
            each -> each instanceof String id ? game.registry.byId.get(Numbers.unsigned(id)) : each)
        .filter(each -> each instanceof GameEntity && isPresent(each))
        .map(GameEntity.class::cast)
        .toList();
  }

  /** A record, or the first of a list of them. */
  public Optional<Values> record(String name) {
    return records(name).stream().findFirst();
  }

  /** Each record of a list. */
  public List<Values> records(String name) {
    return all(name).filter(Values.class::isInstance).map(Values.class::cast).toList();
  }

  /**
   * Adds a record to the end of a list, with every member at its default. To remove or reorder
   * records, {@link #set} the list to some of its own.
   *
   * @throws IllegalArgumentException if the member is constant, or is not a list of records
   */
  public Values addRecord(String name) {
    Nested nested = nested(name);
    if (nested != null) {
      return nested.record().addRecord(nested.name());
    }
    ValueDefaults.Slot slot = slots.get(name);
    if (slot == null || !slot.def().isRecord() || !slot.def().isList() || !slot.saved()) {
      throw new IllegalArgumentException(name + " is not a mutable list of records.");
    }
    Values added = new Values(owner, slot.newRecord());
    put(name, Stream.concat(records(name).stream(), Stream.of(added)).toList());
    return added;
  }

  /** The record that a name leads into, and the rest of the name. */
  private record Nested(Values record, String name) {}

  private @Nullable Nested nested(String name) {
    Matcher path = name.indexOf('.') < 0 || has(name) ? null : NESTED.matcher(name);
    if (path == null || !path.matches() || !isOfType(path.group(1), ValueType.RECORD)) {
      return null;
    }
    List<Values> records = records(path.group(1));
    int index = path.group(2) == null ? 0 : Integer.parseInt(path.group(2)) - 1;
    return index >= 0 && index < records.size()
        ? new Nested(records.get(index), path.group(3))
        : null;
  }

  /** Sets a member to the values from a template or save. */
  void load(String name, ValueDefaults.Slot loaded) {
    put(name, loaded.def().isRecord() ? newRecords(loaded) : loaded.texts());
  }

  private List<Values> newRecords(ValueDefaults.Slot slot) {
    return slot.records().stream().map(members -> new Values(owner, members)).toList();
  }

  ValueDefaults.@Nullable Slot slot(String name) {
    return slots.get(name);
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
    Nested nested = nested(name);
    if (nested != null) {
      nested.record().set(nested.name(), value);
      return;
    }
    ValueDefaults.Slot slot = slots.get(name);
    if (slot != null
        && slot.saved()
        && value != null
        && !(value instanceof GameEntity)
        && isValidFast(slot.def().type(), value)) {
      put(name, List.of(value instanceof Vector3dc vector ? new Vector3d(vector) : value));
      return;
    }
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
    if (slot != null && slot.def().isRecord()) {
      if (!records(name).containsAll(given) || (given.isEmpty() && !slot.def().isList())) {
        throw new IllegalArgumentException(
            name + " can hold only its own records. Add one with addRecord.");
      }
      put(name, List.copyOf(given));
      return;
    }
    for (Object each : given) {
      if (!isStorable(each)) {
        throw new IllegalArgumentException(
            name + " cannot hold '" + each + "', which this game cannot save.");
      }
      String expected =
          slot == null || isValidFast(slot.def().type(), each)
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
                + (each instanceof Vector3dc ? ValueText.of(each) : each)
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

  /**
   * A fast check for the values that change at every step, which avoids converting them to text.
   */
  private static boolean isValidFast(ValueType type, Object value) {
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
    owner.noteChange(name);
  }

  boolean isRecord() {
    return owner.values() != this
        && owner.components.stream().noneMatch(each -> each.values() == this);
  }

  GameEntity owner() {
    return owner;
  }

  /**
   * Takes the members of a changed descriptor. A value that the entity has of its own is kept, if
   * its member is still mutable and of the same type.
   */
  void rebind(Map<String, ValueDefaults.Slot> changed) {
    Map<String, ValueDefaults.Slot> old = slots;
    slots = changed;
    for (String name : List.copyOf(own.keySet())) {
      ValueDefaults.Slot before = old.get(name);
      ValueDefaults.Slot now = changed.get(name);
      boolean kept =
          before == null
              || !before.def().isDeclared()
              || (now != null
                  && now.def().type() == before.def().type()
                  && (now.saved() || now.isSameAs(before)));
      if (!kept) {
        own.remove(name);
      }
    }
  }

  /** Runs a step on the descriptor's values. The entity's own then replace what the step set. */
  void onDefaults(Runnable step) {
    Map<String, List<?>> loaded = own;
    own = Map.of();
    try {
      step.run();
    } finally {
      loaded.forEach(this::put);
    }
  }

  boolean has(String name) {
    return slots.containsKey(name) || own.containsKey(name);
  }

  boolean isList(String name) {
    ValueDefaults.Slot slot = slots.get(name);
    return slot != null && slot.def().isList();
  }

  boolean isConstant(String name) {
    ValueDefaults.Slot slot = slots.get(name);
    return slot != null && !slot.saved() && slot.def().isDeclared();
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
      if (isOfType(name, ValueType.RECORD)) {
        records(name).forEach(record -> record.resolve(byMemberAndText));
      } else if (isOfType(name, ValueType.ENTITY)) {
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

  @Nullable Object first(String name) {
    for (Object each : stored(name)) {
      if (isPresent(each)) {
        return each;
      }
    }
    return null;
  }

  Stream<?> all(String name) {
    return stored(name).stream().filter(Values::isPresent);
  }

  private static boolean isPresent(Object value) {
    return !(value instanceof GameEntity entity && entity.hasEnded());
  }

  private List<?> stored(String name) {
    List<?> values = own.get(name);
    if (values != null) {
      return values;
    }
    ValueDefaults.Slot slot = slots.get(name);
    if (slot == null) {
      Nested nested = nested(name);
      return nested == null ? List.of() : nested.record().stored(nested.name());
    }
    if (slot.def().isRecord()) {
      load(name, slot);
      return stored(name);
    }
    return slot.texts();
  }
}

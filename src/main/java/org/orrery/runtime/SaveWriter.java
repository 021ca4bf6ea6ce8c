package org.orrery.runtime;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.ListMarker;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.PathMapper;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Sequence;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlWriter;

/**
 * Writes a running game as a save. Loaded data that the runtime does not understand is preserved.
 */
final class SaveWriter {
  private static final Pattern BLANKS = Pattern.compile("\\s{2,}|[\\t\\n]");

  private final StringBuilder text =
      new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  private final EntityRegistry registry;
  private final Consumer<String> faults;
  private final SeededRandom random;
  private int depth;

  private final PathMapper paths;

  SaveWriter(Game game, PathMapper paths) {
    this.paths = paths;
    faults = game::report;
    registry = game.registry;
    random = game.random;
  }

  /** Whether an entity goes into a save, given that its parent does. */
  static boolean isKept(GameEntity entity) {
    return !entity.ended
        && !entity.isPart()
        && !entity.template().source().blueprint().isTransient();
  }

  private List<GameEntity> kept() {
    return Stream.concat(Stream.of(registry.global), registry.worlds.values().stream())
        .flatMap(pool -> pool.tops.stream())
        .filter(SaveWriter::isKept)
        .flatMap(top -> top.subtree(SaveWriter::isKept).stream())
        .toList();
  }

  String write() {
    kept().forEach(entity -> entity.callHook(Lifecycle::save));
    List<GameEntity> kept = kept();
    Set<GameEntity> saved = new HashSet<>(kept);
    registry.byId.values().stream()
        .filter(each -> isKept(each) && each.parent != null && each.parent.isPart())
        .forEach(
            each ->
                faults.accept(
                    "'" + each + "' is under the part '" + each.parent + "', so it is not saved."));
    Element root = registry.global.source.element();
    Map<String, String> attributes = root.attributeValues();
    attributes.remove("next_id");
    if (registry.current != null) {
      attributes.put("active_world", registry.current.source.name());
    }
    random.write(attributes);
    // An id is not handed out twice, even if the entity that had it is gone.
    if (registry.nextId > kept.stream().mapToLong(GameEntity::id).max().orElse(0) + 1) {
      attributes.put("next_id", Long.toString(registry.nextId));
    }
    element(
        root.isTop() || root.is(MemberElements.ENTITIES) || root.is(MemberElements.WORLDS)
            ? "save"
            : root.name(),
        attributes,
        () -> {
          pool(registry.global, saved);
          if (!registry.worlds.isEmpty()) {
            list(root, MemberElements.WORLDS, "world", () -> worlds(saved));
          }
        });
    return text.toString();
  }

  private void worlds(Set<GameEntity> saved) {
    for (Pool world : registry.worlds.values()) {
      element("world", world.source.element().attributeValues(), () -> pool(world, saved));
    }
  }

  private void pool(Pool pool, Set<GameEntity> saved) {
    Element source = pool.source.element();
    Fields.listed(pool.source).stream()
        .filter(field -> field.path().component().isEmpty())
        .forEach(field -> verbatim(field.element()));
    source.children(MemberElements.COMPONENTS).forEach(this::verbatim);
    entities(source, pool.tops, saved);
  }

  private void entities(Element source, Set<GameEntity> entities, Set<GameEntity> saved) {
    list(
        source,
        MemberElements.ENTITIES,
        MemberElements.ENTITY,
        () -> entities.stream().filter(saved::contains).forEach(entity -> entity(entity, saved)));
  }

  /** Writes a list element, with the attributes and unknown children that it was loaded with. */
  private void list(Element source, String tag, String itemTag, Runnable items) {
    List<Element> loaded = source.children(tag);
    Map<String, String> attributes = new LinkedHashMap<>();
    loaded.forEach(each -> each.attributeValues().forEach(attributes::putIfAbsent));
    element(
        tag,
        attributes,
        () -> {
          items.run();
          loaded.stream()
              .flatMap(each -> each.children().stream())
              .filter(child -> !child.is(itemTag))
              .forEach(this::verbatim);
        });
  }

  /**
   * Whether a list element was loaded with more than its items, and so is written even if empty.
   */
  private static boolean hasExtras(Element source, String tag, String itemTag) {
    return source.children(tag).stream()
        .anyMatch(
            each ->
                !each.attributes().isEmpty()
                    || each.children().stream().anyMatch(child -> !child.is(itemTag)));
  }

  private void entity(GameEntity entity, Set<GameEntity> saved) {
    Element source =
        entity.loaded == null ? new Element(MemberElements.ENTITY) : entity.loaded.element();
    Map<String, String> attributes = new LinkedHashMap<>();
    attributes.put("type", Long.toString(entity.descriptor().orElseThrow().type()));
    attributes.put("class", entity.className());
    attributes.put("id", Long.toString(entity.id));
    source.attributeValues().forEach(attributes::putIfAbsent);
    element(
        MemberElements.ENTITY,
        attributes,
        () -> {
          members(entity, "", entity.values(), saved);
          components(entity, source, saved);
          if (entity.children.stream().anyMatch(saved::contains)
              || hasExtras(source, MemberElements.ENTITIES, MemberElements.ENTITY)) {
            entities(source, entity.children, saved);
          }
        });
  }

  /** Writes each component that has a saved member, or that had other data in the loaded file. */
  private void components(GameEntity entity, Element source, Set<GameEntity> saved) {
    Map<String, Element> loaded =
        entity.loaded == null ? Map.of() : MemberElements.holders(entity.loaded);
    List<Runnable> items = new ArrayList<>();
    for (Component each : entity.components()) {
      Element was = loaded.getOrDefault(each.className(), new Element(MemberElements.COMPONENT));
      Map<String, String> attributes = new LinkedHashMap<>(Map.of("class", each.className()));
      was.attributeValues().forEach(attributes::putIfAbsent);
      entity.components.forEach(any -> any.writeAttributes(each.className(), attributes));
      if (attributes.size() > 1
          || was.height() > 2
          || each.values().names().stream().anyMatch(each.values()::isSaved)) {
        items.add(
            () ->
                element(
                    MemberElements.COMPONENT,
                    attributes,
                    () -> members(entity, each.className(), each.values(), saved)));
      }
    }
    if (entity.loaded != null) {
      MemberElements.components(entity.loaded).stream()
          .filter(each -> entity.component(MemberElements.classOf(each)).isEmpty())
          .forEach(each -> items.add(() -> verbatim(each)));
    }
    if (!items.isEmpty()
        || hasExtras(source, MemberElements.COMPONENTS, MemberElements.COMPONENT)) {
      list(
          source,
          MemberElements.COMPONENTS,
          MemberElements.COMPONENT,
          () -> items.forEach(Runnable::run));
    }
  }

  private void members(GameEntity entity, String component, Values values, Set<GameEntity> saved) {
    Set<String> structured = new HashSet<>();
    Entity loaded = entity.loaded;
    if (loaded != null) {
      Fields.byPath(loaded)
          .forEach(
              (path, fields) -> {
                if (path.component().equals(component)
                    && !values.isOfType(path.name(), ValueType.RECORD)
                    && fields.stream().anyMatch(each -> each.element().firstElement() != null)) {
                  structured.add(path.name());
                  fields.forEach(each -> verbatim(each.element()));
                }
              });
    }
    for (String name : values.names()) {
      if (values.isSaved(name) && !structured.contains(name)) {
        ValueDefaults.Slot slot = values.slot(name);
        Member member =
            loaded == null ? null : Members.find(loaded, new MemberPath(component, name));
        member(
            entity,
            values,
            name,
            loaded != null && member != null ? ValueDefaults.Slot.of(loaded, member) : slot,
            saved);
      }
    }
  }

  /**
   * Writes one member. {@code was} is the member at the start of the game, or null if it did not
   * exist.
   */
  private void member(
      GameEntity entity,
      Values values,
      String name,
      ValueDefaults.@Nullable Slot was,
      Set<GameEntity> saved) {
    List<Values> records = values.records(name);
    records.forEach(record -> record(entity, name, record, saved));
    List<String> texts = texts(entity, values, name, was, saved);
    for (int i = 0;
        i < Math.max(texts.size(), values.isList(name) || !records.isEmpty() ? 0 : 1);
        i++) {
      Field source =
          was != null && i < was.member().fields().size() ? was.member().fields().get(i) : null;
      boolean own =
          source != null
              && source.hasOwnElement()
              && (source.origin() == entity.loaded || source.path().isNested());
      value(
          values,
          name,
          i < texts.size() ? texts.get(i) : "",
          source != null && own ? source.element() : new Element(name));
    }
    // With no element at all, an emptied list would be read as the inherited one.
    if (texts.isEmpty()
        && records.isEmpty()
        && values.isList(name)
        && was != null
        && !Members.inherited(was.source(), was.member().path()).values().isEmpty()) {
      startTag(name, Map.of(ListMarker.ATTRIBUTE, ListMarker.EMPTY.word()));
      text.append("/>\n");
    }
  }

  private List<String> texts(
      GameEntity entity,
      Values values,
      String name,
      ValueDefaults.@Nullable Slot was,
      Set<GameEntity> saved) {
    List<GameEntity> targets = values.held(name);
    if (targets.stream().anyMatch(GameEntity::isPart)) {
      faults.accept(
          "The " + name + " of '" + entity + "' is a part, which has no id, so it is saved empty.");
    }
    if (!targets.isEmpty()) {
      return targets.stream().filter(saved::contains).map(ValueText::of).toList();
    }
    List<String> before = was == null ? List.of() : was.texts();
    List<String> respelled = was == null ? List.of() : paths.valuesOf(was.source(), was.member());
    return values.texts(name).stream()
        .map(
            each ->
                values.typeOf(name).isAsset() && before.contains(each)
                    ? respelled.get(before.indexOf(each))
                    : onOneLine(values, name, each))
        .toList();
  }

  /** Writes a record. A single value becomes an attribute, unless it was read from an element. */
  private void record(GameEntity entity, String tag, Values record, Set<GameEntity> saved) {
    Map<String, String> attributes = new LinkedHashMap<>();
    List<Runnable> children = new ArrayList<>();
    for (String name : record.names()) {
      ValueDefaults.Slot slot = record.slot(name);
      List<String> texts =
          slot != null
                  && slot.member().elements().isEmpty()
                  && !slot.def().isList()
                  && !slot.def().isRecord()
              ? texts(entity, record, name, slot, saved)
              : null;
      if (texts != null) {
        attributes.put(name, texts.isEmpty() ? "" : texts.get(0));
      } else if (slot != null && slot.member().isStructured()) {
        children.add(() -> slot.member().elements().forEach(this::verbatim));
      } else {
        children.add(() -> member(entity, record, name, slot, saved));
      }
    }
    if (children.isEmpty()) {
      startTag(tag, attributes);
      text.append("/>\n");
    } else {
      element(tag, attributes, () -> children.forEach(Runnable::run));
    }
  }

  /**
   * Collapses the white space between a vector's numbers. White space in other values is
   * significant, and is kept.
   */
  private static String onOneLine(Values values, String name, String text) {
    boolean numbers =
        values.isOfType(name, ValueType.VEC3)
            || values.isOfType(name, ValueType.VEC2)
            || values.isOfType(name, ValueType.COLOR);
    return numbers ? BLANKS.matcher(text).replaceAll(" ") : text;
  }

  private void value(Values values, String name, String value, Element source) {
    boolean sequence = values.isOfType(name, ValueType.SEQUENCE);
    Map<String, String> attributes = source.attributeValues();
    if (Member.hasAxes(source)) {
      List<String> axes = Member.AXES.stream().filter(attributes::containsKey).toList();
      List<String> parts = List.of(value.split(" ", -1));
      // Only a schema can say that the game also reads the numbers from between the tags.
      if (!values.isDeclared(name) && parts.size() == axes.size()) {
        IntStream.range(0, axes.size()).forEach(i -> attributes.put(axes.get(i), parts.get(i)));
        startTag(name, attributes);
        text.append("/>\n");
        return;
      }
      attributes.keySet().removeAll(axes);
    }
    for (int i = 0; sequence && i < Sequence.ATTRIBUTES.size(); i++) {
      attributes.put(Sequence.ATTRIBUTES.get(i), Sequence.parse(value).parts().get(i));
    }
    startTag(name, attributes);
    text.append(
        sequence || value.isEmpty() ? "/>\n" : ">" + Escapes.text(value) + "</" + name + ">\n");
  }

  private void verbatim(Element element) {
    text.append("  ".repeat(depth)).append(XmlWriter.text(element)).append('\n');
  }

  private void element(String tag, Map<String, String> attributes, Runnable inside) {
    startTag(tag, attributes);
    text.append(">\n");
    depth++;
    inside.run();
    depth--;
    text.append("  ".repeat(depth)).append("</").append(tag).append(">\n");
  }

  private void startTag(String tag, Map<String, String> attributes) {
    text.append("  ".repeat(depth)).append('<').append(tag);
    attributes.forEach(
        (name, value) ->
            text.append(' ')
                .append(name)
                .append("=\"")
                .append(Escapes.quotable(value))
                .append('"'));
  }
}

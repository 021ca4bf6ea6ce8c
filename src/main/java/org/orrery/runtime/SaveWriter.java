package org.orrery.runtime;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Sequence;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlWriter;

/**
 * Writes a running game as a save. What it was loaded with and does not understand is carried over.
 */
final class SaveWriter {
  private static final Pattern BLANKS = Pattern.compile("\\s{2,}|[\\t\\n]");

  private static final Set<String> MANAGED =
      Set.of("type", "class", "id", "active_world", "next_id");

  private final StringBuilder text =
      new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  private final Population population;
  private final Consumer<String> faults;
  private int depth;

  SaveWriter(Population population, Consumer<String> faults) {
    this.faults = faults;
    this.population = population;
  }

  /** Whether an entity goes into a save, given that its parent does. */
  static boolean isKept(GameEntity entity) {
    return !entity.ended
        && !entity.isPart()
        && !entity.template().source().blueprint().isTransient();
  }

  private List<GameEntity> kept() {
    return Stream.concat(Stream.of(population.global), population.worlds.values().stream())
        .flatMap(pool -> pool.tops.stream())
        .filter(SaveWriter::isKept)
        .flatMap(top -> top.subtree(SaveWriter::isKept).stream())
        .toList();
  }

  String write() {
    kept().forEach(entity -> entity.forwards(Lifecycle::save));
    List<GameEntity> kept = kept();
    Set<GameEntity> saved = new HashSet<>(kept);
    population.byId.values().stream()
        .filter(each -> isKept(each) && each.parent != null && each.parent.isPart())
        .forEach(
            each ->
                faults.accept(
                    "'" + each + "' is under the part '" + each.parent + "', so it is not saved."));
    Element root = population.global.source.element();
    Map<String, String> attributes = root.attributeValues();
    attributes.remove("next_id");
    if (population.current != null) {
      attributes.put("active_world", population.current.source.name());
    }
    // An id is not handed out twice, even if the entity that had it is gone.
    if (population.nextId > kept.stream().mapToLong(GameEntity::id).max().orElse(0) + 1) {
      attributes.put("next_id", Long.toString(population.nextId));
    }
    element(
        root.isTop() || root.is(MemberElements.ENTITIES) || root.is(MemberElements.WORLDS)
            ? "save"
            : root.name(),
        attributes,
        () -> {
          pool(population.global, saved);
          if (!population.worlds.isEmpty()) {
            element(
                MemberElements.WORLDS,
                Map.of(),
                () ->
                    population
                        .worlds
                        .values()
                        .forEach(
                            world ->
                                element("world", others(world.source), () -> pool(world, saved))));
          }
        });
    return text.toString();
  }

  private static Map<String, String> others(@Nullable Entity source) {
    if (source == null) {
      return Map.of();
    }
    Map<String, String> attributes = source.element().attributeValues();
    attributes.keySet().removeAll(MANAGED);
    return attributes;
  }

  private void pool(Pool pool, Set<GameEntity> saved) {
    MemberElements.forEach(pool.source, (path, element) -> verbatim(element));
    entities(pool.tops, saved);
  }

  private void entities(Set<GameEntity> entities, Set<GameEntity> saved) {
    element(
        MemberElements.ENTITIES,
        Map.of(),
        () -> entities.stream().filter(saved::contains).forEach(entity -> entity(entity, saved)));
  }

  private void entity(GameEntity entity, Set<GameEntity> saved) {
    Map<String, String> attributes = new LinkedHashMap<>();
    attributes.put("type", Long.toString(entity.descriptor().orElseThrow().type()));
    attributes.put("class", entity.className());
    attributes.put("id", Long.toString(entity.id));
    attributes.putAll(others(entity.loaded));
    element(
        MemberElements.ENTITY,
        attributes,
        () -> {
          members(entity, "", entity.values(), saved);
          List<Component> components =
              entity.components().stream()
                  .filter(each -> each.values().names().stream().anyMatch(each.values()::isSaved))
                  .toList();
          List<Element> foreign =
              entity.loaded == null
                  ? List.of()
                  : MemberElements.components(entity.loaded).stream()
                      .filter(each -> entity.component(MemberElements.classOf(each)).isEmpty())
                      .toList();
          if (!components.isEmpty() || !foreign.isEmpty()) {
            element(
                MemberElements.COMPONENTS,
                Map.of(),
                () -> {
                  components.forEach(
                      each ->
                          element(
                              MemberElements.COMPONENT,
                              Map.of("class", each.className()),
                              () -> members(entity, each.className(), each.values(), saved)));
                  foreign.forEach(this::verbatim);
                });
          }
          if (entity.children.stream().anyMatch(saved::contains)) {
            entities(entity.children, saved);
          }
        });
  }

  private void members(GameEntity entity, String component, Values values, Set<GameEntity> saved) {
    Map<MemberPath, List<Element>> was =
        entity.loaded == null ? Map.of() : MemberElements.all(entity.loaded);
    Set<String> structured = new HashSet<>();
    was.forEach(
        (path, elements) -> {
          if (path.component().equals(component)
              && elements.stream().anyMatch(each -> each.firstElement() != null)) {
            structured.add(path.name());
            elements.forEach(this::verbatim);
          }
        });
    for (String name : values.names()) {
      if (values.isSaved(name) && !structured.contains(name)) {
        List<GameEntity> targets = values.held(name);
        if (targets.stream().anyMatch(GameEntity::isPart)) {
          faults.accept(
              "The "
                  + name
                  + " of '"
                  + entity
                  + "' is a part, which has no id, so it is saved empty.");
        }
        List<String> texts =
            targets.isEmpty()
                ? values.texts(name)
                : targets.stream().filter(saved::contains).map(Spellings::of).toList();
        List<Element> sources = was.getOrDefault(new MemberPath(component, name), List.of());
        for (int i = 0; i < Math.max(texts.size(), values.isList(name) ? 0 : 1); i++) {
          value(
              name,
              i < texts.size() ? onOneLine(values, name, texts.get(i)) : "",
              values.isOfType(name, ValueType.SEQUENCE),
              i < sources.size() ? sources.get(i) : new Element(name));
        }
      }
    }
  }

  /** The blanks inside a string count; those between numbers do not. */
  private static String onOneLine(Values values, String name, String text) {
    boolean numbers =
        values.isOfType(name, ValueType.VEC3)
            || values.isOfType(name, ValueType.VEC2)
            || values.isOfType(name, ValueType.COLOR);
    return numbers ? BLANKS.matcher(text).replaceAll(" ") : text;
  }

  private void value(String name, String value, boolean sequence, Element source) {
    Map<String, String> attributes = source.attributeValues();
    if (Member.hasAxes(source)) {
      attributes.keySet().removeAll(Member.AXES);
    }
    for (int i = 0; sequence && i < Sequence.ATTRIBUTES.size(); i++) {
      attributes.put(Sequence.ATTRIBUTES.get(i), Sequence.parse(value).parts().get(i));
    }
    startTag(name, attributes);
    text.append(
        sequence || value.isEmpty()
            ? "/>\n"
            : ">" + Escapes.text(value, Encoding.DEFAULT) + "</" + name + ">\n");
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

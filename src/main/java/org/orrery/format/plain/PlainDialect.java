package org.orrery.format.plain;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.TypeInference;
import org.orrery.model.VisualSpec;
import org.orrery.schema.ClassDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Element;
import org.orrery.xml.XmlWriter;

/** The elements of plain XML. */
final class PlainDialect implements Dialect {

  /** The attributes and children that may hold an element's name, the most likely first. */
  private static final List<String> NAMES =
      List.of("name", "defName", "label", "title", "key", "type", "class", "id");

  @Override
  public String noun() {
    return "element";
  }

  @Override
  public String memberNamingHint() {
    return "Start the name with @ for an attribute. Any other takes the shape of its neighbours, and stats.mass goes inside <stats>.";
  }

  @Override
  public ClassDef classOf(Element element) {
    return ClassDef.plain(element.name(), false, Map.of());
  }

  @Override
  public @Nullable Field kind(Entity entity) {
    return entity.element().isTop() ? null : new Field(Field.TAG, entity.element(), null);
  }

  @Override
  public @Nullable Field name(Element element) {
    List<Field> leaves =
        PlainCodec.childrenOf(element).stream()
            .flatMap(child -> Stream.ofNullable(LeafElements.valueOf(ElementPaths.TOP, child)))
            .toList();
    for (String word : NAMES) {
      String attribute = LeafElements.named(element, word);
      Field found =
          attribute != null
              ? Field.ofAttribute("", element, attribute)
              : leaves.stream()
                  .filter(leaf -> leaf.path().name().equalsIgnoreCase(word))
                  .findFirst()
                  .orElse(null);
      if (found != null && !found.value().isEmpty() && !Numbers.isFloat(found.value())) {
        return found;
      }
    }
    return element.isTop() ? null : new Field(Field.TAG, element, null);
  }

  @Override
  public void sample(Element element, BiConsumer<String, String> wordAndValue) {
    PlainCodec.visitOwn(
        ElementPaths.TOP,
        element,
        field -> wordAndValue.accept(PlainCodec.wordOf(field), field.value()));
    Field leaf = Member.hasAxes(element) ? LeafElements.valueOf(ElementPaths.TOP, element) : null;
    if (leaf != null) {
      wordAndValue.accept(PlainCodec.wordOf(leaf), leaf.value());
    }
  }

  /**
   * Offers each tag under the parent, then the tags under other elements with the parent's tag.
   * Each preset is a copy of an existing element: the last one under the parent, or else the first
   * one elsewhere.
   */
  @Override
  public List<Preset> presets(Entity parent) {
    Map<String, Element> seen = new LinkedHashMap<>();
    parent.element().children().forEach(child -> seen.put(child.name(), child));
    parent
        .document()
        .top()
        .walk(
            node -> {
              if (node instanceof Element element && element.is(parent.element().name())) {
                element.children().forEach(child -> seen.putIfAbsent(child.name(), child));
              }
            });
    return seen.values().stream()
        .map(
            each ->
                new Preset(
                    each.name(),
                    "Like the "
                        + (each.parent() == parent.element()
                            ? "last one here"
                            : "one in "
                                + requireNonNull(Entity.of(requireNonNull(each.parent())))
                                    .quoted()),
                    XmlWriter.text(each)))
        .toList();
  }

  @Override
  public boolean acceptsElement(Element element) {
    return true;
  }

  @Override
  public boolean showsDescendants() {
    return true;
  }

  @Override
  public @Nullable Field asValue(Entity entity) {
    Element parent = entity.element().parent();
    Field value = parent == null ? null : LeafElements.valueOf(ElementPaths.TOP, entity.element());
    return value == null || PlainCodec.childrenOf(requireNonNull(parent)).isEmpty() ? null : value;
  }

  /**
   * Shows the entity's first mesh, textured with an image whose member name suggests a texture.
   * With no mesh, shows its first image.
   */
  @Override
  public VisualSpec visual(Entity entity) {
    // Nested values are skipped, because the descendant that holds such a mesh shows it.
    List<Field> fields =
        Fields.byPath(entity).values().stream()
            .flatMap(List::stream)
            .filter(field -> !field.path().isNested())
            .toList();
    String mesh = firstOf(fields.stream(), ValueType.MESH);
    if (!mesh.isEmpty()) {
      return new VisualSpec.Model(
          mesh,
          firstOf(
              fields.stream()
                  .filter(
                      field ->
                          field
                              .path()
                              .name()
                              .toLowerCase(Locale.ROOT)
                              .matches(".*(tex|skin|diffuse).*")),
              ValueType.IMAGE));
    }
    String image = firstOf(fields.stream(), ValueType.IMAGE);
    return image.isEmpty() ? new VisualSpec.Blank() : new VisualSpec.Picture(image);
  }

  /** Urho3D writes a resource's kind before its path, as in {@code Texture2D;Textures/Ramp.png}. */
  private static String firstOf(Stream<Field> fields, ValueType type) {
    return fields
        .map(Field::value)
        .filter(value -> value.indexOf('.') >= 0)
        .map(value -> value.substring(value.lastIndexOf(';') + 1))
        .filter(value -> TypeInference.guess(value) == type)
        .findFirst()
        .orElse("");
  }
}

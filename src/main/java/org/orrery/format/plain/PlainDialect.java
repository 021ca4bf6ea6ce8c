package org.orrery.format.plain;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.util.Builder;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.TypeInference;
import org.orrery.model.VisualSpec;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlParser;
import org.orrery.xml.XmlWriter;

/**
 * Plain XML. An element's members are its attributes, its text and its leaves. Those of a child
 * that has no namesake are a component's, so that they can be columns too.
 */
final class PlainDialect implements Dialect {
  /**
   * An element with more children is a list. They are not its members, so that an edit to one does
   * not read them all.
   */
  private static final int CROWD = 200;

  /** What an element may be called by, the likeliest first. */
  private static final List<String> NAMES =
      List.of("name", "defName", "label", "title", "key", "type", "class", "id");

  /** Tags that say nothing of their values, which are told apart by the element around them. */
  private static final Set<String> ITEMS = Set.of("li", "item", "value", "entry");

  @Override
  public String noun() {
    return "element";
  }

  @Override
  public String naming() {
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
        childrenOf(element).stream()
            .flatMap(child -> Stream.ofNullable(LeafElements.valueOf("", child)))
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

  /** None for a crowd, nor for the top of a file. */
  private static List<Element> childrenOf(Element element) {
    List<Element> children = new ArrayList<>();
    for (Element child = element.firstElement(); child != null; child = child.nextElement()) {
      if (children.size() == CROWD || element.isTop()) {
        return List.of();
      }
      children.add(child);
    }
    return children;
  }

  @Override
  public List<Field> fields(Entity entity) {
    List<Field> fields = new ArrayList<>();
    addFields("", entity.element(), fields);
    List<Element> children = childrenOf(entity.element());
    Map<String, Long> counts =
        children.stream().collect(Collectors.groupingBy(Element::name, Collectors.counting()));
    for (Element child : children) {
      if (counts.getOrDefault(child.name(), 0L) == 1 && LeafElements.valueOf("", child) == null) {
        addFields(child.name(), child, fields);
      }
    }
    return fields;
  }

  private static void addFields(String component, Element element, List<Field> fields) {
    addOwn(component, element, fields::add);
    childrenOf(element)
        .forEach(
            child ->
                Optional.ofNullable(LeafElements.valueOf(component, child)).ifPresent(fields::add));
  }

  private static void addOwn(String component, Element element, Consumer<Field> fields) {
    element.attributes().stream()
        .map(Attribute::name)
        .distinct()
        .forEach(name -> fields.accept(Field.ofAttribute(component, element, name)));
    if (LeafElements.hasText(element)) {
      fields.accept(new Field(new MemberPath(component, Field.TEXT.name()), element, null));
    }
  }

  @Override
  public void sample(Element element, BiConsumer<String, String> wordAndValue) {
    addOwn("", element, field -> wordAndValue.accept(wordOf(field), field.value()));
    Field leaf = Member.hasAxes(element) ? LeafElements.valueOf("", element) : null;
    if (leaf != null) {
      wordAndValue.accept(wordOf(leaf), leaf.value());
    }
  }

  private static String wordOf(Field field) {
    Element element = field.element();
    Field leaf = LeafElements.valueOf("", element);
    boolean isLeafs = leaf != null && Objects.equals(leaf.attribute(), field.attribute());
    String word =
        leaf != null && isLeafs
            ? leaf.path().name()
            : requireNonNullElse(field.attribute(), element.name());
    return ITEMS.contains(word)
        ? (field.attribute() == null ? requireNonNull(element.parent()) : element).name()
            + "/"
            + word
        : word;
  }

  @Override
  public MemberDef def(Entity entity, MemberPath path, @Nullable Field field) {
    if (path.equals(Field.TAG)) {
      return MemberDef.plain(
          path.name(), ValueType.STRING, "The element's name.", Set.of(MemberDef.Flag.MUTABLE));
    }
    return entity
        .file()
        .model()
        .vocabulary()
        .infer(
            path.xmlName(),
            field == null ? path.xmlName() : wordOf(field),
            field == null ? "" : field.value());
  }

  /**
   * A value with no {@code @} takes the shape of its neighbours: named like them, or an attribute
   * where there are only those.
   */
  @Override
  public Field create(Entity entity, MemberPath path, String value, Builder builder) {
    Element holder = holderOf(entity, path.component(), builder);
    String name = path.xmlName();
    if (name.equals(Field.TEXT.name())) {
      return new Field(path, holder, null);
    }
    Element like =
        holder.children().stream()
            .filter(PlainDialect::isNamedValue)
            .reduce((earlier, later) -> later)
            .orElse(null);
    if (like == null && !XmlParser.isName(name)) {
      List<Element> near = requireNonNull(holder.parent()).children(holder.name());
      like =
          near.stream()
              .flatMap(each -> childrenOf(each).stream())
              .filter(PlainDialect::isNamedValue)
              .findFirst()
              .orElse(null);
    }
    if (like != null && !path.isAttribute()) {
      Element added =
          builder.add(
              holder,
              like.name(),
              like.parent() == holder ? like.nextElement() : holder.firstElement());
      builder.setAttribute(added, requireNonNull(LeafElements.keyOf(like)), name);
      return new Field(path, added, LeafElements.named(like, "value"));
    }
    refuseBadName(name);
    if (path.isAttribute()
        || (holder.firstElement() == null
            && (!holder.attributes().isEmpty() || !Escapes.isBlank(holder.text())))) {
      return Field.ofAttribute(path.component(), holder, name);
    }
    return new Field(path, builder.add(holder, name, null), null);
  }

  private static boolean isNamedValue(Element element) {
    return LeafElements.keyOf(element) != null && LeafElements.valueOf("", element) != null;
  }

  private static Element holderOf(Entity entity, String component, Builder builder) {
    if (entity.element().isTop()) {
      throw new Refusal("A file has no values of its own. Choose one of its elements.");
    }
    List<Element> found =
        component.isEmpty() ? List.of(entity.element()) : entity.element().children(component);
    if (found.size() > 1) {
      throw new Refusal(
          entity.quoted() + " has several <" + component + "> elements. Choose one of them.");
    }
    if (found.isEmpty()) {
      refuseBadName(component);
    }
    return found.isEmpty() ? builder.add(entity.element(), component, null) : found.get(0);
  }

  private static void refuseBadName(String name) {
    if (!XmlParser.isQualifiedName(name)) {
      throw new Refusal(
          "'" + name + "' cannot be a name in XML. Use a letter, then letters, digits or '_'.");
    }
  }

  /**
   * The tags under the parent, then those under others of its tag. Each is a copy of its last use,
   * as a designer would start from.
   */
  @Override
  public List<Starter> starters(Entity parent) {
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
                new Starter(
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
  public boolean admits(Element element) {
    return true;
  }

  @Override
  public int reach() {
    return 2;
  }

  @Override
  public @Nullable Field asValue(Entity entity) {
    Element parent = entity.element().parent();
    Field value = parent == null ? null : LeafElements.valueOf("", entity.element());
    return value == null || childrenOf(requireNonNull(parent)).isEmpty() ? null : value;
  }

  /** Its first mesh, with an image that a name calls a texture; or else its first image. */
  @Override
  public VisualSpec figure(Entity entity) {
    List<Field> fields = fields(entity);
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
        .map(value -> value.substring(value.lastIndexOf(';') + 1))
        .filter(value -> TypeInference.guess(value) == type)
        .findFirst()
        .orElse("");
  }
}

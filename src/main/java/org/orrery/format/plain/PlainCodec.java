package org.orrery.format.plain;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javafx.util.Builder;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.MemberCodec;
import org.orrery.model.MemberPath;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlParser;

/**
 * Stores members as plain XML. An element's members are its attributes, its text and its leaf
 * children. A child whose tag is unique among its siblings adds its own members, to any depth. The
 * outermost such child is their component.
 */
final class PlainCodec implements MemberCodec {
  /**
   * The children of an element with more than this are not its members, so that editing one child
   * does not read them all.
   */
  private static final int MOST_CHILDREN = 200;

  /**
   * Generic tags for list items. Type inference tells their values apart by the enclosing element.
   */
  private static final Set<String> ITEMS = Set.of("li", "item", "value", "entry");

  /**
   * The children that can be members. Empty for an element with too many children, and for the top
   * of a file.
   */
  static List<Element> childrenOf(Element element) {
    List<Element> children = new ArrayList<>();
    for (Element child = element.firstElement(); child != null; child = child.nextElement()) {
      if (children.size() == MOST_CHILDREN || element.isTop()) {
        return List.of();
      }
      children.add(child);
    }
    return children;
  }

  @Override
  public void forEach(Entity entity, Consumer<Field> visitor) {
    visit(ElementPaths.TOP, entity.element(), visitor);
  }

  /** Visits the holder's members. {@code place} is the path prefix that they share. */
  private static void visit(MemberPath place, Element holder, Consumer<Field> visitor) {
    visitOwn(place, holder, visitor);
    Map<String, List<Element>> inner = new LinkedHashMap<>();
    for (Element child : childrenOf(holder)) {
      Field leaf = LeafElements.valueOf(place, child);
      if (leaf != null) {
        visitor.accept(leaf);
      }
      inner.computeIfAbsent(child.name(), absent -> new ArrayList<>(1)).add(child);
    }
    inner.forEach(
        (tag, children) -> {
          if (children.size() == 1 && LeafElements.valueOf(place, children.get(0)) == null) {
            visit(ElementPaths.inside(place, tag, 0), children.get(0), visitor);
          }
        });
  }

  /** Visits an element's attributes and text. */
  static void visitOwn(MemberPath place, Element element, Consumer<Field> visitor) {
    element.attributes().stream()
        .map(Attribute::name)
        .distinct()
        .forEach(name -> visitor.accept(new Field(place.sibling("@" + name), element, name)));
    if (LeafElements.hasText(element)) {
      visitor.accept(new Field(place.sibling(Field.TEXT.name()), element, null));
    }
  }

  @Override
  public List<Field> find(Entity entity, MemberPath path) {
    Element holder = ElementPaths.holderOf(entity.element(), path);
    if (holder == null || holder.isTop()) {
      return List.of();
    }
    if (path.isAttribute()) {
      return holder.attribute(path.xmlName()) == null
          ? List.of()
          : List.of(new Field(path, holder, path.xmlName()));
    }
    if (path.equals(Field.TAG) || path.name().equals(Field.TEXT.name())) {
      return path.equals(Field.TAG) || LeafElements.hasText(holder)
          ? List.of(new Field(path, holder, null))
          : List.of();
    }
    List<Field> fields = new ArrayList<>(1);
    for (Element child : childrenOf(holder)) {
      Field leaf =
          child.attributes().isEmpty() && !child.is(path.name())
              ? null
              : LeafElements.valueOf(path, child);
      if (leaf != null && leaf.path().equals(path)) {
        fields.add(leaf);
      }
    }
    return fields;
  }

  @Override
  public MemberPath parse(Entity entity, String typed) {
    return ElementPaths.parse(entity, typed);
  }

  static String wordOf(Field field) {
    Element element = field.element();
    Field leaf = LeafElements.valueOf(ElementPaths.TOP, element);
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
  public MemberDef def(Entity entity, MemberPath path, @Nullable Field given) {
    Field field = given != null ? given : find(entity, path).stream().findFirst().orElse(null);
    if (path.equals(Field.TAG)) {
      return MemberDef.plain(
          path.name(), ValueType.STRING, "The element's name.", Set.of(MemberDef.Flag.MUTABLE));
    }
    return entity
        .file()
        .model()
        .plainTypeInference()
        .infer(
            path.xmlName(),
            field == null ? path.xmlName() : wordOf(field),
            field == null ? "" : field.value());
  }

  /**
   * A name with no {@code @} copies the form of its siblings. It becomes a named value if they are
   * named values, an attribute if the element has only attributes or text, and otherwise a child
   * element.
   */
  @Override
  public Field create(
      Entity entity, MemberPath path, MemberDef def, String value, Builder builder) {
    Element holder = ElementPaths.makeHolder(entity, path, builder);
    String name = path.xmlName();
    if (name.equals(Field.TEXT.name())) {
      return new Field(path, holder, null);
    }
    Element like =
        holder.children().stream()
            .filter(PlainCodec::isNamedValue)
            .reduce((earlier, later) -> later)
            .orElse(null);
    if (like == null && !XmlParser.isName(name)) {
      List<Element> near = requireNonNull(holder.parent()).children(holder.name());
      like =
          near.stream()
              .flatMap(each -> childrenOf(each).stream())
              .filter(PlainCodec::isNamedValue)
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
      return new Field(path.sibling("@" + name), holder, name);
    }
    return new Field(path, builder.add(holder, name, null), null);
  }

  private static boolean isNamedValue(Element element) {
    return LeafElements.keyOf(element) != null
        && LeafElements.valueOf(ElementPaths.TOP, element) != null;
  }

  static void refuseBadName(String name) {
    if (!XmlParser.isQualifiedName(name)) {
      throw new Refusal(
          "'" + name + "' cannot be a name in XML. Use a letter, then letters, digits or '_'.");
    }
  }
}

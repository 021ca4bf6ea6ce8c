package org.orrery.model;

import java.util.List;
import java.util.function.Consumer;
import javafx.util.Builder;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;

/**
 * Stores members as child elements of an entity or of its components, as libraries, templates and
 * saves do.
 */
public class ChildElementCodec implements MemberCodec {

  @Override
  public void forEach(Entity entity, Consumer<Field> visitor) {
    if (!entity.element().isTop() && !entity.file().has(Format.Trait.SCHEMA)) {
      visit(entity.element(), "", visitor);
      MemberElements.holders(entity).forEach((name, component) -> visit(component, name, visitor));
    }
  }

  private static void visit(Element holder, String component, Consumer<Field> visitor) {
    for (Element each = holder.firstElement(); each != null; each = each.nextElement()) {
      if (!MemberElements.isStructure(each.name())) {
        visitor.accept(new Field(new MemberPath(component, each.name()), each, null, true));
      }
    }
  }

  @Override
  public List<Field> find(Entity entity, MemberPath path) {
    Element holder = MemberElements.holder(entity, path.component());
    return holder == null || MemberElements.isStructure(path.name())
        ? List.of()
        : fieldsIn(holder, path);
  }

  /** The children of an element that hold a member. */
  public static List<Field> fieldsIn(Element holder, MemberPath path) {
    List<Element> named = holder.children(path.name());
    if (named.size() < 2) {
      return named.isEmpty() ? List.of() : List.of(new Field(path, named.get(0), null, true));
    }
    return named.stream().map(each -> new Field(path, each, null, true)).toList();
  }

  @Override
  public MemberDef def(Entity entity, MemberPath path, @Nullable Field field) {
    Member inherited = entity.blueprint().member(path);
    MemberDef def = inherited == null ? null : inherited.def();
    if (def == null && !path.component().isEmpty()) {
      def =
          entity
              .file()
              .model()
              .schema()
              .componentNamed(path.component())
              .members()
              .get(path.name());
    }
    return def == null ? Blueprints.undeclared(path.name()) : def;
  }

  /** Adds the member's element before any components and children. */
  @Override
  public Field create(
      Entity entity, MemberPath path, MemberDef def, String value, Builder builder) {
    Element holder = holder(entity.element(), path.component(), builder);
    return new Field(
        path, builder.add(holder, path.name(), MemberElements.firstStructure(holder)), null, true);
  }

  /**
   * The element that holds a component's members, which is created if missing. For an empty
   * component name, returns the entity's element.
   */
  public static Element holder(Element entity, String component, Builder builder) {
    Element existing = MemberElements.holder(entity, component);
    if (existing != null) {
      return existing;
    }
    Element block = entity.child(MemberElements.COMPONENTS);
    if (block == null) {
      block = builder.add(entity, MemberElements.COMPONENTS, MemberElements.firstStructure(entity));
    }
    Element added = builder.add(block, MemberElements.COMPONENT, null);
    builder.setAttribute(added, "class", component);
    return added;
  }

  /** The user may omit an attribute's {@code @} if the entity has no member of that name. */
  @Override
  public MemberPath parse(Entity entity, String typed) {
    MemberPath path = resolve(entity, MemberPath.parse(typed));
    if (Members.find(entity, path) != null) {
      return path;
    }
    MemberPath nested = Records.parse(entity, typed);
    MemberPath attribute = MemberPath.attribute(typed);
    if (nested != null) {
      return nested;
    }
    if (attribute.equals(MemberPath.CLASS)
        || AttributeMembers.all(entity).stream().anyMatch(each -> each.path().equals(attribute))) {
      return attribute;
    }
    return Members.find(entity, MemberPath.of(typed)) != null ? MemberPath.of(typed) : path;
  }

  /**
   * An instance's empty component can be removed. A descriptor's cannot, because it declares that
   * the descriptor has the component.
   */
  @Override
  public boolean isWrapper(Element element) {
    Entity owner = Entity.of(element) == null ? Entity.enclosing(element) : null;
    return owner != null
        && !owner.isDescriptor()
        && (element.is(MemberElements.COMPONENT) || element.is(MemberElements.COMPONENTS));
  }

  @Override
  public boolean reservesAttributes() {
    return true;
  }
}

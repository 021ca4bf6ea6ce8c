package org.orrery.model;

import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;

/** A part's members, which are {@code property} elements that say their own name and type. */
public final class Properties {
  public static final String PROPERTY = "property";

  private Properties() {}

  public static String nameOf(Element property) {
    return property.strippedAttribute("name");
  }

  /** The word for the type that a property declares, or nothing. */
  public static String typeOf(Element property) {
    return property.strippedAttribute("type");
  }

  /** Whether a property of that name can be told from the part's attributes. */
  public static boolean isName(String name) {
    return !name.isEmpty() && !name.startsWith("@");
  }

  /** {@code Health.max_health} is a component's member where the part has that component. */
  public static MemberPath pathOf(Entity part, String name) {
    MemberPath dotted = MemberPath.parse(name);
    return part.blueprint().components().contains(dotted.component())
        ? dotted
        : MemberPath.of(name);
  }

  static List<Element> of(Entity part, MemberPath path) {
    String name = path.toString();
    return part.element().children(PROPERTY).stream()
        .filter(each -> nameOf(each).equals(name))
        .toList();
  }

  static void forEach(Entity part, BiConsumer<MemberPath, Element> visitor) {
    for (Element property : part.element().children(PROPERTY)) {
      if (isName(nameOf(property))) {
        visitor.accept(pathOf(part, nameOf(property)), property);
      }
    }
  }

  /** What the schema says of a member of the part's class or components, if anything. */
  public static @Nullable MemberDef declared(Entity part, MemberPath path) {
    Member inherited = part.blueprint().member(path);
    return inherited != null && inherited.def().isDeclared() ? inherited.def() : null;
  }

  /**
   * A part may hold any member. Where the property and the schema differ on the type, the
   * property's counts.
   */
  static MemberDef def(Entity part, MemberPath path) {
    List<Element> own = of(part, path);
    ValueType written = own.isEmpty() ? null : ValueType.named(typeOf(own.get(0)));
    MemberDef declared = declared(part, path);
    if (declared != null && (written == null || written == declared.type())) {
      return declared.asMutable();
    }
    if (written == null) {
      return Blueprints.undeclared(path.name()).asMutable();
    }
    boolean list = own.size() > 1 || written == ValueType.SEQUENCE;
    return MemberDef.plain(
            path.name(),
            written == ValueType.ENUM ? ValueType.STRING : written,
            "",
            list ? Set.of(MemberDef.Flag.LIST) : Set.of())
        .asMutable();
  }
}

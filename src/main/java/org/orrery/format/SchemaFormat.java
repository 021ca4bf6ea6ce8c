package org.orrery.format;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.orrery.model.BaseFormat;
import org.orrery.model.Entity;
import org.orrery.model.Role;
import org.orrery.schema.Schema;
import org.orrery.xml.Element;

/** The game's classes, components and actions. */
final class SchemaFormat extends BaseFormat {

  SchemaFormat() {
    super("schema", "Schema and settings", ".schema.xml", Trait.SCHEMA);
  }

  @Override
  public Element root(Element top) {
    Element first = top.firstElement();
    return first == null || Schema.DEFINITIONS.contains(first.name()) ? top : first;
  }

  @Override
  public @Nullable Role roleOf(Element element) {
    if (Schema.DEFINITIONS.contains(element.name()) && element.depth() <= 2) {
      return Role.DEFINITION;
    }
    Entity holder = Entity.of(requireNonNull(element.parent()));
    return holder != null
            && holder.role() == Role.DEFINITION
            && Schema.DECLARATIONS.contains(element.name())
        ? Role.DECLARATION
        : null;
  }
}

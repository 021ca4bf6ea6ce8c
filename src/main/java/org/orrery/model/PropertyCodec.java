package org.orrery.model;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.util.Builder;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;

/** Stores a part's members as {@code property} elements with their own name and type attributes. */
public final class PropertyCodec extends ChildElementCodec {

  @Override
  public void forEach(Entity entity, Consumer<Field> visitor) {
    if (!entity.isPart()) {
      super.forEach(entity, visitor);
      return;
    }
    for (Element property : entity.element().children(Properties.PROPERTY)) {
      String name = Properties.nameOf(property);
      if (Properties.isName(name)) {
        visitor.accept(new Field(Properties.pathOf(entity, name), property, null, true));
      }
    }
  }

  @Override
  public List<Field> find(Entity entity, MemberPath path) {
    String name = path.toString();
    return !entity.isPart()
        ? super.find(entity, path)
        : entity.element().children(Properties.PROPERTY).stream()
            .filter(each -> Properties.nameOf(each).equals(name))
            .map(each -> new Field(path, each, null, true))
            .toList();
  }

  /**
   * A part may hold any member. If the property and the schema give different types, the property's
   * is used.
   */
  @Override
  public MemberDef def(Entity entity, MemberPath path, @Nullable Field field) {
    if (!entity.isPart()) {
      return super.def(entity, path, field);
    }
    List<Field> own = find(entity, path);
    ValueType written =
        own.isEmpty() ? null : ValueType.named(Properties.typeOf(own.get(0).element()));
    MemberDef declared = Properties.declared(entity, path);
    if (declared != null && declared.isDerived()) {
      return declared;
    }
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

  /**
   * Writes the new property's type too. For an undeclared member, the type is inferred from the
   * value.
   */
  @Override
  public Field create(
      Entity entity, MemberPath path, MemberDef def, String value, Builder builder) {
    if (!entity.isPart()) {
      return super.create(entity, path, def, value, builder);
    }
    ValueType guess =
        def.isDeclared() || def.type() != ValueType.STRING ? null : TypeInference.guess(value);
    Element property =
        builder.add(
            entity.element(), Properties.PROPERTY, MemberElements.firstStructure(entity.element()));
    builder.setAttribute(property, "name", path.toString());
    builder.setAttribute(property, "type", guess != null ? guess.word() : def.typeWord());
    return new Field(path, property, null, true);
  }

  @Override
  public MemberPath resolve(Entity entity, MemberPath path) {
    return entity.isPart() && !path.isAttribute() && !path.isNested()
        ? Properties.pathOf(entity, path.toString())
        : path;
  }
}

package org.orrery.model;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.orrery.schema.MemberDef;
import org.orrery.schema.Schema;

/**
 * The values of one member in a schema's {@code default} elements: either those elements
 * themselves, or a member of a record inside one of them.
 *
 * @param declaration the schema's {@code member} that holds the {@code default} elements
 * @param member the member that the values belong to
 */
public record SchemaDefault(
    Entity declaration, ClassMember member, MemberDef def, List<Field> fields) {

  /** The values in every {@code default} element of the project, at any depth. */
  public static List<SchemaDefault> allIn(ProjectModel model) {
    return model.declarations().flatMap(each -> in(each).stream()).toList();
  }

  /** The values in one declaration's {@code default} elements, at any depth. */
  public static List<SchemaDefault> in(Entity declaration) {
    ClassMember member = ClassMember.declaredBy(declaration);
    Schema schema = declaration.file().model().schema();
    MemberDef def = member == null ? null : member.def(schema);
    if (member == null || def == null) {
      return List.of();
    }
    // A declaration that a later one replaces has none of the schema's elements.
    List<Field> items =
        def.defaultItems().stream()
            .filter(item -> item.parent() == declaration.element())
            .map(item -> new Field(MemberPath.of(member.name()), item, null, true))
            .toList();
    List<SchemaDefault> all = new ArrayList<>();
    if (!items.isEmpty()) {
      new SchemaDefault(declaration, member, def, items).collect(schema, all);
    }
    return all;
  }

  private void collect(Schema schema, List<SchemaDefault> all) {
    all.add(this);
    for (int i = 0; def.isRecord() && i < fields.size(); i++) {
      Field record = fields.get(i);
      for (String name : Records.namesIn(record.element())) {
        ClassMember inner = new ClassMember(def.targetClass(), true, name);
        MemberDef innerDef = requireNonNullElse(inner.def(schema), Blueprints.undeclared(name));
        MemberPath path = record.path().child(def.isList() ? i + 1 : 0, name);
        List<Field> values =
            ListMarker.itemsIn(Records.fieldsIn(record.element(), path, innerDef), innerDef);
        if (!values.isEmpty()) {
          new SchemaDefault(declaration, inner, innerDef, values).collect(schema, all);
        }
      }
    }
  }

  public MemberPath path() {
    return fields.get(0).path();
  }
}

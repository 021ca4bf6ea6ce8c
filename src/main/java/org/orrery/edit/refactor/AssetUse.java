package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.edit.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.MemberElements;
import org.orrery.model.Members;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * A value that may name a file: a member of a file's type, or any undeclared text or attribute, at
 * any depth, that ends like a file's name.
 *
 * @param attribute the attribute that holds it, or nothing for the element's text
 * @param type what a schema says it is, or text
 */
record AssetUse(Entity entity, Element element, String attribute, ValueType type, String text) {
  static List<AssetUse> in(Entity entity) {
    List<AssetUse> uses = new ArrayList<>(0);
    for (Field field : entity.isForeign() ? Fields.listed(entity) : List.<Field>of()) {
      if (AssetKind.endsLikeFile(field.value())) {
        MemberDef def = Fields.def(entity, field);
        uses.add(
            new AssetUse(
                entity,
                field.element(),
                requireNonNullElse(field.attribute(), ""),
                def.isDeclared() ? def.type() : ValueType.STRING,
                field.value()));
      }
    }
    MemberElements.forEach(
        entity,
        (path, member) -> {
          MemberDef def = Members.def(entity, path);
          member.walk(
              node -> {
                if (node instanceof Element element) {
                  add(entity, element, element == member ? def : null, uses);
                }
              });
        });
    return uses;
  }

  private static void add(
      Entity entity, Element element, @Nullable MemberDef def, List<AssetUse> uses) {
    boolean typed = def != null && def.type().isAsset();
    if (element.firstElement() == null && (def == null || typed || !def.isDeclared())) {
      String text = Escapes.strip(element.text());
      if (typed ? !text.isEmpty() : AssetKind.endsLikeFile(text)) {
        uses.add(
            new AssetUse(entity, element, "", def == null ? ValueType.STRING : def.type(), text));
      }
    }
    for (Attribute each : element.attributes()) {
      if (!each.name().equals("name") && AssetKind.endsLikeFile(each.value())) {
        uses.add(new AssetUse(entity, element, each.name(), ValueType.STRING, each.value()));
      }
    }
  }

  void write(XmlEditor xml, String path) {
    if (attribute.isEmpty()) {
      xml.setText(element, path);
    } else {
      xml.setAttribute(element, attribute, path);
    }
  }
}

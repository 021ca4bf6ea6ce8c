package org.orrery.build.flat;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Scripts;
import org.orrery.schema.RuleDef;
import org.orrery.schema.Schema;
import org.orrery.schema.Settings;
import org.orrery.xml.Element;

/** Writes the schemas and settings. A game does not need them, but they let Orrery open a build. */
final class FlatDefinitions {
  private FlatDefinitions() {}

  /**
   * Writes a schema without its rules and formulas, so that reading a build needs no evaluator. A
   * derived member whose value differs between instances becomes mutable, so that a template can
   * hold it.
   */
  static BuildFile schema(EntityFile schema, StrictXml xml) {
    xml.element(
        "schema",
        Map.of(),
        () -> {
          for (Element top : schema.document().top().children()) {
            boolean definition = Schema.DEFINITIONS.contains(top.name());
            (definition ? List.of(top) : top.children())
                .stream()
                    .filter(each -> !each.is(RuleDef.TAG))
                    .forEach(each -> withoutFormulas(each, xml));
          }
        });
    return xml.draft();
  }

  private static void withoutFormulas(Element element, StrictXml xml) {
    Entity entity = Entity.of(element);
    ClassMember member = entity == null ? null : ClassMember.declaredBy(entity);
    Map<String, String> attributes = element.attributeValues();
    if (entity != null
        && member != null
        && attributes.remove("formula") != null
        && entity
            .file()
            .model()
            .formulas()
            .variesByInstance(member.def(entity.file().model().schema()))) {
      attributes.put("mutable", "true");
    }
    if (entity != null && Scripts.namesScript(entity)) {
      Scripts.scriptOf(entity)
          .ifPresent(
              script ->
                  attributes.put(
                      Scripts.ATTRIBUTE.xmlName(),
                      Scripts.pathFor(entity, script.document().path())));
    }
    if (element.children("member").stream().anyMatch(child -> child.attribute("formula") != null)) {
      xml.element(
          element.name(),
          attributes,
          () -> element.children().forEach(child -> withoutFormulas(child, xml)));
    } else {
      xml.copy(element, attributes, child -> true);
    }
  }

  /**
   * Writes the settings without asset folders, because every path is relative to the build's
   * folder.
   */
  static BuildFile settings(Settings settings, StrictXml xml) {
    Map<String, String> attributes = new LinkedHashMap<>();
    attributes.put("handedness", settings.rightHanded() ? "right" : "left");
    attributes.put(
        "unit", BigDecimal.valueOf(settings.unit()).stripTrailingZeros().toPlainString());
    if (!settings.meshFormats().isEmpty()) {
      attributes.put("mesh-formats", String.join(" ", settings.meshFormats()));
    }
    xml.value("orrery", attributes, "");
    return xml.draft();
  }
}

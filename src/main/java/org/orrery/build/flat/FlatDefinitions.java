package org.orrery.build.flat;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.orrery.model.EntityFile;
import org.orrery.schema.Schema;
import org.orrery.schema.Settings;
import org.orrery.xml.Element;

/** Writes the schemas and settings. A game does not need them, but they let Orrery open a build. */
final class FlatDefinitions {
  private FlatDefinitions() {}

  static BuildFile schema(EntityFile schema, StrictXml xml) {
    xml.element(
        "schema",
        Map.of(),
        () -> {
          for (Element top : schema.document().top().children()) {
            boolean definition = Schema.DEFINITIONS.contains(top.name());
            (definition ? List.of(top) : top.children()).forEach(xml::copy);
          }
        });
    return xml.draft();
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

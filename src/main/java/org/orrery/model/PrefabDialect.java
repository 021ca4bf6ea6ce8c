package org.orrery.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.schema.ClassDef;
import org.orrery.xml.Element;

/**
 * What a game's definitions are called. They are added by deriving and duplicating, so there are no
 * presets.
 */
record PrefabDialect(Prefabs prefabs) implements Dialect {
  @Override
  public String noun() {
    return prefabs.profile().noun();
  }

  @Override
  public String memberNamingHint() {
    return "Separate the tags with dots, and start an attribute with @. To add an item to a list, name the list's item without a number.";
  }

  @Override
  public ClassDef classOf(Element element) {
    Prefab prefab = prefabs.at(element);
    return ClassDef.plain(prefab == null ? "" : prefab.kind(), false, Map.of());
  }

  @Override
  public @Nullable Field kind(Entity entity) {
    return null;
  }

  @Override
  public @Nullable Field name(Element element) {
    return null;
  }

  @Override
  public List<Preset> presets(Entity parent) {
    return List.of();
  }

  @Override
  public boolean acceptsElement(Element element) {
    return false;
  }

  @Override
  public VisualSpec visual(Entity entity) {
    return new VisualSpec.Blank();
  }
}

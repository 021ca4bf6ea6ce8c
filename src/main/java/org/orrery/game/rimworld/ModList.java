package org.orrery.game.rimworld;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.profile.Layer;
import org.orrery.xml.Element;

/** The active mods, which are the layers, as their About.xml files describe them. */
final class ModList {
  private static final String BASE_GAME = "ludeon.rimworld";

  /** Libraries that many mods need and that have no defs to patch. */
  private static final Set<String> CODE_ONLY = Set.of("brrainz.harmony", "unlimitedhugs.hugslib");

  private final Set<String> ids = new HashSet<>();
  private final Set<String> names = new HashSet<>();
  private final List<String> dependencies = new ArrayList<>();

  ModList(List<Layer> layers) {
    for (Layer layer : layers) {
      Document about = layer.document(layer.spellingOf("About/About.xml"));
      Element root = about == null ? null : about.top().firstElement();
      dependencies.clear();
      if (root != null) {
        String name = Operations.text(root, "name");
        /* The game's own content has no name but its folder's. */
        names.add(name.isEmpty() ? layer.name() : name);
        ids.add(idOf(Operations.text(root, "packageId")));
        root.children("modDependencies")
            .forEach(
                list ->
                    list.children()
                        .forEach(
                            item -> dependencies.add(idOf(Operations.text(item, "packageId")))));
      }
    }
  }

  private static String idOf(String text) {
    return text.strip().toLowerCase(Locale.ROOT).replaceFirst("_steam$", "");
  }

  boolean hasBaseGame() {
    return ids.contains(BASE_GAME);
  }

  /** The dependencies of the last layer that are not active. */
  List<String> absentDependencies() {
    return dependencies.stream()
        .filter(id -> !ids.contains(id) && !CODE_ONLY.contains(id) && !id.equals(BASE_GAME))
        .toList();
  }

  boolean hasName(String name) {
    return names.contains(name);
  }

  /** Whether an element's MayRequire and MayRequireAnyOf are met. */
  boolean allows(Element element) {
    return element.attributes().isEmpty()
        || (hasAll(element.attribute("MayRequire"))
            && hasAny(element.attribute("MayRequireAnyOf"), true));
  }

  boolean allowsFolder(Element item) {
    return hasAny(item.attribute("IfModActive"), true)
        && hasAll(item.attribute("IfModActiveAll"))
        && !hasAny(item.attribute("IfModNotActive"), false);
  }

  private boolean hasAll(@Nullable String list) {
    return list == null
        || list.isBlank()
        || Stream.of(list.split(",", -1)).allMatch(this::isActive);
  }

  private boolean hasAny(@Nullable String list, boolean ifAbsent) {
    return (list == null || list.isBlank())
        ? ifAbsent
        : Stream.of(list.split(",", -1)).anyMatch(this::isActive);
  }

  /** The base game is active even when it is not among the layers. */
  private boolean isActive(String id) {
    return idOf(id).equals(BASE_GAME) || ids.contains(idOf(id));
  }
}

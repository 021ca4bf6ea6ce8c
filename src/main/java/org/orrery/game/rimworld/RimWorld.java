package org.orrery.game.rimworld;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.profile.GameSupport;
import org.orrery.profile.Layer;
import org.orrery.profile.Patcher;
import org.orrery.xml.Element;

/** RimWorld, which chooses a mod's folders by game version, and changes defs with XPath patches. */
public final class RimWorld implements GameSupport {
  private static final String VERSION = "1.6";

  @Override
  public String name() {
    return "rimworld";
  }

  /**
   * LoadFolders.xml lists the folders. Without it the game reads the version's folder, Common and
   * the top.
   */
  @Override
  public List<String> contentFolders(Layer layer, List<Layer> all) {
    Document listing = layer.document(layer.spellingOf("LoadFolders.xml"));
    Element root = listing == null ? null : listing.top().firstElement();
    Map<String, Element> byVersion = new HashMap<>();
    Optional.ofNullable(root)
        .ifPresent(
            lists ->
                lists
                    .children()
                    .forEach(each -> byVersion.put(each.name().replaceFirst("^[vV]", ""), each)));
    Element listed =
        newest(byVersion.keySet().stream()).map(byVersion::get).orElse(byVersion.get("default"));
    if (listed == null) {
      Stream<String> topFolders =
          layer.files().stream().map(path -> path.substring(0, Math.max(0, path.indexOf('/'))));
      return List.of(newest(topFolders).orElse(VERSION) + "/", "Common/", "");
    }
    ModList mods = new ModList(all);
    List<String> folders = new ArrayList<>();
    for (Element item : listed.children("li")) {
      String folder = item.text().strip().replace('\\', '/').replaceAll("^/+|/+$", "");
      if (mods.allowsFolder(item) && (folder.isEmpty() || Layer.isInside(folder))) {
        folders.add(0, folder.isEmpty() ? "" : folder + "/");
      }
    }
    return folders;
  }

  /** The highest of some names that is a version, and is not later than the supported one. */
  private static Optional<String> newest(Stream<String> names) {
    return names
        .filter(name -> name.matches("\\d\\.\\d") && name.compareTo(VERSION) <= 0)
        .max(Comparator.naturalOrder());
  }

  @Override
  public Patcher patcher(List<Layer> layers) {
    return new DefPatcher(new ModList(layers));
  }
}

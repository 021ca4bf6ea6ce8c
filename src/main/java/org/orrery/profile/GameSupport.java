package org.orrery.profile;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlParser;

/**
 * The code for one game, for what its profile cannot describe. Implementations are found with
 * {@link ServiceLoader}, and each has its profile as a resource beside it.
 */
public interface GameSupport {
  /** The word that selects the game's profile in the settings. */
  String name();

  /**
   * The folders of a layer that the game reads, each with a final slash, and the winning one first.
   */
  default List<String> contentFolders(Layer layer, List<Layer> all) {
    return List.of("");
  }

  /** What applies the game's patches over these layers, or null if it has no patches. */
  default @Nullable Patcher patcher(List<Layer> layers) {
    return null;
  }

  /** Every game that Orrery comes with. */
  static List<GameSupport> all() {
    return ServiceLoader.load(GameSupport.class, GameSupport.class.getClassLoader()).stream()
        .map(ServiceLoader.Provider::get)
        .toList();
  }

  static @Nullable GameSupport named(String name) {
    return all().stream()
        .filter(game -> game.name().equalsIgnoreCase(name))
        .findFirst()
        .orElse(null);
  }

  /** The top of the game's profile. */
  default Element profileXml() {
    try (InputStream in = requireNonNull(getClass().getResourceAsStream(name() + Profile.SUFFIX))) {
      return XmlParser.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException | XmlException broken) {
      throw new IllegalStateException(broken);
    }
  }
}

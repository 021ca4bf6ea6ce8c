package org.orrery.project;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.orrery.document.Refusal;
import org.orrery.profile.GameFolders;
import org.orrery.profile.GameSupport;
import org.orrery.profile.Layer;
import org.orrery.profile.Profile;
import org.orrery.schema.Settings;
import org.orrery.xml.Escapes;

/**
 * The files of a new mod: settings that list an installed game's layers, and whatever the game's
 * profile asks for.
 */
final class ModTemplate {
  private ModTemplate() {}

  /**
   * Takes the folder of an installed game, or any folder or archive of a known game's data. The
   * settings come last.
   */
  static Map<String, byte[]> files(Path folder, Path installed) throws IOException {
    Map<GameSupport, List<Path>> installs = new LinkedHashMap<>();
    for (GameSupport game : GameSupport.all()) {
      installs.put(
          game,
          Profile.read(game.profileXml()).installs().stream()
              .map(installed::resolve)
              .filter(Files::exists)
              .toList());
    }
    GameSupport game =
        installs.keySet().stream()
            .filter(each -> !requireNonNull(installs.get(each)).isEmpty())
            .findFirst()
            .orElse(null);
    List<Path> layers = game == null ? List.of(installed) : requireNonNull(installs.get(game));
    game = game == null ? GameFolders.gameOf(new Layer("", installed).files()) : game;
    if (game == null) {
      throw new Refusal(
          "No game that Orrery knows is in "
              + installed
              + ". It knows "
              + GameSupport.all().stream()
                  .map(each -> Profile.read(each.profileXml()).title())
                  .collect(Collectors.joining(", "))
              + ". For another, write a profile.");
    }
    if (layers.stream().anyMatch(layer -> folder.startsWith(layer) || layer.startsWith(folder))) {
      throw new Refusal(
          "The mod needs a folder apart from the game's data, where Orrery never writes.");
    }
    return files(folder, game, layers);
  }

  private static Map<String, byte[]> files(Path folder, GameSupport game, List<Path> layers) {
    String name = String.valueOf(folder.getFileName());
    String id = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "");
    // What is left needs no escaping in XML or in JSON.
    String label = name.replaceAll("[^\\p{L}\\p{N} ._'-]", " ");
    Map<String, byte[]> files = new LinkedHashMap<>();
    Profile.read(game.profileXml())
        .newFiles()
        .forEach(
            (path, text) ->
                files.put(
                    path,
                    text.replace("{id}", id.isEmpty() ? "mod" : id)
                        .replace("{name}", label)
                        .getBytes(StandardCharsets.UTF_8)));
    String settings =
        layers.stream()
            .map(
                layer ->
                    "  <layer path=\""
                        + Escapes.text(Settings.pathFor(folder, layer)).replace("\"", "&quot;")
                        + "\"/>\n")
            .collect(
                Collectors.joining(
                    "", "<orrery profile=\"" + game.name() + "\">\n", "</orrery>\n"));
    files.put(Settings.FILE_NAME, settings.getBytes(StandardCharsets.UTF_8));
    return files;
  }
}

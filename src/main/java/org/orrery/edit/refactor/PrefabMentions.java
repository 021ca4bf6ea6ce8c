package org.orrery.edit.refactor;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.orrery.model.Phrases;
import org.orrery.prefab.Prefabs;
import org.orrery.profile.GameData;
import org.orrery.xml.Position;

/**
 * Finds a definition's name in the files that Orrery does not edit, such as a game's maps and
 * scripts.
 */
final class PrefabMentions {
  private PrefabMentions() {}

  /**
   * Reports each file of any layer that has the name, with or without a placeholder for one of its
   * folders.
   */
  static void report(Prefabs prefabs, String name, Consumer<String> loss) {
    List<String> steps = List.of(name.split("/", -1));
    String anyPlaceholder =
        prefabs.profile().placeholders().stream()
            .map(each -> "|" + Pattern.quote(each))
            .collect(Collectors.joining());
    String folders =
        steps.subList(0, steps.size() - 1).stream()
            .map(step -> "(?:" + Pattern.quote(step) + anyPlaceholder + ")/")
            .collect(Collectors.joining());
    String last = steps.get(steps.size() - 1);
    Pattern mention =
        Pattern.compile(
            "(?<![\\w-])"
                + (folders.isEmpty() ? "" : "(?<!/)")
                + folders
                + Pattern.quote(last)
                + "(?![\\w-]|\\.(?:png|xml|json)\\b)");
    GameData game = prefabs.game();
    search(prefabs, game.top(), name, mention).forEach(loss);
    game.searchCache()
        .computeIfAbsent(
            name,
            absent ->
                IntStream.range(0, game.top())
                    .boxed()
                    .flatMap(layer -> search(prefabs, layer, name, mention).stream())
                    .toList())
        .forEach(loss);
    prefabs.stack().sources().stream()
        .filter(file -> file.document().fault() != null && prefabs.stack().isVisible(file))
        .forEach(
            file ->
                loss.accept(
                    prefabs.game().describe(file.document().path())
                        + " does not parse, so no use in it is updated."));
  }

  private static List<String> search(Prefabs prefabs, int layer, String name, Pattern mention) {
    String last = name.substring(name.lastIndexOf('/') + 1);
    List<String> found = new ArrayList<>();
    try {
      prefabs
          .stack()
          .readMentions(
              layer,
              (file, bytes) -> {
                String text = new String(bytes, StandardCharsets.UTF_8);
                List<Integer> places =
                    text.contains(last)
                        ? mention.matcher(text).results().map(MatchResult::start).toList()
                        : List.of();
                if (!places.isEmpty()) {
                  found.add(
                      prefabs.game().describe(file)
                          + ":"
                          + Position.of(text, places.get(0)).line()
                          + " has "
                          + Phrases.quote(name)
                          + (places.size() == 1 ? "" : " in " + places.size() + " places")
                          + ", and Orrery does not edit that file.");
                }
              });
    } catch (IOException failure) {
      found.add(
          "Other files could not be searched for "
              + Phrases.quote(name)
              + ": "
              + failure.getMessage()
              + ".");
    }
    return found;
  }
}

package org.orrery.decode.assimp;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recovers the names of a Collada file's nodes. Assimp knows a node only by its id. */
final class ColladaNodes {
  private static final Pattern TAG = Pattern.compile("<node\\s[^<>]*+>");
  private static final Pattern ATTRIBUTE =
      Pattern.compile("\\s(id|sid|name)\\s*=\\s*(?:\"([^\"]*+)\"|'([^']*+)')");

  private ColladaNodes() {}

  /** Gives an id to each node that has only a name. */
  static String withIds(String text) {
    return TAG.matcher(text)
        .replaceAll(
            tag ->
                Matcher.quoteReplacement(
                    attributes(tag).keySet().equals(Set.of("name"))
                        ? "<node id=\"node-at-"
                            + tag.start()
                            + "\""
                            + tag.group().substring("<node".length())
                        : tag.group()));
  }

  /** The nodes' names, by their ids. */
  static Map<String, String> names(String text) {
    Map<String, String> names = new HashMap<>();
    TAG.matcher(withIds(text))
        .results()
        .map(ColladaNodes::attributes)
        .forEach(
            node -> {
              String id = node.getOrDefault("id", node.get("sid"));
              String name = node.get("name");
              if (id != null && name != null) {
                names.put(
                    id,
                    new String(name.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8));
              }
            });
    return names;
  }

  private static Map<String, String> attributes(MatchResult tag) {
    Map<String, String> values = new HashMap<>();
    ATTRIBUTE
        .matcher(tag.group())
        .results()
        .forEach(
            each ->
                values.put(
                    each.group(1), Objects.requireNonNullElse(each.group(2), each.group(3))));
    return values;
  }
}

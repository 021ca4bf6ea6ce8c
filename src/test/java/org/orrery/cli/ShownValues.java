package org.orrery.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.orrery.edit.PlainLoader;

/**
 * What {@code show} gives for a file, in the lines of {@link PlainLoader#values}. A group's parts
 * are in its own file.
 */
final class ShownValues {
  private final List<String> lines = new ArrayList<>();

  private ShownValues() {}

  static List<String> of(Path file) {
    JsonObject json = Run.of("show", file, "--format", "json").json();
    ShownValues shown = new ShownValues();
    shown.entities(json.getAsJsonArray("entities"), "");
    for (JsonElement world : json.has("worlds") ? json.getAsJsonArray("worlds") : new JsonArray()) {
      shown.entities(
          world.getAsJsonObject().getAsJsonArray("entities"),
          text(world.getAsJsonObject(), "name"));
    }
    return shown.lines;
  }

  private void entities(JsonArray entities, String above) {
    for (int number = 0; number < entities.size(); number++) {
      JsonObject entity = entities.get(number).getAsJsonObject();
      if (entity.has("part")) {
        continue;
      }
      String at = above + "/" + number;
      lines.add(
          String.join(" ", at, text(entity, "type"), text(entity, "class"), text(entity, "id")));
      members(entity.get("members"), at + " ");
      if (entity.has("components")) {
        for (Map.Entry<String, JsonElement> each :
            entity.getAsJsonObject("components").entrySet()) {
          lines.add(at + " " + each.getKey() + "=component");
          members(each.getValue(), at + " " + each.getKey() + ".");
        }
      }
      entities(entity.getAsJsonArray("children"), at);
    }
  }

  /** A member that holds elements is shown as XML, which the loader leaves to the game. */
  private void members(JsonElement members, String prefix) {
    for (Map.Entry<String, JsonElement> member : members.getAsJsonObject().entrySet()) {
      JsonElement held = member.getValue();
      (held.isJsonArray() ? held.getAsJsonArray().asList() : List.of(held))
          .stream()
              .map(ShownValues::value)
              .filter(value -> !value.isEmpty() && !value.startsWith("<" + member.getKey()))
              .forEach(value -> lines.add(prefix + member.getKey() + "=" + value));
    }
  }

  private static String value(JsonElement value) {
    return value.isJsonObject()
        ? value.getAsJsonObject().asMap().values().stream()
            .map(JsonElement::getAsString)
            .collect(Collectors.joining(","))
        : value.getAsString();
  }

  private static String text(JsonObject object, String key) {
    return object.has(key) ? object.get(key).getAsString() : "";
  }
}

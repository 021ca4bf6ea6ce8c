package org.orrery.schema.value;

/**
 * An action in a member's value: {@code [KEY ]ACTION[=VALUE]}. An omitted part is an empty string.
 */
public record ActionSpec(String key, String action, String payload) {
  public static ActionSpec parse(String text) {
    int equals = text.indexOf('=');
    String head = (equals < 0 ? text : text.substring(0, equals)).strip().replaceAll("\\s+", " ");
    int blank = head.lastIndexOf(' ');
    return new ActionSpec(
        head.substring(0, blank + 1).strip(),
        head.substring(blank + 1),
        equals < 0 ? "" : text.substring(equals + 1).strip());
  }

  public ActionSpec withAction(String name) {
    return new ActionSpec(key, name, payload);
  }

  public String text() {
    return (key + " " + action).strip() + (payload.isEmpty() ? "" : "=" + payload);
  }
}

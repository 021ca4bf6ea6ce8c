package org.orrery.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes and parses a list in one cell, as {@code a | b}. A bar inside a value is doubled. */
final class ListText {
  private ListText() {}

  static String join(List<String> values) {
    return values.stream().map(each -> each.replace("|", "||")).collect(Collectors.joining(" | "));
  }

  static List<String> split(String text) {
    List<String> values = new ArrayList<>();
    StringBuilder value = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      boolean doubled = text.startsWith("||", at);
      if (doubled || text.charAt(at) != '|') {
        value.append(text.charAt(at));
      } else {
        values.add(value.toString().strip());
        value.setLength(0);
      }
      at += doubled ? 2 : 1;
    }
    values.add(value.toString().strip());
    return values;
  }
}

package org.orrery.check.orrery;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.orrery.model.SpellingSuggestions;

/** The key names that the editor passes to a game. They are case-insensitive. */
final class KeyNames {
  private static final List<String> NAMED =
      List.of(
          "Space Enter Escape Tab Back_Space Delete Insert Home End Page_Up Page_Down Left Right Up Down Shift Control Alt Alt_Graph Meta Command Windows Context_Menu Caps Num_Lock Scroll_Lock Pause PrintScreen Clear Comma Period Minus Plus Equals Slash Back_Slash Semicolon Colon Quote QuoteDbl Back_Quote Open_Bracket Close_Bracket Less Greater Asterisk Ampersand At Circumflex Dollar Number_Sign Underscore Add Subtract Multiply Divide Decimal Separator KP_Left KP_Right KP_Up KP_Down"
              .split(" "));
  private static final Pattern NUMBERED =
      Pattern.compile("(?i)[a-z0-9]|Numpad\\d|F([1-9]|1\\d|2[0-4])");

  /** Common alternative names for keys, in lower case and without spaces. */
  private static final Map<String, String> ALIASES =
      Map.of(
          "return",
          "Enter",
          "esc",
          "Escape",
          "ctrl",
          "Control",
          "del",
          "Delete",
          "spacebar",
          "Space",
          "capslock",
          "Caps",
          "pgup",
          "Page_Up",
          "pgdn",
          "Page_Down");

  private KeyNames() {}

  static boolean isKnown(String key) {
    return NUMBERED.matcher(key).matches() || NAMED.stream().anyMatch(key::equalsIgnoreCase);
  }

  /** The keys that an unknown name may have meant, the likeliest first. */
  static List<String> near(String key) {
    String word = key.toLowerCase(Locale.ROOT).replace(" ", "");
    String bare =
        word.replaceAll(
            "^(key|digit|arrow|(left|right|l|r)_?(?=shift|control|ctrl|alt))_?|_?(key|arrow)$", "");
    String intended = ALIASES.getOrDefault(bare, bare.replaceFirst("^(.)\\1$", "$1"));
    if (NUMBERED.matcher(intended).matches()) {
      return List.of(intended.toUpperCase(Locale.ROOT));
    }
    return SpellingSuggestions.near(intended, NAMED);
  }
}

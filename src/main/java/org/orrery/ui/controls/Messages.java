package org.orrery.ui.controls;

import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Phrases;

/**
 * The window's text, from the bundle {@code text/window.properties}. In a text, {@code {0}} stands
 * for the first argument, and nothing else is special.
 */
public final class Messages {
  static final ResourceBundle BUNDLE = ResourceBundle.getBundle("org.orrery.text.window");

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)}");
  private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

  private Messages() {}

  public static String of(String key, @Nullable Object... arguments) {
    return fill(BUNDLE.getString(key), arguments);
  }

  /**
   * Formats a count. The bundle's text has the singular form, a vertical bar, and the plural form.
   */
  public static String count(String key, long number) {
    return fill(BUNDLE.getString(key).split("\\|", 2)[number == 1 ? 0 : 1], Phrases.number(number));
  }

  private static String fill(String text, @Nullable Object... arguments) {
    String local = MAC ? text.replace("Ctrl", "Command").replaceAll("\\bAlt\\b", "Option") : text;
    return arguments.length == 0
        ? local
        : PLACEHOLDER
            .matcher(local)
            .replaceAll(
                place ->
                    Matcher.quoteReplacement(
                        String.valueOf(arguments[Integer.parseInt(place.group(1))])));
  }
}

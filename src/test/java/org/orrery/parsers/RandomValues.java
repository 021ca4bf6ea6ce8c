package org.orrery.parsers;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.orrery.xml.Escapes;

/** Seeded values in the spellings that people type, with a leaning to the awkward ones. */
final class RandomValues {
  private static final List<String> PIECES =
      List.of(
          "a", "Zed", "7", " ", " ", "  ", "\n", "\t", "\r", "&", "<", ">", "\"", "'", ";", "&amp;",
          "&#65;", "]]>", "é", "Ж", "星", "😀", "\u00A0", "\uFEFF");

  private final Random random;

  RandomValues(long seed) {
    random = new Random(seed);
  }

  String any(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  String text() {
    return Escapes.strip(
        random
            .ints(1 + random.nextInt(5), 0, PIECES.size())
            .mapToObj(PIECES::get)
            .collect(Collectors.joining()));
  }

  String whole() {
    return any("", "-", "+") + any("", "", "0") + (random.nextLong() >>> (28 + random.nextInt(12)));
  }

  String number() {
    String digits = Integer.toString(random.nextInt(1000));
    return any("", "", "-", "+")
        + any(digits, "." + digits, digits + ".", "0." + digits, "1." + digits.repeat(20), "0")
        + any("", "", "", "e3", "E-4", "e+2", "e-35", "e-50", "e99");
  }

  String vector() {
    return String.join(any(" ", ", ", "  "), number(), number(), number());
  }

  String bool() {
    return any("true", "True", "TRUE", "1", "false", "False", "0");
  }

  String colour() {
    int rgba = random.nextInt();
    return any(
        "#%06X".formatted(rgba >>> 8),
        "#%08x".formatted(rgba),
        "%d %d 200".formatted(rgba & 255, rgba >>> 24),
        "%d, %d, 9, 128".formatted(rgba & 255, rgba >>> 24),
        "." + (rgba & 255) + " 1 0",
        "0 0.25 1 .5");
  }
}

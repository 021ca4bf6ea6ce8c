package org.orrery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way in which another editor, on another system, could have saved a project. It works on the
 * text, and so shares nothing with the parser that it tests.
 */
record Resaving(String charset, boolean mark, String newline, String locale, Set<Habit> habits) {
  enum Habit {
    TABS,
    WRAPPED_VALUES,
    WRAPPED_ATTRIBUTES,
    CDATA,
    COMMENTS_IN_VALUES,
    NAMESPACE,
    REVERSED_ATTRIBUTES,
    SINGLE_QUOTES,
    UPPER_CASE_EXTENSIONS,
    DECOMPOSED_ON_DISK,
    DECOMPOSED_IN_PATHS
  }

  static final Resaving CLEAN = new Resaving("UTF-8", false, "\n", "en-US", Set.of());

  private static final List<String> UNICODE =
      List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE");
  private static final List<String> NARROW = List.of("ISO-8859-1", "windows-1251", "Shift_JIS");
  private static final List<String> NEWLINES = List.of("\n", "\r\n", "\r");
  private static final List<String> LOCALES = List.of("tr-TR", "de-DE", "ar-EG");
  private static final Pattern VALUE = Pattern.compile("(<\\w[^<>]*(?<!/)>)([^<>\\n]+)(?=</)");
  private static final Pattern TAG = Pattern.compile("<(\\w+)((?: [\\w-]+=\"[^\"]*\")+)");
  private static final Pattern ATTRIBUTE = Pattern.compile(" ([\\w-]+)=\"([^\"]*)\"");
  private static final Pattern PATH =
      Pattern.compile("[^<>\"]*(/[^<>\"]+|\\.ent)(?=[<\"])|(?<=path=\")[^\"]+");

  /** Each difference from the clean files by itself. */
  static Stream<Resaving> singly() {
    return Stream.of(
            UNICODE.stream().map(each -> new Resaving(each, true, "\n", "en-US", Set.of())),
            Stream.concat(UNICODE.stream().skip(1), NARROW.stream())
                .map(each -> new Resaving(each, false, "\n", "en-US", Set.of())),
            NEWLINES.stream()
                .skip(1)
                .map(each -> new Resaving("UTF-8", false, each, "en-US", Set.of())),
            LOCALES.stream().map(each -> new Resaving("UTF-8", false, "\n", each, Set.of())),
            Stream.of(Habit.values())
                .map(each -> new Resaving("UTF-8", false, "\n", "en-US", Set.of(each))))
        .flatMap(each -> each);
  }

  static Resaving mixed(long seed) {
    Random random = new Random(seed * 7919);
    Set<Habit> habits = EnumSet.allOf(Habit.class);
    habits.removeIf(each -> random.nextInt(3) == 0);
    boolean narrow = random.nextInt(3) == 0;
    return new Resaving(
        any(random, narrow ? NARROW : UNICODE),
        !narrow && random.nextBoolean(),
        any(random, NEWLINES),
        any(random, LOCALES),
        habits);
  }

  private static String any(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  boolean has(Habit habit) {
    return habits.contains(habit);
  }

  /** Where a file of the clean project is in a copy. */
  Path place(Path copy, String name) {
    String cased =
        has(Habit.UPPER_CASE_EXTENSIONS)
            ? replace(
                Pattern.compile("^orrery\\.xml|\\.\\w+\\.xml$|\\.ent$"),
                name,
                found -> found.toUpperCase(Locale.ROOT))
            : name;
    return copy.resolve(has(Habit.DECOMPOSED_ON_DISK) ? decomposed(cased) : cased);
  }

  void copy(Path clean, Path copy) throws IOException {
    try (Stream<Path> files = Files.walk(clean)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = clean.relativize(file).toString();
        Path place = place(copy, name);
        Files.createDirectories(place.getParent());
        if (name.endsWith(".xml") || name.endsWith(".ent")) {
          Files.write(place, bytes(Files.readString(file, UTF_8)));
        } else {
          Files.copy(file, place);
          Files.setLastModifiedTime(place, Files.getLastModifiedTime(file));
        }
      }
    }
  }

  private byte[] bytes(String clean) {
    String text = clean.replace("encoding=\"UTF-8\"", "encoding=\"" + charset + "\"");
    if (has(Habit.UPPER_CASE_EXTENSIONS)) {
      text = text.replace(".ent<", ".ENT<");
    }
    if (has(Habit.DECOMPOSED_IN_PATHS)) {
      text = replace(PATH, text, Resaving::decomposed);
    }
    text =
        VALUE
            .matcher(text)
            .replaceAll(at -> Matcher.quoteReplacement(at.group(1) + value(at.group(2))));
    text =
        TAG.matcher(text)
            .replaceAll(
                at -> Matcher.quoteReplacement("<" + at.group(1) + attributes(at.group(2))));
    if (has(Habit.NAMESPACE)) {
      text = text.replaceFirst("(?m)^<\\w+", "$0 xmlns=\"urn:example:game\"");
    }
    if (has(Habit.TABS)) {
      text = text.replace("  ", "\t");
    }
    return ((mark ? "\uFEFF" : "") + referenced(text.replace("\n", newline)))
        .getBytes(Charset.forName(charset));
  }

  private String referenced(String text) {
    return replace(
        Pattern.compile("[^\\x00-\\x7F]"),
        text,
        each ->
            Charset.forName(charset).newEncoder().canEncode(each)
                ? each
                : "&#" + each.codePointAt(0) + ";");
  }

  private String value(String clean) {
    String blank = has(Habit.WRAPPED_VALUES) ? "\n      " : has(Habit.TABS) ? "\t" : " ";
    String value = clean.matches("[-\\d. ]+") ? clean.replace(" ", blank) : clean;
    boolean plain = !value.contains("&") && referenced(value).equals(value);
    String open = has(Habit.CDATA) && plain ? "<![CDATA[" : "";
    String close = open.isEmpty() ? "" : "]]>";
    if (has(Habit.COMMENTS_IN_VALUES) && plain) {
      value = value.substring(0, 1) + close + "<!-- why -->" + open + value.substring(1);
    }
    String around = has(Habit.WRAPPED_VALUES) ? "\n    " : "";
    return around + open + value + close + around;
  }

  private String attributes(String clean) {
    String gap = has(Habit.WRAPPED_ATTRIBUTES) ? "\n    " : "";
    List<String> all = new ArrayList<>();
    for (Matcher at = ATTRIBUTE.matcher(clean); at.find(); ) {
      boolean list = at.group(1).matches("values|children|mesh-formats|default");
      String value = gap + (list ? at.group(2).replace(" ", " " + gap) : at.group(2)) + gap;
      String quote = has(Habit.SINGLE_QUOTES) && !value.contains("'") ? "'" : "\"";
      all.add(" " + gap + at.group(1) + gap + "=" + gap + quote + value + quote);
    }
    if (has(Habit.REVERSED_ATTRIBUTES)) {
      Collections.reverse(all);
    }
    return String.join("", all);
  }

  private static String decomposed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFD);
  }

  private static String replace(Pattern pattern, String text, UnaryOperator<String> change) {
    return pattern
        .matcher(text)
        .replaceAll(at -> Matcher.quoteReplacement(change.apply(at.group())));
  }

  @Override
  public String toString() {
    return String.join(
        " ",
        charset + (mark ? " with a mark" : ""),
        newline.replace("\r", "CR").replace("\n", "LF"),
        locale,
        habits.stream().map(Habit::name).collect(Collectors.joining(" ")));
  }
}

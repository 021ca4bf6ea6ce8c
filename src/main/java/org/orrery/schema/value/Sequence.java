package org.orrery.schema.value;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * A named range of frames, with each attribute as written. Its text form is {@code
 * name,start,end,loop,fps}, where the last two parts are optional.
 */
public record Sequence(String name, String start, String end, String loop, String fps) {
  /** The attributes of a sequence's element, in the order of {@link #parts}. */
  public static final List<String> ATTRIBUTES = List.of("name", "start", "end", "loop", "fps");

  /** The syntax of a sequence's text form. */
  public static final Syntax SYNTAX =
      new Syntax() {
        @Override
        public @Nullable String expected(String text) {
          return parse(text).isValid()
              ? null
              : "a name, a first and a last frame, true or false for the loop, and a frame rate";
        }

        @Override
        public @Nullable String rangeExceeded(String text) {
          Sequence sequence = parse(text);
          Syntax frame = new NumberSyntax(true);
          String first = frame.rangeExceeded(sequence.start);
          return first != null ? first : frame.rangeExceeded(sequence.end);
        }

        @Override
        public String fromTyped(String typed) {
          return parse(typed).text();
        }
      };

  /**
   * Reads a sequence's element. A group's property uses its name attribute for itself, so it holds
   * the sequence in text form.
   */
  public static Sequence of(Element element) {
    if (element.is("property")) {
      return parse(element.text());
    }
    return of(
        ATTRIBUTES.stream().map(name -> requireNonNullElse(element.attribute(name), "")).toList());
  }

  /** Takes the parts in the order of {@link #ATTRIBUTES}. Missing parts get their defaults. */
  public static Sequence of(List<String> parts) {
    IntFunction<String> part = i -> i < parts.size() ? Escapes.strip(parts.get(i)) : "";
    String loop = part.apply(3).isEmpty() ? "false" : part.apply(3);
    String fps = part.apply(4).isEmpty() ? "25" : part.apply(4);
    return new Sequence(part.apply(0), part.apply(1), part.apply(2), loop, fps);
  }

  /**
   * Parses the text form. If there are more than four commas, the extra commas belong to the name.
   */
  public static Sequence parse(String text) {
    List<String> parts = new ArrayList<>(List.of(text.split(",", -1)));
    List<String> ofName = parts.subList(0, Math.max(1, parts.size() - ATTRIBUTES.size() + 1));
    String name = String.join(",", ofName);
    ofName.clear();
    parts.add(0, name);
    return of(parts);
  }

  /** The sequence name in each of a member's values. */
  public static List<String> namesIn(List<String> values) {
    return values.stream().map(value -> parse(value).name()).toList();
  }

  /** Parses a member's values, and skips the invalid ones. */
  public static Stream<Sequence> parseValid(List<String> values) {
    return values.stream().map(Sequence::parse).filter(Sequence::isValid);
  }

  public List<String> parts() {
    return List.of(name, start, end, loop, fps);
  }

  public String text() {
    return String.join(",", parts());
  }

  /** How long a mesh takes from the first frame to the last. */
  public double seconds() {
    return (Numbers.parse(end, 0) - Numbers.parse(start, 0)) / rate();
  }

  /** How long a sprite takes to show each of its cells, the last included. */
  public double cellSeconds() {
    return seconds() + 1 / rate();
  }

  public boolean loops() {
    return BoolSyntax.isTrue(loop);
  }

  /**
   * A mesh's frame after playing for some seconds. A sequence that does not loop stays at its last
   * frame.
   */
  public double frameAt(double seconds) {
    double length = Numbers.parse(end, 0) - Numbers.parse(start, 0);
    double played = Math.max(0, seconds * rate());
    return Numbers.parse(start, 0)
        + (length <= 0 ? 0 : loops() ? played % length : Math.min(played, length));
  }

  /** Like {@link #frameAt}, for a sprite's cell. */
  public int cellAt(double seconds) {
    long cells = Math.max(1, Math.round(cellSeconds() * rate()));
    long shown = (long) Math.max(0, seconds * rate() + 1e-9);
    return (int) (Numbers.parse(start, 0) + (loops() ? shown % cells : Math.min(shown, cells - 1)));
  }

  private double rate() {
    return Math.max(1e-9, Numbers.parse(fps, 25));
  }

  public boolean isValid() {
    return !name.isEmpty()
        && Numbers.isInt(start)
        && Numbers.isInt(end)
        && (BoolSyntax.isTrue(loop) || BoolSyntax.isFalse(loop))
        && Numbers.isFloat(fps);
  }
}

package org.orrery.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.orrery.merge.Conflict;
import org.orrery.model.NamePath;
import org.orrery.schema.value.ActionSpec;
import org.orrery.schema.value.ArgbSyntax;
import org.orrery.schema.value.ColorSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.Sequence;
import org.orrery.schema.value.Syntax;
import org.orrery.schema.value.VectorSyntax;
import org.orrery.testing.Fuzz;
import org.orrery.xml.Markup;

/** No text makes the parser of a value throw, and what one accepts can be used. */
class ValueFuzzTest {
  private static final List<Syntax> SYNTAXES =
      Stream.concat(
              ValueType.words().stream().map(word -> ValueType.named(word).syntax()),
              Stream.of(new ArgbSyntax()))
          .distinct()
          .toList();
  private static final List<String> SOUND =
      List.of(
          ("12|-1.5E-3|TRUE|1 2|1, 2, 3|0.5 1 0 1|255 128 0|#FF8800|#ff880080|ffff8800|(1, 2)"
                  + "|4294967295|run,0,10,true,12.5|Left Shift OnFire=1 2 3|Main/a\\/b/SS1")
              .split("\\|"));
  private static final String[] WORDS =
      ("0|1|9|.|,|-|+|e|E38|e-999|e999| |\t|\n|\1|\13|#|$|\\|/|=|(|)|f|NaN|٣|\u00A0|\u2003|😀"
              + "|9223372036854775808|000000000000000000000")
          .split("\\|");

  private final Set<Syntax> accepting = new HashSet<>();

  @Test
  void anyValueIsRefusedOrUsable() throws InterruptedException {
    Fuzz fuzz = new Fuzz(Fuzz.utf8(SOUND.toArray(String[]::new)), WORDS);
    assertThat(fuzz.run("Values", 15, input -> read(new String(input, UTF_8))))
        .containsKeys("typed", "text");
    assertThat(accepting).containsExactlyInAnyOrderElementsOf(SYNTAXES);
  }

  private String read(String text) {
    String outcome = "text";
    for (Syntax syntax : SYNTAXES) {
      String typed = syntax.fromTyped(text);
      syntax.display(text);
      assertThat(syntax.same(text, text)).isTrue();
      for (String other : SOUND) {
        syntax.same(text, other);
        if (syntax.expected(other) == null) {
          assertThat(syntax.expected(syntax.inFormOf(text, other))).isNull();
          if (syntax.expected(typed) == null) {
            assertThat(syntax.expected(syntax.inFormOf(other, typed))).isNull();
          }
        }
      }
      if (syntax.expected(text) == null) {
        accepting.add(syntax);
        assertThat(syntax.inFormOf(text, text)).as("written back").isEqualTo(text);
      }
      if (syntax.expected(text) == null && !syntax.zero().isEmpty()) {
        syntax.numbers(text).forEach(each -> Numbers.format(Double.parseDouble(each), 6));
        outcome = "typed";
      }
    }
    Numbers.unsigned(text);
    VectorSyntax.unbracketed(text);
    Sequence sequence = Sequence.parse(text);
    assertThat(Sequence.parse(sequence.text())).isEqualTo(sequence);
    sequence.frameAt(1.5);
    sequence.cellAt(1.5);
    ActionSpec.parse(ActionSpec.parse(text).text());
    NamePath.parse(NamePath.parse(text).toString()).last();
    return outcome;
  }

  @Test
  void aFormIsGivenUpWhereItWouldChangeTheValue() {
    assertThat(new VectorSyntax(3).inFormOf("1,-9 3", "1 2 3")).isEqualTo("1 2 3");
    assertThat(new ColorSyntax().inFormOf("255 128 0", "#010100")).isEqualTo("#010100");
    assertThat(new ColorSyntax().inFormOf("255 128 0", "#020100")).isEqualTo("2 1 0");
  }

  @Test
  void anyCommentIsAConflictOrNot() throws InterruptedException {
    List<byte[]> samples =
        Fuzz.utf8(
            " orrery-conflict replace <crew>: It is '3' in ours.\n  <crew>2\\-\\\\5</crew> ",
            " orrery-conflict delete <>: Theirs deletes it. ");
    Fuzz.Reader reader =
        input -> Conflict.in(Markup.comment(new String(input, UTF_8))) == null ? "no" : "conflict";
    assertThat(new Fuzz(samples, "<", ">", ": ", "\\", "-", "\n", " ").run("Conflicts", 5, reader))
        .containsKeys("no", "conflict");
  }
}

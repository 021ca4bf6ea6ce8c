package org.orrery.ui.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MessagesTest {
  private static final Pattern KEY =
      Pattern.compile("(?:(?:Messages|CommandName)\\.(?:of|count)\\(\\s*\"|=\"%)([\\w.]+)");

  /** The viewport's tools know no JavaFX, and name their text by these keys. */
  private static final Pattern TOOL_KEY = Pattern.compile("\"((?:placing|viewport)\\.\\w+)\"");

  private static Stream<String> sources() throws IOException {
    return sources("src/main/java/org/orrery/ui", "resources/views");
  }

  private static Stream<String> sources(String... folders) throws IOException {
    List<String> texts = new ArrayList<>();
    for (String folder : folders) {
      try (Stream<Path> files = Files.walk(Path.of(folder))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          texts.add(Files.readString(file));
        }
      }
    }
    return texts.stream();
  }

  @Test
  void theBundleHasJustTheKeysThatAreUsed() throws IOException {
    assertThat(
            Stream.concat(
                    sources().flatMap(text -> KEY.matcher(text).results()),
                    sources("src/main/java/org/orrery/session/tool")
                        .flatMap(text -> TOOL_KEY.matcher(text).results()))
                .map(key -> key.group(1))
                .collect(Collectors.toSet()))
        .containsExactlyInAnyOrderElementsOf(Messages.BUNDLE.keySet());
  }

  @Test
  void noSentenceOrCaptionStandsInTheCode() throws IOException {
    Pattern text =
        Pattern.compile(
            "\"(?:[A-Z]?[a-z]+ [a-z]+[^\"]*|[^\"\n]*…)\"|\\b(?:text|promptText|accessibleText)=\"[^%][^\"]*\"");
    assertThat(
            sources()
                .map(source -> source.replaceAll("(?s)/\\*.*?\\*/", "").replaceAll("// .*", ""))
                .flatMap(source -> text.matcher(source).results())
                .map(MatchResult::group)
                .filter(found -> found.matches("(?s).*\\p{L}{2}.*")))
        .isEmpty();
  }

  @Test
  void anArgumentStaysAsItIs() {
    assertThat(Messages.of("window.replace", "$1 {0} \\")).isEqualTo("Replace $1 {0} \\?");
    assertThat(List.of(Messages.count("count.file", 1), Messages.count("count.file", 1200)))
        .containsExactly("1 file", "1,200 files");
  }
}

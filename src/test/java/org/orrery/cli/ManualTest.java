package org.orrery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.check.rule.Code;
import org.orrery.project.ProjectTemplates;
import org.orrery.testing.Processes;
import org.orrery.xml.XmlParser;

/**
 * Runs the manual's examples. Each page gets a folder with a copy of the sample as my-game. A block
 * that names a file is written there and must check clean, and each line that starts with orrery
 * must succeed.
 */
class ManualTest {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*) ?(\\S*)\n(.*?)^```");
  private static final Pattern WORD = Pattern.compile("(?:'[^']*'|\"[^\"]*\"|[^\\s'\"])+");
  private static final Pattern PLACEHOLDER = Pattern.compile(".* \\[?[A-Z]{3,}\\b.*");
  private static final Pattern LICENCE_TEXT = Pattern.compile("`([a-z0-9.-]+\\.txt)`");
  private static final Pattern TESTS_ONLY =
      Pattern.compile(
          "(junit|jqwik|assertj|byte-buddy|testfx).*"
              + "|opentest4j|hamcrest|archunit|org\\.osgi\\.core|slf4j-nop");

  @TempDir Path folder;

  static Stream<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(
          Stream.of(Path.of("README.md")),
          docs.filter(page -> page.toString().endsWith(".md")).sorted().toList().stream());
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void aPagesFilesAreSoundAndItsCommandsWork(Path page) throws Exception {
    prepare();
    List<String> lines = new ArrayList<>();
    Set<Path> projects = new TreeSet<>();
    for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
      if (!block.group(2).isEmpty()) {
        Path file = folder.resolve(block.group(2));
        projects.add(file.getParent());
        Files.createDirectories(file.getParent());
        Files.writeString(file, block.group(3));
      } else if (block.group(1).equals("sh")) {
        lines.addAll(block.group(3).replaceAll("\n +", " ").lines().toList());
      } else if (block.group(1).equals("json")) {
        assertThat(JsonParser.parseString(block.group(3)).isJsonObject()).isTrue();
      } else if (block.group(1).equals("xml")) {
        assertThat(XmlParser.parse(block.group(3)).firstElement()).isNotNull();
      }
    }
    for (Path project : projects) {
      Run check = Run.of("check", project, "--strict");
      assertThat(check.status()).as(check.out()).isZero();
    }
    lines.forEach(line -> run(line, folder));
  }

  @Test
  void everyCommandsHelpHasExamplesThatWork() throws Exception {
    prepare();
    Path game = folder.resolve("my-game");
    Run.of("new-game", game.resolve("new_game.newgame.xml"), "-o", game.resolve("first.save.xml"));
    for (String side : List.of("base", "ours", "theirs")) {
      Files.copy(game.resolve("first.save.xml"), folder.resolve(side + ".xml"));
    }
    for (MatchResult block :
        BLOCK.matcher(Files.readString(Path.of("docs/irrlicht.md"))).results().toList()) {
      if (block.group(2).endsWith(".irr")) {
        Files.writeString(game.resolve("level1.irr"), block.group(3));
      }
    }
    for (String command : Cli.commands()) {
      String help = Run.of(command, "--help").out();
      assertThat(help).containsPattern("Examples?:\\R +orrery " + command);
      help.substring(help.lastIndexOf("Example"))
          .replaceAll("\\R(?=\\S)", " ")
          .lines()
          .forEach(line -> run(line.strip(), folder));
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void aPagesLinksLeadSomewhere(Path page) throws IOException {
    for (MatchResult link :
        Pattern.compile("]\\(([^)#]*)#?([^)]*)\\)")
            .matcher(Files.readString(page))
            .results()
            .toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (!link.group(2).isEmpty()) {
        assertThat(
                Files.readAllLines(target).stream()
                    .filter(line -> line.startsWith("#"))
                    .map(line -> line.replaceAll("[^\\w -]", "").strip().replace(' ', '-'))
                    .map(line -> line.toLowerCase(Locale.ROOT)))
            .as(link.group())
            .contains(link.group(2));
      }
    }
  }

  @Test
  void everyPageRuleAndCommandIsListed() throws IOException {
    assertThat(Path.of("README.md"))
        .content()
        .contains(pages().skip(1).map(page -> "(docs/" + page.getFileName() + ")").toList());
    assertThat(Path.of("docs/rules.md"))
        .content()
        .contains(Stream.of(Code.values()).map(code -> "\n| `" + code.word() + "` |").toList());
    assertThat(Path.of("docs/commands.md"))
        .content()
        .contains(Cli.commands().stream().map(name -> "\norrery " + name + " ").toList());
    assertThat(Path.of("packaging/launch.sh"))
        .content()
        .contains(Cli.commands().stream().map(name -> " " + name + " |").toList());
  }

  @Test
  void everyJarThatShipsHasALicenceText() throws IOException {
    List<String> rows =
        Files.readAllLines(Path.of("docs/licences.md")).stream()
            .filter(line -> line.startsWith("|") && LICENCE_TEXT.matcher(line).find())
            .toList();

    List<String> shipped =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.endsWith(".jar"))
            .map(jar -> Path.of(jar).getFileName().toString().replaceFirst("-\\d.*", ""))
            .filter(artifact -> !TESTS_ONLY.matcher(artifact).matches())
            .toList();
    assertThat(shipped).contains("joml");
    assertThat(shipped)
        .filteredOn(artifact -> rows.stream().noneMatch(row -> row.contains("`" + artifact + "`")))
        .as("Jars that need a row with a text in docs/licences.md, unless only the tests use them")
        .isEmpty();
  }

  @Test
  void theLicenceTextsAreThoseThatThePageNames() throws IOException {
    Path texts = Path.of("packaging/licences");
    List<Path> named =
        LICENCE_TEXT
            .matcher(Files.readString(Path.of("docs/licences.md")))
            .results()
            .map(name -> texts.resolve(name.group(1)))
            .toList();
    assertThat(named).allSatisfy(text -> assertThat(text).content(UTF_8).isNotBlank());
    try (Stream<Path> files = Files.list(texts)) {
      assertThat(files).isSubsetOf(named);
    }
  }

  @Test
  void theVersionIsThePomsAndCompletionKnowsTheCommands() throws IOException {
    String version = Run.of("--version").out().strip().replace("Orrery ", "");
    assertThat(Path.of("pom.xml"))
        .content()
        .containsIgnoringWhitespaces("<artifactId>orrery</artifactId><version>" + version + "<");
    assertThat(Run.of("--completion").out()).contains(Cli.commands()).contains("--split-worlds");
  }

  private void prepare() throws IOException, InterruptedException {
    ProjectTemplates.copySample(folder.resolve("my-game"));
    assertThat(new ProcessBuilder(Processes.git("init", "-q", folder.toString())).start().waitFor())
        .isZero();
  }

  /** Of a synopsis, only the options are checked. The editor is not opened. */
  private static void run(String line, Path folder) {
    List<String> words =
        WORD.matcher(line.replaceFirst(" +# .*", ""))
            .results()
            .map(word -> word.group().replaceAll("'([^']*)'|\"([^\"]*)\"", "$1$2"))
            .toList();
    if (words.size() < 2
        || !words.get(0).matches("(\\./)?orrery")
        || !(Cli.commands().contains(words.get(1)) || words.size() > 2)) {
      return;
    }
    if (PLACEHOLDER.matcher(line).matches()) {
      String help = Run.of(words.get(1), "--help").out();
      assertThat(Pattern.compile("--[a-z-]+").matcher(line).results())
          .allMatch(option -> help.contains(option.group()));
      return;
    }
    Run run =
        Run.of(
            words.stream()
                .skip(1)
                .map(
                    word ->
                        word.matches("(my-game|dungeon|loot/|baro/).*|[\\w-]+\\.(xml|png)")
                            ? folder.resolve(word)
                            : word)
                .toArray());
    assertThat(run.status()).as("%s%n%s%s", line, run.out(), run.err()).isZero();
  }
}

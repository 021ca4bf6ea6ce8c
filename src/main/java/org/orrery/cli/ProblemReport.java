package org.orrery.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.xml.Position;

/** Prints problems as text, JSON or SARIF. */
final class ProblemReport {
  private static final String SARIF_SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  private static final Pattern LINK_OR_ESCAPE = Pattern.compile("]\\(|\\\\[\\[\\]\\\\]");

  private final ProjectModel model;
  private final List<Problem> problems;
  private final Function<Problem, Position> positions;

  ProblemReport(ProjectModel model, List<Problem> problems) {
    this.model = model;
    this.problems = problems;
    positions = Problem.positions(problems);
  }

  /** One line for each problem: its file, place, severity, message and code. */
  List<String> lines() {
    return problems.stream().map(this::line).toList();
  }

  private String line(Problem problem) {
    Position at = positions.apply(problem);
    return String.format(
        Locale.ROOT,
        "%s:%d:%d: %s: %s [%s]",
        model.relative(problem.document().path()),
        at.line(),
        at.column(),
        problem.severity().word(),
        problem.message(),
        problem.code().word());
  }

  void text(PrintWriter out) {
    lines().forEach(out::println);
    String summary =
        Arrays.stream(Severity.values())
            .filter(severity -> count(severity) > 0)
            .map(severity -> Phrases.count(count(severity), severity.word(), severity.word() + "s"))
            .collect(Collectors.joining(", "));
    out.println(summary.isEmpty() ? "No problems." : summary + ".");
  }

  long count(Severity severity) {
    return problems.stream().filter(problem -> problem.severity() == severity).count();
  }

  void json(JsonWriter json) throws IOException {
    json.beginObject().name("problems").beginArray();
    for (Problem problem : problems) {
      Position at = positions.apply(problem);
      json.beginObject();
      json.name("file").value(model.relative(problem.document().path()));
      json.name("line").value(at.line());
      json.name("column").value(at.column());
      json.name("severity").value(problem.severity().word());
      json.name("code").value(problem.code().word());
      json.name("message").value(problem.message());
      json.endObject();
    }
    json.endArray().endObject();
  }

  void sarif(JsonWriter json) throws IOException {
    json.beginObject().name("$schema").value(SARIF_SCHEMA);
    json.name("version").value("2.1.0").name("runs").beginArray().beginObject();
    json.name("tool").beginObject().name("driver").beginObject().name("name").value("Orrery");
    json.name("rules").beginArray();
    for (Code code : Code.values()) {
      json.beginObject().name("id").value(code.word());
      json.name("shortDescription").beginObject().name("text").value(code.meaning()).endObject();
      json.name("defaultConfiguration").beginObject().name("level").value(code.severity().word());
      json.endObject().endObject();
    }
    json.endArray().endObject().endObject();
    URI base = sarifBase().toUri();
    json.name("originalUriBaseIds").beginObject().name("PROJECT").beginObject();
    json.name("uri").value(base.toASCIIString()).endObject().endObject();
    json.name("columnKind").value("unicodeCodePoints").name("results").beginArray();
    for (Problem problem : problems) {
      sarifResult(json, problem, base);
    }
    json.endArray().endObject().endArray().endObject();
  }

  /**
   * The root of the git repository that holds the project, or else the project's folder. Code hosts
   * ignore the base that a SARIF file states, and resolve its paths from the repository's root.
   */
  private Path sarifBase() {
    return Stream.iterate(model.folder(), Objects::nonNull, Path::getParent)
        .filter(folder -> Files.exists(folder.resolve(".git")))
        .findFirst()
        .orElse(model.folder());
  }

  /**
   * In a SARIF message a single brace starts a placeholder, and {@code [text](target)} is a link.
   * Brackets and backslashes are escaped only in a message that could be misread, because some
   * viewers show the escapes.
   */
  private static String sarifText(String message) {
    String text = message.replace("{", "{{").replace("}", "}}");
    return LINK_OR_ESCAPE.matcher(text).find()
        ? text.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
        : text;
  }

  private void sarifResult(JsonWriter json, Problem problem, URI base) throws IOException {
    Position at = positions.apply(problem);
    URI file = base.relativize(problem.document().path().toUri());
    json.beginObject().name("ruleId").value(problem.code().word());
    json.name("ruleIndex").value(List.of(Code.values()).indexOf(problem.code()));
    json.name("level").value(problem.severity().word());
    String text = sarifText(problem.message());
    json.name("message").beginObject().name("text").value(text).endObject();
    json.name("locations").beginArray().beginObject().name("physicalLocation").beginObject();
    json.name("artifactLocation")
        .beginObject()
        .name("uri")
        .value(file.toASCIIString().replace(":", "%3A"));
    json.name("uriBaseId").value("PROJECT").endObject();
    json.name("region").beginObject().name("startLine").value(at.line());
    json.name("startColumn").value(at.column()).endObject();
    json.endObject().endObject().endArray().endObject();
  }
}

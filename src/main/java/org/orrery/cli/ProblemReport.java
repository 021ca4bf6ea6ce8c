package org.orrery.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.orrery.edit.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.rules.Code;
import org.orrery.rules.Problem;
import org.orrery.rules.Severity;
import org.orrery.xml.Position;

/** Prints problems as text, JSON or SARIF. */
final class ProblemReport {
  private static final String SARIF_SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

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
    json.name("originalUriBaseIds").beginObject().name("PROJECT").beginObject();
    json.name("uri").value(model.folder().toUri().toASCIIString()).endObject().endObject();
    json.name("columnKind").value("unicodeCodePoints").name("results").beginArray();
    for (Problem problem : problems) {
      sarifResult(json, problem);
    }
    json.endArray().endObject().endArray().endObject();
  }

  private void sarifResult(JsonWriter json, Problem problem) throws IOException {
    Position at = positions.apply(problem);
    URI file = model.folder().toUri().relativize(problem.document().path().toUri());
    json.beginObject().name("ruleId").value(problem.code().word());
    json.name("ruleIndex").value(List.of(Code.values()).indexOf(problem.code()));
    json.name("level").value(problem.severity().word());
    // In SARIF a single brace starts a placeholder.
    String text = problem.message().replace("{", "{{").replace("}", "}}");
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

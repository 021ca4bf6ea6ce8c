package org.orrery.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.ProjectModel;
import org.orrery.model.Records;
import org.orrery.model.SpellingSuggestions;
import org.orrery.query.Explanation;
import org.orrery.query.ValueChange;
import org.orrery.xml.Element;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code orrery explain}. */
@Command(
    name = "explain",
    description = "Prints the steps that make one value, with their files and lines.",
    footer = {"", "Example:", "  orrery explain my-game Sentinel Health.max_health"})
final class ExplainCommand extends BaseCommand {

  @Parameters(
      index = "0",
      paramLabel = "DIR",
      description = "The project's folder, or the entity's file.")
  Path path;

  @Parameters(index = "1", paramLabel = "ENTITY", description = EntityQuery.HELP)
  String query;

  @Parameters(index = "2", paramLabel = "MEMBER", description = "Such as Vision.Range.")
  String member;

  @Override
  public Integer call() {
    try (Session session = open(path, false)) {
      ProjectModel model = session.project().model();
      session.warnOfIncompleteValues();
      Entity entity = EntityQuery.find(session, query);
      MemberPath wanted = Fields.pathOfAnySpelling(entity, member);
      List<MemberPath> all =
          Stream.concat(
                  Members.all(entity).stream(),
                  entity.isPrefab() ? Stream.empty() : Records.allInside(entity).stream())
              .filter(each -> !each.def().isRecord())
              .map(Member::path)
              .toList();
      List<MemberPath> inside =
          all.stream()
              .filter(
                  each ->
                      each.toString().startsWith(wanted + ".")
                          || each.toString().startsWith(wanted + "["))
              .toList();
      for (MemberPath each : inside.isEmpty() || all.contains(wanted) ? List.of(wanted) : inside) {
        Explanation explanation = Explanation.of(entity, each);
        if (explanation == null) {
          throw session.refusal(
              entity,
              entity.quoted()
                  + " has no "
                  + member
                  + "."
                  + SpellingSuggestions.near(member, all, MemberPath::toString).stream()
                      .limit(1)
                      .map(near -> " Did you mean " + near + "?")
                      .collect(Collectors.joining()));
        }
        out().println(each + " = " + explanation.value().replaceAll("\\s+", " "));
        TextColumns.print(
            out(), explanation.steps().stream().map(step -> cells(model, step)).toList());
      }
      return 0;
    }
  }

  private static List<String> cells(ProjectModel model, Explanation.Step step) {
    Document document = step.document();
    Element element = step.element();
    String place =
        document == null || element == null
            ? ""
            : model.relative(document.path())
                + ":"
                + EntityFile.positionOf(document, element).line();
    return List.of(
        "",
        ValueChange.shown(step.operation()),
        step.overridden()
            ? "(overridden)"
            : step.operation().equals(step.result()) ? "" : "= " + step.result(),
        step.writer() == null ? "the schema's default" : step.writer().title(),
        place);
  }
}

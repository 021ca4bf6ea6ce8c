package org.orrery.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.orrery.check.NewMemberCheck;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.refactor.RenameEntity;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code orrery set}. */
@Command(
    name = "set",
    description = "Edits members in place, changing no other bytes.",
    footer = {
      "",
      "Example:",
      "  orrery set my-game/new_game.newgame.xml Haven crew=300 'position=4 0 -2'"
    })
final class SetCommand extends BaseCommand {
  /** Where a schema lets the rules find a misspelled name, they say so themselves. */
  private static final Set<Code> UNKNOWN_NAMES = Set.of(Code.UNKNOWN_CLASS, Code.UNKNOWN_MEMBER);

  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description = "A library, template, save, group, Irrlicht scene or other XML file.")
  Path path;

  @Parameters(index = "1", paramLabel = "ENTITY", description = EntityQuery.HELP)
  String query;

  @Parameters(
      index = "2..*",
      arity = "1..*",
      paramLabel = "MEMBER=VALUE",
      description =
          "A component's member is Health.max_health, and an attribute is @label. Repeat a member to set a list.")
  List<String> assignments = new ArrayList<>();

  @Override
  public Integer call() {
    Map<String, List<String>> values = new LinkedHashMap<>();
    for (String assignment : assignments) {
      int equals = assignment.indexOf('=');
      if (equals < 1) {
        throw new CommandFailure(
            CommandFailure.USAGE, Phrases.quote(assignment) + " is not MEMBER=VALUE");
      }
      values
          .computeIfAbsent(assignment.substring(0, equals), absent -> new ArrayList<>())
          .add(assignment.substring(equals + 1));
    }
    try (Session session = open(path, true)) {
      Entity entity = EntityQuery.find(session, query);
      if (entity.file() != session.file()) {
        throw session.refusal(entity, query + " is in this file, not in " + path);
      }
      List<String> doubts =
          values.keySet().stream()
              .flatMap(
                  member ->
                      Stream.ofNullable(
                          NewMemberCheck.doubt(entity, Fields.pathOf(entity, member))))
              .toList();
      List<String> losses = new ArrayList<>();
      long unknownBefore = unknownNames(session, entity);
      try {
        session
            .project()
            .history()
            .run(
                "Set",
                edit ->
                    values.forEach(
                        (member, typed) ->
                            set(edit, entity, Fields.pathOf(entity, member), typed, losses::add)));
      } catch (Refusal refusal) {
        throw session.refusal(entity, entity.quoted() + ": " + refusal.reason());
      }
      session.save();
      losses.forEach(loss -> err().println("orrery: warning: " + loss));
      session.warnOfErrors(session.file(), err());
      List<Problem> warnings =
          session.project().problems().all().stream()
              .filter(
                  each ->
                      each.severity() == Severity.WARNING && each.document() == entity.document())
              .filter(each -> each.entity() == null || each.entity() == entity)
              .toList();
      new ProblemReport(session.project().model(), warnings).lines().forEach(err()::println);
      if (unknownNames(session, entity) - unknownBefore < doubts.size()) {
        doubts.forEach(doubt -> err().println(session.placeOf(entity) + ": warning: " + doubt));
      }
      return 0;
    }
  }

  private static long unknownNames(Session session, Entity entity) {
    return session.project().problems().of(entity).stream()
        .map(Problem::code)
        .filter(UNKNOWN_NAMES::contains)
        .count();
  }

  private static void set(
      Transaction edit, Entity entity, MemberPath path, List<String> typed, Consumer<String> loss) {
    if ((entity.isInstance() || entity.isPart())
        && path.equals(entity.namePath())
        && typed.size() == 1) {
      new RenameEntity(entity, typed.get(0).strip()).apply(edit, loss);
    } else {
      MemberEdits.set(edit, entity, path, typed);
    }
  }
}

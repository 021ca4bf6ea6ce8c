package org.orrery.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.document.Refusal;
import org.orrery.edit.NumberEdit;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.model.Vocabulary;
import org.orrery.project.Project;
import org.orrery.query.ValueChange;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code orrery set}. */
@Command(
    name = "set",
    description = "Edits members in place, changing no other bytes.",
    footer = {
      "",
      "Examples:",
      "  orrery set my-game/new_game.newgame.xml Haven crew=300 'position=4 0 -2'",
      "  orrery set my-game --where 'hold > 0' 'top_speed*=1.15' --dry-run"
    })
final class SetCommand extends BaseCommand {
  /**
   * The codes with which the rules report a misspelled name. The command does not repeat those
   * reports.
   */
  private static final Set<Code> UNKNOWN_NAMES = Set.of(Code.UNKNOWN_CLASS, Code.UNKNOWN_MEMBER);

  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description =
          "A library, template, save, group, Irrlicht scene or other XML file, or the project's folder.")
  Path path;

  @Parameters(
      index = "1",
      paramLabel = "ENTITY",
      description = EntityQuery.HELP + " Leave it out with --where.")
  String query;

  @Parameters(
      index = "2..*",
      arity = "0..*",
      paramLabel = "MEMBER=VALUE",
      description =
          "A component's member is Health.max_health, and an attribute is @label.%nA record's is Loot.drops[2].weight. Repeat a member to set a list; loot+=gem adds an item, loot[2]=gem changes one, and loot= empties it. A number also takes arithmetic, as in crew=40*3, and +=, -=, *= and /=.")
  List<String> assignments = new ArrayList<>();

  @Mixin WhereOption where = new WhereOption();

  @Option(
      names = "--dry-run",
      description = "Prints the values that would change, and writes nothing.")
  boolean dryRun;

  @Override
  public Integer call() {
    List<String> arguments =
        Stream.concat(where.isGiven() ? Stream.of(query) : Stream.empty(), assignments.stream())
            .toList();
    if (arguments.isEmpty()) {
      throw new CommandLine.ParameterException(
          spec.commandLine(), "Missing required parameter: 'MEMBER=VALUE'");
    }
    List<String> losses = new ArrayList<>();
    Assignments edits = new Assignments(arguments, where.isGiven(), losses::add);
    try (Session session = where.isGiven() ? open(path, !dryRun) : openFor()) {
      if (where.isGiven()) {
        setWhere(session, edits, losses);
      } else {
        setOne(session, edits, losses);
      }
      return 0;
    }
  }

  private void setOne(Session session, Assignments edits, List<String> losses) {
    Entity entity = EntityQuery.find(session, query);
    if (!Files.isDirectory(session.path()) && entity.file() != session.file()) {
      throw session.refusal(entity, query + " is in this file, not in " + path);
    }
    List<String> spellingWarnings = new ArrayList<>();
    long unknownBefore = unknownNames(session, entity);
    try {
      session
          .project()
          .history()
          .run(
              "Set",
              edit -> {
                spellingWarnings.addAll(edits.spellingWarnings(entity));
                edits.apply(edit, List.of(entity));
              });
    } catch (Refusal refusal) {
      throw session.refusal(entity, entity.quoted() + ": " + refusal.reason());
    }
    finish(session, edits, losses);
    Entity edited = entity.isPrefab() ? PrefabIndex.of(entity).winner(entity) : entity;
    session.warnOfErrors(edited.file(), err());
    printProblems(
        session,
        each ->
            each.severity() == Severity.WARNING
                && (each.entity() == edited
                    || (each.entity() == null && each.document() == edited.document())));
    if (unknownNames(session, entity) - unknownBefore < spellingWarnings.size()) {
      spellingWarnings.forEach(
          warning -> err().println(session.placeOf(entity) + ": warning: " + warning));
    }
  }

  /**
   * In a folder, the condition picks from what {@code query} lists. Plain XML and scenes are edited
   * only when their file is named.
   */
  private void setWhere(Session session, Assignments edits, List<String> losses) {
    ProjectModel model = session.project().model();
    session.warnOfIncompleteValues();
    List<Entity> entities =
        where.filter(
            Files.isDirectory(session.path())
                ? Vocabulary.entitiesOf(model).stream()
                    .filter(each -> !each.file().has(Format.Trait.ELEMENT_TREE))
                    .toList()
                : session.entityFile().entities(),
            entity -> entity,
            model,
            this::warn);
    if (entities.isEmpty()) {
      return;
    }
    Function<Problem, List<Object>> identity = each -> List.of(each.code(), each.message());
    Set<List<Object>> before =
        session.project().problems().all().stream().map(identity).collect(Collectors.toSet());
    try {
      session.project().history().run("Set", edit -> edits.apply(edit, entities));
    } catch (Refusal refusal) {
      throw new CommandFailure(CommandFailure.REFUSED, path + ": " + refusal.reason());
    }
    finish(session, edits, losses);
    printProblems(
        session,
        each -> each.severity() != Severity.NOTE && !before.contains(identity.apply(each)));
  }

  /**
   * Saves unless it is a dry run, and says what changed. An edit of one entity is silent, unless a
   * number is rounded.
   */
  private void finish(Session session, Assignments edits, List<String> losses) {
    if (!dryRun) {
      session.save();
    }
    edits.skips.forEach(this::warn);
    losses.forEach(this::warn);
    PrintWriter out = out();
    for (NumberEdit.Outcome each : edits.outcomes) {
      if (dryRun || where.isGiven()) {
        out.println(
            each.entity()
                + ": "
                + each.path()
                + ": "
                + ValueChange.shown(each.before())
                + " -> "
                + ValueChange.shown(each.after())
                + (each.remark().isEmpty() ? "" : " (" + each.remark() + ")"));
      } else if (!each.unrounded().isEmpty()) {
        warn(each.roundingNote());
      }
    }
    if (dryRun || where.isGiven()) {
      String count =
          Phrases.count(
              edits.outcomes.stream().filter(each -> !each.before().equals(each.after())).count(),
              "value",
              "values");
      out.println(dryRun ? count + " would change. Nothing was written." : count + " changed.");
    }
  }

  private void printProblems(Session session, Predicate<Problem> wanted) {
    new ProblemReport(
            session.project().model(),
            session.project().problems().all().stream().filter(wanted).toList())
        .lines()
        .forEach(err()::println);
  }

  /**
   * A single file is plain XML, even in a game's folder, unless only the game's own name for the
   * entity finds it.
   */
  private Session openFor() {
    if (Files.isDirectory(path)) {
      return open(path, !dryRun);
    }
    Session plain = open(path, !dryRun, Project.Option.NO_PROFILE);
    EntityFile file = plain.project().model().file(plain.path());
    if (file == null
        || !file.has(Format.Trait.ELEMENTS)
        || !file.holdsData()
        || !EntityQuery.matches(file, query).isEmpty()) {
      return plain;
    }
    plain.close();
    return open(path, !dryRun);
  }

  private static long unknownNames(Session session, Entity entity) {
    return entity.isPrefab()
        ? 0
        : session.project().problems().of(entity).stream()
            .map(Problem::code)
            .filter(UNKNOWN_NAMES::contains)
            .count();
  }
}

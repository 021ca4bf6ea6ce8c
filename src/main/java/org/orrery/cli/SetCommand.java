package org.orrery.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.orrery.check.NewMemberCheck;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.ListEdits;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.prefab.PrefabEdits;
import org.orrery.edit.refactor.RenameEntity;
import org.orrery.edit.refactor.RenamePrefab;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.project.Project;
import org.orrery.schema.MemberDef;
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

  @Parameters(index = "1", paramLabel = "ENTITY", description = EntityQuery.HELP)
  String query;

  @Parameters(
      index = "2..*",
      arity = "1..*",
      paramLabel = "MEMBER=VALUE",
      description =
          "A component's member is Health.max_health, and an attribute is @label. A record's is Loot.drops[2].weight. Repeat a member to set a list; loot+=gem adds an item, loot[2]=gem changes one, and loot= empties it. A game's number also takes +=, -= and *=.")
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
    try (Session session = openFor()) {
      Entity entity = EntityQuery.find(session, query);
      if (!Files.isDirectory(session.path()) && entity.file() != session.file()) {
        throw session.refusal(entity, query + " is in this file, not in " + path);
      }
      List<String> spellingWarnings = new ArrayList<>();
      List<String> losses = new ArrayList<>();
      long unknownBefore = unknownNames(session, entity);
      try {
        session
            .project()
            .history()
            .run(
                "Set",
                edit -> {
                  for (String member : entity.isPrefab() ? Set.<String>of() : values.keySet()) {
                    Optional.ofNullable(
                            NewMemberCheck.warningFor(entity, Target.of(entity, member).path()))
                        .ifPresent(spellingWarnings::add);
                  }
                  values.forEach(
                      (member, typed) -> {
                        if (entity.isPrefab()) {
                          typed.forEach(
                              value -> setOfPrefab(edit, entity, member, value, losses::add));
                        } else {
                          set(edit, entity, Target.of(entity, member), typed, losses::add);
                        }
                      });
                });
      } catch (Refusal refusal) {
        throw session.refusal(entity, entity.quoted() + ": " + refusal.reason());
      }
      session.save();
      losses.forEach(this::warn);
      Entity edited = entity.isPrefab() ? PrefabIndex.of(entity).winner(entity) : entity;
      session.warnOfErrors(edited.file(), err());
      List<Problem> warnings =
          session.project().problems().all().stream()
              .filter(
                  each ->
                      each.severity() == Severity.WARNING
                          && (each.entity() == edited
                              || (each.entity() == null && each.document() == edited.document())))
              .toList();
      new ProblemReport(session.project().model(), warnings).lines().forEach(err()::println);
      if (unknownNames(session, entity) - unknownBefore < spellingWarnings.size()) {
        spellingWarnings.forEach(
            warning -> err().println(session.placeOf(entity) + ": warning: " + warning));
      }
      return 0;
    }
  }

  /**
   * A single file is plain XML, even in a game's folder, unless only the game's own name for the
   * entity finds it.
   */
  private Session openFor() {
    if (Files.isDirectory(path)) {
      return open(path, true);
    }
    Session plain = open(path, true, Project.Option.NO_PROFILE);
    EntityFile file = plain.project().model().file(plain.path());
    if (file == null
        || !file.has(Format.Trait.ELEMENTS)
        || !file.holdsData()
        || !EntityQuery.matches(file, query).isEmpty()) {
      return plain;
    }
    plain.close();
    return open(path, true);
  }

  private static void setOfPrefab(
      Transaction edit, Entity named, String member, String value, Consumer<String> loss) {
    Entity entity = PrefabIndex.of(named).winner(named);
    boolean operates = member.matches("(?s).+[-+*]");
    MemberPath path =
        Fields.pathOf(entity, operates ? member.substring(0, member.length() - 1) : member);
    if (operates) {
      new PrefabEdits(edit, entity, path)
          .operate(member.substring(member.length() - 1) + "=" + value);
    } else if (PrefabEdits.isName(entity, path)) {
      new RenamePrefab(entity, value.strip(), !path.equals(entity.namePath())).apply(edit, loss);
    } else {
      MemberEdits.set(edit, entity, path, List.of(value));
    }
  }

  private static long unknownNames(Session session, Entity entity) {
    return entity.isPrefab()
        ? 0
        : session.project().problems().of(entity).stream()
            .map(Problem::code)
            .filter(UNKNOWN_NAMES::contains)
            .count();
  }

  private static void set(
      Transaction edit, Entity entity, Target target, List<String> typed, Consumer<String> loss) {
    MemberPath path = target.path();
    if (target.appends()) {
      typed.forEach(value -> append(edit, entity, path, value));
    } else if (target.item() > 0) {
      Member list = Members.find(entity, path);
      int size = list == null ? 0 : list.values().size();
      if (target.item() > size + 1 || typed.size() > 1) {
        throw new Refusal(
            typed.size() > 1
                ? "An item takes one value."
                : path
                    + " has "
                    + Phrases.count(size, "item", "items")
                    + ". The next is "
                    + path
                    + "["
                    + (size + 1)
                    + "].");
      }
      if (typed.get(0).isBlank() && target.item() <= size) {
        new ListEdits(edit, entity, path).remove(target.item() - 1);
      } else {
        MemberEdits.setAt(edit, entity, path, target.item() - 1, typed.get(0));
      }
    } else if ((entity.isInstance() || entity.isPart())
        && path.equals(entity.namePath())
        && typed.size() == 1) {
      new RenameEntity(entity, typed.get(0).strip()).apply(edit, loss);
    } else {
      MemberEdits.set(edit, entity, path, typed);
    }
  }

  private static void append(Transaction edit, Entity entity, MemberPath path, String value) {
    MemberDef def = Members.def(entity, path);
    if (def.isDeclared() && !def.isList()) {
      throw new Refusal(path + " takes one value, as it is not a list.");
    }
    if (def.isRecord() && !value.isBlank()) {
      throw new Refusal(path + " holds records. Set one member of the next item at a time.");
    }
    new ListEdits(edit, entity, path).add(value);
  }

  /**
   * The part of an assignment before the equals sign.
   *
   * @param item one item of a list, counting from 1, or 0 for the whole member
   */
  private record Target(MemberPath path, int item, boolean appends) {
    private static final Pattern ITEM = Pattern.compile("(.+)\\[([1-9]\\d{0,8})\\]");

    static Target of(Entity entity, String typed) {
      if (typed.endsWith("+") && typed.length() > 1) {
        return new Target(Fields.pathOf(entity, typed.substring(0, typed.length() - 1)), 0, true);
      }
      Matcher item = ITEM.matcher(typed);
      MemberPath path = item.matches() ? Fields.pathOf(entity, item.group(1)) : null;
      Member list = path == null ? null : Members.find(entity, path);
      return list != null && list.isList()
          ? new Target(list.path(), Integer.parseInt(item.group(2)), false)
          : new Target(Fields.pathOf(entity, typed), 0, false);
    }
  }
}

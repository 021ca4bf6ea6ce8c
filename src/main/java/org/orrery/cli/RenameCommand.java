package org.orrery.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.orrery.document.Refusal;
import org.orrery.edit.files.MoveFile;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.refactor.RenameDefinition;
import org.orrery.edit.refactor.RenameEntity;
import org.orrery.edit.refactor.RenameEnumValue;
import org.orrery.edit.refactor.RenameMember;
import org.orrery.edit.refactor.RenamePrefab;
import org.orrery.edit.refactor.RenameSequence;
import org.orrery.edit.refactor.RenumberType;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.TypeId;
import org.orrery.prefab.Prefab;
import org.orrery.project.Project;
import org.orrery.schema.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code orrery rename}. */
@Command(
    name = "rename",
    description =
        "Renames an entity, type, class, member, value, sequence or file, and mends every use.",
    customSynopsis = {
      "orrery rename entity FILE ENTITY NEW [--dry-run] [--force]",
      "       orrery rename type DIR OLD NEW     a type number, or a class",
      "       orrery rename class DIR OLD NEW    a class, component, record or action",
      "       orrery rename member DIR CLASS.OLD NEW",
      "       orrery rename value DIR CLASS.MEMBER=OLD NEW",
      "       orrery rename sequence FILE ENTITY=OLD NEW",
      "       orrery rename asset DIR OLD NEW    paths from the project's folder"
    },
    footer = {"", "Example:", "  orrery rename member my-game Ship.top_speed max_speed --dry-run"})
final class RenameCommand extends RefactoringCommand {
  enum Kind {
    ENTITY,
    TYPE,
    CLASS,
    MEMBER,
    VALUE,
    SEQUENCE,
    ASSET
  }

  @Parameters(
      index = "0",
      paramLabel = "KIND",
      description = "entity, type, class, member, value, sequence or asset.")
  Kind kind;

  @Parameters(
      index = "1",
      paramLabel = "PATH",
      description = "The entity's file, or the project's folder.")
  Path path;

  @Parameters(
      index = "2",
      paramLabel = "OLD",
      description = "What to rename. For an entity: " + EntityQuery.HELP)
  String old;

  @Parameters(index = "3", paramLabel = "NEW", description = "The new name, number or path.")
  String newName;

  @Override
  public Integer call() {
    try (Session session = openFor()) {
      run(session, path, () -> refactoring(session));
      return 0;
    }
  }

  /** In a game's file, what is not a definition is renamed as a plain element. */
  private Session openFor() {
    Session session = open(path, !dryRun);
    EntityFile file = session.project().model().file(session.path());
    if (kind != Kind.ENTITY
        || file == null
        || !file.has(Format.Trait.PREFABS)
        || !EntityQuery.matches(file, old).isEmpty()) {
      return session;
    }
    session.close();
    return open(path, !dryRun, Project.Option.NO_PROFILE);
  }

  private Refactoring refactoring(Session session) {
    ProjectModel model = session.project().model();
    return switch (kind) {
      case ENTITY -> {
        Entity entity = EntityQuery.find(session, old);
        yield entity.isPrefab()
            ? new RenamePrefab(entity, newName.strip(), meansParentKey(entity.prefab()))
            : new RenameEntity(entity, newName.strip());
      }
      case TYPE -> {
        TypeId type = TypeId.parse(old.replaceFirst("^type:", ""));
        yield type == null
            ? definition(model)
            : new RenumberType(descriptor(model, type), newName.replaceFirst("^type:", ""));
      }
      case CLASS -> definition(model);
      case MEMBER -> member(model);
      case VALUE -> value(model);
      case SEQUENCE -> sequence(session);
      case ASSET -> asset(session.project());
    };
  }

  /** A definition may have two names, and the one that was typed is the one to change. */
  private boolean meansParentKey(Prefab prefab) {
    String typed = old.substring(old.indexOf(':') + 1);
    return prefab.name().isEmpty()
        || (typed.equals(prefab.parentKey()) && !typed.equals(prefab.name()));
  }

  private static Entity descriptor(ProjectModel model, TypeId type) {
    Set<Entity> all = model.catalog().descriptorsOf(type);
    if (all.size() != 1) {
      throw new Refusal(
          all.isEmpty()
              ? "No library defines type " + type + "."
              : "Type "
                  + type
                  + " belongs to "
                  + Phrases.firstFew(
                      all, 4, each -> each.quoted() + " in " + each.document().fileName())
                  + ". Give one another type with 'orrery set' first.");
    }
    return all.iterator().next();
  }

  private Refactoring definition(ProjectModel model) {
    String tag = RenameDefinition.tagOf(model, old);
    if (tag == null) {
      throw new Refusal(
          "No class, component, record or action is called " + Phrases.quote(old) + ".");
    }
    return new RenameDefinition(model, tag, old, newName);
  }

  private Refactoring member(ProjectModel model) {
    ClassMember member = classMember(model, old);
    String prefix = member.owner() + ".";
    return new RenameMember(
        model, member, newName.startsWith(prefix) ? newName.substring(prefix.length()) : newName);
  }

  private static ClassMember classMember(ProjectModel model, String typed) {
    MemberPath parts = MemberPath.parse(typed);
    String owner = parts.component();
    if (owner.isEmpty()) {
      throw new CommandFailure(CommandFailure.USAGE, Phrases.quote(typed) + " is not CLASS.MEMBER");
    }
    String tag = RenameDefinition.tagOf(model, owner);
    return new ClassMember(owner, "component".equals(tag) || "record".equals(tag), parts.name());
  }

  /**
   * Plans an asset move. The old path may be relative to an asset folder, as the files write it.
   * The new path is then relative to the same folder.
   */
  private Refactoring asset(Project project) {
    Path root = rootOf(project, path, old);
    return MoveFile.typed(
        project.model(),
        project.locator(),
        Objects.requireNonNull(Settings.resolve(root, old)),
        root,
        newName);
  }

  /** Splits OLD, which is what holds a name, then "=" and the name. */
  private List<String> holderAndName(String form) {
    int equals = old.indexOf('=');
    if (equals <= 0) {
      throw new CommandFailure(CommandFailure.USAGE, Phrases.quote(old) + " is not " + form);
    }
    return List.of(old.substring(0, equals), old.substring(equals + 1));
  }

  private Refactoring value(ProjectModel model) {
    List<String> parts = holderAndName("CLASS.MEMBER=OLD");
    return new RenameEnumValue(
        model, classMember(model, parts.get(0)), parts.get(1), newName.strip());
  }

  private Refactoring sequence(Session session) {
    List<String> parts = holderAndName("ENTITY=OLD");
    Entity entity = EntityQuery.find(session, parts.get(0));
    MemberPath member =
        RenameSequence.sequencesOf(entity).getOrDefault(parts.get(1), MemberPath.of("sequence"));
    return new RenameSequence(entity, member, parts.get(1), newName.strip());
  }
}

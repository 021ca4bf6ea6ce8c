package org.orrery.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.document.Refusal;
import org.orrery.edit.refactor.FileChange;
import org.orrery.edit.refactor.MoveAsset;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.refactor.RefactoringPlan;
import org.orrery.edit.refactor.RenameDefinition;
import org.orrery.edit.refactor.RenameEntity;
import org.orrery.edit.refactor.RenameMember;
import org.orrery.edit.refactor.RenamePrefab;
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
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code orrery rename}. */
@Command(
    name = "rename",
    description =
        "Renames an entity, type, class, member or asset, and mends every use in the project.",
    customSynopsis = {
      "orrery rename entity FILE ENTITY NEW [--dry-run] [--force]",
      "       orrery rename type DIR OLD NEW     a type number, or a class",
      "       orrery rename class DIR OLD NEW    a class, component, record or action",
      "       orrery rename member DIR CLASS.OLD NEW",
      "       orrery rename asset DIR OLD NEW    paths from the project's folder"
    },
    footer = {"", "Example:", "  orrery rename member my-game Ship.top_speed max_speed --dry-run"})
final class RenameCommand extends BaseCommand {
  enum Kind {
    ENTITY,
    TYPE,
    CLASS,
    MEMBER,
    ASSET
  }

  @Parameters(
      index = "0",
      paramLabel = "KIND",
      description = "entity, type, class, member or asset.")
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

  @Option(names = "--dry-run", description = "Prints the changes, and makes none.")
  boolean dryRun;

  @Option(names = "--force", description = "Goes on although some use cannot be mended.")
  boolean force;

  @Override
  public Integer call() {
    try (Session session = openFor()) {
      Project project = session.project();
      RefactoringPlan plan;
      try {
        plan = RefactoringPlan.of(refactoring(session), project.model(), project.history());
      } catch (Refusal refusal) {
        throw new CommandFailure(CommandFailure.REFUSED, path + ": " + refusal.reason());
      }
      if (!plan.losses().isEmpty() && !force && !dryRun) {
        String more =
            plan.losses().size() == 1
                ? ""
                : " --dry-run lists "
                    + Phrases.count(plan.losses().size() - 1, "more", "more")
                    + ".";
        throw new CommandFailure(
            CommandFailure.REFUSED,
            path + ": " + plan.losses().get(0) + more + " To go on regardless, add --force.");
      }
      if (!dryRun) {
        plan.refactoring().applyTo(project.history());
        session.save();
      }
      print(plan, project.model());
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
    MemberPath parts = MemberPath.parse(old);
    String owner = parts.component();
    if (owner.isEmpty()) {
      throw new CommandFailure(CommandFailure.USAGE, Phrases.quote(old) + " is not CLASS.MEMBER");
    }
    String tag = RenameDefinition.tagOf(model, owner);
    boolean component = "component".equals(tag) || "record".equals(tag);
    return new RenameMember(
        model,
        new ClassMember(owner, component, parts.name()),
        newName.startsWith(owner + ".") ? newName.substring(owner.length() + 1) : newName);
  }

  /**
   * Plans an asset move. The old path may be relative to an asset folder, as the files write it.
   * The new path is then relative to the same folder.
   */
  private Refactoring asset(Project project) {
    List<Path> roots = new ArrayList<>(List.of(project.folder()));
    roots.addAll(project.model().settings().assetFolders(project.folder()));
    for (Path root : roots) {
      Path from = Settings.resolve(root, old);
      if (from != null && (Files.exists(from) || AssetFiles.isFile(from))) {
        return MoveAsset.typed(project.model(), project.locator(), from, root, newName);
      }
    }
    throw new CommandFailure(
        CommandFailure.USAGE, old + ": there is no such file in " + path + " or its asset folders");
  }

  private void print(RefactoringPlan plan, ProjectModel model) {
    plan.moves()
        .forEach((from, to) -> out().println(model.relative(from) + " -> " + model.relative(to)));
    for (FileChange file : plan.files()) {
      for (FileChange.Hunk hunk : file.hunks()) {
        out().println(model.relative(file.path()) + ":" + hunk.line() + ":");
        hunk.removed().forEach(line -> out().println("- " + line.strip()));
        hunk.added().forEach(line -> out().println("+ " + line.strip()));
      }
    }
    out().println((dryRun ? "Would change: " : "Changed: ") + plan.summary() + ".");
    plan.losses().forEach(this::warn);
  }
}

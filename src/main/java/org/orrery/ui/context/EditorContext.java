package org.orrery.ui.context;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.Dependants;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.play.Play;
import org.orrery.project.Project;
import org.orrery.session.ArtActions;
import org.orrery.session.EntityActions;
import org.orrery.session.FileActions;
import org.orrery.session.Playback;
import org.orrery.session.Preview;
import org.orrery.session.Selection;
import org.orrery.session.Workspace;
import org.orrery.session.tool.ViewStyle;
import org.orrery.session.tool.ViewportTools;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.PendingInput;
import org.orrery.ui.dialogs.Dialogs;
import org.orrery.ui.thumbnails.Thumbnails;

/** The state and services that every panel of one open project uses. */
public record EditorContext(
    Workspace workspace,
    Preview preview,
    ViewStyle style,
    Playback playback,
    ViewportTools tools,
    EntityActions actions,
    ArtActions art,
    Play play,
    Thumbnails thumbnails,
    Dialogs dialogs,
    Notices notices,
    PendingInput pendingInput) {

  public static EditorContext of(
      Project project, Thumbnails thumbnails, Dialogs dialogs, Notices notices) {
    Workspace workspace = new Workspace(project);
    Preview preview = new Preview(workspace);
    EntityActions actions = new EntityActions(workspace, preview);
    EditorContext context =
        new EditorContext(
            workspace,
            preview,
            new ViewStyle(workspace, preview),
            new Playback(workspace, preview),
            new ViewportTools(workspace, preview),
            actions,
            new ArtActions(workspace, preview),
            new Play(workspace, preview),
            thumbnails,
            dialogs,
            notices,
            new PendingInput());
    actions.setPreviewer(context.refactor()::previewLater);
    workspace.history().addTravelListener(context.pendingInput()::dismissRefusals);
    return context;
  }

  public Project project() {
    return workspace.project();
  }

  public ProjectModel model() {
    return workspace.model();
  }

  public Selection selection() {
    return workspace.selection();
  }

  /** Deletes the selection, asking first if any remaining entity depends on it. */
  public void deleteSelection() {
    List<Entity> subjects = actions.topSelected();
    List<String> dependants =
        subjects.stream().anyMatch(Entity::isPrefab) ? List.of() : Dependants.of(subjects);
    String question =
        subjects.size() == 1
            ? Messages.of("common.deleteOthersDependOn", Phrases.subject(subjects))
            : Messages.of("common.deleteOthersDependOnThem", Phrases.subject(subjects));
    if (dependants.isEmpty()
        || dialogs.confirm(question, dependants, Messages.of("common.delete"))) {
      actions.delete(Messages.of("common.delete"));
    }
  }

  public RefactoringDialogs refactor() {
    return new RefactoringDialogs(this);
  }

  /** Makes an edit as one undo step, and shows the reason for any refusal. */
  public void edit(String name, Consumer<Transaction> edit) {
    attempt(() -> workspace.history().run(name, edit));
  }

  /**
   * Opens an entity's file and selects the entity. If a member is given, scrolls to that member.
   */
  public void reveal(Entity entity, @Nullable MemberPath member) {
    attempt(
        () -> {
          if (entity.isLive()) {
            workspace.reveal(entity, member);
          }
        });
  }

  /** Opens a script in a tab, with the caret at a line. Line 0 means the start. */
  public void openScript(Path file, int line) {
    attempt(() -> workspace.showScript(file, line));
  }

  /** Gives a component's definition a new script, and opens it. */
  public void startScript(Entity component) {
    attempt(
        () ->
            new FileActions(workspace)
                .startScript(
                    Messages.of("common.addScriptTo", component.title()),
                    edit -> component,
                    notices::warn));
  }

  /** Commits any typed text, runs an action, and shows the reason for any refusal. */
  public void attempt(Runnable action) {
    pendingInput.commit();
    try {
      action.run();
    } catch (Refusal refusal) {
      notices.warn(refusal.reason());
    }
  }

  /**
   * Sets a member to a dropped file. If other entities would change too, offers Make unique first.
   */
  public void assign(Entity entity, MemberPath path, int index, Path file) {
    int others = art.othersAffected(entity, path);
    int choice =
        others == 0
            ? 1
            : dialogs.choose(
                Messages.of(
                    "common.changeOfToo", path, Messages.count("count.otherEntity", others)),
                List.of(
                    Messages.of(
                        "common.itIsConstantOf",
                        requireNonNull(entity.base()).quoted(),
                        entity.quoted())),
                List.of(Messages.of("common.makeUnique"), Messages.of("common.changeAll")));
    if (choice >= 0) {
      attempt(() -> art.assign(entity, path, index, file, choice == 0));
    }
  }
}

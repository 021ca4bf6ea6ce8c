package org.orrery.ui.common;

import org.orrery.document.Refusal;
import org.orrery.model.ProjectModel;
import org.orrery.workspace.EntityActions;
import org.orrery.workspace.Preview;
import org.orrery.workspace.Project;
import org.orrery.workspace.Selection;
import org.orrery.workspace.Workspace;

/** What every panel of one open project works with. */
public record Desk(
    Workspace workspace,
    Preview preview,
    EntityActions actions,
    Dialogs dialogs,
    Notices notices,
    Typing typing) {

  public static Desk of(Project project, Dialogs dialogs, Notices notices) {
    Workspace workspace = new Workspace(project);
    Preview preview = new Preview(workspace);
    return new Desk(
        workspace, preview, new EntityActions(workspace, preview), dialogs, notices, new Typing());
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

  /** Commits what is being typed, then runs an action. If it is refused, the reason is shown. */
  public void attempt(Runnable action) {
    typing.commit();
    try {
      action.run();
    } catch (Refusal refusal) {
      notices.warn(refusal.reason());
    }
  }
}

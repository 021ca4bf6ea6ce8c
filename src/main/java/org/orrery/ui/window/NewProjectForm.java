package org.orrery.ui.window;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.orrery.project.ProjectTemplates;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.dialogs.Dialogs;

/** Asks for a new project's name, folder and kind, and for a mod also for the installed game. */
final class NewProjectForm {
  private NewProjectForm() {}

  /** Returns the new project's folder, or nothing if the user cancels. */
  static Optional<Path> show(Dialogs dialogs, Path start) {
    List<Path> made = new ArrayList<>();
    List<String> mod = new ArrayList<>();
    List<String> kinds =
        List.of(
            Messages.of("window.kindGame"),
            Messages.of("window.kindMod"),
            Messages.of("window.kindEmpty"));
    dialogs.showForm(
        Messages.of("window.newProjectTitle"),
        Messages.of("window.makesFolderWithLibrary"),
        List.of(
            new Dialogs.Field(Messages.of("window.name"), "my-game"),
            Dialogs.Field.folder(Messages.of("window.inFolder"), start),
            Dialogs.Field.choice(Messages.of("window.kind"), kinds)),
        Messages.of("window.create"),
        typed -> {
          if (kinds.get(1).equals(typed.get(2))) {
            mod.addAll(typed);
          } else if (kinds.get(2).equals(typed.get(2))) {
            made.add(ProjectTemplates.newEmptyProject(typed.get(1), typed.get(0)));
          } else {
            made.add(ProjectTemplates.newProject(typed.get(1), typed.get(0)));
          }
        });
    if (!mod.isEmpty()) {
      dialogs.showForm(
          Messages.of("window.newMod", mod.get(0)),
          Messages.of("window.modReadsInstalledGame"),
          List.of(Dialogs.Field.folder(Messages.of("window.installedGame"), Path.of(""))),
          Messages.of("window.create"),
          typed -> made.add(ProjectTemplates.newMod(mod.get(1), mod.get(0), typed.get(0))));
    }
    return made.stream().findFirst();
  }
}

package org.orrery.ui.shell;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.ProjectModel;
import org.orrery.model.Role;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Picker;

/** The commands that find things: by name, by value, and among the commands themselves. */
final class FindCommands extends CommandSet {
  final EditorCommand goTo;
  final EditorCommand search;
  final EditorCommand palette;

  /** Somewhere to go. Its entry is made only when it is needed, as there may be very many. */
  private record Target(Supplier<Picker.Entry> entry, Runnable go) {}

  FindCommands(Workbench bench, Supplier<List<EditorCommand>> commands) {
    super(bench);
    goTo = anyTime(Messages.of("shell.goTo"), this::goTo).key("Shortcut+P").icon("mdi2m-magnify");
    search =
        command(Messages.of("shell.searchValues"), () -> bench.enter(bench.below().search))
            .key("Shortcut+Shift+F")
            .icon("mdi2t-text-search");
    palette =
        anyTime(
                Messages.of("shell.commandPalette"),
                () -> bench.palette(Messages.of("shell.runCommand"), commands.get()))
            .key("Shortcut+Shift+P")
            .icon("mdi2c-console-line");
  }

  private void goTo() {
    ProjectModel model = desk.model();
    List<Target> targets = new ArrayList<>();
    for (EntityFile file : model.files()) {
      Document document = file.document();
      targets.add(
          new Target(
              () ->
                  new Picker.Entry(
                      document.fileName(),
                      (file.format().noun() + " " + model.relative(document.folder())).strip(),
                      () -> Icons.of(file.format()).create()),
              () -> desk.workspace().show(document)));
    }
    Stream.concat(
            model.entities().stream(),
            model.definitions().stream().flatMap(each -> each.subtree().stream()))
        .forEach(
            entity ->
                targets.add(new Target(() -> entry(entity), () -> desk.reveal(entity, null))));
    for (Path asset : desk.project().assetFiles()) {
      targets.add(
          new Target(() -> Picker.Entry.of(asset, model), () -> desk.workspace().showAsset(asset)));
    }
    new Picker<>(Messages.of("shell.goToEntityDescriptor"), targets, target -> target.entry().get())
        .wide()
        .onChoose(target -> desk.attempt(target.go()))
        .showOver(bench.stage(), null);
  }

  private static Picker.Entry entry(Entity entity) {
    Picker.Entry plain = Picker.Entry.of(entity);
    String what =
        !entity.isInSchema()
            ? plain.detail()
            : entity.element().name()
                + (entity.role() == Role.DECLARATION
                    ? " · " + requireNonNull(entity.parent()).title() + "." + entity.title()
                    : "");
    return new Picker.Entry(
        plain.title(), what + " · " + entity.document().fileName(), plain.graphic());
  }
}

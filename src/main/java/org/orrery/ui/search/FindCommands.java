package org.orrery.ui.search;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.model.Role;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;

/** The commands Go to, Search and Command palette. */
public final class FindCommands extends CommandSet {
  private final EditorCommand palette;

  /**
   * A file, entity or asset to go to. Its entry is built lazily, because there may be very many.
   */
  private record Target(Supplier<Picker.Entry> entry, Runnable go) {}

  public FindCommands(
      CommandHost host, Runnable showSearch, Supplier<List<EditorCommand>> commands) {
    super(host);
    alwaysAvailable(CommandName.of("window.goTo"), this::goTo)
        .key("Shortcut+P")
        .icon("mdi2m-magnify")
        .in(CommandGroup.EDIT_FIND, CommandGroup.TOOLBAR_GO);
    command(CommandName.of("window.searchValues"), showSearch)
        .key("Shortcut+Shift+F")
        .icon("mdi2t-text-search")
        .in(CommandGroup.EDIT_FIND);
    palette =
        alwaysAvailable(CommandName.of("window.commandPalette"), () -> showPalette(commands.get()))
            .key("Shortcut+Shift+P")
            .icon("mdi2c-console-line")
            .in(CommandGroup.EDIT_FIND);
  }

  private void goTo() {
    ProjectModel model = context.model();
    List<Target> targets = new ArrayList<>();
    PrefabIndex index = model.prefabIndex();
    for (Entity entity : nearestFirst(index == null ? Stream.empty() : index.active().stream())) {
      targets.add(
          new Target(
              () ->
                  new Picker.Entry(
                      entity.title(),
                      entity.prefab().kind() + " · " + PrefabIndex.layerOf(entity),
                      () -> Icons.of(entity).create()),
              () -> context.reveal(entity, null)));
    }
    for (EntityFile file :
        Stream.concat(
                model.files().stream(),
                index == null ? Stream.empty() : index.readOnlyFiles().stream())
            .toList()) {
      Document document = file.document();
      targets.add(
          new Target(
              () ->
                  new Picker.Entry(
                      document.fileName(),
                      (file.format().noun()
                              + " "
                              + (index == null
                                  ? model.relative(document.folder())
                                  : index.prefabs().game().describe(document.folder())))
                          .strip(),
                      () -> Icons.of(file.format()).create()),
              () -> context.workspace().show(document)));
    }
    nearestFirst(
            Stream.concat(
                model.entities().stream(),
                model.definitions().stream().flatMap(each -> each.subtree().stream())))
        .forEach(
            entity ->
                targets.add(new Target(() -> entry(entity), () -> context.reveal(entity, null))));
    for (Path asset : context.project().assetFiles()) {
      targets.add(
          new Target(
              () -> Picker.Entry.of(asset, model), () -> context.workspace().showAsset(asset)));
    }
    new Picker<>(
            Messages.of("window.goToEntityDescriptor"), targets, target -> target.entry().get())
        .wide()
        .onChoose(target -> context.attempt(target.go()))
        .showOver(host.center(), null);
  }

  /**
   * Puts the active file's entities first, then those of other open files. Equal matches keep this
   * order.
   */
  private List<Entity> nearestFirst(Stream<Entity> entities) {
    EntityFile active = context.workspace().activeFile();
    Set<Document> open = Set.copyOf(context.workspace().openDocuments());
    return entities
        .sorted(
            Comparator.comparingInt(
                each -> each.file() == active ? 0 : open.contains(each.document()) ? 1 : 2))
        .toList();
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

  private void showPalette(List<EditorCommand> commands) {
    pickCommand(
        Messages.of("window.runCommand"),
        commands.stream().filter(command -> command != palette).toList());
  }
}

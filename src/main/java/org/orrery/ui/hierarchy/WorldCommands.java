package org.orrery.ui.hierarchy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.FreeNames;
import org.orrery.edit.Place;
import org.orrery.edit.WorldEdits;
import org.orrery.layout.WorldTransforms;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.controls.Views;

/** The World menu's commands, and the button that chooses the world to view. */
public final class WorldCommands extends CommandSet {

  private final EditorCommand view;

  public WorldCommands(CommandHost host) {
    super(host);
    command(CommandName.of("window.newWorld"), this::add)
        .icon("mdi2w-web-plus")
        .enabledWhen(() -> activeHas(Format.Trait.INSTANCES))
        .in(CommandGroup.WORLD_CHOOSE);
    view =
        command(CommandName.of("window.viewWorld"), this::view)
            .key("Shortcut+Shift+W")
            .icon("mdi2w-web")
            .enabledWhen(() -> shown() != null)
            .in(CommandGroup.WORLD_CHOOSE);
    onWorld(
            CommandName.of("window.startGameIn"),
            world ->
                context.edit(
                    Messages.of("window.makeActiveWorld", world.quoted()),
                    edit -> WorldEdits.activate(edit, world)))
        .icon("mdi2f-flag-checkered")
        .enabledWhen(
            () ->
                shown() != null
                    && shown()
                        != activeFile()
                            .world(activeFile().root().attribute(MemberPath.ACTIVE_WORLD)))
        .in(CommandGroup.WORLD_EDIT);
    onWorld(
            CommandName.of("window.rename"),
            world -> {
              context.reveal(world, null);
              host.startRenaming(world);
            })
        .icon("mdi2r-rename-box")
        .in(CommandGroup.WORLD_EDIT);
    onWorld(
            CommandName.of("window.duplicate"),
            world -> {
              context.selection().set(List.of(world));
              context.actions().duplicate();
            })
        .icon("mdi2c-content-duplicate")
        .in(CommandGroup.WORLD_EDIT);
    onWorld(
            CommandName.of("window.delete"),
            world -> {
              context.selection().set(List.of(world));
              context.deleteSelection();
            })
        .icon("mdi2t-trash-can-outline")
        .in(CommandGroup.WORLD_EDIT);
    command(CommandName.of("window.moveToAnotherPool"), this::moveToPool)
        .icon("mdi2s-swap-horizontal")
        .enabledWhen(() -> shown() != null && hasMovableSelection() && lead().isInstance())
        .in(CommandGroup.WORLD_MOVE);
  }

  /** A button that names the viewed world. The button is hidden while the file has no worlds. */
  public Button switchButton() {
    Button button = view.button("");
    button.setId("world");
    button.setMnemonicParsing(false);
    button.setMinWidth(0);
    Runnable refresh =
        () -> {
          Entity world = shown();
          Views.setShown(button, world != null);
          button.setText(world == null ? "" : Views.oneLine(world.title()) + "  ▾");
        };
    context.preview().addListener(refresh);
    context.workspace().history().addListener(refresh);
    refresh.run();
    return button;
  }

  private @Nullable Entity shown() {
    return context.preview().world();
  }

  private EditorCommand onWorld(CommandName verb, Consumer<Entity> action) {
    return command(
            CommandName.of("window.world", verb), () -> action.accept(requireNonNull(shown())))
        .named(
            () ->
                Messages.of(
                    "window.worldWith",
                    verb,
                    Optional.ofNullable(shown()).map(world -> " " + world.quoted()).orElse("")))
        .enabledWhen(() -> shown() != null);
  }

  private void add() {
    EntityFile file = activeFile();
    TextField name = new TextField(new FreeNames(each -> file.world(each) != null).like("world"));
    List<Entity> global = file.root().children().stream().filter(Entity::isInstance).toList();
    boolean first = !file.hasWorlds() && !global.isEmpty();
    CheckBox gather = new CheckBox(Messages.of("window.moveIntoItOr", Phrases.contents(file)));
    gather.setSelected(first);
    Views.setShown(gather, first);
    Platform.runLater(name::requestFocus);
    context
        .dialogs()
        .showCustom(
            Messages.of("window.newWorldTitle"),
            new VBox(
                8,
                Views.paragraph(Messages.of("window.worldHasPoolOf")),
                Views.labelled(Messages.of("window.name"), name),
                gather),
            Messages.of("window.addPlain"),
            () ->
                context
                    .actions()
                    .add(
                        Messages.of("window.addWorld", Phrases.quote(name.getText().strip())),
                        edit -> {
                          Entity world = WorldEdits.add(edit, file, name.getText());
                          if (gather.isSelected()) {
                            WorldTransforms.move(edit, global, Place.lastIn(world));
                          }
                          return world;
                        }));
  }

  private void view() {
    new Picker<>(Messages.of("window.viewWorldTitle"), activeFile().worlds(), WorldCommands::entry)
        .onChoose(world -> context.reveal(world, null))
        .showOver(host.center(), shown());
  }

  private void moveToPool() {
    List<Entity> subjects = context.actions().topSelected();
    List<Entity> pools =
        Stream.concat(Stream.of(activeFile().root()), activeFile().worlds().stream())
            .filter(
                pool ->
                    subjects.stream()
                        .anyMatch(
                            each -> requireNonNullElse(each.world(), each.file().root()) != pool))
            .toList();
    pick(
        Messages.of("window.moveTo", Phrases.subject(subjects)),
        pools,
        WorldCommands::entry,
        pool -> context.actions().move(Place.lastIn(pool)));
  }

  private static Picker.Entry entry(Entity pool) {
    boolean global = pool.role() == Role.ROOT;
    return new Picker.Entry(
        global ? Messages.of("window.globalPool") : pool.title(),
        (pool == pool.file().activeWorld() ? Messages.of("window.active") : "")
            + Phrases.entities(pool.file().sizeOf(global ? null : pool)),
        () -> Icons.of(pool).create());
  }
}

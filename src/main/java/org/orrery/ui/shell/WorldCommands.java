package org.orrery.ui.shell;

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
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Picker;
import org.orrery.ui.common.Views;

/** The World menu's commands, and the switch that chooses the world on show. */
final class WorldCommands extends CommandSet {
  private final List<List<EditorCommand>> groups;
  final EditorCommand activate;
  final EditorCommand moveToPool;
  private final EditorCommand view;

  WorldCommands(Workbench bench) {
    super(bench);
    EditorCommand add =
        command(Messages.of("shell.newWorld"), this::add)
            .icon("mdi2w-web-plus")
            .when(() -> activeHas(Format.Trait.INSTANCES));
    view =
        command(Messages.of("shell.viewWorld"), this::view)
            .key("Shortcut+Shift+W")
            .icon("mdi2w-web")
            .when(() -> shown() != null);
    activate =
        onWorld(
                Messages.of("shell.startGameIn"),
                world ->
                    desk.edit(
                        Messages.of("shell.makeActiveWorld", world.quoted()),
                        edit -> WorldEdits.activate(edit, world)))
            .icon("mdi2f-flag-checkered")
            .when(
                () ->
                    shown() != null
                        && shown()
                            != activeFile()
                                .world(activeFile().root().attribute(MemberPath.ACTIVE_WORLD)));
    EditorCommand rename =
        onWorld(
                Messages.of("shell.rename"),
                world -> {
                  desk.reveal(world, null);
                  bench.shownHierarchy().rename(world);
                })
            .icon("mdi2r-rename-box");
    EditorCommand duplicate =
        onWorld(
                Messages.of("shell.duplicate"),
                world -> {
                  desk.selection().set(List.of(world));
                  desk.actions().duplicate();
                })
            .icon("mdi2c-content-duplicate");
    EditorCommand delete =
        onWorld(
                Messages.of("shell.delete"),
                world -> {
                  desk.selection().set(List.of(world));
                  desk.deleteSelection();
                })
            .icon("mdi2t-trash-can-outline");
    moveToPool =
        command(Messages.of("shell.moveToAnotherPool"), this::moveToPool)
            .icon("mdi2s-swap-horizontal")
            .when(() -> shown() != null && hasSubject() && lead().isInstance());
    groups =
        List.of(
            List.of(add, view), List.of(activate, rename, duplicate, delete), List.of(moveToPool));
  }

  List<List<EditorCommand>> groups() {
    return groups;
  }

  /** A button that names the world on show. It is there only while the file has worlds. */
  Button switchButton() {
    Button button = view.button("");
    button.setId("world");
    button.setMnemonicParsing(false);
    button.setMinWidth(0);
    Runnable refresh =
        () -> {
          Entity world = shown();
          Views.show(button, world != null);
          button.setText(world == null ? "" : Views.oneLine(world.title()) + "  ▾");
        };
    desk.preview().addListener(refresh);
    desk.workspace().history().addListener(refresh);
    refresh.run();
    return button;
  }

  private @Nullable Entity shown() {
    return desk.preview().world();
  }

  private EditorCommand onWorld(String verb, Consumer<Entity> action) {
    return command(Messages.of("shell.world", verb), () -> action.accept(requireNonNull(shown())))
        .named(
            () ->
                Messages.of(
                    "shell.worldWith",
                    verb,
                    Optional.ofNullable(shown()).map(world -> " " + world.quoted()).orElse("")))
        .when(() -> shown() != null);
  }

  private void add() {
    EntityFile file = activeFile();
    TextField name = new TextField(new FreeNames(each -> file.world(each) != null).like("world"));
    List<Entity> global = file.root().children().stream().filter(Entity::isInstance).toList();
    boolean first = !file.hasWorlds() && !global.isEmpty();
    CheckBox gather = new CheckBox(Messages.of("shell.moveIntoItOr", Phrases.contents(file)));
    gather.setSelected(first);
    Views.show(gather, first);
    Platform.runLater(name::requestFocus);
    desk.dialogs()
        .custom(
            Messages.of("shell.newWorldTitle"),
            new VBox(
                8,
                Views.paragraph(Messages.of("shell.worldHasPoolOf")),
                Views.labelled(Messages.of("shell.name"), name),
                gather),
            Messages.of("shell.addPlain"),
            () ->
                desk.actions()
                    .add(
                        Messages.of("shell.addWorld", Phrases.quote(name.getText().strip())),
                        edit -> {
                          Entity world = WorldEdits.add(edit, file, name.getText());
                          if (gather.isSelected()) {
                            WorldTransforms.move(edit, global, Place.lastIn(world));
                          }
                          return world;
                        }));
  }

  private void view() {
    new Picker<>(Messages.of("shell.viewWorldTitle"), activeFile().worlds(), WorldCommands::entry)
        .onChoose(world -> desk.reveal(world, null))
        .showOver(bench.stage(), shown());
  }

  private void moveToPool() {
    List<Entity> subjects = desk.actions().subjects();
    List<Entity> pools =
        Stream.concat(Stream.of(activeFile().root()), activeFile().worlds().stream())
            .filter(
                pool ->
                    subjects.stream()
                        .anyMatch(
                            each -> requireNonNullElse(each.world(), each.file().root()) != pool))
            .toList();
    pick(
        Messages.of("shell.moveTo", Phrases.subject(subjects)),
        pools,
        WorldCommands::entry,
        pool -> desk.actions().move(Place.lastIn(pool)));
  }

  private static Picker.Entry entry(Entity pool) {
    boolean global = pool.role() == Role.ROOT;
    return new Picker.Entry(
        global ? Messages.of("shell.globalPool") : pool.title(),
        (pool == pool.file().activeWorld() ? Messages.of("shell.active") : "")
            + Phrases.entities(pool.file().sizeOf(global ? null : pool)),
        () -> Icons.of(pool).create());
  }
}

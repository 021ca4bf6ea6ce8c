package org.orrery.ui.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.controls.Views;

/** A user action, declared once for menus, context menus and toolbars. */
public final class EditorCommand {
  private final StringProperty text;
  private final Runnable action;
  private final BooleanProperty disabled = new SimpleBooleanProperty();
  private final BooleanProperty checked = new SimpleBooleanProperty();
  private final CommandName name;
  private final List<KeyCombination> defaultShortcuts = new ArrayList<>();
  private final ObjectProperty<List<KeyCombination>> shortcuts =
      new SimpleObjectProperty<>(List.of());
  private Consumer<String> warn = message -> {};
  private Supplier<String> nameSupplier;
  private BooleanSupplier enabled = () -> true;
  private BooleanSupplier blocked = () -> false;
  private @Nullable BooleanSupplier checkedCondition;
  private Runnable afterRun = () -> {};
  private String icon = "";
  private Set<CommandGroup> groups = Set.of();
  private boolean allowedWhileTyping = true;

  /** Creates a command of one menu or panel, whose shortcuts cannot be changed. */
  public EditorCommand(String name, Runnable action) {
    this(new CommandName("", name), action);
  }

  public EditorCommand(CommandName name, Runnable action) {
    this.name = name;
    this.action = action;
    text = new SimpleStringProperty(name.text());
    nameSupplier = name::text;
  }

  /** The name that the command was declared with, which does not follow the selection. */
  public CommandName name() {
    return name;
  }

  /** Adds a shortcut, such as {@code Shortcut+S}. Menus show the first. */
  public EditorCommand key(String shortcut) {
    defaultShortcuts.add(KeyCombination.valueOf(shortcut));
    shortcuts.set(defaultShortcuts());
    return this;
  }

  /** Places the command in menus and toolbars. */
  public EditorCommand in(CommandGroup... places) {
    groups = Set.of(places);
    return this;
  }

  public boolean isIn(CommandGroup group) {
    return groups.contains(group);
  }

  /**
   * Refuses the command's shortcuts in a text, a filter or a table's cell that is being typed in.
   */
  public EditorCommand notWhileTyping() {
    allowedWhileTyping = false;
    return this;
  }

  /** Runs the command for a key that was pressed in a text, or says why it does not. */
  void runWhileTyping() {
    if (allowedWhileTyping) {
      run();
    } else if (isEnabled()) {
      warn.accept(Messages.of("shortcuts.notWhileTyping", name.text()));
    }
  }

  void warnWith(Consumer<String> notices) {
    warn = notices;
  }

  public EditorCommand icon(String glyph) {
    icon = glyph;
    return this;
  }

  public EditorCommand enabledWhen(BooleanSupplier condition) {
    enabled = condition;
    return this;
  }

  /** Disables the command while a condition holds, whatever {@link #enabledWhen} says. */
  public EditorCommand disabledWhen(BooleanSupplier condition) {
    blocked = condition;
    return this;
  }

  public EditorCommand named(Supplier<String> current) {
    nameSupplier = current;
    return this;
  }

  /** Makes the command a toggle, which is checked while the condition holds. */
  public EditorCommand checked(BooleanSupplier condition) {
    checkedCondition = condition;
    return this;
  }

  public List<KeyCombination> shortcuts() {
    return shortcuts.get();
  }

  public List<KeyCombination> defaultShortcuts() {
    return List.copyOf(defaultShortcuts);
  }

  void setShortcuts(List<KeyCombination> keys) {
    shortcuts.set(keys);
  }

  private String shortcutText() {
    return shortcuts().isEmpty() ? "" : shortcuts().get(0).getDisplayText();
  }

  /** Whether a key event matches any of the command's shortcuts. */
  public boolean hasShortcut(KeyEvent event) {
    return shortcuts().stream().anyMatch(keys -> keys.match(event));
  }

  public boolean isEnabled() {
    return !blocked.getAsBoolean() && enabled.getAsBoolean();
  }

  /** The command's entry in the command palette. */
  public Picker.Entry entry() {
    String glyph =
        checkedCondition != null && checkedCondition.getAsBoolean()
            ? "mdi2c-check"
            : icon.isEmpty() ? "mdi2c-circle-small" : icon;
    return new Picker.Entry(nameSupplier.get(), shortcutText(), () -> new FontIcon(glyph));
  }

  public void run() {
    if (isEnabled()) {
      action.run();
    }
    afterRun.run();
  }

  /**
   * Sets an action to run after the command, because one command may change the state of others.
   */
  public void afterRunning(Runnable refreshAll) {
    afterRun = refreshAll;
  }

  /** Updates the command's name, and whether it is enabled and checked. */
  public void refresh() {
    text.set(nameSupplier.get());
    disabled.set(!isEnabled());
    checked.set(checkedCondition != null && checkedCondition.getAsBoolean());
  }

  public MenuItem menuItem() {
    MenuItem item = new MenuItem();
    item.setOnAction(event -> run());
    if (checkedCondition != null) {
      CheckMenuItem check = new CheckMenuItem();
      checked.subscribe(check::setSelected);
      check.setOnAction(
          event -> {
            run();
            check.setSelected(checked.get());
          });
      item = check;
    } else if (!icon.isEmpty()) {
      item.setGraphic(new FontIcon(icon));
    }
    item.setMnemonicParsing(false);
    item.textProperty().bind(text);
    item.disableProperty().bind(disabled);
    item.acceleratorProperty()
        .bind(
            Bindings.createObjectBinding(
                () -> shortcuts().isEmpty() ? null : shortcuts().get(0), shortcuts));
    return item;
  }

  /** A toolbar button, with a caption if one is given. */
  public Button button(String caption) {
    Button button = Views.iconButton(icon, "", this::run);
    button.setText(caption);
    button.setFocusTraversable(false);
    button
        .getTooltip()
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                () -> text.get() + (shortcuts().isEmpty() ? "" : "  (" + shortcutText() + ")"),
                text,
                shortcuts));
    button.accessibleTextProperty().bind(text);
    button.disableProperty().bind(disabled);
    checked.subscribe(on -> Views.setPseudoClass(button, "on", on));
    return button;
  }

  /** Menu items for groups of commands, with a line between groups. */
  public static List<MenuItem> menuItems(List<List<EditorCommand>> groups) {
    List<MenuItem> items = new ArrayList<>();
    for (List<EditorCommand> group : groups) {
      if (!items.isEmpty()) {
        items.add(new SeparatorMenuItem());
      }
      group.forEach(command -> items.add(command.menuItem()));
    }
    return items;
  }
}

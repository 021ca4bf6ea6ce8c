package org.orrery.ui.window;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.session.Workspace;
import org.orrery.ui.command.ViewMode;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.dock.DockHost;
import org.orrery.ui.dock.DockPanel;
import org.orrery.ui.dock.FocusCycler;
import org.orrery.ui.table.TablePanel;
import org.orrery.ui.text.TextPanel;
import org.orrery.ui.viewport.ViewportPanel;
import org.orrery.xml.Position;

/**
 * The viewport, table and text of one pane's file, of which it shows one at a time. A view that has
 * a panel of its own is shown there instead, together with the others.
 */
final class FilePane {

  private final EditorContext context;
  private final Workspace.Pane pane;
  private final DocumentTabs tabs;
  private final ViewportPanel viewport;
  private final StackPane views = new StackPane();
  private final HBox modeSwitch = new HBox();
  private final VBox column = new VBox(views, modeSwitch);
  private final Label nothing = Views.hint(Messages.of("dock.allViewsHavePanels"));
  private final Map<ViewMode, Button> buttons = new EnumMap<>(ViewMode.class);
  private final Map<ViewMode, ViewDock> docks = new EnumMap<>(ViewMode.class);

  /** The nodes that show this pane's file: its own column, and the panels of its views. */
  private final List<Node> parts = new ArrayList<>();

  private @Nullable ViewDock chartDock;
  private @Nullable TablePanel table;
  private @Nullable TextPanel text;

  /** The XML in its own panel. {@link #text} is then still needed for scripts. */
  private @Nullable TextPanel dockedText;

  private @Nullable ViewMode shownHere;

  /** A panel for one of the views. */
  record ViewDock(DockHost host, DockPanel panel, StackPane holder) {
    boolean isOpen() {
      return host.isOpen(panel);
    }
  }

  FilePane(EditorContext context, Workspace.Pane pane, DocumentTabs tabs, ViewportPanel viewport) {
    this.context = context;
    this.pane = pane;
    this.tabs = tabs;
    this.viewport = viewport;
    views.getChildren().add(nothing);
    views.setMinSize(0, 0);
    VBox.setVgrow(views, Priority.ALWAYS);
    column.setMinSize(0, 0);
    modeSwitch.getStyleClass().add("stage-switch");
    modeSwitch.setMinWidth(0);
    Views.markWhenNarrow(modeSwitch);
    addButton(ViewMode.VIEWPORT, Messages.of("window.viewport"), "mdi2c-cube-outline");
    addButton(ViewMode.TABLE, Messages.of("window.table"), "mdi2t-table");
    addButton(ViewMode.TEXT, Messages.of("window.xml"), "mdi2x-xml");
    modeSwitch.getChildren().add(Views.spacer());
    activateOnUse(column);
  }

  private void addButton(ViewMode mode, String caption, String icon) {
    Button button =
        Views.iconButton(
            icon,
            Messages.of("dock.viewButtonHelp", caption),
            () -> context.attempt(() -> show(mode)));
    button.setText(caption);
    button.setAccessibleText(caption);
    button.setFocusTraversable(false);
    button.addEventFilter(
        MouseEvent.MOUSE_CLICKED,
        event -> {
          ViewDock dock = docks.get(mode);
          if (dock != null && event.getButton() == MouseButton.SECONDARY) {
            dock.host().show(dock.panel());
          }
        });
    buttons.put(mode, button);
    modeSwitch.getChildren().add(button);
  }

  /** Makes this the active pane when a node is clicked or typed in. */
  private void activateOnUse(Node node) {
    parts.add(node);
    Runnable activate =
        () -> {
          if (context.workspace().activePane() != pane) {
            context.attempt(() -> context.workspace().activatePane(pane));
            tabs.refreshNow();
          }
        };
    node.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> activate.run());
    node.addEventFilter(KeyEvent.KEY_PRESSED, event -> activate.run());
  }

  /** Takes the focus if another pane has it, where the next key would act on the other file. */
  void takeFocusFrom(FilePane other) {
    if (other == this || column.getScene() == null) {
      return;
    }
    for (Node part : other.parts.stream().filter(Views::hasFocusWithin).toList()) {
      // The part lets go first, as a window manager may refuse to focus another window.
      part.getParent().requestFocus();
      column.applyCss();
      FocusCycler.focusPanel(views);
      if (part.getScene() != column.getScene() && part.getScene().getWindow().isFocused()) {
        column.getScene().getWindow().requestFocus();
      }
    }
  }

  VBox view() {
    return column;
  }

  ViewportPanel viewport() {
    return viewport;
  }

  /** The table panel, or empty until a file has been shown as a table. */
  Optional<TablePanel> table() {
    return Optional.ofNullable(table);
  }

  /** Gives a view, or the chart for null, a panel that it moves to when that is open. */
  void addDock(@Nullable ViewMode mode, ViewDock dock) {
    if (mode == null) {
      chartDock = dock;
    } else {
      docks.put(mode, dock);
    }
    activateOnUse(dock.holder());
  }

  /** Moves some controls to the right end of the bar. */
  void takeControls(Node controls) {
    if (controls.getParent() != modeSwitch) {
      modeSwitch.getChildren().add(controls);
    }
  }

  /** Moves a banner above the views. */
  void takeBanner(Node banner) {
    if (banner.getParent() != column) {
      column.getChildren().add(column.getChildren().indexOf(views), banner);
    }
  }

  boolean shows(ViewMode mode) {
    ViewDock dock = openDock(mode);
    return shownHere == mode || (dock != null && dock.panel().isShown());
  }

  /** Brings a view of the pane's file into sight. */
  void show(ViewMode mode) {
    EntityFile file = context.workspace().fileIn(pane);
    ViewDock dock = file != null && file.has(Format.Trait.SCRIPT) ? null : openDock(mode);
    if (dock != null) {
      dock.host().show(dock.panel());
    } else if (file != null) {
      tabs.modes().set(file.document(), mode);
    }
    boolean hadFocus = Views.hasFocusWithin(views);
    tabs.refreshNow();
    Entity lead = context.selection().lead();
    if (mode == ViewMode.TEXT && lead != null) {
      if (lead.element().isWithin(lead.document().top()) && !lead.element().isTop()) {
        goTo(EntityFile.positionOf(lead.document(), lead.element()));
      }
    } else if (mode == ViewMode.TABLE) {
      table().ifPresent(TablePanel::focus);
    } else if (hadFocus) {
      views.requestFocus();
    }
  }

  /** Moves the caret of the text that is in sight. */
  void goTo(Position position) {
    Optional.ofNullable(shownHere == ViewMode.TEXT ? text : dockedText)
        .ifPresent(panel -> panel.goTo(position));
  }

  void refresh() {
    EntityFile file = context.workspace().fileIn(pane);
    boolean data = file != null && file.holdsData();
    boolean script = file != null && file.has(Format.Trait.SCRIPT);
    shownHere = script ? ViewMode.TEXT : modeHere(file);
    place(ViewMode.VIEWPORT, viewport.view());

    Document document = file == null ? null : file.document();
    Entity lead = context.selection().lead();
    // The list of a game's definitions has no text of its own, so it shows that of the selected
    // one.
    if (file != null && file.has(Format.Trait.INDEX) && lead != null && file.lists(lead)) {
      document = lead.document();
    }
    text = showText(text, views, shownHere == ViewMode.TEXT ? document : null);
    ViewDock xml = docks.get(ViewMode.TEXT);
    if (xml != null) {
      dockedText =
          showText(dockedText, xml.holder(), xml.panel().isShown() && !script ? document : null);
    }

    refreshTable(data ? file : null);
    nothing.setVisible(shownHere == null);
    // With two files open, a view's tab says whose it is.
    String owner =
        file == null || context.workspace().fileIn(Workspace.Pane.SIDE) == null
            ? ""
            : ": " + tabs.titleOf(file);
    Stream.concat(docks.values().stream(), Stream.ofNullable(chartDock))
        .forEach(dock -> dock.panel().tab().setText(dock.panel().title() + owner));
    buttons.forEach((mode, button) -> Views.setPseudoClass(button, "on", shows(mode)));
    Views.setShown(modeSwitch, data);
  }

  /** The file's mode or, if that view has a panel of its own, the first that has none. */
  private @Nullable ViewMode modeHere(@Nullable EntityFile file) {
    if (file == null) {
      return openDock(ViewMode.VIEWPORT) == null ? ViewMode.VIEWPORT : null;
    }
    return Stream.of(
            tabs.modes().of(file),
            tabs.modes().apartFromText(file.document()),
            ViewMode.VIEWPORT,
            ViewMode.TABLE,
            ViewMode.TEXT)
        .filter(mode -> openDock(mode) == null)
        .findFirst()
        .orElse(null);
  }

  private void refreshTable(@Nullable EntityFile file) {
    boolean charted = chartDock != null && chartDock.panel().isShown();
    // The chart draws the table's rows, so the table follows the file even out of sight.
    boolean needed = shows(ViewMode.TABLE) || charted;
    if (table == null && needed) {
      table = tabs.newTable();
    }
    if (table != null) {
      place(ViewMode.TABLE, table.view());
      table.view().setVisible(file != null && shows(ViewMode.TABLE));
      if (chartDock != null
          && chartDock.isOpen() != (chartDock.holder().getChildren().size() > 0)) {
        if (chartDock.isOpen()) {
          chartDock.holder().getChildren().add(table.detachChart());
        } else {
          chartDock.holder().getChildren().clear();
          table.attachChart();
        }
      }
      table.show(needed ? file : null);
    }
  }

  private @Nullable TextPanel showText(
      @Nullable TextPanel existing, StackPane holder, @Nullable Document document) {
    TextPanel panel = existing;
    if (panel == null && document != null) {
      panel = new TextPanel(context);
      holder.getChildren().add(panel.view());
    }
    if (panel != null) {
      panel.view().setVisible(document != null);
      panel.show(document);
    }
    return panel;
  }

  private void place(ViewMode mode, Region view) {
    ViewDock dock = openDock(mode);
    StackPane holder = dock == null || !dock.panel().isShown() ? views : dock.holder();
    if (view.getParent() != holder) {
      holder.getChildren().add(view);
    }
    view.setVisible(shows(mode));
  }

  private @Nullable ViewDock openDock(ViewMode mode) {
    ViewDock dock = docks.get(mode);
    return dock != null && dock.isOpen() ? dock : null;
  }
}

package org.orrery.ui.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.play.Play;
import org.orrery.runtime.Bridge;
import org.orrery.runtime.Component;
import org.orrery.runtime.Game;
import org.orrery.runtime.GameEntity;
import org.orrery.schema.value.Numbers;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Lists;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;

/** The tree of a playing game's entities. It covers the hierarchy during play. */
public final class LiveTree {
  private static final int INDENT = 14;
  private static final int DEEPEST_INDENT = 12;

  private final Play play;
  private final ListView<Row> list = new ListView<>();
  private final Set<GameEntity> open = Collections.newSetFromMap(new WeakHashMap<>());
  private final Label count = Views.label("", "row-detail");
  private final VBox view;
  private @Nullable GameEntity revealed;
  private @Nullable Game shownGame;
  private String shownWorld = "";

  private record Row(GameEntity entity, int depth) {}

  public LiveTree(EditorContext context) {
    play = context.play();
    list.setId("live-tree");
    list.setAccessibleText(Messages.of("play.playingGamesEntities"));
    list.getStyleClass().addAll("rows", "tree");
    list.setCellFactory(unused -> new LiveCell());
    list.addEventFilter(KeyEvent.KEY_PRESSED, this::onPressed);
    VBox.setVgrow(list, Priority.ALWAYS);
    HBox header = new HBox(Views.label(Messages.of("play.liveHierarchy"), "panel-title"), count);
    header.getStyleClass().add("panel-header");
    view = new VBox(header, list);
    view.getStyleClass().addAll("panel", "live");
    view.setMinSize(0, 0);
    view.setVisible(false);
  }

  public Region view() {
    return view;
  }

  /** Reads the game again. */
  public void refresh() {
    Game game = play.game();
    view.setVisible(play.isInFront());
    List<GameEntity> tops = game == null ? List.of() : Bridge.tops(game);
    String world = game == null ? "" : game.world().orElse("");
    if (game != shownGame || !world.equals(shownWorld)) {
      shownGame = game;
      shownWorld = world;
      Stream.concat(tops.stream(), tops.stream().flatMap(top -> top.children().stream()))
          .filter(each -> each.isActive() && each.children().size() < 50)
          .forEach(open::add);
    }
    GameEntity selected = play.selected();
    boolean moved = selected != revealed;
    revealed = selected;
    Stream.iterate(moved ? selected : null, Objects::nonNull, each -> each.parent().orElse(null))
        .skip(1)
        .forEach(open::add);
    List<Row> rows = new ArrayList<>();
    Deque<Row> todo = new ArrayDeque<>(tops.stream().map(top -> new Row(top, 0)).toList());
    while (!todo.isEmpty()) {
      Row row = todo.pop();
      rows.add(row);
      List<GameEntity> children =
          Bridge.hasChildren(row.entity()) && open.contains(row.entity())
              ? row.entity().children()
              : List.of();
      for (int i = children.size() - 1; i >= 0; i--) {
        todo.push(new Row(children.get(i), row.depth() + 1));
      }
    }
    replace(rows);
    count.setText(Views.oneLine(world));
    if (moved) {
      Lists.reveal(list, indexOfSelected());
    }
  }

  /**
   * Replaces only the rows from the first difference on, so that the list does not jump as
   * projectiles come and go.
   */
  private void replace(List<Row> rows) {
    List<Row> old = list.getItems();
    int head = 0;
    while (head < Math.min(old.size(), rows.size()) && old.get(head).equals(rows.get(head))) {
      head++;
    }
    list.getItems().remove(head, old.size());
    list.getItems().addAll(rows.subList(head, rows.size()));
    Lists.refresh(list);
  }

  private int indexOfSelected() {
    return list.getItems().stream().map(Row::entity).toList().indexOf(play.selected());
  }

  private void onPressed(KeyEvent event) {
    int at = indexOfSelected();
    GameEntity selected = play.selected();
    switch (event.getCode()) {
      case DOWN, UP ->
          list.getItems().stream()
              .skip(Math.max(0, at + (event.getCode() == KeyCode.DOWN ? 1 : -1)))
              .findFirst()
              .ifPresent(row -> play.select(row.entity()));
      case RIGHT -> Optional.ofNullable(selected).ifPresent(open::add);
      case LEFT -> open.remove(selected);
      case ESCAPE -> play.select(null);
      default -> {
        return;
      }
    }
    event.consume();
    refresh();
  }

  private final class LiveCell extends RowCell<Row> {
    private final Region indent = new Region();
    private final FontIcon chevron = new FontIcon("mdi2c-chevron-right");
    private final StackPane toggle = new StackPane(chevron);

    LiveCell() {
      toggle.getStyleClass().add("disclosure");
      HBox lead = new HBox(indent, toggle);
      lead.getStyleClass().add("lead");
      lead.setMinWidth(USE_PREF_SIZE);
      row.getChildren().add(0, lead);
      addEventFilter(MouseEvent.MOUSE_PRESSED, this::onPressed);
    }

    private void onPressed(MouseEvent event) {
      event.consume();
      list.requestFocus();
      GameEntity entity = getItem() == null ? null : getItem().entity();
      if (entity == null || !(toggle.isHover() || event.getClickCount() == 2)) {
        play.select(entity);
      } else if (!open.remove(entity)) {
        open.add(entity);
      }
      LiveTree.this.refresh();
    }

    @Override
    protected void show(Row item) {
      GameEntity entity = item.entity();
      indent.prefWidthProperty().set(INDENT * (double) Math.min(DEEPEST_INDENT, item.depth()));
      toggle.setVisible(Bridge.hasChildren(entity));
      chevron.setRotate(open.contains(entity) ? 90 : 0);
      Icons.of(Bridge.sourceOf(entity)).applyTo(icon);
      title.setText(Views.oneLine(entity.toString()));
      detail.setText(state(entity));
      Views.setPseudoClass(this, "dim", !entity.isActive() || entity.isPart());
      Views.setPseudoClass(this, "chosen", entity == play.selected());
    }

    private static String state(GameEntity entity) {
      String life =
          entity
              .component("AnimatedNode")
              .map(each -> each.values().text("state"))
              .filter(state -> !state.equals("alive"))
              .orElse("");
      return !life.isEmpty()
          ? life
          : entity
              .component("Health")
              .map(Component::values)
              .map(
                  values ->
                      Numbers.format(values.number("health"), 1)
                          + "/"
                          + Numbers.format(values.number("max_health"), 1))
              .orElse("");
    }
  }
}

package org.orrery.ui.context;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.DragController;
import org.orrery.ui.controls.Lists;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.thumbnails.Thumbnail;

/**
 * A searchable grid of tiles, each with a thumbnail and a name. Only the visible tiles are built.
 */
public final class Gallery<T> {
  private static final int TILE_WIDTH = 96;
  private static final int GAP = 3;

  private final EditorContext context;
  private final Source<T> source;
  private final Region view;

  /**
   * A list whose cells are rows of tiles. A drag does not start from a cell of ControlsFX's {@code
   * GridView}.
   */
  private final ListView<List<T>> grid = new ListView<>();

  private List<T> found = List.of();
  private final ObjectProperty<@Nullable T> chosen = new SimpleObjectProperty<>();
  private final Set<Tile> tiles = Collections.newSetFromMap(new WeakHashMap<>());
  private final CoalescedTask refresh = new CoalescedTask(this::fill);
  private final CoalescedTask repaint = new CoalescedTask(() -> tiles.forEach(Tile::show));
  @FXML private StackPane body;
  @FXML private Label empty;
  @FXML private TextField filter;
  @FXML private VBox buttons;

  /** Supplies a gallery's items and their actions. */
  public interface Source<T> {
    List<T> items();

    String title(T item);

    /** The text of an item's tooltip, which the search also covers. */
    String details(T item);

    /** Fills an item's thumbnail and badge. */
    void decorateTile(T item, Thumbnail thumbnail, FontIcon badge);

    void activate(T item);

    /** The items of a tile's menu, by name. */
    Map<String, Runnable> actions(T item);

    /** Runs when an item is chosen by a click or a key, rather than by starting to drag it. */
    default void preview(T item) {}

    /** The hint to show when there are no items. */
    String emptyText();
  }

  /** The name becomes the id of the gallery's list. */
  public Gallery(EditorContext context, String name, String title, Source<T> source) {
    this.context = context;
    this.source = source;
    view = Views.load("gallery", this);
    grid.setId(name);
    grid.getStyleClass().addAll("rows", "tiles");
    grid.setAccessibleText(title);
    grid.setCellFactory(unused -> new TileRow());
    grid.addEventFilter(KeyEvent.KEY_PRESSED, this::onKeyPressed);
    grid.setOnContextMenuRequested(
        event ->
            tiles.stream()
                .filter(tile -> tile.getScene() != null && tile.item != null)
                .filter(
                    tile -> event.isKeyboardTrigger() && Objects.equals(tile.item, chosen.get()))
                .findFirst()
                .ifPresent(Tile::showMenu));

    grid.widthProperty().addListener((width, before, now) -> refresh.run());
    body.getChildren().add(0, grid);
    filter.setId(name + "-filter");
    filter.setPromptText(Messages.of("common.search"));
    filter.textProperty().addListener(text -> refresh.run());
    filter.setOnAction(event -> choose(0));
    chosen.addListener((item, before, now) -> tiles.forEach(Tile::show));
    refresh.run();
  }

  public Region view() {
    return view;
  }

  /** Reloads the items after the current event. */
  public void refresh() {
    refresh.run();
  }

  /** Follows a change inside the items, after which a search may find others. */
  public void refreshSameItems() {
    (filter.getText().isBlank() ? repaint : refresh).run();
  }

  /** Updates the tiles after the current event, without reloading the items. */
  public void repaintTiles() {
    repaint.run();
  }

  /** Adds a button that acts on the chosen tile. */
  public void addButton(String text, Consumer<T> action) {
    Button button = addButton(text, () -> Optional.ofNullable(chosen.get()).ifPresent(action));
    button.disableProperty().bind(chosen.isNull());
  }

  public Button addButton(String text, Runnable action) {
    Button button = new Button(text);
    button.setMaxWidth(Double.MAX_VALUE);
    button.setOnAction(event -> context.attempt(action));
    buttons.getChildren().add(button);
    return button;
  }

  private void fill() {
    String wanted = filter.getText().strip().toLowerCase(Locale.ROOT);
    List<T> all = source.items();
    found =
        wanted.isEmpty()
            ? all
            : all.stream()
                .filter(
                    each ->
                        (source.title(each) + " " + source.details(each))
                            .toLowerCase(Locale.ROOT)
                            .contains(wanted))
                .toList();
    List<List<T>> rows = new ArrayList<>();
    for (int first = 0; first < found.size(); first += columns()) {
      rows.add(found.subList(first, Math.min(found.size(), first + columns())));
    }
    if (!grid.getItems().equals(rows)) {
      grid.getItems().setAll(rows);
    }
    if (found.stream().noneMatch(item -> item.equals(chosen.get()))) {
      chosen.set(null);
    }
    empty.setText(all.isEmpty() ? source.emptyText() : Messages.of("common.nothingMatchesSearch"));
    empty.setVisible(found.isEmpty());
    tiles.forEach(Tile::show);
  }

  private void onKeyPressed(KeyEvent event) {
    int at = chosen.get() == null ? -1 : found.indexOf(chosen.get());
    switch (event.getCode()) {
      case RIGHT -> choose(at + 1);
      case LEFT -> choose(at - 1);
      case DOWN -> choose(at + columns());
      case UP -> choose(at - columns());
      case ENTER ->
          Optional.ofNullable(chosen.get())
              .ifPresent(item -> context.attempt(() -> source.activate(item)));
      default -> {
        return;
      }
    }
    event.consume();
  }

  private int columns() {
    return Math.max(1, (int) ((grid.getWidth() - 18) / (TILE_WIDTH + GAP)));
  }

  private void choose(int wanted) {
    if (!found.isEmpty()) {
      int index = Math.max(0, Math.min(found.size() - 1, wanted));
      chosen.set(found.get(index));
      context.attempt(() -> source.preview(found.get(index)));
      grid.requestFocus();
      Lists.reveal(grid, index / columns());
    }
  }

  private final class TileRow extends ListCell<List<T>> {
    private final List<Tile> rowTiles = new ArrayList<>();
    private final HBox line = new HBox(GAP);

    TileRow() {
      setPrefWidth(0);
      setGraphic(line);
    }

    @Override
    protected void updateItem(@Nullable List<T> items, boolean isEmpty) {
      super.updateItem(items, isEmpty);
      List<T> shown = items == null || isEmpty ? List.of() : items;
      while (rowTiles.size() < shown.size()) {
        Tile tile = new Tile();
        rowTiles.add(tile);
        tiles.add(tile);
        line.getChildren().add(tile);
      }
      for (int i = 0; i < rowTiles.size(); i++) {
        rowTiles.get(i).item = i < shown.size() ? shown.get(i) : null;
        rowTiles.get(i).show();
      }
    }
  }

  private final class Tile extends VBox {
    private final Thumbnail thumbnail = new Thumbnail(context.thumbnails(), 88, 64);
    private final FontIcon badge = new FontIcon();
    private final Label title = Views.label("", "row-title");
    private @Nullable T item;

    Tile() {
      getStyleClass().add("tile");
      getChildren().addAll(thumbnail, title);
      StackPane.setAlignment(badge, Pos.TOP_RIGHT);
      thumbnail.getChildren().add(badge);
      Tooltip tip = Views.tooltip("");
      tip.setOnShowing(
          event -> withItem(each -> tip.setText(source.title(each) + "\n" + source.details(each))));
      Tooltip.install(this, tip);
      setOnMousePressed(event -> chosen.set(item));
      setOnMouseClicked(
          event -> {
            if (event.getClickCount() == 2 && event.getButton() == MouseButton.PRIMARY) {
              context.attempt(() -> withItem(source::activate));
            } else if (event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
              context.attempt(() -> withItem(source::preview));
              grid.requestFocus();
            }
          });
      setOnContextMenuRequested(event -> showMenu());
      setOnDragDetected(
          event -> withItem(each -> DragController.start(this, each, source.title(each))));
    }

    private void showMenu() {
      withItem(
          each ->
              Views.showMenuUnder(
                  new TreeMap<>(source.actions(each))
                      .entrySet().stream()
                          .map(
                              action ->
                                  Views.menuItem(
                                      action.getKey(), () -> context.attempt(action.getValue())))
                          .toList(),
                  thumbnail));
    }

    private void withItem(Consumer<T> action) {
      if (item != null) {
        action.accept(item);
      }
    }

    void show() {
      Views.setShown(this, item != null);
      withItem(
          each -> {
            title.setText(Views.oneLine(source.title(each)));
            source.decorateTile(each, thumbnail, badge);
            Views.setPseudoClass(this, "chosen", each.equals(chosen.get()));
          });
    }
  }
}

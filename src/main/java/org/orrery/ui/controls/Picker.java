package org.orrery.ui.controls;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.asset.AssetKind;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.Role;

/**
 * A popup list with a filter. The arrow keys move through it, Enter or a click chooses, and Escape
 * or a click elsewhere cancels.
 */
public final class Picker<T> {
  private static final int WIDTH = 330;
  private static final int HEIGHT = 340;

  /**
   * The heights of rows, matching the style sheet, and the total height of the popup's other parts.
   */
  private static final int ROW_HEIGHT = 23;

  private static final int TALL_ROW_HEIGHT = 38;
  private static final int FRAME_HEIGHT = 80;

  private final Popup popup = new Popup();
  private final TextField filter = new FilterField();
  private final ListView<T> list = new ListView<>();
  private final VBox box;
  private final FilterRanking<T> matches;
  private final List<T> choices;
  private final Function<T, Entry> entries;
  private Consumer<T> chosen = choice -> {};
  private Consumer<T> previewed = choice -> {};
  private Runnable cancelled = () -> {};
  private boolean done;

  /** The text and icon of a choice. The filter searches the title and the detail. */
  public record Entry(String title, String detail, Supplier<Node> graphic) {
    public static final Entry NONE =
        new Entry(Messages.of("sheet.none"), "", () -> new FontIcon("mdi2c-cancel"));

    public static Entry of(EntityFile file) {
      return new Entry(
          file.model().relative(file.document().path()),
          Phrases.contents(file),
          () -> Icons.of(file.format()).create());
    }

    /** The entry for a mesh or an image file. */
    public static Entry of(Path asset, ProjectModel model) {
      return new Entry(
          String.valueOf(asset.getFileName()),
          model.relative(requireNonNull(asset.getParent())),
          () ->
              new FontIcon(
                  AssetKind.MESH.matches(asset) ? "mdi2c-cube-outline" : "mdi2i-image-outline"));
    }

    public static Entry of(Entity entity) {
      String detail =
          entity.classDef().name()
              + (entity.isDescriptor()
                  ? Messages.of("common.type", entity.type())
                  : entity.id() == null ? "" : " · #" + entity.id());
      Entity parent = entity.parent();
      return new Entry(
          entity.title(),
          parent != null && parent.role() != Role.ROOT
              ? Messages.of("common.detailInParent", detail, parent.title())
              : detail,
          () -> Icons.of(entity).create());
    }
  }

  public Picker(String prompt, List<T> choices, Function<T, Entry> entries) {
    this.choices = choices;
    this.entries = entries;
    matches = new FilterRanking<>(choices, entries);
    filter.setPromptText(prompt);
    filter.textProperty().addListener((text, before, now) -> applyFilter(now));
    list.getItems().setAll(choices);
    list.setFocusTraversable(false);
    list.setPlaceholder(
        Views.hint(
            choices.isEmpty()
                ? Messages.of("common.thereIsNothingTo")
                : Messages.of("common.nothingMatches")));
    list.setCellFactory(view -> new ChoiceCell());
    list.getStyleClass().add("rows");
    VBox.setVgrow(list, Priority.ALWAYS);
    box = new VBox(filter, list, Views.label(Messages.of("common.toMoveEnterTo"), "picker-help"));
    box.getStyleClass().add("picker");
    box.setPrefSize(WIDTH, HEIGHT);
    box.addEventFilter(KeyEvent.KEY_PRESSED, this::onKeyPressed);
    // An unhandled key, such as the repeat of a held shortcut, would otherwise reach the window's
    // shortcuts.
    box.addEventHandler(KeyEvent.KEY_PRESSED, Event::consume);
    popup.getContent().add(box);
    popup.setAutoHide(true);
    popup.setOnHidden(
        event -> {
          if (!done) {
            cancelled.run();
          }
        });
  }

  public Picker<T> onChoose(Consumer<T> action) {
    chosen = action;
    return this;
  }

  /**
   * Previews each choice as the arrow keys reach it. The second action reverts the preview if the
   * picker is cancelled.
   */
  public Picker<T> onPreview(Consumer<T> preview, Runnable revert) {
    previewed = preview;
    cancelled = revert;
    return this;
  }

  /** Widens the popup for long details. */
  public Picker<T> wide() {
    box.setPrefWidth(1.7 * WIDTH);
    return this;
  }

  /** Uses taller rows, for thumbnails. */
  public Picker<T> tall() {
    list.getStyleClass().add("tall");
    return this;
  }

  /** Opens under a control, aligned with its right edge, with the current choice selected. */
  public void showUnder(Node anchor, @Nullable T current) {
    Bounds at = anchor.localToScreen(anchor.getLayoutBounds());
    double left = anchor.getScene().getWindow().getX();
    show(anchor, Math.max(left + 8, at.getMaxX() - WIDTH), at.getMaxY() + 2, current);
  }

  /** Opens near the top of a panel. */
  public void showOver(Node panel, @Nullable T current) {
    Bounds at = panel.localToScreen(panel.getLayoutBounds());
    show(panel, at.getCenterX() - box.getPrefWidth() / 2, at.getMinY() + 40, current);
  }

  private void show(Node owner, double x, double y, @Nullable T current) {
    int row = list.getStyleClass().contains("tall") ? TALL_ROW_HEIGHT : ROW_HEIGHT;
    box.setPrefHeight(Math.min(HEIGHT, FRAME_HEIGHT + (double) row * Math.max(3, choices.size())));
    popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_LEFT);
    // A popup gets its keys from its owner, which must be the window that has the focus.
    popup.show(
        Window.getWindows().stream()
            .filter(window -> window instanceof Stage && window.isFocused())
            .findFirst()
            .orElse(owner.getScene().getWindow()),
        x,
        y);
    int index = current == null ? -1 : choices.indexOf(current);
    list.getSelectionModel().select(index);
    list.scrollTo(Math.max(0, index - 3));
    filter.requestFocus();
  }

  private void applyFilter(String text) {
    list.getItems().setAll(matches.of(text));
    moveTo(0);
  }

  private void onKeyPressed(KeyEvent event) {
    int at = list.getSelectionModel().getSelectedIndex();
    switch (event.getCode()) {
      case DOWN -> moveTo(at + 1);
      case UP -> moveTo(at - 1);
      case PAGE_DOWN -> moveTo(at + 8);
      case PAGE_UP -> moveTo(at - 8);
      case ENTER -> choose(list.getSelectionModel().getSelectedItem());
      case ESCAPE -> popup.hide();
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void moveTo(int wanted) {
    if (!list.getItems().isEmpty()) {
      int index = Math.max(0, Math.min(list.getItems().size() - 1, wanted));
      list.getSelectionModel().select(index);
      Lists.reveal(list, index);
      previewed.accept(list.getItems().get(index));
    }
  }

  private void choose(@Nullable T choice) {
    if (choice != null) {
      done = true;
      popup.hide();
      chosen.accept(choice);
    }
  }

  private final class ChoiceCell extends RowCell<T> {
    ChoiceCell() {
      setOnMouseClicked(event -> choose(getItem()));
    }

    @Override
    protected void show(T choice) {
      Entry entry = entries.apply(choice);
      row.getChildren().set(0, entry.graphic().get());
      title.setText(Views.oneLine(entry.title()));
      detail.setText(Views.oneLine(entry.detail()));
    }
  }
}

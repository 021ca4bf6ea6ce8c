package org.orrery.ui.controls;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/**
 * A scrolling column of lines of any height, which builds views only for the lines in sight.
 *
 * <p>{@code ListView} hands a cell to another item as it scrolls, which loses the focus and any
 * typed text. Here a view belongs to one key and is cached by it, and the focused view stays in the
 * scene wherever the list is scrolled. A few lines beyond each edge exist too, so that Tab reaches
 * them.
 */
public final class VirtualList extends Region {
  private static final int OVERSCAN = 3;
  private static final int MAX_CACHED = 300;
  private static final double ESTIMATED_HEIGHT = 27;
  private static final double OUT_OF_SIGHT = -10_000;

  private final Pane content =
      new Pane() {
        @Override
        protected void layoutChildren() {}
      };
  private final ScrollBar bar = new ScrollBar();
  private final Rectangle clip = new Rectangle();
  private final Map<Object, Cell> cache = new LinkedHashMap<>(16, 0.75f, true);
  private final Consumer<Region> onEvicted;
  private List<? extends Line> lines = List.of();
  private double[] heights = {};

  /** The cells in the scene, in the order of their lines. */
  private List<Cell> attached = List.of();

  /** The topmost line in sight, and how many pixels of that line are scrolled off. */
  private int first;

  private double offset;
  private boolean updatingBar;

  /** One line of the list. */
  public interface Line {
    /** Lines with equal keys share a view. No two lines of one list may have the same key. */
    Object key();

    /** Shows the line in the view that was last used for its key, or in a new view. */
    Region show(@Nullable Region reused);
  }

  private static final class Cell {
    final Object key;
    final Region view;
    Line line;
    int index;
    double height;

    /** The width at which the height was measured. */
    double width = Double.NaN;

    Cell(Line line) {
      this.line = line;
      key = line.key();
      view = line.show(null);
    }
  }

  /** The action is given each view that is dropped from the cache. */
  public VirtualList(Consumer<Region> onEvicted) {
    this.onEvicted = onEvicted;
    setMinSize(0, 0);
    setPrefSize(0, 0);
    content.setClip(clip);
    bar.setOrientation(Orientation.VERTICAL);
    bar.setUnitIncrement(ESTIMATED_HEIGHT);
    bar.valueProperty().addListener((value, before, now) -> followBar(now.doubleValue()));
    getChildren().addAll(content, bar);
    setOnScroll(
        event -> {
          event.consume();
          scrollBy(-event.getDeltaY());
        });
    addEventFilter(KeyEvent.KEY_PRESSED, this::onKeyPressed);
    sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe(owner -> revealFocus());
  }

  /** Replaces the lines, keeping the scroll position. The views in sight are updated at once. */
  public void setLines(List<? extends Line> replacement) {
    if (replacement.size() != lines.size()) {
      heights = new double[replacement.size()];
      Arrays.fill(heights, ESTIMATED_HEIGHT);
    }
    lines = replacement;
    first = Math.max(0, Math.min(first, lines.size() - 1));
    scrollBy(0);
  }

  /** Every cached view, in sight or not. */
  public Stream<Region> views() {
    return List.copyOf(cache.values()).stream().map(cell -> cell.view);
  }

  public void scrollBy(double pixels) {
    offset += pixels;
    arrange();
    requestLayout();
  }

  public void scrollToTop() {
    first = 0;
    offset = 0;
    scrollBy(0);
  }

  /** Returns a line's view, after scrolling it to the middle unless it is wholly in sight. */
  public Region reveal(int index) {
    Cell cell = cache.get(lines.get(index).key());
    if (cell == null
        || !attached.contains(cell)
        || cell.view.getLayoutY() < 0
        || cell.view.getLayoutY() + cell.view.getHeight() > getHeight()) {
      first = index;
      offset = 0;
      scrollBy(-getHeight() / 2);
    }
    return cellAt(index).view;
  }

  private void onKeyPressed(KeyEvent event) {
    KeyCode key = event.getCode();
    if (key == KeyCode.TAB) {
      revealFocus();
    } else if ((key == KeyCode.PAGE_DOWN || key == KeyCode.PAGE_UP) && !event.isShortcutDown()) {
      event.consume();
      scrollBy((key == KeyCode.PAGE_DOWN ? 1 : -1) * (getHeight() - ESTIMATED_HEIGHT));
    }
  }

  private @Nullable Cell focusedCell() {
    return attached.stream()
        .filter(cell -> Views.hasFocusWithin(cell.view))
        .findFirst()
        .orElse(null);
  }

  private void revealFocus() {
    Cell cell = focusedCell();
    if (cell == null) {
      return;
    }
    double top = cell.view.getLayoutY();
    double below = top + cell.view.getHeight() - getHeight();
    if (top == OUT_OF_SIGHT) {
      reveal(cell.index);
    } else if (cell.view.getHeight() <= getHeight() && (top < 0 || below > 0)) {
      scrollBy(top < 0 ? top : below);
    }
  }

  private void followBar(double position) {
    if (!updatingBar) {
      first = 0;
      offset = position;
      while (first < heights.length - 1 && offset >= heights[first]) {
        offset -= heights[first++];
      }
      requestLayout();
    }
  }

  @Override
  protected void layoutChildren() {
    double width = contentWidth();
    content.resize(width, getHeight());
    clip.setWidth(width);
    clip.setHeight(getHeight());
    bar.resizeRelocate(width, 0, getWidth() - width, getHeight());
    arrange();
  }

  private double contentWidth() {
    return Math.max(0, getWidth() - snapSizeX(bar.prefWidth(-1)));
  }

  /** Attaches, measures and places the views in and near sight, and detaches all others. */
  private void arrange() {
    Cell focused = focusedCell();
    Map<Integer, Cell> measured = new HashMap<>();
    IntToDoubleFunction height =
        index -> {
          measured.computeIfAbsent(index, this::measure);
          return heights[index];
        };
    NavigableMap<Integer, Cell> placed = new TreeMap<>();
    if (!lines.isEmpty() && getHeight() > 0 && getWidth() > 0) {
      clampScroll(height);
      int start = Math.max(0, first - OVERSCAN);
      double y = -offset - IntStream.range(start, first).mapToDouble(height).sum();
      for (int index = start, beyond = 0; index < lines.size() && beyond < OVERSCAN; index++) {
        beyond += y >= getHeight() ? 1 : 0;
        double size = height.applyAsDouble(index);
        Cell cell = requireNonNull(measured.get(index));
        cell.view.resizeRelocate(0, Math.rint(y), contentWidth(), size);
        placed.put(index, cell);
        y += size;
      }
    }
    if (focused != null && !placed.containsValue(focused)) {
      indexOf(focused)
          .ifPresent(
              index -> {
                placed.put(index, cellAt(index));
                focused.view.setLayoutY(OUT_OF_SIGHT);
              });
    }
    attach(List.copyOf(placed.values()));
    updateBar();
  }

  private OptionalInt indexOf(Cell cell) {
    return IntStream.concat(
            IntStream.of(Math.min(cell.index, lines.size() - 1)), IntStream.range(0, lines.size()))
        .filter(index -> index >= 0 && lines.get(index).key().equals(cell.key))
        .findFirst();
  }

  /**
   * Moves the position back from beyond either end, and makes {@link #first} the top line again.
   */
  private void clampScroll(IntToDoubleFunction height) {
    double filled = -offset;
    for (int index = first; index < lines.size() && filled < getHeight(); index++) {
      filled += height.applyAsDouble(index);
    }
    offset -= Math.max(0, getHeight() - filled);
    while (offset < 0 && first > 0) {
      offset += height.applyAsDouble(--first);
    }
    offset = Math.max(0, offset);
    while (offset > 0 && first < lines.size() - 1 && offset >= height.applyAsDouble(first)) {
      offset -= heights[first++];
    }
  }

  private Cell cellAt(int index) {
    Line line = lines.get(index);
    Cell cell = cache.computeIfAbsent(line.key(), key -> new Cell(line));
    cell.index = index;
    if (cell.line != line) {
      cell.line = line;
      line.show(cell.view);
    }
    return cell;
  }

  private Cell measure(int index) {
    Cell cell = cellAt(index);
    if (cell.view.getParent() == null) {
      content.getChildren().add(cell.view);
      cell.view.applyCss();
      cell.width = Double.NaN;
    }
    if (cell.view.isNeedsLayout() || cell.width != contentWidth()) {
      cell.width = contentWidth();
      cell.height = snapSizeY(cell.view.prefHeight(cell.width));
    }
    heights[index] = cell.view.isVisible() ? cell.height : 0;
    return cell;
  }

  /**
   * Tab follows the order of the children, which is changed without taking any out of the scene.
   */
  private void attach(List<Cell> cells) {
    attached = cells;
    List<Region> views = cells.stream().map(cell -> cell.view).toList();
    content.getChildren().retainAll(views);
    if (!content.getChildren().equals(views)) {
      views.forEach(Node::toFront);
    }
    Iterator<Cell> oldest = cache.values().iterator();
    while (cache.size() > MAX_CACHED && oldest.hasNext()) {
      Region view = oldest.next().view;
      if (view.getParent() == null) {
        oldest.remove();
        onEvicted.accept(view);
      }
    }
  }

  private void updateBar() {
    double total = Arrays.stream(heights).sum();
    updatingBar = true;
    bar.setMax(Math.max(0, total - getHeight()));
    bar.setVisibleAmount(bar.getMax() * Math.max(0.05, getHeight() / Math.max(1, total)));
    bar.setBlockIncrement(getHeight());
    bar.setValue(Arrays.stream(heights, 0, first).sum() + offset);
    bar.setVisible(total > getHeight());
    updatingBar = false;
  }
}

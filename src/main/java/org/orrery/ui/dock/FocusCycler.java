package org.orrery.ui.dock;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.PickResult;
import org.jspecify.annotations.Nullable;
import org.orrery.ui.controls.Views;

/**
 * Moves the focus between panels, highlights the focused panel's header, and opens context menus
 * from the keyboard.
 */
public final class FocusCycler {
  private FocusCycler() {}

  /** Focuses the next visible panel, or the previous one if the direction is -1. */
  public static void move(List<Node> panels, int direction) {
    List<Node> shown = panels.stream().filter(panel -> focusTarget(panel).isPresent()).toList();
    int at =
        IntStream.range(0, shown.size())
            .filter(
                index ->
                    Views.hasFocusWithin(shown.get(index))
                        && shown.get(index).getScene().getWindow().isFocused())
            .findFirst()
            .orElse(direction > 0 ? -1 : 0);
    if (!shown.isEmpty()) {
      Node next = shown.get(Math.floorMod(at + direction, shown.size()));
      focusPanel(next);
      if (!next.getScene().getWindow().isFocused()) {
        next.getScene().getWindow().requestFocus();
      }
    }
  }

  /** Installs the header highlight and the context menu keys in a scene. */
  public static void install(Scene scene) {
    scene
        .focusOwnerProperty()
        .addListener(
            (owner, before, now) -> {
              headersAbove(before)
                  .forEach(header -> Views.setPseudoClass(header, "keyboard", false));
              headersAbove(now).forEach(header -> Views.setPseudoClass(header, "keyboard", true));
            });
    // Only on Windows does JavaFX turn these keys into a request for a menu.
    if (!System.getProperty("os.name").startsWith("Windows")) {
      scene.addEventFilter(
          KeyEvent.KEY_PRESSED,
          event -> {
            if (event.getCode() == KeyCode.CONTEXT_MENU
                || (event.getCode() == KeyCode.F10 && event.isShiftDown())) {
              event.consume();
              Optional.ofNullable(scene.getFocusOwner()).ifPresent(FocusCycler::requestContextMenu);
            }
          });
    }
  }

  private static Stream<Node> headersAbove(@Nullable Node node) {
    return Stream.iterate(node, Objects::nonNull, Node::getParent)
        .filter(each -> each.getStyleClass().contains("panel"))
        .flatMap(panel -> Stream.of(".panel-header", ".sheet-header").map(panel::lookup))
        .filter(Objects::nonNull);
  }

  private static void requestContextMenu(Node owner) {
    Node place =
        owner.lookupAll(".list-cell").stream()
            .filter(
                cell ->
                    cell.isVisible()
                        && cell.getPseudoClassStates()
                            .contains(PseudoClass.getPseudoClass("chosen")))
            .findFirst()
            .orElse(owner);
    Bounds inScene = place.localToScene(place.getLayoutBounds());
    Bounds onScreen = place.localToScreen(place.getLayoutBounds());
    owner.fireEvent(
        new ContextMenuEvent(
            ContextMenuEvent.CONTEXT_MENU_REQUESTED,
            inScene.getCenterX(),
            inScene.getCenterY(),
            onScreen.getCenterX(),
            onScreen.getCenterY(),
            true,
            new PickResult(owner, inScene.getCenterX(), inScene.getCenterY())));
  }

  public static void focusPanel(Node panel) {
    focusTarget(panel).ifPresent(Node::requestFocus);
  }

  /** The node to focus in a panel: its list or grid, or else its first focusable control. */
  private static Optional<Node> focusTarget(Node panel) {
    return panel.getScene() == null
        ? Optional.empty()
        : focusableNodes(panel).min(Comparator.comparing(node -> !isMainControl(node)));
  }

  private static boolean isMainControl(Node node) {
    return node.getStyleClass().contains("rows") || node.getStyleClass().contains("grid");
  }

  private static Stream<Node> focusableNodes(Node node) {
    if (!node.isVisible() || node.isDisabled()) {
      return Stream.empty();
    }
    if (node.isFocusTraversable()) {
      return Stream.of(node);
    }
    return node instanceof Parent parent
        ? parent.getChildrenUnmodifiable().stream().flatMap(FocusCycler::focusableNodes)
        : Stream.empty();
  }
}

package org.orrery.ui.controls;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.fxml.FXMLLoader;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import javax.xml.stream.XMLInputFactory;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.model.MemberPath;

/** Loads FXML views, and creates the small controls that panels share. */
public final class Views {
  static {
    // The workbook reader brings a StAX provider of its own, which would otherwise parse the views.
    System.getProperties()
        .putIfAbsent(
            "javax.xml.stream.XMLInputFactory",
            XMLInputFactory.newDefaultFactory().getClass().getName());
  }

  private static final double NARROW = 540;

  private Views() {}

  public static URL resource(String name) {
    return requireNonNull(Views.class.getResource("/org/orrery/" + name), name);
  }

  /** Loads a view, filling the controller's {@code @FXML} fields. */
  public static Region load(String name, Object controller) {
    FXMLLoader loader = new FXMLLoader(resource("views/" + name + ".fxml"), Messages.BUNDLE);
    loader.setController(controller);
    try {
      return (Region) loader.load();
    } catch (IOException broken) {
      throw new UncheckedIOException(broken);
    }
  }

  public static Label label(String text, String... styles) {
    Label label = new Label(text);
    label.getStyleClass().addAll(styles);
    return label;
  }

  /** A label with wrapped text, for a dialog. */
  public static Label paragraph(String text) {
    Label label = new Label(text);
    label.setWrapText(true);
    label.setPrefWidth(460);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  /** A line of a form: a label and its input. */
  public static HBox labelled(String name, Control input) {
    Label label = label(name, "form-label");
    label.setLabelFor(input);
    input.setAccessibleText(name);
    input.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(input, Priority.ALWAYS);
    HBox line = new HBox(8, label, input);
    line.setAlignment(Pos.CENTER_LEFT);
    return line;
  }

  /** The hint that an empty panel shows. */
  public static Label hint(String text) {
    return label(text, "hint");
  }

  /** A small borderless button with an icon. */
  public static Button iconButton(String icon, String tip, Runnable action) {
    Button button = new Button("", new FontIcon(icon));
    button.getStyleClass().add("icon-button");
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setTooltip(tooltip(tip));
    button.setAccessibleText(tip);
    button.setOnAction(event -> action.run());
    return button;
  }

  public static Tooltip tooltip(String text) {
    Tooltip tooltip = new Tooltip(text);
    tooltip.setShowDelay(Duration.millis(450));
    tooltip.setShowDuration(Duration.INDEFINITE);
    tooltip.setWrapText(true);
    tooltip.setMaxWidth(380);
    return tooltip;
  }

  /** Shows a menu under a control. */
  public static void showMenuUnder(List<MenuItem> items, Node anchor) {
    Bounds at = anchor.localToScreen(anchor.getLayoutBounds());
    new ContextMenu(items.toArray(MenuItem[]::new))
        .show(anchor.getScene().getWindow(), at.getMinX(), at.getMaxY());
  }

  public static MenuItem menuItem(String text, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setOnAction(event -> action.run());
    return item;
  }

  /** An id for the node that shows a member, such as {@code member-Loot-drops-2-weight}. */
  public static String idOf(String prefix, MemberPath path) {
    return prefix + "-" + path.toString().replace("]", "").replace('[', '-').replace('.', '-');
  }

  public static Region spacer() {
    Region spacer = new Region();
    HBox.setHgrow(spacer, Priority.ALWAYS);
    return spacer;
  }

  /** Shows a node, or hides it so that it takes no room. */
  public static void setShown(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  /** Gives a panel the pseudo-class "narrow" while its buttons have no room for their captions. */
  public static void markWhenNarrow(Region panel) {
    panel
        .widthProperty()
        .addListener(
            (width, before, now) -> setPseudoClass(panel, "narrow", now.doubleValue() < NARROW));
  }

  public static void setPseudoClass(Node node, String pseudoClass, boolean on) {
    node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
  }

  /** Replaces line breaks and tabs with visible symbols, so that a text fits on one line. */
  public static String oneLine(String text) {
    return text.replace('\n', '␤').replace('\r', '␍').replace('\t', '␉');
  }

  /** Undoes {@link #oneLine}. */
  public static String fromOneLine(String text) {
    return text.replace('␤', '\n').replace('␍', '\r').replace('␉', '\t');
  }

  /**
   * Whether the focus owner is inside a node. {@code Node.isFocusWithin} goes stale once nodes have
   * been moved.
   */
  public static boolean hasFocusWithin(Node node) {
    return node.getScene() != null
        && Stream.iterate(node.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
            .anyMatch(each -> each == node);
  }
}

package org.orrery.ui.dock;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Tab;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.ui.controls.LayoutBoundary;

/** A panel that can be moved, with its tab. Its content is made when it is first shown. */
public final class DockPanel {
  final String name;
  final Tab tab = new Tab();
  private final String title;
  private final Supplier<Region> maker;
  private final BooleanProperty shown = new SimpleBooleanProperty();
  private @Nullable Region content;
  BooleanSupplier offered = () -> true;
  Runnable onClosed = () -> {};
  boolean hasHeader;
  boolean fixed;
  private @Nullable Runnable focusAction;

  /** The name is the one in stored layouts. */
  public DockPanel(String name, String title, String icon, Supplier<Region> maker) {
    this.name = name;
    this.title = title;
    this.maker = maker;
    tab.setText(title);
    tab.setId("tab-" + name);
    tab.setGraphic(new FontIcon(icon));
    tab.setUserData(this);
  }

  /** Hides the panel, without closing it, while a condition does not hold. */
  public DockPanel offeredWhen(BooleanSupplier condition) {
    offered = condition;
    return this;
  }

  /** Says that the content has a header, which stands in for the tab while the panel is alone. */
  public DockPanel withHeader() {
    hasHeader = true;
    return this;
  }

  /**
   * Makes it the panel that the others stand around. It has no tab, and cannot be moved or closed.
   */
  public DockPanel fixed() {
    fixed = true;
    return withHeader();
  }

  public DockPanel focusing(Runnable action) {
    focusAction = action;
    return this;
  }

  /** Sets what runs when the user closes it. */
  public DockPanel onClosed(Runnable action) {
    onClosed = action;
    return this;
  }

  /** Calls a listener now, and whenever the panel comes into view or leaves it. */
  public DockPanel onShown(Consumer<Boolean> listener) {
    shown.subscribe(listener);
    return this;
  }

  public String name() {
    return name;
  }

  public String title() {
    return title;
  }

  public Tab tab() {
    return tab;
  }

  public boolean isOffered() {
    return offered.getAsBoolean();
  }

  /** Whether it is open, and its tab is the selected one. */
  public boolean isShown() {
    return shown.get();
  }

  Region content() {
    if (content == null) {
      content = new LayoutBoundary(maker.get());
    }
    return content;
  }

  void setShown(boolean now) {
    if (now || content != null) {
      content().setVisible(now);
    }
    shown.set(now);
  }

  void focus() {
    content().applyCss();
    if (focusAction == null) {
      FocusCycler.focusPanel(content());
    } else {
      focusAction.run();
    }
  }
}

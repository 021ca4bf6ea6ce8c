package org.orrery.ui.play;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Wiring;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** Lists the actions that each of an entity's components hears and sends. */
final class WiringView {
  private final Label title = Views.label("", "section-title");
  private final VBox lines = new VBox(4);
  private final ScrollPane view;
  private final Consumer<String> choose;
  private List<Object> shown = List.of();

  /** The callback receives an action's name when the user clicks it. */
  WiringView(Consumer<String> choose) {
    this.choose = choose;
    VBox page = new VBox(4, title, lines);
    page.getStyleClass().add("wiring");
    view = new ScrollPane(page);
    view.setId("wiring");
    view.setFitToWidth(true);
    view.setMinSize(0, 0);
  }

  Region view() {
    return view;
  }

  void show(@Nullable Entity entity) {
    List<Wiring> all = entity == null ? List.of() : Wiring.of(entity);
    List<Object> now = List.of(String.valueOf(entity), all);
    if (now.equals(shown)) {
      return;
    }
    shown = now;
    title.setText(
        entity == null
            ? Messages.of("play.wiring")
            : Messages.of("play.wiringOf", entity.quoted()));
    lines.getChildren().clear();
    if (entity == null || all.isEmpty()) {
      Label hint =
          Views.label(
              entity == null
                  ? Messages.of("play.selectEntityToSee")
                  : Messages.of("play.itHearsAndSends"),
              "row-detail");
      hint.setWrapText(true);
      lines.getChildren().add(hint);
    }
    for (String owner : all.stream().map(each -> each.owner().name()).distinct().toList()) {
      FlowPane line = new FlowPane(5, 2, Views.label(owner, "wiring-owner"));
      for (boolean sends : new boolean[] {false, true}) {
        List<String> actions =
            all.stream()
                .filter(each -> each.sends() == sends && each.owner().name().equals(owner))
                .map(Wiring::action)
                .distinct()
                .toList();
        if (!actions.isEmpty()) {
          line.getChildren()
              .add(
                  Views.label(
                      sends ? Messages.of("play.sends") : Messages.of("play.hears"), "row-detail"));
        }
        actions.forEach(action -> line.getChildren().add(link(action, sends, all)));
      }
      lines.getChildren().add(line);
    }
  }

  /**
   * A link for an action. It is highlighted if another of the entity's components is at the other
   * end.
   */
  private Hyperlink link(String action, boolean sends, List<Wiring> all) {
    List<String> others =
        all.stream()
            .filter(each -> each.sends() != sends && each.action().equals(action))
            .map(each -> each.owner().name())
            .distinct()
            .toList();
    Hyperlink link = new Hyperlink(action);
    link.setMnemonicParsing(false);
    Views.setPseudoClass(link, "joined", !others.isEmpty());
    link.setTooltip(
        Views.tooltip(
            others.isEmpty()
                ? (sends
                    ? Messages.of("play.nothingOnThisEntity")
                    : Messages.of("play.nothingOnThisEntitySends"))
                : (sends ? Messages.of("play.heardBy") : Messages.of("play.sentBy"))
                    + String.join(", ", others)));
    link.setOnAction(event -> choose.accept(action));
    return link;
  }
}

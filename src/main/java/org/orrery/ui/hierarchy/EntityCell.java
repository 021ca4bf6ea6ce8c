package org.orrery.ui.hierarchy;

import java.util.List;
import java.util.stream.Collectors;
import javafx.geometry.Bounds;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.rules.Problem;
import org.orrery.rules.Problems;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.ui.common.Desk;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.RowCell;
import org.orrery.ui.common.Views;

/** One row of the tree. */
final class EntityCell extends RowCell<Entity> {
  private static final int INDENT = 14;
  private static final int DEEPEST_INDENT = 12;

  private final Desk desk;
  private final HierarchyPanel panel;
  private final Region indent = new Region();
  private final FontIcon chevron = new FontIcon("mdi2c-chevron-right");
  private final StackPane toggle = new StackPane(chevron);

  EntityCell(Desk desk, HierarchyPanel panel) {
    this.desk = desk;
    this.panel = panel;
    toggle.getStyleClass().add("disclosure");
    HBox lead = new HBox(indent, toggle);
    lead.getStyleClass().add("lead");
    lead.setMinWidth(USE_PREF_SIZE);
    row.getChildren().add(0, lead);
    Tooltip tip = Views.tooltip("");
    tip.setOnShowing(event -> tip.setText(problemText()));
    Tooltip.install(badge, tip);
  }

  private String problemText() {
    Entity entity = getItem();
    List<Problem> own = entity == null ? List.of() : desk.project().problems().of(entity);
    return own.isEmpty()
        ? "Something inside has a problem."
        : own.stream().map(Problem::message).collect(Collectors.joining("\n"));
  }

  /** Whether a point of the scene is on the arrow that opens and closes the row. */
  boolean isOnToggle(double sceneX, double sceneY) {
    return toggle.isVisible() && toggle.contains(toggle.sceneToLocal(sceneX, sceneY));
  }

  Bounds titleBounds() {
    return title.localToScene(title.getLayoutBounds());
  }

  @Override
  protected void updateItem(@Nullable Entity item, boolean empty) {
    super.updateItem(item, empty);
    if (item == null || empty) {
      Views.mark(this, "chosen", false);
    }
  }

  @Override
  protected void show(Entity entity) {
    if (!entity.isLive()) {
      return;
    }
    indent.setPrefWidth(Math.min(DEEPEST_INDENT, Outline.depth(entity)) * INDENT);
    toggle.setVisible(entity.hasChildren());
    chevron.setRotate(panel.isOpen(entity) ? 90 : 0);
    Icons.of(entity).applyTo(icon);
    title.setText(Views.oneLine(entity.title()));
    detail.setText(detail(entity));
    setAccessibleText(entity.title());
    Problems problems = desk.project().problems();
    Icons.badge(badge, problems.worstIn(entity));
    badge.setOpacity(problems.of(entity).isEmpty() ? 0.5 : 1);
    boolean hidden =
        entity.isInstance() && BoolSyntax.isFalse(Members.value(entity, MemberPath.VISIBLE));
    Views.mark(this, "dim", hidden || !panel.matches(entity));
    Views.mark(this, "chosen", desk.selection().entities().contains(entity));
  }

  private static String detail(Entity entity) {
    if (entity.isDescriptor()) {
      return entity.classDef().name() + " · " + entity.attribute(MemberPath.TYPE);
    }
    return entity.id() == null ? "" : "#" + entity.id();
  }
}

package org.orrery.ui.sheet;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.model.Colliders;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.session.tool.ColliderFit;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.controls.VirtualList;

/**
 * The rows of one section that belong to one component or, in plain XML, to one inner element.
 *
 * @param name the component and the elements inside it, or an empty string for the entity's own
 */
record MemberGroup(Section section, String name) {
  static MemberGroup of(SheetRow row) {
    List<String> element = row.loneElement();
    if (!element.isEmpty()) {
      return new MemberGroup(
          row.section(), String.join(" › ", element.subList(0, element.size() - 1)));
    }
    MemberPath path = row.path();
    return new MemberGroup(
        row.section(),
        !path.isNested()
            ? path.component()
            : Stream.concat(
                    Stream.of(path.component()), path.within().stream().map(Object::toString))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" › ")));
  }

  /** The group's heading, which folds it. */
  record Heading(SheetContext sheet, MemberGroup key, List<SheetRow> rows, boolean open)
      implements VirtualList.Line {
    @Override
    public Region show(@Nullable Region reused) {
      HBox view =
          reused instanceof HBox old
              ? old
              : new HBox(
                  sheet.folds().button(key, "component"),
                  new FontIcon(),
                  Views.spacer(),
                  fitButton(),
                  removeButton());
      Button title = (Button) view.getChildren().get(0);
      view.setAlignment(Pos.BOTTOM_LEFT);
      title.setWrapText(true);
      Folds.update(title, key.name(), open);
      Icons.badge(
          (FontIcon) view.getChildren().get(1),
          open ? null : SheetRow.worstIn(rows, sheet.editor().project().problems()));
      Entity entity = rows.get(0).entity();
      Views.setShown(view.getChildren().get(3), holdsColliderShape());
      Views.setShown(
          view.getChildren().get(4),
          ComponentActions.takesComponents(entity)
              && entity.blueprint().components().contains(key.name()));
      return view;
    }

    private Button removeButton() {
      Button remove = ComponentsView.removeButton(sheet, key.name());
      remove.getStyleClass().add("remove-component");
      return remove;
    }

    private boolean holdsColliderShape() {
      return rows.get(0).entity().file().holdsEntities()
          && Colliders.isCollider(sheet.editor().model().schema().componentNamed(key.name()))
          && key.section() != Section.IGNORED
          && rows.stream().anyMatch(row -> row.path().name().equals("shape"));
    }

    private Button fitButton() {
      EditorContext context = sheet.editor();
      Button fit = new Button(Messages.of("sheet.fitToMesh"));
      fit.setId("fit-" + key.name());
      fit.getStyleClass().add("small");
      fit.setMinWidth(Region.USE_PREF_SIZE);
      fit.setTooltip(Views.tooltip(Messages.of("sheet.fitToMeshHelp")));
      fit.setOnAction(
          event -> {
            context.pendingInput().commit();
            context.attempt(() -> ColliderFit.apply(context.tools(), key.name()::equals));
          });
      HBox.setMargin(fit, new Insets(2, 8, 2, 0));
      return fit;
    }
  }

  /** The link that shows or hides the group's seldom changed members. */
  record MinorLink(Folds folds, MemberGroup group, int count) implements VirtualList.Line {
    @Override
    public Object key() {
      return List.of(group);
    }

    @Override
    public Region show(@Nullable Region reused) {
      Hyperlink link = reused instanceof Hyperlink old ? old : new Hyperlink();
      if (reused == null) {
        link.setId("fold-" + group.name());
        link.getStyleClass().add("footer-line");
        link.setOnAction(event -> folds.toggleMinor(group));
      }
      link.setText(
          folds.showsMinor(group)
              ? Messages.of("sheet.showFewer", count)
              : Messages.of("sheet.showMore", count));
      return link;
    }
  }
}

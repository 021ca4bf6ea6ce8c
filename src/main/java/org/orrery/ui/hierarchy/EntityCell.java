package org.orrery.ui.hierarchy;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Problems;
import org.orrery.edit.variant.VariantDifference;
import org.orrery.edit.variant.VariantEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.GroupTree;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.Role;
import org.orrery.profile.EntityRule;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.session.HiddenAndLocked;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;
import org.orrery.ui.thumbnails.Portrait;
import org.orrery.ui.thumbnails.Thumbnail;
import org.orrery.xml.Comments;

/** One row of the tree. */
final class EntityCell extends RowCell<Row> {
  private static final int INDENT = 14;
  private static final int NARROW_INDENT = 9;
  private static final int DEEPEST_INDENT = 12;

  private final EditorContext context;
  private final HierarchyPanel panel;
  private final Portrait portrait;
  private final Region indent = new Region();
  private final FontIcon chevron = new FontIcon("mdi2c-chevron-right");
  private final StackPane toggle = new StackPane(chevron);

  private final FontIcon difference = new FontIcon();
  private final StackPane goToGroup = new StackPane(new FontIcon("mdi2a-arrow-right"));
  private final Map<HiddenAndLocked.Mark, StackPane> switches =
      new EnumMap<>(HiddenAndLocked.Mark.class);

  EntityCell(EditorContext context, HierarchyPanel panel) {
    this.context = context;
    this.panel = panel;
    portrait = new Portrait(context.thumbnails());
    toggle.getStyleClass().add("disclosure");
    HBox lead = new HBox(indent, toggle);
    lead.getStyleClass().add("lead");
    lead.setMinWidth(USE_PREF_SIZE);
    row.getChildren().add(0, lead);
    switches.put(HiddenAndLocked.Mark.HIDDEN, new StackPane(new FontIcon("mdi2e-eye-off-outline")));
    switches.put(HiddenAndLocked.Mark.LOCKED, new StackPane(new FontIcon("mdi2l-lock-outline")));
    hoverProperty().addListener((hover, before, now) -> refresh());
  }

  /**
   * Creates the row's buttons and tooltips on first need. They are costly to build and style, and
   * most rows never show them.
   */
  private void createButtons() {
    if (goToGroup.getParent() != null) {
      return;
    }
    switches.forEach(
        (mark, button) -> {
          button.getStyleClass().addAll("tree-switch", mark.name().toLowerCase(Locale.ROOT));
          Tooltip.install(
              button,
              Views.tooltip(
                  mark == HiddenAndLocked.Mark.HIDDEN
                      ? Messages.of("hierarchy.hideInEditor")
                      : Messages.of("hierarchy.lockAgainstPickingAnd")));
          row.getChildren().add(button);
        });
    goToGroup.getStyleClass().addAll("tree-switch", "jump");
    Tooltip.install(goToGroup, Views.tooltip(Messages.of("hierarchy.editThisPartIn")));
    row.getChildren().add(goToGroup);
    Tooltip tip = Views.tooltip("");
    tip.setOnShowing(event -> tip.setText(problemText()));
    Tooltip.install(badge, tip);
  }

  /** The row's entity, or null for a heading and for an empty row. */
  @Nullable Entity entity() {
    return getItem() == null ? null : getItem().entity();
  }

  private String problemText() {
    Entity entity = entity();
    List<Problem> own = entity == null ? List.of() : context.project().problems().of(entity);
    return own.isEmpty()
        ? Messages.of("hierarchy.somethingInsideHasProblem")
        : own.stream().map(Problem::message).collect(Collectors.joining("\n"));
  }

  /** Whether a point of the scene is on the arrow that opens and closes the row. */
  boolean isOnToggle(double sceneX, double sceneY) {
    return toggle.isVisible() && toggle.contains(toggle.sceneToLocal(sceneX, sceneY));
  }

  /** Whether a point of the scene is on the arrow that leads from a part to its group. */
  boolean isOnGoToGroup(double sceneX, double sceneY) {
    return goToGroup.isVisible() && goToGroup.contains(goToGroup.sceneToLocal(sceneX, sceneY));
  }

  /** The mark whose toggle button is at a point of the scene, or null. */
  HiddenAndLocked.@Nullable Mark markAt(double sceneX, double sceneY) {
    return switches.entrySet().stream()
        .filter(
            each ->
                each.getValue().isVisible()
                    && each.getValue().contains(each.getValue().sceneToLocal(sceneX, sceneY)))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(null);
  }

  Bounds titleBounds() {
    return title.localToScene(title.getLayoutBounds());
  }

  @Override
  protected void updateItem(@Nullable Row item, boolean empty) {
    super.updateItem(item, empty);
    if (item == null || empty) {
      Views.setPseudoClass(this, "chosen", false);
    }
  }

  @Override
  protected void show(Row item) {
    Entity entity = item.shown();
    Outline outline = panel.outline();
    if (outline == null || (entity != null && !entity.isLive())) {
      return;
    }
    if (isHover()
        || item.part() != null
        || (entity != null
            && switches.keySet().stream()
                .anyMatch(mark -> context.preview().marks().has(entity, mark)))) {
      createButtons();
    }
    // setPrefWidth would lay out the whole list again, even for an unchanged width.
    indent
        .prefWidthProperty()
        .set(
            (entity != null && entity.isPrefab() && panel.grouping() == Grouping.EXTENDS
                    ? NARROW_INDENT
                    : INDENT)
                * (double) outline.structure().above(item).limit(DEEPEST_INDENT).count());
    toggle.setVisible(outline.structure().hasChildren(item));
    chevron.setRotate(outline.isOpen(item) ? 90 : 0);
    Views.setPseudoClass(this, "heading", entity == null);
    showPicture(entity);
    Views.setPseudoClass(
        this,
        "modded",
        entity != null
            && PrefabIndex.isChangedByProject(entity)
            && PrefabIndex.of(entity).prefabs().game().top() > 0);
    showDifference(entity == null || item.part() != null ? null : VariantEdits.markOf(entity));
    Views.setShown(goToGroup, item.part() != null);
    Views.setPseudoClass(this, "part", item.part() != null);
    if (entity != null) {
      showEntity(entity, outline.matches(entity) && item.part() == null);
      if (item.part() != null) {
        detail.setText(
            requireNonNull(entity.parent()).isPart() ? "" : entity.document().fileName());
        switches.values().forEach(button -> Views.setShown(button, false));
      }
      return;
    }
    title.setText(Views.oneLine(item.heading().replaceFirst("(?s)^(?:.*/)?([^/]*)/$", "$1")));
    EntityFile file = context.workspace().activeFile();
    detail.setText(
        file != null && item.equals(Row.GLOBAL) && file.hasWorlds()
            ? Phrases.entities(file.sizeOf(null))
            : String.valueOf(outline.structure().children(item).size()));
    setAccessibleText(item.heading());
    Icons.badge(badge, null);
    switches.values().forEach(button -> Views.setShown(button, false));
    Views.setPseudoClass(this, "chosen", false);
  }

  private void showDifference(VariantDifference.@Nullable Kind kind) {
    Views.setPseudoClass(this, "differs", kind != null);
    if (kind == null) {
      row.getChildren().remove(difference);
      return;
    }
    Icons.of(kind).applyTo(difference);
    if (difference.getParent() == null) {
      row.getChildren().add(row.getChildren().indexOf(detail), difference);
    }
  }

  /** Shows the entity's portrait if it has one, and otherwise its icon. */
  private void showPicture(@Nullable Entity entity) {
    Thumbnail picture = portrait.show(entity);
    Views.setShown(icon, entity != null && picture == null);
    if (picture == null) {
      row.getChildren().removeIf(Thumbnail.class::isInstance);
    } else if (picture.getParent() == null) {
      row.getChildren().add(row.getChildren().indexOf(icon), picture);
    }
  }

  private void showEntity(Entity entity, boolean matches) {
    Icons.of(entity).applyTo(icon);
    title.setText(Views.oneLine(entity.isPrefab() ? shortTitle(entity) : entity.title()));
    title.setTextOverrun(entity.isPrefab() ? OverrunStyle.CENTER_ELLIPSIS : OverrunStyle.ELLIPSIS);
    title.setTooltip(entity.isPrefab() && isHover() ? Views.tooltip(entity.title()) : null);
    String comment = entity.isMovable() ? Comments.describing(entity.element()) : "";
    int removed = VariantEdits.removedUnder(entity);
    detail.setText(
        Views.oneLine(
            Stream.of(
                    detail(entity),
                    removed == 0
                        ? ""
                        : Messages.of("variant.removedInside", Phrases.number(removed)),
                    comment.isEmpty() ? "" : "// " + comment)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("  "))));
    setAccessibleText(entity.title());
    Problems problems = context.project().problems();
    Icons.badge(badge, problems.worstIn(entity));
    badge.setOpacity(problems.of(entity).isEmpty() ? 0.5 : 1);
    boolean hidden =
        entity.isPlaced() && BoolSyntax.isFalse(Members.value(entity, MemberPath.VISIBLE));
    HiddenAndLocked marks = context.preview().marks();
    boolean marked = switches.keySet().stream().anyMatch(mark -> marks.has(entity, mark));
    switches.forEach(
        (mark, button) -> {
          button.setManaged(entity.isPlaced() && (isHover() || marked));
          button.setVisible(entity.isPlaced() && (isHover() || marks.has(entity, mark)));
          Views.setPseudoClass(button, "on", marks.has(entity, mark));
        });
    Views.setPseudoClass(
        this,
        "dim",
        hidden || marks.hasOrInherits(entity, HiddenAndLocked.Mark.HIDDEN) || !matches);
    Views.setPseudoClass(this, "chosen", context.selection().entities().contains(entity));
  }

  /** A game's names are long, so what the rows above already say is left out. */
  private String shortTitle(Entity entity) {
    String name = entity.title();
    Entity above = panel.parentOf(entity);
    String start = above == null || !above.isPrefab() ? "" : above.title();
    if (!start.isEmpty() && name.startsWith(start + "_")) {
      return "…" + name.substring(start.length());
    }
    boolean folderShown =
        panel.grouping() == Grouping.FOLDER
            || EntityRule.above(start, 1).equals(EntityRule.above(name, 1));
    return name.substring(EntityRule.above(name, folderShown ? 1 : 2).length());
  }

  private static String detail(Entity entity) {
    if (entity.isPrefab()) {
      return entity.prefab().rule().kind().isEmpty() ? entity.prefab().kind() : "";
    }
    if (entity.role() == Role.NODE || entity.role() == Role.ELEMENT) {
      Field value = Fields.dialect(entity).asValue(entity);
      return value != null
          ? value.value()
          : entity.title().equals(entity.classDef().name()) ? "" : entity.classDef().name();
    }
    if (entity.element().is("member") && entity.isInSchema()) {
      Predicate<String> is =
          flag -> BoolSyntax.isTrue(entity.attribute(MemberPath.attribute(flag)));
      return Members.value(entity, MemberPath.TYPE)
          + (is.test("list") ? Messages.of("hierarchy.list") : "")
          + (is.test("mutable") ? Messages.of("hierarchy.saved") : "");
    }
    if (entity.role() == Role.WORLD) {
      return entity == entity.file().activeWorld()
          ? Messages.of("hierarchy.active", Phrases.number(entity.file().sizeOf(entity)))
          : Phrases.entities(entity.file().sizeOf(entity));
    }
    if (entity.isPart()) {
      Entity base = entity.base();
      return entity.file().tree().link(entity) == GroupTree.Link.CHILD
              || entity.attribute(MemberPath.PARENT).isEmpty()
          ? (base == null ? entity.attribute(MemberPath.TYPE) : base.title())
          : Messages.of("hierarchy.parent", Phrases.quote(entity.attribute(MemberPath.PARENT)));
    }
    if (entity.isInSchema()) {
      String parent = entity.attribute(MemberPath.EXTENDS);
      return parent.isEmpty() ? entity.element().name() : Messages.of("hierarchy.extends", parent);
    }
    if (entity.isDescriptor()) {
      return entity.classDef().name() + " · " + entity.attribute(MemberPath.TYPE);
    }
    return entity.id() == null ? "" : "#" + entity.id();
  }
}

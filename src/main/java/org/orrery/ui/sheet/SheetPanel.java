package org.orrery.ui.sheet;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PropertySheet;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.check.rule.Problem;
import org.orrery.model.ElementPath;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.sheet.editors.ValueEditor;
import org.orrery.ui.sheet.editors.ValueEditors;
import org.orrery.xml.Comments;

/** The members that the selected entities share, in a property sheet. */
public final class SheetPanel {
  private static final int MOST_KEPT = 300;

  private final EditorContext context;
  private final Region view;
  private final PropertySheet sheet = new PropertySheet();
  private final SheetSkin skin;
  private final Map<SheetRow.Key, MemberItem> items = new LinkedHashMap<>(16, 0.75f, true);
  private final CoalescedTask refresh = new CoalescedTask(this::refresh);
  private final ComponentsView components;
  private final UsageView usages;
  private final VisualView figure;
  private final Label comment = Views.label("", "member-comment");
  private Set<Entity> shown = Set.of();
  @FXML private VBox body;
  @FXML private FontIcon icon;
  @FXML private Label title;
  @FXML private Label subtitle;
  @FXML private Label problems;
  @FXML private Label empty;
  @FXML private HBox tools;

  public SheetPanel(EditorContext context) {
    this.context = context;
    view = Views.load("sheet", this);
    components = new ComponentsView(context);
    usages = new UsageView(context);
    figure = new VisualView(context);
    comment.setId("entity-comment");
    comment.setMinHeight(Region.USE_PREF_SIZE);
    skin =
        new SheetSkin(
            sheet,
            entity -> context.reveal(entity, null),
            List.of(comment, figure),
            List.of(components, usages));
    sheet.setSkin(skin);
    sheet.setFocusTraversable(false);
    sheet.setPropertyEditorFactory(item -> editorFor((MemberItem) item));
    VBox.setVgrow(sheet, Priority.ALWAYS);
    body.getChildren().add(sheet);
    context.selection().addListener(refresh);
    context.model().addListener(change -> refresh.run());
    context.project().problems().addListener(refresh);
    context.project().assets().onDecoded(file -> refresh.run());
    context.workspace().onRevealMember(this::reveal);
    refresh.run();
  }

  public Region view() {
    return view;
  }

  public void setTools(Node... buttons) {
    tools.getChildren().setAll(buttons);
  }

  private static ValueEditor editorFor(MemberItem item) {
    if (!item.isEditable()) {
      return ValueEditors.readOnly(item.slot(0));
    }
    return item.row().member().isList() ? new ListEditor(item) : ValueEditors.create(item.slot(0));
  }

  private void reveal(MemberPath path) {
    refresh();
    sheet.getItems().stream()
        .map(MemberItem.class::cast)
        .filter(item -> item.row().path().equals(path))
        .max(Comparator.comparing(item -> item.row().problems().size()))
        .ifPresent(skin::reveal);
  }

  private void refresh() {
    Entity entity = context.selection().lead();
    if (!context.selection().entities().equals(shown)) {
      shown = context.selection().entities();
      context.pendingInput().commit();
      items.values().forEach(MemberItem::dropDrafts);
    }
    body.setVisible(entity != null);
    empty.setVisible(entity == null);
    List<MemberItem> current = new ArrayList<>();
    if (entity != null) {
      List<Entity> peers = shown.stream().filter(each -> each.role() == entity.role()).toList();
      describe(entity, peers);
      SharedRows.of(SheetRow.of(entity, context.project().problems()), peers)
          .forEach(row -> current.add(itemFor(row)));
      components.show(
          entity.isInstance()
              ? SharedRows.descriptorsOf(peers)
              : entity.isDescriptor() ? peers : List.of(),
          entity.isInstance());
    }
    usages.show(shown.size() == 1 ? entity : null);
    if (!sheet.getItems().equals(current)) {
      sheet.getItems().setAll(current);
    }
    skin.show();
    Iterator<MemberItem> oldest = items.values().iterator();
    while (items.size() > Math.max(MOST_KEPT, current.size())) {
      skin.forget(oldest.next());
      oldest.remove();
    }
  }

  private MemberItem itemFor(SheetRow row) {
    MemberItem item =
        items.computeIfAbsent(row.key(), key -> new MemberItem(context, row, refresh::flush));
    item.rowProperty().set(row);
    return item;
  }

  private void describe(Entity entity, List<Entity> peers) {
    Icons.of(entity).applyTo(icon);
    title.setText(peers.size() > 1 ? Phrases.subject(peers) : Views.oneLine(entity.title()));
    String kind =
        switch (entity.role()) {
          case ROOT ->
              Messages.of(
                  "sheet.itselfWith",
                  entity.file().format().noun(),
                  Phrases.contents(entity.file()));
          case WORLD ->
              Messages.of("sheet.worldWith", Phrases.entities(entity.file().sizeOf(entity)));
          case PART ->
              entity.classDef().name().isEmpty()
                  ? Messages.of(
                      "sheet.partWith",
                      Optional.ofNullable(entity.base())
                          .map(base -> Messages.of("sheet.fromWith", base.quoted()))
                          .orElse(""))
                  : Messages.of(
                      "sheet.partOfClass",
                      entity.classDef().name(),
                      Optional.ofNullable(entity.base())
                          .map(base -> Messages.of("sheet.fromWith", base.quoted()))
                          .orElse(""));
          case DEFINITION ->
              entity.element().is("action")
                  ? Messages.of("sheet.action")
                  : Messages.of("sheet.aDefinition", entity.element().name());
          case DECLARATION -> {
            String holder = requireNonNull(entity.parent()).title();
            yield entity.element().is("member")
                ? Messages.of("sheet.memberOf", holder)
                : Messages.of("sheet.actionThat", holder, entity.element().name());
          }
          case NODE -> Messages.of("sheet.nodeOfType", entity.classDef().name());
          case ELEMENT -> ElementPath.of(entity.element());
          case DESCRIPTOR, INSTANCE ->
              Messages.of(
                  "sheet.type", entity.classDef().name(), entity.attribute(MemberPath.TYPE));
        };
    subtitle.setText(
        Views.oneLine(peers.size() > 1 ? Phrases.some(peers, 4, Entity::title) : kind));
    String said =
        entity.isMovable() && peers.size() == 1 ? Comments.describing(entity.element()) : "";
    comment.setText(said);
    Views.setShown(comment, !said.isEmpty());
    figure.show(entity.role() == Role.ELEMENT && peers.size() == 1 ? entity : null);
    String general =
        context.project().problems().of(entity).stream()
            .filter(problem -> problem.member() == null)
            .map(Problem::message)
            .collect(Collectors.joining("\n"));
    problems.setText(general);
    Views.setShown(problems, !general.isEmpty());
  }
}

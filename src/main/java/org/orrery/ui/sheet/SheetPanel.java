package org.orrery.ui.sheet;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.check.rule.Problem;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.session.Selection;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.controls.VirtualList;
import org.orrery.xml.Comments;

/** The property sheet, which edits the members that the selected entities share. */
public final class SheetPanel {
  /** More problems than this above the members would leave them no room. */
  private static final int MAX_PROBLEMS = 3;

  private static final KeyCombination FIND = KeyCombination.valueOf("Shortcut+F");

  private final EditorContext context;
  private final Selection selection;
  private final Region view;
  private final VirtualList list = new VirtualList(SheetPanel::dropDrafts);
  private final CoalescedTask refresh = new CoalescedTask(this::refresh);
  private final SheetContext sheet;
  private final ComponentsView components;
  private final UsageView usages;
  private final VisualView visual;
  private final Label comment = Views.label("", "member-comment");
  private final Label noMatch = Views.hint(Messages.of("sheet.noMemberMatches"));
  private Set<Entity> shown = Set.of();
  private List<SheetRow> rows = List.of();
  private List<VirtualList.Line> lines = List.of();

  @FXML private VBox body;
  @FXML private FontIcon icon;
  @FXML private Label title;
  @FXML private Label subtitle;
  @FXML private Label problems;
  @FXML private Region empty;
  @FXML private HBox tools;
  @FXML private Button addComponent;
  @FXML private TextField filter;

  /** A line whose view is the sheet's own, and is kept up to date by the sheet. */
  private record FixedLine(Region key) implements VirtualList.Line {
    @Override
    public Region show(@Nullable Region reused) {
      return key;
    }
  }

  /** The selection is the workspace's, or one that pins the sheet to some entities. */
  public SheetPanel(EditorContext context, Selection selection) {
    this.selection = selection;
    this.context = context;
    view = Views.load("sheet", this);
    sheet = new SheetContext(context, selection, new Folds(this::refresh), list, refresh::flush);
    components = new ComponentsView(sheet);
    addComponent.setTooltip(Views.tooltip(Messages.of("sheet.addComponentToDescriptor")));
    addComponent.setOnAction(
        event ->
            context.attempt(
                () ->
                    new ComponentActions(context, selection)
                        .pick((picker, first) -> picker.showUnder(addComponent, first))));
    usages = new UsageView(context, sheet.folds());
    visual = new VisualView(context);
    comment.setId("entity-comment");
    list.setId("sheet");
    VBox.setVgrow(list, Priority.ALWAYS);
    body.getChildren().add(list);
    filter
        .textProperty()
        .addListener(
            (text, before, now) -> {
              refresh();
              list.scrollToTop();
            });
    filter.setOnKeyPressed(this::onFilterKey);
    view.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (FIND.match(event)) {
            event.consume();
            filter.requestFocus();
            filter.selectAll();
          }
        });
    selection.addListener(refresh);
    context.model().addListener(change -> refresh.run());
    context.project().problems().addListener(refresh);
    context.pendingInput().onDismissRefusals(() -> list.views().forEach(SheetPanel::dropDrafts));
    context.project().assets().onDecoded(file -> refresh.run());
    if (selection == context.selection()) {
      context.workspace().onRevealMember(this::reveal);
    }
    refresh.run();
  }

  public Region view() {
    return view;
  }

  public void setTools(Node... buttons) {
    tools.getChildren().setAll(buttons);
  }

  private static void dropDrafts(Region line) {
    if (line instanceof EditableView editable) {
      editable.dropDrafts();
    }
  }

  /** Escape clears the filter. Enter and the down arrow go to the first member that matches. */
  private void onFilterKey(KeyEvent event) {
    if (event.getCode() == KeyCode.ESCAPE) {
      filter.clear();
    } else if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.DOWN) {
      event.consume();
      lines.stream()
          .filter(RowView.Line.class::isInstance)
          .map(line -> ((RowView.Line) line).row())
          .findFirst()
          .ifPresent(row -> focus(row.section(), row.path()));
    }
  }

  /** Scrolls to a member and focuses its editor, first undoing any fold or filter that hides it. */
  private void reveal(MemberPath path) {
    refresh();
    SheetRow row =
        rows.stream()
            .filter(
                each ->
                    each.path().equals(path)
                        || (each.isContainer() && each.path().equals(path.outermost())))
            .max(Comparator.comparing(each -> each.problems(context.project().problems()).size()))
            .orElse(null);
    if (row != null && !focus(row.section(), path)) {
      SheetLines.unfold(sheet.folds(), row, path);
      filter.clear();
      refresh();
      focus(row.section(), path);
    }
  }

  /** Returns false if no line shows the member. */
  private boolean focus(Section section, MemberPath path) {
    int index = SheetLines.indexOf(lines, section, path);
    if (index >= 0 && list.reveal(index) instanceof EditableView line) {
      line.focusEditor(path);
    }
    return index >= 0;
  }

  private void refresh() {
    if (!selection.entities().equals(shown)) {
      shown = selection.entities();
      context.pendingInput().commit();
      list.views().forEach(SheetPanel::dropDrafts);
    }
    Entity entity = selection.lead();
    body.setVisible(entity != null);
    empty.setVisible(entity == null);
    rows = List.of();
    if (entity != null) {
      List<Entity> peers = shown.stream().filter(each -> each.role() == entity.role()).toList();
      showHeader(entity, peers);
      rows = SharedRows.of(SheetRow.of(entity), peers);
      components.show(
          entity.isInstance()
              ? SharedRows.descriptorsOf(peers)
              : entity.isDescriptor() ? peers : List.of(),
          entity.isInstance(),
          rows.stream().map(row -> row.path().component()).collect(Collectors.toSet()));
      Views.setShown(addComponent, ComponentActions.takesComponents(entity));
    }
    usages.show(shown.size() == 1 ? entity : null);
    lines = SheetLines.of(sheet, rows, filter.getText());
    if (filter.getText().isBlank()) {
      lines.addAll(0, List.of(new FixedLine(comment), new FixedLine(visual)));
      lines.addAll(List.of(new FixedLine(components), new FixedLine(usages)));
    } else if (lines.isEmpty()) {
      lines.add(new FixedLine(noMatch));
    }
    list.setLines(lines);
  }

  private void showHeader(Entity entity, List<Entity> peers) {
    boolean alone = peers.size() <= 1;
    Icons.of(entity).applyTo(icon);
    title.setText(alone ? Views.oneLine(entity.title()) : Phrases.subject(peers));
    subtitle.setText(
        Views.oneLine(
            alone ? SelectionSummary.of(entity) : Phrases.firstFew(peers, 4, Entity::title)));
    comment.setText(entity.isMovable() && alone ? Comments.describing(entity.element()) : "");
    Views.setShown(comment, !comment.getText().isEmpty());
    visual.show(entity.role() == Role.ELEMENT && alone ? entity : null);
    List<String> messages =
        context.project().problems().of(entity).stream()
            .filter(
                problem ->
                    problem.member() == null
                        || (entity.isPrefab() && Members.find(entity, problem.member()) == null))
            .map(Problem::message)
            .toList();
    int unlisted = messages.size() - MAX_PROBLEMS;
    problems.setText(
        Stream.concat(
                messages.stream().limit(MAX_PROBLEMS),
                unlisted > 0
                    ? Stream.of(Messages.of("sheet.moreProblems", Phrases.number(unlisted)))
                    : Stream.empty())
            .collect(Collectors.joining("\n")));
    Views.setShown(problems, !problems.getText().isEmpty());
  }
}

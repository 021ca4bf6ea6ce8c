package org.orrery.ui.sheet;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.property.editor.PropertyEditor;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.model.Entity;
import org.orrery.model.Role;
import org.orrery.ui.context.FixMenu;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * A row of the sheet: the member's name, its editor, where its value comes from, and what is wrong
 * with it.
 */
final class RowView extends VBox {
  private static final Icons.Glyph WRITTEN = new Icons.Glyph("mdi2c-circle", "blue");
  private static final Icons.Glyph INHERITED =
      new Icons.Glyph("mdi2a-arrow-top-left-thick", "violet");
  private static final Icons.Glyph DEFAULT = new Icons.Glyph("mdi2c-circle-outline", "muted");

  private static final Icons.Glyph MORE = new Icons.Glyph("mdi2d-dots-vertical", "muted");

  private static final Icons.Glyph REMOVE = new Icons.Glyph("mdi2c-close", "muted");
  private static final Icons.Glyph RESET = new Icons.Glyph("mdi2r-restore", "muted");

  private final MemberItem item;
  private final PropertyEditor<String> editor;
  private final Label name = Views.label("", "member-name");
  private final Button reset;
  private final FontIcon resetIcon = new FontIcon("mdi2r-restore");
  private final Button origin = Views.iconButton("mdi2c-circle-small", "", this::showMenu);
  private final Hyperlink source = new Hyperlink();
  private final Hyperlink fix = new Hyperlink(Messages.of("sheet.fix"));
  private final Label comment = Views.label("", "member-comment");
  private final Label note = Views.label("", "member-note");

  RowView(MemberItem item, PropertyEditor<String> editor) {
    this.item = item;
    this.editor = editor;
    getStyleClass().add("member");
    setId("member-" + item.row().path().toString().replace('.', '-'));
    name.setText(item.getName());
    name.setMnemonicParsing(false);
    name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    Views.setPseudoClass(this, "wide", item.row().owner().role() == Role.ELEMENT);
    name.setLabelFor(editor.getEditor());
    Tooltip tip = Views.tooltip("");
    tip.setOnShowing(event -> tip.setText(item.getDescription()));
    name.setTooltip(tip);
    reset = Views.iconButton("mdi2r-restore", Messages.of("sheet.reset"), item::reset);
    reset.setGraphic(resetIcon);
    reset.getStyleClass().add("reset");
    reset.setFocusTraversable(false);
    note.setMinHeight(USE_PREF_SIZE);
    HBox.setHgrow(editor.getEditor(), Priority.ALWAYS);
    origin.getStyleClass().add("origin");
    origin.setFocusTraversable(false);
    origin.setVisible(
        item.row().section() != Section.IDENTITY && item.row().section() != Section.IGNORED);
    origin
        .getTooltip()
        .setOnShowing(
            event ->
                origin
                    .getTooltip()
                    .setText(
                        item.row().owner().isForeign()
                            ? Messages.of("sheet.renameDuplicateMoveOr")
                            : Messages.of(
                                "sheet.clickToOverrideReset", MemberMenu.origin(item.row()))));
    origin.setAccessibleText(Messages.of("sheet.sourceOf", item.getName()));
    source.getStyleClass().add("member-source");
    source.setMnemonicParsing(false);
    source.setFocusTraversable(false);
    source.setOnAction(
        event -> item.context().reveal(requireNonNull(item.row().source()), item.row().path()));
    addEventFilter(
        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
        event -> {
          if (origin.isVisible()
              && (event.isKeyboardTrigger() || name.isHover() || origin.isHover())) {
            event.consume();
            showMenu();
          }
        });
    HBox line = new HBox(name, editor.getEditor(), reset, origin);
    line.getStyleClass().add("member-line");
    line.setFillHeight(false);
    fix.getStyleClass().add("member-source");
    fix.setOnAction(event -> showFixes());
    comment.setMinHeight(USE_PREF_SIZE);
    getChildren().addAll(line, comment, source, note, fix);

    item.refusalProperty().addListener((text, before, now) -> showNote());
  }

  private void showFixes() {
    List<MenuItem> fixes =
        item.row().problems().stream()
            .limit(3)
            .flatMap(problem -> FixMenu.items(item.context(), problem).stream())
            .toList();
    if (fixes.isEmpty()) {
      item.context().notices().warn(Messages.of("sheet.noFixSuggestsItself"));
    } else {
      Views.showMenuUnder(fixes, fix);
    }
  }

  private void showMenu() {
    item.context().pendingInput().commit();
    Views.showMenuUnder(
        item.row().owner().isForeign() ? new FieldMenu(item).items() : new MemberMenu(item).items(),
        origin);
  }

  /** Puts the keyboard in the row's editor. */
  void focusEditor() {
    Node field = editor.getEditor().lookup(".text-field");
    (field != null ? field : editor.getEditor()).requestFocus();
  }

  /** Shows the item's present row. The skin calls it once for each refresh of the sheet. */
  void show() {
    SheetRow row = item.row();
    editor.setValue(item.slot(0).value());
    item.markMixed();
    comment.setText(row.comment());
    Views.setShown(comment, !comment.getText().isEmpty());
    Entity from = row.source();
    Views.setShown(source, from != null);
    source.setText(from == null ? "" : Messages.of("sheet.from", Views.oneLine(from.title())));
    Icons.Glyph glyph =
        row.owner().isForeign()
            ? MORE
            : row.written() ? WRITTEN : from != null ? INHERITED : DEFAULT;
    glyph.applyTo((FontIcon) origin.getGraphic());
    Views.setPseudoClass(this, "changed", row.differsFromDefault());
    reset.setVisible(row.isWritten());
    if (row.isWritten()) {
      String fallback = String.join(", ", row.fallback().values());
      (row.isRemovable() ? REMOVE : RESET).applyTo(resetIcon);
      reset
          .getTooltip()
          .setText(
              row.isRemovable()
                  ? Messages.of("sheet.removeThisMember")
                  : Messages.of(
                      "sheet.resetTo",
                      fallback.isEmpty() ? Messages.of("sheet.nothing") : fallback));
    }
    showNote();
  }

  private void showNote() {
    String refusal = item.refusalProperty().get();
    List<Problem> problems = item.row().problems();
    String text =
        !refusal.isEmpty()
            ? refusal
            : problems.stream().map(Problem::message).distinct().collect(Collectors.joining("\n"));
    boolean error =
        !refusal.isEmpty() || problems.stream().anyMatch(each -> each.severity() == Severity.ERROR);
    note.setText(text);
    Views.setShown(note, !text.isEmpty());
    Views.setShown(fix, refusal.isEmpty() && problems.stream().anyMatch(Problem::mayHaveFixes));
    Views.setPseudoClass(this, "error", error);
    Views.setPseudoClass(this, "warning", !error && !text.isEmpty());
  }
}

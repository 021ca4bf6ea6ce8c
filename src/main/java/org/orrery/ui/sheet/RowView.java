package org.orrery.ui.sheet;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.edit.variant.VariantDifference;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.UnusedMember;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.controls.VirtualList;
import org.orrery.ui.sheet.editors.ValueEditor;

/**
 * One member's line: its name, its editor, where its value comes from, and its problems. For a list
 * or a record the line holds only a summary, and the contents follow on lines of their own.
 */
final class RowView extends VBox implements EditableView {
  static final int INDENT = 12;
  private static final Icons.Glyph WRITTEN = new Icons.Glyph("mdi2c-circle", "blue");
  private static final Icons.Glyph INHERITED =
      new Icons.Glyph("mdi2a-arrow-top-left-thick", "violet");
  private static final Icons.Glyph DEFAULT = new Icons.Glyph("mdi2c-circle-outline", "muted");
  private static final Icons.Glyph MORE = new Icons.Glyph("mdi2d-dots-vertical", "muted");
  private static final Icons.Glyph REMOVE = new Icons.Glyph("mdi2c-close", "muted");
  private static final Icons.Glyph RESET = new Icons.Glyph("mdi2r-restore", "muted");

  private final MemberBinding binding;
  private final ValueEditor editor;
  private final Label name = Views.label("", "member-name");
  private final NameValuePane line;
  private final Button reset;
  private final Button origin = Views.iconButton("mdi2c-circle-small", "", this::showMenu);
  private final Hyperlink source = new Hyperlink();
  private final VBox offers = new VBox();
  private final Label comment = Views.label("", "member-comment");
  private final ProblemNote note;

  /**
   * The line for a row.
   *
   * @param depth the number of records around the member
   * @param nameWidth the width that the sheet's longest name needs
   */
  record Line(SheetContext sheet, SheetRow row, int depth, double nameWidth)
      implements VirtualList.Line {
    @Override
    public Object key() {
      return row.key();
    }

    @Override
    public Region show(@Nullable Region reused) {
      RowView view = reused instanceof RowView old ? old : new RowView(sheet, row);
      view.show(this);
      return view;
    }
  }

  private RowView(SheetContext sheet, SheetRow row) {
    binding = new MemberBinding(sheet, row, 0, this::showNote);
    editor = row.isContainer() ? new ContainerSummary(sheet, binding) : binding.createEditor();
    getStyleClass().add("member");
    setId(Views.idOf("member", row.path()));

    name.setMnemonicParsing(false);
    name.setLabelFor(editor.view());
    name.setTooltip(Views.tooltip(""));
    name.getTooltip().setOnShowing(event -> name.getTooltip().setText(binding.row().description()));
    reset = Views.iconButton("mdi2r-restore", Messages.of("sheet.reset"), binding::reset);
    reset.getStyleClass().add("reset");
    reset.setFocusTraversable(false);
    reset.getTooltip().setOnShowing(event -> reset.getTooltip().setText(resetText()));
    origin.getStyleClass().add("origin");
    origin.setFocusTraversable(false);
    origin.setVisible(
        !Set.of(Section.IDENTITY, Section.IGNORED, Section.DERIVED).contains(row.section()));
    origin
        .getTooltip()
        .setOnShowing(event -> origin.getTooltip().setText(MemberMenu.tooltip(binding.row())));
    origin.setAccessibleText(Messages.of("sheet.sourceOf", row.label()));
    source.getStyleClass().add("member-source");
    source.setMnemonicParsing(false);
    source.setFocusTraversable(false);

    source.setMinHeight(USE_PREF_SIZE);
    source.setOnAction(
        event -> {
          if (binding.owner().isPrefab() || !binding.row().differences().isEmpty()) {
            showMenu();
          } else {
            sheet.editor().reveal(requireNonNull(binding.row().source()), binding.row().path());
          }
        });
    addEventFilter(
        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
        event -> {
          if (origin.isVisible()
              && (event.isKeyboardTrigger() || name.isHover() || origin.isHover())) {
            event.consume();
            showMenu();
          }
        });
    HBox.setHgrow(editor.view(), Priority.ALWAYS);
    HBox controls = new HBox(2, editor.view(), reset, origin);
    controls.setFillHeight(false);
    // A game's chains are too long for the value's column.
    boolean wide = row.owner().isPrefab();
    line = new NameValuePane(name, wide ? new VBox(controls) : new VBox(controls, source));
    source.setWrapText(wide);
    source.setTextAlignment(TextAlignment.RIGHT);
    setAlignment(wide ? Pos.TOP_RIGHT : Pos.TOP_LEFT);
    comment.setMaxWidth(Double.MAX_VALUE);
    Views.setPseudoClass(source, "wide", wide);
    comment.setMinHeight(USE_PREF_SIZE);
    getChildren()
        .addAll(
            wide
                ? List.of(line, source, offers, comment)
                : row.owner() != row.entity()
                    ? List.of(line, offers, comment)
                    : List.of(line, comment));
    note = new ProblemNote(sheet.editor(), this);
  }

  /**
   * The icon for a value that its owner writes, inherits from a source, or leaves at its default.
   */
  static Icons.Glyph originIcon(SheetRow row, boolean written, boolean inherited) {
    return !row.canInherit() ? MORE : written ? WRITTEN : inherited ? INHERITED : DEFAULT;
  }

  private void show(Line shown) {
    SheetRow row = shown.row();
    binding.bind(row);
    name.setText(row.label());
    binding.showIn(editor);
    line.setMetrics(shown.nameWidth(), INDENT * (double) shown.depth());
    UnusedMember unused = row.unused();
    String effect =
        unused == null
            ? ""
            : unused.exceptY()
                ? Messages.of("sheet.onlyYUsed", unused.cause(), unused.value())
                : Messages.of("sheet.notUsed", unused.cause(), unused.value());
    comment.setText((effect + "\n" + row.comment()).strip());
    line.setOpacity(unused == null || unused.exceptY() ? 1 : 0.55);
    Views.setShown(comment, !comment.getText().isEmpty());
    Entity from = row.source();
    source.setText(
        row.owner().isPrefab() && row.section() != Section.DERIVED
            ? new PrefabValue(binding).chain()
            : !row.differences().isEmpty()
                ? baseText(row.differences().get(0))
                : from == null ? "" : Messages.of("sheet.from", Views.oneLine(from.title())));
    Views.setShown(source, !source.getText().isEmpty());
    showOffers();
    originIcon(row, row.written(), row.inherited()).applyTo((FontIcon) origin.getGraphic());
    Views.setPseudoClass(this, "changed", row.differsFromDefault());
    Views.setPseudoClass(this, "differs", !row.differences().isEmpty());
    reset.setVisible(row.isResettable());
    if (row.isResettable()) {
      (row.isRemovable() ? REMOVE : RESET).applyTo((FontIcon) reset.getGraphic());
    }
    showNote();
  }

  /**
   * After a change of a constant or of a game's value, says whom it reached and offers to make it
   * elsewhere instead.
   */
  private void showOffers() {
    offers.getChildren().setAll(ConstantOffer.of(binding));
    if (binding.wasJustEdited() && binding.row().written()) {
      PrefabValue value = new PrefabValue(binding);
      Stream.of(value.reach())
          .filter(text -> !text.isEmpty())
          .forEach(text -> offers.getChildren().add(Views.label(text, "member-comment")));
      for (EditorCommand command : value.inAncestors()) {
        Hyperlink link = new Hyperlink(command.entry().title());
        link.getStyleClass().add("member-fix");
        link.setMnemonicParsing(false);
        link.setWrapText(true);
        link.setMinHeight(USE_PREF_SIZE);
        link.setOnAction(event -> command.run());
        offers.getChildren().add(link);
      }
    }
    Views.setShown(offers, !offers.getChildren().isEmpty());
  }

  private static String baseText(VariantDifference difference) {
    String value = difference.value(true);
    return value.isEmpty()
        ? Messages.of("variant.noneInBase")
        : Messages.of("variant.inBase", value);
  }

  private String resetText() {
    SheetRow row = binding.row();
    if (row.isRemovable()) {
      return Messages.of("sheet.removeThisMember");
    }
    String fallback = String.join(", ", row.fallback().values());
    return row.member().def().isRecord()
        ? Messages.of("sheet.reset")
        : Messages.of(
            "sheet.resetTo", fallback.isEmpty() ? Messages.of("sheet.nothing") : fallback);
  }

  private void showNote() {
    note.show(List.of(binding), binding.row().problems(binding.context().project().problems()));
  }

  private void showMenu() {
    binding.context().pendingInput().commit();
    Views.showMenuUnder(new MemberMenu(binding).items(), origin);
  }

  @Override
  public void dropDrafts() {
    binding.dropDrafts();
  }

  @Override
  public void focusEditor(MemberPath path) {
    editor.focus();
  }
}

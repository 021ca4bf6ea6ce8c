package org.orrery.ui.sheet;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.model.Catalog;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.controls.VirtualList;

/**
 * The heading of a section, which folds it. Above an instance's constants it links to the
 * descriptor.
 */
final class SectionHeader extends HBox {
  /** Counting the affected entities for each row of a longer section would slow the selection. */
  private static final int MAX_COUNTED_ROWS = 100;

  private final Button title;
  private final Hyperlink descriptor = new Hyperlink("", new FontIcon("mdi2c-chevron-right"));
  private final FontIcon badge = new FontIcon();
  private final Label reach = Views.label("", "section-reach");

  /** The line above a section's rows, of which there is at least one. */
  record Line(SheetContext sheet, List<SheetRow> rows, boolean open) implements VirtualList.Line {
    @Override
    public Object key() {
      return rows.get(0).section();
    }

    @Override
    public Region show(@Nullable Region reused) {
      SectionHeader view =
          reused instanceof SectionHeader old
              ? old
              : new SectionHeader(sheet.folds(), rows.get(0).section());
      view.show(this);
      return view;
    }
  }

  private SectionHeader(Folds folds, Section section) {
    title = folds.button(section, "section-title");
    setId("section-" + section.name().toLowerCase(Locale.ROOT));
    getStyleClass().addAll("section", "foldable");
    descriptor.setContentDisplay(ContentDisplay.RIGHT);
    descriptor.setMnemonicParsing(false);
    descriptor.setTooltip(Views.tooltip(Messages.of("sheet.goToDescriptor")));
    title.setMinWidth(USE_PREF_SIZE);
    reach.setMinWidth(USE_PREF_SIZE);
    getChildren().addAll(title, descriptor, badge, Views.spacer(), reach);
  }

  private void show(Line line) {
    SheetRow first = line.rows().get(0);
    EditorContext context = line.sheet().editor();
    Folds.update(title, titleOf(first), line.open());
    Views.setShown(descriptor, first.owner() != first.entity() && first.owners().size() == 1);
    descriptor.setText(Views.oneLine(first.owner().title()));
    descriptor.setOnAction(event -> context.reveal(first.owner(), null));
    Icons.badge(
        badge, line.open() ? null : SheetRow.worstIn(line.rows(), context.project().problems()));
    reach.setText(
        first.section() == Section.CONSTANT ? reachOf(line.rows(), context.model().catalog()) : "");
  }

  private static String titleOf(SheetRow row) {
    Role role = row.entity().role();
    return switch (row.section()) {
      case IDENTITY ->
          switch (role) {
            case NODE -> Messages.of("sheet.node");
            case ELEMENT -> Messages.of("sheet.element");
            case DEFINITION, DECLARATION -> Messages.of("sheet.definition");
            case DESCRIPTOR -> Messages.of("sheet.descriptor");
            case INSTANCE -> Messages.of("sheet.entity");
            case PART -> Messages.of("sheet.part");
            case ROOT, WORLD, PREFAB -> Messages.of("sheet.attributes");
          };
      case SAVED ->
          role == Role.INSTANCE
              ? Messages.of("sheet.savedWithGame")
              : role == Role.PART ? Messages.of("sheet.properties") : Messages.of("sheet.members");
      case CONSTANT ->
          row.owner() == row.entity()
              ? Messages.of("sheet.constant")
              : row.owners().size() > 1
                  ? Messages.of("sheet.constantFrom", Phrases.subject(row.owners()))
                  : Messages.of("sheet.constantFromPlain");
      case DERIVED -> Messages.of("sheet.derived");
      case DEFAULTS -> Messages.of("sheet.savedWithGameDefaults");
      case IGNORED -> Messages.of("sheet.ignoredByGame");
    };
  }

  private static String reachOf(List<SheetRow> rows, Catalog catalog) {
    if (rows.size() > MAX_COUNTED_ROWS) {
      int most =
          rows.get(0).owners().stream()
              .flatMap(owner -> Stream.ofNullable(owner.type()))
              .flatMap(type -> catalog.withSubtypes(type).stream())
              .distinct()
              .mapToInt(type -> catalog.instancesOf(type).size())
              .sum();
      return Messages.of("sheet.affectsUpTo", Phrases.entities(most));
    }
    IntSummaryStatistics counts = rows.stream().mapToInt(SheetRow::reach).summaryStatistics();
    return Messages.of(
        "sheet.affects",
        counts.getMin() == counts.getMax() ? "" : counts.getMin() + "–",
        Phrases.entities(counts.getMax()));
  }
}

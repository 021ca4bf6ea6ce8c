package org.orrery.ui.sheet;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** The heading of a section. Above an instance's constants it links to the descriptor. */
final class SectionHeader extends HBox {
  private final Section section;
  private final Label title = Views.label("", "section-title");
  private final Hyperlink jump = new Hyperlink("", new FontIcon("mdi2c-chevron-right"));
  private final Label reach = Views.label("", "section-reach");

  SectionHeader(Section section) {
    this.section = section;
    getStyleClass().add("section");
    jump.setContentDisplay(ContentDisplay.RIGHT);
    jump.setMnemonicParsing(false);
    jump.setTooltip(Views.tooltip(Messages.of("sheet.goToDescriptor")));
    title.setMinWidth(USE_PREF_SIZE);
    reach.setMinWidth(USE_PREF_SIZE);
    getChildren().addAll(title, jump, Views.spacer(), reach);
  }

  void show(List<SheetRow> rows, Consumer<Entity> goTo) {
    SheetRow first = rows.get(0);
    Entity entity = first.entity();
    boolean elsewhere = first.owner() != entity;
    boolean several = first.owners().size() > 1;
    title.setText(
        switch (section) {
          case IDENTITY ->
              entity.isForeign()
                  ? entity.isPlaced() ? Messages.of("sheet.node") : Messages.of("sheet.element")
                  : entity.isInSchema()
                      ? Messages.of("sheet.definition")
                      : entity.isDescriptor()
                          ? Messages.of("sheet.descriptor")
                          : entity.isInstance()
                              ? Messages.of("sheet.entity")
                              : entity.isPart()
                                  ? Messages.of("sheet.part")
                                  : Messages.of("sheet.attributes");
          case SAVED ->
              entity.isInstance()
                  ? Messages.of("sheet.savedWithGame")
                  : entity.isPart()
                      ? Messages.of("sheet.properties")
                      : Messages.of("sheet.members");
          case CONSTANT ->
              !elsewhere
                  ? Messages.of("sheet.constant")
                  : several
                      ? Messages.of("sheet.constantFrom", Phrases.subject(first.owners()))
                      : Messages.of("sheet.constantFromPlain");
          case DEFAULTS -> Messages.of("sheet.savedWithGameDefaults");
          case IGNORED -> Messages.of("sheet.ignoredByGame");
        });
    Views.setShown(jump, elsewhere && !several);
    jump.setText(Views.oneLine(first.owner().title()));
    jump.setOnAction(event -> goTo.accept(first.owner()));
    IntSummaryStatistics counts = rows.stream().mapToInt(SheetRow::reach).summaryStatistics();
    String range = counts.getMin() == counts.getMax() ? "" : counts.getMin() + "–";
    reach.setText(
        section == Section.CONSTANT
            ? Messages.of("sheet.affects", range, Phrases.entities(counts.getMax()))
            : "");
  }
}

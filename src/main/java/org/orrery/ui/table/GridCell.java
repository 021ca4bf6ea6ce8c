package org.orrery.ui.table;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.table.Cell;
import org.orrery.table.Column;
import org.orrery.table.TableQuery;
import org.orrery.table.stats.Summary;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Views;
import org.orrery.ui.thumbnails.Portrait;
import org.orrery.ui.thumbnails.Thumbnail;
import org.orrery.ui.thumbnails.Thumbnails;

/** A reusable label that shows whichever cell or heading has scrolled to its position. */
final class GridCell extends Label {
  private static final int LONGEST = 200;
  private static final int LONGEST_ONE_LINE = 12;
  private static final Icons.Glyph ON = new Icons.Glyph("mdi2c-checkbox-marked", "blue");
  private static final Icons.Glyph ON_DIM =
      new Icons.Glyph("mdi2c-checkbox-marked-outline", "muted");
  private static final Icons.Glyph OFF = new Icons.Glyph("mdi2c-checkbox-blank-outline", "muted");
  private static final Icons.Glyph UP = new Icons.Glyph("mdi2a-arrow-up", "blue");
  private static final Icons.Glyph DOWN = new Icons.Glyph("mdi2a-arrow-down", "blue");

  private static final Icons.Glyph PIN = new Icons.Glyph("mdi2p-pin", "muted");
  private static final Icons.Glyph FORMULA = new Icons.Glyph("mdi2f-function-variant", "violet");
  private static final Icons.Glyph OPEN = new Icons.Glyph("mdi2c-chevron-down", "muted");
  private static final Icons.Glyph CLOSED = new Icons.Glyph("mdi2c-chevron-right", "muted");
  private static final Icons.Glyph HIGH = new Icons.Glyph("mdi2c-chevron-double-up", "violet");
  private static final Icons.Glyph LOW = new Icons.Glyph("mdi2c-chevron-double-down", "violet");
  private static final List<Look> SCALE =
      List.of(Look.SCALE_1, Look.SCALE_2, Look.SCALE_3, Look.SCALE_4, Look.SCALE_5);

  private final FontIcon icon = new FontIcon();
  private final Portrait portrait;
  private final Set<Look> looks = EnumSet.noneOf(Look.class);

  /** The pseudo-classes of table.css. */
  enum Look {
    HEADING,
    TITLE,
    NUMBER,
    DIM,
    LOCKED,
    ABSENT,
    WARNING,
    ERROR,
    ROW,
    CHOSEN,
    ACTIVE,
    GROUP,
    FOOTER,
    FOOTER_TOP,
    SCALE_1,
    SCALE_2,
    SCALE_3,
    SCALE_4,
    SCALE_5,
    HIGH,
    LOW
  }

  GridCell(Thumbnails thumbnails) {
    portrait = new Portrait(thumbnails);
    getStyleClass().add("grid-cell");
    setManaged(false);
  }

  static String textOf(Cell cell) {
    if (!cell.applies()) {
      return "–";
    }
    // A quotient may have dozens of digits. A copy still has them all.
    String text =
        cell.column().isFormula()
                && Numbers.isFloat(cell.text())
                && Double.isFinite(Double.parseDouble(cell.text()))
            ? Summary.text(Double.parseDouble(cell.text()))
            : cell.text();
    String hint = cell.hint();
    String both = text.isEmpty() || hint.isEmpty() ? text + hint : text + " · " + hint;
    return Views.oneLine(both.length() > LONGEST ? both.substring(0, LONGEST) : both);
  }

  /** A long path breaks after the dot nearest its middle, so that more columns fit. */
  static String headingOf(Column column) {
    String title = column.title();
    int middle = title.length() / 2;
    int before = title.lastIndexOf('.', middle);
    int after = title.indexOf('.', middle);
    int dot = before < 0 || (after >= 0 && after - middle < middle - before) ? after : before;
    return dot < 0 || title.length() <= LONGEST_ONE_LINE || column.isFormula()
        ? Views.oneLine(title)
        : title.substring(0, dot + 1) + "\n" + title.substring(dot + 1);
  }

  void showHeading(Column column, TableQuery query, boolean pinned, boolean chosen) {
    boolean sorted = column.title().equals(query.sortBy());
    Set<Look> wanted = chosen ? EnumSet.of(Look.HEADING, Look.ROW) : EnumSet.of(Look.HEADING);
    include(wanted, Look.NUMBER, column.isNumeric());
    Icons.Glyph kind = pinned ? PIN : column.isFormula() ? FORMULA : null;
    show(headingOf(column), !sorted ? kind : query.descending() ? DOWN : UP, null, wanted);
  }

  void showGroup(String title, boolean collapsed) {
    show(title, collapsed ? CLOSED : OPEN, null, EnumSet.of(Look.GROUP));
  }

  /** Shows a text of the footer or of a group's header. */
  void showSummary(String text, Look place, Look style) {
    show(text, null, null, EnumSet.of(place, style));
  }

  /** Adds the styles for a value's place on its column's colour scale, and for an outlier. */
  static void addScale(Set<Look> looks, Summary summary, double value) {
    int level = Double.isNaN(value) ? 0 : (int) Math.round(summary.share(value) * SCALE.size());
    if (level > 0) {
      looks.add(SCALE.get(level - 1));
    }
    include(looks, Look.HIGH, summary.outlier(value) > 0);
    include(looks, Look.LOW, summary.outlier(value) < 0);
  }

  /** Shows a cell, adding its own styles to the given styles for its selection state. */
  void showCell(Cell cell, boolean first, List<Problem> problems, Set<Look> wanted) {
    Icons.Glyph glyph =
        first
            ? Icons.of(cell.entity())
            : wanted.contains(Look.HIGH) ? HIGH : wanted.contains(Look.LOW) ? LOW : null;
    include(wanted, Look.TITLE, first);
    if (!cell.applies()) {
      wanted.add(Look.ABSENT);
    } else {
      include(wanted, Look.NUMBER, cell.column().isNumeric());
      include(wanted, Look.DIM, !cell.isWritten() && !cell.column().isFormula());
      include(wanted, Look.LOCKED, cell.readOnlyReason() != null);
    }
    if (cell.isBoolean()) {
      glyph = !BoolSyntax.isTrue(cell.text()) ? OFF : cell.isWritten() ? ON : ON_DIM;
    }
    if (!problems.isEmpty() || cell.hasFailedFormula()) {
      Severity worst = problems.isEmpty() ? Severity.WARNING : problems.get(0).severity();
      wanted.remove(Look.DIM);
      wanted.add(worst == Severity.ERROR ? Look.ERROR : Look.WARNING);
      glyph = Icons.of(worst);
    }
    show(
        textOf(cell),
        glyph,
        portrait.show(first && problems.isEmpty() ? cell.entity() : null),
        wanted);
  }

  private static void include(Set<Look> looks, Look look, boolean on) {
    if (on) {
      looks.add(look);
    }
  }

  private void show(
      String text, Icons.@Nullable Glyph glyph, @Nullable Thumbnail picture, Set<Look> wanted) {
    setText(text);
    if (glyph != null) {
      glyph.applyTo(icon);
    }
    setGraphic(picture != null ? picture : glyph == null ? null : icon);
    for (Look look : Look.values()) {
      if (wanted.contains(look) ? looks.add(look) : looks.remove(look)) {
        Views.setPseudoClass(
            this, look.name().toLowerCase(Locale.ROOT).replace('_', '-'), wanted.contains(look));
      }
    }
  }
}

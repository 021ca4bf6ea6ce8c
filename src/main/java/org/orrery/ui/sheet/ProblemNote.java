package org.orrery.ui.sheet;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.context.FixMenu;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** The text under a line that gives a refusal or the line's problems, with a link to the fixes. */
final class ProblemNote {
  private static final int MAX_PROBLEMS_WITH_FIXES = 3;
  private final EditorContext context;
  private final VBox line;
  private final Label note = Views.label("", "member-note");
  private @Nullable Hyperlink fix;
  private List<Problem> problems = List.of();

  /** Adds the note to the end of a line. */
  ProblemNote(EditorContext context, VBox line) {
    this.context = context;
    this.line = line;
    note.setMinHeight(Region.USE_PREF_SIZE);
    note.setMaxWidth(Double.MAX_VALUE);
    line.getChildren().add(note);
  }

  void show(List<MemberBinding> bindings, List<Problem> found) {
    problems = found;
    String refusal =
        bindings.stream()
            .map(MemberBinding::refusal)
            .filter(reason -> !reason.isEmpty())
            .collect(Collectors.joining("\n"));
    String text =
        !refusal.isEmpty()
            ? refusal
            : problems.stream().map(Problem::message).distinct().collect(Collectors.joining("\n"));
    boolean error =
        !refusal.isEmpty() || problems.stream().anyMatch(each -> each.severity() == Severity.ERROR);
    boolean fixable = refusal.isEmpty() && problems.stream().anyMatch(Problem::mayHaveFixes);
    note.setText(text);
    Views.setShown(note, !text.isEmpty());
    if (fix == null && fixable) {
      fix = new Hyperlink(Messages.of("sheet.fix"));
      fix.getStyleClass().add("member-fix");
      fix.setOnAction(event -> showFixes((Node) event.getSource()));
      line.getChildren().add(fix);
    }
    if (fix != null) {
      Views.setShown(fix, fixable);
    }
    Views.setPseudoClass(line, "error", error);
    Views.setPseudoClass(line, "warning", !error && !text.isEmpty());
  }

  private void showFixes(Node anchor) {
    List<MenuItem> fixes =
        problems.stream()
            .limit(MAX_PROBLEMS_WITH_FIXES)
            .flatMap(problem -> FixMenu.items(context, problem).stream())
            .toList();
    if (fixes.isEmpty()) {
      context.notices().warn(Messages.of("sheet.noFixSuggestsItself"));
    } else {
      Views.showMenuUnder(fixes, anchor);
    }
  }
}

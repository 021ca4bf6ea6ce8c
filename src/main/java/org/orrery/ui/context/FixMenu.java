package org.orrery.ui.context;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.orrery.check.BulkFixes;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Problem;
import org.orrery.model.Phrases;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** A problem's quick fixes as menu items. */
public final class FixMenu {
  private FixMenu() {}

  /**
   * Lists the problem's fixes, followed by items that apply a fix to all similar problems. This may
   * search the project, so call it only when the menu opens.
   */
  public static List<MenuItem> items(EditorContext context, Problem problem) {
    List<Fix> fixes = problem.fixes();
    List<MenuItem> items = new ArrayList<>();
    fixes.forEach(fix -> items.add(Views.menuItem(fix.name(), () -> apply(context, fix))));
    List<String> kinds =
        fixes.stream().map(Fix::kind).filter(kind -> !kind.isEmpty()).distinct().toList();
    Map<String, List<Problem>> byKind =
        kinds.isEmpty()
            ? Map.of()
            : BulkFixes.byKind(context.project().problems().all(), problem.code());
    for (String kind : kinds) {
      List<Problem> alike = byKind.getOrDefault(kind, List.of());
      if (alike.size() > 1) {
        if (items.size() == fixes.size()) {
          items.add(new SeparatorMenuItem());
        }
        String text = Messages.of("common.allOfThisKind", kind, Phrases.number(alike.size()));
        items.add(
            Views.menuItem(text, () -> context.attempt(() -> applyToAll(context, alike, kind))));
      }
    }
    return items;
  }

  /** Applies one fix as one undo step. */
  public static void apply(EditorContext context, Fix fix) {
    context.attempt(() -> context.workspace().history().run(fix.name(), fix.edit()));
  }

  private static void applyToAll(EditorContext context, List<Problem> problems, String kind) {
    int fixed = BulkFixes.applyKind(context.workspace().history(), problems, kind);
    context.notices().inform(Messages.of("common.fixed", Messages.count("count.problem", fixed)));
  }
}

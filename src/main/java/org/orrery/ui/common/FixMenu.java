package org.orrery.ui.common;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.orrery.check.BulkFixes;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Problem;
import org.orrery.model.Phrases;

/** A problem's quick fixes as menu items. */
public final class FixMenu {
  private FixMenu() {}

  /**
   * Each fix, then those that can cure others of the kind too. It may search the project, so call
   * it when the menu opens. The list is empty if the problem has no fix.
   */
  public static List<MenuItem> items(EditorContext desk, Problem problem) {
    List<Fix> fixes = problem.fixes();
    List<MenuItem> items = new ArrayList<>();
    fixes.forEach(fix -> items.add(item(fix.name(), () -> apply(desk, fix))));
    List<String> kinds =
        fixes.stream().map(Fix::kind).filter(kind -> !kind.isEmpty()).distinct().toList();
    Map<String, List<Problem>> byKind =
        kinds.isEmpty()
            ? Map.of()
            : BulkFixes.byKind(desk.project().problems().all(), problem.code());
    for (String kind : kinds) {
      List<Problem> alike = byKind.getOrDefault(kind, List.of());
      if (alike.size() > 1) {
        if (items.size() == fixes.size()) {
          items.add(new SeparatorMenuItem());
        }
        String text = Messages.of("common.allOfThisKind", kind, Phrases.number(alike.size()));
        items.add(item(text, () -> desk.attempt(() -> applyToAll(desk, alike, kind))));
      }
    }
    return items;
  }

  /** Applies one fix as one step. */
  public static void apply(EditorContext desk, Fix fix) {
    desk.attempt(() -> desk.workspace().history().run(fix.name(), fix.edit()));
  }

  private static void applyToAll(EditorContext desk, List<Problem> problems, String kind) {
    int fixed = BulkFixes.all(desk.workspace().history(), problems, kind);
    desk.notices().inform(Messages.of("common.fixed", Messages.count("count.problem", fixed)));
  }

  private static MenuItem item(String text, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setOnAction(event -> action.run());
    return item;
  }
}

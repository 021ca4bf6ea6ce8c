package org.orrery.ui.window;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.orrery.document.Refusal;
import org.orrery.model.Phrases;
import org.orrery.platform.Preferences;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.dock.DockLayout;

/** The ready layouts, and those in the preferences: the current one and the user's own. */
final class Layouts {
  private static final String CURRENT = "layout";
  private static final String OWN = "layout:";
  private static final String REPORTS = "search,compare,changes,conflicts,actions,history";

  /** The layouts that come ready. Each has a place for every panel. */
  enum Ready {
    LEVEL(
        "row 270 column 225 project hierarchy row -360 column -180 column -0.45 row -0.5 row -0.5 editor viewport column -0.5 side xml,script"
            + " row -0.35 table chart problems,*library,differences,assets,"
            + REPORTS
            + " column -0.45 properties pinned closed viewport,table,chart,xml,script"),
    BALANCE(
        "row -340 column -0.58 row 250 *project,hierarchy row -0.42 row -0.5 editor side chart,viewport,xml,script table"
            + " column -230 column -0.5 properties pinned problems,*history,library,differences,assets,search,compare,changes,conflicts,actions closed viewport,xml,script,library,assets,actions"),
    ART(
        "row 250 *project,hierarchy row -330 column -290 row -0.5 editor side,viewport,table,chart,xml,script *assets,library,problems,differences,"
            + REPORTS
            + " column -0.45 properties pinned closed viewport,table,chart,xml,script");

    private final String text;

    Ready(String text) {
      this.text = text;
    }

    DockLayout layout() {
      return DockLayout.parse(text).orElseThrow();
    }
  }

  private final Preferences preferences;

  Layouts(Preferences preferences) {
    this.preferences = preferences;
  }

  DockLayout current() {
    return read(CURRENT).or(this::fromFixedDocks).orElseGet(Ready.LEVEL::layout);
  }

  void setCurrent(DockLayout layout) {
    preferences.put(CURRENT, layout.text());
  }

  List<String> ownNames() {
    return preferences.namesAfter(OWN);
  }

  DockLayout own(String name) {
    return read(OWN + name)
        .orElseThrow(() -> new Refusal(Messages.of("dock.layoutIsDamaged", Phrases.quote(name))));
  }

  void keep(String name, DockLayout layout) {
    preferences.put(OWN + name, layout.text());
  }

  void delete(String name) {
    preferences.removeIf((OWN + name)::equals);
  }

  private Optional<DockLayout> read(String key) {
    Optional<DockLayout> layout =
        DockLayout.parse(preferences.get(key, ""))
            .filter(each -> each.panels().contains("editor") && each.isOpen("editor"));
    layout.ifPresent(each -> each.addMissing(Ready.LEVEL.layout()));
    return layout;
  }

  /** Version 1 of the preferences has the sizes of four fixed docks, and whether each is shown. */
  private Optional<DockLayout> fromFixedDocks() {
    String text =
        Ready.LEVEL
            .text
            .replace("row 270", "row " + size("left", 270))
            .replace("column 225", "column " + size("project", 225))
            .replace("row -360", "row -" + size("sheet", 360))
            .replace("column -180", "column -" + size("bottom", 180));
    Optional<DockLayout> read = DockLayout.parse(text);
    read.ifPresent(
        layout -> {
          layout.show(preferences.flag("assets-tab", false) ? "assets" : "library");
          Map.of(
                  "project",
                  "project",
                  "left",
                  "project,hierarchy",
                  "sheet",
                  "properties",
                  "bottom",
                  "problems,library,differences,assets," + REPORTS)
              .forEach(
                  (dock, panels) -> {
                    if (!preferences.flag(dock + "-shown", true)) {
                      Stream.of(panels.split(",", -1)).forEach(layout::close);
                    }
                  });
        });
    return read;
  }

  private int size(String dock, int usual) {
    return (int) Math.max(1, preferences.number(dock + "-size", usual));
  }
}

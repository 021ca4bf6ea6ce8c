package org.orrery.ui.play;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.model.MemberPath;
import org.orrery.play.Play;
import org.orrery.runtime.Bridge;
import org.orrery.runtime.Component;
import org.orrery.runtime.GameEntity;
import org.orrery.runtime.Values;
import org.orrery.schema.MemberDef;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * Shows and edits the current values of the entity selected in a playing game. It covers the
 * property sheet during play.
 */
public final class LiveSheet {
  private static final int MAX_ROWS_OF_MEMBER = 100;

  private final EditorContext context;
  private final Play play;
  private final FontIcon icon = new FontIcon();
  private final Label title = Views.label("", "sheet-title");
  private final Label subtitle = Views.label("", "row-detail");
  private final VBox rows = new VBox();
  private final VBox body;
  private final Label empty = Views.hint(Messages.of("play.selectEntityInLive"));
  private final StackPane view;
  private final List<LiveField> fields = new ArrayList<>();
  private @Nullable GameEntity shown;
  private List<Row> shownRows = List.of();

  /** What one line of the sheet is for. The controls are built again when the lines differ. */
  private sealed interface Row {}

  private record Section(boolean saved) implements Row {}

  private record Heading(String component, Bridge.Behaviour behaviour, @Nullable Path script)
      implements Row {}

  private record ValueRow(MemberPath path, int index, @Nullable MemberDef def) implements Row {}

  public LiveSheet(EditorContext context) {
    this.context = context;
    play = context.play();
    title.setId("live-title");
    HBox header = new HBox(icon, new VBox(title, subtitle));
    header.getStyleClass().add("sheet-header");
    rows.getStyleClass().add("members");
    ScrollPane scroller = new ScrollPane(rows);
    scroller.setFitToWidth(true);
    VBox.setVgrow(scroller, Priority.ALWAYS);
    body = new VBox(header, scroller);
    body.setMinSize(0, 0);
    view = new StackPane(empty, body);
    view.getStyleClass().addAll("panel", "live");
    view.setMinSize(0, 0);
    view.setVisible(false);
  }

  public Region view() {
    return view;
  }

  /** Reads the selected entity again. */
  public void refresh() {
    GameEntity entity = play.selected();
    view.setVisible(play.isInFront());
    body.setVisible(entity != null);
    empty.setVisible(entity == null);
    List<Row> wanted = entity == null ? List.of() : rowsOf(entity);
    if (entity != shown || !wanted.equals(shownRows)) {

      shown = entity;
      shownRows = wanted;
      fields.clear();
      rows.getChildren()
          .setAll(wanted.stream().map(row -> viewOf(requireNonNull(entity), row)).toList());
    }
    if (entity != null) {
      Icons.of(Bridge.sourceOf(entity)).applyTo(icon);
      title.setText(Views.oneLine(entity.toString()));
      subtitle.setText(
          entity.className()
              + (entity.isPart() ? Messages.of("play.part") : " · #" + entity.id())
              + (entity.isActive() ? "" : Messages.of("play.notActive")));
    }
    fields.forEach(LiveField::refresh);
  }

  private static List<Row> rowsOf(GameEntity entity) {
    List<Row> all = new ArrayList<>();
    for (boolean saved : new boolean[] {true, false}) {
      all.add(new Section(saved));
      addMembers(all, "", entity.values(), saved);
      for (Component each : entity.components()) {
        int at = all.size();
        addMembers(all, each.className(), each.values(), saved);
        if (all.size() > at || (!saved && each.values().names().isEmpty())) {
          all.add(
              at,
              new Heading(
                  each.className(), Bridge.behaviourOf(each), Bridge.scriptOf(each).orElse(null)));
        }
      }
    }
    return all;
  }

  private static void addMembers(List<Row> all, String component, Values values, boolean saved) {
    values.names().stream()
        .filter(name -> values.isSaved(name) == saved)
        .forEach(
            name ->
                addMember(
                    all, new MemberPath(component, name), values, all.size() + MAX_ROWS_OF_MEMBER));
  }

  /** Adds a row for each value. A mutable list ends in an empty row, which adds an item. */
  private static void addMember(List<Row> all, MemberPath path, Values values, int limit) {
    MemberDef def = Bridge.defOf(values, path.name());
    boolean isList = def != null && def.isList();
    if (def != null && def.isRecord()) {
      List<Values> records = values.records(path.name());
      for (int i = 0; i < records.size() && all.size() < limit; i++) {
        for (String name : records.get(i).names()) {
          addMember(all, path.child(isList ? i + 1 : 0, name), records.get(i), limit);
        }
      }
      return;
    }
    int items = values.texts(path.name()).size();
    int count = isList && values.isSaved(path.name()) ? items + 1 : Math.max(1, items);
    for (int i = 0; i < count && all.size() < limit; i++) {
      all.add(new ValueRow(path, i, def));
    }
  }

  private Node viewOf(GameEntity entity, Row row) {
    if (row instanceof ValueRow value) {
      LiveField field = new LiveField(context, entity, value.path(), value.index(), value.def());
      fields.add(field);
      HBox line =
          new HBox(
              2,
              Views.label(value.index() == 0 ? value.path().withinComponent() : "", "member-name"),
              field.control());
      line.getStyleClass().add("live-row");
      return line;
    }
    if (row instanceof Heading heading) {
      return viewOf(heading);
    }
    boolean saved = ((Section) row).saved();
    HBox section =
        new HBox(
            8,
            Views.label(
                saved ? Messages.of("play.liveValues") : Messages.of("play.constant"),
                "section-title"),
            Views.label(
                saved
                    ? Messages.of("play.editsLastUntilStop")
                    : Messages.of("play.editsChangeDescriptor"),
                "row-detail"));
    section.getStyleClass().add("section");
    return section;
  }

  private Node viewOf(Heading heading) {
    HBox line = new HBox(8, Views.label(heading.component(), "component"));
    line.setAlignment(Pos.BASELINE_LEFT);
    Path script = heading.script();
    if (script != null) {
      Hyperlink link = new Hyperlink(String.valueOf(script.getFileName()));
      link.setMnemonicParsing(false);
      link.setOnAction(event -> context.openScript(script, 1));
      line.getChildren().add(link);
    }
    if (heading.behaviour() == Bridge.Behaviour.NONE) {
      Label mark = Views.label(Messages.of("play.notSimulated"), "live-mark");
      mark.setTooltip(Views.tooltip(Messages.of("play.notSimulatedExplanation")));
      line.getChildren().add(mark);
    } else if (heading.behaviour() == Bridge.Behaviour.FAULTED) {
      line.getChildren().add(Views.label(Messages.of("play.switchedOff"), "live-mark"));
    }
    return line;
  }
}

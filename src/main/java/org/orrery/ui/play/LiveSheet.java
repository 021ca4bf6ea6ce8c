package org.orrery.ui.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
import org.orrery.runtime.GameEntity;
import org.orrery.runtime.Values;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.Sequence;
import org.orrery.schema.value.VectorSyntax;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * Shows the current values of the entity selected in a playing game. It covers the property sheet
 * during play.
 */
public final class LiveSheet {
  private final Play play;
  private final FontIcon icon = new FontIcon();
  private final Label title = Views.label("", "sheet-title");
  private final Label subtitle = Views.label("", "row-detail");
  private final VBox rows = new VBox();
  private final VBox body;
  private final Label empty = Views.hint(Messages.of("play.selectEntityInLive"));
  private final StackPane view;
  private final List<Runnable> readers = new ArrayList<>();
  private @Nullable GameEntity shown;

  public LiveSheet(EditorContext context) {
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
    view.setVisible(play.isActive());
    body.setVisible(entity != null);
    empty.setVisible(entity == null);
    if (entity != shown) {
      shown = entity;
      readers.clear();
      rows.getChildren().clear();
      Optional.ofNullable(entity).ifPresent(this::build);
    }
    readers.forEach(Runnable::run);
  }

  private void build(GameEntity entity) {
    Icons.of(Bridge.sourceOf(entity)).applyTo(icon);
    readers.add(
        () -> {
          title.setText(Views.oneLine(entity.toString()));
          subtitle.setText(
              entity.className()
                  + (entity.isPart() ? Messages.of("play.part") : " · #" + entity.id())
                  + (entity.isActive() ? "" : Messages.of("play.notActive")));
        });
    for (boolean saved : new boolean[] {true, false}) {
      HBox heading =
          new HBox(
              Views.label(
                  saved ? Messages.of("play.liveValues") : Messages.of("play.constant"),
                  "section-title"));
      heading.getStyleClass().add("section");
      rows.getChildren().add(heading);
      add("", entity.values(), saved);
      entity
          .components()
          .forEach(component -> add(component.className(), component.values(), saved));
    }
  }

  private void add(String component, Values values, boolean saved) {
    List<String> names =
        values.names().stream().filter(name -> values.isSaved(name) == saved).toList();
    if (!component.isEmpty() && !names.isEmpty()) {
      rows.getChildren().add(Views.label(component, "component"));
    }
    for (String name : names) {
      Label value = Views.label("", "live-value");
      value.setId(Views.idOf("live", new MemberPath(component, name)));
      value.setWrapText(true);
      rows.getChildren().add(new HBox(2, Views.label(name, "member-name"), value));
      readers.add(() -> value.setText(text(values, name, "")));
    }
  }

  /** A member's values, one to a line. A reference is shown as its target's name. */
  private static String text(Values values, String name, String indent) {
    ValueType type = Bridge.typeOf(values, name);
    if (type == ValueType.RECORD) {
      List<Values> records = values.records(name);
      return records.isEmpty()
          ? Messages.of("play.noItems")
          : records.stream()
              .map(each -> recordText(each, indent))
              .collect(Collectors.joining("\n" + indent));
    }
    List<GameEntity> targets = type == ValueType.ENTITY ? values.entities(name) : List.of();
    Stream<String> texts =
        !targets.isEmpty()
            ? targets.stream().map(GameEntity::toString)
            : values.texts(name).stream().map(text -> readable(type, text));
    return texts.map(Views::oneLine).collect(Collectors.joining(indent.isEmpty() ? "\n" : " "));
  }

  /** A record's plain members on one line, followed by the records inside it, indented. */
  private static String recordText(Values record, String indent) {
    String inner = indent + "    ";
    List<String> plain = new ArrayList<>();
    StringBuilder nested = new StringBuilder();
    for (String name : record.names()) {
      if (Bridge.typeOf(record, name) == ValueType.RECORD) {
        nested.append("\n" + inner + name + ": " + text(record, name, inner));
      } else {
        plain.add(name + " " + text(record, name, inner));
      }
    }
    return String.join(", ", plain) + nested;
  }

  /** Rounds numbers, so that they can be read while they change. */
  private static String readable(ValueType type, String text) {
    return switch (type) {
      case FLOAT, VEC2, VEC3 ->
          VectorSyntax.split(text).stream()
              .map(
                  part ->
                      Numbers.isFloat(part) ? Numbers.format(Double.parseDouble(part), 3) : part)
              .collect(Collectors.joining("   "));
      case SEQUENCE -> {
        Sequence each = Sequence.parse(text);
        yield each.name()
            + "  "
            + each.start()
            + "–"
            + each.end()
            + (each.loops() ? Messages.of("play.loops") : "");
      }
      default -> text;
    };
  }
}

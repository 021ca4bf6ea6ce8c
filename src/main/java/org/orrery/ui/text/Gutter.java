package org.orrery.ui.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.event.Event;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Problem;
import org.orrery.document.Document;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.context.FixMenu;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Views;
import org.orrery.xml.Position;

/**
 * The text's margin: line numbers, a badge for each line's problems, and a bar beside the
 * selection.
 */
final class Gutter {
  private final EditorContext context;
  private final CodeArea area;
  private Map<Integer, List<Problem>> problems = Map.of();
  private final BitSet chosen = new BitSet();

  Gutter(EditorContext context, CodeArea area) {
    this.context = context;
    this.area = area;
    redraw();
  }

  /**
   * Marks a document's problems. While the text does not parse, only the parse error has a position
   * in it.
   */
  void showProblems(@Nullable Document document) {
    show(
        context.project().problems().all().stream()
            .filter(
                problem ->
                    problem.document() == document
                        && (problem.document().fault() == null || problem.node() == null))
            .toList());
  }

  void show(List<Problem> own) {
    Function<Problem, Position> positions = Problem.positions(own);
    problems =
        own.stream().collect(Collectors.groupingBy(problem -> positions.apply(problem).line()));
    redraw();
  }

  void showChosen(Collection<Position.Span> spans) {
    chosen.clear();
    spans.forEach(span -> chosen.set(span.start().line(), span.end().line() + 1));
    redraw();
  }

  /**
   * Sets a new factory, because the text area rebuilds its margin only when the factory changes.
   */
  private void redraw() {
    String number = "%" + Math.max(3, String.valueOf(area.getParagraphs().size()).length()) + "d";
    area.setParagraphGraphicFactory(index -> line(index + 1, number));
  }

  private Node line(int line, String number) {
    StackPane badge = new StackPane();
    badge.getStyleClass().add("badge");
    List<Problem> here = problems.getOrDefault(line, List.of());
    if (!here.isEmpty()) {
      badge
          .getChildren()
          .add(Icons.of(Collections.min(here.stream().map(Problem::severity).toList())).create());
      Tooltip.install(
          badge,
          Views.tooltip(here.stream().map(Problem::message).collect(Collectors.joining("\n"))));
      badge.setCursor(Cursor.HAND);
      badge.setOnMousePressed(Event::consume);
      badge.setOnMouseClicked(event -> Views.showMenuUnder(menu(here), badge));
    }
    HBox box = new HBox(badge, new Label(String.format(Locale.ROOT, number, line)));
    box.getStyleClass().add("text-margin");
    Views.setPseudoClass(box, "chosen", chosen.get(line));
    return box;
  }

  private List<MenuItem> menu(List<Problem> here) {
    List<MenuItem> items = new ArrayList<>();
    for (Problem problem : here.subList(0, Math.min(5, here.size()))) {
      MenuItem message = new MenuItem(problem.message(), Icons.of(problem.severity()).create());
      message.setMnemonicParsing(false);
      message.setOnAction(
          event ->
              Optional.ofNullable(problem.entity())
                  .ifPresent(entity -> context.reveal(entity, problem.member())));
      items.add(message);
      items.addAll(FixMenu.items(context, problem));
    }
    return items;
  }
}

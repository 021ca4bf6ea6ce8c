package org.orrery.ui.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.search.SearchResult;
import org.orrery.search.Usages;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.controls.Views;

/**
 * Lists the entities that refer to the selected entity or override it. That may need a search, so
 * the list is filled after a short delay.
 */
final class UsageView extends VBox {
  private static final int LISTED = 6;

  private final EditorContext context;
  private final Folds folds;
  private final PauseTransition pause = new PauseTransition(Duration.millis(120));
  private @Nullable Entity subject;

  /** What the lines were built from. Most edits leave it as it is, and so need no new lines. */
  private List<Object> shown = List.of();

  UsageView(EditorContext context, Folds folds) {
    this.folds = folds;
    this.context = context;
    setId("usages");
    pause.setOnFinished(event -> fill());
  }

  void show(@Nullable Entity entity) {
    if (entity != subject) {
      subject = entity;
      getChildren().clear();
      shown = List.of();
    }
    pause.playFromStart();
  }

  private void fill() {
    Entity entity = subject;
    List<Usages.Group> groups = entity == null || !entity.isLive() ? List.of() : Usages.of(entity);
    List<Object> now =
        List.of(
            groups,
            groups.stream()
                .flatMap(group -> group.hits().stream().limit(LISTED))
                .map(
                    hit -> List.of(entry(hit).title(), entry(hit).detail(), Icons.of(hit.entity())))
                .toList());
    if (now.equals(shown)) {
      return;
    }
    shown = now;
    List<Node> nodes = new ArrayList<>();
    for (Usages.Group group : groups) {
      List<SearchResult> hits = group.hits();
      Button title = folds.button(group.title(), "section-title");
      VBox body = new VBox();
      Runnable showFold =
          () -> {
            Folds.update(title, group.title(), folds.isOpen(group.title()));
            Views.setShown(body, folds.isOpen(group.title()));
          };
      showFold.run();
      title.setOnAction(
          event -> {
            folds.toggle(group.title());
            showFold.run();
            pause.stop();
          });
      HBox heading =
          new HBox(
              title,
              Views.spacer(),
              Views.label(
                  hits.isEmpty() ? Messages.of("sheet.nothing") : Phrases.number(hits.size()),
                  "section-reach"));
      heading.getStyleClass().addAll("section", "foldable");
      nodes.addAll(List.of(heading, body));
      hits.stream().limit(LISTED).forEach(hit -> body.getChildren().add(line(hit)));
      if (hits.size() > LISTED) {
        Hyperlink all = new Hyperlink(Messages.of("sheet.showAll"));
        all.getStyleClass().add("footer-line");
        all.setOnAction(
            event ->
                new Picker<>(group.title(), hits, this::entry)
                    .onChoose(this::go)
                    .showUnder(heading, null));
        body.getChildren().add(all);
      }
    }
    getChildren().setAll(nodes);
  }

  private Picker.Entry entry(SearchResult hit) {
    Entity entity = hit.entity();
    if (hit.line() > 0) {
      return new Picker.Entry(
          entity.document().fileName() + ":" + hit.line(),
          hit.value(),
          () -> Icons.of(entity.file().format()).create());
    }
    boolean elsewhere = subject != null && subject.file() != entity.file();
    String detail =
        Stream.of(hit.what(), elsewhere ? entity.document().fileName() : "")
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" · "));
    return new Picker.Entry(
        entity.role() == Role.DECLARATION ? entity.titlePath() : entity.title(),
        detail,
        () -> Icons.of(entity).create());
  }

  private Node line(SearchResult hit) {
    Picker.Entry entry = entry(hit);
    Hyperlink link = new Hyperlink(Views.oneLine(entry.title()));
    link.setMnemonicParsing(false);
    link.setOnAction(event -> go(hit));
    Label detail = Views.label(Views.oneLine(entry.detail()), "row-detail");
    detail.setPrefWidth(0);
    detail.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(detail, Priority.ALWAYS);
    HBox row = new HBox(entry.graphic().get(), link, detail);
    row.getStyleClass().addAll("row", "footer-line");
    return row;
  }

  private void go(SearchResult hit) {
    if (hit.line() > 0) {
      context.openScript(hit.entity().document().path(), hit.line());
    } else {
      context.reveal(hit.entity(), hit.member());
    }
  }
}

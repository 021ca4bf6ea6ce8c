package org.orrery.ui.text;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.Scripts;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** Shows the script of the selected entity's component, beside the other views of that entity. */
public final class ScriptPanel {
  private final EditorContext context;
  private final TextPanel text;
  private final ComboBox<String> choice = new ComboBox<>();
  private final Label empty = Views.hint(Messages.of("text.selectScripted"));
  private final VBox body;
  private final StackPane view;
  private final CoalescedTask refresh = new CoalescedTask(this::refresh);
  private List<Document> scripts = List.of();
  private @Nullable Document document;
  private boolean shown;
  private boolean refreshing;

  public ScriptPanel(EditorContext context) {
    this.context = context;
    text = new TextPanel(context);
    choice.setId("script-choice");
    choice.setAccessibleText(Messages.of("dock.script"));
    choice
        .getSelectionModel()
        .selectedIndexProperty()
        .addListener(
            (index, before, now) -> {
              if (!refreshing && now.intValue() >= 0) {
                if (text.commit() == null) {
                  document = scripts.get(now.intValue());
                }
                refresh.run();
              }
            });
    HBox bar = new HBox(choice);
    bar.getStyleClass().add("filter-bar");
    VBox.setVgrow(text.view(), Priority.ALWAYS);
    body = new VBox(bar, text.view());
    view = new StackPane(empty, body);
    view.setId("script-panel");
    view.getStyleClass().add("panel");
    context.selection().addListener(refresh);
    context.workspace().history().addListener(refresh);
    context.project().saver().addListener(refresh);
  }

  public Region view() {
    return view;
  }

  public void setShown(boolean now) {
    shown = now;
    refresh.run();
  }

  /**
   * A script stays in view while the selection has none, so that it can be read beside any entity.
   */
  private void refresh() {
    Entity lead = context.selection().lead();
    List<Document> own = shown && lead != null ? Scripts.of(lead) : List.of();
    if (!own.isEmpty()
        && (document == null || (!own.contains(document) && text.commit() == null))) {
      document = own.get(0);
    }
    if (document != null && context.model().file(document) == null) {
      document = null;
    }
    scripts = Stream.concat(own.stream(), Stream.ofNullable(document)).distinct().toList();
    List<String> names =
        scripts.stream()
            .map(each -> context.model().relative(each.path()) + (each.isModified() ? " *" : ""))
            .toList();
    refreshing = true;
    if (!choice.getItems().equals(names)) {
      choice.getItems().setAll(names);
    }
    choice.getSelectionModel().select(document == null ? -1 : scripts.indexOf(document));
    refreshing = false;
    body.setVisible(document != null);
    empty.setVisible(document == null);
    text.show(shown ? document : null);
  }
}

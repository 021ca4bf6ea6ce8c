package org.orrery.ui.text;
import javafx.scene.control.Label;
import org.orrery.model.Entity;
import org.orrery.ui.context.EditorContext;
import javafx.scene.control.ComboBox;
import org.orrery.ui.controls.Messages;
import javafx.scene.layout.HBox;
import org.orrery.model.Scripts;
import org.orrery.ui.controls.Views;
import java.util.List;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import java.util.stream.Stream;
import org.orrery.document.Document;
import javafx.scene.layout.Priority;
import org.orrery.ui.controls.CoalescedTask;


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

  public ScriptPanel(EditorContext context) {
    this.context = context;
    text = new TextPanel(context);
    choice.setId("script-choice");
    choice.setAccessibleText(Messages.of("dock.script"));
    choice.setOnHidden(event -> {
      if (!choice.getSelectionModel().isEmpty()) { document = scripts.get(choice.getSelectionModel().getSelectedIndex()); refresh(); } });
    HBox bar = new HBox(choice);
    bar.getStyleClass().add("filter-bar");
    VBox.setVgrow(text.view(), Priority.ALWAYS);
    body = new VBox(bar, text.view());
    view = new StackPane(empty, body);
    view.setId("script-panel");
    view.getStyleClass().add("panel");
    context.selection().addListener(refresh);
    context.workspace().history().addListener(refresh); context.project().saver().addListener(refresh);
  }

  public Region view() { return view; }

  public void setShown(boolean now) { shown = now; refresh.run(); }

  /** A script stays in view while the selection has none, so that it can be read beside any entity. */
  private void refresh() {
    Entity lead = context.selection().lead();
    List<Document> own = shown && lead != null ? Scripts.of(lead) : List.of();
    if (!own.isEmpty() && (document == null || !own.contains(document))) { document = own.get(0); }
    if (document != null && context.model().file(document) == null) { document = null; }
    scripts = Stream.concat(own.stream(), Stream.ofNullable(document)).distinct().toList();
    List<String> names = scripts.stream().map(each -> context.model().relative(each.path()) + (each.isModified() ? " *" : "")).toList();
    if (!choice.getItems().equals(names)) { choice.getItems().setAll(names); }
    choice.getSelectionModel().select(document == null ? -1 : scripts.indexOf(document));
    body.setVisible(document != null);
    empty.setVisible(document == null);
    text.show(shown ? document : null);
  }
}
package org.orrery.ui.text;

import java.util.Set;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.util.UndoUtils;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.ui.common.Desk;
import org.orrery.ui.common.Later;
import org.orrery.ui.common.Typing;
import org.orrery.ui.common.Views;
import org.orrery.xml.Position;
import org.orrery.xml.XmlException;

/** Edits a document as text. Each pause in the typing is one step of the project's history. */
public final class TextPanel implements Typing.Draft {
  private static final int LONGEST_COLOURED = 300_000;
  private static final Set<KeyCode> HISTORY_KEYS = Set.of(KeyCode.Z, KeyCode.Y);

  private final Desk desk;
  private final CodeArea area = new CodeArea();
  private final Label banner = Views.label("", "banner");
  private final VBox view;
  private final PauseTransition pause = new PauseTransition(Duration.millis(600));
  private @Nullable Document document;
  private boolean loading;
  private boolean edited;

  public TextPanel(Desk desk) {
    this.desk = desk;
    area.setId("text");
    area.setParagraphGraphicFactory(LineNumberFactory.get(area));
    area.setUndoManager(UndoUtils.noOpUndoManager());
    area.plainTextChanges().subscribe(change -> typed());
    area.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    banner.setMaxWidth(Double.MAX_VALUE);
    banner.setWrapText(true);
    banner.setMinHeight(Region.USE_PREF_SIZE);
    banner.setOnMouseClicked(event -> goToFault());
    VirtualizedScrollPane<CodeArea> scroller = new VirtualizedScrollPane<>(area);
    VBox.setVgrow(scroller, Priority.ALWAYS);
    view = new VBox(banner, scroller);
    view.getStyleClass().add("text-panel");
    pause.setOnFinished(event -> commit());
    Later reload = new Later(this::load);
    desk.model()
        .addListener(
            change -> {
              if (change.edits().stream().anyMatch(edit -> edit.document() == document)) {
                reload.run();
              }
            });
  }

  public Region view() {
    return view;
  }

  /** Shows a document, or lets go of the text while the panel is out of sight. */
  public void show(@Nullable Document shown) {
    if (shown != document) {
      commit();
      setEdited(false);
      document = shown;
      load();
      area.moveTo(0);
      area.showParagraphAtTop(0);
      goToFault();
    }
  }

  public void goTo(Position position) {
    int line = Math.min(position.line(), area.getParagraphs().size()) - 1;
    String text = area.getText(line);
    area.moveTo(
        line,
        text.offsetByCodePoints(
            0, Math.min(position.column() - 1, text.codePointCount(0, text.length()))));
    area.showParagraphAtTop(Math.max(0, line - 6));
    Platform.runLater(area::requestFocus);
  }

  private void goToFault() {
    XmlException fault = document == null ? null : document.fault();
    if (fault != null) {
      goTo(fault.position());
    }
  }

  private void load() {
    if (edited) {
      return;
    }
    String text = document == null ? "" : LineEnds.plain(document.text());
    if (!text.equals(area.getText())) {
      int caret = area.getCaretPosition();
      double scrolled = area.getEstimatedScrollY();
      loading = true;
      area.replaceText(text);
      loading = false;
      area.moveTo(Math.min(caret, text.length()));
      area.scrollYToPixel(scrolled);
    }
    if (text.length() <= LONGEST_COLOURED) {
      area.setStyleSpans(0, XmlColours.of(text));
    }
    area.setEditable(document != null && !(document.content() instanceof Content.Unread));
    XmlException fault = document == null ? null : document.fault();
    say(
        fault == null
            ? ""
            : "Line "
                + fault.position().line()
                + ", column "
                + fault.position().column()
                + ": "
                + fault.reason());
  }

  private void say(String text) {
    banner.setText(text);
    Views.show(banner, !text.isEmpty());
  }

  private void typed() {
    if (!loading) {
      setEdited(true);
      pause.playFromStart();
    }
  }

  private void setEdited(boolean now) {
    edited = now;
    desk.typing().set(this, now);
  }

  @Override
  public @Nullable String commit() {
    Document target = document;
    pause.stop();
    if (!edited || target == null) {
      return null;
    }
    try {
      String text = LineEnds.merge(target.text(), area.getText());
      desk.workspace()
          .history()
          .run("Edit " + target.fileName(), edit -> edit.replaceText(target, text));
      setEdited(false);
      load();
      return null;
    } catch (Refusal refusal) {
      say(refusal.reason());
      return refusal.reason();
    }
  }

  private void press(KeyEvent event) {
    if (event.getCode() == KeyCode.INSERT && !event.isShiftDown() && !event.isShortcutDown()) {
      // It would start an overwrite mode that nothing shows.
      event.consume();
    } else if (event.isShortcutDown() && HISTORY_KEYS.contains(event.getCode())) {
      event.consume();
      view.fireEvent(event.copyFor(view, view));
    }
  }
}

package org.orrery.ui.text;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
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
import org.fxmisc.richtext.model.ReadOnlyStyledDocument;
import org.fxmisc.richtext.model.StyledDocument;
import org.fxmisc.richtext.util.UndoUtils;
import org.jspecify.annotations.Nullable;
import org.orrery.check.orrery.ScriptFaults;
import org.orrery.check.rule.Problem;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.document.FileNames;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.PrefabIndex;
import org.orrery.model.Role;
import org.orrery.storage.TypedText;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.PendingInput;
import org.orrery.ui.controls.Views;
import org.orrery.variant.Variant;
import org.orrery.xml.EncodableText;
import org.orrery.xml.Escapes;
import org.orrery.xml.Position;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlNode;

/**
 * Edits a document as text. Each pause in the typing makes one undo step. Moving the caret selects
 * the entity around it, and selecting an entity in another panel scrolls to its text.
 */
public final class TextPanel implements PendingInput.Draft {

  private static final Set<KeyCode> HISTORY_KEYS = Set.of(KeyCode.Z, KeyCode.Y);

  private final EditorContext context;
  private final CodeArea area = new CodeArea();
  private final Label banner = Views.label("", "banner");
  private final VBox view;
  private final PauseTransition commitTimer = new PauseTransition(Duration.millis(600));
  private final PauseTransition caretTimer = new PauseTransition(Duration.millis(120));
  private final Gutter gutter;
  private final TextDraft draft;
  private final CoalescedTask highlightLater =
      new CoalescedTask(() -> Highlighter.paint(area, isScript()));
  private final CoalescedTask markLater = new CoalescedTask(this::markSelection);
  private @Nullable Entity scrolledTo;
  private @Nullable Document document;
  private @Nullable Position faultPosition;
  private int replacements;
  private boolean loading;
  private boolean edited;

  public TextPanel(EditorContext context) {
    this.context = context;
    area.setId("text");

    gutter = new Gutter(context, area);
    draft = new TextDraft(context.workspace().history(), area);
    area.estimatedScrollYProperty().addListener((scroll, before, now) -> highlightLater.run());
    area.caretPositionProperty()
        .addListener(
            (caret, before, now) -> {
              if (!loading && area.isFocused()) {
                caretTimer.playFromStart();
              }
            });
    caretTimer.setOnFinished(event -> selectAtCaret());
    context.selection().addListener(markLater);
    context
        .project()
        .problems()
        .addListener(
            new CoalescedTask(
                () -> {
                  if (document != null && !edited && !isScript()) {
                    gutter.showProblems(document);
                  }
                }));
    area.setUndoManager(UndoUtils.noOpUndoManager());
    area.plainTextChanges()
        .subscribe(change -> onTyped(change.getPosition(), change.getInsertionEnd()));
    area.addEventFilter(KeyEvent.KEY_PRESSED, this::onKeyPressed);
    banner.setMaxWidth(Double.MAX_VALUE);
    banner.setWrapText(true);
    setBanner("");
    banner.setMinHeight(Region.USE_PREF_SIZE);
    banner.setOnMouseClicked(event -> goToFault());
    VirtualizedScrollPane<CodeArea> scroller = new VirtualizedScrollPane<>(area);
    VBox.setVgrow(scroller, Priority.ALWAYS);
    view = new VBox(banner, scroller);
    view.getStyleClass().add("text-panel");
    commitTimer.setOnFinished(event -> commit(true));
    // Another panel may show the same document.
    area.focusedProperty()
        .addListener(
            (focus, had, has) -> {
              if (!has && !context.workspace().history().isBusy()) {
                commit();
              }
            });
    CoalescedTask reload = new CoalescedTask(this::load);
    context
        .model()
        .addListener(
            change -> {
              if (change.edits().stream().anyMatch(edit -> edit.document() == document)) {
                draft.onDocumentChanged();
                reload.run();
              }
            });
  }

  public Region view() {
    return view;
  }

  /** Shows a document. Null releases the text while the panel is hidden. */
  public void show(@Nullable Document shown) {
    if (shown != document) {
      commit();
      setEdited(false);
      document = shown;
      scrolledTo = null;
      draft.onDocumentChanged();
      load();
      loading = true;
      area.moveTo(0);
      loading = false;
      area.showParagraphAtTop(0);
      // A text that only follows the selection must not take the keys.
      if (shown != null && context.model().file(shown) == context.workspace().activeFile()) {
        goToFault();
      } else if (faultPosition != null) {
        moveTo(faultPosition);
      }
    }
  }

  /** Moves the caret to a position, and focuses the text. */
  public void goTo(Position position) {
    scrolledTo = context.selection().lead();
    moveTo(position);
    Platform.runLater(area::requestFocus);
  }

  private void moveTo(Position position) {
    int line = Math.min(position.line(), area.getParagraphs().size()) - 1;
    String text = area.getText(line);
    loading = true;
    area.moveTo(
        line,
        text.offsetByCodePoints(
            0, Math.min(position.column() - 1, text.codePointCount(0, text.length()))));
    loading = false;
    area.showParagraphAtTop(Math.max(0, line - 6));
  }

  private boolean isScript() {
    return document != null && FileNames.isScript(document.path());
  }

  /** Whether the shown text is the text of the document's tree. */
  private boolean isSynchronized() {
    return document != null && !edited && document.fault() == null && !isScript();
  }

  /**
   * Selects the entity at the caret. A caret in a line's leading or trailing blanks counts as being
   * on the line's content.
   */
  private void selectAtCaret() {
    if (document == null || !isSynchronized()) {
      return;
    }
    String line = area.getText(area.getCurrentParagraph());
    int column =
        Math.max(
            Escapes.firstNonBlank(line),
            Math.min(area.getCaretColumn(), Escapes.endOfNonBlank(line) - 1));
    XmlNode node =
        new Position(area.getCurrentParagraph() + 1, line.codePointCount(0, column) + 1)
            .nodeIn(document.storedTop());
    EntityFile active = context.workspace().activeFile();
    Variant variant = active == null || active.document() != document ? null : active.variant();
    Entity entity = Entity.enclosing(variant == null ? node : variant.resultNodeFor(node));
    if (entity != null
        && active != null
        && active.lists(entity)
        && entity.file().hasOutline()
        && entity != context.selection().lead()) {
      scrolledTo = entity;
      context.selection().set(List.of(entity));
    }
  }

  private void markSelection() {
    if (document == null || !isSynchronized()) {
      gutter.showChosen(List.of());
      return;
    }
    Document shown = document;
    Set<XmlNode> chosen =
        context.selection().entities().stream()
            .filter(each -> each.role() != Role.ROOT)
            .map(each -> EntityFile.storedNode(shown, each.element()))
            .filter(node -> !shown.isVariant() || node != shown.storedTop().firstElement())
            .collect(Collectors.toSet());
    Map<XmlNode, Position.Span> spans = Position.spans(shown.storedTop(), chosen);
    gutter.showChosen(spans.values());
    Entity lead = context.selection().lead();
    Position.Span span =
        lead == null || lead == scrolledTo
            ? null
            : spans.get(EntityFile.storedNode(shown, lead.element()));
    scrolledTo = lead;
    if (span != null) {
      moveTo(span.start());
    }
  }

  private void goToFault() {
    if (faultPosition != null) {
      goTo(faultPosition);
    }
  }

  private void load() {
    if (edited) {
      return;
    }
    EntityFile file = document == null ? null : context.model().file(document);
    boolean list = file != null && file.has(Format.Trait.INDEX);
    if (draft.isOutdated()) {
      loadText(list ? null : document);
    }
    highlightLater.run();
    markLater.run();
    List<Problem> syntax =
        document != null && isScript() ? ScriptFaults.syntaxOf(document) : List.of();
    if (isScript()) {
      gutter.show(syntax);
    } else {
      gutter.showProblems(document);
    }
    area.setAccessibleText(isScript() ? Messages.of("text.luaText") : Messages.of("text.xmlText"));
    area.setEditable(
        document != null
            && !document.isReadOnly()
            && !(document.content() instanceof Content.Unread));
    XmlException fault = document == null ? null : document.fault();
    faultPosition =
        fault != null
            ? fault.position()
            : syntax.stream().findFirst().map(Problem::position).orElse(null);
    if (list) {
      setBanner(Messages.of("game.selectToSeeXml"));
    } else if (file != null && file.document().isReadOnly()) {
      setBanner(
          Messages.of(
              "game.isInLowerLayer",
              PrefabIndex.of(file.root()).prefabs().game().describe(file.document().path())));
    } else if (fault != null) {
      setBanner(
          Messages.of(
              "text.lineColumn",
              fault.position().line(),
              fault.position().column(),
              fault.reason()));
    } else {
      setBanner(
          faultPosition == null
              ? ""
              : Messages.of("text.line", faultPosition.line(), syntax.get(0).message()));
    }
  }

  private void loadText(@Nullable Document source) {
    String text = source == null ? "" : LineEnds.plain(source.text());
    draft.markUpToDate(source);
    LineEnds.ChangedRange changed = LineEnds.changedRange(area.getText(), text);
    int caret = area.getCaretPosition();
    replace(
        changed,
        text,
        caret >= changed.oldEnd()
            ? caret + changed.newEnd() - changed.oldEnd()
            : Math.min(caret, changed.newEnd()));
  }

  private void replace(LineEnds.ChangedRange changed, String text, int caret) {
    int replacement = ++replacements;
    if (changed.start() < changed.oldEnd() || changed.start() < changed.newEnd()) {

      var fresh = paragraphs(text.substring(changed.start(), changed.newEnd()));
      // Events are handled while a long text is prepared, so a newer replacement may have been
      // applied already.
      if (replacement == replacements) {
        loading = true;
        area.replace(changed.start(), changed.oldEnd(), fresh);
        area.moveTo(caret);
        loading = false;
      }
    }
  }

  private StyledDocument<Collection<String>, String, Collection<String>> paragraphs(String text) {
    Supplier<StyledDocument<Collection<String>, String, Collection<String>>> splitting =
        () ->
            ReadOnlyStyledDocument.fromString(
                text,
                area.getInitialParagraphStyle(),
                area.getInitialTextStyle(),
                area.getSegOps());
    return text.length() < TextDraft.LONG_TEXT
        ? splitting.get()
        : context
            .workspace()
            .history()
            .runInBackgroundUncancellable(Messages.of("text.preparingText"), splitting);
  }

  private void setBanner(String text) {
    Views.setPseudoClass(banner, "note", document != null && document.isReadOnly());
    banner.setText(text);
    Views.setShown(banner, !text.isEmpty());
  }

  private void onTyped(int start, int end) {
    if (!loading) {
      draft.onTyped(start, end);
      setEdited(true);
      commitTimer.playFromStart();
      highlightLater.run();
    }
  }

  private void setEdited(boolean now) {
    edited = now;
    context.pendingInput().set(this, now);
  }

  /** The whole lines that have been typed in. */
  @Override
  public @Nullable TypedText typed() {
    return document == null || !edited
        ? null
        : new TypedText(
            Messages.of("recovery.lineOf", draft.lines().firstLine(), document.fileName()),
            draft.lines().text());
  }

  @Override
  public @Nullable String commit() {
    return commit(false);
  }

  /** Stores what was typed. Returns why it cannot be stored, or null. */
  private @Nullable String commit(boolean mayFinishLater) {
    Document target = document;
    commitTimer.stop();
    if (!edited || target == null) {
      return null;
    }
    Consumer<Transaction> edit = draft.editOfLines(target);
    return edit == null
            && mayFinishLater
            && draft.parseInBackground(target, parsed -> onParsed(target, parsed))
        ? null
        : store(target, edit);
  }

  private void onParsed(Document target, Optional<Consumer<Transaction>> edit) {
    if (context.workspace().history().isBusy() || Platform.isNestedLoopRunning()) {
      commitTimer.playFromStart();
    } else {
      store(target, edit.orElse(null));
    }
  }

  /** Makes an edit that stores what was typed or, without one, stores the whole text. */
  private @Nullable String store(Document target, @Nullable Consumer<Transaction> edit) {
    try {
      if (edit != null) {
        draft.store(target, edit);
      } else {
        String typed = area.getText();
        EncodableText stored = target.toEncodable(typed, area.getCaretPosition());
        replace(LineEnds.changedRange(typed, stored.text()), stored.text(), stored.caret());
        draft.storeText(target, stored.text());
      }
      setEdited(false);
      load();
      if (area.isFocused()) {
        caretTimer.playFromStart();
      }
      return null;
    } catch (Refusal refusal) {
      setBanner(refusal.reason());
      return refusal.reason();
    }
  }

  private void onKeyPressed(KeyEvent event) {
    if (event.getCode() == KeyCode.INSERT && !event.isShiftDown() && !event.isShortcutDown()) {
      // Insert would switch to an overwrite mode that has no indicator.
      event.consume();
    } else if (event.getCode() == KeyCode.ENTER
        && isScript()
        && area.isEditable()
        && !event.isShortcutDown()) {
      // The new line keeps the indentation of the one before.
      event.consume();
      String line = area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
      area.replaceSelection("\n" + line.substring(0, line.length() - line.stripLeading().length()));
      area.requestFollowCaret();
    } else if (event.isShortcutDown() && HISTORY_KEYS.contains(event.getCode())) {
      event.consume();
      view.fireEvent(event.copyFor(view, view));
    }
  }
}

package org.orrery.ui.text;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyledDocument;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.document.History;
import org.orrery.document.Transaction;
import org.orrery.ui.controls.BackgroundTask;
import org.orrery.ui.controls.Messages;
import org.orrery.xml.Encoding;

/** What has been typed in a text area, until it becomes an edit of the document. */
final class TextDraft {
  /** A text with this many characters is not split or parsed on the window's thread. */
  static final int LONG_TEXT = 1_000_000;

  private final History history;
  private final CodeArea area;
  private final TypedLines lines;

  /** Whether the document has changed since the area was given its text. */
  private boolean outdated = true;

  /** Whether the document's tree has the area's text, but for the typed lines. */
  private boolean matchesTree;

  /** Counts the changes of the area and of the document, so that a late parse can be dropped. */
  private int changes;

  TextDraft(History history, CodeArea area) {
    this.history = history;
    this.area = area;
    lines = new TypedLines(area);
  }

  TypedLines lines() {
    return lines;
  }

  boolean isOutdated() {
    return outdated;
  }

  void onTyped(int start, int end) {
    changes++;
    lines.add(start, end);
  }

  void onDocumentChanged() {
    changes++;
    outdated = true;
  }

  /** Records that the area has the document's text. */
  void markUpToDate(@Nullable Document document) {
    outdated = false;
    matchesTree = document != null && document.content() instanceof Content.Tree;
    lines.clear();
  }

  /** The edit that stores the typed lines, or null if they do not parse by themselves. */
  @Nullable Consumer<Transaction> editOfLines(Document document) {
    return matchesTree && isStoredAsTyped(document) ? lines.editOf(document) : null;
  }

  /**
   * Starts to parse a long text on another thread, and returns whether it did. Typing goes on
   * meanwhile, and any change drops the result.
   *
   * @param done takes the edit that stores the text, or nothing if the text declares a new encoding
   */
  boolean parseInBackground(Document document, Consumer<Optional<Consumer<Transaction>>> done) {
    if (area.getLength() < LONG_TEXT || !isStoredAsTyped(document)) {
      return false;
    }
    int before = changes;
    Supplier<String> old = document.textSnapshot();
    StyledDocument<?, ?, ?> typed = area.getContent().snapshot();
    BackgroundTask.run(
        "orrery-parse",
        () -> {
          String raw = old.get();
          return Optional.of(LineEnds.merge(raw, typed.getText()))
              .filter(text -> Objects.equals(Encoding.declaredIn(text), Encoding.declaredIn(raw)))
              .map(
                  text ->
                      new Document(
                          document.path(), document.encoding(), Content.of(document.path(), text)));
        },
        parsed -> {
          if (changes == before) {
            done.accept(parsed.map(other -> edit -> edit.replace(document, other)));
          }
        });
    return true;
  }

  /** Stores a whole text, after which the area must be loaded again. */
  void storeText(Document document, String text) {
    onDocumentChanged();
    String raw = LineEnds.merge(document.text(), text);
    history.run(stepName(document), edit -> edit.replaceText(document, raw));
  }

  /** Whether the document will hold exactly what the area shows. */
  private boolean isStoredAsTyped(Document document) {
    return !outdated && !document.isVariant() && document.encoding().canHold(lines.text());
  }

  /** Makes an edit that gives the document the area's text. */
  void store(Document document, Consumer<Transaction> edit) {
    history.run(stepName(document), edit);
    changes++;
    // A text that does not parse leaves the tree as it was, so its lines stay typed.
    if (document.fault() == null) {
      markUpToDate(document);
    }
    // Storing a variant's text may rewrite its differences.
    outdated = document.isVariant();
  }

  private static String stepName(Document document) {
    return Messages.of("text.edit", document.fileName());
  }
}

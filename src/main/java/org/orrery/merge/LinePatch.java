package org.orrery.merge;

import com.github.difflib.algorithm.Change;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.xml.Element;
import org.orrery.xml.RawBytes;
import org.orrery.xml.TextRegion;

/** Gives a long document other bytes by parsing only the lines that differ. */
public final class LinePatch {
  /**
   * Each run of changed lines is searched for among its siblings, so many are no faster than one
   * parse.
   */
  private static final int MOST_RUNS = 50;

  private final Document document;
  private final byte[] wanted;
  private final ByteLines lines;
  private final List<Change> changes;

  private LinePatch(Document document, byte[] wanted, ByteLines lines, List<Change> changes) {
    this.document = document;
    this.wanted = wanted;
    this.lines = lines;
    this.changes = changes;
  }

  /** Compares a document with the wanted bytes. Returns null if they must be parsed whole. */
  public static @Nullable LinePatch of(Document document, byte[] wanted) {
    if (!ByteLines.suit(document)) {
      return null;
    }
    ByteLines lines = new ByteLines(wanted);
    ChangedLines changed = ChangedLines.between(new ByteLines(document.bytes()), lines);
    return changed == null || changed.changes().size() > MOST_RUNS
        ? null
        : new LinePatch(document, wanted, lines, changed.changes());
  }

  /**
   * Patches the document. If a run does not parse by itself, the whole of the wanted bytes is
   * parsed after all.
   */
  public void apply(Transaction transaction) {
    // From the last run to the first, so that the line numbers of the others stay right.
    int left = changes.size();
    while (left > 0 && apply(transaction, changes.get(left - 1))) {
      left--;
    }
    if (left > 0 || !Arrays.equals(document.bytes(), wanted)) {
      transaction.replace(document, Document.of(document.path(), wanted));
    }
  }

  private boolean apply(Transaction transaction, Change change) {
    // The run's indexes count from 0 and a region's lines from 1, so the region covers the run and
    // the line before it.
    TextRegion region = TextRegion.around(document.top(), change.startOriginal, change.endOriginal);
    if (region == null) {
      return false;
    }
    Charset charset = document.encoding().charset();
    ByteLines old = new ByteLines(RawBytes.encode(region.text(), charset));
    int first = region.firstLine() - 1;
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    old.write(0, change.startOriginal - first, text);
    lines.write(change.startRevised, change.endRevised, text);
    old.write(change.endOriginal - first, old.size(), text);
    Element parsed = region.parse(text.toString(charset));
    if (parsed != null) {
      transaction.replace(document, region, parsed);
    }
    return parsed != null;
  }
}

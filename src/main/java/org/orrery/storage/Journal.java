package org.orrery.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.orrery.document.Change;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.document.LetterCase;
import org.orrery.xml.Encoding;
import org.orrery.xml.XmlNode;
import org.orrery.xml.XmlWriter;

/**
 * Records a project's unsaved edits for crash recovery. Each flush takes the text of only the
 * changed elements, and a background thread writes that text.
 */
public final class Journal implements Documents.Listener {
  private static final byte[] NONE = new byte[0];

  /**
   * With more changed nodes than this, locating them takes longer than writing the whole document.
   */
  private static final int MAX_PATCHES = 200;

  /**
   * The journal is rewritten once it has grown by more than this many bytes and by three times its
   * first frame.
   */
  private static final long MAX_GROWTH = 4L << 20;

  private final Documents documents;
  private final DocumentStore store;
  private final Supplier<List<Document>> unsaved;
  private final JournalLog log;
  private final Executor writer;
  private final Consumer<IOException> failed;
  private final Map<Document, Set<XmlNode>> dirty = new HashMap<>();

  /**
   * The files in the journal, each with the saved bytes that the journal's entries are based on.
   */
  private final Map<Path, Optional<byte[]>> recorded = new HashMap<>();

  private Map<Path, Path> moves = Map.of();
  private long firstFrameBytes;
  private long appendedBytes;
  private volatile boolean broken;

  /**
   * Creates a journal. No file is written before the first flush.
   *
   * @param unsaved supplies the documents that a save would write or delete
   * @param writer runs the writes in order
   * @param failed is called on the writer's thread when writing starts to fail
   */
  public Journal(
      RecoveryFolder recoveryFolder,
      Documents documents,
      DocumentStore store,
      Supplier<List<Document>> unsaved,
      Executor writer,
      Consumer<IOException> failed) {
    this.documents = documents;
    this.store = store;
    this.unsaved = unsaved;
    this.writer = writer;
    this.failed = failed;
    log = new JournalLog(recoveryFolder);
    unsaved.get().forEach(document -> markDirty(document, document.storedTop()));
  }

  @Override
  public void changed(List<Change> batch) {
    batch.forEach(
        change ->
            markDirty(
                change.document(),
                change.document().isVariant() ? change.document().storedTop() : change.place()));
  }

  private void markDirty(Document document, XmlNode node) {
    dirty.computeIfAbsent(document, absent -> new HashSet<>()).add(node);
  }

  @Override
  public void settled() {}

  /**
   * Records the changes since the previous flush.
   *
   * @param midGesture whether a document may hold edits that do not count as unsaved yet
   */
  public void flush(boolean midGesture) {
    List<Document> now = unsaved.get();
    if (!midGesture) {
      dirty.keySet().retainAll(now);
    }
    if (now.isEmpty() && documents.moves().isEmpty()) {
      discard();
      return;
    }
    boolean rewrite =
        broken || firstFrameBytes == 0 || appendedBytes > Math.max(MAX_GROWTH, 3 * firstFrameBytes);
    Set<Path> stale = new HashSet<>(recorded.keySet());
    List<JournalFile.Entry> entries = new ArrayList<>();
    for (Document document : now) {
      stale.remove(document.path());
      record(document, rewrite, entries);
    }
    stale.forEach(path -> entries.add(new JournalFile.Entry(JournalFile.Kind.CLEAN, path, NONE)));
    recorded.keySet().removeAll(stale);
    if (rewrite || !LetterCase.spelledAlike(moves, documents.moves())) {
      moves
          .keySet()
          .forEach(
              place -> entries.add(new JournalFile.Entry(JournalFile.Kind.MOVED, place, NONE)));
      moves = Map.copyOf(documents.moves());
      moves.forEach(
          (place, old) ->
              entries.add(
                  new JournalFile.Entry(
                      JournalFile.Kind.MOVED, place, old.toString().getBytes(UTF_8))));
    }
    now.forEach(dirty::remove);
    long size = entries.stream().mapToLong(entry -> entry.size() + 64L).sum();
    firstFrameBytes = rewrite ? size : firstFrameBytes;
    appendedBytes = rewrite ? 0 : appendedBytes + size;
    if (!entries.isEmpty()) {
      writer.execute(() -> write(entries, rewrite));
    }
  }

  @SuppressWarnings("ReferenceEquality") // The store keeps one array for each read of a file.
  private void record(Document document, boolean rewrite, List<JournalFile.Entry> entries) {
    Path path = document.path();
    byte[] base = store.knownBytes(path);
    Optional<byte[]> was = recorded.put(path, Optional.ofNullable(base));
    boolean continues = was != null && was.orElse(null) == base && !rewrite;
    if (!continues) {
      entries.add(
          new JournalFile.Entry(
              base == null ? JournalFile.Kind.NEW : JournalFile.Kind.BASE,
              path,
              base == null ? NONE : base));
    }
    Set<XmlNode> nodes = dirty.getOrDefault(document, Set.of());
    if (continues && nodes.isEmpty()) {
      return;
    }
    if (!documents.contains(document)) {
      entries.add(new JournalFile.Entry(JournalFile.Kind.DELETED, path, NONE));
    } else if ((continues || (was == null && base != null))
        && !nodes.isEmpty()
        && nodes.size() <= MAX_PATCHES
        && !nodes.contains(document.storedTop())
        && document.fault() == null) {
      nodes.stream()
          .filter(
              node ->
                  node.isWithin(document.storedTop())
                      && Stream.iterate(node.parent(), Objects::nonNull, XmlNode::parent)
                          .noneMatch(nodes::contains))
          .forEach(
              node ->
                  entries.add(
                      new JournalFile.Entry(
                          JournalFile.Kind.PATCH,
                          path,
                          indexPathOf(node),
                          JournalFile.codeUnits(node.lead() + XmlWriter.text(node)))));
    } else if (document.content() instanceof Content.Text broken) {
      Encoding encoding = document.encoding();
      entries.add(
          new JournalFile.Entry(
              JournalFile.Kind.TEXT,
              path,
              List.of(),
              broken.text().length(),
              () -> encoding.encode(broken.text())));
    } else {
      entries.add(new JournalFile.Entry(JournalFile.Kind.TEXT, path, document.bytes()));
    }
  }

  private static List<Integer> indexPathOf(XmlNode node) {
    Deque<Integer> place = new ArrayDeque<>();
    for (XmlNode at = node; at.parent() != null; at = requireNonNull(at.parent())) {
      place.push((int) Stream.iterate(at.previous(), Objects::nonNull, XmlNode::previous).count());
    }
    return List.copyOf(place);
  }

  /**
   * Writes a frame. After a failure the journal has a gap, so nothing is appended until the journal
   * is rewritten.
   */
  private void write(List<JournalFile.Entry> entries, boolean rewrite) {
    try {
      if (rewrite || !broken) {
        log.write(JournalFile.frame(entries), rewrite);
        broken = false;
      }
    } catch (IOException failure) {
      if (!broken) {
        failed.accept(failure);
      }
      broken = true;
    }
  }

  /** Deletes the journal, because its edits are no longer needed. */
  public void discard() {
    if (firstFrameBytes != 0) {
      writer.execute(log::delete);
    }
    recorded.clear();
    moves = Map.of();
    firstFrameBytes = 0;
  }
}

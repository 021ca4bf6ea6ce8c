package org.orrery.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.Tag;
import org.orrery.xml.TextRegion;
import org.orrery.xml.XmlNode;
import org.orrery.xml.XmlParser;

/**
 * Applies primitive edits immediately and records their inverses. An edit that would change nothing
 * is dropped.
 */
public final class Transaction {
  private final Documents documents;
  private final Runnable pause;
  private final List<Edit> inverses = new ArrayList<>();
  private final List<FileOperation> fileOperations = new ArrayList<>();
  private final boolean recorded;
  private @Nullable Path trashBatch;
  private boolean flushDeferred;

  /**
   * The nodes that were taken out of a variant's own tree. Any other detached node of a variant
   * counts as part of its result.
   */
  private final Set<XmlNode> removedFromStored = new HashSet<>();

  Transaction(Documents documents, Runnable pause, boolean recorded) {
    this.recorded = recorded;
    this.pause = pause;
    this.documents = documents;
  }

  /**
   * Inserts a detached node before the given child, or at the parent's end if that child is null.
   */
  public void insert(Document document, Element parent, XmlNode node, @Nullable XmlNode before) {
    if (node instanceof Element element
        && parent.depth() + element.height() > XmlParser.MAX_DEPTH) {
      throw new Refusal("That would nest elements more than 1,000 deep, which is over the limit.");
    }
    apply(new Edit.Insert(document, parent, node, before));
  }

  /** Removes a node, together with the character data before it. */
  public void remove(Document document, XmlNode node) {
    apply(new Edit.Remove(document, node));
  }

  public void setLead(Document document, XmlNode node, String raw) {
    if (!node.lead().equals(raw)) {
      apply(new Edit.SetLead(document, node, raw));
    }
  }

  public void setTail(Document document, Element element, String raw) {
    if (!element.tail().equals(raw)) {
      apply(new Edit.SetTail(document, element, raw));
    }
  }

  public void setAttributes(Document document, Element element, List<Attribute> attributes) {
    if (!element.attributes().equals(attributes)) {
      apply(new Edit.SetAttributes(document, element, attributes));
    }
  }

  /** Rewrites an element's tags. A new name must not change the element's role in the model. */
  public void setTag(Document document, Element element, Tag tag) {
    if (!element.tag().equals(tag)) {
      apply(new Edit.SetTag(document, element, tag));
    }
  }

  /**
   * Replaces a document's whole text. Nodes that remain keep their identity, and text that does not
   * parse leaves the tree unchanged. A character that the encoding lacks becomes a reference.
   *
   * <p>A new encoding in the XML declaration takes effect. The text is converted to the new
   * encoding or, if the file's bytes did not fit the old encoding, the bytes are decoded again with
   * the new one.
   */
  public void replaceText(Document document, String typed) {
    refuseIfUnread(document);
    String old = document.text();
    Encoding encoding = document.encoding();
    Charset declared = Encoding.declaredIn(typed);
    boolean redeclared =
        !(document.content() instanceof Content.Plain)
            && !encoding.hasByteOrderMark()
            && !encoding.isWide()
            && !Objects.equals(declared, Encoding.declaredIn(old));
    if (redeclared && encoding.fit() == Encoding.Fit.EXACT) {
      Charset charset = requireNonNullElse(declared, UTF_8);
      applyEvenIfBroken(
          new Edit.SetEncoding(document, new Encoding(charset, false, Encoding.Fit.EXACT)));
    }
    String text = document.toEncodable(typed, 0).text();
    if (redeclared && encoding.fit() != Encoding.Fit.EXACT && declared != null) {
      replace(document, Document.of(document.path(), encoding.encode(text)));
    } else if (!old.equals(text)) {
      replaceContent(document, Content.of(document.path(), text));
    }
  }

  /**
   * Replaces a document's content and encoding with those of another document, keeping node
   * identity like {@link #replaceText}. The other document loses its nodes and must not be used
   * again.
   */
  public void replace(Document document, Document other) {
    if (!documents.contains(document)) {
      apply(new Edit.SetPresent(document, true));
    }
    applyEvenIfBroken(new Edit.SetEncoding(document, other.encoding()));
    replaceContent(document, other.content());
  }

  /**
   * Replaces a region of a document's stored tree with the result of {@link TextRegion#parse}. If
   * the document's text did not parse, the tree becomes its text again.
   */
  public void replace(Document document, TextRegion region, Element parsed) {
    if (document.fault() != null) {
      applyEvenIfBroken(new Edit.SetContent(document, new Content.Tree(document.storedTop())));
    }
    new TreePatch(this, document)
        .patchContent(region.parent(), region.first(), region.end(), parsed);
  }

  private void replaceContent(Document document, Content parsed) {
    Element top = document.storedTop();
    if (!document.hasTree() || parsed instanceof Content.Unread) {
      applyEvenIfBroken(new Edit.SetContent(document, parsed));
    } else if (parsed instanceof Content.Text broken) {
      applyEvenIfBroken(
          new Edit.SetContent(document, new Content.Text(broken.text(), broken.fault(), top)));
    } else {
      applyEvenIfBroken(new Edit.SetContent(document, new Content.Tree(top)));
      new TreePatch(this, document).patch(top, ((Content.Tree) parsed).top());
    }
  }

  /** Adds a file to the project. The next save writes the file. */
  public Document create(Path path, Encoding encoding, String text) {
    if (documents.at(path) != null) {
      throw new Refusal(path.getFileName() + " already exists.");
    }
    Document document = new Document(path, encoding, Content.of(path, text));
    document.markUnsaved();
    apply(new Edit.SetPresent(document, true));
    return document;
  }

  /** The project's document at a path, including one that this transaction has created. */
  public @Nullable Document documentAt(Path path) {
    return documents.at(path);
  }

  /** Removes a file from the project. */
  public void delete(Document document) {
    apply(new Edit.SetPresent(document, false));
  }

  /** Moves any file. The next save deletes the file at the old path. */
  public void moveFile(Path from, Path to) {
    Document document = documents.at(from);
    if (document == null) {
      apply(new Edit.MoveFile(from, to));
    } else if (LetterCase.isRespelling(from, to)) {
      // A save would write the new document and delete the old one, and both would be the same
      // file.
      throw new Refusal(
          "This disk ignores letter case, so a rename that affects "
              + from.getFileName()
              + " takes two steps. Rename to another name and save, then rename again.");
    } else {
      copy(document, to).takeIdentityOf(document);
      delete(document);
    }
    fileOperations.add(new FileOperation(FileOperation.Kind.MOVE, from, to));
  }

  /** Copies any file. A document is copied with its unsaved edits. */
  public void copyFile(Path from, Path to) {
    Document document = documents.at(from);
    if (document == null) {
      Path place = placeInTrash(to);
      documents.trash().setSource(place, from);
      apply(new Edit.MoveFile(place, to));
    } else {
      copy(document, to);
    }
    fileOperations.add(new FileOperation(FileOperation.Kind.COPY, from, to));
  }

  /** Deletes any file. It stays on disk until the next save, and undo brings it back after that. */
  public void deleteFile(Path path) {
    Document document = documents.at(path);
    if (document == null) {
      apply(new Edit.MoveFile(path, placeInTrash(path)));
    } else {
      refuseIfUnread(document);
      documents.trash().setPlace(document, placeInTrash(path));
      delete(document);
    }
    fileOperations.add(new FileOperation(FileOperation.Kind.DELETE, path, path));
  }

  private Document copy(Document document, Path to) {
    refuseIfUnread(document);
    return create(to, document.encoding(), document.text());
  }

  private static void refuseIfUnread(Document document) {
    if (document.content() instanceof Content.Unread) {
      throw new Refusal(document.fileName() + " could not be read, so it cannot be edited.");
    }
  }

  private Path placeInTrash(Path file) {
    if (trashBatch == null) {
      trashBatch = documents.trash().newBatch();
    }
    return trashBatch.resolve(file.subpath(0, file.getNameCount()));
  }

  /**
   * Changes state that no file holds, such as a tab's filter, as part of this undo step. Neither
   * action may throw.
   */
  public void changeOutsideFiles(Runnable action, Runnable undo) {
    apply(new Edit.Run(action, undo));
  }

  /** For each move that is not saved yet, maps the new path to the path on disk. */
  public Map<Path, Path> unsavedMoves() {
    return documents.moves();
  }

  /** The documents that the edits so far have changed. */
  public Set<Document> touched() {
    return Edit.documentsOf(inverses);
  }

  /** The paths of the files that were moved away or deleted, and may still be on disk. */
  public Set<Path> vacated() {
    Set<Path> paths = new HashSet<>(documents.removed());
    paths.addAll(documents.copiedMoves().values());
    return paths;
  }

  /** The files that this transaction has moved, copied and deleted, in order. */
  public List<FileOperation> fileOperations() {
    return List.copyOf(fileOperations);
  }

  /**
   * Brings the model up to date with the edits so far, for an operation that goes on reading it.
   */
  public void flush() {
    if (!flushDeferred) {
      documents.flush();
    }
    pause.run();
  }

  /**
   * Runs edits of which none reads what another changes in the model, and flushes once at their
   * end.
   */
  public void flushOnceAfter(Runnable edits) {
    boolean before = flushDeferred;
    flushDeferred = true;
    try {
      edits.run();
    } finally {
      flushDeferred = before;
    }
    flush();
  }

  /** Replaces a variant's result. Only a {@link Resolver} does this. */
  public void setResult(Document document, @Nullable Element top) {
    documents.apply(new Edit.SetResult(document, top));
  }

  /**
   * Stores the edits of variants as differences, and lets variants follow their bases. This happens
   * at the end of every transaction, and an operation calls it only to read the outcome.
   */
  public void complete() {
    Resolver resolver = documents.resolver();
    if (resolver != null) {
      resolver.complete(this);
    }
  }

  private void apply(Edit edit) {
    Document document = edit.document();
    if (recorded && document != null && !(edit instanceof Edit.SetPresent)) {
      document.refuseIfBroken();
    }
    applyEvenIfBroken(edit);
  }

  private void applyEvenIfBroken(Edit edit) {
    Document document = edit.document();
    if (document != null && document.isReadOnly()) {
      throw new Refusal(
          document.fileName()
              + " is in a lower layer, which Orrery never changes. Change a value in the sheet to override it.");
    }
    XmlNode place = document != null && document.isVariant() ? edit.place() : null;
    if (!recorded) {
      documents.apply(edit);
    } else if (document != null && place != null && !isStored(document, place)) {
      Objects.requireNonNull(documents.resolver()).beforeEdit(document, place);
      documents.apply(edit);
    } else {
      if (place != null && edit instanceof Edit.Remove remove) {
        removedFromStored.add(remove.node());
      }
      inverses.add(documents.apply(edit));
    }
  }

  private boolean isStored(Document document, XmlNode node) {
    XmlNode top = node;
    for (Element above = node.parent(); above != null; above = above.parent()) {
      top = above;
    }
    return top == document.storedTop() || removedFromStored.contains(top);
  }

  List<Edit> inverses() {
    return inverses;
  }

  void rollBack() {
    fileOperations.clear();
    while (!inverses.isEmpty()) {
      documents.apply(inverses.remove(inverses.size() - 1));
    }
    documents.refreshResults();
    documents.flush();
  }
}

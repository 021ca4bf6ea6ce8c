package org.orrery.document;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;
import org.orrery.xml.EncodableText;
import org.orrery.xml.Encoding;
import org.orrery.xml.Position;
import org.orrery.xml.TreeBytes;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlWriter;

/** One file of a project, in memory. A document changes only through a {@link Transaction}. */
public final class Document {
  /** A shorter text is encoded whole in a moment. */
  private static final int LONG_TEXT = 100_000;

  private final Path path;
  private Object identity = new Object();
  private Encoding encoding;
  private final Element emptyTop = new Element("");
  private Content content;
  private @Nullable Element result;
  private @Nullable TreeBytes treeBytes;
  private int lastLength;
  private boolean readOnly;
  private long revision;
  private long savedRevision;

  public Document(Path path, Encoding encoding, Content content) {
    this.path = path;
    this.encoding = encoding;
    this.content = content;
  }

  /**
   * Reads a document from any bytes. A decoding or syntax error is kept in the document, not
   * thrown.
   */
  public static Document of(Path path, byte[] bytes) {
    try {
      Encoding.Decoded decoded =
          FileNames.isScript(path) ? Encoding.decodeUtf8(bytes) : Encoding.decode(bytes);
      Document document = new Document(path, decoded.encoding(), Content.of(path, decoded.text()));
      document.lastLength = decoded.text().length();
      if (document.content instanceof Content.Tree tree && document.keepsBytes()) {
        document.treeBytes = TreeBytes.ofParsed(tree.top(), decoded, bytes);
      }
      return document;
    } catch (XmlException fault) {
      return new Document(path, Encoding.DEFAULT, new Content.Unread(fault));
    }
  }

  /** Reads a file of a lower layer. A transaction refuses to change such a document. */
  public static Document readOnly(Path path, byte[] bytes) {
    Document document = of(path, bytes);
    document.readOnly = true;
    return document;
  }

  public boolean isReadOnly() {
    return readOnly;
  }

  public Path path() {
    return path;
  }

  /** Whether one of the two documents became the other when its file was moved. */
  public boolean isSameFileAs(Document other) {
    return identity.equals(other.identity);
  }

  void takeIdentityOf(Document moved) {
    identity = moved.identity;
  }

  public String fileName() {
    return String.valueOf(path.getFileName());
  }

  public Path folder() {
    return requireNonNull(path.getParent());
  }

  public Encoding encoding() {
    return encoding;
  }

  public Content content() {
    return content;
  }

  /**
   * The top of the tree that the model reads and that operations edit. For a variant that is its
   * {@link Resolver result}, and for any other file the {@link #storedTop}.
   */
  public Element top() {
    return result != null ? result : storedTop();
  }

  /**
   * Whether the file only stores differences from another, so that {@link #top} is not the tree of
   * its text.
   */
  public boolean isVariant() {
    return result != null;
  }

  /**
   * The top of the tree of the file's text. While the text does not parse, this is the top of the
   * last tree that parsed, or an empty top.
   */
  public Element storedTop() {
    if (content instanceof Content.Text text) {
      return text.lastGood();
    }
    return content instanceof Content.Tree tree ? tree.top() : emptyTop;
  }

  /** Whether the text parses now, or has parsed at some time since the file was read. */
  public boolean hasTree() {
    return content instanceof Content.Tree || storedTop().first() != null;
  }

  /** Why the text does not parse, or null if it does. */
  public @Nullable XmlException fault() {
    if (content instanceof Content.Text text) {
      return text.fault();
    }
    return content instanceof Content.Unread unread ? unread.fault() : null;
  }

  /**
   * Refuses if the text does not parse. The last good tree is then read-only, because an edit to
   * that tree would not reach the text.
   */
  public void refuseIfBroken() {
    XmlException fault = fault();
    if (fault != null) {
      throw new Refusal(
          fileName()
              + " does not parse at line "
              + fault.position().line()
              + ". Mend its text, or undo, first.");
    }
  }

  public String text() {
    if (content instanceof Content.Plain plain) {
      return plain.text();
    }
    String whole =
        content instanceof Content.Text text
            ? text.text()
            : XmlWriter.text(storedTop(), lastLength + lastLength / 64);
    lastLength = whole.length();
    return whole;
  }

  /** The text as it is now, for another thread to get. Most of the work is left to that thread. */
  public Supplier<String> textSnapshot() {
    Encoding now = encoding;
    if (content instanceof Content.Tree) {
      byte[] bytes = bytes();
      return () -> now.decodeAgain(bytes);
    }
    String text = text();
    return () -> text;
  }

  /**
   * Replaces the characters that this file's encoding lacks with references. Refuses if such a
   * character is where XML allows no reference.
   */
  public EncodableText toEncodable(String text, int caret) {
    if (content instanceof Content.Plain) {
      return new EncodableText(text, caret);
    }
    try {
      return EncodableText.of(text, caret, encoding);
    } catch (XmlException fault) {
      Position at = fault.position();
      throw new Refusal(
          fileName() + ", line " + at.line() + ", column " + at.column() + ": " + fault.reason());
    }
  }

  /** The text of {@link #top}: for a variant, that of a file which needs no base. */
  public String resolvedText() {
    return result == null ? text() : EncodableText.ofLenient(XmlWriter.text(result), encoding);
  }

  public byte[] resolvedBytes() {
    return encoding.encode(resolvedText());
  }

  /**
   * The file's content. The caller must not change the array. This records where the elements are,
   * so edits wait for it.
   */
  public synchronized byte[] bytes() {
    if (!(content instanceof Content.Tree tree) || !keepsBytes()) {
      return encoding.encode(text());
    }
    if (treeBytes == null || !treeBytes.isFor(tree.top(), encoding)) {
      treeBytes = new TreeBytes(tree.top(), encoding);
    }
    return treeBytes.encode();
  }

  private boolean keepsBytes() {
    return lastLength >= LONG_TEXT && TreeBytes.supports(encoding);
  }

  /**
   * A number that identifies the current state. Undo restores the earlier number with the earlier
   * state.
   */
  public long revision() {
    return revision;
  }

  /** Whether the document differs from what was last read or saved. */
  public boolean isModified() {
    return revision != savedRevision;
  }

  public void markSaved() {
    savedRevision = revision;
  }

  /** Records that the file on disk does not match this document. */
  public void markUnsaved() {
    savedRevision = -1;
  }

  void setRevision(long value) {
    revision = value;
  }

  void setEncoding(Encoding replacement) {
    encoding = replacement;
  }

  void setContent(Content replacement) {
    content = replacement;
  }

  void setResult(@Nullable Element top) {
    result = top;
  }
}

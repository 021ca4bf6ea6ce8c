package org.orrery.document;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlWriter;

/** One file of a project, in memory. It changes only through a {@link Transaction}. */
public final class Document {
  private final Path path;
  private final Encoding encoding;
  private final Element nothing = new Element("");
  private Content content;
  private long revision;
  private long savedRevision;

  public Document(Path path, Encoding encoding, Content content) {
    this.path = path;
    this.encoding = encoding;
    this.content = content;
  }

  /** The document that a file's bytes make, whatever they are. */
  public static Document of(Path path, byte[] bytes) {
    try {
      Encoding.Decoded decoded = Encoding.decode(bytes);
      return new Document(path, decoded.encoding(), Content.of(decoded.text()));
    } catch (XmlException fault) {
      return new Document(path, Encoding.DEFAULT, new Content.Unread(fault));
    }
  }

  public Path path() {
    return path;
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

  /** The top of the tree, which is empty while the document does not parse. */
  public Element top() {
    return content instanceof Content.Tree tree ? tree.top() : nothing;
  }

  /** Why the document has no tree, or null if it has one. */
  public @Nullable XmlException fault() {
    if (content instanceof Content.Text text) {
      return text.fault();
    }
    return content instanceof Content.Unread unread ? unread.fault() : null;
  }

  public String text() {
    return content instanceof Content.Text text ? text.text() : XmlWriter.text(top());
  }

  public byte[] bytes() {
    return encoding.encode(text());
  }

  /** Names the present state. Undo brings back the earlier revision with the earlier state. */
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

  /** Records that the disk does not hold this document. */
  public void markUnsaved() {
    savedRevision = -1;
  }

  void setRevision(long value) {
    revision = value;
  }

  void setContent(Content replacement) {
    content = replacement;
  }
}

package org.orrery.document;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.Tag;
import org.orrery.xml.XmlNode;

/** The primitive edits that every operation is made of. Applying an edit returns its inverse. */
sealed interface Edit {
  /** The edited document, or null if the edit concerns a file that is not a document. */
  @Nullable Document document();

  Edit apply(Documents documents, Consumer<Change> changes);

  /**
   * The node whose own text or list of children the edit changes, or null if it concerns a whole
   * file.
   */
  default @Nullable XmlNode place() {
    if (this instanceof Insert insert) {
      return insert.parent();
    }
    if (this instanceof Remove remove) {
      return remove.node().parent();
    }
    if (this instanceof SetLead lead) {
      return lead.node();
    }
    if (this instanceof SetTail tail) {
      return tail.element();
    }
    return this instanceof SetAttributes attributes
        ? attributes.element()
        : this instanceof SetTag tag ? tag.element() : null;
  }

  static Set<Document> documentsOf(List<Edit> edits) {
    Set<Document> documents = new LinkedHashSet<>();
    edits.forEach(edit -> documents.add(edit.document()));
    documents.remove(null);
    return documents;
  }

  record Insert(Document document, Element parent, XmlNode node, @Nullable XmlNode before)
      implements Edit {
    @Override
    public Edit apply(Documents documents, Consumer<Change> changes) {
      parent.insert(node, before);
      changes.accept(new Change.Inserted(document, parent, node));
      return new Remove(document, node);
    }
  }

  record Remove(Document document, XmlNode node) implements Edit {
    @Override
    public Edit apply(Documents documents, Consumer<Change> changes) {
      Element parent = requireNonNull(node.parent());
      Edit inverse = new Insert(document, parent, node, node.next());
      parent.remove(node);
      changes.accept(new Change.Removed(document, parent, node));
      return inverse;
    }
  }

  record SetLead(Document document, XmlNode node, String raw) implements Edit {
    @Override
    public Edit apply(Documents documents, Consumer<Change> changes) {
      Edit inverse = new SetLead(document, node, node.lead());
      node.setLead(raw);
      changes.accept(new Change.Touched(document, node));
      return inverse;
    }
  }

  record SetTail(Document document, Element element, String raw) implements Edit {
    @Override
    public Edit apply(Documents documents, Consumer<Change> changes) {
      Edit inverse = new SetTail(document, element, element.tail());
      element.setTail(raw);
      changes.accept(new Change.Touched(document, element));
      return inverse;
    }
  }

  record SetAttributes(Document document, Element element, List<Attribute> attributes)
      implements Edit {
    @Override
    public Edit apply(Documents documents, Consumer<Change> changes) {
      Edit inverse = new SetAttributes(document, element, element.attributes());
      element.setAttributes(attributes);
      changes.accept(new Change.Touched(document, element));
      return inverse;
    }
  }

  record SetTag(Document document, Element element, Tag tag) implements Edit {
    @Override
    public Edit apply(Documents documents, Consumer<Change> changes) {
      Edit inverse = new SetTag(document, element, element.tag());
      element.setTag(tag);
      changes.accept(new Change.Touched(document, element));
      return inverse;
    }
  }

  record SetContent(Document document, Content content) implements Edit {
    @Override
    public Edit apply(Documents documents, Consumer<Change> changes) {
      Edit inverse = new SetContent(document, document.content());
      Element top = document.storedTop();
      document.setContent(content);
      changes.accept(
          document.storedTop() == top && !(content instanceof Content.Plain)
              ? new Change.Reparsed(document)
              : new Change.Replaced(document));
      return inverse;
    }
  }

  /** Gives a variant a new result or, with null, makes it an ordinary file again. */
  record SetResult(Document document, @Nullable Element top) implements Edit {
    @Override
    public Edit apply(Documents documents, Consumer<Change> changes) {
      Edit inverse = new SetResult(document, document.isVariant() ? document.top() : null);
      document.setResult(top);
      changes.accept(new Change.Replaced(document));
      return inverse;
    }
  }

  record SetEncoding(Document document, Encoding encoding) implements Edit {
    @Override
    public Edit apply(Documents documents, Consumer<Change> changes) {
      Edit inverse = new SetEncoding(document, document.encoding());
      document.setEncoding(encoding);
      changes.accept(new Change.Reparsed(document));
      return inverse;
    }
  }

  /** Creates or deletes a file. */
  record SetPresent(Document document, boolean present) implements Edit {
    @Override
    public Edit apply(Documents documents, Consumer<Change> changes) {
      documents.setPresent(document, present);
      changes.accept(new Change.Replaced(document));
      return new SetPresent(document, !present);
    }
  }

  /** Changes state that no file holds. */
  record Run(Runnable action, Runnable undo) implements Edit {
    @Override
    public @Nullable Document document() {
      return null;
    }

    @Override
    public Edit apply(Documents documents, Consumer<Change> changes) {
      action.run();
      return new Run(/* action= */ undo, /* undo= */ action);
    }
  }

  /** Moves a file that is not a document, such as an asset. */
  record MoveFile(Path from, Path to) implements Edit {
    @Override
    public @Nullable Document document() {
      return null;
    }

    @Override
    public Edit apply(Documents documents, Consumer<Change> changes) {
      documents.move(from, to);
      return new MoveFile(to, from);
    }
  }
}

package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlStyle;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberElements;
import org.orrery.model.ProjectModel;
import org.orrery.schema.Schema;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.Markup;
import org.orrery.xml.XmlWriter;

/** Creates files with the same structure and style as the project's other files. */
public final class NewFiles {
  private static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

  private NewFiles() {}

  /** Adds an empty library, hierarchy or schema, or a group with only its root. */
  public static EntityFile create(
      Transaction transaction, ProjectModel model, Format format, Path path) {
    if (format.has(Format.Trait.SCHEMA)) {
      return schema(transaction, model, path);
    }
    if (format.has(Format.Trait.PARTS)) {
      EntityFile group = group(transaction, model, path);
      GroupEdits.add(transaction, Place.lastIn(group.root()), "root", Schema.BASE_CLASS);
      return group;
    }
    boolean library = format.has(Format.Trait.DESCRIPTORS);
    EntityFile like =
        model.files(library ? Format.Trait.DESCRIPTORS : Format.Trait.INSTANCES).stream()
            .filter(file -> file.holdsEntities() && !file.root().element().isTop())
            .min(Comparator.comparing(file -> !file.format().equals(format)))
            .orElse(null);
    Element root =
        like == null ? new Element(library ? MemberElements.ENTITIES : "save") : emptied(like);
    boolean pooled =
        like == null ? !library : like.root().element().child(MemberElements.ENTITIES) != null;
    if (pooled) {
      root.insert(Element.selfClosing(MemberElements.ENTITIES), null);
    }
    return add(transaction, model, path, root, like);
  }

  /** Adds a group with no parts yet, named after its file. */
  public static EntityFile group(Transaction transaction, ProjectModel model, Path path) {
    EntityFile group =
        add(
            transaction,
            model,
            path,
            new Element("group"),
            model.files(Format.Trait.PARTS).stream()
                .filter(EntityFile::holdsEntities)
                .findFirst()
                .orElse(null));
    MemberEdits.set(transaction, group.root(), group.root().namePath(), group.shortName());
    return group;
  }

  /** Adds an empty schema. */
  public static EntityFile schema(Transaction transaction, ProjectModel model, Path path) {
    return add(transaction, model, path, new Element("schema"), null);
  }

  /**
   * Adds a file with the layout and encoding of {@code like} or, if that is null, of any file of
   * entities.
   */
  private static EntityFile add(
      Transaction transaction,
      ProjectModel model,
      Path path,
      Element root,
      @Nullable EntityFile like) {
    EntityFile styled =
        like != null
            ? like
            : model.files().stream().filter(EntityFile::holdsEntities).findFirst().orElse(null);
    XmlStyle style = styled == null ? XmlStyle.DEFAULT : XmlStyle.of(styled.document());
    root.children().forEach(child -> child.setLead(style.newline() + style.unit()));
    root.setTail(style.newline());
    String declaration = styled == null ? DECLARATION : declarationOf(styled.document());
    String text =
        (declaration.isEmpty() ? "" : declaration + style.newline())
            + XmlWriter.text(root)
            + style.newline();
    Encoding encoding = styled == null ? Encoding.DEFAULT : styled.document().encoding();
    return add(transaction, model, path, encoding, text);
  }

  static EntityFile add(
      Transaction transaction, ProjectModel model, Path path, Encoding encoding, String text) {
    transaction.create(path, encoding, text);
    transaction.flush();
    return requireNonNull(model.file(path));
  }

  /** Adds a file, or replaces the text of the one that is there. */
  public static EntityFile put(
      Transaction transaction, ProjectModel model, Path path, Encoding encoding, String text) {
    EntityFile old = model.file(path);
    if (old == null) {
      return add(transaction, model, path, encoding, text);
    }
    if (!old.document().encoding().name().equals(encoding.name())) {
      throw new Refusal(
          old.document().fileName() + " is in another encoding. Choose another name.");
    }
    transaction.replaceText(old.document(), text);
    transaction.flush();
    return requireNonNull(model.file(path));
  }

  /**
   * An empty copy of another file's root element, without the attributes that belong to that file
   * alone.
   */
  private static Element emptied(EntityFile like) {
    Element other = like.root().element();
    Element root = new Element(other.name());
    root.setAttributes(
        other.attributes().stream()
            .filter(each -> !Set.of("active_world", "name").contains(each.name()))
            .toList());
    return root;
  }

  public static String declarationOf(Document document) {
    return document.top().first() instanceof Markup markup && markup.raw().startsWith("<?xml ")
        ? markup.raw()
        : "";
  }
}

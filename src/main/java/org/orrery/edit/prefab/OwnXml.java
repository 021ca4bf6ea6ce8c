package org.orrery.edit.prefab;

import static java.util.Objects.requireNonNull;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.profile.GameData;
import org.orrery.profile.LayerRules;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.GameParser;
import org.orrery.xml.XmlWriter;

/**
 * Gives an edit a definition's own XML, wherever the definition is. The project's XML is edited in
 * place. For a lower layer's, the project first gets a copy of the file or of the entity, or else
 * the edit becomes patches.
 */
public final class OwnXml {
  private final Transaction transaction;
  private final Prefabs prefabs;
  private final LayerRules layers;

  /** Changes a definition's element. */
  public interface Edit {
    void apply(XmlEditor xml, Element own);
  }

  public OwnXml(Transaction transaction, Prefabs prefabs) {
    this.transaction = transaction;
    this.prefabs = prefabs;
    layers = prefabs.profile().layers();
  }

  public XmlEditor editorOf(Document document) {
    return new XmlEditor(transaction, document, GameParser.UNKNOWN);
  }

  /**
   * Makes an edit without a flush, so each definition may be edited only once before the next
   * flush.
   */
  public void edit(Prefab prefab, Edit edit) {
    edit(prefab, edit, false);
  }

  /**
   * As above.
   *
   * @param uncovers whether removing what the project's patch wrote brings back what that patch
   *     replaced
   */
  void edit(Prefab prefab, Edit edit, boolean uncovers) {
    refuseLink(prefabs, prefab);
    if (prefab.isInProject() && prefab.element() == prefab.source()) {
      edit.apply(editorOf(prefab.file().document()), prefab.source());
    } else if (prefabs.patcher() instanceof PatchWriter writer) {
      new PatchedEdit(this, prefabs, prefab, writer).apply(edit, uncovers);
    } else if (layers.replacesFiles()) {
      Document original = prefab.file().document();
      Path path = prefabs.game().fileFor(prefab.file().path());
      Document copy =
          transaction.documentAt(path) != null && original.top().firstElement() != prefab.source()
              ? requireNonNull(transaction.documentAt(path))
              : transaction.create(path, original.encoding(), original.text());
      edit.apply(editorOf(copy), counterpart(prefab.source(), original.top(), copy.top()));
    } else {
      Document overrides =
          fileOfProject(
              layers.overrideFile(),
              layers.wrapper().isEmpty() ? containerTag(prefab) : layers.wrapper());
      edit.apply(editorOf(overrides), append(overrides, XmlWriter.text(prefab.source())));
    }
  }

  /** A change through a symbolic link would also change another definition, or a lower layer. */
  static void refuseLink(Prefabs prefabs, Prefab prefab) {
    GameData game = prefabs.game();
    Path file = prefab.file().document().path();
    if (prefab.file().layer() == game.top()
        && (!prefab.isInProject()
            || game.layers().subList(0, game.top()).stream()
                .anyMatch(
                    layer ->
                        GameData.targetOf(file).startsWith(GameData.targetOf(layer.root()))))) {
      throw new Refusal(
          game.describe(file)
              + " is a link to "
              + game.describe(GameData.targetOf(file))
              + ". Replace the link with a copy first.");
    }
  }

  /** The tag around a definition in its file. */
  static String containerTag(Prefab prefab) {
    Element around = requireNonNull(prefab.source().parent());
    String pattern = prefab.rule().elements().patterns().get(0);
    return pattern.matches("[^*/]+/.*")
        ? pattern.substring(0, pattern.indexOf('/'))
        : around.isTop() ? prefab.kind() + "s" : around.name();
  }

  /** The element that has the same place in a copy as another has in the original. */
  public static Element counterpart(Element element, Element original, Element copy) {
    if (element == original || original == copy) {
      return original == copy ? element : copy;
    }
    Element parent = requireNonNull(element.parent());
    return counterpart(parent, original, copy).children().get(parent.children().indexOf(element));
  }

  /** One of the files that the profile names for new XML, created if the project lacks it. */
  Document fileOfProject(String gamePath, String rootTag) {
    if (gamePath.isEmpty()) {
      throw new Refusal(
          "The profile names no file for this. Give its <layers> an override-file and an entity-file.");
    }
    Path path = prefabs.game().fileFor(gamePath);
    Document known = transaction.documentAt(path);
    return known != null
        ? known
        : create(path, Encoding.DEFAULT, "<" + rootTag + ">\n</" + rootTag + ">", true);
  }

  Document create(Path path, Encoding encoding, String text, boolean declared) {
    return transaction.create(
        path,
        encoding,
        declared ? "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n" + text + "\n" : text);
  }

  /** Adds XML at the end of a file's root element. */
  Element append(Document document, String text) {
    document.refuseIfBroken();
    Element element =
        requireNonNull(
            Document.of(document.path(), text.getBytes(StandardCharsets.UTF_8))
                .top()
                .firstElement());
    XmlEditor xml = editorOf(document);
    return xml.layout()
        .insert(requireNonNull(document.top().firstElement()), xml.importNode(element), null);
  }
}

package org.orrery.edit.prefab;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.profile.EntityRule;
import org.orrery.profile.Layer;
import org.orrery.profile.LayerRules;
import org.orrery.profile.ReferenceRule;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.XmlParser;
import org.orrery.xml.XmlWriter;

/** Adds whole definitions to the project, and takes them out of the game. */
public final class PrefabFiles {
  private final Transaction transaction;
  private final Prefabs prefabs;
  private final LayerRules layers;
  private final OwnXml ownXml;

  public PrefabFiles(Transaction transaction, Prefabs prefabs) {
    this.transaction = transaction;
    this.prefabs = prefabs;
    layers = prefabs.profile().layers();
    ownXml = new OwnXml(transaction, prefabs);
  }

  /**
   * Runs an edit of several entities. Each copy of a lower layer's file makes the game's files be
   * read again, so the copies are made at once beforehand, and those that stay unchanged are
   * dropped afterwards.
   */
  public static void editMany(Transaction transaction, Collection<Entity> entities, Runnable edit) {
    Map<Document, Document> originals = new HashMap<>();
    for (Entity entity : entities.size() > 1 ? entities : List.<Entity>of()) {
      Prefabs prefabs =
          entity.isPrefab() && entity.prefab().isActive() && !entity.prefab().isInProject()
              ? PrefabIndex.of(entity).prefabs()
              : null;
      Path path =
          prefabs == null || !prefabs.profile().layers().replacesFiles()
              ? null
              : prefabs.game().fileFor(entity.prefab().file().path());
      if (path != null && transaction.documentAt(path) == null) {
        originals.put(
            transaction.create(path, entity.document().encoding(), entity.document().text()),
            entity.document());
      }
    }
    if (originals.isEmpty()) {
      edit.run();
      return;
    }
    transaction.flush();
    edit.run();
    originals.forEach(
        (copy, original) -> {
          if (copy.text().equals(original.text())) {
            transaction.delete(copy);
          }
        });
    transaction.flush();
  }

  /** Refuses a name that the game could not use for an entity like this one, or that is taken. */
  public static void refuseBadName(Prefabs prefabs, Prefab like, String name) {
    EntityRule.Naming naming = like.rule().naming();
    boolean inTags =
        prefabs.profile().references().stream()
            .anyMatch(rule -> rule.in() == ReferenceRule.Place.TAG);
    boolean valid =
        name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_./-]*")
            && Layer.isInside(name)
            && !name.contains("/.")
            && (naming == EntityRule.Naming.PATH || !name.contains("/"))
            && (!inTags || XmlParser.isName(name));
    if (!valid) {
      throw new Refusal(
          Phrases.quote(name)
              + " cannot be a name. Start with a letter, and use letters, digits, '_' and '-'"
              + (naming == EntityRule.Naming.PATH ? ", with '/' between folders." : "."));
    }
    if (naming == EntityRule.Naming.PATH && name.endsWith(".xml")) {
      throw new Refusal("Leave .xml out of the name.");
    }
    Prefab rival = rival(prefabs, like, name);
    if (rival != null) {
      throw new Refusal(
          Phrases.quote(rival.name())
              + " exists already"
              + (rival.name().equals(name)
                  ? "."
                  : ", and on Windows a file cannot differ from another only in letter case."));
    }
  }

  private static @Nullable Prefab rival(Prefabs prefabs, Prefab like, String name) {
    return prefabs.active().stream()
        .filter(each -> each.kind().equals(like.kind()) && each.scope().equals(like.scope()))
        .filter(
            each ->
                like.rule().naming() == EntityRule.Naming.VALUE
                    ? each.name().equals(name)
                    : each.name().equalsIgnoreCase(name))
        .findFirst()
        .orElse(null);
  }

  /** A free name for a copy. It ends in a letter, as some games refuse a final digit. */
  public static String freeName(Prefabs prefabs, Prefab like) {
    String name = (like.title().isEmpty() ? like.kind() : like.title()) + "_copy";
    while (rival(prefabs, like, name) != null || !prefabs.withParentKey(name).isEmpty()) {
      name += "_copy";
    }
    return name;
  }

  /** Adds a copy of a definition as the game reads it, and returns the copy for further edits. */
  public Added copy(Prefab original, String name) {
    Document source = original.file().document();
    return original.rule().naming() == EntityRule.Naming.VALUE
        ? insert(original, XmlWriter.text(original.element()))
        : create(original, name, source.encoding(), source.text(), false);
  }

  /** Adds an empty definition of the same kind as another. */
  public Added empty(Prefab like, String name) {
    String text = "<" + like.element().name() + "/>";
    return like.rule().naming() == EntityRule.Naming.VALUE
        ? insert(like, text)
        : create(like, name, Encoding.DEFAULT, text, true);
  }

  /** A new definition's element, with the editor of its document. */
  public record Added(XmlEditor xml, Element element) {}

  private Added create(Prefab like, String name, Encoding encoding, String text, boolean declared) {
    String gamePath = like.rule().renamedFile(like.file().path(), name);
    if (!layers.deleted().isEmpty()) {
      markersOf(gamePath)
          .map(transaction::documentAt)
          .filter(Objects::nonNull)
          .forEach(transaction::delete);
    }
    Document document = ownXml.create(prefabs.game().fileFor(gamePath), encoding, text, declared);
    return new Added(ownXml.editorOf(document), requireNonNull(document.top().firstElement()));
  }

  /**
   * It goes after a definition of the project's own, unless that one is an override, is in a patch
   * or is its file's root.
   */
  private Added insert(Prefab like, String text) {
    Element around = requireNonNull(like.source().parent());
    boolean beside =
        like.isInProject()
            && around.depth() == 1
            && !layers.patches().matches(like.file().path())
            && !around.is(layers.wrapper());
    Document document =
        beside
            ? like.file().document()
            : ownXml.fileOfProject(layers.entityFile(), OwnXml.containerTag(like));
    XmlEditor xml = ownXml.editorOf(document);
    Element added = ownXml.append(document, text);
    if (beside && like.source().nextElement() != added) {
      xml.layout().move(added, around, like.source().nextElement());
    }
    return new Added(xml, added);
  }

  private Stream<Path> markersOf(String gamePath) {
    return prefabs
        .stack()
        .formsOf(gamePath)
        .map(form -> prefabs.game().fileFor(form + layers.deleted()));
  }

  /** Deletes the project's own definition, which uncovers any that a lower layer has. */
  public void deleteOwn(Prefab prefab) {
    if (requireNonNull(prefab.source().parent()).isTop()) {
      transaction.delete(prefab.file().document());
    } else if (prefabs.patcher() instanceof PatchWriter writer) {
      writer.removeValue(ownXml.editorOf(prefab.file().document()), prefab.source());
    } else {
      ownXml.editorOf(prefab.file().document()).layout().remove(prefab.source());
    }
  }

  /** Takes a definition out of the game, whichever layers have it. */
  public void delete(Prefab prefab) {
    OwnXml.refuseLink(prefabs, prefab);
    if (prefab.isInProject()) {
      deleteOwn(prefab);
      transaction.flush();
    }
    Prefab lower = prefabs.winner(prefab);
    // A lower layer's parent of the same name stays for that layer's children.
    if (lower == null || lower.isInProject() || (prefab.isInProject() && prefab.name().isEmpty())) {
      return;
    }
    if (prefabs.patcher() instanceof PatchWriter writer) {
      new PatchedEdit(ownXml, prefabs, lower, writer).remove();
    } else if (!layers.deleted().isEmpty()) {
      prefabs
          .stack()
          .formsOf(lower.file().path())
          .filter(prefabs.stack()::isInLowerLayer)
          .map(form -> prefabs.game().fileFor(form + layers.deleted()))
          .filter(path -> transaction.documentAt(path) == null)
          .forEach(path -> transaction.create(path, Encoding.DEFAULT, ""));
    } else {
      String whole = layers.wholeFolders().folderOf(lower.file().path());
      throw new Refusal(
          Phrases.quote(lower.title())
              + " is in a lower layer, and "
              + prefabs.profile().title()
              + " lets no mod take it away."
              + (whole == null
                  ? ""
                  : " Change any value in "
                      + whole
                      + " and save, which copies that folder into the project."));
    }
    transaction.flush();
  }
}

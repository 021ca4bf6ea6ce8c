package org.orrery.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.ClipboardXml;
import org.orrery.edit.CopyEdits;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.edit.xml.XmlLayout;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberElements;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlNode;
import org.orrery.xml.XmlParser;
import org.orrery.xml.XmlWriter;

/** A conflict in an open document, and the ways to resolve it. */
public record OpenConflict(EntityFile file, XmlNode comment, Conflict conflict) {
  /** The conflicts of a file, in document order. */
  public static List<OpenConflict> in(EntityFile file) {
    List<OpenConflict> all = new ArrayList<>();
    file.document()
        .storedTop()
        .walk(
            node ->
                Optional.ofNullable(Conflict.in(node))
                    .ifPresent(conflict -> all.add(new OpenConflict(file, node, conflict))));
    return all;
  }

  public boolean isOpen() {
    return file.root().isLive()
        && file.document().fault() == null
        && comment.isWithin(file.document().storedTop());
  }

  /**
   * Our element below the comment, or null if it has been removed or replaced by one with another
   * tag.
   */
  @Nullable Element ours() {
    XmlNode next = comment.next();
    while (next != null && Conflict.in(next) != null) {
      next = next.next();
    }
    return next instanceof Element element && element.is(conflict.tag()) ? element : null;
  }

  @Nullable Element theirs() {
    try {
      return ClipboardXml.read(conflict.theirs(), element -> true, "", file.document()).get(0);
    } catch (Refusal notXml) {
      return null;
    }
  }

  /** One side, as text to show. */
  public String side(boolean theirs) {
    Element ours = ours();
    Element given = theirs();
    return switch (conflict.kind()) {
      case ATTRIBUTE ->
          given == null || ours == null
              ? ""
              : requireNonNullElse(
                  theirs
                      ? given.attribute("value")
                      : ours.attribute(requireNonNullElse(given.attribute("name"), "")),
                  "(left out)");
      case MOVE ->
          "Under "
              + (theirs
                      ? Optional.ofNullable(given).map(move -> move.attribute("under"))
                      : Optional.ofNullable(ours)
                          .map(Entity::of)
                          .map(Entity::parent)
                          .map(Entity::titlePath))
                  .filter(path -> !path.isEmpty())
                  .orElse(file.root().title());
      case DELETE -> theirs || ours == null ? "(deleted)" : XmlWriter.text(ours);
      case INSERT -> theirs ? conflict.theirs() : "(deleted)";
      case REPLACE, RIVAL, TEXT ->
          theirs ? conflict.theirs() : ours == null ? "(as it is)" : XmlWriter.text(ours);
    };
  }

  public boolean canTakeTheirs() {
    return switch (conflict.kind()) {
      case REPLACE, RIVAL -> ours() != null && theirs() != null;
      case ATTRIBUTE ->
          ours() != null
              && Optional.ofNullable(theirs())
                  .map(set -> set.attribute("name"))
                  .filter(XmlParser::isQualifiedName)
                  .isPresent();
      case DELETE -> ours() != null;
      case INSERT -> theirs() != null;
      case MOVE -> theirPlace() != null;
      case TEXT -> false;
    };
  }

  private @Nullable Place theirPlace() {
    Element move = theirs();
    Entity entity = Optional.ofNullable(ours()).map(Entity::of).orElse(null);
    if (move == null || entity == null) {
      return null;
    }
    String under = requireNonNullElse(move.attribute("under"), "");
    List<Entity> found =
        under.isEmpty()
            ? List.of(file.root())
            : file.entities().stream()
                .filter(
                    each ->
                        each.isMovable()
                            && under.endsWith(each.title())
                            && each.titlePath().equals(under))
                .toList();
    if (found.size() != 1) {
      return null;
    }
    List<Entity> children = found.get(0).children();
    Place place =
        move.attribute("after") == null && !children.isEmpty()
            ? Place.before(children.get(0))
            : children.stream()
                .filter(each -> each.title().equals(move.attribute("after")))
                .findFirst()
                .map(Place::after)
                .orElse(Place.lastIn(found.get(0)));
    return TreeEdits.moveRefusal(List.of(entity), place) == null ? place : null;
  }

  public void keepOurs(Transaction transaction) {
    Element parent = requireNonNull(comment.parent());
    XmlNode next = comment.next();
    if (next != null && conflict.kind() != Conflict.Kind.INSERT && Escapes.isBlank(next.lead())) {
      // Give our element back the white space that the comment took from it.
      transaction.setLead(file.document(), next, comment.lead());
      transaction.remove(file.document(), comment);
    } else {
      new XmlLayout(transaction, file.document()).remove(comment);
    }
    if (parent.is(MemberElements.ENTITIES)
        && parent.depth() > 2
        && !file.has(Format.Trait.ELEMENT_TREE)) {
      new XmlEditor(transaction, file.document()).prune(parent, requireNonNull(parent.parent()));
    }
    transaction.flush();
  }

  public void takeTheirs(Transaction transaction) {
    if (!canTakeTheirs()) {
      throw new Refusal(
          "Their side no longer fits here. Copy what you need from the comment in the XML view.");
    }
    XmlEditor xml = new XmlEditor(transaction, file.document());
    Element ours = ours();
    Element theirs = theirs();
    Place place = conflict.kind() == Conflict.Kind.MOVE ? theirPlace() : null;
    if (conflict.kind() == Conflict.Kind.INSERT) {
      requireNonNull(theirs).setLead(comment.lead());
      transaction.insert(file.document(), requireNonNull(comment.parent()), theirs, comment);
      transaction.remove(file.document(), comment);
    } else {
      keepOurs(transaction);
      change(transaction, xml, requireNonNull(ours), theirs, place);
    }
    transaction.flush();
  }

  private void change(
      Transaction transaction,
      XmlEditor xml,
      Element ours,
      @Nullable Element theirs,
      @Nullable Place place) {
    if (place != null) {
      TreeEdits.move(transaction, List.of(requireNonNull(Entity.of(ours))), place);
    } else if (theirs == null || conflict.kind() == Conflict.Kind.DELETE) {
      xml.layout().remove(ours);
    } else if (conflict.kind() == Conflict.Kind.ATTRIBUTE) {
      String name = requireNonNull(theirs.attribute("name"));
      Optional.ofNullable(theirs.attribute("value"))
          .ifPresentOrElse(
              value -> xml.setAttribute(ours, name, value), () -> xml.removeAttribute(ours, name));
    } else {
      theirs.setLead(ours.lead());
      transaction.insert(file.document(), requireNonNull(ours.parent()), theirs, ours);
      transaction.remove(file.document(), ours);
    }
  }

  public boolean canKeepBoth() {
    return conflict.kind() == Conflict.Kind.RIVAL
        && canTakeTheirs()
        && Entity.of(requireNonNull(ours())) != null;
  }

  /**
   * Keeps both descriptors, and gives theirs a free type. Their instances of it keep the old type.
   */
  public void keepBoth(Transaction transaction) {
    Entity ours = requireNonNull(Entity.of(requireNonNull(ours())));
    keepOurs(transaction);
    CopyEdits.paste(transaction, conflict.theirs(), Place.after(ours));
  }
}

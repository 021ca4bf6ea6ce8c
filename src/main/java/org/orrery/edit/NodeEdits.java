package org.orrery.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlLayout;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlParser;

/** Adds and copies the entities of a file that has a {@link Dialect}. */
public final class NodeEdits {
  private NodeEdits() {}

  /** Adds what a dialect offers. A node gets a free name. */
  public static Entity add(Transaction transaction, Place place, Dialect.Starter starter) {
    Entity added = paste(transaction, starter.xml(), place).get(0);
    if (added.isPlaced()) {
      MemberEdits.set(
          transaction, added, added.namePath(), FreeNames.in(place.file()).like(starter.name()));
    }
    return added;
  }

  /** Adds an empty element. */
  public static Entity add(Transaction transaction, Place place, String tag) {
    if (!XmlParser.isQualifiedName(tag)) {
      throw new Refusal(
          Phrases.quote(tag) + " cannot be a tag. Use a letter, then letters, digits or '_'.");
    }
    return paste(transaction, "<" + tag + "/>", place).get(0);
  }

  static List<Entity> paste(Transaction transaction, String text, Place place) {
    Dialect dialect = Fields.dialect(place.parent());
    Map<Element, Place> places = new LinkedHashMap<>();
    ClipboardXml.read(
            text,
            dialect::admits,
            "The clipboard holds no XML " + dialect.noun() + " to paste.",
            place.file().document())
        .forEach(element -> places.put(element, place));
    return insert(transaction, place.file(), places);
  }

  static List<Entity> duplicate(Transaction transaction, List<Entity> originals) {
    Map<Element, Place> places = new LinkedHashMap<>();
    originals.forEach(each -> places.put(each.element().copy(), Place.after(each)));
    return insert(transaction, originals.get(0).file(), places);
  }

  /** Only a node's name is known to be a name, so an element's copy is exact. */
  private static List<Entity> insert(
      Transaction transaction, EntityFile file, Map<Element, Place> places) {
    XmlLayout layout = new XmlLayout(transaction, file.document());
    places.forEach(
        (element, place) -> {
          String refusal = refusal(place);
          if (refusal != null) {
            throw new Refusal(refusal);
          }
          place.insert(layout, element);
        });
    transaction.flush();
    List<Entity> added = places.keySet().stream().map(TreeEdits::placed).toList();
    FreeNames names = FreeNames.in(file);
    added.stream()
        .filter(each -> file.named(each.name()).size() > 1)
        .forEach(
            each -> MemberEdits.set(transaction, each, each.namePath(), names.like(each.name())));
    return added;
  }

  /** Why nothing more can go at a place, or null if it can. */
  public static @Nullable String refusal(Place place) {
    Element holder = place.parent().element();
    if (holder.isTop()) {
      Element first = holder.firstElement();
      return first != null && first.nextElement() == null && place.file().has(Format.Trait.ELEMENTS)
          ? "The file has one root element, <"
              + first.name()
              + ">, and everything else goes inside that."
          : null;
    }
    return holder.firstElement() == null && !Escapes.isBlank(holder.text())
        ? place.parent().quoted() + " holds text, so no element can go inside it."
        : null;
  }
}

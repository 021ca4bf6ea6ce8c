package org.orrery.edit.variant;

import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberWriter;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.edit.xml.XmlLayout;
import org.orrery.model.ChildElementCodec;
import org.orrery.model.MemberElements;
import org.orrery.schema.Schema;
import org.orrery.variant.Differences;
import org.orrery.variant.OwnValues;
import org.orrery.variant.Placements;
import org.orrery.variant.Structure;
import org.orrery.variant.Variant;
import org.orrery.xml.Element;

/** Writes the operations in one variant's own tree. */
final class OperationEditor {
  final Variant variant;
  final Differences differences;
  final XmlEditor xml;
  final XmlLayout layout;
  private final Transaction transaction;
  private final MemberWriter writer;

  OperationEditor(Transaction transaction, Variant variant) {
    this.transaction = transaction;
    this.variant = variant;
    differences = variant.differences();
    writer = new MemberWriter(transaction, variant.document());
    xml = writer.xml();
    layout = xml.layout();
  }

  /** A detached operation, for one of the base's entities unless that is null. */
  Element create(String tag, @Nullable Element entity) {
    Element operation = Element.selfClosing(tag);
    if (entity != null) {
      xml.setAttribute(operation, Structure.ENTITY, differences.paths().pathOf(entity));
    }
    return operation;
  }

  Element append(String tag, @Nullable Element entity) {
    return layout.insert(differences.root(), create(tag, entity), null);
  }

  /**
   * Makes an attribute name an entity, or nothing. A path that already does so stays as it is
   * written.
   */
  void point(Element operation, String attribute, @Nullable Element entity) {
    boolean none = entity == null || entity == differences.baseRoot();
    if (entity == null || none) {
      xml.removeAttribute(operation, attribute);
    } else if (!differences
        .paths()
        .resolve(operation.strippedAttribute(attribute))
        .equals(List.of(entity))) {
      xml.setAttribute(operation, attribute, differences.paths().pathOf(entity));
    }
    markGone(operation, attribute, false);
  }

  void markGone(Element operation, String attribute, boolean gone) {
    Set<String> words =
        new LinkedHashSet<>(Schema.words(operation.strippedAttribute(Structure.GONE)));
    if (gone ? words.add(attribute) : words.remove(attribute)) {
      xml.setOrRemoveAttribute(operation, Structure.GONE, String.join(" ", words));
    }
  }

  /** Removes an operation or an added entity, and the {@code add} that this empties. */
  void remove(Element element) {
    Element parent = element.parent();
    if (parent != null && element.isWithin(differences.root())) {
      layout.remove(element);
      removeIfEmpty(parent);
    }
  }

  /** Removes an {@code add} or a {@code change} that does nothing. Its comments stay. */
  void removeIfEmpty(Element operation) {
    if (operation.parent() == differences.root()
        && (operation.is(Structure.ADD)
            ? operation.firstElement() == null
            : operation.is(Structure.CHANGE)
                && OwnValues.keysIn(operation).isEmpty()
                && operation.child("entities") == null)) {
      xml.removeValue(operation, differences.root());
    }
  }

  /** Takes a key out of a {@code change}, so that the base's value shows. */
  void clear(Element change, String key) {
    if (key.startsWith("@") && OwnValues.keysIn(change).contains(key)) {
      xml.removeAttribute(change, key.substring(1));
    }
    OwnValues.members(change)
        .getOrDefault(key, List.of())
        .forEach(member -> xml.removeValue(member, change));
    List<String> reset = OwnValues.resetIn(change);
    if (reset.contains(key)) {
      xml.setOrRemoveAttribute(
          change,
          Structure.RESET,
          reset.stream().filter(each -> !each.equals(key)).collect(Collectors.joining(", ")));
    }
  }

  /**
   * Makes a {@code change} give a key the value that it has in an entity, or no value if the entity
   * has none. A renamed member takes the place of its old key, beside its comments.
   */
  void set(Element change, String key, String oldKey, Element entity) {
    if (Set.of(
                "@" + Structure.ENTITY,
                "@" + Structure.RESET,
                "@" + Structure.GONE,
                "@" + Structure.EXTENDS)
            .contains(key)
        || key.contains(",")
        || (change == differences.root() && Structure.isOperation(new Element(key)))) {
      throw new Refusal(
          "A variant cannot change " + key + ", as that name has a meaning in its file.");
    }
    boolean present =
        key.startsWith("@")
            ? entity.attribute(key.substring(1)) != null
            : OwnValues.members(entity).containsKey(key);
    if (!present || OwnValues.resetIn(change).contains(key)) {
      clear(change, key);
    }
    if (present) {
      // A member of a renamed component must go to another element.
      boolean inPlace =
          key.substring(0, key.indexOf('.') + 1)
              .equals(oldKey.substring(0, oldKey.indexOf('.') + 1));
      copyValue(writer, key, inPlace ? oldKey : key, entity, change, variant.document());
    } else {
      xml.setAttribute(
          change,
          Structure.RESET,
          Stream.concat(OwnValues.resetIn(change).stream(), Stream.of(key))
              .collect(Collectors.joining(", ")));
    }
  }

  /**
   * Gives an element of a document the value that another has for a key, in the place of its own.
   */
  static void copyValue(
      MemberWriter writer, String key, Element from, Element to, Document document) {
    copyValue(writer, key, key, from, to, document);
  }

  private static void copyValue(
      MemberWriter writer, String key, String oldKey, Element from, Element to, Document document) {
    XmlEditor xml = writer.xml();
    if (key.startsWith("@")) {
      String value = from.attribute(key.substring(1));
      if (value == null) {
        xml.removeAttribute(to, key.substring(1));
      } else {
        xml.setAttribute(to, key.substring(1), value);
      }
      return;
    }
    List<Element> old = OwnValues.members(to).getOrDefault(oldKey, List.of());
    Iterator<Element> places = old.iterator();
    Element last = null;
    for (Element member : OwnValues.members(from).getOrDefault(key, List.of())) {
      Element copy = (Element) XmlLayout.importNode(member, document);
      if (places.hasNext()) {
        xml.layout().replace(places.next(), copy);
      } else if (last != null) {
        xml.layout().insertAfter(Objects.requireNonNull(last.parent()), copy, last);
      } else {
        Element holder = ChildElementCodec.holder(to, OwnValues.componentOf(member), writer);
        xml.layout().insert(holder, copy, MemberElements.firstStructure(holder));
      }
      last = copy;
    }
    places.forEachRemaining(member -> xml.removeAndPrune(member, to));
  }

  Transaction transaction() {
    return transaction;
  }

  /** Deletes the text of a difference. */
  void discard(VariantDifference difference) {
    Element origin = difference.origin();
    Placements placements = differences.placements();
    switch (difference.kind()) {
      case CHANGED ->
          differences.changesOf(origin).stream()
              .filter(change -> change.isWithin(differences.root()))
              .forEach(
                  change -> {
                    clear(change, difference.key());
                    removeIfEmpty(change);
                  });
      case MOVED ->
          Optional.ofNullable(placements.placementOf(origin))
              .ifPresent(place -> remove(place.operation()));
      case REMOVED -> Optional.ofNullable(placements.removalOf(origin)).ifPresent(this::remove);
      case ADDED, WITHOUT_EFFECT -> remove(origin);
    }
  }
}

package org.orrery.edit.variant;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.orrery.document.Transaction;
import org.orrery.edit.Link;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.variant.Differences;
import org.orrery.variant.OwnValues;
import org.orrery.variant.Structure;
import org.orrery.variant.Variant;
import org.orrery.variant.Variants;
import org.orrery.xml.Element;

/**
 * Stores the edits of a variant's result as differences, and keeps the differences attached when
 * the base's entities are renamed or moved.
 */
public final class DifferenceWriter implements Variants.Writer {
  @Override
  public void store(Transaction transaction, Variant variant, Runnable refresh) {
    // A text that was replaced along with its base, as by git, already has the right paths.
    boolean follows =
        variant.differences().namesChanged()
            && !variant.isReparsed()
            && variant.document().fault() == null;
    if (follows) {
      keepPaths(new OperationEditor(transaction, variant));
    }
    storeEdits(transaction, variant);
    if (follows) {
      transaction.flush();
      List<Link> links = ownLinks(variant);
      refresh.run();
      transaction.flush();
      links.forEach(link -> restore(transaction, link));
      storeEdits(transaction, variant);
    }
    refresh.run();
  }

  private static void keepPaths(OperationEditor editor) {
    Differences differences = editor.differences;
    differences
        .bindings()
        .forEach(
            (reference, was) -> {
              Element operation = reference.operation();
              if (was.size() > 1
                  || reference.path().isEmpty()
                  || !operation.isWithin(differences.root())) {
                return;
              }
              if (was.isEmpty()) {
                // Only an entity with the very same path may take the place of one that is gone.
                if (!differences.paths().resolve(reference.path()).isEmpty()
                    && !differences.paths().isExact(reference.path())) {
                  editor.markGone(operation, reference.attribute(), true);
                }
              } else if (editor.variant.isInBase(was.get(0))) {
                editor.point(operation, reference.attribute(), was.get(0));
              } else if (!reference.isNeeded()) {
                editor.point(operation, reference.attribute(), null);
              } else if (reference.path().contains("]")
                  || !(differences.paths().resolve(reference.path()).isEmpty()
                      || differences.paths().isExact(reference.path()))) {
                editor.markGone(operation, reference.attribute(), true);
              }
            });
  }

  private static void storeEdits(Transaction transaction, Variant variant) {
    if (variant.edited().isEmpty()) {
      return;
    }
    OperationEditor editor = new OperationEditor(transaction, variant);
    Map<Element, Map<String, String>> edited = new LinkedHashMap<>(variant.edited());
    new StructureWriter(editor).write(edited.keySet());
    edited.forEach(
        (copy, before) -> {
          Element origin = variant.result().originOf(copy);
          if (origin != null && variant.isInBase(origin) && variant.result().isAttached(copy)) {
            storeValues(editor, copy, origin, before);
          }
        });
  }

  /**
   * Only the values that were edited are compared with the base's, as the same transaction may have
   * changed others there.
   */
  private static void storeValues(
      OperationEditor editor, Element copy, Element origin, Map<String, String> before) {
    Map<String, String> now = OwnValues.signatures(copy);
    Set<String> keys = new LinkedHashSet<>(now.keySet());
    keys.addAll(before.keySet());
    keys.removeIf(key -> Objects.equals(now.get(key), before.get(key)));
    Map<String, String> base = keys.isEmpty() ? Map.of() : OwnValues.signatures(origin);
    List<Element> changes = new ArrayList<>(editor.differences.changesOf(origin));
    changes.removeIf(change -> !change.isWithin(editor.differences.root()));
    Map<String, String> oldKeys = renamedKeys(before, now);
    Set<String> own = new HashSet<>();
    changes.forEach(change -> own.addAll(OwnValues.members(change).keySet()));
    for (String key : keys) {
      String oldKey = oldKeys.getOrDefault(key, key);
      // A refactoring edits both files, and must not take away a value that happens to be the
      // base's.
      boolean differs =
          !Objects.equals(now.get(key), base.get(key))
              || (now.containsKey(key)
                  && own.contains(oldKey)
                  && editor.variant.isEditedInBase(origin));
      if (differs && changes.isEmpty()) {
        changes.add(editor.append(Structure.CHANGE, origin));
      }
      Element holder =
          !differs
              ? null
              : changes.stream()
                  .filter(change -> OwnValues.keysIn(change).contains(oldKey))
                  .reduce((earlier, later) -> later)
                  .orElse(changes.get(changes.size() - 1));
      changes.stream()
          .filter(change -> change != holder)
          .forEach(change -> editor.clear(change, key));
      if (holder != null) {
        editor.set(holder, key, oldKey, copy);
      }
    }
    if (!keys.isEmpty()) {
      changes.forEach(editor::removeIfEmpty);
    }
  }

  /** Maps each member's new key to its old one, if as many members came as went. */
  private static Map<String, String> renamedKeys(
      Map<String, String> before, Map<String, String> now) {
    List<String> went = membersOnlyIn(before, now);
    List<String> came = membersOnlyIn(now, before);
    Map<String, String> oldKeys = new HashMap<>();
    for (int i = 0; went.size() == came.size() && i < came.size(); i++) {
      if (OwnValues.withoutTag(before.getOrDefault(went.get(i), ""))
          .equals(OwnValues.withoutTag(now.getOrDefault(came.get(i), "")))) {
        oldKeys.put(came.get(i), went.get(i));
      }
    }
    return oldKeys;
  }

  private static List<String> membersOnlyIn(
      Map<String, String> values, Map<String, String> others) {
    return values.keySet().stream()
        .filter(key -> !key.startsWith("@") && !others.containsKey(key))
        .toList();
  }

  /** The references that the variant itself writes. An edit of the base mends only the base's. */
  static List<Link> ownLinks(Variant variant) {
    Differences differences = variant.differences();
    List<Element> origins = new ArrayList<>(differences.changed());
    differences.placements().placed().stream()
        .filter(variant::isAdded)
        .forEach(added -> Structure.walk(added, origins::add));
    List<Link> links = new ArrayList<>();
    for (Element origin : origins) {
      Entity holder = Entity.of(variant.result().copyOf(origin));
      for (Link link : holder == null ? List.<Link>of() : Link.from(holder)) {
        boolean own =
            variant.isAdded(origin)
                || differences.changesOf(origin).stream()
                    .anyMatch(
                        change ->
                            OwnValues.keysIn(change).contains(VariantEdits.keyOf(link.member())));
        if (own
            && link.target() != null
            && link.kind() != Link.Kind.GUESSED
            && link.kind() != Link.Kind.INHERITED) {
          links.add(link);
        }
      }
    }
    return links;
  }

  static void restore(Transaction transaction, Link link) {
    Entity holder = link.holder();
    Entity target = Objects.requireNonNull(link.target());
    if (holder.isLive()
        && target.isLive()
        && link.element().isWithin(holder.element())
        && link.currentText().equals(link.text())
        && link.kind().resolve(holder, link.text()) != target) {
      Optional.ofNullable(link.kind().textFor(holder, target))
          .ifPresent(
              text ->
                  new XmlEditor(transaction, holder.document())
                      .setValue(
                          new Field(
                              link.member(),
                              link.element(),
                              link.slot().isEmpty() ? null : link.slot()),
                          text));
    }
  }
}

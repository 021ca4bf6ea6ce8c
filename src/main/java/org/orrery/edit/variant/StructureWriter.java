package org.orrery.edit.variant;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Ordering;
import org.orrery.edit.xml.XmlLayout;
import org.orrery.variant.Placements;
import org.orrery.variant.Result;
import org.orrery.variant.Structure;
import org.orrery.variant.TreeSync;
import org.orrery.variant.TreeSync.Wanted;
import org.orrery.variant.Variant;
import org.orrery.xml.Comments;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/**
 * Stores the entities that edits of a result removed, added and moved, and every edit inside an
 * added entity.
 */
final class StructureWriter {
  private final OperationEditor editor;
  private final Variant variant;
  private final Result result;
  private final Placements placements;
  private final Document document;

  /** The entities of the result that have just been written whole. */
  private final Set<Element> written = new HashSet<>();

  private final Set<Element> usedOperations = new HashSet<>();

  StructureWriter(OperationEditor editor) {
    this.editor = editor;
    variant = editor.variant;
    result = variant.result();
    placements = editor.differences.placements();
    document = variant.document();
  }

  void write(Set<Element> edited) {
    List<Element> gone = new ArrayList<>();
    for (Element node : variant.removed()) {
      if (!result.isAttached(node)) {
        Structure.walk(node, gone::add);
      }
    }
    // A parent that is written again writes its added descendants, so parents come first.
    for (Element copy :
        edited.stream()
            .filter(result::isAttached)
            .sorted(Comparator.comparingInt(Element::depth))
            .toList()) {
      Element origin = Objects.requireNonNull(result.originOf(copy));
      if (variant.isInBase(origin)) {
        if (variant.isRearranged(copy)) {
          writeChildren(copy, origin);
        }
      } else if (variant.isAdded(origin) && !written.contains(copy)) {
        TreeSync sync = new TreeSync(editor.transaction(), document);
        sync.plan(origin, copy, copy.attributes(), wantedIn(copy, origin));
        sync.apply();
      }
    }
    gone.stream().distinct().forEach(this::writeRemoval);
  }

  /** The differences of a deleted entity go with it. */
  private void writeRemoval(Element copy) {
    Element origin = result.originOf(copy);
    if (origin == null) {
      return;
    }
    editor.differences.changesOf(origin).forEach(editor::remove);
    placements.placedUnder(origin).stream().filter(variant::isAdded).forEach(editor::remove);
    removeMove(origin);
    Element parent = variant.isInBase(origin) ? Structure.parentOf(origin) : null;
    if (parent != null && result.isAttached(result.copyOf(parent))) {
      editor.append(Structure.REMOVE, origin);
    }
  }

  private void removeMove(Element origin) {
    if (placements.isMoved(origin)) {
      editor.remove(Objects.requireNonNull(placements.placementOf(origin)).operation());
    }
  }

  /**
   * The element in the variant's own tree of an added entity that is still under the same parent,
   * or null.
   */
  private @Nullable Element storedUnder(Element copy, Element parent) {
    Element origin = result.originOf(copy);
    return origin != null && variant.isAdded(origin) && placements.parentOf(origin) == parent
        ? origin
        : null;
  }

  /**
   * Writes the additions and moves that turn the children of one of the base's entities into those
   * of its copy.
   */
  private void writeChildren(Element copy, Element origin) {
    Map<Element, Integer> ranks = new HashMap<>();
    Structure.childrenOf(origin).forEach(child -> ranks.put(child, ranks.size()));
    List<Element> children = Structure.childrenOf(copy);
    Set<Element> kept =
        children.stream()
            .flatMap(child -> Stream.ofNullable(storedUnder(child, origin)))
            .collect(Collectors.toSet());
    for (Element added : placements.placedUnder(origin)) {
      if (variant.isAdded(added) && !kept.contains(added)) {
        editor.remove(added);
      }
    }
    // Worlds and entities are in separate lists, so each has an order of its own.
    for (List<Element> list :
        children.stream()
            .collect(Collectors.groupingBy(Element::name, TreeMap::new, Collectors.toList()))
            .values()) {
      List<Element> home =
          list.stream().filter(child -> ranks.containsKey(result.originOf(child))).toList();
      Set<Element> staying = new HashSet<>(home);
      staying.removeAll(
          Ordering.outOfOrder(home, child -> ranks.getOrDefault(result.originOf(child), 0)));
      List<Element> run = new ArrayList<>();
      for (Element child : list) {
        if (staying.contains(child)) {
          Element anchor = Objects.requireNonNull(result.originOf(child));
          removeMove(anchor);
          writeRun(run, origin, anchor);
        } else {
          run.add(child);
        }
      }
      writeRun(run, origin, null);
    }
  }

  /**
   * Writes, and then forgets, the added and moved entities that come directly before one of the
   * base's, or last.
   */
  private void writeRun(List<Element> run, Element parent, @Nullable Element anchor) {
    Element operation = null;
    Element previous = null;
    for (Element copy : run) {
      Element origin = result.originOf(copy);
      Element stored = storedUnder(copy, parent);
      Element holder = stored == null ? null : stored.parent();
      if (origin != null && variant.isInBase(origin)) {
        Placements.Placement old = placements.placementOf(origin);
        operation =
            place(
                old != null && old.operation().parent() == editor.differences.root()
                    ? old.operation()
                    : editor.append(Structure.MOVE, origin),
                operation,
                parent,
                anchor);
        continue;
      }
      if (holder != null
          && holder != operation
          && holder.is(Structure.ADD)
          && usedOperations.add(holder)) {
        operation = place(holder, operation, parent, anchor);
        previous = null;
      } else if (operation == null || !operation.is(Structure.ADD)) {
        operation = place(editor.append(Structure.ADD, null), operation, parent, anchor);
        previous = null;
      }
      Element next = previous == null ? operation.firstElement() : previous.nextElement();
      if (stored == null) {
        stored = editor.layout.insert(operation, storedCopyOf(copy), next);
        for (XmlNode comment :
            Comments.withAttached(copy).stream().takeWhile(node -> node != copy).toList()) {
          editor.layout.insertAbove(stored, XmlLayout.importNode(comment, document));
        }
      } else if (stored != next) {
        editor.layout.move(stored, operation, next);
        editor.removeIfEmpty(Objects.requireNonNull(holder));
      }
      previous = stored;
    }
    run.clear();
  }

  /** Gives an operation its place. Those for one place apply in the file's order. */
  private Element place(
      Element operation, @Nullable Element earlier, Element parent, @Nullable Element anchor) {
    if (!editor.differences.isGroup()) {
      editor.point(operation, Structure.UNDER, parent);
    }
    editor.point(operation, Structure.BEFORE, anchor);
    if (earlier != null && XmlNode.compareInDocument(operation, earlier) < 0) {
      editor.layout.move(operation, editor.differences.root(), earlier.nextElement());
    }
    return operation;
  }

  /**
   * A detached copy of an added entity for the variant's own tree, with a {@code move} in place of
   * each of the base's entities inside.
   */
  private Element storedCopyOf(Element copy) {
    Element stored = (Element) XmlLayout.importNode(copy, document);
    pair(copy, stored);
    return stored;
  }

  private void pair(Element copy, Element stored) {
    result.adopt(stored, copy);
    written.add(copy);
    Iterator<Element> storedChildren = Structure.childrenOf(stored).iterator();
    for (Element child : Structure.childrenOf(copy)) {
      Element storedChild = storedChildren.next();
      Element origin = result.originOf(child);
      if (origin != null && variant.isInBase(origin)) {
        Element placeholder = placeholderFor(origin);
        Element holder = Objects.requireNonNull(storedChild.parent());
        placeholder.setLead(storedChild.lead());
        holder.insert(placeholder, storedChild);
        holder.remove(storedChild);
      } else {
        pair(child, storedChild);
      }
    }
  }

  private Element placeholderFor(Element origin) {
    removeMove(origin);
    return editor.create(Structure.MOVE, origin);
  }

  /**
   * What the stored element of an added entity, or a container in it, must hold. A {@code move}
   * that leads nowhere is kept.
   */
  private List<Wanted> wantedIn(Element holder, Element parent) {
    List<Wanted> wanted = new ArrayList<>();
    for (XmlNode node = holder.first(); node != null; node = node.next()) {
      if (Structure.isEntity(node)) {
        wanted.add(Wanted.entity(storedChild((Element) node, parent), node.lead()));
      } else if (Structure.isContainer(node)) {
        wanted.add(Wanted.container((Element) node, wantedIn((Element) node, parent)));
      } else {
        wanted.add(Wanted.leaf(XmlLayout.importNode(node, document), node.lead()));
      }
    }
    for (Element stored :
        Structure.isContainer(holder) ? parent.children(holder.name()) : List.<Element>of()) {
      stored.children().stream()
          .filter(
              child ->
                  Structure.isPlaceholder(child)
                      && (editor.differences.target(child, Structure.ENTITY) == null
                          || placements.isLoop(child)))
          .forEach(child -> wanted.add(Wanted.entity(child, child.lead())));
    }
    return wanted;
  }

  private Element storedChild(Element copy, Element parent) {
    Element origin = result.originOf(copy);
    if (origin == null || !variant.isInBase(origin)) {
      return Objects.requireNonNullElseGet(storedUnder(copy, parent), () -> storedCopyOf(copy));
    }
    Placements.Placement place = placements.placementOf(origin);
    return place != null && place.parent() == parent ? place.operation() : placeholderFor(origin);
  }
}

package org.orrery.edit.prefab;

import static java.util.Objects.requireNonNull;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.document.History;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.profile.Patcher;
import org.orrery.profile.Site;
import org.orrery.profile.ValuePath;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.GameParser;
import org.orrery.xml.XmlWriter;

/**
 * An edit of a definition that is in a lower layer or is patched. The edit is made on a scratch
 * copy, and each difference becomes a patch. Where the project's own XML alone gives the old value,
 * that XML is changed instead, so patches do not pile up.
 */
final class PatchedEdit {
  /** An element with more changes than this among its children is replaced whole. */
  private static final int MAX_CHANGES = 2;

  private final OwnXml ownXml;
  private final Prefabs prefabs;
  private final Prefab prefab;
  private final PatchWriter writer;
  private final Map<Element, Element> originals = new HashMap<>();

  PatchedEdit(OwnXml ownXml, Prefabs prefabs, Prefab prefab, PatchWriter writer) {
    this.ownXml = ownXml;
    this.prefabs = prefabs;
    this.prefab = prefab;
    this.writer = writer;
  }

  void apply(OwnXml.Edit edit, boolean uncovers) {
    Document scratch =
        Document.of(
            prefab.file().document().path(),
            XmlWriter.text(prefab.element()).getBytes(StandardCharsets.UTF_8));
    Element copy = requireNonNull(scratch.top().firstElement());
    pair(copy, prefab.element());
    new History(new Documents(List.of(scratch)))
        .run(
            "",
            transaction ->
                edit.apply(new XmlEditor(transaction, scratch, GameParser.UNKNOWN), copy));
    /* A patch finds the definition by its name, so a change of the name comes last. */
    Site name = ValuePath.first(prefab.rule().name(), prefab.element(), prefabs.profile().merge());
    List<XmlChange> changes = changes(copy, prefab.element());
    changes.sort(Comparator.comparing(change -> name != null && change.target() == name.element()));
    changes.forEach(change -> write(change, uncovers));
  }

  /** Removes the whole definition. */
  void remove() {
    write(XmlChange.of(XmlChange.Kind.REMOVE, prefab.element(), null), false);
  }

  private void pair(Element copy, Element original) {
    originals.put(copy, original);
    Iterator<Element> children = original.children().iterator();
    copy.children().forEach(child -> pair(child, children.next()));
  }

  /** Later children come first, so that no change shifts the path of one that follows it. */
  private List<XmlChange> changes(Element now, Element was) {
    List<XmlChange> whole =
        new ArrayList<>(List.of(XmlChange.of(XmlChange.Kind.REPLACE, was, now)));
    if (!now.is(was.name()) || !Escapes.strip(now.text()).equals(Escapes.strip(was.text()))) {
      return whole;
    }
    Map<Element, Element> kept = new HashMap<>();
    List<XmlChange> changes = new ArrayList<>();
    List<XmlChange> additions = new ArrayList<>();
    for (Element child : now.children()) {
      if (originals.containsKey(child)) {
        kept.put(originals.get(child), child);
      } else {
        additions.add(XmlChange.of(XmlChange.Kind.ADD, was, child));
      }
    }
    for (Element child : was.children()) {
      changes.addAll(
          0,
          kept.containsKey(child)
              ? changes(requireNonNull(kept.get(child)), child)
              : List.of(XmlChange.of(XmlChange.Kind.REMOVE, child, null)));
    }
    changes.addAll(additions);
    Map<String, String> before = was.attributeValues();
    now.attributeValues()
        .forEach(
            (name, value) -> {
              if (!value.equals(before.remove(name))) {
                changes.add(new XmlChange(XmlChange.Kind.SET_ATTRIBUTE, was, null, name, value));
              }
            });
    before
        .keySet()
        .forEach(
            name ->
                changes.add(new XmlChange(XmlChange.Kind.REMOVE_ATTRIBUTE, was, null, name, "")));
    boolean many =
        changes.stream()
                .filter(change -> change.target() == was || change.kind() == XmlChange.Kind.REMOVE)
                .count()
            > MAX_CHANGES;
    return many && was != prefab.element() && !prefab.isInProject() ? whole : changes;
  }

  /**
   * Whether taking the project's patch back would leave an earlier value where a change wants none.
   */
  private static boolean coversAnother(XmlChange change) {
    return change.target().binding() instanceof Patcher.Copy copy
        && (change.kind() == XmlChange.Kind.REMOVE
            ? copy.replaced() != null
            : change.kind() == XmlChange.Kind.REMOVE_ATTRIBUTE
                && copy.attributes().containsKey(change.name())
                && copy.source().attribute(change.name()) != null);
  }

  private void write(XmlChange change, boolean uncovers) {
    Element attributePatch =
        change.target().binding() instanceof Patcher.Copy copy
            ? copy.attributes().get(change.name())
            : null;
    Element source = attributePatch != null ? attributePatch : Patcher.sourceOf(change.target());
    Document document = requireNonNull(prefabs.fileOf(source)).document();
    boolean structural =
        change.kind() != XmlChange.Kind.REMOVE
            && !source.is(change.target().name())
            && attributePatch == null;
    if (document.isReadOnly()
        || structural
        || isShared(source)
        || (!uncovers && coversAnother(change))) {
      ownXml.append(
          ownXml.fileOfProject(prefabs.profile().layers().overrideFile(), writer.rootTag()),
          writer.operation(
              prefab,
              change,
              prefab.name().isEmpty()
                  && prefabs.withParentKey(prefab.parentKey()).stream()
                      .anyMatch(each -> each != prefab && each.kind().equals(prefab.kind()))));
      return;
    }
    XmlEditor xml = ownXml.editorOf(document);
    switch (change.kind()) {
      case ADD ->
          xml.layout().insert(source, xml.importNode(requireNonNull(change.content())), null);
      case REPLACE -> replace(xml, source, requireNonNull(change.content()));
      case REMOVE -> writer.removeValue(xml, source);
      case SET_ATTRIBUTE -> {
        if (attributePatch != null) {
          xml.setText(source, change.value());
        } else {
          xml.setAttribute(source, change.name(), change.value());
        }
      }
      case REMOVE_ATTRIBUTE -> {
        if (attributePatch != null) {
          writer.removeValue(xml, source);
        } else {
          xml.removeAttribute(source, change.name());
        }
      }
    }
  }

  private static void replace(XmlEditor xml, Element source, Element content) {
    if (source.firstElement() == null
        && content.firstElement() == null
        && source.attributeValues().equals(content.attributeValues())) {
      xml.rename(source, content.name());
      xml.setText(source, Escapes.strip(content.text()));
    } else {
      xml.layout().insert(requireNonNull(source.parent()), xml.importNode(content), source);
      xml.layout().remove(source);
    }
  }

  /** Whether a patch puts its element in more than one place. */
  private boolean isShared(Element source) {
    int[] uses = {0};
    prefabs.all().stream()
        .filter(each -> !each.patchedBy().isEmpty())
        .forEach(
            each ->
                each.element()
                    .walk(
                        node -> {
                          if (node instanceof Element element
                              && element.binding() instanceof Patcher.Copy copy
                              && (copy.source() == source
                                  || copy.attributes().containsValue(source))) {
                            uses[0]++;
                          }
                        }));
    return uses[0] > 1;
  }
}

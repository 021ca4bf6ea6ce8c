package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.edit.xml.XmlLayout;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Properties;
import org.orrery.model.References;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;
import org.orrery.xml.Attribute;
import org.orrery.xml.Comments;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/** Writes instances into an empty group as parts, with their comments and their own values. */
public final class PartWriter {
  private final Transaction transaction;
  private final EntityFile group;
  private final AssetLocator locator;
  private final Consumer<String> loss;
  private final MemberWriter writer;
  private final Map<Entity, Element> parts = new LinkedHashMap<>();

  public PartWriter(
      Transaction transaction, EntityFile group, AssetLocator locator, Consumer<String> loss) {
    this.transaction = transaction;
    this.group = group;
    this.locator = locator;
    this.loss = loss;
    writer = new MemberWriter(transaction, group.document());
  }

  /**
   * Writes the given instances and their descendants. If there are several, a new root part is
   * added above them.
   */
  public void write(List<Entity> tops) {
    FreeNames names = GroupEdits.names(group);
    Place end = Place.lastIn(group.root());
    String root = tops.size() == 1 ? "" : names.like("root");
    if (tops.size() > 1) {
      end.insert(
          writer.xml().layout(), GroupEdits.element(writer.xml(), root, "", Schema.BASE_CLASS));
    }
    for (Entity top : tops) {
      top.walk(
          instance -> {
            Element above = parts.get(instance.parent());
            Element part =
                GroupEdits.element(
                    writer.xml(),
                    names.like(instance.title()),
                    above == null ? root : Properties.nameOf(above),
                    String.valueOf(instance.type()));
            parts.put(instance, end.insert(writer.xml().layout(), part));
          });
    }
    transaction.flush();
    parts.forEach(this::fill);
    XmlLayout source = new XmlEditor(transaction, tops.get(0).document()).layout();
    tops.stream()
        .flatMap(top -> Comments.withAttached(top.element()).stream())
        .filter(Comments::isComment)
        .toList()
        .forEach(source::remove);
    transaction.flush();
  }

  private void fill(Entity instance, Element element) {
    Entity part = requireNonNull(Entity.of(element));
    copyAttributes(instance, element);
    for (MemberPath path : Fields.paths(instance)) {
      Member member = Members.find(instance, path);
      // Skip a saved value that equals the descriptor's, because a save writes every mutable
      // member.
      if (member == null
          || member.writer() != instance
          || path.equals(MemberPath.NAME)
          || (instance.id() != null
              && Members.inherited(instance, path).hasValues(member.values()))) {
        continue;
      }
      String subject = "The " + path + " of " + instance.quoted();
      if (member.isStructured()) {
        loss.accept(subject + " holds other elements, which a property cannot, and is lost.");
        continue;
      }
      Function<Member, List<String>> translated =
          each ->
              each.def().type() == ValueType.ENTITY
                  ? references(instance, each, "The " + each.path() + " of " + instance.quoted())
                  : MemberValues.translated(each, instance, part, locator);
      if (member.def().isRecord()) {
        new RecordWriter(writer, instance, false, translated).copyTo(part, member);
        continue;
      }
      if (member.values().isEmpty()) {
        new ListEdits(transaction, part, path).clear();
        continue;
      }
      writer.write(element, path, member.def(), translated.apply(member));
      List<Element> written = Fields.elementsOf(part, path);
      for (int i = 0; i < Math.min(written.size(), member.elements().size()); i++) {
        writer.copyExtras(member.elements().get(i), written.get(i), member.def());
      }
    }
    commentsOf(instance)
        .forEach(
            comment ->
                writer
                    .xml()
                    .layout()
                    .insertAbove(element, XmlLayout.importNode(comment, group.document())));
  }

  private void copyAttributes(Entity instance, Element part) {
    for (Attribute attribute : instance.element().attributes()) {
      if (attribute.name().equals("name") || attribute.name().equals("parent")) {
        loss.accept(
            "The attribute "
                + attribute.name()
                + " of "
                + instance.quoted()
                + " means something else on a part, and is lost.");
      } else if (!Set.of("type", "class", "id").contains(attribute.name())) {
        writer.xml().setAttribute(part, attribute.name(), attribute.value());
      }
    }
    for (Element component : MemberElements.components(instance)) {
      String name = MemberElements.classOf(component);
      if (component.attributes().size() > 1 || !instance.blueprint().components().contains(name)) {
        loss.accept(
            "A part has only its descriptor's components, so of the "
                + name
                + " of "
                + instance.quoted()
                + " only the members stay.");
      }
    }
  }

  private List<String> references(Entity holder, Member member, String subject) {
    List<String> names = new ArrayList<>();
    for (String text : member.values()) {
      Entity target = References.resolve(holder, text).target();
      Element part = parts.get(target);
      if (target != null && part == null) {
        loss.accept(
            subject
                + " leads out of the group to "
                + target.quoted()
                + ". It keeps the name, but is no longer checked or followed.");
      }
      names.add(part != null ? Properties.nameOf(part) : target != null ? target.title() : text);
    }
    return names;
  }

  /** The comments above and inside an instance, except those of its children. */
  private static List<XmlNode> commentsOf(Entity instance) {
    Set<XmlNode> own = new LinkedHashSet<>(Comments.withAttached(instance.element()));
    instance
        .element()
        .walk(
            node -> {
              if (Entity.enclosing(node) == instance) {
                own.add(node);
              }
            });
    instance
        .children()
        .forEach(child -> Comments.withAttached(child.element()).forEach(own::remove));
    return own.stream().filter(Comments::isComment).toList();
  }
}

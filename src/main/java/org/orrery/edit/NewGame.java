package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.document.History;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.edit.xml.XmlLayout;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.Members;
import org.orrery.model.PathMapper;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;

/** Turns a template into a save, and a save into a template. Comments and layout carry over. */
public final class NewGame {
  private NewGame() {}

  /**
   * The text of a new game: entities numbered from 1 in document order, names turned into ids,
   * every mutable member written, and transient entities left out.
   */
  public static String saveText(EntityFile template, PathMapper paths) {
    Document source = template.document();
    Document save =
        new Document(source.path(), source.encoding(), new Content.Tree(source.top().copy()));
    Map<Entity, Element> copies = new LinkedHashMap<>();
    List<Element> dropped = new ArrayList<>();
    pair(source.top(), save.top(), copies, dropped);
    Map<Entity, String> ids = new HashMap<>();
    copies.keySet().forEach(entity -> ids.put(entity, Integer.toString(ids.size() + 1)));
    new History(new Documents(List.of(save)))
        .run(
            "Start new game",
            transaction -> {
              MemberWriter writer = new MemberWriter(transaction, save);
              dropped.forEach(writer.xml().layout()::remove);
              copies.forEach((entity, copy) -> start(writer, entity, copy, ids, paths));
            });
    return source.isVariant() ? XmlLayout.convertText(save.text(), source) : save.text();
  }

  private static void pair(
      Element source, Element copy, Map<Entity, Element> copies, List<Element> dropped) {
    Entity entity = Entity.of(source);
    if (entity != null && entity.isInstance()) {
      if (entity.blueprint().isTransient()) {
        dropped.add(copy);
        return;
      }
      copies.put(entity, copy);
    }
    Iterator<Element> copiedChildren = copy.children().iterator();
    source.children().forEach(child -> pair(child, copiedChildren.next(), copies, dropped));
  }

  private static void start(
      MemberWriter writer, Entity entity, Element copy, Map<Entity, String> ids, PathMapper paths) {
    if (!entity.classDef().name().isEmpty()) {
      writer.xml().setAttribute(copy, "class", entity.classDef().name());
    }
    writer.xml().setAttribute(copy, "id", requireNonNull(ids.get(entity)));
    new RecordWriter(writer, entity, true, member -> savedValues(entity, member, ids, paths))
        .copyMutable(copy);
  }

  private static List<String> savedValues(
      Entity entity, Member member, Map<Entity, String> ids, PathMapper paths) {
    if (member.def().type() != ValueType.ENTITY) {
      return paths.valuesOf(entity, member);
    }
    return member.values().stream()
        .map(text -> ids.getOrDefault(References.resolve(entity, text).target(), ""))
        .filter(id -> !id.isEmpty() || !member.isList())
        .toList();
  }

  /** Creates the save that starts a game from a template, replacing any file at the path. */
  public static EntityFile start(
      Transaction transaction, EntityFile template, Path path, AssetLocator locator) {
    return replace(
        transaction, template, path, saveText(template, MemberValues.pathsFor(path, locator)));
  }

  /** Adds a template with a save's entities: no ids, and references by name. */
  public static EntityFile asTemplate(
      Transaction transaction, EntityFile save, Path path, AssetLocator locator) {
    EntityFile template = replace(transaction, save, path, save.document().resolvedText());
    PathMapper paths = MemberValues.pathsFor(path, locator);
    Map<Entity, Entity> copyOf = new LinkedHashMap<>();
    Iterator<Entity> copies = template.entities().iterator();
    save.root().walk(entity -> copyOf.put(entity, copies.next()));
    XmlEditor xml = new XmlEditor(transaction, template.document());
    copyOf.values().stream()
        .filter(Entity::isInstance)
        .forEach(copy -> xml.removeAttribute(copy.element(), "id"));
    transaction.flush();
    copyOf.forEach(
        (entity, copy) -> {
          Fields.forEach(
              copy,
              (field, def) -> {
                if (def.type().isAsset()) {
                  xml.setValue(field, paths.rewrite(save.document().folder(), field.value()));
                }
              });
          for (Reference reference : References.from(entity)) {
            Entity target = copyOf.get(reference.resolve().target());
            if (target != null && Members.isMutable(copy, reference.path())) {
              ReferenceEdits.point(transaction, copy, reference.path(), reference.index(), target);
            }
          }
        });
    return template;
  }

  private static EntityFile replace(
      Transaction transaction, EntityFile source, Path path, String text) {
    source.document().refuseIfBroken();
    if (source.model().file(path) == source) {
      throw new Refusal("That would overwrite " + source.document().fileName() + " itself.");
    }
    return NewFiles.put(transaction, source.model(), path, source.document().encoding(), text);
  }
}

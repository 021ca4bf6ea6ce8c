package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.document.Transaction;
import org.orrery.edit.AttributeEdits;
import org.orrery.edit.CopyEdits;
import org.orrery.edit.Link;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.edit.ReferenceEdits;
import org.orrery.edit.SharedReferences;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.EntityId;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.schema.ValueType;

/**
 * Pastes entities so that their references and paths keep their targets. Each one that cannot is
 * reported as a loss. An id is never silently left pointing to a different entity.
 */
public final class Paste implements Refactoring {
  private final CopiedEntities source;
  private final Place place;
  private final AssetLocator locator;
  private final EntityFile file;
  private final Map<Entity, Entity> copyOf = new HashMap<>();
  private final Map<ClassMember, Boolean> guessedReferences = new HashMap<>();
  private List<Entity> pasted = List.of();

  public Paste(CopiedEntities source, Place place, AssetLocator locator) {
    this.source = source;
    this.place = place;
    this.locator = locator;
    file = place.file();
  }

  @Override
  public String name() {
    return "Paste";
  }

  @Override
  public boolean reachesOtherFiles() {
    return false;
  }

  /** The outermost new entities, once the paste has been made. */
  public List<Entity> pasted() {
    return pasted;
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    boolean moved =
        !source.entities.isEmpty()
            && source.entities.get(0).original().file() == file
            && !source.entities.get(0).original().isLive()
            && source.pasted.stream().noneMatch(Entity::isLive);
    SharedReferences shared =
        SharedReferences.of(
            file,
            List.of(),
            source.entities.stream()
                .map(each -> each.original().name())
                .collect(Collectors.toSet()));
    pasted = CopyEdits.paste(transaction, source.text(), place);
    source.pasted.add(pasted.get(0));
    List<Entity> copies = pasted.stream().flatMap(each -> each.subtree().stream()).toList();
    Set<Entity> inside = new HashSet<>(copies);
    if (copies.size() != source.entities.size()) {
      reportIds(inside, copies, loss);
      return;
    }
    XmlEditor xml = new XmlEditor(transaction, file.document());
    for (int i = 0; i < copies.size(); i++) {
      Entity copy = copies.get(i);
      copyOf.put(source.entities.get(i).original(), copy);
      source.entities.get(i).files().restore(copy, xml, locator);
      // A broken reference in this file must not start resolving to a pasted entity that happens to
      // have its id.
      if (!moved
          && copy.id() != null
          && !inside.containsAll(file.mentioning(String.valueOf(copy.id())))) {
        AttributeEdits.giveFreshId(transaction, copy);
      }
    }
    transaction.flush();
    for (CopiedEntities.Copied copied : source.entities) {
      restoreLinks(
          transaction, copied.links(), requireNonNull(copyOf.get(copied.original())), loss);
    }
    for (Link link : moved ? source.incoming : List.<Link>of()) {
      CopiedEntities.referencesOf(link.holder()).stream()
          .filter(
              now ->
                  link.holder().isLive()
                      && now.element() == link.element()
                      && now.slot().equals(link.slot())
                      && now.text().equals(link.text()))
          .forEach(now -> restore(transaction, link, now, loss));
    }
    shared.reportBroken(loss);
    reportTypes(loss);
  }

  /**
   * Reports pasted ids that resolve to existing entities. The text came from outside Orrery, so its
   * ids may have meant other entities.
   */
  private void reportIds(Set<Entity> inside, List<Entity> copies, Consumer<String> loss) {
    for (Entity copy : copies) {
      for (Reference reference : References.from(copy)) {
        Entity target = reference.resolve().target();
        if (target != null
            && !inside.contains(target)
            && source.text().contains(">" + target.id() + "<")) {
          loss.accept(
              "The "
                  + reference.path()
                  + " of "
                  + copy.quoted()
                  + " is the id "
                  + reference.text()
                  + ", which in this file is "
                  + target.quoted()
                  + ".");
        }
      }
    }
  }

  /**
   * Restores the links of one copy, last first, because clearing a link removes it from its list.
   */
  private void restoreLinks(
      Transaction transaction, List<Link> before, Entity copy, Consumer<String> loss) {
    if (before.isEmpty()) {
      return;
    }
    Map<MemberPath, Deque<Link>> now =
        CopiedEntities.referencesOf(copy).stream()
            .collect(Collectors.groupingBy(Link::member, Collectors.toCollection(ArrayDeque::new)));
    for (int i = before.size() - 1; i >= 0; i--) {
      Link was = before.get(i);
      Link is = now.getOrDefault(was.member(), new ArrayDeque<>()).pollLast();
      if (is != null && (was.kind() != Link.Kind.GUESSED || isReference(was))) {
        restore(transaction, was, is, loss);
      }
    }
  }

  private boolean isReference(Link guessed) {
    Entity holder = guessed.holder();
    return guessed.target() != null
        && EntityId.parse(guessed.text()) == null
        && guessedReferences.computeIfAbsent(
            ClassMember.of(holder, guessed.member()),
            member ->
                !holder.isLive()
                    || SchemaEdits.inferredType(holder.file().model(), member) == ValueType.ENTITY);
  }

  private void restore(Transaction transaction, Link was, Link is, Consumer<String> loss) {
    Entity target = was.target();
    Entity wanted =
        copyOf.getOrDefault(
            target, target != null && target.isLive() && target.file() == file ? target : null);
    // A copy's constant reference may keep pointing to the original's target.
    if ((wanted != null && point(transaction, is, wanted))
        || is.kind().resolve(is.holder(), is.currentText()) == target) {
      return;
    }
    if (target != null
        && wanted == null
        && EntityId.parse(was.text()) != null
        && isWritable(is)
        && is.holder().isInstance()) {
      List<Entity> sameName =
          file.named(target.name()).stream()
              .filter(
                  each ->
                      pasted.stream().noneMatch(each::isWithin)
                          && Objects.equals(each.type(), target.type()))
              .toList();
      if (sameName.size() != 1 || !point(transaction, is, sameName.get(0))) {
        ReferenceEdits.clear(
            transaction, new Reference(is.holder(), is.member(), is.index(), is.text()));
        loss.accept(is.subject() + " led to " + describe(target) + ". It will be cleared.");
        return;
      }
    }
    Entity now = is.kind().resolve(is.holder(), is.currentText());
    loss.accept(
        is.subject()
            + " led "
            + (target == null ? "to nothing in its file" : "to " + describe(target))
            + ". It will lead "
            + (now == null ? "nowhere." : "to " + now.quoted() + " in this file."));
  }

  private static String describe(Entity target) {
    return target.quoted() + " in " + target.document().fileName();
  }

  private static boolean isWritable(Link link) {
    return link.kind() != Link.Kind.GUESSED && Members.isMutable(link.holder(), link.member());
  }

  /**
   * Points a link at a target if the link is writable, and returns whether it now resolves to that
   * target.
   */
  private static boolean point(Transaction transaction, Link link, Entity target) {
    if (link.kind().resolve(link.holder(), link.currentText()) == target) {
      return true;
    }
    if (!isWritable(link)) {
      return false;
    }
    if (target.isPart()) {
      MemberEdits.setAt(transaction, link.holder(), link.member(), link.index(), target.name());
    } else {
      ReferenceEdits.point(transaction, link.holder(), link.member(), link.index(), target);
    }
    return true;
  }

  /**
   * Reports each type that means a different descriptor here, as it may after a paste from another
   * project.
   */
  private void reportTypes(Consumer<String> loss) {
    source.types.forEach(
        (type, was) -> {
          Entity now = file.model().catalog().descriptor(type);
          if (file.holdsEntities()
              && now != was
              && (now == null
                  || !now.title().equals(was.title())
                  || !now.classDef().name().equals(was.classDef().name()))) {
            loss.accept(
                "Type "
                    + type
                    + " was "
                    + was.quoted()
                    + ", but here "
                    + (now == null ? "no library defines it." : "it is " + now.quoted() + "."));
          }
        });
  }
}

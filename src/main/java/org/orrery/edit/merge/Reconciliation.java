package org.orrery.edit.merge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.document.Transaction;
import org.orrery.edit.FreeNames;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Phrases;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.EntityId;
import org.orrery.model.Format;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Role;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/** Edits the two sides ahead of a merge, so that their ids, names and references agree. */
final class Reconciliation {
  private final Version ours;
  private final Version theirs;
  private final Matching toOurs;
  private final Matching toTheirs;
  private final List<String> notes = new ArrayList<>();

  private Reconciliation(Version ours, Version theirs, Matching toOurs, Matching toTheirs) {
    this.ours = ours;
    this.theirs = theirs;
    this.toOurs = toOurs;
    this.toTheirs = toTheirs;
  }

  /** Returns a sentence for each thing of theirs that got another id or name. */
  static List<String> of(
      Version base, Version ours, Version theirs, Matching toOurs, Matching toTheirs) {
    Reconciliation both = new Reconciliation(ours, theirs, toOurs, toTheirs);
    if (base.file().takesInstances()) {
      Matching.identities(base.file()).forEach(both::shareRename);
      both.setAdditionsApart();
    }
    return both.notes;
  }

  /** One side's new references by the old name must follow the other's rename. */
  private void shareRename(Entity old) {
    Entity our = toOurs.laterOf(old);
    Entity their = toTheirs.laterOf(old);
    if (our == null
        || their == null
        || our.name().equals(old.name()) == their.name().equals(old.name())) {
      return;
    }
    Entity stale = our.name().equals(old.name()) ? our : their;
    String name = (stale == our ? their : our).name();
    if (!name.isEmpty() && isNamed(stale) && stale.file().named(name).isEmpty()) {
      (stale == our ? ours : theirs)
          .history()
          .run("Rename", edit -> TreeEdits.rename(edit, stale, name));
    }
  }

  private static boolean isNamed(Entity entity) {
    return entity.isPart() || !entity.file().mentioning(entity.name()).isEmpty();
  }

  private void setAdditionsApart() {
    List<Entity> added =
        Matching.identities(theirs.file()).stream()
            .filter(each -> each.isPlaced() && toTheirs.earlierOf(each) == null)
            .toList();
    Set<Entity> shared = sharedAmong(added);
    long highest =
        Stream.of(ours, theirs)
            .flatMap(
                side ->
                    Stream.of(
                        side.file().takeId().value() - 1,
                        Numbers.unsigned(
                                side.file().root().attribute(MemberPath.attribute("next_id")))
                            - 1))
            .reduce(0L, Math::max);
    FreeNames names =
        new FreeNames(
            name ->
                Stream.of(ours, theirs)
                    .anyMatch(
                        side ->
                            !side.file().named(name).isEmpty()
                                || !side.file().mentioning(name).isEmpty()));
    Map<Entity, EntityId> fresh = new LinkedHashMap<>();
    for (Entity entity : added.stream().filter(each -> !shared.contains(each)).toList()) {
      EntityId id = entity.id();
      if (id != null
          && theirs.file().has(Format.Trait.IDS)
          && ours.file().withId(id).stream().anyMatch(this::holdsItsId)) {
        do {
          highest = highest % Numbers.MAX_UNSIGNED + 1;
        } while (!ours.file().withId(new EntityId(highest)).isEmpty()
            || !theirs.file().withId(new EntityId(highest)).isEmpty());
        fresh.put(entity, new EntityId(highest));
      }
      Entity rival =
          ours.file().named(entity.name()).stream()
              .filter(each -> toOurs.earlierOf(each) == null)
              .findFirst()
              .orElse(null);
      if (rival != null && (isNamed(entity) || isNamed(rival))) {
        String name = names.like(entity.name());
        notes.add(
            "Both sides added "
                + entity.quoted()
                + ", so theirs is now "
                + Phrases.quote(name)
                + ".");
        theirs.history().run("Rename", edit -> TreeEdits.rename(edit, entity, name));
      }
    }
    if (!fresh.isEmpty()) {
      theirs.history().run("Renumber", edit -> renumber(edit, fresh));
    }
  }

  /** One of ours that they deleted gives up its id, unless we changed it or refer to it. */
  private boolean holdsItsId(Entity our) {
    Entity old = toOurs.earlierOf(our);
    return old == null
        || toTheirs.laterOf(old) != null
        || !Likeness.signature(old.element()).equals(Likeness.signature(our.element()))
        || !ours.file().mentioning(String.valueOf(our.id())).isEmpty();
  }

  /** What both sides added alike in the same place, with all inside it. */
  private Set<Entity> sharedAmong(List<Entity> added) {
    Set<List<Object>> ourOwn =
        Matching.identities(ours.file()).stream()
            .filter(each -> toOurs.earlierOf(each) == null)
            .flatMap(each -> placeAndText(each, toOurs).stream())
            .collect(Collectors.toSet());
    return added.stream()
        .filter(each -> placeAndText(each, toTheirs).filter(ourOwn::contains).isPresent())
        .flatMap(each -> each.isPart() ? Stream.of(each) : each.subtree().stream())
        .collect(Collectors.toSet());
  }

  /**
   * Nothing for an entity inside another that is new, unless that is a world, which goes by its
   * name.
   */
  private static Optional<List<Object>> placeAndText(Entity entity, Matching matching) {
    Entity parent = requireNonNull(entity.parent());
    Object place =
        entity.isPart() || !parent.isMovable()
            ? ""
            : parent.role() == Role.WORLD && matching.earlierOf(parent) == null
                ? parent.name()
                : matching.earlierOf(parent);
    return Optional.ofNullable(place)
        .map(known -> List.of(known, Likeness.signature(entity.element())));
  }

  private void renumber(Transaction edit, Map<Entity, EntityId> fresh) {
    Map<Element, Entity> guessed = undeclaredReferences(fresh.keySet());
    fresh.forEach(
        (entity, id) -> {
          notes.add(
              "Both sides added id "
                  + entity.id()
                  + ", so their "
                  + entity.quoted()
                  + " is now "
                  + id
                  + ".");
          MemberEdits.set(edit, entity, MemberPath.ID, id.toString());
        });
    XmlEditor xml = new XmlEditor(edit, theirs.file().document());
    guessed.forEach(
        (element, target) -> {
          xml.setText(element, String.valueOf(fresh.get(target)));
          notes.add(
              "No schema declares the "
                  + element.name()
                  + " of "
                  + requireNonNull(Entity.around(element)).quoted()
                  + ". It was taken for a reference to "
                  + target.quoted()
                  + ".");
        });
  }

  /**
   * With no schema to say, a value that they wrote is a reference if every value of its member is
   * an id.
   */
  private Map<Element, Entity> undeclaredReferences(Set<Entity> targets) {
    Map<Element, Entity> found = new LinkedHashMap<>();
    Set<String> otherwise = new HashSet<>();
    theirs
        .file()
        .root()
        .walk(
            holder ->
                MemberElements.forEach(
                    holder,
                    (path, element) -> {
                      String text =
                          Members.def(holder, path).isDeclared()
                              ? ""
                              : Escapes.strip(element.text());
                      EntityId id = EntityId.parse(text);
                      Entity target = id == null ? null : theirs.file().firstWithId(id);
                      boolean old =
                          toTheirs.earlierOf(element) instanceof Element was
                              && Escapes.strip(was.text()).equals(text);
                      if (!text.isEmpty()
                          && (target == null || (old && targets.contains(target)))) {
                        otherwise.add(element.name());
                      } else if (target != null && targets.contains(target) && target != holder) {
                        found.put(element, target);
                      }
                    }));
    found.keySet().removeIf(element -> otherwise.contains(element.name()));
    return found;
  }
}

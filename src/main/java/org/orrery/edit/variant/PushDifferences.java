package org.orrery.edit.variant;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.Dependants;
import org.orrery.edit.Link;
import org.orrery.edit.MemberWriter;
import org.orrery.edit.Place;
import org.orrery.edit.ReferenceKeeper;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.refactor.NamedFiles;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.refactor.Refactorings;
import org.orrery.edit.xml.XmlLayout;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.variant.OwnValues;
import org.orrery.variant.Structure;
import org.orrery.variant.Variant;
import org.orrery.xml.Comments;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/**
 * Makes some differences of one variant in its base, so that the base's other variants get them
 * too. The variant stays as it looks.
 */
public record PushDifferences(List<VariantDifference> differences, AssetLocator locator)
    implements Refactoring {
  @Override
  public String name() {
    return "Push "
        + Phrases.count(differences.size(), "difference", "differences")
        + " to the base";
  }

  @Override
  public boolean reachesOtherFiles() {
    return false;
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    Variant variant = differences.get(0).variant();
    Document base = Objects.requireNonNull(variant.base());
    MemberWriter writer = new MemberWriter(transaction, base);
    OperationEditor editor = new OperationEditor(transaction, variant);
    List<VariantDifference> differing =
        VariantDifference.in(Objects.requireNonNull(EntityFile.of(variant.document()))).stream()
            .filter(each -> each.kind() == VariantDifference.Kind.CHANGED && !equalsBase(each))
            .toList();
    Map<Entity, List<Entity>> orders = new HashMap<>();
    variant.differences().placements().placed().stream()
        .flatMap(origin -> Stream.ofNullable(Entity.of(variant.result().copyOf(origin))))
        .filter(Entity::isLive)
        .forEach(
            each ->
                orders.computeIfAbsent(
                    Objects.requireNonNull(each.parent()),
                    parent -> List.copyOf(parent.children())));
    List<Link> links = new ArrayList<>();
    Map<Entity, NamedFiles> files = new HashMap<>();
    // Additions come first, as an entity may move into one, and removals last, as one may move out.
    for (VariantDifference each :
        differences.stream().sorted(Comparator.comparingInt(PushDifferences::rank)).toList()) {
      Entity entity = each.entity();
      for (Entity holder :
          entity == null
              ? List.<Entity>of()
              : each.kind() == VariantDifference.Kind.ADDED ? entity.subtree() : List.of(entity)) {
        Link.from(holder).stream()
            .filter(
                link ->
                    link.target() != null
                        && link.kind() != Link.Kind.GUESSED
                        && link.kind() != Link.Kind.INHERITED
                        && (each.kind() == VariantDifference.Kind.ADDED
                            || each.key().equals(VariantEdits.keyOf(link.member()))))
            .forEach(links::add);
        if (!base.folder().equals(variant.document().folder())) {
          files.put(holder, new NamedFiles(holder, locator));
        }
      }
      switch (each.kind()) {
        case CHANGED -> change(transaction, writer, each, loss);
        case ADDED -> add(transaction, writer, each);
        case MOVED -> move(transaction, each);
        case REMOVED -> remove(transaction, each, loss);
        case WITHOUT_EFFECT ->
            throw new Refusal(
                "The difference for "
                    + Phrases.quote(each.subject())
                    + " has no effect, so it cannot go to the base.");
      }
      editor.discard(each);
      if (each.kind() != VariantDifference.Kind.CHANGED) {
        transaction.complete();
      }
    }
    transaction.complete();
    transaction.flush();
    links.forEach(link -> pointInBase(transaction, link));
    files.forEach(
        (holder, named) ->
            Optional.ofNullable(holder.inBase())
                .ifPresent(origin -> named.restore(origin, writer.xml(), locator)));
    transaction.complete();
    differing.stream().filter(PushDifferences::equalsBase).forEach(editor::discard);
    transaction.complete();
    transaction.flush();
    orders.forEach((parent, order) -> keepOrder(transaction, parent, order));
  }

  /**
   * What the variant still adds or moves stays in its place among the siblings that went to the
   * base.
   */
  private static void keepOrder(Transaction transaction, Entity parent, List<Entity> order) {
    if (parent.children().equals(order)) {
      return;
    }
    Place place = Place.lastIn(parent);
    for (int i = order.size() - 1; i >= 0; i--) {
      Entity child = order.get(i);
      if (child.role() != Role.WORLD) {
        TreeEdits.move(transaction, List.of(child), place);
        place = Place.before(child);
      }
    }
  }

  private static int rank(VariantDifference difference) {
    return difference.kind() == VariantDifference.Kind.ADDED
        ? 0
        : difference.kind() == VariantDifference.Kind.REMOVED ? 2 : 1;
  }

  private static boolean equalsBase(VariantDifference difference) {
    Entity entity = difference.entity();
    return entity != null
        && Objects.equals(
            OwnValues.signatures(entity.element()).get(difference.key()),
            OwnValues.signatures(difference.origin()).get(difference.key()));
  }

  private void change(
      Transaction transaction,
      MemberWriter writer,
      VariantDifference difference,
      Consumer<String> loss) {
    Entity entity = Objects.requireNonNull(difference.entity());
    Entity origin = Objects.requireNonNull(difference.baseEntity());
    if (difference.isRename() && !entity.name().isEmpty()) {
      transaction.flush();
      Refactorings.renaming(origin, entity.name(), locator).apply(transaction, loss);
    } else {
      OperationEditor.copyValue(
          writer, difference.key(), entity.element(), origin.element(), origin.document());
    }
  }

  private static void add(
      Transaction transaction, MemberWriter writer, VariantDifference difference) {
    Variant variant = difference.variant();
    Entity entity = Objects.requireNonNull(difference.entity());
    Place place = placeInBase(entity);
    Document base = place.file().document();
    Element added = (Element) XmlLayout.importNode(difference.origin(), base);
    entity
        .element()
        .attributeValues()
        .forEach(
            (name, value) -> {
              if (added.attribute(name) == null) {
                writer.xml().setAttribute(added, name, value);
              }
            });
    place.insert(writer.xml().layout(), added);
    Comments.withAttached(difference.origin()).stream()
        .filter(Comments::isComment)
        .toList()
        .forEach(
            comment -> {
              writer.xml().layout().insertAbove(added, XmlLayout.importNode(comment, base));
              new XmlLayout(transaction, variant.document()).remove(comment);
            });
    List<Element> stored = new ArrayList<>();
    List<Element> pushed = new ArrayList<>();
    difference.origin().walk(node -> collect(node, stored));
    added.walk(node -> collect(node, pushed));
    List<Entity> moving =
        stored.stream()
            .filter(Structure::isPlaceholder)
            .flatMap(
                each ->
                    Stream.ofNullable(
                        Entity.of(variant.differences().target(each, Structure.ENTITY))))
            .toList();
    ReferenceKeeper keeper = ReferenceKeeper.ofSubtrees(moving);
    for (int i = 0; i < stored.size(); i++) {
      Element twin = pushed.get(i);
      Element moved =
          Structure.isPlaceholder(twin)
              ? variant.differences().target(stored.get(i), Structure.ENTITY)
              : null;
      if (moved != null) {
        Element left = Objects.requireNonNull(moved.parent());
        Element owner = Objects.requireNonNull(Structure.parentOf(moved));
        if (twin.isWithin(moved)) {
          throw new Refusal(
              "Push the other moves first, as this one would put an entity inside itself.");
        }
        writer.xml().layout().move(moved, Objects.requireNonNull(twin.parent()), twin);
        writer.xml().prune(left, owner == variant.differences().baseRoot() ? left : owner);
      }
      if (Structure.isPlaceholder(twin)) {
        writer.xml().layout().remove(twin);
      } else {
        Optional.ofNullable(variant.result().copyOf(stored.get(i)))
            .ifPresent(copy -> variant.result().adopt(twin, copy));
      }
    }
    transaction.flush();
    keeper.restore(transaction);
  }

  private static void collect(XmlNode node, List<Element> found) {
    if (Structure.isEntity(node) || Structure.isPlaceholder(node)) {
      found.add((Element) node);
    }
  }

  private static void move(Transaction transaction, VariantDifference difference) {
    Entity entity = Objects.requireNonNull(difference.entity());
    // It may have gone to the base with its added parent.
    if (difference.variant().differences().placements().isMoved(difference.origin())) {
      transaction.flush();
      TreeEdits.move(
          transaction,
          List.of(Objects.requireNonNull(difference.baseEntity())),
          placeInBase(entity));
    }
  }

  /** The place in the base under an entity's parent, before the next sibling that is there too. */
  private static Place placeInBase(Entity entity) {
    Entity parent = Objects.requireNonNull(entity.parent());
    Entity origin = parent.inBase();
    if (origin == null) {
      throw new Refusal(
          entity.quoted()
              + " is under "
              + parent.quoted()
              + ", which the base does not have. Push that first.");
    }
    List<Entity> siblings = parent.children();
    return new Place(
        origin,
        siblings.subList(siblings.indexOf(entity) + 1, siblings.size()).stream()
            .filter(
                each ->
                    each.role() == entity.role()
                        && VariantEdits.markOf(each) != VariantDifference.Kind.ADDED)
            .flatMap(each -> Stream.ofNullable(each.inBase()))
            .filter(each -> each.parent() == origin)
            .findFirst()
            .orElse(null));
  }

  private static void remove(
      Transaction transaction, VariantDifference difference, Consumer<String> loss) {
    Entity origin = difference.baseEntity();
    if (origin == null || !origin.isLive()) {
      return;
    }
    for (Entity inside : origin.subtree()) {
      if (difference
          .variant()
          .result()
          .isAttached(difference.variant().result().copyOf(inside.element()))) {
        throw new Refusal(
            "The variant moves "
                + inside.quoted()
                + " out of "
                + origin.quoted()
                + ". Push that first.");
      }
    }
    transaction.flush();
    Dependants.of(List.of(origin)).forEach(loss);
    TreeEdits.delete(transaction, List.of(origin));
  }

  /**
   * Gives a pushed reference the text that leads to its target in the base, where names and places
   * may differ.
   */
  private static void pointInBase(Transaction transaction, Link link) {
    Entity holder = link.holder().inBase();
    Entity target = Objects.requireNonNull(link.target()).inBase();
    if (holder == null) {
      return;
    }
    if (target == null) {
      throw new Refusal(
          link.subject()
              + " leads to "
              + Phrases.quote(link.text())
              + ", which the base does not have. Push that too.");
    }
    for (Link pushed : Link.from(holder)) {
      if (pushed.member().equals(link.member()) && pushed.text().equals(link.text())) {
        DifferenceWriter.restore(
            transaction,
            new Link(
                pushed.kind(),
                holder,
                pushed.member(),
                pushed.element(),
                pushed.slot(),
                pushed.text(),
                target));
      }
    }
  }
}

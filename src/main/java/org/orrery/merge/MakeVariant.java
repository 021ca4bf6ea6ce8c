package org.orrery.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.variant.VariantEdits;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.variant.OwnValues;
import org.orrery.variant.Structure;
import org.orrery.variant.TreeSync;
import org.orrery.variant.Variant;
import org.orrery.xml.Comments;
import org.orrery.xml.Element;
import org.orrery.xml.Markup;
import org.orrery.xml.XmlNode;

/**
 * Rewrites a copy of a file as a variant of that file. It keeps every entity and value, but takes
 * the base's comments and layout.
 */
public record MakeVariant(EntityFile copy, EntityFile base) implements Refactoring {
  @Override
  public String name() {
    return "Make " + copy.document().fileName() + " a variant of " + base.document().fileName();
  }

  @Override
  public boolean reachesOtherFiles() {
    return false;
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    Document document = copy.document();
    List<Element> roots = document.top().children();
    if (VariantEdits.withBases(base).contains(copy)) {
      throw new Refusal(
          base.document().fileName()
              + " is made from "
              + document.fileName()
              + ", so it cannot be its base.");
    }
    if (roots.size() != 1 || roots.get(0) != copy.root().element()) {
      throw new Refusal(document.fileName() + " needs one root element around its entities.");
    }
    for (EntityFile other : copy.model().files()) {
      if (VariantEdits.baseOf(other) == copy) {
        throw new Refusal(
            other.document().fileName()
                + " extends "
                + document.fileName()
                + ". Make the bases into variants first.");
      }
    }
    NodeMatching matching = new NodeMatching(base, copy);
    Element old = roots.get(0).copy();
    Map<Element, Element> origins = new HashMap<>();
    List<Element> originals = new ArrayList<>();
    Structure.walk(roots.get(0), originals::add);
    Iterator<Element> original = originals.iterator();
    Structure.walk(
        old,
        each -> {
          if (matching.earlierOf(original.next()) instanceof Element match
              && Structure.isEntity(match)) {
            origins.put(each, match);
          }
        });
    Set<String> comments = commentsIn(document.top());
    Map<String, Integer> balance = new LinkedHashMap<>();
    count(document.top(), 1, balance);

    transaction.replaceText(document, VariantEdits.emptyText(base, document.path()));
    Variant variant =
        Objects.requireNonNull(
            VariantEdits.resolved(transaction, base.model(), document.path()).variant());
    TreeSync sync = new TreeSync(transaction, document);
    Element root = Objects.requireNonNull(document.top().firstElement());
    sync.plan(
        root,
        root,
        old.attributes(),
        wantedIn(
            old,
            sync,
            each ->
                Optional.ofNullable(origins.get(each)).map(variant.result()::copyOf).orElse(null)));
    sync.apply();
    transaction.complete();
    transaction.flush();
    count(document.top(), -1, balance);
    balance.forEach(
        (piece, lost) -> {
          if (lost != 0) {
            loss.accept(
                "A variant cannot differ from its base in "
                    + piece
                    + ", so that is "
                    + (lost > 0 ? "lost." : "added."));
          }
        });
    comments.removeAll(commentsIn(document.top()));
    comments.removeAll(commentsIn(base.document().top()));
    comments.forEach(
        comment -> loss.accept("The comment " + comment + " is not in the base, and is lost."));
  }

  private static List<TreeSync.Wanted> wantedIn(
      Element holder, TreeSync sync, Function<Element, @Nullable Element> matches) {
    List<TreeSync.Wanted> wanted = new ArrayList<>();
    for (XmlNode node = holder.first(); node != null; node = node.next()) {
      if (node instanceof Element entity && Structure.isEntity(entity)) {
        Element target =
            Objects.requireNonNullElseGet(matches.apply(entity), () -> new Element(entity.name()));
        sync.plan(target, entity, entity.attributes(), wantedIn(entity, sync, matches));
        wanted.add(TreeSync.Wanted.entity(target, entity.lead()));
      } else if (Structure.isContainer(node)) {
        wanted.add(
            TreeSync.Wanted.container((Element) node, wantedIn((Element) node, sync, matches)));
      } else {
        wanted.add(TreeSync.Wanted.leaf(node, node.lead()));
      }
    }
    return wanted;
  }

  /**
   * Counts a tree's elements, attributes, texts and instructions, to find those that are not values
   * and so have no difference to go into.
   */
  private static void count(Element top, int sign, Map<String, Integer> counts) {
    Consumer<String> count = piece -> counts.merge(piece, sign, Integer::sum);
    top.walk(
        node -> {
          if (node instanceof Element element && !element.isTop()) {
            String tag = "<" + element.name() + ">";
            if (!Structure.isContainer(element)
                && !element.is(OwnValues.COMPONENTS)
                && !Objects.requireNonNull(element.parent()).isTop()) {
              count.accept("the element " + tag);
            }
            String of = Objects.requireNonNull(element.parent()).isTop() ? "the root" : tag;
            element
                .attributeValues()
                .forEach(
                    (name, value) -> count.accept(name + "=" + Phrases.quote(value) + " on " + of));
            if (!element.text().isBlank()) {
              count.accept("the text " + Phrases.quote(element.text().strip()) + " in " + of);
            }
          } else if (node instanceof Markup markup
              && markup.kind() != Markup.Kind.COMMENT
              && markup.kind() != Markup.Kind.CDATA
              && !markup.raw().startsWith("<?xml ")) {
            count.accept(markup.raw());
          }
        });
  }

  private static Set<String> commentsIn(Element top) {
    Set<String> comments = new LinkedHashSet<>();
    top.walk(
        node -> {
          if (Comments.isComment(node)) {
            comments.add(NodeSimilarity.signature(node));
          }
        });
    return comments;
  }
}

package org.orrery.check.xml;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.FixList;
import org.orrery.check.rule.FixProvider;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.RulePhrases;
import org.orrery.check.rule.Severity;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.model.EntityFile;
import org.orrery.model.ProjectModel;
import org.orrery.model.SpellingSuggestions;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;
import org.orrery.xml.XmlWriter;

/**
 * Reports tags and attributes in one document that differ from a known name only in letter case or
 * namespace prefix. In schemas and settings it also reports typos. The model ignores such elements,
 * so no entity rule could find them. Each spelling and each prefix is one problem, however often it
 * occurs.
 */
public final class NearNames {
  private final ProjectModel model;
  private final Document document;
  private final @Nullable KnownNames knownNames;
  private final Set<Element> candidates = new LinkedHashSet<>();

  private record Miss(Element element, boolean isTag, String written, String intended) {
    /**
     * Whether the name differs in more than letter case and prefix, so that the intended name is a
     * guess.
     */
    boolean isMisspelled() {
      return KnownNames.intended(written, List.of(intended)) == null;
    }

    /** The key that groups near misses into one problem. */
    String key() {
      String prefix = KnownNames.prefix(written);
      return prefix.isEmpty() ? shown(written) + intended : prefix;
    }

    String shown(String name) {
      return isTag ? "<" + name + ">" : "'" + name + "'";
    }
  }

  NearNames(ProjectModel model, Document document) {
    this.model = model;
    this.document = document;
    EntityFile file = model.file(document);
    knownNames = file == null ? null : KnownNames.of(file.format());
  }

  /** Checks a new or changed element. */
  void examine(Element element) {
    if (knownNames != null
        && mayBeNearMiss(element)
        && element.isWithin(document.storedTop())
        && !misses(element).isEmpty()) {
      candidates.add(element);
    }
  }

  private boolean mayBeNearMiss(Element element) {
    if (knownNames != null && knownNames.isOrreryOnly()) {
      return !element.isTop();
    }
    List<Attribute> attributes = element.attributes();
    for (int i = 0; i < attributes.size(); i++) {
      if (KnownNames.mayBeNearMiss(attributes.get(i).name())) {
        return true;
      }
    }
    return KnownNames.mayBeNearMiss(element.name());
  }

  private List<Miss> misses(Element element) {
    if (knownNames == null || !mayBeNearMiss(element)) {
      return List.of();
    }
    List<Miss> misses = new ArrayList<>(1);
    String tag = knownNames.tagOf(element);
    if (tag == null && knownNames.isOrreryOnly()) {
      tag = nearest(element.name(), knownNames.tagsIn(requireNonNull(element.parent())));
    }
    if (tag != null && !element.is(tag)) {
      misses.add(new Miss(element, true, element.name(), tag));
    }
    List<String> known = knownNames.attributesOf(element);
    for (Attribute each : element.attributes()) {
      String intended = KnownNames.intended(each.name(), known);
      if (intended == null && knownNames.isOrreryOnly()) {
        intended =
            nearest(
                each.name(),
                known.stream().filter(name -> element.attribute(name) == null).toList());
      }
      if (intended != null && element.attribute(intended) == null) {
        misses.add(new Miss(element, false, each.name(), intended));
      }
    }
    return misses;
  }

  /**
   * Returns the most similar word, or null. A name with a prefix belongs to another tool, so it
   * gets none.
   */
  private static @Nullable String nearest(String name, Collection<String> words) {
    List<String> near = SpellingSuggestions.near(name, words);
    return near.isEmpty() || name.contains(":") ? null : near.get(0);
  }

  List<Problem> problems() {
    candidates.removeIf(each -> !each.isWithin(document.storedTop()) || misses(each).isEmpty());
    Map<String, List<Miss>> alike = new LinkedHashMap<>();
    for (Element candidate : candidates) {
      misses(candidate)
          .forEach(miss -> alike.computeIfAbsent(miss.key(), key -> new ArrayList<>()).add(miss));
    }
    return alike.values().stream().map(this::problem).toList();
  }

  private Problem problem(List<Miss> alike) {
    Miss first =
        Collections.min(
            alike, (one, other) -> XmlNode.compareInDocument(one.element, other.element));
    String often = RulePhrases.inPlaces(alike.size());
    String message =
        (first.isTag ? "" : "The attribute ")
            + first.shown(first.written)
            + " is not "
            + first.shown(first.intended)
            + (first.isMisspelled()
                ? ", so Orrery skips it"
                : ", as " + KnownNames.cause(first.written) + ". The game skips it")
            + (first.isTag ? " and all that it holds" : "")
            + often
            + ".";
    String prefix = KnownNames.prefix(first.written);
    Fix fix =
        Fix.safe(
                prefix.isEmpty()
                    ? "Write " + first.shown(first.intended)
                    : "Drop the prefix '" + prefix + "'",
                transaction -> fixNames(transaction, first.key()))
            .ofKind("Spell it as the game reads it")
            .safeIf(!first.isMisspelled());
    FixProvider fixProvider = () -> remains(first) ? new FixList().offer(() -> List.of(fix)) : null;
    Severity severity = first.isMisspelled() ? Severity.WARNING : Severity.ERROR;
    return Problem.inXml(Code.NEAR_MISS, severity, message, document, first.element, fixProvider);
  }

  /**
   * Whether a near miss still exists. Another fix in the same step may have replaced its element,
   * so the whole file is searched if necessary.
   */
  private boolean remains(Miss known) {
    if (model.file(document) == null || document.fault() != null) {
      return false;
    }
    return (known.element.isWithin(document.storedTop()) && misses(known.element).contains(known))
        || !all(document.storedTop(), known.key()).isEmpty();
  }

  private List<Miss> all(Element top, String key) {
    List<Miss> found = new ArrayList<>();
    top.walk(
        node -> {
          if (node instanceof Element element) {
            misses(element).stream().filter(miss -> miss.key().equals(key)).forEach(found::add);
          }
        });
    return found;
  }

  /**
   * Fixes the names by replacing the document's text, because the model does not create an entity
   * when only a tag changes.
   */
  private void fixNames(Transaction transaction, String key) {
    Element top = document.storedTop().copy();
    for (Miss miss : all(top, key)) {
      if (miss.isTag) {
        miss.element.setTag(miss.element.tag().named(miss.intended));
      } else {
        miss.element.setAttributes(renamed(miss.element, miss.written, miss.intended));
      }
    }
    top.walk(
        node -> {
          if (node instanceof Element element && KnownNames.prefix(element.name()).equals(key)) {
            element.setTag(element.tag().named(element.name().substring(key.length())));
          }
        });
    transaction.replaceText(document, XmlWriter.text(top));
  }

  /** Returns an element's attributes with one of them renamed. */
  public static List<Attribute> renamed(Element element, String written, String intended) {
    return element.attributes().stream()
        .map(each -> each.name().equals(written) ? each.named(intended) : each)
        .toList();
  }
}

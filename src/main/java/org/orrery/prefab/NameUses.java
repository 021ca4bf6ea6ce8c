package org.orrery.prefab;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.profile.EntityRule;
import org.orrery.profile.LayerStack;
import org.orrery.profile.PathPrefix;
import org.orrery.profile.Profile;
import org.orrery.profile.ReferenceRule;
import org.orrery.profile.Site;
import org.orrery.profile.ValuePath;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;

/**
 * Finds the references in definitions, and what they lead to. Nothing is indexed, as a scan of all
 * layers takes milliseconds.
 */
public final class NameUses {
  private final Prefabs prefabs;
  private final Profile profile;

  /** The rules for values and for tags at each path that has been seen. */
  private final Map<String, List<ReferenceRule>> rulesByPath = new HashMap<>();

  public NameUses(Prefabs prefabs) {
    this.prefabs = prefabs;
    profile = prefabs.profile();
  }

  /**
   * The rule for the value or the tag at a path, or null. The first rule of the profile that
   * applies counts.
   */
  public @Nullable ReferenceRule ruleAt(List<String> path, boolean tag) {
    String plain = path.stream().map(ValueNode::nameOf).collect(Collectors.joining("/"));
    return rulesByPath
        .computeIfAbsent(
            plain,
            absent -> profile.references().stream().filter(rule -> rule.appliesTo(plain)).toList())
        .stream()
        .filter(rule -> (rule.in() == ReferenceRule.Place.TAG) == tag)
        .findFirst()
        .orElse(null);
  }

  /** The references in a definition's own XML, its parents included. */
  public List<NameUse> in(Prefab holder) {
    return in(holder, text -> true);
  }

  private List<NameUse> in(Prefab holder, Predicate<String> wanted) {
    List<NameUse> uses = new ArrayList<>();
    Set<Site> keys = new HashSet<>();
    Stream.of(holder.rule().name(), profile.parent().key())
        .forEach(paths -> keys.add(ValuePath.first(paths, holder.element(), profile.merge())));
    Site parent = ValuePath.first(profile.parent().at(), holder.element(), profile.merge());
    if (parent != null) {
      keys.add(parent);
      profile.parent().split(parent.value()).stream()
          .filter(wanted)
          .forEach(
              name -> uses.add(new NameUse(holder, pathOf(holder, parent), parent, null, name)));
    }
    holder
        .element()
        .walk(
            node -> {
              if (node instanceof Element element) {
                for (Attribute attribute : element.attributes()) {
                  collect(holder, new Site(element, attribute.name()), keys, wanted, uses);
                }
                if (element != holder.element() && wanted.test(element.name())) {
                  add(holder, new Site(element, null), true, wanted, uses);
                }
                if (element.firstElement() == null) {
                  collect(holder, new Site(element, null), keys, wanted, uses);
                }
              }
            });
    return uses;
  }

  private void collect(
      Prefab holder, Site site, Set<Site> keys, Predicate<String> wanted, List<NameUse> uses) {
    String value = site.value();
    if (!value.isEmpty() && wanted.test(value) && !keys.contains(site)) {
      add(holder, site, false, wanted, uses);
    }
  }

  private void add(
      Prefab holder, Site site, boolean tag, Predicate<String> wanted, List<NameUse> uses) {
    List<String> path = pathOf(holder, site);
    ReferenceRule rule = ruleAt(path, tag);
    if (rule != null) {
      List<String> texts =
          tag
              ? List.of(site.element().name())
              : rule.in() == ReferenceRule.Place.VALUE
                  ? List.of(site.value())
                  : ValueNode.words(site.value()).stream()
                      .map(word -> word.replaceFirst("^-", ""))
                      .toList();
      texts.stream()
          .flatMap(
              text ->
                  (rule.namesEntities() ? profile.parent().split(text) : List.of(text)).stream())
          .filter(wanted)
          .distinct()
          .forEach(text -> uses.add(new NameUse(holder, path, site, rule, text)));
    }
  }

  /** The tags from a definition's element down to a place. They have no indexes. */
  private static List<String> pathOf(Prefab holder, Site site) {
    Deque<String> steps =
        new ArrayDeque<>(site.attribute() == null ? List.of() : List.of("@" + site.attribute()));
    for (Element at = site.element(); at != holder.element(); at = requireNonNull(at.parent())) {
      steps.push(at.name());
    }
    return List.copyOf(steps);
  }

  /** The references to a definition in all the active ones. */
  public List<NameUse> to(Prefab target) {
    return to(target, prefabs.active());
  }

  /**
   * The references to a definition in those that are not active but may still count: the project's
   * own, those that wait for another mod, and replaced ones that are still inherited from.
   */
  public List<NameUse> fromInactiveTo(Prefab target) {
    return to(
        target,
        prefabs.all().stream()
            .filter(each -> !each.isActive())
            .filter(
                each ->
                    each.isInProject()
                        || each.leavesOut(each.source())
                        || !each.children().isEmpty())
            .toList());
  }

  private List<NameUse> to(Prefab target, List<Prefab> holders) {
    List<String> endings =
        Stream.of(target.name(), target.parentKey())
            .filter(name -> !name.isEmpty())
            .map(name -> name.substring(name.lastIndexOf('/') + 1))
            .distinct()
            .toList();
    Predicate<String> mayName =
        text -> profile.hasPlaceholder(text) || endings.stream().anyMatch(text::contains);
    return holders.stream()
        .flatMap(holder -> in(holder, mayName).stream())
        .filter(use -> targets(use).contains(target))
        .toList();
  }

  /**
   * The definitions that a reference may lead to. There are several if it has a placeholder, or
   * does not tell the kind.
   */
  public List<Prefab> targets(NameUse use) {
    ReferenceRule rule = use.rule();
    if (rule == null) {
      return Stream.ofNullable(prefabs.parentNamed(use.text(), use.holder())).toList();
    }
    return rule.namesEntities() ? targets(use.holder(), rule, use.text()) : List.of();
  }

  public List<Prefab> targets(Prefab holder, ReferenceRule rule, String text) {
    for (String prefix : profile.parent().search()) {
      List<Prefab> found =
          titlesFor(prefix + text)
              .flatMap(title -> prefabs.titled(title).stream())
              .filter(each -> !each.name().isEmpty() && isKnownTo(holder, each, rule))
              .toList();
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  public static boolean isKnownTo(Prefab holder, Prefab target, ReferenceRule rule) {
    return rule.admits(target.kind()) && holder.file().path().startsWith(target.scope());
  }

  private Stream<String> titlesFor(String text) {
    if (!profile.hasPlaceholder(text)) {
      return Stream.of(text);
    }
    String start = text.substring(0, text.indexOf('{'));
    return prefabs.titles().subSet(start, start + Character.MAX_VALUE).stream()
        .filter(profile.patternOf(text).asMatchPredicate());
  }

  /**
   * The names that a rule with {@code among} allows, or null if the entity that lists them is not
   * in any layer.
   */
  public @Nullable List<String> choices(Prefab holder, ReferenceRule rule) {
    List<Prefab> owners =
        rule.kinds().contains("self")
            ? List.of(holder)
            : prefabs.active().stream().filter(each -> isKnownTo(holder, each, rule)).toList();
    return owners.isEmpty()
        ? null
        : owners.stream()
            .flatMap(
                owner ->
                    rule.among().stream()
                        .flatMap(path -> path.in(owner.element(), profile.merge()).stream()))
            .map(Site::value)
            .toList();
  }

  /** The paths at which the game looks for the file that a value names. */
  public List<String> pathsFor(Prefab holder, ReferenceRule rule, String text) {
    String own = holder.file().path();
    for (PathPrefix prefix : profile.prefixes()) {
      if (text.startsWith(prefix.text())) {
        return List.of(resolve(own, prefix.expand(text, own)));
      }
    }
    return rule.files().stream().map(pattern -> resolve(own, pattern.replace("{}", text))).toList();
  }

  /** A path that starts with a dot is relative to the holder's folder. */
  private static String resolve(String holderFile, String path) {
    Deque<String> steps = new ArrayDeque<>();
    for (String step :
        (path.startsWith(".") ? EntityRule.above(holderFile, 1) + path : path)
            .split("[/\\\\]", -1)) {
      if (step.equals("..") && !steps.isEmpty()) {
        steps.removeLast();
      } else if (!step.isEmpty() && !step.equals(".")) {
        steps.add(step);
      }
    }
    return String.join("/", steps);
  }

  /**
   * The game's path of the file that a value names, or null. With a placeholder or a star, it is
   * the first file that fits.
   */
  public @Nullable String fileFor(Prefab holder, ReferenceRule rule, String text) {
    LayerStack stack = prefabs.stack();
    for (String path : pathsFor(holder, rule, text)) {
      if (stack.find(path) != null) {
        return path;
      }
      if (profile.hasPlaceholder(path) || path.endsWith("*")) {
        Predicate<String> fits =
            path.endsWith("*") ? any -> true : profile.patternOf(path).asMatchPredicate();
        Optional<String> first =
            stack.pathsFrom(path.split("[{*]", -1)[0]).filter(fits).findFirst();
        if (first.isPresent()) {
          return first.get();
        }
      }
    }
    return null;
  }

  /**
   * The game's path of the first file that a definition's effective values name as a kind of art,
   * or null.
   */
  public @Nullable String artOf(Prefab prefab, ReferenceRule.Art art) {
    List<String> found = new ArrayList<>(1);
    prefabs
        .values(prefab)
        .walk(
            (path, node) -> {
              ReferenceRule rule =
                  found.isEmpty() && !node.text().isEmpty() ? ruleAt(path, false) : null;
              if (rule != null && rule.art() == art) {
                Optional.ofNullable(fileFor(prefab, rule, node.text())).ifPresent(found::add);
              }
            });
    return found.isEmpty() ? null : found.get(0);
  }

  /**
   * The game's path of the first file that a definition's effective values name as a kind of art,
   * but that no layer has.
   */
  public Optional<String> missingArt(Prefab prefab, ReferenceRule.Art art) {
    List<String> missing = new ArrayList<>();
    prefabs
        .values(prefab)
        .walk(
            (path, node) -> {
              ReferenceRule rule = node.text().isEmpty() ? null : ruleAt(path, false);
              if (rule != null && rule.art() == art && fileFor(prefab, rule, node.text()) == null) {
                pathsFor(prefab, rule, node.text()).stream().limit(1).forEach(missing::add);
              }
            });
    return missing.stream().findFirst();
  }
}

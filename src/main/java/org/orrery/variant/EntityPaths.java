package org.orrery.variant;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * Names the entities of a base, as in {@code Crypt/Torch[2]}. A number picks among siblings of one
 * name, counting from 1, and a nameless entity has only its number. A part's path is just its name.
 * Make a new one when the base's names or structure change.
 */
public final class EntityPaths {
  private static final Pattern SEPARATOR = Pattern.compile("(?<!\\\\)/");
  private static final Pattern NUMBERED = Pattern.compile("(?s)(.*)\\[([1-9]\\d{0,8})]");

  private final Element root;
  private final boolean group;
  private final Map<Element, Map<String, List<Element>>> byName = new HashMap<>();
  private final Map<Element, Integer> numbers = new HashMap<>();
  private @Nullable Map<String, Set<Element>> parentsByChildName;

  EntityPaths(Element root, boolean group) {
    this.root = root;
    this.group = group;
  }

  private Map<String, List<Element>> childrenOf(Element parent) {
    return byName.computeIfAbsent(
        parent,
        absent -> {
          List<Element> children = new ArrayList<>();
          for (Element child : Structure.childrenOf(parent)) {
            if (group) {
              Structure.walk(child, children::add);
            } else {
              children.add(child);
            }
          }
          return children.stream()
              .collect(Collectors.groupingBy(child -> Structure.nameOf(child, group)));
        });
  }

  /**
   * The entities at a path from the top. If there are none, the path may start at any depth. An
   * empty path is the root.
   */
  public List<Element> resolve(String path) {
    List<String> steps = stepsOf(path);
    List<Element> found = follow(List.of(root), steps);
    if (!found.isEmpty() || steps.get(0).endsWith("]")) {
      return found;
    }
    if (group) {
      return follow(List.of(root), steps.subList(steps.size() - 1, steps.size()));
    }
    return follow(parentsByChildName().getOrDefault(steps.get(0), Set.of()), steps);
  }

  /** Whether a path leads from the top to one entity by names alone. */
  public boolean isExact(String path) {
    return !path.contains("]") && follow(List.of(root), stepsOf(path)).size() == 1;
  }

  private static List<String> stepsOf(String path) {
    return path.isEmpty()
        ? List.of()
        : Stream.of(SEPARATOR.split(path, -1))
            .map(step -> Escapes.strip(step.replace("\\/", "/")))
            .toList();
  }

  private List<Element> follow(Collection<Element> starts, List<String> steps) {
    List<Element> found = List.copyOf(starts);
    for (String step : steps) {
      found =
          found.stream().flatMap(parent -> matching(childrenOf(parent), step).stream()).toList();
    }
    return found;
  }

  private static List<Element> matching(Map<String, List<Element>> children, String step) {
    Matcher numbered = NUMBERED.matcher(step);
    if (children.containsKey(step) || !numbered.matches()) {
      return children.getOrDefault(step, List.of());
    }
    List<Element> namesakes = children.getOrDefault(Escapes.strip(numbered.group(1)), List.of());
    int number = Integer.parseInt(numbered.group(2));
    return number <= namesakes.size() ? List.of(namesakes.get(number - 1)) : List.of();
  }

  private Map<String, Set<Element>> parentsByChildName() {
    if (parentsByChildName == null) {
      Map<String, Set<Element>> all = new HashMap<>();
      Structure.walk(
          root,
          parent ->
              Structure.childrenOf(parent)
                  .forEach(
                      child ->
                          all.computeIfAbsent(
                                  Structure.nameOf(child, false), absent -> new LinkedHashSet<>(2))
                              .add(parent)));
      parentsByChildName = all;
    }
    return parentsByChildName;
  }

  /** The whole path of an entity. Refuses one that odd names make impossible to write. */
  public String pathOf(Element entity) {
    Deque<String> steps = new ArrayDeque<>();
    for (Element at = entity; at != root; ) {
      Element parent = group ? root : Objects.requireNonNull(Structure.parentOf(at));
      String name = Structure.nameOf(at, group);
      List<Element> namesakes = childrenOf(parent).getOrDefault(name, List.of());
      boolean plain = namesakes.size() == 1 && !name.isEmpty() && !name.endsWith("\\");
      steps.push(name.replace("/", "\\/") + (plain ? "" : "[" + numberOf(at, namesakes) + "]"));
      at = parent;
    }
    String path = String.join("/", steps);
    if (!resolve(path).equals(List.of(entity))) {
      throw new Refusal(
          "A variant cannot tell "
              + path
              + " from an entity that has that as its name. Rename one of them in the base.");
    }
    return path;
  }

  private int numberOf(Element entity, List<Element> namesakes) {
    for (int i = numbers.containsKey(entity) ? namesakes.size() : 0; i < namesakes.size(); i++) {
      numbers.put(namesakes.get(i), i + 1);
    }
    return numbers.getOrDefault(entity, 0);
  }
}

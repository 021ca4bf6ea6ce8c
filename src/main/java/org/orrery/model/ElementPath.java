package org.orrery.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.xml.Element;

/**
 * A path of tags from the top of a file down, written {@code /Actor/Physics[2]}. A number picks
 * among siblings with the same tag, counting from 1.
 */
public final class ElementPath {
  private static final Pattern STEP = Pattern.compile("(.+?)(?:\\[(\\d{1,9})])?");

  private ElementPath() {}

  /** The entities at a path. A step with no number matches every child with that tag. */
  public static List<Entity> matches(EntityFile file, String path) {
    List<Element> found = List.of(file.document().top());
    for (String text : path.substring(1).split("/", -1)) {
      Matcher step = STEP.matcher(text);
      if (!step.matches()) {
        return List.of();
      }
      int number = step.group(2) == null ? -1 : Integer.parseInt(step.group(2));
      found =
          found.stream()
              .map(each -> each.children(step.group(1)))
              .flatMap(
                  all ->
                      number < 0
                          ? all.stream()
                          : number == 0
                              ? Stream.<Element>empty()
                              : all.stream().skip(number - 1L).limit(1))
              .toList();
    }
    return found.stream().flatMap(each -> Stream.ofNullable(Entity.of(each))).toList();
  }

  /** The path of each of a file's entities, found in one pass. */
  public static Map<Entity, String> ofAll(EntityFile file) {
    Map<Entity, String> paths = new LinkedHashMap<>();
    collect(file.document().top(), "", paths);
    return paths;
  }

  private static void collect(Element parent, String above, Map<Entity, String> paths) {
    parent.children().stream()
        .collect(Collectors.groupingBy(Element::name))
        .forEach(
            (tag, sameName) -> {
              for (int i = 0; i < sameName.size(); i++) {
                String path = above + "/" + step(sameName, i);
                Optional.ofNullable(Entity.of(sameName.get(i)))
                    .ifPresent(entity -> paths.put(entity, path));
                collect(sameName.get(i), path, paths);
              }
            });
  }

  private static String step(List<Element> sameName, int index) {
    return sameName.get(index).name() + (sameName.size() == 1 ? "" : "[" + (index + 1) + "]");
  }

  /** The path that matches only this element. */
  public static String of(Element element) {
    Deque<String> steps = new ArrayDeque<>();
    for (Element at = element; !at.isTop(); at = requireNonNull(at.parent())) {
      List<Element> sameName = requireNonNull(at.parent()).children(at.name());
      steps.push(step(sameName, sameName.indexOf(at)));
    }
    return "/" + String.join("/", steps);
  }
}

package org.orrery.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.orrery.xml.Element;

/**
 * Tags from the top of a file down, written {@code /Actor/Physics[2]}. A number counts namesakes
 * from 1.
 */
public final class ElementPath {
  private static final Pattern STEP = Pattern.compile("(.+?)(?:\\[(\\d{1,9})])?");

  private ElementPath() {}

  /** The entities at a path. A step with no number stands for all of that tag. */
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

  /** The path that leads to one element alone. */
  public static String of(Element element) {
    Deque<String> steps = new ArrayDeque<>();
    for (Element at = element; !at.isTop(); at = requireNonNull(at.parent())) {
      List<Element> namesakes = requireNonNull(at.parent()).children(at.name());
      steps.push(
          at.name() + (namesakes.size() == 1 ? "" : "[" + (namesakes.indexOf(at) + 1) + "]"));
    }
    return "/" + String.join("/", steps);
  }
}

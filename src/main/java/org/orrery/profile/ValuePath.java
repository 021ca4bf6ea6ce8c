package org.orrery.profile;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.Schema;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;

/** The place of one value inside an element: tags with slashes, then perhaps {@code @attribute}. */
public record ValuePath(String text) {
  /** Paths that are separated by whitespace. */
  static List<ValuePath> all(String text) {
    return Schema.words(text).stream().map(ValuePath::new).toList();
  }

  /** The first of some paths that an element writes, or null. */
  public static @Nullable Site first(List<ValuePath> paths, Element start, MergeRules rules) {
    for (ValuePath path : paths) {
      List<Site> found = path.in(start, rules);
      if (!found.isEmpty()) {
        return found.get(0);
      }
    }
    return null;
  }

  public List<String> steps() {
    return List.of(text.split("/", -1));
  }

  /** Every place that the path leads to. */
  public List<Site> in(Element start, MergeRules rules) {
    List<Site> found = List.of(new Site(start, null));
    for (String step : steps()) {
      List<Site> next = new ArrayList<>(1);
      for (Site site : found) {
        if (step.startsWith("@")) {
          for (Attribute each : site.element().attributes()) {
            if (rules.sameName(each.name(), step.substring(1))) {
              next.add(new Site(site.element(), each.name()));
            }
          }
        } else {
          for (Element child = site.element().firstElement();
              child != null;
              child = child.nextElement()) {
            if (rules.sameName(child.name(), step)) {
              next.add(new Site(child, null));
            }
          }
        }
      }
      found = next;
    }
    return found;
  }
}

package org.orrery.prefab;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.orrery.profile.EntityRule;
import org.orrery.profile.Patcher;
import org.orrery.profile.Profile;
import org.orrery.profile.SourceFile;
import org.orrery.xml.Element;

/** Finds the elements of a file that are entities. Entities do not nest. */
public final class EntityElements {
  private EntityElements() {}

  /**
   * The rule that makes an element an entity, or null. The caller knows that no element above it is
   * one.
   */
  public static @Nullable EntityRule ruleOf(
      Profile profile, @Nullable Patcher patcher, SourceFile file, Element element) {
    if (profile.layers().patches().matches(file.path())) {
      return patcher != null && patcher.isEntity(element) ? profile.entities().get(0) : null;
    }
    String path = element.name();
    for (Element above = element.parent();
        above != null && !above.isTop();
        above = above.parent()) {
      path = above.name() + "/" + path;
    }
    for (EntityRule rule : profile.entities()) {
      if (rule.elements().matches(path) && rule.matchesFile(file.path(), file.document().path())) {
        return rule;
      }
    }
    return null;
  }

  /** Visits a file's entities in document order. */
  public static void forEach(
      Profile profile,
      @Nullable Patcher patcher,
      SourceFile file,
      BiConsumer<Element, EntityRule> visitor) {
    Deque<Element> todo = new ArrayDeque<>(file.document().top().children());
    while (!todo.isEmpty()) {
      Element element = todo.pop();
      EntityRule rule = ruleOf(profile, patcher, file, element);
      if (rule != null) {
        visitor.accept(element, rule);
      } else {
        List<Element> children = element.children();
        for (int i = children.size() - 1; i >= 0; i--) {
          todo.push(children.get(i));
        }
      }
    }
  }
}

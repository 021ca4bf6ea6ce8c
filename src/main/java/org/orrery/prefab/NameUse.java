package org.orrery.prefab;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.profile.Profile;
import org.orrery.profile.ReferenceRule;
import org.orrery.profile.Site;

/**
 * One place where a definition's XML names an entity or a file.
 *
 * @param path the steps from the definition's element to the place
 * @param rule the rule that makes it a reference, or null if it names a parent
 * @param text the name as it is written, without the minus sign of a removed word
 */
public record NameUse(
    Prefab holder, List<String> path, Site site, @Nullable ReferenceRule rule, String text) {
  public boolean isTag() {
    return rule != null && rule.in() == ReferenceRule.Place.TAG;
  }

  public boolean isWord() {
    return rule != null && rule.in() == ReferenceRule.Place.WORDS;
  }

  /**
   * The path with an index wherever a tag repeats among the holder's effective values. It has none
   * if the place is not among them.
   */
  public List<String> indexedPath(Prefabs prefabs) {
    List<String> steps = new ArrayList<>();
    return descend(prefabs.values(holder), steps) ? steps : path;
  }

  private boolean descend(ValueNode node, List<String> steps) {
    int depth = steps.size();
    if (depth == path.size()) {
      return node.element() == site.element();
    }
    for (int i = 0; i < node.children().size(); i++) {
      ValueNode child = node.children().get(i);
      if (child.name().equalsIgnoreCase(path.get(depth))) {
        steps.add(node.steps().get(i));
        if (descend(child, steps)) {
          return true;
        }
        steps.remove(depth);
      }
    }
    return false;
  }

  /** Whether the place only takes the name out of an inherited list. */
  public boolean isRemoval() {
    return isWord() && !ValueNode.words(site.value()).contains(text);
  }

  /** Whether it names a file by a path from the holder's folder. */
  public boolean isRelativeFile(Profile profile) {
    return rule != null
        && rule.files().stream().anyMatch(pattern -> pattern.startsWith("./"))
        && profile.prefixes().stream().noneMatch(prefix -> text.startsWith(prefix.text()));
  }

  /** Such as "Promotion.Entity of 'units/archer'". */
  public String describe() {
    return String.join(".", path).replace("@", "") + " of '" + holder.title() + "'";
  }
}

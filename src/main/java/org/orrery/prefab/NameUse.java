package org.orrery.prefab;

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

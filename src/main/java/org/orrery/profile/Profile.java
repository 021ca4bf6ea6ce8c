package org.orrery.profile;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.orrery.schema.Fault;
import org.orrery.xml.Element;

/**
 * Describes how one game organises its XML. {@code docs/profiles.md} gives the file format.
 *
 * @param noun what the game calls an entity
 * @param code the name of the {@link GameSupport} that handles what data cannot describe, or an
 *     empty string
 * @param strictXml whether the game refuses a file that is not strict XML
 * @param placeholders words in a reference that the game replaces as it runs
 * @param mentions the other files in which an entity's name may be written
 * @param sortedSchema whether the game sorts an entity's elements by name before it validates them
 * @param refusedCharacters the characters for which the game refuses an entity, if a value has one
 * @param installs the folders or archives of an installed game, lowest layer first
 * @param newFiles the files of a new mod, by path
 */
public record Profile(
    String title,
    String noun,
    String code,
    boolean strictXml,
    List<EntityRule> entities,
    ParentRule parent,
    MergeRules merge,
    LayerRules layers,
    List<ReferenceRule> references,
    List<String> placeholders,
    List<PathPrefix> prefixes,
    Glob mentions,
    boolean sortedSchema,
    String refusedCharacters,
    List<String> installs,
    Map<String, String> newFiles,
    List<Fault> faults) {
  public static final String SUFFIX = ".profile.xml";

  /** The RELAX NG schema for resolved entities, at the top of any layer. */
  public static final String SCHEMA_FILE = "entity.rng";

  /** Reads the top of a profile document. A bad value is reported and leaves the default. */
  public static Profile read(Element top) {
    return new ProfileReader().read(top);
  }

  /** Whether a file may hold entities or patches. The path is the file's path in its layer. */
  public boolean reads(String path, Path file) {
    return layers.patches().matches(path)
        || entities.stream().anyMatch(rule -> rule.matchesFile(path, file));
  }

  public boolean hasPlaceholder(String text) {
    return text.indexOf('{') >= 0 && placeholders.stream().anyMatch(text::contains);
  }

  /**
   * A pattern for the names that a text with placeholders may stand for. Each placeholder is a
   * group.
   */
  public Pattern patternOf(String text) {
    String regex = Pattern.quote(text);
    for (String placeholder : placeholders) {
      regex = regex.replace(placeholder, "\\E([^/]*)\\Q");
    }
    return Pattern.compile(regex);
  }
}

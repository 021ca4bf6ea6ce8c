package org.orrery.edit.prefab;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.prefab.NameUse;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.prefab.ValueNode;
import org.orrery.profile.ParentRule;
import org.orrery.profile.Profile;
import org.orrery.profile.Site;
import org.orrery.xml.Element;

/** Rewrites references in the definitions that hold them. */
public final class NameEdits {
  private NameEdits() {}

  /**
   * Replaces the name in each use with some names. With none, the word or the whole element goes.
   * Only a list of words or of parents can take several. This does not flush.
   */
  public static void replace(
      Transaction transaction, Prefabs prefabs, Map<NameUse, List<String>> replacements) {
    Map<Prefab, List<NameUse>> byHolder =
        replacements.keySet().stream()
            .collect(
                Collectors.groupingBy(NameUse::holder, LinkedHashMap::new, Collectors.toList()));
    byHolder.forEach(
        (holder, uses) ->
            new OwnXml(transaction, prefabs)
                .edit(
                    holder,
                    (xml, own) -> {
                      List<Element> elements =
                          uses.stream()
                              .map(
                                  use ->
                                      OwnXml.counterpart(
                                          use.site().element(), holder.element(), own))
                              .toList();
                      for (int i = 0; i < uses.size(); i++) {
                        replace(
                            xml,
                            prefabs.profile(),
                            uses.get(i),
                            elements.get(i),
                            requireNonNull(replacements.get(uses.get(i))));
                      }
                    }));
  }

  /** As above for one use, whose element may be in a copy. */
  public static void replace(
      XmlEditor xml, Profile profile, NameUse use, Element element, List<String> names) {
    String attribute = use.site().attribute();
    String old = new Site(element, attribute).value();
    String text =
        use.isWord()
            ? inWords(old, use.text(), names, profile.parent())
            : inParts(old, use.text(), names, profile.parent());
    if (use.isTag() && !names.isEmpty()) {
      xml.rename(element, names.get(0));
    } else if (attribute != null) {
      xml.setOrRemoveAttribute(element, attribute, text);
    } else if (use.isTag() || (text.isEmpty() && !use.isWord())) {
      xml.removeValue(element, requireNonNull(element.parent()));
    } else {
      xml.setText(element, text);
    }
  }

  private static String inParts(String value, String name, List<String> names, ParentRule parents) {
    return value.equals(name)
        ? String.join(parents.separator(), names)
        : parents.split(value).stream()
            .flatMap(part -> part.equals(name) ? names.stream() : Stream.of(part))
            .collect(Collectors.joining(parents.separator()));
  }

  /** Keeps the white space between the words, and the minus sign of a removal. */
  private static String inWords(String value, String name, List<String> names, ParentRule parents) {
    List<String> words = ValueNode.words(value);
    Matcher gap = Pattern.compile("\\s+").matcher(value);
    String between = gap.find() ? gap.group() : " ";
    return Pattern.compile("(\\s*)(-?)(\\S+)")
        .matcher(value)
        .replaceAll(
            word -> {
              if (!parents.split(word.group(3)).contains(name)) {
                return Matcher.quoteReplacement(word.group());
              }
              String now =
                  names.stream()
                      .map(
                          each ->
                              word.group(2) + inParts(word.group(3), name, List.of(each), parents))
                      .filter(each -> each.equals(word.group().strip()) || !words.contains(each))
                      .collect(Collectors.joining(between));
              return now.isEmpty() ? "" : Matcher.quoteReplacement(word.group(1) + now);
            })
        .strip();
  }
}

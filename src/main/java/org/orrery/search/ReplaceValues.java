package org.orrery.search;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.schema.value.Numbers;

/**
 * Changes the values that a search found, in any files. A number is never replaced inside a longer
 * number.
 *
 * @param part the text to replace in each value, ignoring case, or an empty string for the whole
 *     value
 */
public record ReplaceValues(List<SearchResult> hits, String part, String replacement)
    implements Refactoring {
  @Override
  public String name() {
    return (part.isEmpty()
            ? "Set " + Phrases.count(hits.size(), "value", "values") + " to "
            : "Replace " + Phrases.quote(part) + " with ")
        + Phrases.quote(replacement);
  }

  @Override
  public boolean reachesOtherFiles() {
    return false;
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    String literal = Pattern.quote(part);
    Pattern wanted =
        Pattern.compile(
            Numbers.isFloat(part) ? "(?<![\\d.])" + literal + "(?!\\.?\\d)" : literal,
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    Map<List<Object>, Integer> reached = new HashMap<>();
    for (SearchResult hit : hits) {
      MemberPath path = requireNonNull(hit.member());
      Member member = Members.find(hit.entity(), path);
      List<String> values = member == null ? List.of() : member.values();
      int from = Math.min(values.size(), reached.getOrDefault(List.of(hit.entity(), path), 0));
      int index = values.subList(from, values.size()).indexOf(hit.value().strip());
      String now =
          part.isEmpty()
              ? replacement
              : wanted.matcher(hit.value()).replaceAll(Matcher.quoteReplacement(replacement));
      // A value that is no longer there was updated by an earlier replacement, as a reference is by
      // a rename.
      if (index >= 0 && !now.equals(hit.value())) {
        reached.put(List.of(hit.entity(), path), from + index + 1);
        set(transaction, hit, from + index, now);
      }
    }
  }

  private static void set(Transaction transaction, SearchResult hit, int index, String value) {
    try {
      MemberEdits.setAt(transaction, hit.entity(), requireNonNull(hit.member()), index, value);
    } catch (Refusal refused) {
      throw new Refusal(
          hit.entity().quoted()
              + " in "
              + hit.entity().document().fileName()
              + ": "
              + refused.reason());
    }
  }
}

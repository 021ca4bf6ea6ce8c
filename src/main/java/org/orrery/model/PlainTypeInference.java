package org.orrery.model;

import static java.util.Objects.requireNonNullElse;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.ColorSyntax;
import org.orrery.schema.value.VectorSyntax;

/**
 * Counts the values that each name has across a project's plain XML, and infers a type and choices
 * from them.
 */
public final class PlainTypeInference {
  /** The most distinct values that are examined for one name. */
  private static final int SAMPLE = 500;

  private static final int MOST_CHOICES = 12;
  private static final int LONGEST_CHOICE = 40;
  private static final Pattern COLOUR = Pattern.compile("(?i).*(colou?r|tint).*");
  private static final Pattern FILE = Pattern.compile("[^\\s;(][^;(\\n]*\\.[A-Za-z][a-z0-9]{1,3}");

  private final Map<String, Map<String, Integer>> values = new HashMap<>();
  private final Map<String, InferredType> inferredTypes = new HashMap<>();

  private record InferredType(ValueType type, List<String> choices) {}

  private final ProjectModel model;
  private boolean read;

  PlainTypeInference(ProjectModel model) {
    this.model = model;
  }

  /**
   * Whether the files have been scanned. That happens when a type is first needed, so plain XML
   * that nobody opens costs nothing.
   */
  boolean isRead() {
    return read;
  }

  private void read() {
    read = true;
    for (EntityFile file : model.files(Format.Trait.ELEMENTS)) {
      file.root()
          .walk(
              entity -> {
                entity.indexEntries = IndexEntry.in(entity);
                entity.indexEntries.forEach(entry -> entry.add(entity));
              });
    }
  }

  void count(String word, String value, int change) {
    Map<String, Integer> counts = values.computeIfAbsent(word, absent -> new HashMap<>(4));
    counts.merge(value, change, (before, more) -> before + more == 0 ? null : before + more);
    if (counts.isEmpty()) {
      values.remove(word);
    }
    inferredTypes.remove(word);
  }

  /**
   * Infers a member's type from the majority of the values under its word. A value that does not
   * fit that type is edited as text, unless it names an asset.
   */
  public MemberDef infer(String name, String word, String value) {
    if (!read) {
      read();
    }
    InferredType inferred = inferredTypes.computeIfAbsent(word, this::inferFromCounts);
    ValueType own = guess(word, value);
    ValueType type = inferred.type();
    if (own == ValueType.MESH || own == ValueType.IMAGE) {
      type = own;
    } else if (own != null
        && own != type
        && type.syntax().expected(VectorSyntax.unbracketed(value)) != null) {
      type = ValueType.STRING;
    }
    return MemberDef.plain(
            name,
            type,
            "Its type is inferred from the project's values, and any text will do.",
            Set.of(MemberDef.Flag.UNDECLARED, MemberDef.Flag.MUTABLE))
        .withChoices(type == ValueType.STRING ? inferred.choices() : List.of());
  }

  private InferredType inferFromCounts(String word) {
    Map<String, Integer> counts = values.getOrDefault(word, Map.of());
    Map<ValueType, Integer> votes = new EnumMap<>(ValueType.class);
    counts.entrySet().stream()
        .limit(SAMPLE)
        .forEach(
            each ->
                Optional.ofNullable(guess(word, each.getKey()))
                    .ifPresent(type -> votes.merge(type, each.getValue(), Integer::sum)));
    int uses = votes.values().stream().mapToInt(Integer::intValue).sum();
    if (votes.containsKey(ValueType.FLOAT)) {
      votes.merge(
          ValueType.FLOAT, requireNonNullElse(votes.remove(ValueType.INT), 0), Integer::sum);
    }
    ValueType type =
        votes.entrySet().stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse(ValueType.STRING);
    boolean few =
        counts.size() >= 2
            && counts.size() <= MOST_CHOICES
            && uses > counts.size()
            && counts.keySet().stream().allMatch(each -> each.length() <= LONGEST_CHOICE);
    return new InferredType(type, few ? counts.keySet().stream().sorted().toList() : List.of());
  }

  private static @Nullable ValueType guess(String word, String value) {
    String bare = VectorSyntax.unbracketed(value);
    if (COLOUR.matcher(word).matches() && ColorSyntax.channels(bare) != null) {
      return ValueType.COLOR;
    }
    // These stay text. An asset picker would replace the whole of "Model;Models/Box.mdl", and "1,5"
    // is more likely one number than two.
    if (value.contains(";") || value.matches("-?\\d+,\\d+")) {
      return ValueType.STRING;
    }
    ValueType type = TypeInference.guess(bare);
    return type == ValueType.STRING && FILE.matcher(value).matches() ? ValueType.FILE : type;
  }
}

package org.orrery.search;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Condition;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.model.Vocabulary;
import org.orrery.xml.Attribute;

/**
 * Searches the values written in a project's files and in its lower layers, ignoring case. {@code
 * member=text} searches only one member, and text in double quotes must match the whole value. A
 * condition finds the entities that meet it.
 */
public final class ValueSearch {
  private static final Pattern IN_MEMBER =
      Pattern.compile("([\\p{L}_][\\p{L}\\p{Nd}_.-]*(?: [\\p{L}\\p{Nd}_.-]+){0,4})\\s*=\\s*(.*)");

  private final String member;
  private final String text;
  private final boolean whole;
  private final String query;

  public ValueSearch(String query) {
    this.query = query;
    Matcher parts = IN_MEMBER.matcher(query.strip());
    member = parts.matches() ? parts.group(1) : "";
    String wanted = parts.matches() ? parts.group(2) : query.strip();
    whole = wanted.length() > 1 && wanted.startsWith("\"") && wanted.endsWith("\"");
    text = whole ? wanted.substring(1, wanted.length() - 1) : wanted;
  }

  /**
   * The query if it is meant as a condition, or null. {@code member=text} alone is a search of that
   * member.
   */
  public static @Nullable String conditionIn(String query) {
    Matcher parts = IN_MEMBER.matcher(query.strip());
    return parts.matches() && !parts.group(2).matches("(?s)=.*|.*(&&|\\|\\|).*")
        ? null
        : Condition.in(query);
  }

  /** Whether the results are entities that meet a condition, and not values. */
  public boolean isCondition(ProjectModel model) {
    return condition(model) != null;
  }

  private @Nullable Condition condition(ProjectModel model) {
    return conditionIn(query) == null ? null : Condition.ofFilter(query, Vocabulary.of(model));
  }

  /** The text to find inside values, or an empty string if the whole value must match. */
  public String part() {
    return whole ? "" : text;
  }

  /** The first results, in order of file and position. */
  public List<SearchResult> in(ProjectModel model, int most) {
    Condition condition = condition(model);
    if (condition != null) {
      return Vocabulary.entitiesOf(model).stream()
          .filter(condition)
          .limit(most)
          .map(
              entity ->
                  new SearchResult(
                      entity,
                      null,
                      model
                          .formulas()
                          .describeInputs(entity, condition.expression(), "")
                          .replaceFirst("^ Here (.*)\\.$", "$1")))
          .toList();
    }
    List<SearchResult> hits = new ArrayList<>();
    if (member.isEmpty() && text.isEmpty()) {
      return hits;
    }
    for (EntityFile file : model.files()) {
      file.root()
          .walk(
              entity -> {
                if (file.hasOutline() && hits.size() < most) {
                  search(entity, hits);
                }
              });
    }
    PrefabIndex index = model.prefabIndex();
    for (Entity lower : index == null ? List.<Entity>of() : index.active()) {
      if (!lower.prefab().isInProject() && hits.size() < most) {
        search(lower, hits);
      }
    }
    return hits.subList(0, Math.min(most, hits.size()));
  }

  private void search(Entity entity, List<SearchResult> hits) {
    for (Attribute attribute :
        Fields.codec(entity).reservesAttributes()
            ? entity.element().attributes()
            : List.<Attribute>of()) {
      if (fits(attribute.value())) {
        add(entity, MemberPath.attribute(attribute.name()), attribute.value(), hits);
      }
    }
    Fields.forEach(
        entity,
        (field, def) -> {
          String value = def.isRecord() ? "" : field.value(def);
          if (!def.isRecord()
              && (fits(value)
                  || (value.indexOf(',') >= 0
                      && def.isDeclared()
                      && fits(def.type().syntax().display(value))))) {
            add(entity, field.path(), value, hits);
          }
        });
  }

  private void add(Entity entity, MemberPath path, String value, List<SearchResult> hits) {
    if (member.isEmpty()
        || member.equalsIgnoreCase(path.xmlName())
        || member.equalsIgnoreCase(path.toString())) {
      hits.add(new SearchResult(entity, path, value));
    }
  }

  private boolean fits(String value) {
    return whole ? value.equalsIgnoreCase(text) : Phrases.containsIgnoreCase(value, text);
  }
}

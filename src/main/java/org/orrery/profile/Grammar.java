package org.orrery.profile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlWriter;

/**
 * What a RELAX NG schema says about single values: their types, choices and help. It only informs
 * the editors. Validation is left to Jing.
 */
public final class Grammar {
  private static final Set<String> WHOLE =
      Set.of(
          "integer",
          "int",
          "long",
          "short",
          "nonNegativeInteger",
          "positiveInteger",
          "unsignedInt");
  private static final Set<String> FRACTIONAL = Set.of("decimal", "float", "double");

  private final Document document;
  private final Map<String, List<Element>> defines = new HashMap<>();
  private final List<Element> roots = new ArrayList<>();
  private final Map<List<String>, Optional<MemberDef>> defs = new ConcurrentHashMap<>();

  public Grammar(Document document) {
    this.document = document;
    List<Element> starts = new ArrayList<>();
    document
        .top()
        .walk(
            node -> {
              if (node instanceof Element element && is(element, "define")) {
                defines
                    .computeIfAbsent(element.strippedAttribute("name"), absent -> new ArrayList<>())
                    .add(element);
              } else if (node instanceof Element element && is(element, "start")) {
                starts.add(element);
              }
            });
    roots.addAll(
        contents(starts.isEmpty() ? List.of(document.top()) : starts).stream()
            .filter(each -> is(each, "element"))
            .toList());
  }

  public Document document() {
    return document;
  }

  /** Compares without a prefix. An annotation such as {@code a:help} never has a pattern's name. */
  private static boolean is(Element pattern, String name) {
    return localName(pattern.name()).equals(name);
  }

  private static String localName(String name) {
    return name.substring(name.indexOf(':') + 1);
  }

  /** The patterns inside some others, with references followed and groups opened. */
  private List<Element> contents(List<Element> holders) {
    List<Element> found = new ArrayList<>();
    Set<Element> seen = new HashSet<>();
    Deque<Element> todo = new ArrayDeque<>(holders);
    while (!todo.isEmpty()) {
      for (Element child : todo.poll().children()) {
        switch (localName(child.name())) {
          case "ref" ->
              defines.getOrDefault(child.strippedAttribute("name"), List.of()).stream()
                  .filter(seen::add)
                  .forEach(todo::add);
          case "group", "interleave", "choice", "optional", "zeroOrMore", "oneOrMore", "mixed" ->
              todo.add(child);
          default -> found.add(child);
        }
      }
    }
    return found;
  }

  /**
   * The patterns for the element or attribute at a path. One that names it is preferred to a
   * wildcard.
   */
  private List<Element> patternsAt(List<String> path) {
    List<Element> patterns = roots;
    for (String step : path) {
      String name = step.replaceFirst("^@|\\[\\d+]$", "");
      List<Element> candidates =
          contents(patterns).stream()
              .filter(each -> is(each, step.startsWith("@") ? "attribute" : "element"))
              .toList();
      List<Element> named =
          candidates.stream().filter(each -> namesOf(each).contains(name)).toList();
      patterns =
          named.isEmpty()
              ? candidates.stream().filter(each -> namesOf(each).isEmpty()).toList()
              : named;
    }
    return patterns;
  }

  /** The names that an element or attribute pattern allows, or none for a wildcard. */
  private static List<String> namesOf(Element pattern) {
    Element first = pattern.firstElement();
    if (pattern.attribute("name") != null || first == null) {
      return List.of(pattern.strippedAttribute("name"));
    }
    return (is(first, "choice") ? first.children() : List.of(first))
        .stream().filter(each -> is(each, "name")).map(each -> Escapes.strip(each.text())).toList();
  }

  /** The elements and {@code @attributes} that the schema names inside the element at a path. */
  public List<String> namesIn(List<String> path) {
    return contents(patternsAt(path)).stream()
        .filter(each -> is(each, "element") || is(each, "attribute"))
        .flatMap(
            each -> namesOf(each).stream().map(name -> (is(each, "attribute") ? "@" : "") + name))
        .distinct()
        .toList();
  }

  /** The declaration of the value at a path, or null if the schema has none. */
  public @Nullable MemberDef def(List<String> path) {
    return defs.computeIfAbsent(path, absent -> Optional.ofNullable(read(path))).orElse(null);
  }

  private @Nullable MemberDef read(List<String> path) {
    List<Element> patterns = patternsAt(path);
    if (patterns.isEmpty()) {
      return null;
    }
    List<Element> content =
        contents(patterns).stream()
            .filter(
                each ->
                    Stream.of("data", "value", "text", "list", "empty")
                        .anyMatch(name -> is(each, name)))
            .toList();
    boolean onlyValues = !content.isEmpty() && content.stream().allMatch(each -> is(each, "value"));
    Element data =
        content.stream().map(XmlWriter::text).distinct().count() == 1 && is(content.get(0), "data")
            ? content.get(0)
            : new Element("none");
    String type = data.strippedAttribute("type");
    double least =
        type.equals("positiveInteger")
            ? 1
            : type.matches("nonNegative.*|unsigned.*") ? 0 : Double.NEGATIVE_INFINITY;
    return new MemberDef(
        path.get(path.size() - 1).replaceFirst("^@", ""),
        onlyValues
            ? ValueType.ENUM
            : type.equals("boolean")
                ? ValueType.BOOL
                : WHOLE.contains(type)
                    ? ValueType.INT
                    : FRACTIONAL.contains(type) ? ValueType.FLOAT : ValueType.STRING,
        Set.of(MemberDef.Flag.MUTABLE),
        null,
        "",
        limit(data, "min", least),
        limit(data, "max", Double.POSITIVE_INFINITY),
        content.stream()
            .filter(each -> is(each, "value"))
            .map(each -> Escapes.strip(each.text()))
            .distinct()
            .toList(),
        "",
        helpOf(patterns.get(0)),
        List.of(),
        "",
        null);
  }

  private static double limit(Element data, String end, double fallback) {
    return data.children().stream()
        .filter(param -> param.strippedAttribute("name").matches(end + "(In|Ex)clusive"))
        .mapToDouble(param -> Numbers.parse(Escapes.strip(param.text()), fallback))
        .findFirst()
        .orElse(fallback);
  }

  /** Help is an annotation: an attribute called help, or a child called help or documentation. */
  private static String helpOf(Element pattern) {
    return Stream.concat(
            pattern.attributes().stream()
                .filter(each -> localName(each.name()).equals("help"))
                .map(Attribute::value),
            pattern.children().stream()
                .filter(each -> is(each, "help") || is(each, "documentation"))
                .map(Element::text))
        .findFirst()
        .orElse("")
        .strip()
        .replaceAll("\\s+", " ");
  }
}

package org.orrery.check.prefab;

import com.thaiopensource.datatype.DatatypeLibraryLoader;
import com.thaiopensource.relaxng.match.IncorrectSchemaException;
import com.thaiopensource.relaxng.match.MatchContext;
import com.thaiopensource.relaxng.match.MatchablePatternLoader;
import com.thaiopensource.relaxng.match.Matcher;
import com.thaiopensource.resolver.Identifier;
import com.thaiopensource.resolver.Input;
import com.thaiopensource.resolver.Resolver;
import com.thaiopensource.resolver.xml.sax.SAXResolver;
import com.thaiopensource.xml.sax.DraconianErrorHandler;
import com.thaiopensource.xml.util.Name;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.prefab.ValueNode;
import org.xml.sax.SAXException;

/**
 * Validates effective values against a RELAX NG schema, with Jing. Entities share most of their
 * subtrees, so the result for each subtree is kept.
 */
final class SchemaValidator {

  /** Edits add results without end, so all are dropped when there are this many. */
  private static final int MAX_RESULTS = 200_000;

  /** What is wrong with a node. */
  enum Kind {
    UNEXPECTED,
    BAD_TEXT,
    INCOMPLETE
  }

  /**
   * One reason why values are not valid.
   *
   * @param detail Jing's message
   * @param missing the names of the required children or attributes that are absent
   */
  record Violation(List<String> path, Kind kind, String detail, List<String> missing) {
    Violation below(String step) {
      return new Violation(
          Stream.concat(Stream.of(step), path.stream()).toList(), kind, detail, missing);
    }
  }

  private record Key(Matcher before, ValueNode node) {}

  private record Result(Matcher after, List<Violation> violations) {}

  private static final MatchContext CONTEXT = new NoNamespaces();
  private final Matcher start;
  private final boolean sorted;
  private final Map<Key, Result> results = new HashMap<>();

  /** Throws an exception that says why, if the schema cannot be used. */
  SchemaValidator(Document schema, boolean sorted) throws IOException {
    this.sorted = sorted;
    if (schema.text().contains("<!DOCTYPE")) {
      throw new IOException("it has a DOCTYPE, which could read other files");
    }
    Input input = new Input();
    input.setByteStream(new ByteArrayInputStream(schema.bytes()));
    try {
      start =
          new MatchablePatternLoader()
              .load(
                  input,
                  new SAXResolver(new NoOtherFiles()),
                  new DraconianErrorHandler(),
                  new DatatypeLibraryLoader(),
                  0)
              .createMatcher();
    } catch (SAXException | IncorrectSchemaException | StackOverflowError invalid) {
      throw new IOException(
          Objects.requireNonNullElse(invalid.getMessage(), "it is not RELAX NG"), invalid);
    }
    start.matchStartDocument();
  }

  List<Violation> validate(ValueNode root) {
    if (results.size() > MAX_RESULTS) {
      results.clear();
    }
    return element(start, root).violations();
  }

  private Result element(Matcher before, ValueNode node) {
    Key key = new Key(before, node);
    Result result = results.get(key);
    if (result == null) {
      result = match(before, node);
      results.put(key, result);
    }
    return result;
  }

  private Result match(Matcher before, ValueNode node) {
    List<Violation> found = new ArrayList<>(0);
    Name name = new Name("", node.name());
    Matcher matcher = before.copy();
    if (!matcher.matchStartTagOpen(name, node.name(), CONTEXT)) {
      found.add(violation(Kind.UNEXPECTED, matcher, List.of()));
      return new Result(
          matcher.getErrorMessage().contains("not allowed yet") ? skipRest(matcher, name) : before,
          found);
    }
    List<String> steps = node.steps();
    List<Integer> order = IntStream.range(0, steps.size()).boxed().collect(Collectors.toList());
    if (sorted) {
      order.sort(Comparator.comparing(i -> node.children().get(i).name()));
    }
    for (int i : order) {
      if (node.children().get(i).isAttribute()) {
        attribute(matcher, node.children().get(i), found);
      }
    }
    List<String> attributes = namesOf(matcher.requiredAttributeNames(), "@");
    if (!matcher.matchStartTagClose(name, node.name(), CONTEXT)) {
      found.add(violation(Kind.INCOMPLETE, matcher, attributes));
    }
    order.removeIf(i -> node.children().get(i).isAttribute());
    if (!(order.isEmpty()
        ? matcher.matchTextBeforeEndTag(node.text(), name, node.name(), CONTEXT)
        : matcher.matchTextBeforeStartTag(node.text(), CONTEXT))) {
      found.add(violation(Kind.BAD_TEXT, matcher, List.of()));
    }
    for (int i : order) {
      Result child = element(matcher, node.children().get(i));
      child.violations().forEach(each -> found.add(each.below(steps.get(i))));
      matcher = child.after();
    }
    Matcher end = matcher.copy();
    if (!end.matchEndTag(name, node.name(), CONTEXT) && found.isEmpty()) {
      found.add(violation(Kind.INCOMPLETE, end, namesOf(matcher.requiredElementNames(), "")));
    }
    return new Result(end, found);
  }

  /** Closes an element whose content is not checked. */
  private static Matcher skipRest(Matcher matcher, Name name) {
    matcher.matchStartTagClose(name, name.getLocalName(), CONTEXT);
    matcher.matchEndTag(name, name.getLocalName(), CONTEXT);
    return matcher;
  }

  private static void attribute(Matcher matcher, ValueNode attribute, List<Violation> found) {
    String text = attribute.name().substring(1);
    Name name = new Name("", text);
    boolean expected = matcher.matchAttributeName(name, text, CONTEXT);
    if (!expected) {
      found.add(violation(Kind.UNEXPECTED, matcher, List.of()).below(attribute.name()));
    }
    if (!matcher.matchAttributeValue(attribute.text(), name, text, CONTEXT) && expected) {
      found.add(violation(Kind.BAD_TEXT, matcher, List.of()).below(attribute.name()));
    }
  }

  private static List<String> namesOf(Set<Name> names, String prefix) {
    return names.stream().map(name -> prefix + name.getLocalName()).sorted().toList();
  }

  private static Violation violation(Kind kind, Matcher matcher, List<String> missing) {
    return new Violation(List.of(), kind, matcher.getErrorMessage(), missing);
  }

  /** Opening a project must touch no network, so a schema cannot include another. */
  private static final class NoOtherFiles implements Resolver {
    @Override
    public void resolve(Identifier id, Input input) throws IOException {
      throw new IOException(
          "it refers to " + id.getUriReference() + ", but a schema must be one file");
    }

    @Override
    public void open(Input input) throws IOException {
      if (!input.isOpen()) {
        throw new IOException("a schema must be one file");
      }
    }
  }

  private static final class NoNamespaces implements MatchContext {
    @Override
    public @Nullable String getPrefix(String namespace) {
      return null;
    }

    @Override
    public @Nullable String resolveNamespacePrefix(String prefix) {
      return null;
    }

    @Override
    public @Nullable String getBaseUri() {
      return null;
    }

    @Override
    public boolean isUnparsedEntity(String name) {
      return false;
    }

    @Override
    public boolean isNotation(String name) {
      return false;
    }
  }
}

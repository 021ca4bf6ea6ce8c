package org.orrery.rules;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.xml.Position;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlNode;

/**
 * Something wrong with a project's data.
 *
 * @param message what is wrong and what it costs
 * @param node where it is, or null in a document that does not parse
 * @param entity the entity that it is about, if any
 * @param member the member that it is about, if any
 */
public record Problem(
    Code code,
    String message,
    Document document,
    @Nullable XmlNode node,
    @Nullable Entity entity,
    @Nullable MemberPath member,
    @Nullable Fix fix) {

  /** Orders problems by file, then by place. */
  public static final Comparator<Problem> DOCUMENT_ORDER =
      Comparator.comparing((Problem problem) -> problem.document().path())
          .thenComparing(Problem::node, Comparator.nullsFirst(XmlNode::compareInDocument))
          .thenComparing(Problem::code);

  public Severity severity() {
    return code.severity();
  }

  /** The line and column of each problem, found in one pass over each of their documents. */
  public static Function<Problem, Position> positions(Collection<Problem> problems) {
    Map<Document, Set<XmlNode>> wanted = new HashMap<>();
    for (Problem problem : problems) {
      if (problem.node != null) {
        wanted.computeIfAbsent(problem.document, absent -> new HashSet<>()).add(problem.node);
      }
    }
    Map<XmlNode, Position> found = new HashMap<>();
    wanted.forEach((document, nodes) -> found.putAll(Position.ofNodes(document.top(), nodes)));
    return problem -> {
      XmlException fault = problem.document.fault();
      return fault != null ? fault.position() : found.getOrDefault(problem.node, Position.START);
    };
  }
}

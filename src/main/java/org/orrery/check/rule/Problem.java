package org.orrery.check.rule;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberPath;
import org.orrery.xml.Position;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlNode;

/**
 * Something wrong with a project's data.
 *
 * @param message what is wrong, and the consequence
 * @param node where the problem is, or null in a document that does not parse
 * @param entity the affected entity, if any
 * @param member the affected member, if any
 * @param fixProvider supplies the fixes, or is null if there can be none
 * @param position where the problem is in a script, which has no nodes
 */
public record Problem(
    Code code,
    Severity severity,
    String message,
    Document document,
    @Nullable XmlNode node,
    @Nullable Entity entity,
    @Nullable MemberPath member,
    @Nullable FixProvider fixProvider,
    @Nullable Position position) {
  /** Orders problems by file, then by place. */
  public static final Comparator<Problem> DOCUMENT_ORDER =
      Comparator.comparing((Problem problem) -> problem.document().path())
          .thenComparing(Problem::isInResult)
          .thenComparing(Problem::node, Comparator.nullsFirst(XmlNode::compareInDocument))
          .thenComparing(Problem::code);

  /** Creates a problem with its code's default severity. */
  public Problem(
      Code code,
      String message,
      Document document,
      @Nullable XmlNode node,
      @Nullable Entity entity,
      @Nullable MemberPath member,
      @Nullable FixProvider fixProvider) {
    this(code, code.severity(), message, document, node, entity, member, fixProvider, null);
  }

  /** Creates a problem about a document's XML rather than an entity. */
  public static Problem inXml(
      Code code,
      Severity severity,
      String message,
      Document document,
      @Nullable XmlNode node,
      @Nullable FixProvider fixProvider) {
    return new Problem(code, severity, message, document, node, null, null, fixProvider, null);
  }

  /** Creates a problem at a line of a script. */
  public static Problem atLine(Code code, String message, Document document, int line) {
    return new Problem(
        code, code.severity(), message, document, null, null, null, null, new Position(line, 1));
  }

  /**
   * Returns every fix, the safe ones first. This may search the project, so call it only to show
   * the fixes. A fix does nothing once the problem is gone.
   */
  public List<Fix> fixes() {
    return recheckedFixes(FixList::all);
  }

  /**
   * Returns the fixes that need no search. They include every safe fix and every fix that has a
   * kind.
   */
  public List<Fix> directFixes() {
    return recheckedFixes(FixList::direct);
  }

  /** Whether {@link #fixes} may return anything. This does not search the project. */
  public boolean mayHaveFixes() {
    FixList list = fixList();
    return list != null && (list.searches() || !list.direct().isEmpty());
  }

  /**
   * Applies the first direct fix that matches a predicate, and returns whether the problem is then
   * gone.
   */
  public boolean applyFix(Transaction transaction, Predicate<Fix> wanted) {
    return apply(transaction, FixList::direct, wanted) && fixList() == null;
  }

  private List<Fix> recheckedFixes(Function<FixList, List<Fix>> which) {
    return offered(which)
        .map(
            fix ->
                new Fix(
                    fix.name(),
                    fix.kind(),
                    fix.safe(),
                    transaction ->
                        apply(transaction, which, each -> each.name().equals(fix.name()))))
        .toList();
  }

  private boolean apply(
      Transaction transaction, Function<FixList, List<Fix>> which, Predicate<Fix> wanted) {
    transaction.flush();
    Optional<Fix> fix = offered(which).filter(wanted).findFirst();
    fix.ifPresent(each -> each.edit().accept(transaction));
    transaction.flush();
    return fix.isPresent();
  }

  /**
   * No fix is safe in a file whose kind was guessed, as the problem may come from a wrong guess.
   */
  private Stream<Fix> offered(Function<FixList, List<Fix>> which) {
    EntityFile file = EntityFile.of(document);
    boolean guessed = file != null && file.isKindGuessed();
    return Stream.ofNullable(fixList())
        .flatMap(list -> which.apply(list).stream())
        .map(fix -> guessed ? fix.safeIf(false) : fix);
  }

  private @Nullable FixList fixList() {
    return fixProvider == null ? null : fixProvider.currentFixes();
  }

  /** The line and column of each problem, found in one pass over each of their documents. */
  public static Function<Problem, Position> positions(Collection<Problem> problems) {
    Map<Document, Set<XmlNode>> wanted = new HashMap<>();
    for (Problem problem : problems) {
      if (problem.node != null) {
        wanted
            .computeIfAbsent(problem.document, absent -> new HashSet<>())
            .add(EntityFile.storedNode(problem.document, problem.node));
      }
    }
    Map<XmlNode, Position> found = new HashMap<>();
    wanted.forEach(
        (document, nodes) -> found.putAll(Position.ofNodes(document.storedTop(), nodes)));
    Map<Document, Map<XmlNode, Position>> rawBytes = new HashMap<>();
    for (Problem problem : problems) {
      if (problem.code == Code.BAD_ENCODING) {
        rawBytes.computeIfAbsent(
            problem.document, document -> Position.ofRawBytes(document.storedTop()));
      }
    }
    return problem -> {
      if (problem.position != null) {
        return problem.position;
      }
      XmlException fault = problem.document.fault();
      if (problem.code == Code.BAD_ENCODING) {
        return rawBytes
            .getOrDefault(problem.document, found)
            .getOrDefault(problem.node, Position.START);
      }
      return fault != null
          ? fault.position()
          : problem.node == null
              ? Position.START
              : found.getOrDefault(
                  EntityFile.storedNode(problem.document, problem.node), Position.START);
    };
  }

  public Problem withSeverity(Severity other) {
    return new Problem(code, other, message, document, node, entity, member, fixProvider, position);
  }

  /**
   * Whether the node is in a variant's result, and so cannot be compared with the nodes of its
   * text.
   */
  private boolean isInResult() {
    return node != null && document.isVariant() && node.isWithin(document.top());
  }
}

package org.orrery.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Problem;
import org.orrery.document.History;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.model.MemberPath;

/**
 * Applies fixes to many problems. Each method that applies fixes returns the number of problems
 * fixed.
 */
public final class BulkFixes {
  /** Limits the rounds of fixing, because one fix can reveal another problem. */
  private static final int MAX_ROUNDS = 10;

  private static final String STEP = "Fix problems";

  private BulkFixes() {}

  /** Groups the problems that have a code by the kinds of fix that they offer. */
  public static Map<String, List<Problem>> byKind(Collection<Problem> problems, Code code) {
    Map<String, List<Problem>> kinds = new HashMap<>();
    for (Problem problem : problems) {
      if (problem.code() == code) {
        problem.directFixes().stream()
            .map(Fix::kind)
            .distinct()
            .forEach(kind -> kinds.computeIfAbsent(kind, absent -> new ArrayList<>()).add(problem));
      }
    }
    return kinds;
  }

  /** Applies each problem's fix of the given kind, as one undo step. */
  public static int applyKind(History history, List<Problem> problems, String kind) {
    return history.call(
        kind,
        transaction -> {
          applyFix(transaction, problems, fix -> fix.kind().equals(kind));
          return (int)
              problems.stream()
                  .map(Problem::fixProvider)
                  .filter(provider -> provider != null && provider.currentFixes() == null)
                  .count();
        });
  }

  /** Applies the safe fixes, which need no choice, as one undo step. */
  public static int applySafeInOneStep(History history, List<Problem> problems) {
    return history.call(STEP, transaction -> applyFix(transaction, idsFirst(problems), Fix::safe));
  }

  /** Applies safe fixes repeatedly until none is left. A fix that is refused is skipped. */
  public static int applySafe(History history, Supplier<List<Problem>> problems) {
    int total = 0;
    for (int round = 0; round < MAX_ROUNDS; round++) {
      List<Problem> all = idsFirst(problems.get());
      int fixed = applySafeBisecting(history, all.stream().filter(BulkFixes::hidesData).toList());
      fixed = fixed > 0 ? fixed : applySafeBisecting(history, all);
      if (fixed == 0) {
        break;
      }
      total += fixed;
    }
    return total;
  }

  /**
   * Applies safe fixes as one step. A refusal rolls back the whole step, so each half of the list
   * is then retried separately.
   */
  private static int applySafeBisecting(History history, List<Problem> problems) {
    try {
      return applySafeInOneStep(history, problems);
    } catch (Refusal refused) {
      int half = problems.size() / 2;
      return half == 0
          ? 0
          : applySafeBisecting(history, problems.subList(0, half))
              + applySafeBisecting(history, problems.subList(half, problems.size()));
    }
  }

  /**
   * Whether a problem hides data from the model. Until it is fixed, an existing value can seem
   * missing, and another fix could write it a second time.
   */
  private static boolean hidesData(Problem problem) {
    return problem.code() == Code.NEAR_MISS || problem.code() == Code.XML_SYNTAX;
  }

  /**
   * Puts problems that hide data first, then problems with ids, because the other fixes may write
   * those ids.
   */
  private static List<Problem> idsFirst(List<Problem> problems) {
    return problems.stream()
        .sorted(
            Comparator.comparing((Problem problem) -> !hidesData(problem))
                .thenComparing(problem -> !MemberPath.ID.equals(problem.member())))
        .toList();
  }

  private static int applyFix(
      Transaction transaction, List<Problem> problems, Predicate<Fix> wanted) {
    int fixed = 0;
    for (Problem problem : problems) {
      fixed += problem.applyFix(transaction, wanted) ? 1 : 0;
    }
    return fixed;
  }
}

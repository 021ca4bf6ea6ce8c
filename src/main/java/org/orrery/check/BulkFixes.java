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

/** Applies fixes to many problems. Each method returns how many of them it ended. */
public final class BulkFixes {
  /** A fix may bring another problem to light, but not for ever. */
  private static final int MOST_ROUNDS = 10;

  private static final String STEP = "Fix problems";

  private BulkFixes() {}

  /** The problems of one code that a kind of fix cures, by kind. */
  public static Map<String, List<Problem>> byKind(Collection<Problem> problems, Code code) {
    Map<String, List<Problem>> kinds = new HashMap<>();
    for (Problem problem : problems) {
      if (problem.code() == code) {
        problem.plainFixes().stream()
            .map(Fix::kind)
            .distinct()
            .forEach(kind -> kinds.computeIfAbsent(kind, absent -> new ArrayList<>()).add(problem));
      }
    }
    return kinds;
  }

  /** Gives each problem its fix of a kind, as one step. */
  public static int all(History history, List<Problem> problems, String kind) {
    return history.call(
        kind,
        transaction -> {
          cure(transaction, problems, fix -> fix.kind().equals(kind));
          return (int)
              problems.stream()
                  .map(Problem::cures)
                  .filter(cures -> cures != null && cures.now() == null)
                  .count();
        });
  }

  /** Applies the fixes that need no choice, as one step. */
  public static int safelyInOneStep(History history, List<Problem> problems) {
    return history.call(STEP, transaction -> cure(transaction, idsFirst(problems), Fix::safe));
  }

  /** Applies the fixes that need no choice until none is left. One that is refused is passed by. */
  public static int safely(History history, Supplier<List<Problem>> problems) {
    int total = 0;
    for (int round = 0; round < MOST_ROUNDS; round++) {
      List<Problem> all = idsFirst(problems.get());
      int cured = round(history, all.stream().filter(BulkFixes::hidesData).toList());
      cured = cured > 0 ? cured : round(history, all);
      if (cured == 0) {
        break;
      }
      total += cured;
    }
    return total;
  }

  /** A refusal takes its whole step back, so the halves are then tried apart. */
  private static int round(History history, List<Problem> problems) {
    try {
      return safelyInOneStep(history, problems);
    } catch (Refusal refused) {
      int half = problems.size() / 2;
      return half == 0
          ? 0
          : round(history, problems.subList(0, half))
              + round(history, problems.subList(half, problems.size()));
    }
  }

  /** Until such a problem is mended, a value that is there may seem missing, and be made anew. */
  private static boolean hidesData(Problem problem) {
    return problem.code() == Code.NEAR_MISS || problem.code() == Code.XML_SYNTAX;
  }

  /** After what hides data, ids are mended first, as the other fixes may spell them. */
  private static List<Problem> idsFirst(List<Problem> problems) {
    return problems.stream()
        .sorted(
            Comparator.comparing((Problem problem) -> !hidesData(problem))
                .thenComparing(problem -> !MemberPath.ID.equals(problem.member())))
        .toList();
  }

  private static int cure(Transaction transaction, List<Problem> problems, Predicate<Fix> wanted) {
    int cured = 0;
    for (Problem problem : problems) {
      cured += problem.cure(transaction, wanted) ? 1 : 0;
    }
    return cured;
  }
}

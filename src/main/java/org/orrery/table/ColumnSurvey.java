package org.orrery.table;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Blueprint;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.PrefabIndex;
import org.orrery.model.PrefabMembers;
import org.orrery.prefab.ValueNode;
import org.orrery.schema.ValueType;

/**
 * Finds the columns that differ among some rows, and ranks them for balancing. A column differs if
 * two rows have different values in it, or if a row sets a member that another row lacks.
 */
final class ColumnSurvey {
  /** How many rows are read to rank a column. Whether it differs is decided by all rows. */
  private static final int SAMPLE = 128;

  private static final int MAX_DISTINCT = 64;
  private static final int COVERAGE_STEPS = 3;

  /** Members that say what an entity is called, or where and how it is drawn. */
  private static final Pattern NOT_BALANCED =
      Pattern.compile("(?i)id|type|name|size|scale|visible|columns|rows|transient|parent|extends");

  private final Columns known;
  private final boolean prefabs;
  private final int rowCount;
  private final Map<MemberPath, Tally> tallies = new HashMap<>();

  /** What has been seen of one column. */
  private static final class Tally {
    final Set<String> values = new HashSet<>();
    int holders;
    boolean written;
    boolean lacking;

    /** Whether a row takes its value from another member, whose column already shows it. */
    boolean copied;

    double coverage;

    void add(String text, boolean isWritten) {
      holders++;
      written |= isWritten && !text.isEmpty();
      if (values.size() < MAX_DISTINCT) {
        values.add(text);
      }
    }

    boolean differs() {
      return values.size() > 1 || (written && lacking);
    }
  }

  ColumnSurvey(EntityFile file, Columns known, List<Entity> rows, List<Column> columns) {
    this.known = known;
    prefabs = file.has(Format.Trait.PREFABS);
    rowCount = rows.size();
    if (prefabs) {
      walk(rows);
      for (Tally tally : tallies.values()) {
        tally.lacking = tally.holders < rowCount || rowCount == 1;
        tally.coverage = (double) tally.holders / rowCount;
      }
    }
    if (!rows.isEmpty()) {
      read(rows, columns.stream().filter(this::isReadByCell).toList());
    }
  }

  private boolean isReadByCell(Column column) {
    return !prefabs || known.isDerived(column);
  }

  private Tally tally(MemberPath path) {
    return tallies.computeIfAbsent(path, absent -> new Tally());
  }

  /**
   * A game has thousands of columns and a definition few of them, so its values are read by row.
   */
  private void walk(List<Entity> rows) {
    Branch top = new Branch(List.of());
    for (Entity row : rows) {
      top.add(PrefabIndex.of(row).prefabs().values(row.prefab()));
    }
  }

  /** A node of the tree of member paths, which spares building a path for every value. */
  private final class Branch {
    private final List<String> steps;
    private final Map<String, Branch> children = new HashMap<>();
    private @Nullable Tally tally;

    Branch(List<String> steps) {
      this.steps = steps;
    }

    void add(ValueNode node) {
      if (!steps.isEmpty() && node.isLeaf()) {
        if (tally == null) {
          tally = tally(PrefabMembers.pathOf(steps));
        }
        tally.add(node.text(), true);
      }
      for (int i = 0; i < node.children().size(); i++) {
        children.computeIfAbsent(node.steps().get(i), this::child).add(node.children().get(i));
      }
    }

    private Branch child(String step) {
      return new Branch(Stream.concat(steps.stream(), Stream.of(step)).toList());
    }
  }

  private void read(List<Entity> rows, List<Column> columns) {
    List<Entity> sample = sample(rows);
    // Where no instance writes a member, one instance stands for all that share its blueprint.
    IdentityHashMap<Blueprint, Entity> kinds = new IdentityHashMap<>();
    rows.forEach(row -> kinds.putIfAbsent(row.blueprint(), row));
    for (Column column : columns) {
      Tally tally = tally(column.path());
      tally.lacking = rowCount == 1;
      sample.forEach(row -> add(tally, row, column));
      tally.coverage = (double) tally.holders / sample.size();
      Iterator<Entity> rest =
          (known.dependsOnBlueprintAlone(column) ? kinds.values() : rows).iterator();
      while (sample.size() < rowCount && !tally.differs() && rest.hasNext()) {
        add(tally, rest.next(), column);
      }
    }
  }

  private static List<Entity> sample(List<Entity> rows) {
    int size = Math.min(SAMPLE, rows.size());
    return IntStream.range(0, size)
        .mapToObj(at -> rows.get((int) ((long) at * rows.size() / size)))
        .toList();
  }

  private void add(Tally tally, Entity row, Column column) {
    Cell cell = Cell.read(row, column, known);
    Member member = cell.member();
    if (member == null) {
      tally.lacking = true;
    } else {
      tally.add(cell.text(), member.writer() != null || member.def().isDerived());
      tally.copied |= member.writer() == null && !member.def().defaultFrom().isEmpty();
    }
  }

  /** Reads edited rows again in some hidden columns, and returns the columns that now differ. */
  List<Column> recheck(List<Entity> edited, List<Column> hidden) {
    List<Entity> sample = sample(edited);
    if (prefabs) {
      walk(sample);
    }
    hidden.stream()
        .filter(this::isReadByCell)
        .forEach(column -> sample.forEach(row -> add(tally(column.path()), row, column)));
    return hidden.stream().filter(this::differs).toList();
  }

  boolean differs(Column column) {
    Tally tally = tallies.get(column.path());
    return tally != null && tally.differs();
  }

  /**
   * Numbers come first, then words, then places, art and identity. Within each kind, the columns
   * that most rows have come first.
   */
  Comparator<Column> ranking() {
    Comparator<Column> order =
        Comparator.comparingInt(this::kind)
            .thenComparingDouble(
                column -> -Math.ceil(tally(column.path()).coverage * COVERAGE_STEPS));
    // A game's files give no other hint of what matters than how many values a member takes.
    return prefabs
        ? order.thenComparingInt(
            column -> Integer.numberOfLeadingZeros(tally(column.path()).values.size()))
        : order;
  }

  private int kind(Column column) {
    if (prefabs && known.isDerived(column)) {
      return -1;
    }
    ValueType type = column.type();
    boolean incidental =
        !column.equals(Column.DESCRIPTOR)
            && (!prefabs || column.path().component().isEmpty())
            && NOT_BALANCED.matcher(column.path().xmlName()).matches();
    if (incidental
        || type.isAsset()
        || type == ValueType.SEQUENCE
        || column.equals(Column.ELEMENT_PARENT)) {
      return 4;
    }
    Tally tally = tally(column.path());
    if (tally.values.size() < 2
        || (tally.copied && !tally.written)
        || type == ValueType.VEC2
        || type == ValueType.VEC3) {
      return 3;
    }
    return column.isNumeric() ? 0 : type == ValueType.ENUM || type == ValueType.BOOL ? 1 : 2;
  }

  /** Whether any row sets the column's member to some text. */
  boolean hasValue(Column column) {
    return tally(column.path()).written;
  }
}

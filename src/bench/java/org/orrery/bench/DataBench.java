package org.orrery.bench;

import java.nio.file.Path;
import java.util.List;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.platform.DeferredExecutor;
import org.orrery.project.Project;

/** Measures a {@link DataProject} without a window: opening, reading, editing and heap. */
public final class DataBench {

  static final List<String> FIGURES = List.of("open", "read all members", "edit", "heap MB");

  private static final int WARM_UP_OPENS = 2;
  private static final int OPENS = 3;
  private static final int EDITS = 100;

  private DataBench() {}

  /** Takes the project's folder and the name of its {@link DataProject}. */
  public static void main(String[] arguments) throws Exception {
    Path folder = Path.of(arguments[0]);
    DataProject kind = DataProject.valueOf(arguments[1]);
    Samples opens = new Samples();
    Samples reads = new Samples();
    for (int run = -WARM_UP_OPENS; run < OPENS; run++) {
      if (run == 0) {
        opens.clear();
        reads.clear();
      }
      measure(folder, kind, opens, reads, run == OPENS - 1);
    }
    Samples.report("open", opens.median());
    Samples.report("read all members", reads.median());
  }

  private static void measure(
      Path folder, DataProject kind, Samples opens, Samples reads, boolean last) throws Exception {
    System.gc();
    try (Project project = opens.time(() -> OpenBench.open(folder, new DeferredExecutor()))) {
      List<Entity> units = kind.entitiesIn(project);
      if (reads.time(() -> units.stream().mapToLong(DataBench::readMembers).sum()) < units.size()) {
        throw new IllegalStateException("The units have no members");
      }
      if (last) {
        Samples.report("heap MB", Samples.heapMegabytes());
        Samples.report("edit", edit(project, units.get(units.size() / 2)));
      }
    }
  }

  /** Resolves every member of an entity, and returns the number of values. */
  private static long readMembers(Entity unit) {
    return Members.all(unit).stream().mapToLong(member -> member.values().size()).sum();
  }

  /** The 95th percentile of setting a value, including the indexes and the rules. */
  private static double edit(Project project, Entity unit) throws Exception {
    Samples edits = new Samples();
    for (int run = 0; run < 2 * EDITS; run++) {
      if (run == EDITS) {
        edits.clear();
      }
      String speed = Integer.toString(10 + run);
      long start = System.nanoTime();
      project
          .history()
          .run("Set speed", edit -> MemberEdits.set(edit, unit, MemberPath.of("speed"), speed));
      edits.add(Samples.millisSince(start));
    }
    return edits.percentile(0.95);
  }
}

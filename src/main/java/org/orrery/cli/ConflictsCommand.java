package org.orrery.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.query.LayerConflict;
import org.orrery.query.ValueChange;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code orrery conflicts}. */
@Command(
    name = "conflicts",
    description =
        "Lists the entities that several layers write, side by side, with the winner and each lost change.",
    footer = {"", "Example:", "  orrery conflicts my-game"})
final class ConflictsCommand extends BaseCommand {

  @Parameters(paramLabel = "DIR", description = "The project's folder.")
  Path path;

  @Override
  public Integer call() {
    try (Session session = open(path, false)) {
      session.warnOfIncompleteValues();
      PrefabIndex index = session.project().model().prefabIndex();
      List<LayerConflict> conflicts = index == null ? List.of() : LayerConflict.in(index.prefabs());
      for (LayerConflict conflict : conflicts) {
        out()
            .println(
                conflict.name()
                    + ": "
                    + conflict.winner()
                    + " wins"
                    + (conflict.lostChanges() == 0
                        ? ""
                        : ", and "
                            + Phrases.count(conflict.lostChanges(), "change is", "changes are")
                            + " lost"));
        List<List<String>> lines = new ArrayList<>();
        lines.add(Stream.concat(Stream.of("", ""), conflict.layers().stream()).toList());
        for (LayerConflict.Row row : conflict.rows()) {
          lines.add(
              Stream.concat(
                      Stream.of("", row.path()),
                      IntStream.range(0, row.values().size())
                          .mapToObj(
                              layer ->
                                  ValueChange.shown(row.values().get(layer))
                                      + (row.isLost(layer) ? " (lost)" : "")))
                  .toList());
        }
        TextColumns.print(out(), lines);
      }
      if (conflicts.isEmpty()) {
        out().println("No entity is written by several layers.");
      }
      return 0;
    }
  }
}

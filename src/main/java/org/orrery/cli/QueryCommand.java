package org.orrery.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.SpellingSuggestions;
import org.orrery.query.NamedValues;
import org.orrery.table.TableText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code orrery query}. */
@Command(
    name = "query",
    description = "Prints the effective values of every named entity, in every layer.",
    footer = {"", "Example:", "  orrery query my-game --columns Health.max_health --format csv"})
final class QueryCommand extends BaseCommand {

  private static final int BATCH = 64;

  enum Output {
    TEXT,
    JSON,
    CSV
  }

  @Parameters(paramLabel = "DIR", description = "The project's folder.")
  Path path;

  @Option(
      names = "--columns",
      split = ",",
      paramLabel = "MEMBER",
      description = "Prints only these members, and what is inside them.")
  List<String> columns = new ArrayList<>();

  @Option(names = "--format", paramLabel = "text|json|csv", description = "How to print the rows.")
  Output format = Output.TEXT;

  @Mixin WhereOption where = new WhereOption();

  @Override
  public Integer call() {
    try (Session session = open(path, false)) {
      ProjectModel model = session.project().model();
      session.warnOfIncompleteValues();
      List<NamedValues> all =
          NamedValues.of(model).stream()
              .map(NamedValues::withDerived)
              .filter(row -> Files.isDirectory(session.path()) || row.file().equals(session.path()))
              .toList();
      if (all.isEmpty()) {
        warn(path + " has no named entities");
      }
      List<NamedValues> rows = where.filter(all, NamedValues::entity, model, this::warn);
      List<String> leaves =
          format == Output.CSV || !columns.isEmpty()
              ? leaves(rows.isEmpty() && !columns.isEmpty() ? all : rows)
              : List.of();
      if (format == Output.JSON) {
        Json.print(out(), json -> printJson(json, model, rows, leaves));
      } else if (format == Output.CSV) {
        Stream<List<String>> lines =
            rows.stream()
                .map(
                    row ->
                        Stream.concat(
                                Stream.of(row.name(), model.relative(row.file())),
                                cells(row, leaves))
                            .toList());
        out()
            .print(
                TableText.toCsv(
                    Stream.concat(
                        Stream.of(
                            Stream.concat(Stream.of("name", "file"), leaves.stream()).toList()),
                        lines)));
      } else if (columns.isEmpty()) {
        PrintWriter out = out();
        for (NamedValues row : rows) {
          out.println(row.name() + " (" + model.relative(row.file()) + ")");
          row.values()
              .get()
              .forEach(
                  (leaf, text) -> out.println("  " + leaf + " = " + text.replaceAll("\\s+", " ")));
        }
      } else {
        TextColumns.print(
            out(),
            Stream.concat(
                    Stream.of(Stream.concat(Stream.of("name"), leaves.stream()).toList()),
                    rows.stream()
                        .map(
                            row ->
                                Stream.concat(Stream.of(row.name()), cells(row, leaves)).toList()))
                .toList());
      }
      return 0;
    }
  }

  /** The leaves that the columns select, in the order of the columns; or else every leaf. */
  private List<String> leaves(List<NamedValues> rows) {
    Set<String> all = new LinkedHashSet<>();
    rows.forEach(row -> all.addAll(row.values().get().keySet()));
    Set<String> chosen = new LinkedHashSet<>();
    for (String column : columns) {
      List<String> selected =
          all.stream().filter(leaf -> NamedValues.selects(column.strip(), leaf)).toList();
      if (selected.isEmpty()) {
        warn(
            "no entity has "
                + Phrases.quote(column)
                + SpellingSuggestions.near(
                        column, all.stream().map(leaf -> leaf.replace('/', '.')).toList())
                    .stream()
                    .limit(1)
                    .map(near -> "; did you mean " + near + "?")
                    .collect(Collectors.joining()));
      }
      chosen.addAll(selected.isEmpty() ? List.of(column) : selected);
    }
    return List.copyOf(columns.isEmpty() ? all : chosen);
  }

  private static Stream<String> cells(NamedValues row, List<String> leaves) {
    Map<String, String> values = row.values().get();
    return leaves.stream().map(leaf -> values.getOrDefault(leaf, ""));
  }

  private void printJson(
      JsonWriter json, ProjectModel model, List<NamedValues> rows, List<String> leaves)
      throws IOException {
    json.beginObject().name("rows").beginArray();
    // The next batch is resolved on another core while this one is printed.
    CompletableFuture<List<Map<String, String>>> next = resolveBatch(rows, 0);
    for (int start = 0; start < rows.size(); start += BATCH) {
      List<Map<String, String>> batch = await(next);
      next = resolveBatch(rows, start + batch.size());
      for (int i = 0; i < batch.size(); i++) {
        NamedValues row = rows.get(start + i);
        json.beginObject()
            .name("name")
            .value(row.name())
            .name("file")
            .value(model.relative(row.file()))
            .name("values")
            .beginObject();
        Map<String, String> values = batch.get(i);
        for (String leaf : columns.isEmpty() ? values.keySet() : leaves) {
          String text = values.get(leaf);
          if (text != null) {
            json.name(leaf).value(text);
          }
        }
        json.endObject().endObject();
      }
    }
    json.endArray().endObject();
  }

  private static CompletableFuture<List<Map<String, String>>> resolveBatch(
      List<NamedValues> rows, int start) {
    List<NamedValues> batch = rows.subList(start, Math.min(rows.size(), start + BATCH));
    return CompletableFuture.supplyAsync(
        () -> batch.stream().map(row -> row.values().get()).toList());
  }

  /** A lack of memory is passed on as it is, so that it gets its own message. */
  private static <T> T await(CompletableFuture<T> result) {
    try {
      return result.join();
    } catch (CompletionException failure) {
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      throw failure;
    }
  }
}

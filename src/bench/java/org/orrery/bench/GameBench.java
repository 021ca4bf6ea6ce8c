package org.orrery.bench;

import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.orrery.edit.MemberEdits;
import org.orrery.model.MemberPath;
import org.orrery.profile.Profile;
import org.orrery.project.ProjectTemplates;
import org.orrery.ui.context.EditorContext;

/**
 * Measures a mod over an installed 0 A.D.: a cold query beside the game's own engine, and edits of
 * the root template in the window.
 */
public final class GameBench {

  private static final String ROOT_TEMPLATE = "template_unit";
  private static final int EDITS = 20;
  private static final int ENGINE_LIMIT_SECONDS = 120;

  /** A script for the engine's simulation, which prints every resolved template. */
  private static final String PRINT_TEMPLATES =
"""
{
  const manager = Engine.QueryInterface(SYSTEM_ENTITY, IID_TemplateManager);
  for (const name of manager.FindAllTemplates(false))
    print(JSON.stringify(manager.GetTemplateWithoutValidation(name)) + "\\n");
  print("all printed\\n");
}
""";

  private GameBench() {}

  /** Prints the figures, or says that the game is not installed. */
  static void run(Path scratch, Path installed) throws IOException, InterruptedException {
    if (!Files.isDirectory(installed)) {
      System.err.println("No figure: " + installed + " is not there");
      return;
    }
    Path mod = ProjectTemplates.newMod(scratch.toString(), "mod", installed.toString());
    Samples ours = new Samples();
    Samples engine = new Samples();
    for (int run = 0; run < 5; run++) {
      ProcessBuilder query =
          new ProcessBuilder("./orrery", "query", mod.toString(), "--format", "json");
      query.environment().put("ORRERY_JAVA_OPTIONS", "-Xmx500m -Xms100m");
      ours.add(
          Launch.run(query.redirectOutput(scratch.resolve("rows.json").toFile()))
              .getOrDefault("process", Double.NaN));
      engine.add(engine(scratch.resolve("engine"), mod.resolve(Profile.SCHEMA_FILE)));
    }
    Map<String, Double> window =
        Launch.run(new ProcessBuilder(Launch.java(List.of(), GameBench.class, mod)));
    System.out.println("\n| Figure | Orrery | Limit |\n|---|--:|--:|");
    System.out.println(
        "| cold query | "
            + Report.number(ours.median())
            + " | the engine: "
            + Report.number(engine.median())
            + " |");
    for (String figure : List.of("first edit", "later edit")) {
      System.out.println(
          "| "
              + figure
              + " | "
              + Report.number(window.getOrDefault(figure, Double.NaN))
              + " | 200 |");
    }
  }

  /**
   * The time that the engine takes to start and print every template. Its schema is dumped first,
   * if the mod lacks it.
   */
  private static double engine(Path home, Path schema) throws IOException, InterruptedException {
    Path mod = home.resolve(".local/share/0ad/mods/bench");
    Files.writeString(
        Files.createDirectories(mod.resolve("maps/scripts")).resolve("NonVisualTrigger.js"),
        PRINT_TEMPLATES);
    Files.writeString(
        mod.resolve("mod.json"),
        "{\"name\": \"bench\", \"version\": \"1\", \"label\": \"\", \"description\": \"\", \"dependencies\": []}");
    if (!Files.exists(schema)) {
      startEngine(home, "-dumpSchema").getInputStream().readAllBytes();
      Files.copy(home.resolve(Profile.SCHEMA_FILE), schema);
    }
    long start = System.nanoTime();
    Process process = startEngine(home, "-mod=bench");
    try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
      return out.lines().anyMatch("all printed"::equals) ? Samples.millisSince(start) : Double.NaN;
    } finally {
      process.destroyForcibly().waitFor();
    }
  }

  private static Process startEngine(Path home, String option)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    if (System.getProperty("user.name").equals("root")) {
      // The engine refuses to run as root.
      Launch.run(new ProcessBuilder("chmod", "o+x", String.valueOf(home.getParent())));
      Launch.run(new ProcessBuilder("chown", "-R", "65534", home.toString()));
      command.addAll(List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
    }
    command.addAll(
        List.of(
            "env",
            "-i",
            "HOME=" + home,
            "LD_LIBRARY_PATH=/usr/lib/games/0ad",
            "stdbuf",
            "-oL",
            "/usr/games/pyrogenesis",
            "-mod=public",
            option,
            "-conf=userreport.enabledversion:0",
            "-quickstart",
            "-nosound",
            "-autostart-nonvisual",
            "-autostart-disable-replay",
            "-autostart-size=64",
            "-autostart=random/new_rms_test"));
    Process process =
        new ProcessBuilder(command).directory(home.toFile()).redirectErrorStream(true).start();
    CompletableFuture.delayedExecutor(ENGINE_LIMIT_SECONDS, TimeUnit.SECONDS)
        .execute(process::destroyForcibly);
    return process;
  }

  /** Takes the mod's folder. */
  public static void main(String[] arguments) throws InterruptedException, IOException {
    BenchWindow.run(Path.of(arguments[0]), GameBench::edit);
  }

  /** The first edit also copies the template into the mod. */
  private static void edit(BenchWindow window) throws InterruptedException {
    EditorContext context = window.context();
    WindowDriver.run(
        () ->
            context
                .workspace()
                .reveal(
                    requireNonNull(context.model().prefabIndex()).named(ROOT_TEMPLATE).get(0),
                    null));
    WindowDriver driver = new WindowDriver(window.scene(), System::nanoTime);
    Samples later = new Samples();
    for (int run = 0; run <= EDITS; run++) {
      String value = String.valueOf(101 + run);
      WindowDriver.awaitIdle(500);
      double time =
          driver.time(
              () ->
                  context.edit(
                      "Set",
                      edit ->
                          MemberEdits.set(
                              edit,
                              requireNonNull(context.selection().lead()),
                              MemberPath.parse("Health.Max"),
                              value)));
      if (run == 0) {
        Samples.report("first edit", time);
      } else {
        later.add(time);
      }
    }
    Samples.report("later edit", later.percentile(0.95));
  }
}

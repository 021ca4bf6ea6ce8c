package org.orrery.app;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.orrery.cli.Cli;
import org.orrery.cli.TerminalWriter;
import org.orrery.project.ProjectTemplates;
import org.orrery.storage.FileFault;

/** Checks and renders the sample project when no window can open. */
record HeadlessFallback(PrintWriter out, PrintWriter err, Path target) {
  /** Checks the given path or, without a path, the sample. Returns the exit status. */
  int run(String obstacle, @Nullable Path path) {
    String instead =
        path == null
            ? "Checking and drawing the sample instead."
            : "Checking " + path + " instead.";
    new TerminalWriter(err).println(obstacle + ", so the editor cannot open. " + instead);
    int status = path == null ? showSample() : Cli.run(out, err, "check", path.toString());
    err.println(
        "These commands need no display: "
            + String.join(", ", Cli.commands())
            + ". See 'orrery --help'.");
    return status;
  }

  private int showSample() {
    Path sample = target.resolve("sample");
    Path picture = target.resolve("sample.png");
    try {
      ProjectTemplates.copySample(sample);
    } catch (IOException failure) {
      err.println("orrery: " + sample + ": cannot be written: " + FileFault.cause(failure));
      return 2;
    }
    int checked = Cli.run(out, err, "check", sample.toString());
    int drawn =
        Cli.run(
            out,
            err,
            "render",
            sample.resolve("new_game.newgame.xml").toString(),
            "-o",
            picture.toString());
    if (drawn == 0) {
      out.println("The sample is in " + sample + ", and its picture is " + picture);
      out.flush();
    }
    return Math.max(checked, drawn);
  }
}

package org.orrery.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.orrery.cli.Cli;
import org.orrery.cli.TerminalWriter;
import org.orrery.platform.UserFolders;
import org.orrery.schema.Schema;

/** Starts the editor, or runs a command. */
public final class Main {
  private static final int USAGE = 2;

  private Main() {}

  public static void main(String[] arguments) {
    // JAXB is slow to start, so it warms up while the arguments and the files are read.
    Thread warmer = new Thread(() -> Schema.read(List.of()), "orrery-warm-up");
    warmer.setDaemon(true);
    warmer.start();
    // System.out would hide a failure to write, such as a full disk.
    Writer out =
        new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8));
    PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);
    System.exit(run(out, err, arguments));
  }

  private static int run(Writer out, PrintWriter err, String... arguments) {
    if (arguments.length > 1
        || (arguments.length == 1
            && (arguments[0].startsWith("-") || Cli.commands().contains(arguments[0])))) {
      return Cli.run(out, err, arguments);
    }

    Path path = arguments.length == 0 ? null : Path.of(arguments[0]);
    if (path != null && !Files.exists(path)) {
      new TerminalWriter(err)
          .println(
              "orrery: "
                  + path
                  + ": there is no such file, folder or command; see 'orrery --help'");
      return USAGE;
    }
    String obstacle = Display.obstacle(System.getProperty("os.name"), System.getenv());
    if (obstacle == null) {
      obstacle = Editor.run(path);
    }
    if (obstacle == null) {
      return 0;
    }
    UserFolders folders = UserFolders.ofThisSystem();
    return new HeadlessFallback(
            new PrintWriter(out),
            err,
            Path.of(System.getProperty("orrery.target", folders.cache().toString())))
        .run(obstacle, path);
  }
}

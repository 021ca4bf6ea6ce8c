package org.orrery.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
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
    PrintWriter err = new PrintWriter(writerTo(FileDescriptor.err, WindowsConsole.ERROR), true);
    System.exit(run(writerTo(FileDescriptor.out, WindowsConsole.OUTPUT), err, arguments));
  }

  /** System.out would hide a failure to write, such as a full disk. */
  private static Writer writerTo(FileDescriptor descriptor, int windowsStream) {
    Writer bytes = new OutputStreamWriter(new FileOutputStream(descriptor), UTF_8);
    boolean windows = System.getProperty("os.name").startsWith("Windows");
    return new BufferedWriter(windows ? new WindowsConsole(windowsStream, bytes) : bytes);
  }

  private static int run(Writer out, PrintWriter err, String... arguments) {
    if (arguments.length > 1
        || (arguments.length == 1
            && (arguments[0].startsWith("-") || Cli.commands().contains(arguments[0])))) {
      return Cli.run(out, err, arguments);
    }

    // Unlike a Path, a File takes text that cannot be a path, such as one with a "*" on Windows.
    if (arguments.length == 1 && !arguments[0].isEmpty() && !new File(arguments[0]).exists()) {
      new TerminalWriter(err)
          .println(
              "orrery: "
                  + arguments[0]
                  + ": there is no such file, folder or command; see 'orrery --help'");
      return USAGE;
    }
    Path path = arguments.length == 0 ? null : Path.of(arguments[0]);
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

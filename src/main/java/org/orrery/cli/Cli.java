package org.orrery.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.orrery.document.Refusal;
import org.orrery.model.Phrases;
import org.orrery.platform.Release;
import org.orrery.storage.FileFault;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The command line: it parses the arguments, runs one command and turns failures into one line. */
@Command(
    name = "orrery",
    customSynopsis = {"orrery [PATH]", "       orrery COMMAND [ARGUMENTS]"},
    description = {
      "Opens the editor on a folder or file. With no path it opens the last project, or the first time a copy of the sample.",
      "The commands need no display. 'orrery COMMAND --help' explains each."
    },
    footer = {
      "",
      "Examples:",
      "  orrery my-game",
      "  orrery check my-game",
      "  source <(orrery --completion)"
    },
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:Done.",
      "1:The data has errors, or the change was refused.",
      "2:Wrong usage, or a path that cannot be read or written."
    })
public final class Cli implements Callable<Integer> {
  private static final List<Class<? extends BaseCommand>> COMMANDS =
      List.of(
          CheckCommand.class,
          ShowCommand.class,
          QueryCommand.class,
          ExplainCommand.class,
          ConflictsCommand.class,
          SetCommand.class,
          NewGameCommand.class,
          RenderCommand.class,
          BuildCommand.class,
          RenameCommand.class,
          FileCommand.class,
          SimulateCommand.class,
          DefinitionsCommand.class,
          ConvertCommand.class,
          DiffCommand.class,
          MergeCommand.class,
          GitSetupCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      description = "Shows the version.")
  boolean version;

  @Option(names = "--completion", description = "Prints the completion script for bash and zsh.")
  boolean completion;

  @Spec CommandSpec spec;

  private Cli() {}

  @Override
  public Integer call() {
    CommandLine line = spec.commandLine();
    if (!version && !completion) {
      throw new CommandLine.ParameterException(line, "Missing a command");
    }
    line.getOut().println(version ? Release.name() : AutoComplete.bash("orrery", line));
    return 0;
  }

  /** The names of the commands. */
  public static List<String> commands() {
    return COMMANDS.stream().map(Cli::nameOf).toList();
  }

  private static String nameOf(Class<?> command) {
    return command.getAnnotation(Command.class).name();
  }

  /**
   * Builds the parser. If the arguments name a command, only that command is added, because reading
   * a command's options is slow.
   */
  static CommandLine parserFor(String... arguments) {
    CommandLine line = new CommandLine(new Cli());
    boolean one = arguments.length > 0 && commands().contains(arguments[0]);
    COMMANDS.stream()
        .filter(command -> !one || nameOf(command).equals(arguments[0]))
        .forEach(line::addSubcommand);
    return line;
  }

  /** Runs a command line, and returns its exit status. */
  public static int run(Writer out, PrintWriter err, String... arguments) {
    CheckedOutput checked = new CheckedOutput(out);
    int status = execute(new PrintWriter(checked), err, arguments);
    IOException failure = checked.failure();
    return failure == null
        ? status
        : fail(
            err,
            CommandFailure.USAGE,
            "standard output cannot be written: "
                + FileFault.cause(failure)
                + ". The command did the rest of its work.");
  }

  @SuppressWarnings("SystemConsoleNull") // Where there is always a console, picocli decides alone.
  private static int execute(PrintWriter out, PrintWriter err, String... arguments) {
    CommandLine line =
        parserFor(arguments)
            .setOut(out)
            .setErr(err)
            .registerConverter(Path.class, Cli::pathOf)
            // On Windows, picocli would colour even a pipe if the environment names a terminal.
            .setColorScheme(
                CommandLine.Help.defaultColorScheme(
                    System.console() == null
                        ? CommandLine.Help.Ansi.OFF
                        : CommandLine.Help.Ansi.AUTO))
            .setExpandAtFiles(false)
            .setUsageHelpWidth(120)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setParameterExceptionHandler(
                (wrong, given) -> {
                  String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
                  return fail(
                      err,
                      CommandFailure.USAGE,
                      wrong.getMessage() + "; see '" + command + " --help'");
                })
            .setExecutionExceptionHandler((thrown, command, parsed) -> fail(err, thrown));
    try {
      return line.execute(arguments);
    } catch (OutOfMemoryError full) {
      return fail(err, CommandFailure.REFUSED, "the project does not fit in memory");
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static Path pathOf(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException invalid) {
      throw new CommandLine.TypeConversionException(
          Phrases.quote(text) + " cannot be a path on this system");
    }
  }

  private static int fail(PrintWriter err, Exception thrown) {
    if (thrown instanceof CommandFailure failure) {
      return fail(err, failure.status(), String.valueOf(failure.getMessage()));
    }
    if (thrown instanceof Refusal refusal) {
      return fail(err, CommandFailure.REFUSED, refusal.reason());
    }
    String where =
        Arrays.stream(thrown.getStackTrace()).findFirst().map(frame -> " at " + frame).orElse("");
    return fail(err, CommandFailure.REFUSED, "a fault in Orrery itself: " + thrown + where);
  }

  private static int fail(PrintWriter err, int status, String line) {
    new TerminalWriter(err).println("orrery: " + line.replaceAll("\\R", " "));
    return status;
  }
}

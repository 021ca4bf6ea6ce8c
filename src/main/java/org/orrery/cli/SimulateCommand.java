package org.orrery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.MemberValues;
import org.orrery.format.Formats;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.play.ActionLog;
import org.orrery.play.Play;
import org.orrery.runtime.Bridge;
import org.orrery.runtime.Game;
import org.orrery.runtime.GameEntity;
import org.orrery.schema.ActionDef;
import org.orrery.schema.value.Numbers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code orrery simulate}. */
@Command(
    name = "simulate",
    description = "Plays a template or save with no window, and prints the actions, one a line.",
    footer = {
      "",
      "Example:",
      "  orrery simulate my-game/new_game.newgame.xml --seconds 5 --send 1:Warden:OnDamage=500 -o my-game/after.save.xml"
    })
final class SimulateCommand extends BaseCommand {
  private static final Pattern SEND =
      Pattern.compile("([^:]*):(.+):([^:=]+?)(?:=(.*))?", Pattern.DOTALL);
  private static final Pattern SEND_WITH_VALUE =
      Pattern.compile("([^:]*):(.+?):([^:=]+)=(.*)", Pattern.DOTALL);
  private static final double LONGEST = 1e6;

  @Parameters(paramLabel = "FILE", description = "A template or save.")
  Path path;

  @Option(names = "--seconds", required = true, paramLabel = "N", description = "How long to play.")
  String seconds;

  @Option(
      names = "--send",
      paramLabel = "SECONDS:ENTITY:ACTION[=VALUE]",
      description = "Sends an action at a time. An ENTITY of * is everyone. " + EntityQuery.HELP)
  List<String> sends = new ArrayList<>();

  @Option(
      names = "--world",
      paramLabel = "NAME",
      description = "The world to play in place of the active one.")
  @Nullable String world;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "SAVE",
      description = "A save to write at the end.")
  @Nullable Path output;

  private record Send(
      String text, long step, @Nullable GameEntity target, String action, String payload) {}

  @Override
  public Integer call() {
    long steps = steps("--seconds", seconds);
    try (Session session = open(path, output != null)) {
      EntityFile file = session.validHierarchy("Nothing was played");
      if (output != null) {
        session.checkOutput(output, Formats.SAVE);
      }
      // What loading sends and logs is printed once the arguments have proved valid.
      List<Runnable> lines = new ArrayList<>();
      try (Game game =
          Bridge.play(
              file,
              action -> lines.add(line(out(), ActionLog.Entry.of(action).line())),
              (line, isFault) -> lines.add(line(err(), line)))) {
        if (world != null) {
          game.switchWorld(session.world(world).name());
        }
        Deque<Send> due =
            sends.stream()
                .map(text -> parse(text, steps, session, game))
                .sorted(Comparator.comparingLong(Send::step))
                .collect(Collectors.toCollection(ArrayDeque::new));
        print(lines);
        for (long step = 0; step <= steps; step++) {
          while (!due.isEmpty() && due.getFirst().step() == step) {
            send(due.removeFirst(), game, file.model());
          }
          if (step < steps) {
            game.step();
          }
          print(lines);
        }
        Bridge.otherFaults(game).forEach(this::warn);
        if (output != null) {
          session.write(
              output,
              Bridge.saveText(game, MemberValues.pathsFor(output, session.project().locator()))
                  .getBytes(UTF_8),
              Formats.SAVE);
        }
      }
      print(lines);
      return 0;
    }
  }

  private static Runnable line(PrintWriter to, Object text) {
    return () -> to.println(text);
  }

  private static void print(List<Runnable> lines) {
    lines.forEach(Runnable::run);
    lines.clear();
  }

  private void send(Send send, Game game, ProjectModel model) {
    GameEntity target = send.target();
    if (target != null && target.hasEnded()) {
      warn("--send " + send.text() + " is not sent, as '" + target + "' has ended");
    } else {
      Play.send(game, model, send.action(), send.payload(), target);
    }
  }

  /** Converts a number of seconds to a number of simulation steps, rounding up. */
  private static long steps(String what, String text) {
    double value = Numbers.parse(text.strip(), -1);
    if (value < 0 || value > LONGEST) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          what + " must be from 0 to 1000000 seconds, not " + Phrases.quote(text));
    }
    return (long) Math.ceil(value / Game.STEP - 1e-6);
  }

  private static Send parse(String text, long steps, Session session, Game game) {
    Matcher parts =
        (SEND_WITH_VALUE.matcher(text).matches() ? SEND_WITH_VALUE : SEND).matcher(text);
    if (!parts.matches()) {
      throw new CommandFailure(
          CommandFailure.USAGE, Phrases.quote(text) + " is not SECONDS:ENTITY:ACTION[=VALUE]");
    }
    long step = steps("the time of --send", parts.group(1));
    ActionDef def = session.project().model().schema().actions().get(parts.group(3));
    String payload = requireNonNullElse(parts.group(4), "").strip();
    String fault =
        step > steps
            ? "that is after the end"
            : def == null
                ? "no schema defines the action " + parts.group(3)
                : def.expected(payload) == null
                    ? null
                    : def.name() + " takes " + def.expected(payload);
    if (fault != null) {
      throw new CommandFailure(
          step > steps ? CommandFailure.USAGE : CommandFailure.REFUSED,
          "--send " + text + ": " + fault);
    }
    return new Send(
        text,
        step,
        parts.group(2).equals("*") ? null : target(parts.group(2), session, game),
        parts.group(3),
        payload);
  }

  /**
   * Finds the target of a {@code --send}. A template has no ids, so an id there means the one that
   * a new game assigns.
   */
  private static GameEntity target(String query, Session session, Game game) {
    return Optional.of(query)
        .filter(each -> each.startsWith("#") && !session.file().has(Format.Trait.IDS))
        .flatMap(each -> game.byId(Numbers.unsigned(each.substring(1))))
        .orElseGet(
            () -> {
              Entity entity = EntityQuery.find(session, query);
              return Bridge.loadedFrom(game, entity)
                  .orElseThrow(
                      () ->
                          session.refusal(
                              entity, entity.quoted() + " is not an entity of the game"));
            });
  }
}

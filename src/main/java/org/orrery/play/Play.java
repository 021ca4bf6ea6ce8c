package org.orrery.play;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.edit.MemberValues;
import org.orrery.edit.NewFiles;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.ModelChange;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.preview.LiveScene;
import org.orrery.runtime.Bridge;
import org.orrery.runtime.Game;
import org.orrery.runtime.GameEntity;
import org.orrery.scene.Camera;
import org.orrery.schema.ActionDef;
import org.orrery.schema.ValueType;
import org.orrery.script.ScriptError;
import org.orrery.session.FileActions;
import org.orrery.session.Preview;
import org.orrery.session.SceneView;
import org.orrery.session.Workspace;
import org.orrery.xml.Encoding;

/**
 * Plays a template or save on a copy of its values. The caller supplies the time. An edit of that
 * file stops the game, and an edit of any other is given to the game at once.
 */
public final class Play {
  private final Workspace workspace;
  private final Preview preview;
  private final ActionLog log = new ActionLog();
  private final Listeners<Runnable> listeners = new Listeners<>();
  private @Nullable Session session;
  private @Nullable GameEntity selected;
  private boolean paused;
  private @Nullable Entity followed;
  private final List<ScriptError> scriptFaults = new ArrayList<>();
  private String lastPrinted = "";
  private final Tuning tuning;

  private record Session(EntityFile file, Game game, LiveScene scene, SceneView view) {}

  public Play(Workspace workspace, Preview preview) {
    this.workspace = workspace;
    this.preview = preview;
    tuning = new Tuning(workspace);
    workspace.model().addEarlyListener(this::follow);
    workspace.addListener(
        () -> {
          if (session != null && !workspace.openDocuments().contains(session.file().document())) {
            stop();
          } else if (session != null) {
            notifyListeners();
          }
        });
    workspace.selection().addListener(this::followSelection);
  }

  private void follow(ModelChange change) {
    Session now = session;
    if (now == null) {
      return;
    }
    Document played = now.file().document();
    if (workspace.model().file(played) != now.file()
        || change.edits().stream().anyMatch(edit -> edit.document() == played)) {
      stop();
    } else if (change.definitionsChanged()
        || change.groupsChanged()
        || Stream.of(change.placed(), change.altered())
            .flatMap(Set::stream)
            .anyMatch(each -> !each.isInstance())) {

      Bridge.refresh(now.game());
      now.scene().reloadAssets();
      show(false);
      notifyListeners();
    }
  }

  /** Gives the game the scripts that have been saved since it read them. */
  public void reloadScripts() {
    if (session != null) {
      List<ScriptError> before = List.copyOf(scriptFaults);
      Set<Path> changed = Bridge.reloadScripts(session.game());
      before.stream().filter(fault -> changed.contains(fault.file())).forEach(scriptFaults::remove);
      if (!changed.isEmpty()) {
        show(false);
      }
    }
  }

  private void onScriptOutput(ScriptError line, boolean isFault) {
    log.add(ActionLog.Entry.of(line, session == null ? 0 : session.game().time()));
    if (isFault) {
      scriptFaults.add(line);
    } else {
      lastPrinted = line.reason();
    }
  }

  /** The faults of scripts that have not been saved again since, oldest first. */
  public List<ScriptError> scriptFaults() {
    return List.copyOf(scriptFaults);
  }

  /** The last line that a script of this game printed, or an empty string. */
  public String lastPrinted() {
    return lastPrinted;
  }

  public Tuning tuning() {
    return tuning;
  }

  /** Sets one value of a running entity to what the user typed. See {@link Tuning#set}. */
  public void tune(GameEntity entity, MemberPath path, int index, String typed) {
    tuning.set(entity, path, index, typed);
    show(false);
  }

  /** The file being played, or null. */
  public @Nullable EntityFile file() {
    return session == null ? null : session.file();
  }

  /** Whether the active tab is the file being played, which shows the game and cannot be edited. */
  public boolean isInFront() {
    return session != null && workspace.activeFile() == session.file();
  }

  /**
   * Adds a listener that runs when the game starts, pauses, resumes or stops, and when another
   * entity is selected.
   */
  public Subscription addListener(Runnable listener) {
    return listeners.add(listener);
  }

  /** The running or paused game, or null if there is none. */
  public @Nullable Game game() {
    return session == null ? null : session.game();
  }

  public boolean isActive() {
    return session != null;
  }

  public boolean isPaused() {
    return paused;
  }

  /** The action log, which is kept after a stop until the next start. */
  public ActionLog log() {
    return log;
  }

  /** Starts a game in the world that is being shown. Refuses if the data has errors. */
  public void start(boolean startPaused) {
    EntityFile file = workspace.activeFile();
    SceneView editing = preview.view();
    if (file == null || editing == null || !file.has(Format.Trait.INSTANCES)) {
      throw new Refusal("Open a template or a save to play it.");
    }
    workspace.history().finishGesture();
    FileActions.refuseErrors(workspace.project(), file);
    log.clear();
    scriptFaults.clear();
    lastPrinted = "";
    tuning.clear();
    // The game loads on another thread, so what it reports meanwhile waits for this one.
    Queue<Runnable> early = new ConcurrentLinkedQueue<>();
    Consumer<Runnable> whenStarted =
        report -> {
          if (session == null) {
            early.add(report);
          } else {
            report.run();
          }
        };
    Game game =
        workspace
            .history()
            .runInBackground(
                "Starting the game",
                () ->
                    Bridge.play(
                        file,
                        action -> whenStarted.accept(() -> log.add(ActionLog.Entry.of(action))),
                        (line, isFault) ->
                            whenStarted.accept(() -> onScriptOutput(line, isFault))));
    Optional.ofNullable(preview.world()).ifPresent(world -> game.switchWorld(world.name()));
    early.forEach(Runnable::run);
    LiveScene scene = new LiveScene(file, preview.appearances());
    game.setStage(scene);
    SceneView view = new SceneView(scene, workspace.model());
    view.setCamera(editing.lastCamera());
    session = new Session(file, game, scene, view);
    paused = startPaused;
    preview.showGame(view);
    show(true);
    followed = null;
    followSelection();
    notifyListeners();
  }

  public void stop() {
    Session ended = session;
    if (ended != null) {
      session = null;
      selected = null;
      paused = false;
      ended.game().close();
      preview.showGame(null);
      notifyListeners();
    }
  }

  public void setPaused(boolean wanted) {
    paused = wanted && isActive();
    notifyListeners();
  }

  /** Pauses, and takes one step. */
  public void step() {
    requireNonNull(game()).step();
    show(true);
    setPaused(true);
  }

  public void advance(double seconds) {
    Game game = game();
    if (game != null && !paused) {
      double before = game.time();
      game.advance(seconds);
      if (game.time() > before) {
        show(true);
      }
    }
  }

  /**
   * Switches to another world. A world without a camera is framed, and a selection in the old world
   * is cleared.
   */
  public void switchWorld(String name) {
    Session now = requireNonNull(session);
    if (now.game().world().equals(Optional.of(name))) {
      return;
    }
    now.game().switchWorld(name);
    now.scene().update();
    if (now.game().viewpoint().isEmpty()) {
      now.view().setCamera(Camera.initial(now.view().lastCamera().rightHanded()));
      now.view().frame(List.of(), 1);
    }
    show(true);
    GameEntity kept = selected();
    select(kept != null && kept.isActive() ? kept : null);
  }

  /**
   * Sends an action from the game to an entity, or to all entities if the target is null. Refuses a
   * payload of the wrong type.
   */
  public void send(String action, String payload, @Nullable GameEntity target) {
    try {
      send(requireNonNull(game()), workspace.model(), action, payload, target);
    } finally {
      show(false);
    }
  }

  /**
   * Sends an action in any game of a project, including a game that is not being played in the
   * editor.
   */
  public static void send(
      Game game, ProjectModel model, String action, String payload, @Nullable GameEntity target) {
    ActionDef def = model.schema().actions().get(action);
    if (def == null) {
      throw new Refusal("No schema defines the action " + Phrases.quote(action) + ".");
    }
    ValueType type = def.payload();
    try {
      game.actions()
          .send(
              action,
              type == null ? payload.strip() : type.syntax().fromTyped(payload.strip()),
              null,
              target);
    } catch (IllegalArgumentException wrong) {
      throw new Refusal(String.valueOf(wrong.getMessage()));
    }
  }

  /**
   * Writes the running state into the project as a save, replacing any file at the path. The game
   * goes on, unless the path is the file being played.
   */
  public EntityFile save(Path path) {
    String text =
        Bridge.saveText(
            requireNonNull(game()), MemberValues.pathsFor(path, workspace.project().locator()));

    workspace.project().saver().addFromDisk(path);
    return workspace
        .history()
        .call(
            "Save game",
            edit -> NewFiles.put(edit, workspace.model(), path, Encoding.DEFAULT, text));
  }

  public @Nullable GameEntity selected() {
    return selected == null || selected.hasEnded() ? null : selected;
  }

  public void select(@Nullable GameEntity entity) {
    selected = entity;
    if (session != null) {
      // The entity that the player steers gets no outline, which would only be in the way.
      session
          .scene()
          .select(
              entity == null || entity.component("CameraController").isPresent() ? null : entity);
      preview.notifyListeners();
    }
    notifyListeners();
  }

  private void followSelection() {
    Entity lead = workspace.selection().lead();
    if (session != null && isInFront() && lead != followed) {
      followed = lead;
      select(lead == null ? null : Bridge.loadedFrom(session.game(), lead).orElse(null));
    }
  }

  private void show(boolean follows) {
    Session now = session;
    if (now != null) {
      now.scene().update();
      Camera was = now.view().lastCamera();
      now.game()
          .viewpoint()
          .filter(point -> follows && point.eye().distance(point.target()) > 1e-6)
          .ifPresent(
              point ->
                  now.view()
                      .setCamera(
                          new Camera(
                              point.eye(), point.target(), was.fovDegrees(), was.rightHanded())));
      preview.notifyListeners();
    }
  }

  private void notifyListeners() {
    listeners.forEach(Runnable::run);
  }
}

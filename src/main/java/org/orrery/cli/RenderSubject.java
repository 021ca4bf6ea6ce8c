package org.orrery.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.AssetStore;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Role;
import org.orrery.model.VisualSpec;
import org.orrery.preview.Appearances;
import org.orrery.preview.AssetScene;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.preview.FrameRange;
import org.orrery.preview.GameFiles;
import org.orrery.preview.PrefabScene;
import org.orrery.project.Project;
import org.orrery.scene.Camera;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;

/** A scene with every asset loaded, and the nodes that a camera should frame. */
record RenderSubject(Scene scene, List<SceneNode> framed) {
  /**
   * What to draw.
   *
   * @param seconds how long animations have played, or NaN to leave meshes at rest
   */
  record Request(@Nullable String entity, @Nullable String world, double seconds) {}

  /**
   * The scene for the session's file: a mesh, a sky, a descriptor, a game's definition or a
   * hierarchy.
   */
  static RenderSubject of(Session session, Request request, PrintWriter err) {
    Path path = session.path();
    if (Files.isDirectory(path) || !AssetScene.canShow(path)) {
      return ofEntities(session, request, err);
    }
    if (request.entity() != null || request.world() != null) {
      throw new CommandFailure(
          CommandFailure.USAGE, "--entity and --world do not apply to a mesh or an image");
    }
    AssetStore assets = session.project().assets();
    AssetScene shown =
        new AssetScene(path, assets, session.project().model().settings().rightHanded());
    List<String> missing =
        shown.isSky()
            ? session.decoded(file -> assets.sky(file, null)).missingFaces()
            : session.decoded(assets::mesh).missingTextures();
    missing.forEach(
        part ->
            err.println(
                "orrery: warning: "
                    + shown.title()
                    + " lacks the "
                    + (shown.isSky() ? "face" : AssetKind.ofPart(part))
                    + " "
                    + part));
    if (!shown.isSky()) {
      session
          .decoded(assets::mesh)
          .notes()
          .forEach(
              note -> err.println("orrery: note: " + shown.title() + " is drawn without " + note));
    }
    shown.reloadAssets();
    shown.pose(frameAt(shown.mesh(), request.seconds()));
    return new RenderSubject(
        shown.scene(), shown.isSky() ? List.of() : List.of(shown.scene().root()));
  }

  private static RenderSubject ofEntities(Session session, Request request, PrintWriter err) {
    Project project = session.project();
    Entity chosen = choose(session, request);
    if (chosen.isPrefab()) {
      return ofDefinition(session, chosen, request, err);
    }
    EntityFile file = Files.isDirectory(session.path()) ? chosen.file() : session.entityFile();
    EntitySceneBinding binding =
        new EntitySceneBinding(
            chosen.file().holdsScene() ? file.root() : chosen,
            new Appearances(project.locator(), project.assets(), request.seconds()));
    project.assets().onDecoded(binding::assetDecoded);
    String world = request.world();
    if (world != null) {
      binding.focus(session.world(file, world));
    }
    if (chosen.isPlaced() || chosen.role() == Role.WORLD) {
      binding.focus(chosen);
    }
    session.warnOfErrors(file, err);
    List<SceneNode> nodes = binding.nodesOf(List.of(chosen));
    return new RenderSubject(
        binding.scene(), nodes.isEmpty() ? List.of(binding.scene().root()) : nodes);
  }

  private static Entity choose(Session session, Request request) {
    String query = request.entity();
    if (query != null && Files.isDirectory(session.path())) {
      return EntityQuery.find(session, query);
    }
    EntityFile file = session.entityFile();
    if (query != null) {
      return EntityQuery.find(
          session, query, request.world() == null ? null : file.world(request.world()));
    }
    if (file.has(Format.Trait.PREFABS)) {
      return file.root().children().stream()
          .min(Comparator.comparing(each -> !PrefabScene.namesArt(each)))
          .orElseThrow();
    }
    return file.has(Format.Trait.DESCRIPTORS)
        ? firstToShow(session)
        : file.holdsScene() ? file.root() : firstDrawableElement(session);
  }

  /** Draws a definition without running the rules, which take long on a whole game. */
  private static RenderSubject ofDefinition(
      Session session, Entity definition, Request request, PrintWriter err) {
    if (request.world() != null) {
      throw new CommandFailure(CommandFailure.USAGE, "--world does not apply to a game's entity");
    }
    AssetStore assets = session.project().assets();
    PrefabScene shown = new PrefabScene(definition, assets, new GameFiles.Cache());
    while (shown.isWaiting()) {
      assets.awaitIdle();
      shown.reloadAssets();
    }
    if (!shown.hasArt()) {
      throw session.refusal(
          definition,
          definition.quoted()
              + (shown.omissions().isEmpty()
                  ? " has no model or picture to draw"
                  : " cannot be drawn without " + String.join(", ", shown.omissions())));
    }
    shown
        .omissions()
        .forEach(
            file ->
                err.println(
                    "orrery: warning: " + definition.quoted() + " is drawn without " + file));
    shown.pose(frameAt(shown.mesh(), request.seconds()));
    return new RenderSubject(shown.scene(), List.of(shown.scene().root()));
  }

  /** The frame after a mesh's first clip has played for some seconds, or NaN for the rest pose. */
  private static double frameAt(@Nullable MeshData mesh, double seconds) {
    return mesh == null || mesh.clips().isEmpty() || Double.isNaN(seconds)
        ? Double.NaN
        : FrameRange.of(mesh.clips().get(0)).frameAt(seconds);
  }

  /** Chooses what to draw from plain XML: the first element that names a mesh or an image. */
  private static Entity firstDrawableElement(Session session) {
    Entity root = session.file().root();
    return root.subtree().stream()
        .filter(each -> each != root && VisualSpec.isShownBy(each))
        .findFirst()
        .orElseThrow(() -> session.refusal(root, "no element names a mesh or an image to draw"));
  }

  /**
   * Chooses what to draw from a library: the first descriptor that names an asset or, failing that,
   * the first descriptor.
   */
  private static Entity firstToShow(Session session) {
    Entity root = session.file().root();
    return root.children().stream()
        .min(
            Comparator.comparing(
                each ->
                    Members.all(each).stream()
                        .noneMatch(
                            member ->
                                (member.def().type().isAsset()
                                        || member.path().equals(MemberPath.GROUP))
                                    && !member.value().isEmpty())))
        .orElseThrow(() -> session.refusal(root, "the library has no descriptor to draw"));
  }

  Camera camera(double fov, double aspect, boolean rightHanded) {
    Camera initial = Camera.initial(rightHanded);
    return scene.bounds(framed) == null
        ? new Camera(new Vector3d(), new Vector3d(0, 0, rightHanded ? -1 : 1), fov, rightHanded)
        : scene.framing(
            new Camera(initial.eye(), initial.target(), fov, rightHanded), framed, aspect);
  }
}

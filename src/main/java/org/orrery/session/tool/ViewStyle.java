package org.orrery.session.tool;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.store.Asset;
import org.orrery.model.Format;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.preview.LiveScene;
import org.orrery.scene.Camera;
import org.orrery.scene.Frame;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Shading;
import org.orrery.scene.Skeletons;
import org.orrery.session.Preview;
import org.orrery.session.SceneView;
import org.orrery.session.Workspace;

/**
 * How the viewport shows things: the shading and exposure and, for a mesh or a sky that is shown
 * alone, its turntable, sky and aids. None of it changes a scene or is saved.
 */
public final class ViewStyle {
  /** The exposure stays within this many doublings of 1. */
  public static final int MAX_STOPS = 6;

  /** A turn takes twelve seconds. */
  private static final double RADIANS_PER_SECOND = 2 * Math.PI / 12;

  /** What can be switched on and off. */
  public enum Option {
    GRID,
    FACE_LABELS,
    TURNTABLE,
    SKELETON,
    BALLS,
    SEAMS
  }

  /** The kinds of view, of which each keeps a shading of its own. */
  private enum Kind {
    PROJECT,
    IRRLICHT,
    ASSET
  }

  private final Workspace workspace;
  private final Preview preview;
  private final Map<Kind, Shading> shadings = new EnumMap<>(Kind.class);
  private final Set<Option> options = EnumSet.of(Option.GRID, Option.BALLS, Option.SEAMS);
  private final SkyAids skyAids = new SkyAids();
  private String projectShading = "";
  private double stops;
  private @Nullable Path sky;
  private double skyDegrees;

  /**
   * How far the turntable has turned, in radians. The camera circles the mesh, and the sky with it.
   */
  private double spin;

  public ViewStyle(Workspace workspace, Preview preview) {
    this.workspace = workspace;
    this.preview = preview;
    workspace
        .project()
        .assets()
        .onDecoded(
            file -> {
              if (file.equals(sky)) {
                preview.notifyListeners();
              }
            });
  }

  /**
   * The chosen shading, or else that of the settings. An Irrlicht scene and an asset have their
   * own.
   */
  public Shading shading() {
    return shading(preview.view());
  }

  public Shading shading(@Nullable SceneView view) {
    String setting = workspace.model().settings().shading();
    if (!setting.equals(projectShading)) {
      projectShading = setting;
      shadings.put(Kind.PROJECT, Shading.labelled(setting));
    }
    return shadings.getOrDefault(kind(view), kind(view) == Kind.ASSET ? Shading.PBR : Shading.LIT);
  }

  public void setShading(Shading chosen) {
    if (chosen != shading()) {
      shadings.put(kind(preview.view()), chosen);
    }
    preview.notifyListeners();
  }

  private static Kind kind(@Nullable SceneView view) {
    EntitySceneBinding hierarchy = view == null ? null : view.hierarchy();
    if (hierarchy != null && hierarchy.subject().file().has(Format.Trait.NODES)) {
      return Kind.IRRLICHT;
    }
    return view != null && view.asset() != null ? Kind.ASSET : Kind.PROJECT;
  }

  /** The exposure as a power of two. */
  public double stops() {
    return stops;
  }

  public double exposure() {
    return Math.pow(2, stops);
  }

  public void setStops(double chosen) {
    stops = Math.max(-MAX_STOPS, Math.min(MAX_STOPS, chosen));
    preview.notifyListeners();
  }

  public boolean has(Option option) {
    return options.contains(option);
  }

  public void set(Option option, boolean on) {
    if (on != has(option)) {
      toggle(option);
    }
  }

  public void toggle(Option option) {
    if (!options.remove(option)) {
      options.add(option);
    }
    preview.notifyListeners();
  }

  /** The sky around a mesh that is shown alone, or null for the studio. */
  public @Nullable Path sky() {
    return sky;
  }

  public void setSky(@Nullable Path chosen) {
    sky = chosen;
    // Only physically based shading takes light from a sky.
    if (chosen != null && shading() == Shading.LIT) {
      shadings.put(kind(preview.view()), Shading.PBR);
    }
    preview.notifyListeners();
  }

  /** A clause that says why the chosen sky cannot be shown, or null. */
  public @Nullable String skyFault() {
    return skyAsset() instanceof Asset.Failed<?> failed ? failed.reason() : null;
  }

  private @Nullable Asset<SkyData> skyAsset() {
    return sky == null ? null : workspace.project().assets().sky(sky, null);
  }

  public double skyDegrees() {
    return skyDegrees;
  }

  public void setSkyDegrees(double degrees) {
    skyDegrees = degrees;
    preview.notifyListeners();
  }

  /** Whether a mesh or a sky is shown alone, rather than a file's scene or a game. */
  public static boolean isAlone(@Nullable SceneView view) {
    return view != null && view.hierarchy() == null && !(view.source() instanceof LiveScene);
  }

  /** Turns the turntable for some seconds. */
  public void advance(double seconds) {
    SceneView view = preview.view();
    if (view != null && !view.source().isWaiting()) {
      double angle = seconds * RADIANS_PER_SECOND;
      Camera camera = view.lastCamera();
      spin += angle;
      view.setCamera(
          camera.transformed(
              new Matrix4d()
                  .rotationAround(
                      new Quaterniond().rotationY(angle),
                      camera.target().x(),
                      camera.target().y(),
                      camera.target().z())));
      preview.notifyListeners();
    }
  }

  public Frame frame(SceneView view, Camera camera, FrameOptions frameOptions) {
    Frame own = view.scene().frame(camera, frameOptions);
    if (!isAlone(view)) {
      return own;
    }
    if (view.isSky()) {
      return has(Option.BALLS) && own.sky() != null && frameOptions.shading() == Shading.PBR
          ? skyAids.withBalls(own)
          : own;
    }
    SkyData chosen = skyAsset() instanceof Asset.Ready<SkyData> ready ? ready.data() : own.sky();
    return own.withSky(chosen, new Matrix3d().rotationY(-spin - Math.toRadians(skyDegrees)));
  }

  /** The number of seams in the sky that a frame shows. */
  public int seams(Frame frame) {
    return skyAids.seams(frame).size();
  }

  /** The bones and seams to draw over a frame. */
  public List<Guide> guides(SceneView view, Frame frame) {
    if (isAlone(view) && view.isSky()) {
      return has(Option.SEAMS) ? skyAids.seamGuides(frame) : List.of();
    }
    return has(Option.SKELETON) ? List.of(new Guide.Skeleton(Skeletons.of(frame))) : List.of();
  }
}

package org.orrery.session.tool;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.layout.SurfacePoint;
import org.orrery.layout.TransformDrag;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.preview.Surroundings;
import org.orrery.scene.Extents;
import org.orrery.scene.Hit;
import org.orrery.scene.ViewProjection;

/**
 * A brush that paints descriptors, or copies of entities, on surfaces. A stroke is a preview until
 * the button is released, and then one undo step.
 */
public final class ScatterTool implements ViewportTool {
  /**
   * A selected entity with more descendants than this is taken for a room, and not for a thing to
   * paint.
   */
  private static final int MAX_SOURCE_ENTITIES = 50;

  private static final int MAX_DABS_PER_MOVE = 64;
  private static final int MAX_TRIES_PER_DAB = 60;

  private final ViewportTools tools;
  private final Settings settings;
  private final Random random;
  private final PreviewCopies copies;
  private @Nullable SurfacePoint under;
  private @Nullable ScatterStroke stroke;
  private @Nullable Pointer lastDab;

  /** The brush's settings, which last from one use of the brush to the next. */
  public static final class Settings {
    List<Entity> palette = List.of();
    double radius;
    double spacing = 1;
    double turn = 360;
    double minSize = 1;
    double maxSize = 1;
    boolean tilt;

    /**
     * Whether the user has set the radius or the spacing. Until then they follow the size of what
     * is painted.
     */
    private boolean sizedByUser;
  }

  /** Opens the brush. If it has nothing to paint yet, it takes the selected entities. */
  public ScatterTool(ViewportTools tools, Settings settings, Random random) {
    this.tools = tools;
    this.settings = settings;
    this.random = random;
    copies = new PreviewCopies(tools.preview());
    refresh();
    if (settings.palette.isEmpty() && !selectedSources().isEmpty()) {
      setPalette(selectedSources());
    }
  }

  private EntitySceneBinding hierarchy() {
    return requireNonNull(tools.preview().hierarchy());
  }

  private List<Entity> selectedSources() {
    TransformDrag selection = tools.preview().newTransformDrag();
    Entity sky = hierarchy().skyOwner();
    return selection == null
        ? List.of()
        : selection.entities().stream()
            .limit(MAX_SOURCE_ENTITIES)
            .filter(each -> each != sky && each.subtree().size() <= MAX_SOURCE_ENTITIES)
            .toList();
  }

  /** Sets what the brush paints: descriptors, or entities of the scene. */
  public void setPalette(List<Entity> sources) {
    if (sources.stream().anyMatch(Entity::isDescriptor)
        && !hierarchy().subject().file().takesInstances()) {
      throw new Refusal(
          "This file holds no instances of descriptors. Select a node and choose Use selection.");
    }
    sources.stream().filter(Entity::isDescriptor).forEach(tools.preview()::awaitAssets);
    settings.palette = sources;
    if (!settings.sizedByUser) {
      double widest =
          sources.stream()
              .map(each -> Extents.of(ScatterStroke.nodeOf(tools.preview(), each)).size())
              .mapToDouble(size -> Math.max(size.x, size.z))
              .max()
              .orElse(0);
      settings.spacing = widest > 0 ? ScaleFit.twoDigits(1.5 * widest) : tools.surfaces().unit();
      settings.radius = 2 * settings.spacing;
    }
  }

  @Override
  public void refresh() {
    settings.palette =
        settings.palette.stream()
            .filter(
                each ->
                    each.isLive()
                        && (each.isDescriptor()
                            ? hierarchy().subject().file().takesInstances()
                            : hierarchy().isActive(each)))
            .toList();
  }

  @Override
  public List<ToolOption> options() {
    return List.of(
        new ToolOption.Palette("placing.paint", () -> settings.palette, this::setPalette),
        new ToolOption.Action("placing.useSelection", this::useSelection),
        RepeatPattern.length(
            "placing.radius",
            0,
            () -> settings.radius,
            chosen -> {
              settings.radius = chosen;
              settings.sizedByUser = true;
            }),
        RepeatPattern.length(
            "placing.spacing",
            RepeatPattern.MIN_LENGTH,
            () -> settings.spacing,
            chosen -> {
              settings.spacing = chosen;
              settings.sizedByUser = true;
            }),
        new ToolOption.Amount(
            "placing.randomTurn",
            0,
            360,
            false,
            () -> settings.turn,
            chosen -> settings.turn = chosen),
        new ToolOption.Amount(
            "placing.minSize",
            0.001,
            1000,
            false,
            () -> settings.minSize,
            chosen -> {
              settings.minSize = chosen;
              settings.maxSize = Math.max(chosen, settings.maxSize);
            }),
        new ToolOption.Amount(
            "placing.maxSize",
            0.001,
            1000,
            false,
            () -> settings.maxSize,
            chosen -> {
              settings.maxSize = chosen;
              settings.minSize = Math.min(chosen, settings.minSize);
            }),
        new ToolOption.Toggle(
            "placing.tilt", () -> settings.tilt, chosen -> settings.tilt = chosen));
  }

  private void useSelection() {
    if (selectedSources().isEmpty()) {
      throw new Refusal(
          "Select an entity with at most "
              + MAX_SOURCE_ENTITIES
              + " descendants in the hierarchy first.");
    }
    setPalette(selectedSources());
  }

  @Override
  public void hover(@Nullable Pointer pointer) {
    under =
        pointer == null
            ? null
            : pointAt(pointer, ScatterStroke.surfacesFor(hierarchy(), settings.palette));
  }

  /** Only a brush of no radius snaps, because a wider one places its copies at random. */
  private SurfacePoint pointAt(Pointer pointer, Predicate<Entity> counts) {
    return settings.radius > 0
        ? tools.surfaces().freePointAt(pointer, counts)
        : tools.surfaces().pointAt(pointer, counts);
  }

  @Override
  public boolean press(Pointer pointer) {
    if (settings.palette.isEmpty()) {
      throw new Refusal("Choose a descriptor to paint first.");
    }
    stroke = new ScatterStroke(tools.preview(), settings, random, copies);
    dab(stroke, pointer);
    copies.redraw();
    return true;
  }

  /** Dabs at even steps since the last dab, so that a quick stroke leaves no gaps. */
  @Override
  public void drag(Pointer pointer) {
    Pointer from = lastDab;
    if (stroke == null || from == null || under == null) {
      return;
    }
    double stepLength =
        settings.radius > 0
            ? Math.max(settings.radius, settings.spacing) / 3
            : settings.spacing / 8;
    double stepPixels = Math.max(1, stepLength / pointer.projection().pixelSize(under.point()));
    int dabs =
        (int)
            Math.min(
                MAX_DABS_PER_MOVE,
                Math.hypot(pointer.x() - from.x(), pointer.y() - from.y()) / stepPixels);
    for (int i = 1; i <= dabs; i++) {
      dab(
          stroke,
          pointer.at(
              from.x() + (pointer.x() - from.x()) * i / dabs,
              from.y() + (pointer.y() - from.y()) * i / dabs));
    }
    under = pointAt(pointer, stroke.surfaces());
    copies.redraw();
  }

  private void dab(ScatterStroke into, Pointer pointer) {
    SurfacePoint centre = pointAt(pointer, into.surfaces());
    under = centre;
    lastDab = pointer;
    if (settings.radius == 0) {
      into.offer(centre);
      return;
    }
    Quaterniond tilt = new Quaterniond().rotationTo(SurfacePoint.UP, centre.normal());
    double tries = Math.min(MAX_TRIES_PER_DAB, 3 * Math.pow(settings.radius / settings.spacing, 2));
    for (int i = 0; i < tries; i++) {
      Vector3d point =
          new Vector3d(settings.radius * Math.sqrt(random.nextDouble()), 0, 0)
              .rotateY(2 * Math.PI * random.nextDouble())
              .rotate(tilt)
              .add(centre.point());
      Hit hit =
          tools
              .surfaces()
              .cast(
                  new Vector3d(point).fma(settings.radius, centre.normal()),
                  centre.normal().negate(new Vector3d()),
                  into.surfaces());
      if (hit != null && hit.point().distance(centre.point()) <= settings.radius * 1.001) {
        into.offer(
            new SurfacePoint(
                hit.point(), hit.normal(), Surroundings.entityOf(hit.node()), centre.precision()));
      } else if (hit == null && centre.entity() == null) {
        into.offer(SurfacePoint.onGround(point, centre.precision()));
      }
    }
  }

  @Override
  public void release() {
    ScatterStroke ended = stroke;
    cancelDrag();
    if (ended != null && ended.size() > 0) {
      tools.workspace().history().run("Scatter " + Phrases.entities(ended.size()), ended::write);
    }
  }

  @Override
  public void cancelDrag() {
    stroke = null;
    copies.clear();
  }

  @Override
  public List<Guide> guides(ViewProjection projection) {
    if (under == null) {
      return List.of();
    }
    Guide dot = new Guide.Dot(under.point(), true);
    return settings.radius > 0
        ? List.of(Guide.circle(under.point(), under.normal(), settings.radius, false), dot)
        : List.of(dot);
  }

  @Override
  public @Nullable ToolText readout() {
    return stroke == null
        ? null
        : stroke.isFull()
            ? ToolText.of("placing.tooMany", Phrases.number(PreviewCopies.MAX_ENTITIES))
            : ToolText.of("placing.newCopies", Phrases.number(stroke.size()));
  }

  @Override
  public ToolText help() {
    return ToolText.of("placing.scatterHelp");
  }
}

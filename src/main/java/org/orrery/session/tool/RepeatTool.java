package org.orrery.session.tool;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.layout.Repetition;
import org.orrery.layout.SurfacePoint;
import org.orrery.layout.TransformDrag;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.scene.Ray;
import org.orrery.scene.SceneNode;
import org.orrery.scene.ViewProjection;

/**
 * Repeats the selection along a line, a grid, a ring or a path. The copies are a preview until they
 * are confirmed, as one undo step.
 */
public final class RepeatTool implements ViewportTool {
  private static final double HANDLE_PIXELS = 9;

  private final ViewportTools tools;
  private final PreviewCopies copies;
  private final List<RepeatPattern> patterns;
  private TransformDrag selection;
  private RepeatPattern pattern;
  private double rise;
  private List<Matrix4d> transforms = List.of();
  private boolean tooMany;
  private int activeHandle = -1;

  /** The point that a click would give, at the height of the surface under the pointer. */
  private @Nullable Vector3dc under;

  /** The offset from the pointer to the dragged handle, or null unless a handle was grabbed. */
  private @Nullable Vector3dc grabOffset;

  private Runnable undoDrag = () -> {};

  public RepeatTool(ViewportTools tools) {
    this.tools = tools;
    selection = tools.requireSelection();
    copies = new PreviewCopies(tools.preview());
    Vector3d size = hierarchy().extentOf(selection.entities()).size();
    double stepX = firstSpacing(size.x, size);
    double stepZ = firstSpacing(size.z, size);
    patterns =
        List.of(
            new RepeatPattern.Line(stepX),
            new RepeatPattern.Grid(stepX, stepZ),
            new RepeatPattern.Ring(2 * Math.max(stepX, stepZ)),
            new RepeatPattern.Path(2 * Math.max(stepX, stepZ)));
    pattern = patterns.get(0);
  }

  /** The selection's width in whole grid cells, so that tiles and walls meet. */
  private double firstSpacing(double width, Vector3dc size) {
    double unit = tools.surfaces().unit();
    double side = width > 0 ? width : size.length();
    return unit * Math.max(1, Math.ceil(side / unit - 1e-4));
  }

  private EntitySceneBinding hierarchy() {
    return requireNonNull(tools.preview().hierarchy());
  }

  /** The point from which the pattern starts: the position of the entity that was selected last. */
  private Vector3dc start() {
    return selection.anchor();
  }

  @Override
  public void refresh() {
    TransformDrag now = tools.preview().newTransformDrag();
    if (now == null) {
      tools.close();
      return;
    }
    selection = now;
    update();
  }

  private void update() {
    Vector3dc start = start();
    List<Matrix4d> relative = pattern.transforms();
    transforms =
        IntStream.range(0, relative.size())
            .mapToObj(
                i ->
                    new Matrix4d()
                        .translation(start)
                        .translate(0, (i + 1) * rise, 0)
                        .mul(relative.get(i))
                        .translate(start.negate(new Vector3d())))
            .toList();
    tooMany =
        transforms.size()
                * selection.entities().stream().mapToLong(each -> each.subtree().size()).sum()
            > PreviewCopies.MAX_ENTITIES;
    copies.clear();
    if (!tooMany) {
      for (SceneNode node : hierarchy().nodesOf(selection.entities())) {
        transforms.forEach(transform -> copies.add(node, transform));
      }
    }
    copies.redraw();
  }

  @Override
  public List<ToolOption> options() {
    List<ToolOption> options = new ArrayList<>();
    options.add(
        new ToolOption.Choice(
            "placing.pattern",
            List.of("placing.line", "placing.grid", "placing.ring", "placing.path"),
            () -> patterns.indexOf(pattern),
            index -> pattern = patterns.get(index)));
    options.addAll(pattern.options());
    if (!(pattern instanceof RepeatPattern.Grid)) {
      options.add(
          RepeatPattern.length(
              "placing.rise", -RepeatPattern.MAX_LENGTH, () -> rise, chosen -> rise = chosen));
    }
    options.add(new ToolOption.Action("placing.apply", this::confirm));
    return options;
  }

  @Override
  public void optionChanged() {
    rise = pattern instanceof RepeatPattern.Grid ? 0 : rise;
    update();
  }

  /** A point in the world as the patterns take it: relative to the start, and level with it. */
  private Vector3d relative(Vector3dc point) {
    return point.sub(start(), new Vector3d()).setComponent(1, 0);
  }

  /**
   * Where the pointer's ray meets the level of the start, or null if the ray is nearly level or
   * points away.
   */
  private @Nullable Vector3d onLevel(Pointer pointer) {
    Ray ray = pointer.projection().rayAt(pointer.x(), pointer.y());
    double distance = (start().y() - ray.origin().y()) / ray.direction().y();
    return Math.abs(ray.direction().y()) > 0.02
            && (distance > 0 || pointer.projection().camera().orthographic())
        ? relative(new Vector3d(ray.origin()).fma(distance, ray.direction()))
        : null;
  }

  /**
   * The pattern's point for the pointer. Snapping moves it whole grid cells from the start, so that
   * the copies stay in line with the original. A ring's centre lands on the grid itself.
   */
  private Vector3d pointAt(Pointer pointer) {
    SurfacePicker surfaces = tools.surfaces();
    SurfacePoint vertex =
        surfaces.snapsToVertices() ? surfaces.vertexAt(pointer, entity -> true) : null;
    if (vertex != null) {
      return relative(vertex.point());
    }
    if (pointer.pixelsTo(start()) <= HANDLE_PIXELS) {
      return new Vector3d();
    }
    Vector3d level = grabOffset == null ? null : onLevel(pointer);
    SurfacePoint surface = surfaces.freePointAt(pointer, entity -> true);
    Vector3d point = level != null ? level.add(grabOffset) : relative(surface.point());
    double step =
        surfaces.snapsToGrid(pointer)
            ? surfaces.unit()
            : Math.pow(10, Math.floor(Math.log10(surface.precision())));
    Vector3dc origin = pattern instanceof RepeatPattern.Ring ? start() : new Vector3d();
    return point.add(origin).div(step).round().mul(step).sub(origin).setComponent(1, 0);
  }

  private Vector3d inWorld(Vector3dc point) {
    return point.add(start(), new Vector3d());
  }

  @Override
  public void hover(@Nullable Pointer pointer) {
    List<Vector3dc> handles = pattern.handles();
    activeHandle =
        pointer == null
            ? -1
            : IntStream.range(0, handles.size())
                .filter(i -> pointer.pixelsTo(inWorld(handles.get(i))) <= HANDLE_PIXELS)
                .findFirst()
                .orElse(-1);
    under = null;
    if (pointer != null && activeHandle < 0) {
      under =
          inWorld(pointAt(pointer))
              .setComponent(1, tools.surfaces().freePointAt(pointer, entity -> true).point().y());
    }
  }

  @Override
  public boolean press(Pointer pointer) {
    hover(pointer);
    under = null;
    List<Vector3dc> before = pattern.handles().stream().<Vector3dc>map(Vector3d::new).toList();
    if (activeHandle >= 0) {
      Vector3d level = onLevel(pointer);
      grabOffset = level == null ? null : before.get(activeHandle).sub(level, level);
    } else {
      activeHandle = pattern.moveHandle(before.size(), pointAt(pointer));
      update();
    }
    int held = activeHandle;
    undoDrag =
        () -> {
          if (held < before.size()) {
            pattern.moveHandle(held, before.get(held));
          } else if (held < pattern.handles().size()) {
            pattern.removeLast();
          }
        };
    return true;
  }

  @Override
  public void drag(Pointer pointer) {
    activeHandle = pattern.moveHandle(activeHandle, pointAt(pointer));
    update();
  }

  @Override
  public void release() {
    grabOffset = null;
  }

  @Override
  public void cancelDrag() {
    release();
    undoDrag.run();
    update();
  }

  @Override
  public boolean removeLast() {
    pattern.removeLast();
    update();
    return true;
  }

  @Override
  public void confirm() {
    if (tooMany) {
      throw new Refusal(
          "One repeat can add at most "
              + Phrases.entities(PreviewCopies.MAX_ENTITIES)
              + ", children included.");
    }
    if (transforms.isEmpty()) {
      throw new Refusal(
          "There are no copies yet. Click in the viewport, or change the count or the spacing.");
    }
    List<Entity> originals = selection.entities();
    List<Matrix4d> chosen = transforms;
    List<Entity> made =
        tools
            .workspace()
            .history()
            .call(
                "Repeat " + Phrases.subject(originals),
                edit -> Repetition.copy(edit, originals, chosen));
    tools.close();
    tools.workspace().select(Stream.concat(made.stream(), originals.stream()).toList());
  }

  @Override
  public void close() {
    copies.clear();
  }

  @Override
  public List<Guide> guides(ViewProjection projection) {
    Vector3dc start = start();
    List<Vector3dc> outline =
        pattern.outline().stream()
            .<Vector3dc>map(point -> point.add(start, new Vector3d()))
            .toList();
    List<Guide> guides = new ArrayList<>(List.of(new Guide.Line(outline, false)));
    List<Vector3dc> handles = pattern.handles();
    for (int i = 0; i < handles.size(); i++) {
      guides.add(new Guide.Dot(handles.get(i).add(start, new Vector3d()), i == activeHandle));
    }
    if (under != null) {
      Vector3dc from =
          pattern instanceof RepeatPattern.Path && !handles.isEmpty()
              ? inWorld(handles.get(handles.size() - 1))
              : start;
      guides.add(new Guide.Line(List.of(from, inWorld(relative(under)), under), true));
    }
    return guides;
  }

  @Override
  public ToolText readout() {
    return tooMany
        ? ToolText.of("placing.tooMany", Phrases.number(PreviewCopies.MAX_ENTITIES))
        : ToolText.of("placing.newCopies", Phrases.number(transforms.size()));
  }

  @Override
  public ToolText help() {
    return pattern.help();
  }
}

package org.orrery.session.tool;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.scene.ViewProjection;

/** Measures between two points on surfaces, which are given by a drag or by two clicks. */
public final class MeasureTool implements ViewportTool {
  private static final double CLICK_PIXELS = 4;

  private final SurfacePicker surfaces;
  private @Nullable Vector3dc under;
  private @Nullable Vector3dc from;
  private @Nullable Vector3dc to;

  /** Whether the second point is still to be given. */
  private boolean measuring;

  private boolean dragged;

  public MeasureTool(ViewportTools tools) {
    surfaces = tools.surfaces();
  }

  @Override
  public void hover(@Nullable Pointer pointer) {
    under = pointer == null ? null : surfaces.pointAt(pointer, entity -> true).point();
    if (measuring && under != null) {
      to = under;
    }
  }

  @Override
  public boolean press(Pointer pointer) {
    hover(pointer);
    dragged = measuring;
    if (!measuring) {
      from = under;
      to = under;
      measuring = true;
    }
    return true;
  }

  @Override
  public void drag(Pointer pointer) {
    hover(pointer);
    dragged |=
        from != null && to != null && !from.equals(to) && pointer.pixelsTo(from) > CLICK_PIXELS;
  }

  @Override
  public void release() {
    measuring = !dragged;
  }

  @Override
  public void cancelDrag() {
    measuring = false;
    from = null;
    to = null;
  }

  @Override
  public List<Guide> guides(ViewProjection projection) {
    List<Guide> guides = new ArrayList<>();
    if (from != null && to != null) {
      guides.add(
          new Guide.Line(
              List.of(
                  from,
                  new Vector3d(to.x(), from.y(), from.z()),
                  new Vector3d(to.x(), from.y(), to.z()),
                  to),
              true));
      guides.add(new Guide.Line(List.of(from, to), false));
      guides.add(new Guide.Dot(from, false));
      guides.add(new Guide.Dot(to, false));
      guides.add(
          new Guide.Caption(
              from.lerp(to, 0.5, new Vector3d()),
              ToolText.of("placing.length", ToolText.length(from.distance(to)))));
    }
    if (under != null) {
      guides.add(new Guide.Dot(under, true));
    }
    return guides;
  }

  @Override
  public @Nullable ToolText readout() {
    if (from == null || to == null) {
      return null;
    }
    Vector3d span = to.sub(from, new Vector3d()).absolute();
    return ToolText.of(
        "placing.measured",
        ToolText.length(span.length()),
        ToolText.length(span.x),
        ToolText.length(span.y),
        ToolText.length(span.z));
  }

  @Override
  public ToolText help() {
    return ToolText.of("placing.measureHelp");
  }
}

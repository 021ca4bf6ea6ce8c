package org.orrery.session.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.layout.TransformDrag;
import org.orrery.scene.ViewProjection;
import org.orrery.session.Preview;
import org.orrery.session.SceneView;
import org.orrery.session.Workspace;

/**
 * Passes the viewport's input to its tools. Handles, such as the gizmo, are always there, and the
 * first that takes a press gets the drag. An open tool, such as the brush, replaces them until it
 * is closed or another scene is shown.
 */
public final class ViewportTools {
  private final Workspace workspace;
  private final Preview preview;
  private final SurfacePicker surfaces;
  private final GizmoTool gizmo;
  private final HintTool hints;
  private final List<ViewportTool> handles = new ArrayList<>();
  private final Listeners<Runnable> listeners = new Listeners<>();
  private @Nullable ViewportTool open;
  private @Nullable SceneView openIn;
  private @Nullable ViewportTool dragging;

  public ViewportTools(Workspace workspace, Preview preview) {
    this.workspace = workspace;
    this.preview = preview;
    surfaces = new SurfacePicker(workspace.model(), preview);
    gizmo = new GizmoTool(workspace, preview, surfaces);
    handles.add(gizmo);
    hints = new HintTool(this);
    addHandles(hints);
    preview.addListener(
        () -> {
          if (open != null && preview.view() != openIn) {
            close();
          }
        });
    workspace.selection().addListener(this::refresh);
    workspace.model().addListener(change -> refresh());
  }

  public Workspace workspace() {
    return workspace;
  }

  public Preview preview() {
    return preview;
  }

  public SurfacePicker surfaces() {
    return surfaces;
  }

  public GizmoTool gizmo() {
    return gizmo;
  }

  public HintTool hints() {
    return hints;
  }

  /** Adds handles, which are offered a press before the gizmo is. */
  public void addHandles(ViewportTool tool) {
    handles.add(0, tool);
  }

  /** Adds a listener that runs whenever guides, options or text may have changed. */
  public Subscription addListener(Runnable listener) {
    return listeners.add(listener);
  }

  public void notifyListeners() {
    listeners.forEach(Runnable::run);
  }

  public @Nullable ViewportTool openTool() {
    return open;
  }

  /** Opens a tool in the scene that is shown, in place of any open tool. */
  public void open(ViewportTool tool) {
    close();
    SceneView view = preview.view();
    if (view == null || (view.hierarchy() == null && tool.needsHierarchy())) {
      throw new Refusal("Open a template, a save, a prefab or a scene first.");
    }
    // Otherwise the camera would go on framing the scene, and move with each preview.
    view.setCamera(view.lastCamera());
    open = tool;
    openIn = view;
    refresh();
  }

  /** The selected entities that a tool may move. Throws a refusal if there are none. */
  TransformDrag requireSelection() {
    TransformDrag selection = preview.newTransformDrag();
    if (selection == null) {
      throw new Refusal("Select an entity that has a position and is not locked.");
    }
    return selection;
  }

  /** Sets an option of the open tool. */
  public void setOption(Runnable setter) {
    setter.run();
    if (open != null) {
      open.optionChanged();
    }
    notifyListeners();
  }

  /** Closes any open tool, and cancels any drag. */
  public void close() {
    endDrag(ViewportTool::cancelDrag);
    ViewportTool closing = open;
    open = null;
    openIn = null;
    if (closing != null) {
      closing.close();
    }
    notifyListeners();
  }

  /** The tools that get input now. */
  public List<ViewportTool> active() {
    return open != null ? List.of(open) : List.copyOf(handles);
  }

  public void hover(@Nullable Pointer pointer) {
    List<Guide> before = pointer == null ? null : guides(pointer.projection());
    active().forEach(tool -> tool.hover(pointer));
    if (pointer == null || !guides(pointer.projection()).equals(before)) {
      notifyListeners();
    }
  }

  public List<Guide> guides(ViewProjection projection) {
    // The tool that is offered a press first is drawn on top.
    List<Guide> guides = new ArrayList<>();
    active().forEach(tool -> guides.addAll(0, tool.guides(projection)));
    return guides;
  }

  /** Returns whether a tool took the press. */
  public boolean press(Pointer pointer) {
    release();
    for (ViewportTool tool : active()) {
      if (tool.press(pointer)) {
        dragging = tool;
        notifyListeners();
        return true;
      }
    }
    return false;
  }

  public void drag(Pointer pointer) {
    if (dragging != null) {
      dragging.drag(pointer);
      notifyListeners();
    }
  }

  public void release() {
    endDrag(ViewportTool::release);
  }

  /** Cancels the drag or, if there is none, closes the open tool. */
  public void escape() {
    if (dragging != null) {
      endDrag(ViewportTool::cancelDrag);
    } else {
      close();
    }
  }

  /** Offers Delete to the tools, and returns whether one used it. */
  public boolean removeLast() {
    boolean used = active().stream().anyMatch(ViewportTool::removeLast);
    notifyListeners();
    return used;
  }

  /** Forgets a point that was chosen by its handle, and returns whether there was one. */
  public boolean deselectPoint() {
    return hints.deselect();
  }

  private void endDrag(Consumer<ViewportTool> how) {
    ViewportTool ending = dragging;
    dragging = null;
    if (ending != null) {
      try {
        how.accept(ending);
      } finally {
        notifyListeners();
      }
    }
  }

  private void refresh() {
    active().forEach(ViewportTool::refresh);
    notifyListeners();
  }
}

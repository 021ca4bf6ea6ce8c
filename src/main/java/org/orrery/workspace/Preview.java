package org.orrery.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Figure;
import org.orrery.model.ModelChange;
import org.orrery.model.ProjectModel;
import org.orrery.model.Role;
import org.orrery.runtime.preview.Activation;
import org.orrery.runtime.preview.Appearances;
import org.orrery.runtime.preview.AssetScene;
import org.orrery.runtime.preview.Showing;
import org.orrery.scene.Camera;
import org.orrery.scene.Scene;
import org.orrery.workspace.layout.Arrangement;

/**
 * What the viewport shows: the active hierarchy, the selected descriptor or element alone, or an
 * asset.
 */
public final class Preview {
  private final Workspace workspace;
  private final Appearances appearances;
  private final Marks marks = new Marks();

  /** By the entity or the file that each shows. */
  private final Map<Object, View> views = new HashMap<>();

  private final List<Runnable> listeners = new ArrayList<>();

  /** The cameras that files start with when they are first shown. */
  private final Map<Entity, Camera> resumed = new HashMap<>();

  private @Nullable View current;
  private @Nullable View cover;

  public Preview(Workspace workspace) {
    this.workspace = workspace;
    Project project = workspace.project();
    appearances = new Appearances(project.locator(), project.assets());
    workspace.addListener(this::choose);
    workspace.selection().addListener(this::choose);
    project.model().addEarlyListener(this::follow);
    project.assets().onArrival(file -> update(showing -> showing.arrived(file)));
    project.onAssetsChanged(this::reloadAssets);
    marks.addListener(
        entity ->
            update(
                showing ->
                    showing instanceof Activation each
                        && each.setHidden(entity, marks.has(entity, Marks.Mark.HIDDEN))));
    choose();
  }

  /** The view on show, or null if there is nothing to draw. */
  public @Nullable View view() {
    return current;
  }

  /** The template, save or group on show, if one is. */
  public @Nullable Activation hierarchy() {
    return current == null ? null : current.hierarchy();
  }

  /** Where the camera of an open file has been left, unless it still frames everything. */
  @Nullable Camera cameraOf(EntityFile file) {
    View view = views.get(file.root());
    return view == null ? resumed.get(file.root()) : view.isSettled() ? view.lastCamera() : null;
  }

  void resume(EntityFile file, Camera camera) {
    resumed.put(file.root(), camera);
  }

  Appearances appearances() {
    return appearances;
  }

  /** Shows a playing game in place of whatever is selected, or with null no longer. */
  void cover(@Nullable View playing) {
    cover = playing;
    choose();
  }

  /** The world on show, if the file on show has any. */
  public @Nullable Entity world() {
    Activation hierarchy = hierarchy();
    return hierarchy == null ? null : hierarchy.world();
  }

  /** The mesh or sky on show alone, if one is. */
  public @Nullable AssetScene asset() {
    return current == null ? null : current.asset();
  }

  public Marks marks() {
    return marks;
  }

  /** Runs whenever the picture may have changed. */
  public void addListener(Runnable listener) {
    listeners.add(listener);
  }

  /** Tells the listeners that the scene was changed directly. */
  public void touch() {
    List.copyOf(listeners).forEach(Runnable::run);
  }

  /** The selected entities that a gizmo moves, or null if there are none. The lead comes last. */
  public @Nullable Arrangement arrangement() {
    Activation hierarchy = hierarchy();
    if (hierarchy == null) {
      return null;
    }
    Set<Entity> movable = new LinkedHashSet<>();
    for (Entity entity : workspace.selection().entities()) {
      if (entity.isPlaced()
          && entity.classDef().spatial()
          && hierarchy.isActive(entity)
          && !marks.covers(entity, Marks.Mark.LOCKED)) {
        movable.add(entity);
      }
    }
    List<Entity> outermost = movable.stream().filter(each -> !each.liesInside(movable)).toList();
    return outermost.isEmpty()
        ? null
        : new Arrangement(outermost, Scene.middleOf(hierarchy.nodesOf(outermost)));
  }

  private void choose() {
    EntityFile file = workspace.activeFile();
    Entity lead = workspace.selection().lead();
    Object subject =
        lead != null && (lead.isDescriptor() || Figure.isShownBy(lead))
            ? lead
            : workspace.activeAsset();
    if (file != null && file.holdsScene()) {
      subject = file.root();
    }
    Object shown = subject;
    views.keySet().removeIf(each -> !each.equals(shown) && !isOpen(each));
    current =
        cover != null
            ? cover
            : shown == null ? null : views.computeIfAbsent(shown, this::createView);
    Activation hierarchy = hierarchy();
    if (hierarchy != null && lead != null) {
      hierarchy.focus(lead);
    }
    markSelection();
    touch();
  }

  private boolean isOpen(Object subject) {
    return subject instanceof Entity entity
        ? entity.role() == Role.ROOT && workspace.openDocuments().contains(entity.document())
        : subject.equals(workspace.openAsset());
  }

  private View createView(Object subject) {
    ProjectModel model = workspace.model();
    if (subject instanceof Entity entity) {
      Activation activation = new Activation(entity, appearances);
      marks.all(Marks.Mark.HIDDEN).forEach(hidden -> activation.setHidden(hidden, true));
      View view = new View(activation, model);
      Optional.ofNullable(resumed.remove(entity)).ifPresent(view::setCamera);
      return view;
    }
    return new View(
        new AssetScene(
            (Path) subject, workspace.project().assets(), model.settings().rightHanded()),
        model);
  }

  private void markSelection() {
    Activation hierarchy = hierarchy();
    if (hierarchy != null) {
      List<Entity> marked =
          workspace.selection().entities().stream()
              .filter(each -> each.classDef().spatial())
              .toList();
      hierarchy.scene().setSelection(hierarchy.nodesAndPartsOf(marked));
    }
  }

  private void follow(ModelChange change) {
    views.keySet().removeIf(subject -> subject instanceof Entity entity && !entity.isLive());
    views.values().stream().filter(view -> view.hierarchy() != null).forEach(View::holdStill);
    update(
        showing ->
            showing instanceof Activation activation
                ? activation.apply(change)
                : change.definitionsChanged());
    Entity lead = workspace.selection().lead();
    Activation hierarchy = hierarchy();
    if (hierarchy != null && lead != null && lead.isLive() && change.placed().contains(lead)) {
      hierarchy.focus(lead);
    }
    if (lead != null
        && lead.isLive()
        && lead.role() == Role.ELEMENT
        && change.altered().contains(lead)) {
      choose();
    }
    if (!change.placed().isEmpty()
        || change.groupsChanged()
        || !Collections.disjoint(workspace.selection().entities(), change.altered())) {
      markSelection();
    }
  }

  private void reloadAssets() {
    appearances.forget();
    allViews().forEach(view -> view.showing().reloadAssets());
    touch();
  }

  private List<View> allViews() {
    return Stream.concat(views.values().stream(), Stream.ofNullable(cover)).toList();
  }

  private void update(Predicate<Showing> step) {
    boolean changed = false;
    for (View view : allViews()) {
      changed |= step.test(view.showing()) && view == current;
    }
    if (changed) {
      touch();
    }
  }
}

package org.orrery.session;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.store.Asset;
import org.orrery.asset.store.AssetStore;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.layout.TransformDrag;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Groups;
import org.orrery.model.ModelChange;
import org.orrery.model.ProjectModel;
import org.orrery.model.Role;
import org.orrery.model.VisualSpec;
import org.orrery.preview.Appearances;
import org.orrery.preview.AssetScene;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.preview.GameFiles;
import org.orrery.preview.Placement;
import org.orrery.preview.PrefabScene;
import org.orrery.preview.PreviewSource;
import org.orrery.preview.Surroundings;
import org.orrery.project.Project;
import org.orrery.scene.Camera;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;

/**
 * What the viewport shows: the active hierarchy, the selected descriptor, definition or element
 * alone, or an asset.
 */
public final class Preview {
  private final Workspace workspace;
  private final Appearances appearances;
  private final GameFiles.Cache gameFiles = new GameFiles.Cache();
  private final HiddenAndLocked marks = new HiddenAndLocked();

  /** The views, keyed by the entity or asset path that each shows. */
  private final Map<Object, SceneView> views = new HashMap<>();

  private final Listeners<Runnable> listeners = new Listeners<>();

  /**
   * The cameras from the last session, and those of files that were read again, by path. Each is
   * used when its file is next shown.
   */
  private final Map<Path, Camera> restoredCameras = new HashMap<>();

  private @Nullable SceneView current;
  private @Nullable SceneView gameView;
  private @Nullable Document played;

  /** What the pane that is not active shows. */
  private @Nullable SceneView inactive;

  private @Nullable Surroundings surroundings;

  public Preview(Workspace workspace) {
    this.workspace = workspace;
    Project project = workspace.project();
    appearances = new Appearances(project.locator(), project.assets());
    workspace.addListener(this::updateCurrentView);
    workspace.selection().addListener(this::updateCurrentView);
    project.model().addEarlyListener(this::follow);
    project.assets().onDecoded(file -> update(source -> source.assetDecoded(file)));
    project.onAssetsChanged(this::reloadAssets);
    marks.addListener(
        entities ->
            update(
                source ->
                    source instanceof EntitySceneBinding each
                        && each.setHiding(entities, marks::hidingOf)));
    updateCurrentView();
  }

  /** The current view, or null if there is nothing to draw. */
  public @Nullable SceneView view() {
    return current;
  }

  public @Nullable SceneView viewIn(Workspace.Pane pane) {
    return pane == workspace.activePane() ? current : inactive;
  }

  /** The template, save or group being shown, or null. */
  public @Nullable EntitySceneBinding hierarchy() {
    return current == null ? null : current.hierarchy();
  }

  /**
   * The last camera of an open file, or null if the camera still frames the whole scene
   * automatically.
   */
  @Nullable Camera cameraOf(EntityFile file) {
    SceneView view = views.get(file.root());
    return view == null
        ? restoredCameras.get(file.document().path())
        : view.isCameraFixed() ? view.lastCamera() : null;
  }

  void restoreCamera(EntityFile file, Camera camera) {
    restoredCameras.put(file.document().path(), camera);
  }

  public Appearances appearances() {
    return appearances;
  }

  /** Shows the active file's running game in that file's pane. Null returns to the selection. */
  public void showGame(@Nullable SceneView playing) {
    played = Optional.ofNullable(workspace.activeFile()).map(EntityFile::document).orElse(null);
    gameView = playing;
    updateCurrentView();
  }

  /** The pane of the file that is being played, if one is. */
  public Workspace.Pane gamePane() {
    return workspace.paneOf(played);
  }

  /** The entity in whose scene the active group is being edited, or null. */
  public @Nullable Entity host() {
    return surroundings == null ? null : surroundings.host();
  }

  /** Opens an entity's group with the entity's scene around it, seen from the same place. */
  public void editInPlace(Entity host) {
    if (Math.abs(Placement.world(host).determinantAffine()) < Double.MIN_NORMAL) {
      throw new Refusal(
          host.quoted() + " has a scale of 0, so its prefab cannot be edited in place.");
    }
    SceneView from = views.get(host.file().root());
    workspace.show(Objects.requireNonNull(Groups.of(host)).document());
    EntitySceneBinding group = hierarchy();
    if (group != null && current != null && host.file() != group.subject().file()) {
      removeSurroundings();
      surroundings = new Surroundings(host, group, appearances);
      surroundings.binding().setHiding(marks.allHidden(), marks::hidingOf);
      if (from != null) {
        current.setCamera(from.lastCamera().transformed(surroundings.toGroup()));
      }
      if (workspace.selection().lead() == null) {
        workspace.selection().set(List.of(group.visibleParent()));
      }
      notifyListeners();
    }
  }

  /** Goes back from a group that is edited in place to its entity. */
  public void returnToHost() {
    Entity host = Objects.requireNonNull(host());
    Camera camera = Objects.requireNonNull(current).lastCamera().transformed(Placement.world(host));
    workspace.reveal(host, null);
    Objects.requireNonNull(current).setCamera(camera);
    notifyListeners();
  }

  private void removeSurroundings() {
    if (surroundings != null) {
      surroundings.remove();
      surroundings = null;
    }
  }

  /** The world being shown, or null if the file has no worlds. */
  public @Nullable Entity world() {
    EntitySceneBinding hierarchy = hierarchy();
    return hierarchy == null ? null : hierarchy.world();
  }

  /** The mesh or sky being shown on its own, or null. */
  public @Nullable AssetScene asset() {
    return current == null ? null : current.asset();
  }

  public HiddenAndLocked marks() {
    return marks;
  }

  /** Whether the shown hierarchy has isolated entities. */
  public boolean isIsolating() {
    EntitySceneBinding hierarchy = hierarchy();
    return hierarchy != null && marks.isIsolating(hierarchy.subject());
  }

  /** Adds a listener that runs whenever the picture may have changed. */
  public Subscription addListener(Runnable listener) {
    return listeners.add(listener);
  }

  /** Tells the listeners that the scene was changed directly. */
  public void notifyListeners() {
    listeners.forEach(Runnable::run);
  }

  /**
   * A node for a descriptor or an entity in a scene of its own, placed as it would be under a
   * parent.
   */
  public SceneNode nodeAlone(Entity entity, Entity parent) {
    EntitySceneBinding alone = new EntitySceneBinding(entity, appearances);
    alone.scene().setRightHanded(parent.file().isRightHanded());
    alone.scene().root().setTransform(Placement.world(parent));
    return alone.nodesOf(List.of(entity)).get(0);
  }

  /** Waits until a descriptor's assets are decoded, so that it can be measured. */
  public void awaitAssets(Entity descriptor) {
    if (new EntitySceneBinding(descriptor, appearances).isWaiting()) {
      awaitDecoding(descriptor.quoted());
    }
  }

  /** Waits until a mesh is decoded. */
  void awaitMesh(Path mesh) {
    if (workspace.project().assets().mesh(mesh) instanceof Asset.Loading) {
      awaitDecoding(String.valueOf(mesh.getFileName()));
    }
  }

  private void awaitDecoding(String name) {
    AssetStore assets = workspace.project().assets();
    workspace
        .history()
        .runInBackground(
            "Load " + name,
            () -> {
              assets.awaitIdle();
              return true;
            });
    appearances.clearCache();
  }

  /**
   * Starts a drag of the selected entities that a gizmo can move, with the lead entity last.
   * Returns null if there are none.
   */
  public @Nullable TransformDrag newTransformDrag() {
    EntitySceneBinding hierarchy = hierarchy();
    if (hierarchy == null) {
      return null;
    }
    Set<Entity> movable = new LinkedHashSet<>();
    for (Entity entity : workspace.selection().entities()) {
      if (entity.isPlaced()
          && entity.classDef().spatial()
          && hierarchy.isActive(entity)
          && !marks.hasOrInherits(entity, HiddenAndLocked.Mark.LOCKED)) {
        movable.add(entity);
      }
    }
    List<Entity> outermost = movable.stream().filter(each -> !each.hasAncestorIn(movable)).toList();
    return outermost.isEmpty()
        ? null
        : new TransformDrag(outermost, Scene.centroidOf(hierarchy.nodesOf(outermost)));
  }

  /** The entity or asset path that a pane shows, or null. */
  private @Nullable Object subjectIn(Workspace.Pane pane) {
    EntityFile file = workspace.fileIn(pane);
    if (file == null) {
      return pane == Workspace.Pane.MAIN ? workspace.openAsset() : null;
    }
    if (file.holdsScene()) {
      return file.root();
    }
    Entity lead = workspace.leadEntityIn(file.document());
    return lead != null && (lead.isDescriptor() || lead.isPrefab() || VisualSpec.isShownBy(lead))
        ? lead
        : null;
  }

  private void updateCurrentView() {
    Entity lead = workspace.selection().lead();
    Set<Object> shown = new HashSet<>();
    for (Workspace.Pane pane : Workspace.Pane.values()) {
      Object subject = subjectIn(pane);
      SceneView view =
          gameView != null && gamePane() == pane
              ? gameView
              : subject == null ? null : views.computeIfAbsent(subject, this::createView);
      Optional.ofNullable(subject).ifPresent(shown::add);
      if (pane == workspace.activePane()) {
        current = view;
      } else {
        inactive = view;
      }
    }
    views.keySet().removeIf(each -> !shown.contains(each) && !isOpen(each));
    if (surroundings != null && (current == null || current.scene() != surroundings.scene())) {
      removeSurroundings();
    }
    EntitySceneBinding hierarchy = hierarchy();
    if (hierarchy != null && lead != null) {
      hierarchy.focus(lead);
    }
    markSelection();
    notifyListeners();
  }

  private boolean isOpen(Object subject) {
    return subject instanceof Entity entity
        ? workspace.wasSelectedInPane(entity)
            || (entity.role() == Role.ROOT && workspace.openDocuments().contains(entity.document()))
        : subject.equals(workspace.openAsset());
  }

  private SceneView createView(Object subject) {
    ProjectModel model = workspace.model();
    if (subject instanceof Entity entity && entity.isPrefab()) {
      return new SceneView(new PrefabScene(entity, workspace.project().assets(), gameFiles), model);
    }
    if (subject instanceof Entity entity) {
      EntitySceneBinding binding = new EntitySceneBinding(entity, appearances);
      binding.setHiding(marks.allHidden(), marks::hidingOf);
      SceneView view = new SceneView(binding, model);
      if (entity.role() == Role.ROOT) {
        Optional.ofNullable(restoredCameras.remove(entity.document().path()))
            .ifPresent(view::setCamera);
      }
      return view;
    }
    return new SceneView(
        new AssetScene(
            (Path) subject, workspace.project().assets(), model.settings().rightHanded()),
        model);
  }

  private void markSelection() {
    EntitySceneBinding hierarchy = hierarchy();
    if (hierarchy != null) {
      List<Entity> marked =
          workspace.selection().entities().stream()
              .filter(each -> each.classDef().spatial())
              .toList();
      hierarchy.scene().setSelection(hierarchy.nodesAndPartsOf(marked));
    }
  }

  private void follow(ModelChange change) {
    if (surroundings != null && !surroundings.isValid()) {
      removeSurroundings();
      notifyListeners();
    }
    views.forEach(
        (subject, view) -> {
          if (subject instanceof Entity root
              && root.role() == Role.ROOT
              && !root.isLive()
              && view.isCameraFixed()) {
            restoredCameras.put(root.document().path(), view.lastCamera());
          }
        });
    views.keySet().removeIf(subject -> subject instanceof Entity entity && !entity.isLive());
    views.values().stream()
        .filter(view -> view.hierarchy() != null)
        .forEach(SceneView::stopAutoFraming);
    update(
        source ->
            source instanceof EntitySceneBinding binding
                ? binding.apply(change)
                : source instanceof PrefabScene prefab
                    ? prefab.apply(change)
                    : source instanceof Surroundings around
                        ? around.apply(change)
                        : change.definitionsChanged());
    if (inactive != null && inactive != gameView && !views.containsValue(inactive)) {
      updateCurrentView();
    }
    Entity lead = workspace.selection().lead();
    EntitySceneBinding hierarchy = hierarchy();
    if (hierarchy != null && lead != null && lead.isLive() && change.placed().contains(lead)) {
      hierarchy.focus(lead);
    }
    if (lead != null
        && lead.isLive()
        && lead.role() == Role.ELEMENT
        && change.altered().contains(lead)) {
      updateCurrentView();
    }
    if (!change.placed().isEmpty()
        || change.groupsChanged()
        || !Collections.disjoint(workspace.selection().entities(), change.altered())) {
      markSelection();
    }
  }

  private void reloadAssets() {
    appearances.clearCache();
    allViews().forEach(view -> view.source().reloadAssets());
    Optional.ofNullable(surroundings).ifPresent(Surroundings::reloadAssets);
    notifyListeners();
  }

  private List<SceneView> allViews() {
    return Stream.concat(views.values().stream(), Stream.ofNullable(gameView)).toList();
  }

  private void update(Predicate<PreviewSource> step) {
    boolean changed = surroundings != null && step.test(surroundings);
    for (SceneView view : allViews()) {
      changed |= step.test(view.source()) && (view == current || view == inactive);
    }
    if (changed) {
      notifyListeners();
    }
  }
}

package org.orrery.session;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.History;
import org.orrery.document.Refusal;
import org.orrery.edit.TreeEdits;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.format.Formats;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.ModelChange;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.project.Project;

/** The editing state of a project: the open files, the active file and its selection. */
public final class Workspace {
  private final Project project;
  private final PrefabFollower prefabs;
  private final Selection selection = new Selection();
  private final Map<Document, Set<Entity>> open = new LinkedHashMap<>();
  private final Listeners<Runnable> listeners = new Listeners<>();
  private final Listeners<Consumer<MemberPath>> memberListeners = new Listeners<>();
  private final Listeners<IntConsumer> lineListeners = new Listeners<>();
  private @Nullable Document active;

  /** The document in each pane. The active one is one of them. */
  private final Map<Pane, @Nullable Document> panes = new EnumMap<>(Pane.class);

  private @Nullable ModelChange lastChange;
  private String previousLeadPath = "";
  private @Nullable Path asset;

  /**
   * Where a file is shown. The main pane has the tabs and any asset, and the side pane one file.
   */
  public enum Pane {
    MAIN,
    SIDE
  }

  public Workspace(Project project) {
    this.project = project;
    prefabs = new PrefabFollower(project.model());
    project.model().addListener(this::follow);
  }

  public Project project() {
    return project;
  }

  public ProjectModel model() {
    return project.model();
  }

  public History history() {
    return project.history();
  }

  public Selection selection() {
    return selection;
  }

  /** The open documents, in the order of their tabs. */
  public List<Document> openDocuments() {
    return List.copyOf(open.keySet());
  }

  public @Nullable EntityFile activeFile() {
    return active == null ? null : model().file(active);
  }

  public Pane activePane() {
    return paneOf(active);
  }

  /** The pane in which a document is shown, or would be. */
  public Pane paneOf(@Nullable Document document) {
    return document != null && document == panes.get(Pane.SIDE) ? Pane.SIDE : Pane.MAIN;
  }

  public @Nullable EntityFile fileIn(Pane pane) {
    Document document = panes.get(pane);
    return document == null ? null : model().file(document);
  }

  /** Makes a pane's file, or the main pane's asset, the active one. */
  public void activatePane(Pane pane) {
    if (pane != activePane()) {
      activate(panes.get(pane));
    }
  }

  /** Moves a document to the side pane, and makes it active. */
  public void showBeside(Document document) {
    open.putIfAbsent(document, Set.of());
    panes.put(Pane.SIDE, document);
    if (panes.get(Pane.MAIN) == document) {
      panes.put(Pane.MAIN, tabNear(openDocuments().indexOf(document) - 1));
    }
    activate(document);
  }

  /** Gives the side pane's document its tab back. */
  public void closeSide() {
    Document was = panes.remove(Pane.SIDE);
    Document main = panes.get(Pane.MAIN);
    if (was != null) {
      activate(main != null || asset != null ? main : was);
    }
  }

  /** The tab of the main pane that is nearest to an index, or null if there is none. */
  private @Nullable Document tabNear(int index) {
    List<Document> tabs =
        openDocuments().stream().filter(each -> paneOf(each) == Pane.MAIN).toList();
    return tabs.isEmpty() ? null : tabs.get(Math.max(0, Math.min(index, tabs.size() - 1)));
  }

  /** Whether an entity was selected when its pane last stopped being the active one. */
  boolean wasSelectedInPane(Entity entity) {
    return panes.values().stream()
        .anyMatch(document -> open.getOrDefault(document, Set.of()).contains(entity));
  }

  /** The entity that was selected last in an open document, or null. */
  @Nullable Entity leadEntityIn(Document document) {
    return document == active
        ? selection.lead()
        : open.getOrDefault(document, Set.of()).stream()
            .filter(Entity::isLive)
            .reduce((earlier, later) -> later)
            .orElse(null);
  }

  /** The mesh or image that has a tab, or null. Opening another replaces it. */
  public @Nullable Path openAsset() {
    return asset;
  }

  /** The open asset, if its tab is the active one. */
  public @Nullable Path activeAsset() {
    return active == null ? asset : null;
  }

  public void showAsset(Path file) {
    asset = file;
    activate(null);
  }

  public void closeAsset() {
    asset = null;
    if (panes.get(Pane.MAIN) == null) {
      panes.put(Pane.MAIN, tabNear(open.size()));
    }
    activate(active != null ? active : panes.get(Pane.MAIN));
  }

  /**
   * Adds a listener that runs when a file opens, closes or becomes active, or the active file is
   * parsed again.
   */
  public Subscription addListener(Runnable listener) {
    return listeners.add(listener);
  }

  /**
   * Adds a listener that runs when a member of the selected entity should be scrolled into view.
   */
  public Subscription onRevealMember(Consumer<MemberPath> listener) {
    return memberListeners.add(listener);
  }

  /** Adds a listener that runs when the caret should go to a line of the active script. */
  public Subscription onRevealLine(IntConsumer listener) {
    return lineListeners.add(listener);
  }

  /**
   * The file to show first: the list of a game's definitions, else a template, else a save, else
   * any.
   */
  public @Nullable EntityFile firstFile() {
    PrefabIndex index = model().prefabIndex();
    if (index != null) {
      return index.file();
    }
    return Stream.of(Formats.TEMPLATE, Formats.SAVE, Formats.LIBRARY)
        .flatMap(format -> model().files().stream().filter(file -> file.format().equals(format)))
        .findFirst()
        .or(
            () ->
                Stream.of(Format.Trait.NODES, Format.Trait.ELEMENTS)
                    .flatMap(trait -> model().files(trait).stream())
                    .findFirst())
        .orElse(null);
  }

  /** Opens a document if necessary, makes it active, and restores its last selection. */
  public void show(Document document) {
    open.putIfAbsent(document, Set.of());
    if (document != active) {
      activate(document);
    }
  }

  /**
   * Opens a tab for a file without activating it, and selects the entity at the given title path.
   */
  void openInBackground(EntityFile file, String lead) {
    open.put(file.document(), Set.copyOf(find(file, lead)));
  }

  /**
   * The title path of the entity that was selected last in an open document, or an empty string.
   */
  String leadIn(Document document) {
    Entity lead = leadEntityIn(document);
    return lead == null ? "" : lead.titlePath();
  }

  private static List<Entity> find(EntityFile file, String path) {
    return path.isEmpty()
        ? List.of()
        : file.root().subtree().stream()
            .filter(each -> path.endsWith(each.title()) && each.titlePath().equals(path))
            .limit(1)
            .toList();
  }

  /** Closes a tab. Its edits stay in the project until they are saved or undone. */
  public void close(Document document) {
    int index = openDocuments().indexOf(document);
    open.remove(document);
    panes.remove(Pane.SIDE, document);
    if (panes.get(Pane.MAIN) == document) {
      panes.put(Pane.MAIN, tabNear(index));
    }
    if (document == active) {
      activate(panes.get(Pane.MAIN));
    } else {
      notifyListeners();
    }
  }

  private void activate(@Nullable Document document) {
    if (active != null) {
      open.replace(active, selection.entities());
    }
    selection.set(List.of());
    active = document;
    panes.put(paneOf(document), document);
    previousLeadPath = "";
    notifyListeners();
    selection.set(open.getOrDefault(document, Set.of()));
  }

  /**
   * Selects entities of one file, in a tab that lists them. A game's definitions are shown among
   * all the others, unless their file is the active one.
   */
  public void select(List<Entity> entities) {
    EntityFile file = activeFile();
    if (!entities.isEmpty() && (file == null || !entities.stream().allMatch(file::lists))) {
      Entity first = entities.get(0);
      show(
          first.isPrefab() && first.prefab().isActive()
              ? PrefabIndex.of(first).file().document()
              : first.document());
    }
    selection.set(entities);
  }

  /** Selects an entity and shows one of its members. */
  public void reveal(Entity entity, @Nullable MemberPath member) {
    select(List.of(entity));
    if (member != null) {
      memberListeners.forEach(listener -> listener.accept(member));
    }
  }

  /** Opens a script at a line, which counts from 1. Refuses if the project has no such script. */
  public void showScript(Path path, int line) {
    if (model().file(path) == null) {
      project.addNewFilesFromDisk();
    }
    EntityFile file = model().file(path);
    if (file == null || !file.has(Format.Trait.SCRIPT)) {
      throw new Refusal(model().relative(path) + " is not one of the project's scripts.");
    }
    show(file.document());
    lineListeners.forEach(listener -> listener.accept(Math.max(1, line)));
  }

  public void undo() {
    travel(-1);
  }

  public void redo() {
    travel(1);
  }

  /**
   * Redoes some steps, or undoes them if negative. Then shows the file and the entities that the
   * last one changed.
   */
  public void travel(int steps) {
    lastChange = null;
    Set<Document> changed = Set.of();
    for (int i = 0; i < Math.abs(steps); i++) {
      changed = steps < 0 ? history().undo() : history().redo();
    }
    ModelChange change = lastChange;
    if (change != null && !prefabs.appeared().isEmpty()) {
      select(prefabs.appeared());
    } else if (change != null) {
      boolean hidden = showIfHidden(changed, change);
      Stream<Entity> entities =
          hidden && change.placed().isEmpty()
              ? change.edits().stream()
                  .flatMap(edit -> Stream.ofNullable(Entity.enclosing(edit.place())))
                  .filter(Entity::isLive)
              : change.placed().stream();
      List<Entity> touched =
          TreeEdits.outermost(
              entities.filter(each -> each.document() == active).distinct().toList());
      if (!touched.isEmpty() && !change.reread().contains(active)) {
        selection.set(touched);
      }
    }
  }

  /**
   * Shows one of some changed documents, unless the change can be seen already. Returns whether it
   * did.
   */
  private boolean showIfHidden(Set<Document> changed, ModelChange change) {
    EntityFile file = activeFile();
    boolean seen =
        changed.stream().anyMatch(panes::containsValue)
            || (file != null && file.has(Format.Trait.INDEX))
            || selection.entities().stream().anyMatch(change.altered()::contains);
    Optional<Document> first =
        changed.stream()
            // The settings have no view of their own: their effect shows in the others.
            .filter(
                document ->
                    !seen
                        && Optional.ofNullable(model().file(document))
                            .filter(each -> !each.has(Format.Trait.SETTINGS))
                            .isPresent())
            .findFirst();
    first.ifPresent(this::show);
    return first.isPresent();
  }

  private void follow(ModelChange change) {
    lastChange = change;
    Entity lead = selection.lead();
    if (lead != null && change.reread().contains(active)) {
      previousLeadPath = lead.titlePath();
    }
    List<Entity> successors = prefabs.follow(change, selection.entities());
    boolean listWasActive = active != null && active.isReadOnly() && model().file(active) == null;
    if (successors == null) {
      selection.follow(change);
    }
    for (Document document : change.reread()) {
      if (open.containsKey(document) && model().file(document) == null) {
        change.reread().stream()
            .filter(document::isSameFileAs)
            .flatMap(other -> Stream.ofNullable(model().file(other)))
            .findFirst()
            .ifPresentOrElse(moved -> replaceTab(document, moved), () -> close(document));
      } else if (document == active) {
        notifyListeners();
        reselectLead();
      } else if (panes.containsValue(document)) {
        notifyListeners();
      }
    }
    PrefabIndex index = model().prefabIndex();
    if (index != null && (listWasActive || (change.definitionsChanged() && open.isEmpty()))) {
      show(index.file().document());
    }
    if (successors != null) {
      select(successors);
    }
  }

  /**
   * Selects the previous lead entity again by its title path, because editing the text replaces all
   * entities.
   */
  private void reselectLead() {
    EntityFile file = activeFile();
    if (file != null && !previousLeadPath.isEmpty() && file.holdsData()) {
      String path = previousLeadPath;
      previousLeadPath = "";
      selection.set(find(file, path));
    }
  }

  /** Gives the tab of a file that has moved to its new document, in the same place. */
  private void replaceTab(Document old, EntityFile moved) {
    String lead = old == active ? previousLeadPath : "";
    Map<Document, Set<Entity>> tabs = new LinkedHashMap<>(open);
    open.clear();
    tabs.forEach(
        (document, selected) ->
            open.put(
                document == old ? moved.document() : document,
                document == old ? Set.copyOf(find(moved, lead)) : selected));
    panes.replaceAll((pane, document) -> document == old ? moved.document() : document);
    if (old == active) {
      activate(moved.document());
    } else {
      notifyListeners();
    }
  }

  private void notifyListeners() {
    listeners.forEach(Runnable::run);
  }
}

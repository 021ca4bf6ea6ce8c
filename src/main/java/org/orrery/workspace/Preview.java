package org.orrery.workspace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.ModelChange;
import org.orrery.runtime.Activation;
import org.orrery.runtime.Appearances;

/** What the viewport shows: the active hierarchy, or the selected descriptor alone. */
public final class Preview {
  private final Workspace workspace;
  private final Appearances appearances;
  private final Map<Entity, View> views = new HashMap<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private @Nullable View current;

  public Preview(Workspace workspace) {
    this.workspace = workspace;
    Project project = workspace.project();
    appearances = new Appearances(project.locator(), project.assets());
    workspace.addListener(this::choose);
    workspace.selection().addListener(this::choose);
    project.model().addEarlyListener(this::follow);
    project.assets().onArrival(file -> update(activation -> activation.arrived(file)));
    project.onAssetsChanged(
        () ->
            update(
                activation -> {
                  activation.reloadAssets();
                  return true;
                }));
    choose();
  }

  /** The view on show, or null if the active file has nothing to draw. */
  public @Nullable View view() {
    return current;
  }

  /** Runs whenever the picture may have changed. */
  public void addListener(Runnable listener) {
    listeners.add(listener);
  }

  private void choose() {
    EntityFile file = workspace.activeFile();
    Entity lead = workspace.selection().lead();
    Entity subject = lead != null && lead.isDescriptor() ? lead : null;
    if (file != null && file.holdsEntities() && file.has(Format.Trait.INSTANCES)) {
      subject = file.root();
    }
    Entity shown = subject;
    List<Document> open = workspace.openDocuments();
    views
        .keySet()
        .removeIf(
            each -> each != shown && (each.isDescriptor() || !open.contains(each.document())));
    current =
        shown == null
            ? null
            : views.computeIfAbsent(shown, each -> new View(new Activation(each, appearances)));
    if (current != null && lead != null) {
      current.activation().focus(lead);
    }
    markSelection();
    listeners.forEach(Runnable::run);
  }

  private void markSelection() {
    if (current != null && !current.activation().subject().isDescriptor()) {
      Activation activation = current.activation();
      List<Entity> marked =
          workspace.selection().entities().stream()
              .filter(each -> each.classDef().spatial())
              .toList();
      activation.scene().setSelection(activation.nodesOf(marked));
    }
  }

  private void follow(ModelChange change) {
    views.keySet().removeIf(subject -> !subject.isLive());
    views.values().stream()
        .filter(view -> !view.activation().subject().isDescriptor())
        .forEach(View::holdStill);
    update(activation -> activation.apply(change));
    Entity lead = workspace.selection().lead();
    if (current != null && lead != null && lead.isLive() && change.placed().contains(lead)) {
      current.activation().focus(lead);
    }
    if (!change.placed().isEmpty() || change.altered().contains(lead)) {
      markSelection();
    }
  }

  private void update(Predicate<Activation> step) {
    boolean changed = false;
    for (View view : views.values()) {
      changed |= step.test(view.activation()) && view == current;
    }
    if (changed) {
      listeners.forEach(Runnable::run);
    }
  }
}

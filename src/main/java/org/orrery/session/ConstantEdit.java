package org.orrery.session;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.document.History;
import org.orrery.document.Refusal;
import org.orrery.edit.ClipboardXml;
import org.orrery.edit.CopyEdits;
import org.orrery.edit.InheritanceEdits;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.project.Project;

/**
 * The latest edits of constants that were made from some instances, and so changed their
 * descriptors. They can be limited to those instances afterwards.
 */
public final class ConstantEdit {
  private final Project project;
  private final List<Entity> instances;
  private final List<MemberPath> paths;
  private final Map<Document, Long> revisions = new HashMap<>();
  private final Set<String> steps = new HashSet<>();

  /** Call this before the first edit. */
  public ConstantEdit(Project project, Collection<Entity> selected, List<MemberPath> paths) {
    this.project = project;
    this.paths = paths.stream().map(MemberPath::outermost).toList();
    instances = instancesIn(selected);
    instances.forEach(
        each -> {
          Document library = Objects.requireNonNull(each.base()).document();
          revisions.put(library, library.revision());
        });
  }

  private static List<Entity> instancesIn(Collection<Entity> selected) {
    return selected.stream()
        .filter(each -> each.isLive() && each.isInstance() && each.base() != null)
        .toList();
  }

  /** Notes the name of an undo step that belongs to this edit. */
  public void include(String step) {
    steps.add(step);
  }

  /** Whether this is still the last thing that was done, and to this selection. */
  public boolean isLatestFor(Collection<Entity> selected) {
    return isLatest() && instancesIn(selected).equals(instances);
  }

  private boolean isLatest() {
    return steps.contains(project.history().undoName())
        && revisions.entrySet().stream()
            .anyMatch(each -> each.getKey().revision() != each.getValue());
  }

  public boolean covers(MemberPath path) {
    return paths.contains(path.outermost());
  }

  public List<Entity> instances() {
    return instances;
  }

  /** Takes the edits back, and makes them in new descriptors that only the instances use. */
  public void limitToInstances() {
    Map<Entity, List<Entity>> byDescriptor =
        instances.stream()
            .collect(
                Collectors.groupingBy(
                    each -> Objects.requireNonNull(each.base()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    Map<Entity, String> edited = new HashMap<>();
    byDescriptor
        .keySet()
        .forEach(descriptor -> edited.put(descriptor, ClipboardXml.copy(List.of(descriptor))));
    History history = project.history();
    int undone = 0;
    for (; isLatest(); undone++) {
      history.undo();
    }
    try {
      history.run(
          "Set "
              + paths.stream().map(MemberPath::toString).collect(Collectors.joining(", "))
              + " only for "
              + Phrases.subject(instances),
          transaction ->
              byDescriptor.forEach(
                  (descriptor, users) -> {
                    Entity derived = InheritanceEdits.deriveFor(transaction, users);
                    // The edited descriptor is pasted for a moment, so that its value can be read
                    // whole.
                    Entity source =
                        CopyEdits.paste(
                                transaction,
                                Objects.requireNonNull(edited.get(descriptor)),
                                Place.after(derived))
                            .get(0);
                    paths.stream()
                        .flatMap(path -> Stream.ofNullable(Members.find(source, path)))
                        .toList()
                        .forEach(
                            member ->
                                InheritanceEdits.copy(
                                    transaction, member, source, derived, project.locator()));
                    TreeEdits.delete(transaction, List.of(source));
                  }));
    } catch (Refusal refused) {
      IntStream.range(0, undone).forEach(step -> history.redo());
      throw refused;
    }
  }
}

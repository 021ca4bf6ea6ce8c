package org.orrery.edit.refactor;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.orrery.model.Phrases;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.xml.Element;

/**
 * Remembers which parents and patches each definition has, to tell whether a rename or a delete has
 * changed any by accident.
 */
final class PrefabLinks {
  private final Prefabs prefabs;
  private final List<String> subject;
  private final Map<List<String>, List<List<String>>> parents = new HashMap<>();
  private final Set<Element> failedPatches = new HashSet<>();

  PrefabLinks(Prefabs prefabs, Prefab subject) {
    this.prefabs = prefabs;
    this.subject = subject.key();
    prefabs
        .active()
        .forEach(
            each -> parents.put(each.key(), each.parents().stream().map(Prefab::key).toList()));
    prefabs.patchFailures().forEach(failure -> failedPatches.add(failure.operation()));
  }

  /** Takes the subject under its new name. */
  void reportChanges(Prefab renamed, Consumer<String> loss) {
    for (Prefab each : prefabs.active()) {
      List<List<String>> was = parents.get(each == renamed ? subject : each.key());
      if (was != null
          && !each.title().isEmpty()
          && !was.equals(
              each.parents().stream()
                  .map(parent -> parent == renamed ? subject : parent.key())
                  .toList())) {
        loss.accept(
            Phrases.quote(each.title())
                + " would inherit from "
                + (each.parents().isEmpty()
                    ? "nothing"
                    : Phrases.firstFew(each.parents(), 4, Prefab::title))
                + " instead.");
      }
    }
    reportFailedPatches(loss);
  }

  void reportFailedPatches(Consumer<String> loss) {
    prefabs.patchFailures().stream()
        .filter(failure -> !failedPatches.contains(failure.operation()))
        .forEach(failure -> loss.accept("In " + failure.file().path() + ": " + failure.message()));
  }
}

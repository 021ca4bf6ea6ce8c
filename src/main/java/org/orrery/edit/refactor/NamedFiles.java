package org.orrery.edit.refactor;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Groups;
import org.orrery.model.MemberPath;

/**
 * Remembers the files that an entity's paths resolve to, so that the paths can be rewritten when
 * the entity goes to another folder.
 */
public final class NamedFiles {
  /** The paths in each of the entity's values, by the value's text. */
  private final Map<String, List<PathValue.Found>> paths = new HashMap<>();

  private final @Nullable EntityFile group;

  public NamedFiles(Entity entity, AssetLocator locator) {
    for (PathValue use : PathValue.in(entity)) {
      paths.put(
          use.text(),
          use.find(locator, entity.document().folder()).stream().filter(use::isCertain).toList());
    }
    group = entity.isDescriptor() || entity.isPart() ? Groups.of(entity) : null;
  }

  /**
   * Rewrites each path of the entity, or of its copy, that no longer resolves to the remembered
   * file.
   */
  public void restore(Entity entity, XmlEditor xml, AssetLocator locator) {
    Path folder = entity.document().folder();
    for (PathValue use : PathValue.in(entity)) {
      // A group may not be on disk yet, so the model finds it.
      if (group != null
          && group.model() == entity.file().model()
          && Fields.elementsOf(entity, MemberPath.GROUP).contains(use.element())) {
        if (!new Groups.Match(group, Groups.MatchKind.EXACT)
            .equals(group.model().groups().find(folder, use.text()))) {
          xml.setText(use.element(), Groups.pathTo(group, entity.document()));
        }
      } else {
        use.rewrite(
            xml,
            paths.getOrDefault(use.text(), List.of()),
            found ->
                found.location().equals(locator.locate(folder, found.path()))
                    ? found.path()
                    : locator.pathFor(folder, found.location().file()));
      }
    }
  }
}

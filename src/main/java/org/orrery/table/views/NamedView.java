package org.orrery.table.views;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.table.TableQuery;
import org.orrery.xml.Element;

/**
 * A query that the project's settings keep under a name.
 *
 * @param file the path of the file that it shows, or an empty string for all of a game's
 *     definitions
 */
public record NamedView(Element element, String name, String file, TableQuery query) {
  /** The project's views, in the order of the settings. */
  public static List<NamedView> allIn(ProjectModel model) {
    return model.settings().views().stream()
        .filter(bean -> !bean.name.isEmpty())
        .map(
            bean ->
                new NamedView(
                    bean.element(), bean.name, bean.file.replace('\\', '/'), ViewXml.read(bean)))
        .toList();
  }

  /** How a view names a file. */
  static String nameOf(EntityFile file) {
    return file.has(Format.Trait.INDEX) ? "" : file.model().relative(file.document().path());
  }

  public boolean isFor(EntityFile shown) {
    return file.equals(nameOf(shown));
  }

  /** The file that the view shows, or null if the project no longer has it. */
  public @Nullable EntityFile fileIn(ProjectModel model) {
    PrefabIndex index = model.prefabIndex();
    return Stream.concat(
            model.files().stream(),
            index == null
                ? Stream.empty()
                : Stream.concat(Stream.of(index.file()), index.readOnlyFiles().stream()))
        .filter(each -> isFor(each) && each.holdsData())
        .findFirst()
        .orElse(null);
  }
}

package org.orrery.edit;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.model.TableView;
import org.orrery.schema.Settings;
import org.orrery.schema.ViewBean;

/** Lists the views that a rename must follow. */
public final class TableViews {

  private TableViews() {}

  /** The named views of the settings, then those of the open tabs. */
  public static List<TableView> allIn(ProjectModel model) {
    return Stream.concat(
            model.settings().views().stream().map(bean -> named(model, bean)),
            model.tabViews().all().stream())
        .toList();
  }

  private static TableView named(ProjectModel model, ViewBean bean) {
    Path path = Settings.resolve(model.folder(), bean.file);
    PrefabIndex index = model.prefabIndex();
    EntityFile file =
        bean.file.isEmpty() && index != null
            ? index.file()
            : path == null ? null : model.file(path);
    Document settings = Objects.requireNonNull(Entity.enclosing(bean.element())).document();
    return new TableView(bean, file, settings.fileName(), writerOf(settings));
  }

  static TableView.Writer writerOf(Document document) {
    return (transaction, element, attribute, value) ->
        new XmlEditor(transaction, document).setAttribute(element, attribute, value);
  }
}

package org.orrery.edit.refactor;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Transaction;
import org.orrery.edit.SettingsEdits;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.EntityFile;
import org.orrery.model.ProjectModel;
import org.orrery.schema.Settings;
import org.orrery.schema.ViewBean;
import org.orrery.xml.Element;

/** Makes the table's named views follow the rename of a member, a class or a component. */
final class ViewRenames {
  private ViewRenames() {}

  /**
   * Renames a member's columns in each view whose rows have the member. Call it before the rename.
   */
  static void member(
      Transaction transaction,
      ProjectModel model,
      List<RefactoringEdits.Holder> holders,
      String to) {
    forEachView(
        transaction,
        model,
        (view, xml) -> {
          EntityFile file = fileOf(model, view);
          holders.stream()
              .filter(holder -> holder.entity().file() == file)
              .filter(
                  holder ->
                      view.className.isEmpty()
                          || holder.entity().classDef().name().equals(view.className))
              .map(RefactoringEdits.Holder::path)
              .distinct()
              .forEach(
                  path ->
                      renameColumns(xml, view, path.toString(), path.sibling(to).toString(), true));
        });
  }

  /** Renames a class in the views that show only that class, or a component in their columns. */
  static void definition(
      Transaction transaction, ProjectModel model, String tag, String from, String to) {
    forEachView(
        transaction,
        model,
        (view, xml) -> {
          EntityFile file = fileOf(model, view);
          if (file == null || !file.holdsEntities()) {
            return;
          }
          if (tag.equals("class") && view.className.equals(from)) {
            xml.setAttribute(view.element(), "class", to);
          } else if (tag.equals("component")) {
            renameColumns(xml, view, from, to, false);
          }
        });
  }

  private static void forEachView(
      Transaction transaction, ProjectModel model, BiConsumer<ViewBean, XmlEditor> action) {
    for (ViewBean view : model.settings().views()) {
      action.accept(
          view,
          new XmlEditor(transaction, SettingsEdits.settingsFile(transaction, model).document()));
    }
  }

  private static @Nullable EntityFile fileOf(ProjectModel model, ViewBean view) {
    Path path = Settings.resolve(model.folder(), view.file);
    return path == null ? null : model.file(path);
  }

  /**
   * Renames the headings that start with a path.
   *
   * @param whole whether the path is itself a column's heading
   */
  private static void renameColumns(
      XmlEditor xml, ViewBean view, String from, String to, boolean whole) {
    Set<String> formulas =
        view.columns.stream()
            .filter(column -> !column.formula.isEmpty())
            .map(column -> column.name)
            .collect(Collectors.toSet());
    BiConsumer<Element, String> rename =
        (element, attribute) -> {
          String name = element.strippedAttribute(attribute);
          if (formulas.contains(name)) {
            return;
          }
          if (whole && (name.equals(from) || name.equals("<" + from + ">"))) {
            xml.setAttribute(element, attribute, to);
          } else if (name.startsWith(from + ".") || name.startsWith(from + "[")) {
            xml.setAttribute(element, attribute, to + name.substring(from.length()));
          }
        };
    ViewBean.COLUMN_ATTRIBUTES.forEach(attribute -> rename.accept(view.element(), attribute));
    view.columns.forEach(column -> rename.accept(column.element(), "name"));
  }
}

package org.orrery.edit.refactor;

import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.orrery.document.Transaction;
import org.orrery.edit.TableViews;
import org.orrery.model.ClassMember;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.ProjectModel;
import org.orrery.model.TableView;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ViewBean;
import org.orrery.xml.Element;

/** Makes the table's views follow the rename of a member, a class or a component. */
final class ViewRenames {

  private ViewRenames() {}

  /**
   * Renames a member's columns in each view whose rows have the member. Call it before the rename.
   */
  static void member(
      Transaction transaction,
      ProjectModel model,
      ClassMember member,
      List<RefactoringEdits.Holder> holders,
      String to) {
    MemberDef def = member.def(model.schema());
    for (TableView view : TableViews.allIn(model)) {
      EntityFile file = view.file();
      if (file != null && file.has(Format.Trait.PREFABS)) {
        // In another game's files, only a derived member comes from the schema.
        if (def != null && def.isDerived() && !member.component()) {
          renameColumns(transaction, view, member.name(), to, true);
        }
        continue;
      }
      String className = view.bean().className;
      holders.stream()
          .filter(holder -> holder.entity().file() == file)
          .filter(
              holder -> className.isEmpty() || holder.entity().classDef().name().equals(className))
          .map(RefactoringEdits.Holder::path)
          .distinct()
          .forEach(
              path ->
                  renameColumns(
                      transaction, view, path.toString(), path.sibling(to).toString(), true));
    }
  }

  /** Renames a class in the views that show only that class, or a component in their columns. */
  static void definition(
      Transaction transaction, ProjectModel model, String tag, String from, String to) {
    for (TableView view : TableViews.allIn(model)) {
      EntityFile file = view.file();
      if (file == null || !file.holdsEntities()) {
        continue;
      }
      if (tag.equals("class") && view.bean().className.equals(from)) {
        view.writer().set(transaction, view.bean().element(), "class", to);
      } else if (tag.equals("component")) {
        renameColumns(transaction, view, from, to, false);
      }
    }
  }

  /**
   * Renames the headings that start with a path.
   *
   * @param whole whether the path is itself a column's heading
   */
  private static void renameColumns(
      Transaction transaction, TableView view, String from, String to, boolean whole) {
    ViewBean bean = view.bean();
    Set<String> formulas =
        bean.columns.stream()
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
            view.writer().set(transaction, element, attribute, to);
          } else if (name.startsWith(from + ".") || name.startsWith(from + "[")) {
            view.writer().set(transaction, element, attribute, to + name.substring(from.length()));
          }
        };
    ViewBean.COLUMN_ATTRIBUTES.forEach(attribute -> rename.accept(bean.element(), attribute));
    bean.columns.forEach(column -> rename.accept(column.element(), "name"));
  }
}

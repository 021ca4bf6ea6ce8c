package org.orrery.table.views;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.SettingsEdits;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.schema.ViewBean;
import org.orrery.table.ColumnLayout;
import org.orrery.table.TableQuery;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * Adds, updates, renames and deletes named views. Only what differs is written, so that changes
 * merge.
 */
public final class ViewEdits {
  private ViewEdits() {}

  /** Adds a view at the end of the settings, and creates the settings file if there is none. */
  public static NamedView add(
      Transaction transaction, EntityFile file, String typed, TableQuery query) {
    ProjectModel model = file.model();
    String name = freeName(model, typed, null);
    String path = NamedView.nameOf(file);
    Document document = settings(transaction, model);
    XmlEditor xml = new XmlEditor(transaction, document);
    Element view =
        xml.layout()
            .insert(
                requireNonNull(document.top().firstElement()),
                Element.selfClosing(ViewBean.TAG),
                null);
    xml.setAttribute(view, "name", name);
    write(xml, view, path, query);
    transaction.flush();
    return new NamedView(view, name, path, query);
  }

  /** Makes a view show a file with a query. */
  public static void update(
      Transaction transaction, NamedView view, EntityFile file, TableQuery query) {
    write(
        new XmlEditor(transaction, settings(transaction, file.model())),
        view.element(),
        NamedView.nameOf(file),
        query);
  }

  public static void rename(
      Transaction transaction, ProjectModel model, NamedView view, String typed) {
    write(
        new XmlEditor(transaction, settings(transaction, model)),
        view.element(),
        Map.of("name", freeName(model, typed, view)));
  }

  public static void delete(Transaction transaction, ProjectModel model, NamedView view) {
    new XmlEditor(transaction, settings(transaction, model)).layout().remove(view.element());
  }

  private static Document settings(Transaction transaction, ProjectModel model) {
    Document document = SettingsEdits.settingsFile(transaction, model).document();
    document.refuseIfBroken();
    if (document.top().firstElement() == null) {
      throw new Refusal(document.fileName() + " has no <orrery> element. Add one as text first.");
    }
    return document;
  }

  private static String freeName(ProjectModel model, String typed, @Nullable NamedView renamed) {
    String name = typed.strip();
    if (name.isEmpty()) {
      throw new Refusal("A view needs a name.");
    }
    for (NamedView other : NamedView.allIn(model)) {
      if (other.name().equalsIgnoreCase(name)
          && (renamed == null || other.element() != renamed.element())) {
        throw new Refusal("There is already a view called " + Phrases.quote(other.name()) + ".");
      }
    }
    return name;
  }

  private static void write(XmlEditor xml, Element view, String file, TableQuery query) {
    write(xml, view, Map.of("file", file));
    write(xml, view, ViewXml.attributes(query));
    List<ColumnLayout.Entry> entries = query.layout().entries();
    Set<String> names = entries.stream().map(ColumnLayout.Entry::name).collect(Collectors.toSet());
    Map<String, Element> kept = new LinkedHashMap<>();
    for (Element column : view.children(ViewBean.COLUMN_TAG)) {
      String name = column.strippedAttribute("name");
      if (!names.contains(name) || kept.putIfAbsent(name, column) != null) {
        xml.layout().remove(column);
      }
    }
    Deque<Element> unplaced = new ArrayDeque<>(kept.values());
    for (ColumnLayout.Entry entry : entries) {
      Element column = kept.get(entry.name());
      if (column == null) {
        column =
            xml.layout().insert(view, Element.selfClosing(ViewBean.COLUMN_TAG), unplaced.peek());
      } else if (column != unplaced.peek()) {
        xml.layout().move(column, view, unplaced.peek());
      }
      unplaced.remove(column);
      write(xml, column, ViewXml.attributes(entry));
    }
  }

  private static void write(XmlEditor xml, Element element, Map<String, String> attributes) {
    attributes.forEach(
        (name, value) -> {
          String refusal = Escapes.refusal(value);
          if (refusal != null) {
            throw new Refusal(refusal);
          }
          if (!element.strippedAttribute(name).equals(value)) {
            xml.setOrRemoveAttribute(element, name, value);
          }
        });
  }
}

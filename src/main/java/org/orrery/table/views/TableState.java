package org.orrery.table.views;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.ProjectModel;
import org.orrery.model.TableView;
import org.orrery.schema.Binder;
import org.orrery.schema.ViewBean;
import org.orrery.schema.value.Numbers;
import org.orrery.table.TableQuery;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlParser;

/**
 * What one tab remembers of its table: the query, the named view that it came from, the collapsed
 * groups and the scroll position. It outlives the table, and is stored in the preferences as text.
 */
public final class TableState {
  private TableQuery query;

  /** The view that was opened or saved last, as it was when the settings were last read. */
  private @Nullable NamedView view;

  private boolean viewExists;
  private @Nullable Entity lead;
  private boolean restored;
  private Set<String> collapsed = Set.of();
  private Scroll scroll = new Scroll(0, 0);
  private @Nullable Bound bound;

  /** A query's XML, which is kept because a paste of many labels asks for it once for each. */
  private record Bound(TableQuery query, @Nullable ViewBean bean) {}

  /** The top line in view, and how far the columns are scrolled, in pixels. */
  public record Scroll(int line, int x) {}

  public TableState(EntityFile file) {
    query = TableQuery.initial(file);
  }

  public TableQuery query() {
    return query;
  }

  public void setQuery(TableQuery next) {
    query = next;
  }

  public Set<String> collapsed() {
    return collapsed;
  }

  public Scroll scroll() {
    return scroll;
  }

  /** Records the position, and the entity that was selected at the time. */
  public void setPosition(Scroll at, Set<String> collapsedGroups, @Nullable Entity selected) {
    scroll = at;
    collapsed = collapsedGroups;
    lead = selected;
    restored = false;
  }

  /**
   * Whether the position was recorded while an entity was selected, or in an earlier run of the
   * editor.
   */
  public boolean wasLeftWith(@Nullable Entity selected) {
    return restored || selected == lead;
  }

  /** The named view that the query came from, or null if there is none or it has been deleted. */
  public @Nullable NamedView view() {
    return viewExists ? view : null;
  }

  /** Whether the query differs from that of its named view. */
  public boolean isModified() {
    return view != null
        && viewExists
        && !view.query().equals(query.withFilter(query.filter().strip()));
  }

  /** Takes the query of a named view or, for null, the one that the file opens with. */
  public void open(EntityFile file, @Nullable NamedView named) {
    view = named;
    viewExists = named != null;
    query = named == null ? TableQuery.initial(file) : named.query();
  }

  /**
   * Finds the named view again after the settings changed. Unless the user has changed the query,
   * it follows the view through a rename, an undo or a merge.
   */
  public void follow(ProjectModel model) {
    NamedView old = view;
    if (old == null) {
      return;
    }
    List<NamedView> all = NamedView.allIn(model);
    NamedView now =
        Stream.concat(
                all.stream().filter(each -> each.element() == old.element()),
                all.stream().filter(each -> each.name().equals(old.name())))
            .findFirst()
            .orElse(null);
    if (now != null && viewExists && !isModified() && !now.query().equals(old.query())) {
      query = now.query();
    }
    viewExists = now != null;
    view = now == null ? old : now;
  }

  /** The state as one XML element, which is a view with some more attributes. */
  public String text() {
    NamedView named = view();
    Map<String, String> attributes = ViewXml.attributes(query);
    attributes.put("name", named == null ? "" : named.name());
    attributes.put("modified", isModified() ? "true" : "");
    attributes.put("line", String.valueOf(scroll.line));
    attributes.put("x", String.valueOf(scroll.x));
    StringBuilder text = new StringBuilder(tag(ViewBean.TAG, attributes, ">"));
    query
        .layout()
        .entries()
        .forEach(entry -> text.append(tag(ViewBean.COLUMN_TAG, ViewXml.attributes(entry), "/>")));
    collapsed.forEach(key -> text.append(tag("collapsed", Map.of("key", key), "/>")));
    return text + "</" + ViewBean.TAG + ">";
  }

  private static String tag(String name, Map<String, String> attributes, String end) {
    return attributes.entrySet().stream()
        .filter(each -> !each.getValue().isEmpty())
        .map(each -> attribute(each.getKey(), each.getValue()))
        .collect(Collectors.joining("", "<" + name, end));
  }

  /**
   * Reads what {@link #text} wrote. Empty or damaged text gives the state that a file opens with.
   */
  public static TableState parse(EntityFile file, String text) {
    TableState state = new TableState(file);
    ViewBean bean = beanOf(text);
    if (bean != null) {
      Element stored = bean.element();
      NamedView named =
          NamedView.allIn(file.model()).stream()
              .filter(each -> each.name().equals(bean.name))
              .findFirst()
              .orElse(null);
      state.open(file, named);
      if (named == null || stored.attribute("modified") != null) {
        state.query = ViewXml.read(bean);
      }
      state.setPosition(
          new Scroll(
              (int) Numbers.parse(stored.strippedAttribute("line"), 0),
              (int) Numbers.parse(stored.strippedAttribute("x"), 0)),
          stored.children("collapsed").stream()
              .map(each -> each.strippedAttribute("key"))
              .collect(Collectors.toSet()),
          null);
      state.restored = true;
    }
    return state;
  }

  private static String attribute(String name, String value) {
    return " " + name + "=\"" + Escapes.attribute(value, "\"", Encoding.DEFAULT) + "\"";
  }

  /**
   * The query as a view for a rename to edit. Undoing the rename takes back only what it changed,
   * and keeps the choices that were made since. Returns null if the query has a character that XML
   * cannot hold.
   */
  public @Nullable TableView asView(EntityFile file) {
    if (bound == null || !bound.query().equals(query)) {
      bound = new Bound(query, beanOf(text()));
    }
    ViewBean bean = bound.bean();
    return bean == null
        ? null
        : new TableView(
            bean,
            file,
            "the table of " + file.shortName(),
            (transaction, element, name, value) -> {
              String old = attribute(name, Objects.requireNonNull(element.attribute(name)));
              String now = attribute(name, value);
              transaction.changeOutsideFiles(() -> replace(old, now), () -> replace(now, old));
            });
  }

  private void replace(String attribute, String replacement) {
    ViewBean bean = beanOf(text().replace(attribute, replacement));
    query = bean == null ? query : ViewXml.read(bean);
  }

  /** Returns null for empty or damaged text. */
  private static @Nullable ViewBean beanOf(String text) {
    try {
      Element stored = XmlParser.parse(text).child(ViewBean.TAG);
      return stored == null ? null : Binder.bind(stored, ViewBean.class);
    } catch (XmlException damaged) {
      return null;
    }
  }
}

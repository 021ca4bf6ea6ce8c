package org.orrery.table.views;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.orrery.schema.ViewBean;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.table.ColumnLayout;
import org.orrery.table.TableQuery;

/** Converts between a query and the attributes of a view's XML. An empty value is not written. */
final class ViewXml {
  private ViewXml() {}

  static TableQuery read(ViewBean view) {
    Map<String, ColumnLayout.Entry> entries = new LinkedHashMap<>();
    for (ViewBean.ColumnBean column : view.columns) {
      entries.putIfAbsent(
          column.name,
          new ColumnLayout.Entry(
              column.name,
              column.formula,
              BoolSyntax.isTrue(column.pinned),
              BoolSyntax.isTrue(column.hidden)));
    }
    entries.remove("");
    ColumnLayout.Others others =
        Stream.of(ColumnLayout.Others.values())
            .filter(each -> each.name().equalsIgnoreCase(view.otherColumns))
            .findFirst()
            .orElse(ColumnLayout.Others.DIFFERING);
    return new TableQuery(
        view.className.isEmpty() ? null : view.className,
        view.filter,
        view.sort,
        BoolSyntax.isTrue(view.descending),
        view.group,
        new ColumnLayout(List.copyOf(entries.values()), others),
        new TableQuery.Display(
            BoolSyntax.isTrue(view.footer),
            BoolSyntax.isTrue(view.colorScale),
            view.chartX,
            view.chartY));
  }

  static Map<String, String> attributes(TableQuery query) {
    ColumnLayout.Others others = query.layout().others();
    Map<String, String> all = new LinkedHashMap<>();
    all.put("class", Objects.requireNonNullElse(query.className(), ""));
    all.put("filter", query.filter().strip());
    all.put("sort", query.sortBy());
    all.put("descending", query.descending() ? "true" : "");
    all.put("group", query.groupBy());
    all.put(
        "other-columns",
        others == ColumnLayout.Others.DIFFERING ? "" : others.name().toLowerCase(Locale.ROOT));
    all.put("footer", query.display().footer() ? "" : "false");
    all.put("color-scale", query.display().colorScale() ? "" : "false");
    all.put("chart-x", query.display().chartX());
    all.put("chart-y", query.display().chartY());
    return all;
  }

  static Map<String, String> attributes(ColumnLayout.Entry column) {
    Map<String, String> all = new LinkedHashMap<>();
    all.put("name", column.name());
    all.put("formula", column.formula());
    all.put("pinned", column.pinned() ? "true" : "");
    all.put("hidden", column.hidden() ? "true" : "");
    return all;
  }
}

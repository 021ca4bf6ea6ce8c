package org.orrery.ui.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.text.Text;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.Records;
import org.orrery.model.TypeId;
import org.orrery.schema.Hint;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.ui.controls.Fonts;
import org.orrery.ui.controls.VirtualList;
import org.orrery.xml.Element;

/**
 * Turns the sheet's rows into lines, leaving out those that are folded or filtered away. This runs
 * over every member on each refresh, so it builds no views and looks up as little as it can.
 */
final class SheetLines {
  private static final double NAME_PADDING = 20;

  /** Reused, so that the same longest name is laid out only once. */
  private static final Text MEASURED = new Text();

  static {
    MEASURED.setFont(Fonts.regular(12.5));
  }

  private final SheetContext sheet;
  private final Folds folds;
  private final List<String> words;
  private final double nameWidth;
  private final List<VirtualList.Line> lines = new ArrayList<>();

  private SheetLines(SheetContext sheet, List<SheetRow> rows, String filter) {
    this.sheet = sheet;
    folds = sheet.folds();
    words = filter.isBlank() ? List.of() : List.of(filter.strip().split("\\s+"));
    String longest = "";
    for (SheetRow row : rows) {
      String name =
          row.entity().isPrefab() || row.windowName() != null ? row.label() : row.path().name();
      if (name.length() > longest.length()) {
        longest = name;
      }
    }
    MEASURED.setText(longest);
    nameWidth = MEASURED.getLayoutBounds().getWidth() + NAME_PADDING;
  }

  /** While there is a filter, every match is shown, whether or not its section is folded. */
  static List<VirtualList.Line> of(SheetContext sheet, List<SheetRow> rows, String filter) {
    SheetLines builder = new SheetLines(sheet, rows, filter);
    Map<Section, List<SheetRow>> sections = new EnumMap<>(Section.class);
    for (SheetRow row : rows) {
      if (builder.words.isEmpty() || builder.matches(row)) {
        sections.computeIfAbsent(row.section(), absent -> new ArrayList<>()).add(row);
      }
    }
    sections.forEach(builder::addSection);
    return builder.lines;
  }

  /** Unfolds everything around a member, which is a row's own or is inside the row's record. */
  static void unfold(Folds folds, SheetRow row, MemberPath path) {
    folds.open(row.section());
    folds.open(MemberGroup.of(row));
    if (row.isMinor()) {
      folds.openMinor(MemberGroup.of(row));
    }
    Stream.iterate(path, Objects::nonNull, each -> each.isNested() ? each.parent() : null)
        .forEach(folds::open);
  }

  /** The index of the line that shows a member of a section, or -1. */
  static int indexOf(List<VirtualList.Line> lines, Section section, MemberPath path) {
    int item = -1;
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i) instanceof RowView.Line line
          && line.row().section() == section
          && line.row().path().equals(path)) {
        return i;
      }
      if (lines.get(i) instanceof ItemView.Line line
          && line.row().path().child(line.index() + 1, path.name()).equals(path)) {
        item = i;
      }
    }
    return item;
  }

  /** Each word must be in the path or a value of the member, or of one member inside it. */
  private boolean matches(SheetRow row) {
    Member member = row.member();
    return matches(member, row.label())
        || (member.def().isRecord()
            && Records.allInside(row.owner(), row.path()).stream()
                .anyMatch(each -> matches(each, "")));
  }

  private boolean matches(Member member, String label) {
    String path = member.path() + " " + label;
    return words.stream()
        .allMatch(
            word ->
                Phrases.containsIgnoreCase(path, word)
                    || (!member.def().isRecord()
                        && member.values().stream()
                            .anyMatch(
                                value ->
                                    Phrases.containsIgnoreCase(searchText(member, value), word))));
  }

  /** The sheet shows a descriptor by its label, so that matches as well as its number. */
  private String searchText(Member member, String value) {
    TypeId type = member.def().type() == ValueType.DESCRIPTOR ? TypeId.parse(value) : null;
    Entity descriptor = type == null ? null : sheet.editor().model().catalog().descriptor(type);
    return descriptor == null ? value : value + " " + descriptor.title();
  }

  private boolean isOpen(Object key) {
    return !words.isEmpty() || folds.isOpen(key);
  }

  private void addSection(Section section, List<SheetRow> rows) {
    lines.add(new SectionHeader.Line(sheet, rows, isOpen(section)));
    if (isOpen(section)) {
      Map<MemberGroup, List<SheetRow>> groups =
          isSorted(rows.get(0))
              ? new TreeMap<>(Comparator.comparing(MemberGroup::name))
              : new LinkedHashMap<>();
      List<SheetRow> own = new ArrayList<>();
      groups.put(new MemberGroup(section, ""), own);
      for (SheetRow row : rows) {
        boolean direct = row.path().component().isEmpty() && !row.path().isNested();
        (direct ? own : groups.computeIfAbsent(MemberGroup.of(row), absent -> new ArrayList<>()))
            .add(row);
      }
      groups.forEach(this::addGroup);
    }
  }

  /** Components are sorted by name, unless their order is the file's own. */
  private static boolean isSorted(SheetRow row) {
    return row.entity().isPrefab()
        ? PrefabIndex.of(row.entity()).prefabs().profile().sortedSchema()
        : row.canInherit();
  }

  /** Seldom changed members are behind a link, unless they have a problem. */
  private void addGroup(MemberGroup group, List<SheetRow> rows) {
    if (!group.name().isEmpty()) {
      lines.add(new MemberGroup.Heading(sheet, group, rows, isOpen(group)));
    }
    if (!isOpen(group)) {
      return;
    }
    int minor = 0;
    for (SheetRow row : rows) {
      boolean hideable =
          words.isEmpty()
              && row.isMinor()
              && row.problems(sheet.editor().project().problems()).isEmpty();
      minor += hideable ? 1 : 0;
      if (!hideable || folds.showsMinor(group)) {
        addRow(row, 0);
      }
    }
    if (minor > 0) {
      lines.add(new MemberGroup.MinorLink(folds, group, minor));
    }
  }

  private void addRow(SheetRow row, int depth) {
    lines.add(new RowView.Line(sheet, row, depth, nameWidth));
    if (!row.isContainer() || !isOpen(row.path())) {
      return;
    }
    if (!row.member().isList()) {
      // A record that is shown only because its list matches keeps all its members.
      boolean whole = words.isEmpty() || !matches(row);
      row.children(0)
          .filter(child -> whole || matches(child))
          .forEach(child -> addRow(child, depth + 1));
    } else if (row.mixed().isEmpty()) {
      if (row.member().def().hint() == Hint.CURVE) {
        lines.add(new CurveView.Line(sheet, row, depth));
      }
      if (!row.member().values().isEmpty()) {
        addItems(row, depth);
      }
    }
  }

  /** A record's lists, inner records and undeclared members go under its row of the table. */
  private void addItems(SheetRow row, int depth) {
    List<MemberDef> columns = row.columns();
    Set<String> inColumns = columns.stream().map(MemberDef::name).collect(Collectors.toSet());
    boolean isRecord = row.member().def().isRecord();
    boolean nests = isRecord && row.recordMembers().size() > columns.size();
    if (!columns.isEmpty()) {
      lines.add(new ItemView.Headings(row, columns, depth));
    }
    for (int index = 0; index < row.member().values().size(); index++) {
      lines.add(new ItemView.Line(sheet, row, index, columns, depth));
      if (nests
          || (isRecord && writesOthers(row.member().fields().get(index).element(), inColumns))) {
        row.children(index + 1)
            .filter(child -> !inColumns.contains(child.path().name()))
            .forEach(child -> addRow(child, depth + 2));
      }
    }
  }

  private static boolean writesOthers(Element item, Set<String> names) {
    return item.attributes().stream().anyMatch(each -> !names.contains(each.name()))
        || item.children().stream().anyMatch(each -> !names.contains(each.name()));
  }
}

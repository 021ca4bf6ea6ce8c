package org.orrery.ui.hierarchy;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Format;

/** Gives the parent and the children of each row. */
interface TreeStructure {
  static TreeStructure of(Entity root, Grouping grouping) {
    return grouping == Grouping.FLAT && !root.file().has(Format.Trait.INDEX)
        ? new NestedStructure(root)
        : new LibraryStructure(root, grouping);
  }

  @Nullable Row parent(Row row);

  List<Row> children(Row row);

  boolean hasChildren(Row row);

  boolean startsOpen(Row row);

  /** A row's ancestors, nearest first. */
  default Stream<Row> above(Row row) {
    return Stream.iterate(parent(row), Objects::nonNull, this::parent);
  }
}

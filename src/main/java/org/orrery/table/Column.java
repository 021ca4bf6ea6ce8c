package org.orrery.table;

import org.orrery.model.Field;
import org.orrery.model.MemberPath;
import org.orrery.schema.ValueType;

/**
 * A column of the table.
 *
 * @param title its heading, in the window and in CSV
 * @param type the type of the first member found with this path. In another class that member may
 *     have a different type
 * @param formula the expression that computes the column, or an empty string for a member's column
 */
public record Column(MemberPath path, String title, ValueType type, String formula) {
  /**
   * The titles of an instance's ancestors. Its path cannot clash with a member's, because XML names
   * have no parentheses.
   */
  static final Column PARENT = new Column(MemberPath.of("(parent)"), "parent", ValueType.STRING);

  /** The path that identifies an instance in CSV. The window does not show this column. */
  static final Column PATH = new Column(MemberPath.of("(path)"), "path", ValueType.STRING);

  static final Column LABEL = new Column(MemberPath.LABEL, "label", ValueType.STRING);
  static final Column TYPE = new Column(MemberPath.TYPE, "type", ValueType.INT);
  static final Column CLASS = new Column(MemberPath.CLASS, "class", ValueType.STRING);
  static final Column EXTENDS = new Column(MemberPath.EXTENDS, "extends", ValueType.DESCRIPTOR);
  static final Column TRANSIENT = new Column(MemberPath.TRANSIENT, "transient", ValueType.BOOL);
  static final Column NAME = new Column(MemberPath.NAME, "name", ValueType.STRING);
  static final Column TAG = new Column(Field.TAG, "(tag)", ValueType.STRING);

  /** The title in the tree of an entity that has no single member for its name. */
  static final Column TITLE = new Column(MemberPath.of("(title)"), "(name)", ValueType.STRING);

  /**
   * Like {@link #PARENT} and {@link #PATH}, for files in which "parent" or "path" may be a member's
   * name.
   */
  static final Column ELEMENT_PARENT = new Column(PARENT.path, "(parent)", ValueType.STRING);

  static final Column ELEMENT_PATH = new Column(PATH.path, "(path)", ValueType.STRING);

  static final Column PART_NAME =
      new Column(MemberPath.attribute("name"), "name", ValueType.STRING);
  static final Column PART_PARENT = new Column(MemberPath.PARENT, "parent", ValueType.STRING);
  static final Column PART_TYPE = new Column(MemberPath.TYPE, "type", ValueType.STRING);
  static final Column DESCRIPTOR = new Column(MemberPath.TYPE, "descriptor", ValueType.DESCRIPTOR);
  static final Column ID = new Column(MemberPath.ID, "id", ValueType.INT);

  public Column(MemberPath path, String title, ValueType type) {
    this(path, title, type, "");
  }

  public boolean isFormula() {
    return !formula.isEmpty();
  }

  public boolean isNumeric() {
    return type == ValueType.INT || type == ValueType.FLOAT;
  }

  /**
   * Whether the column holds quantities, whose mean and spread mean something. An id is no
   * quantity.
   */
  public boolean isQuantity() {
    return isNumeric() && !equals(TYPE) && !equals(ID);
  }
}

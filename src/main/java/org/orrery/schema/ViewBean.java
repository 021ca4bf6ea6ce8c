package org.orrery.schema;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.ArrayList;
import java.util.List;

/** A named view of the table, as the settings write it. Columns are named by their headings. */
@XmlRootElement(name = ViewBean.TAG)
public final class ViewBean extends Bean {
  public static final String TAG = "view";
  public static final String COLUMN_TAG = "column";

  /** The attributes of a view that each name one column. */
  public static final List<String> COLUMN_ATTRIBUTES =
      List.of("sort", "group", "chart-x", "chart-y");

  @XmlAttribute public String name = "";
  @XmlAttribute public String file = "";

  @XmlAttribute(name = "class")
  public String className = "";

  @XmlAttribute public String filter = "";
  @XmlAttribute public String sort = "";
  @XmlAttribute public String descending = "false";
  @XmlAttribute public String group = "";

  @XmlAttribute(name = "other-columns")
  public String otherColumns = "differing";

  @XmlAttribute public String footer = "true";

  @XmlAttribute(name = "color-scale")
  public String colorScale = "true";

  @XmlAttribute(name = "chart-x")
  public String chartX = "";

  @XmlAttribute(name = "chart-y")
  public String chartY = "";

  @XmlElement(name = COLUMN_TAG)
  public List<ColumnBean> columns = new ArrayList<>();

  /** A column that a view places, pins, hides or computes. */
  public static final class ColumnBean extends Bean {
    @XmlAttribute public String name = "";
    @XmlAttribute public String formula = "";
    @XmlAttribute public String pinned = "false";
    @XmlAttribute public String hidden = "false";
  }

  void addFaultsTo(List<Fault> faults) {
    requireName(this, name, faults);
    columns.forEach(column -> requireName(column, column.name, faults));
    if (!List.of("differing", "all", "none").contains(otherColumns)) {
      String message = "other-columns must be differing, all or none, not '" + otherColumns + "'.";
      faults.add(new Fault(element(), "other-columns", Fault.Kind.BAD_VALUE, message));
    }
  }

  private static void requireName(Bean bean, String name, List<Fault> faults) {
    if (name.isEmpty()) {
      String message = "<" + bean.element().name() + "> needs a name.";
      faults.add(new Fault(bean.element(), "name", Fault.Kind.MISSING_VALUE, message));
    }
  }
}

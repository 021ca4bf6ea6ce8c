package org.orrery.schema;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElements;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The JAXB beans of schema files and settings files. Attributes are bound as text, so that a bad
 * value can be reported instead of being dropped. The files in {@code xsd} describe the same
 * elements and attributes, and a test compares them with these beans.
 */
final class Beans {

  private Beans() {}

  @XmlRootElement(name = "schema")
  static final class SchemaBean extends Bean {
    @XmlElements({
      @XmlElement(name = "class", type = DefinitionBean.class),
      @XmlElement(name = "component", type = DefinitionBean.class),
      @XmlElement(name = "record", type = DefinitionBean.class),
      @XmlElement(name = "action", type = ActionBean.class),
      @XmlElement(name = "rule", type = RuleBean.class),
      @XmlElement(name = "common", type = SharedMembersBean.class),
      @XmlElement(name = "spatial", type = SharedMembersBean.class)
    })
    List<Bean> content = new ArrayList<>();
  }

  /** A class, a component or a record. */
  static final class DefinitionBean extends Bean {
    @XmlAttribute String name = "";

    @XmlAttribute(name = "extends")
    String parent = "";

    @XmlAttribute @Nullable String spatial;
    @XmlAttribute @Nullable String children;
    @XmlAttribute String script = "";
    @XmlAttribute String doc = "";

    @XmlElement(name = "member")
    List<MemberBean> members = new ArrayList<>();

    @XmlElements({
      @XmlElement(name = "hears", type = WireBean.class),
      @XmlElement(name = "sends", type = WireBean.class)
    })
    List<WireBean> wires = new ArrayList<>();
  }

  /** The members of every class, or of every spatial class. Only the built-in schema has these. */
  static final class SharedMembersBean extends Bean {
    @XmlElement(name = "member")
    List<MemberBean> members = new ArrayList<>();
  }

  static final class MemberBean extends Bean {
    @XmlAttribute String name = "";
    @XmlAttribute String type = "string";
    @XmlAttribute @Nullable String min;
    @XmlAttribute @Nullable String max;

    @XmlAttribute(name = "default")
    @Nullable String defaultValue;

    @XmlAttribute(name = "default-from")
    String defaultFrom = "";

    @XmlAttribute(name = "class")
    String targetClass = "";

    @XmlAttribute String mutable = "false";
    @XmlAttribute String list = "false";
    @XmlAttribute String required = "false";
    @XmlAttribute String own = "false";
    @XmlAttribute String condition = "false";
    @XmlAttribute String values = "";
    @XmlAttribute String formula = "";
    @XmlAttribute String show = "";
    @XmlAttribute String doc = "";

    @XmlElement(name = "default")
    List<DefaultBean> defaults = new ArrayList<>();
  }

  /** A default value. Its content is data, which the model reads from the element. */
  static final class DefaultBean extends Bean {}

  static final class ActionBean extends Bean {
    @XmlAttribute String name = "";
    @XmlAttribute String payload = "";
    @XmlAttribute @Nullable String external;
    @XmlAttribute String doc = "";
  }

  static final class RuleBean extends Bean {
    @XmlAttribute(name = "class")
    String className = "";

    @XmlAttribute String check = "";
    @XmlAttribute String severity = "warning";
    @XmlAttribute String message = "";
  }

  static final class WireBean extends Bean {
    @XmlAttribute String action = "";
    @XmlAttribute String member = "";
  }

  @XmlRootElement(name = "orrery")
  static final class SettingsBean extends Bean {
    @XmlAttribute String handedness = "left";
    @XmlAttribute String shading = "lit";
    @XmlAttribute String unit = "1";

    @XmlAttribute(name = "mesh-formats")
    String meshFormats = "";

    @XmlAttribute String profile = "";
    @XmlElement List<PathBean> assets = new ArrayList<>();

    @XmlElement(name = "layer")
    List<PathBean> layers = new ArrayList<>();

    @XmlElement(name = ViewBean.TAG)
    List<ViewBean> views = new ArrayList<>();
  }

  /** An asset folder or a layer. */
  static final class PathBean extends Bean {
    @XmlAttribute String path = "";
  }
}

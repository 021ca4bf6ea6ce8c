package org.orrery.schema;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import org.jspecify.annotations.Nullable;

/** The JAXB shapes of schema and settings elements. Values stay text so that faults can be told. */
final class Beans {
  private Beans() {}

  @XmlRootElement(name = "class")
  static final class ClassBean {
    @XmlAttribute String name = "";

    @XmlAttribute(name = "extends")
    String parent = "";

    @XmlAttribute @Nullable String spatial;
    @XmlAttribute @Nullable String children;
    @XmlAttribute String doc = "";
  }

  @XmlRootElement(name = "member")
  static final class MemberBean {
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
    @XmlAttribute String values = "";
    @XmlAttribute String doc = "";
  }

  @XmlRootElement(name = "action")
  static final class ActionBean {
    @XmlAttribute String name = "";
    @XmlAttribute String payload = "";
    @XmlAttribute @Nullable String external;
    @XmlAttribute String doc = "";
  }

  @XmlRootElement(name = "hears")
  static final class WireBean {
    @XmlAttribute String action = "";
    @XmlAttribute String member = "";
  }

  @XmlRootElement(name = "orrery")
  static final class SettingsBean {
    @XmlAttribute String handedness = "left";
    @XmlAttribute String unit = "1";

    @XmlAttribute(name = "mesh-formats")
    String meshFormats = "";
  }

  @XmlRootElement(name = "assets")
  static final class AssetsBean {
    @XmlAttribute String path = "";
  }
}

package org.orrery.profile;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.Bean;

/**
 * The JAXB beans of a profile file. Attributes are bound as text, so that a bad value can be
 * reported.
 */
final class ProfileBeans {
  private ProfileBeans() {}

  @XmlRootElement(name = "profile")
  static final class ProfileBean extends Bean {
    @XmlAttribute String title = "";
    @XmlAttribute String noun = "entity";
    @XmlAttribute String code = "";
    @XmlAttribute String detect = "";

    @XmlAttribute(name = "strict-xml")
    String strictXml = "false";

    @XmlAttribute String placeholders = "";
    @XmlAttribute String mentions = "";

    @XmlAttribute(name = "sorted-schema")
    String sortedSchema = "false";

    @XmlAttribute(name = "refused-characters")
    String refusedCharacters = "";

    @XmlElement(name = "entity")
    List<EntityBean> entities = new ArrayList<>();

    @XmlElement(name = "parent")
    List<ParentBean> parents = new ArrayList<>();

    @XmlElement(name = "merge")
    List<MergeBean> merges = new ArrayList<>();

    @XmlElement(name = "layers")
    List<LayersBean> layers = new ArrayList<>();

    @XmlElement(name = "reference")
    List<ReferenceBean> references = new ArrayList<>();

    @XmlElement(name = "prefix")
    List<PrefixBean> prefixes = new ArrayList<>();

    @XmlElement(name = "new-file")
    List<NewFileBean> newFiles = new ArrayList<>();
  }

  static final class EntityBean extends Bean {
    @XmlAttribute String files = "";
    @XmlAttribute String element = "*";
    @XmlAttribute String root = "";
    @XmlAttribute String kind = "";

    @XmlAttribute(name = "named-by")
    String namedBy = "value";

    @XmlAttribute String name = "";
    @XmlAttribute String scope = "0";

    @XmlAttribute(name = "abstract")
    String abstractNames = "";

    @XmlAttribute(name = "abstract-if")
    String abstractIf = "";
  }

  static final class ParentBean extends Bean {
    @XmlAttribute String at = "";
    @XmlAttribute String key = "";
    @XmlAttribute String separator = "";
    @XmlAttribute String search = "";

    @XmlAttribute(name = "max-depth")
    String maxDepth = "1000000";
  }

  static final class MergeBean extends Bean {
    @XmlAttribute String match = "first";
    @XmlAttribute String append = "";

    @XmlAttribute(name = "empty-removes")
    String emptyRemoves = "false";

    @XmlAttribute(name = "replaces-attributes")
    String replacesAttributes = "false";

    @XmlAttribute(name = "text-replaces-children")
    String textReplacesChildren = "false";

    @XmlAttribute(name = "ignore-case")
    String ignoreCase = "false";

    @XmlAttribute(name = "unique-tags")
    String uniqueTags = "false";

    @XmlAttribute String arithmetic = "decimal";

    @XmlElement(name = "mark")
    List<MarkBean> marks = new ArrayList<>();
  }

  static final class MarkBean extends Bean {
    @XmlAttribute String action = "";
    @XmlAttribute String attribute = "";
    @XmlAttribute @Nullable String value;

    @XmlAttribute(name = "any-case")
    String anyCase = "false";

    @XmlAttribute String element = "";
    @XmlAttribute String prefix = "";
    @XmlAttribute String keep = "false";
  }

  static final class LayersBean extends Bean {
    @XmlAttribute(name = "whole-folders")
    String wholeFolders = "";

    @XmlAttribute String deleted = "";
    @XmlAttribute String stored = "";
    @XmlAttribute String patches = "";
    @XmlAttribute String wrapper = "";

    @XmlAttribute(name = "override-file")
    String overrideFile = "";

    @XmlAttribute(name = "entity-file")
    String entityFile = "";

    @XmlAttribute(name = "base-files")
    String baseFiles = "";

    @XmlAttribute(name = "mod-files")
    String modFiles = "";

    @XmlAttribute String installs = "";
  }

  static final class ReferenceBean extends Bean {
    @XmlAttribute String at = "";
    @XmlAttribute String except = "";
    @XmlAttribute String in = "value";
    @XmlAttribute String to = "";
    @XmlAttribute String among = "";
    @XmlAttribute String file = "";
    @XmlAttribute String missing = "warning";
    @XmlAttribute String art = "none";
  }

  static final class PrefixBean extends Bean {
    @XmlAttribute String text = "";
    @XmlAttribute String folder = "";
    @XmlAttribute String beside = "";
  }

  static final class NewFileBean extends Bean {
    @XmlAttribute String path = "";
  }
}

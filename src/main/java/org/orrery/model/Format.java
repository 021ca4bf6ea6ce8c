package org.orrery.model;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.variant.Variants;
import org.orrery.xml.Element;
import org.orrery.xml.GameParser;

/** One kind of file. Panels, rules and operations ask for its traits, never for the kind. */
public interface Format {
  /** What a kind of file holds. */
  enum Trait {
    /** A flat list of descriptors. */
    DESCRIPTORS,
    /** Instances of descriptors, nested. */
    INSTANCES,
    /** Its instances have ids, which its references use in place of names. */
    IDS,
    /** A flat list of parts that name their parents. */
    PARTS,
    /** Classes and components. */
    SCHEMA,
    /** The project's settings. */
    SETTINGS,
    /** Nested nodes that stand in a scene, and have no descriptors. */
    NODES,
    /** Elements of any name. */
    ELEMENTS,
    /** Its entities are elements that nest directly in each other, so an element path names one. */
    ELEMENT_TREE,
    /** The project's schemas and descriptors do not apply to it, and a build leaves it out. */
    SCHEMALESS,
    /** A game's entity definitions, as a profile describes them. */
    PREFABS,
    /** Lua text, which has no tree and no entities. */
    SCRIPT,
    /** It is no file, but a list of the definitions of every layer. */
    INDEX
  }

  /** The user's word for this kind of file, such as "library". */
  String noun();

  /** The heading under which such files are listed. */
  String heading();

  /** The ending of such files' names, in lower case. */
  String suffix();

  boolean has(Trait trait);

  default boolean matchesName(Path path) {
    return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT).endsWith(suffix());
  }

  /** Whether a document's content is of this kind. Used when its name gives no kind. */
  default boolean matchesContent(Document document) {
    return false;
  }

  /** The parser that the game reads such a file with. */
  GameParser parser();

  /**
   * The format that a document read with this one was probably meant to have, or null if this one
   * seems right.
   */
  default @Nullable Format intendedFormat(Document document) {
    return null;
  }

  /** The codec that reads and writes this format's members. */
  MemberCodec codec();

  /**
   * The description of this format's entities, or null if descriptors and schemas describe them.
   */
  default @Nullable Dialect dialect() {
    return null;
  }

  /**
   * The element that represents the file: its root element, or the document's top if it has none.
   */
  default Element root(Element top) {
    return top;
  }

  /**
   * The role of an element, or null if it is not an entity. Its ancestors must already be bound to
   * their entities.
   */
  default @Nullable Role roleOf(Element element) {
    return null;
  }

  /**
   * The format by which versions of such a file are merged and compared, apart from their project.
   */
  default Format standalone() {
    return this;
  }

  default Variants.Kind variantKind() {
    return has(Trait.PARTS)
        ? Variants.Kind.GROUP
        : has(Trait.INSTANCES) ? Variants.Kind.HIERARCHY : Variants.Kind.OTHER;
  }

  /** Whether a file of this format may extend another. */
  default boolean takesVariants() {
    return variantKind() != Variants.Kind.OTHER;
  }
}

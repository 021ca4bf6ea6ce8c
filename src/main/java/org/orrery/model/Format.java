package org.orrery.model;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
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
    SCHEMALESS
  }

  /** The kind in a designer's words, such as "library". */
  String noun();

  /** The heading under which such files are listed. */
  String heading();

  /** How the names of such files end, in lower case. */
  String suffix();

  boolean has(Trait trait);

  default boolean matchesName(Path path) {
    return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT).endsWith(suffix());
  }

  /** Whether a document whose name tells nothing is of this kind. */
  default boolean matchesContent(Document document) {
    return false;
  }

  /** The parser that the game reads such a file with. */
  GameParser parser();

  /** The kind that a document read as this kind seems meant to be, or null if it seems right. */
  default @Nullable Format seemsMeantAs(Document document) {
    return null;
  }

  /** How its members are spelled. */
  MemberCodec codec();

  /** What its entities are and show, or null if they are made from descriptors and schemas. */
  default @Nullable Dialect dialect() {
    return null;
  }

  /** The element that stands for the file: its root element, or the top if it has none. */
  default Element root(Element top) {
    return top;
  }

  /** What an element is, given that those above it are bound already; null if not an entity. */
  default @Nullable Role roleOf(Element element) {
    return null;
  }
}

package org.orrery.xml;

import java.util.Set;

/** The XML parser that a game reads a kind of file with. */
public enum GameParser {
  /** TinyXML 2.6.2 with its default settings. */
  TINYXML("TinyXML"),
  /** The scene loader of Irrlicht 1.8.5. */
  IRRLICHT("Irrlicht"),
  /** Not known, so nothing is assumed beyond standard XML. */
  UNKNOWN("The game");

  private static final Set<String> IRRLICHT_CONTAINERS =
      Set.of("node", "attributes", "materials", "animators", "userData");

  private final String title;

  GameParser(String title) {
    this.title = title;
  }

  /** The parser's name, capitalised for the start of a sentence. */
  public String title() {
    return title;
  }

  /** Whether the parser ignores the slash in {@code <tag/>} and goes on looking for an end tag. */
  public boolean needsEndTag(String tag) {
    return this == IRRLICHT && IRRLICHT_CONTAINERS.contains(tag);
  }
}

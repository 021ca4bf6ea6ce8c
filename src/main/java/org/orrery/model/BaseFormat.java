package org.orrery.model;

import java.util.Set;
import org.orrery.xml.GameParser;

/**
 * The name, suffix and traits that every format has. A subclass says which elements are entities.
 */
public abstract class BaseFormat implements Format {
  private static final MemberCodec CHILD_ELEMENTS = new ChildElementCodec();

  private final String noun;
  private final String heading;
  private final String suffix;
  private final Set<Trait> traits;

  public BaseFormat(String noun, String heading, String suffix, Trait... traits) {
    this.noun = noun;
    this.heading = heading;
    this.suffix = suffix;
    this.traits = Set.of(traits);
  }

  @Override
  public final String noun() {
    return noun;
  }

  @Override
  public final String heading() {
    return heading;
  }

  @Override
  public final String suffix() {
    return suffix;
  }

  /**
   * Returns UNKNOWN for schemas and settings, which only Orrery reads, and for plain XML, whose
   * game Orrery does not know.
   */
  @Override
  public final GameParser parser() {
    if (has(Trait.NODES)) {
      return GameParser.IRRLICHT;
    }
    return has(Trait.DESCRIPTORS) || has(Trait.INSTANCES) || has(Trait.PARTS)
        ? GameParser.TINYXML
        : GameParser.UNKNOWN;
  }

  @Override
  public final boolean has(Trait trait) {
    return traits.contains(trait);
  }

  @Override
  public MemberCodec codec() {
    return CHILD_ELEMENTS;
  }
}

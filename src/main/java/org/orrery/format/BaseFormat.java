package org.orrery.format;

import java.util.Set;
import org.orrery.model.Format;

/** What every format states of itself. A subclass says how its files are built. */
abstract class BaseFormat implements Format {
  private final String noun;
  private final String heading;
  private final String suffix;
  private final Set<Trait> traits;

  BaseFormat(String noun, String heading, String suffix, Trait... traits) {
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

  @Override
  public final boolean has(Trait trait) {
    return traits.contains(trait);
  }
}

package org.orrery.format;

import java.nio.file.Path;
import java.util.Set;
import org.orrery.model.Format;

/** A kind of file that holds no entities. It is checked as XML and edited as text. */
record PlainFormat(String noun, String heading, String suffix, Set<Trait> traits)
    implements Format {
  /** A suffix with no leading dot is a whole file name. */
  @Override
  public boolean matchesName(Path path) {
    return suffix.startsWith(".")
        ? Format.super.matchesName(path)
        : suffix.equalsIgnoreCase(String.valueOf(path.getFileName()));
  }
}

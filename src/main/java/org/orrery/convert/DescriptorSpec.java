package org.orrery.convert;

import java.math.BigDecimal;
import java.util.List;
import org.orrery.model.MaterialOverride;
import org.orrery.schema.Schema;

/**
 * A descriptor that has not been written yet. Nodes with equal specs share one descriptor.
 *
 * @param overrides distinguishes specs that have the same members but different materials
 */
record DescriptorSpec(String className, List<Entry> members, List<MaterialOverride> overrides) {
  static final DescriptorSpec GROUP = new DescriptorSpec(Schema.BASE_CLASS, List.of(), List.of());

  /** How to interpret an entry's text. */
  enum Kind {
    /** The value itself. */
    TEXT,
    /** The absolute path of an existing file. */
    FILE,
    /** The name of a file in the {@link ArtFolder}. */
    ART
  }

  /** A member and its value. */
  record Entry(String member, Kind kind, String text) {
    static Entry of(String member, String text) {
      return new Entry(member, Kind.TEXT, text);
    }

    static Entry of(String member, double number) {
      return of(member, spell(number));
    }

    /** Formats a number with the precision of a float. */
    static String spell(double number) {
      return new BigDecimal(
              Float.toString((float) Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, number))))
          .stripTrailingZeros()
          .toPlainString();
    }
  }
}

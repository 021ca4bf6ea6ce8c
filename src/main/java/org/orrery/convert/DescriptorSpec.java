package org.orrery.convert;

import java.math.BigDecimal;
import java.util.List;
import org.orrery.model.MaterialOverride;
import org.orrery.schema.Schema;

/**
 * A descriptor that is yet to be written. Nodes with equal recipes share one.
 *
 * @param coats what tells it from others with the same members
 */
record DescriptorSpec(String className, List<Entry> members, List<MaterialOverride> coats) {
  static final DescriptorSpec GROUP = new DescriptorSpec(Schema.BASE_CLASS, List.of(), List.of());

  /** What a value's text is. */
  enum Kind {
    /** The value itself. */
    TEXT,
    /** The whole path of a file that exists. */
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

    /** To as many digits as a float has. */
    static String spell(double number) {
      return new BigDecimal(
              Float.toString((float) Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, number))))
          .stripTrailingZeros()
          .toPlainString();
    }
  }
}

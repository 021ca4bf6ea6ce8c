package org.orrery.xml;

import org.jspecify.annotations.Nullable;

/** Finds indentation and counts line breaks. */
public final class Lines {
  private Lines() {}

  /** The node's indentation, or null if other content precedes the node on its line. */
  public static @Nullable String indentOf(XmlNode node) {
    String lead = node.lead();
    int start = Math.max(lead.lastIndexOf('\n'), lead.lastIndexOf('\r')) + 1;
    Element parent = node.parent();
    boolean startsLine = start > 0 || (parent != null && parent.isTop() && node.previous() == null);
    return startsLine && Escapes.isBlank(lead.substring(start)) ? lead.substring(start) : null;
  }

  /** The number of line ends in some text. */
  public static int breaks(String text) {
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\r' || (c == '\n' && (i == 0 || text.charAt(i - 1) != '\r'))) {
        count++;
      }
    }
    return count;
  }
}

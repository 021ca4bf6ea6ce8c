package org.orrery.xml;

import org.jspecify.annotations.Nullable;

/** Shares the short strings that a document repeats, such as tags and indentation. */
final class StringPool {
  private static final int LONGEST = 48;

  private final @Nullable String[] slots = new String[4096];

  String slice(String text, int start, int end) {
    int length = end - start;
    if (length == 0 || length > LONGEST) {
      return text.substring(start, end);
    }
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + text.charAt(i);
    }
    int slot = (hash ^ (hash >>> 12)) & (slots.length - 1);
    String known = slots[slot];
    if (known == null || known.length() != length || !text.startsWith(known, start)) {
      known = text.substring(start, end);
      slots[slot] = known;
    }
    return known;
  }
}

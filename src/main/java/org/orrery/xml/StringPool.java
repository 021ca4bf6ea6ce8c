package org.orrery.xml;

import org.jspecify.annotations.Nullable;

/** Interns the short strings that a document repeats, such as tag names and indentation. */
final class StringPool {
  private static final int MAX_LENGTH = 48;
  private static final int MAX_INDENT = 256;

  private static final int MAX_SLOTS = 4096;

  private final @Nullable String[] slots;
  private final @Nullable String[] lineStarts = new String[MAX_INDENT];

  /** A short document gets a small table, as a game has thousands of them. */
  StringPool(int documentLength) {
    slots = new String[Math.min(MAX_SLOTS, Integer.highestOneBit(documentLength / 4 + 16))];
  }

  String slice(String text, int start, int end) {
    int length = end - start;
    if (length == 0) {
      return "";
    }
    // Indentation strings of equal length are nearly always equal, so the length serves as the
    // hash.
    if (length < MAX_INDENT && text.charAt(start) < ' ') {
      return intern(lineStarts, length, text, start, end);
    }
    if (length > MAX_LENGTH) {
      return text.substring(start, end);
    }
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + text.charAt(i);
    }
    return intern(slots, (hash ^ (hash >>> 12)) & (slots.length - 1), text, start, end);
  }

  private static String intern(
      @Nullable String[] table, int slot, String text, int start, int end) {
    String known = table[slot];
    if (known == null || known.length() != end - start || !text.startsWith(known, start)) {
      known = text.substring(start, end);
      table[slot] = known;
    }
    return known;
  }
}

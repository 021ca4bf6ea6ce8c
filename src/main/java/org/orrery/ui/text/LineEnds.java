package org.orrery.ui.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Applies an edit made on text with line feeds to the original text, keeping the original's line
 * endings.
 */
final class LineEnds {
  private LineEnds() {}

  static String plain(String raw) {
    return raw.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** The range in which two texts differ: its start, and its end in each text. */
  record ChangedRange(int start, int oldEnd, int newEnd) {}

  static ChangedRange changedRange(String before, String after) {
    int most = Math.min(before.length(), after.length());
    int head = 0;
    while (head < most && before.charAt(head) == after.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (tail < most - head
        && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
      tail++;
    }
    return new ChangedRange(head, before.length() - tail, after.length() - tail);
  }

  /**
   * The raw text with only the edited range replaced. New lines get the line ending of the file's
   * first line.
   */
  static String merge(String raw, String edited) {
    ChangedRange changed = changedRange(plain(raw), edited);
    Matcher first = Pattern.compile("\r\n|\r|\n").matcher(raw);
    String middle =
        edited
            .substring(changed.start(), changed.newEnd())
            .replace("\n", first.find() ? first.group() : "\n");
    return raw.substring(0, rawOffset(raw, changed.start()))
        + middle
        + raw.substring(rawOffset(raw, changed.oldEnd()));
  }

  private static int rawOffset(String raw, int plainOffset) {
    int at = 0;
    for (int i = 0; i < plainOffset; i++) {
      at += raw.startsWith("\r\n", at) ? 2 : 1;
    }
    return at;
  }
}

package org.orrery.xml;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the tag that unbalances a text. A parser notices the error only at a later end tag. The
 * counts of start and end tags for each name show what is wrong, and the indentation shows where.
 */
final class UnbalancedTags {
  private static final Pattern NEWLINE = Pattern.compile("\r\n|\r|\n");

  /**
   * One tag in the text.
   *
   * @param step 1 for a start tag, -1 for an end tag, and 0 for a self-closing tag
   * @param indent the tag's indentation, or -1 if the tag does not start its line
   */
  record TagToken(String name, int step, int start, int end, int indent) {
    static TagToken in(String text, String name, int step, int start, int end) {
      int at = start;
      while (at > 0 && (text.charAt(at - 1) == ' ' || text.charAt(at - 1) == '\t')) {
        at--;
      }
      boolean startsLine = at == 0 || Escapes.isBlank(text.charAt(at - 1));
      return new TagToken(name, step, start, end, startsLine ? start - at : -1);
    }
  }

  private final String text;
  private final List<TagToken> tags;
  private final Deque<TagToken> open = new ArrayDeque<>();

  /** The index of the first end tag that does not match, or the number of tags if all match. */
  private int mismatchIndex;

  private UnbalancedTags(String text, List<TagToken> tags) {
    this.text = text;
    this.tags = tags;
  }

  /** Returns the error for a text whose tags, given in order, do not balance. */
  static XmlException faultOf(String text, List<TagToken> tags) {
    return new UnbalancedTags(text, tags).fault();
  }

  private XmlException fault() {
    while (mismatchIndex < tags.size() && applyTag(open, tags.get(mismatchIndex))) {
      mismatchIndex++;
    }
    if (mismatchIndex == tags.size()) {
      return unclosed(open.getFirst());
    }
    TagToken end = tags.get(mismatchIndex);
    TagToken start = open.peek();
    if (start == null) {
      return stray(end);
    }
    boolean unclosed = unclosedCount(start.name) > 0;
    boolean stray = unclosedCount(end.name) < 0;
    boolean sameWord = start.name.equalsIgnoreCase(end.name);
    if (sameWord || (unclosed && stray)) {
      int name = end.start + 2;
      return fault(
          end,
          mismatch(end, start) + (sameWord ? " The letter case must be the same." : ""),
          new Repair(
              "Write </" + start.name + ">",
              sameWord,
              () -> replaced(name, name + end.name.length(), start.name)));
    }
    if (unclosed) {
      return unclosed(start);
    }
    return stray ? stray(end) : fault(end, mismatch(end, start), null);
  }

  /**
   * Applies a tag to the stack of open elements. Returns false for an end tag that does not match
   * the innermost open element.
   */
  private static boolean applyTag(Deque<TagToken> stack, TagToken tag) {
    if (tag.step > 0) {
      stack.push(tag);
    } else if (tag.step < 0) {
      if (stack.isEmpty() || !stack.getFirst().name.equals(tag.name)) {
        return false;
      }
      stack.pop();
    }
    return true;
  }

  private int unclosedCount(String name) {
    return tags.stream().filter(tag -> tag.name.equals(name)).mapToInt(TagToken::step).sum();
  }

  private String mismatch(TagToken end, TagToken start) {
    return format(end)
        + " does not close "
        + format(start)
        + ", open since line "
        + line(start)
        + ".";
  }

  /**
   * Reports a missing end tag. It belongs either to the element that was left open, or to a nested
   * element of the same name that consumed the outer element's end tag.
   */
  private XmlException unclosed(TagToken left) {
    int first = tags.indexOf(left);
    if (first > 0 && lacksSlash(tags.get(first - 1), left)) {
      return withoutSlash(tags.get(first - 1), left);
    }
    Deque<TagToken> stack = new ArrayDeque<>(List.of(left));
    for (int i = first + 1; i < mismatchIndex; i++) {
      TagToken top = stack.getFirst();
      TagToken before = tags.get(i - 1);
      if (top.name.equals(left.name) && isOutside(tags.get(i), top, before)) {
        String later =
            mismatchIndex < tags.size()
                ? format(tags.get(mismatchIndex))
                    + " on line "
                    + line(tags.get(mismatchIndex))
                    + " does not match"
                : "the file ends too soon";
        Repair repair = closing(top, before, tags.get(i).start);
        String advice =
            isMeantToSelfClose(top, before, tags.get(i).start)
                ? " It probably needs '/>' in place of its '>'."
                : " It probably needs </" + top.name + "> before line " + line(tags.get(i)) + ".";
        return fault(top, format(top) + " is never closed, so " + later + "." + advice, repair);
      }
      applyTag(stack, tags.get(i));
    }
    TagToken last = tags.get(mismatchIndex - 1);
    if (mismatchIndex == tags.size()) {
      return fault(left, format(left) + " is never closed.", closing(left, last, text.length()));
    }
    TagToken end = tags.get(mismatchIndex);
    return fault(end, mismatch(end, left), closing(left, last, end.start));
  }

  /**
   * Whether a start tag is probably an end tag without its slash, like the second tag in {@code
   * <a>1<a>}.
   */
  private boolean lacksSlash(TagToken before, TagToken tag) {
    return before.step > 0
        && before.name.equals(tag.name)
        && isBare(tag)
        && !value(before, tag.start).isEmpty()
        && tag.indent < 0;
  }

  private XmlException withoutSlash(TagToken start, TagToken end) {
    return fault(
        end,
        format(start) + " is never closed: this tag lacks the '/' of </" + end.name + ">.",
        new Repair(
            "Write </" + end.name + ">", false, () -> replaced(end.start + 1, end.start + 1, "/")));
  }

  /**
   * Whether the indentation puts a tag outside the open element. Text without indentation gives no
   * evidence.
   */
  private boolean isOutside(TagToken tag, TagToken top, TagToken before) {
    int own = top.indent;
    int other = tag.indent;
    if (before.equals(top) && tag.step >= 0 && !value(top, tag.start).isEmpty()) {
      return true;
    }
    return own >= 0
        && other >= 0
        && (own > 0 || before.indent > 0)
        && (tag.step < 0 ? other < own : other <= own);
  }

  /** The text after a tag, up to the limit or the first comment. */
  private String value(TagToken tag, int limit) {
    String raw = text.substring(tag.end, limit);
    String plain = raw.contains("<!--") ? raw.substring(0, raw.indexOf("<!--")) : raw;
    return plain.substring(0, Escapes.endOfNonBlank(plain));
  }

  private boolean isBare(TagToken tag) {
    return tag.end - tag.start == tag.name.length() + 2;
  }

  /**
   * Whether an element is empty and no element of that name has an end tag, so that it was probably
   * meant to be self-closing.
   */
  private boolean isMeantToSelfClose(TagToken start, TagToken last, int limit) {
    return start.equals(last)
        && !isBare(start)
        && value(start, limit).isEmpty()
        && tags.stream().noneMatch(tag -> tag.step < 0 && tag.name.equals(start.name));
  }

  /**
   * Builds the repair that closes an element after its last tag and any text following that tag.
   */
  private Repair closing(TagToken start, TagToken last, int limit) {
    if (isMeantToSelfClose(start, last, limit)) {
      return new Repair(
          "End " + format(start) + " with '/>'",
          false,
          () -> replaced(start.end - 1, start.end - 1, "/"));
    }
    String value = value(last, limit);
    Matcher newline = NEWLINE.matcher(text).region(last.end, limit);
    String lead =
        value.isEmpty() && start.indent >= 0 && newline.find()
            ? newline.group() + text.substring(start.start - start.indent, start.start)
            : "";
    int at = last.end + value.length();
    String end = "</" + start.name + ">";
    return new Repair("Add " + end, false, () -> replaced(at, at, lead + end));
  }

  /**
   * Reports a surplus end tag: either the given tag, or an earlier end tag of the same name that is
   * indented deeper than its start tag.
   */
  private XmlException stray(TagToken end) {
    Deque<TagToken> stack = new ArrayDeque<>();
    TagToken closedEarly = null;
    for (int i = 0; i < mismatchIndex; i++) {
      TagToken tag = tags.get(i);
      if (tag.name.equals(end.name)) {
        if (tag.step < 0 && isDeeper(tag, stack.getFirst())) {
          return surplusEnd(tag, closedEarly);
        }
        if (tag.step == 0 && isDeeper(tags.get(i + 1), tag)) {
          closedEarly = tag;
        }
      }
      applyTag(stack, tag);
    }
    return surplusEnd(end, closedEarly);
  }

  private boolean isDeeper(TagToken tag, TagToken other) {
    return other.indent >= 0 && tag.indent > other.indent;
  }

  private XmlException surplusEnd(TagToken end, @Nullable TagToken closedEarly) {
    if (closedEarly != null && closedEarly.indent == end.indent) {
      return fault(
          closedEarly,
          format(closedEarly)
              + " ends itself with '/>', so "
              + format(end)
              + " on line "
              + line(end)
              + " closes nothing.",
          new Repair(
              "Remove the '/'",
              false,
              () -> replaced(closedEarly.end - 2, closedEarly.end - 1, "")));
    }
    int from = end.indent < 0 ? end.start : Escapes.endOfNonBlank(text.substring(0, end.start));
    return fault(
        end,
        format(end) + " closes nothing: it is one too many, or its start tag is missing.",
        new Repair("Remove " + format(end), false, () -> replaced(from, end.end, "")));
  }

  private String replaced(int from, int to, String with) {
    return text.substring(0, from) + with + text.substring(to);
  }

  private int line(TagToken tag) {
    return Position.of(text, tag.start).line();
  }

  private static String format(TagToken tag) {
    return (tag.step < 0 ? "</" : "<") + tag.name + ">";
  }

  private XmlException fault(TagToken at, String reason, @Nullable Repair repair) {
    return new XmlException(Position.of(text, at.start), reason, repair);
  }
}

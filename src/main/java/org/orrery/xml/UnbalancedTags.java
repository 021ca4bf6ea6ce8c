package org.orrery.xml;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the tag that unbalances a text. A parser notices the error only at a later end tag. The counts of start and end tags for each name show what is wrong, and the indentation shows where.
 */
final class UnbalancedTags {
  private static final Pattern NEWLINE = Pattern.compile("\r\n|\r|\n");

  /**
 * One tag in the text.
 *
 * @param step 1 for a start tag, -1 for an end tag, and 0 for a self-closing tag
 *
 * @param indent the tag's indentation, or -1 if the tag does not start its line
 */
  record Mark(String name, int step, int start, int end, int indent) {
    static Mark in(String text, String name, int step, int start, int end) {
      int at = start;
      while (at > 0 && (text.charAt(at - 1) == ' ' || text.charAt(at - 1) == '\t')) {
        at--;
      }
      boolean startsLine = at == 0 || Escapes.isBlank(text.charAt(at - 1));
      return new Mark(name, step, start, end, startsLine ? start - at : -1);
    }
  }

  private final String text;
  private final List<Mark> marks;
  private final Deque<Mark> open = new ArrayDeque<>();

  /**
 * The index of the first end tag that does not match, or the number of tags if all match.
 */
  private int noticed;

  private UnbalancedTags(String text, List<Mark> marks) {
    this.text = text;
    this.marks = marks;
  }

  /**
 * Returns the error for a text whose tags, given in order, do not balance.
 */
  static XmlException faultOf(String text, List<Mark> marks) {
    return new UnbalancedTags(text, marks).fault();
  }

  private XmlException fault() {
    while (noticed < marks.size() && follow(open, marks.get(noticed))) {
      noticed++;
    }
    if (noticed == marks.size()) {
      return unclosed(open.getFirst());
    }
    Mark end = marks.get(noticed);
    Mark start = open.peek();
    if (start == null) {
      return stray(end);
    }
    boolean unclosed = surplus(start.name) > 0;
    boolean stray = surplus(end.name) < 0;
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
 * Applies a tag to the stack of open elements. Returns false for an end tag that does not match the innermost open element.
 */
  private static boolean follow(Deque<Mark> stack, Mark mark) {
    if (mark.step > 0) {
      stack.push(mark);
    } else if (mark.step < 0) {
      if (stack.isEmpty() || !stack.getFirst().name.equals(mark.name)) {
        return false;
      }
      stack.pop();
    }
    return true;
  }

  private int surplus(String name) {
    return marks.stream().filter(mark -> mark.name.equals(name)).mapToInt(Mark::step).sum();
  }

  private String mismatch(Mark end, Mark start) {
    return shown(end)
        + " does not close "
        + shown(start)
        + ", open since line "
        + line(start)
        + ".";
  }

  /**
 * Reports a missing end tag. It belongs either to the element that was left open, or to a nested element of the same name that consumed the outer element's end tag.
 */
  private XmlException unclosed(Mark left) {
    int first = marks.indexOf(left);
    if (first > 0 && lacksSlash(marks.get(first - 1), left)) {
      return withoutSlash(marks.get(first - 1), left);
    }
    Deque<Mark> stack = new ArrayDeque<>(List.of(left));
    for (int i = first + 1; i < noticed; i++) {
      Mark top = stack.getFirst();
      Mark before = marks.get(i - 1);
      if (top.name.equals(left.name) && isOutside(marks.get(i), top, before)) {
        String later =
            noticed < marks.size()
                ? shown(marks.get(noticed))
                    + " on line "
                    + line(marks.get(noticed))
                    + " does not match"
                : "the file ends too soon";
        Repair repair = closing(top, before, marks.get(i).start);
        String cure =
            isEmptyKind(top, before, marks.get(i).start)
                ? " It probably needs '/>' in place of its '>'."
                : " It probably needs </" + top.name + "> before line " + line(marks.get(i)) + ".";
        return fault(top, shown(top) + " is never closed, so " + later + "." + cure, repair);
      }
      follow(stack, marks.get(i));
    }
    Mark last = marks.get(noticed - 1);
    if (noticed == marks.size()) {
      return fault(left, shown(left) + " is never closed.", closing(left, last, text.length()));
    }
    Mark end = marks.get(noticed);
    return fault(end, mismatch(end, left), closing(left, last, end.start));
  }

  /**
 * Whether a start tag is probably an end tag without its slash, like the second tag in {@code <a>1<a>}.
 */
  private boolean lacksSlash(Mark before, Mark mark) {
    return before.step > 0
        && before.name.equals(mark.name)
        && isBare(mark)
        && !value(before, mark.start).isEmpty()
        && mark.indent < 0;
  }

  private XmlException withoutSlash(Mark start, Mark end) {
    return fault(
        end,
        shown(start) + " is never closed: this tag lacks the '/' of </" + end.name + ">.",
        new Repair(
            "Write </" + end.name + ">", false, () -> replaced(end.start + 1, end.start + 1, "/")));
  }

  /**
 * Whether the indentation puts a tag outside the open element. Text without indentation gives no evidence.
 */
  private boolean isOutside(Mark mark, Mark top, Mark before) {
    int own = top.indent;
    int other = mark.indent;
    if (before.equals(top) && mark.step >= 0 && !value(top, mark.start).isEmpty()) {
      return true;
    }
    return own >= 0
        && other >= 0
        && (own > 0 || before.indent > 0)
        && (mark.step < 0 ? other < own : other <= own);
  }

  /**
 * The text after a tag, up to the limit or the first comment.
 */
  private String value(Mark mark, int limit) {
    String raw = text.substring(mark.end, limit);
    String plain = raw.contains("<!--") ? raw.substring(0, raw.indexOf("<!--")) : raw;
    return plain.substring(0, Escapes.endOfNonBlank(plain));
  }

  private boolean isBare(Mark mark) {
    return mark.end - mark.start == mark.name.length() + 2;
  }

  /**
 * Whether an element is empty and no element of that name has an end tag, so that it was probably meant to be self-closing.
 */
  private boolean isEmptyKind(Mark start, Mark last, int limit) {
    return start.equals(last)
        && !isBare(start)
        && value(start, limit).isEmpty()
        && marks.stream().noneMatch(mark -> mark.step < 0 && mark.name.equals(start.name));
  }

  /**
 * Builds the repair that closes an element after its last tag and any text following that tag.
 */
  private Repair closing(Mark start, Mark last, int limit) {
    if (isEmptyKind(start, last, limit)) {
      return new Repair(
          "End " + shown(start) + " with '/>'",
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
 * Reports a surplus end tag: either the given tag, or an earlier end tag of the same name that is indented deeper than its start tag.
 */
  private XmlException stray(Mark end) {
    Deque<Mark> stack = new ArrayDeque<>();
    Mark closedEarly = null;
    for (int i = 0; i < noticed; i++) {
      Mark mark = marks.get(i);
      if (mark.name.equals(end.name)) {
        if (mark.step < 0 && isDeeper(mark, stack.getFirst())) {
          return surplusEnd(mark, closedEarly);
        }
        if (mark.step == 0 && isDeeper(marks.get(i + 1), mark)) {
          closedEarly = mark;
        }
      }
      follow(stack, mark);
    }
    return surplusEnd(end, closedEarly);
  }

  private boolean isDeeper(Mark mark, Mark other) {
    return other.indent >= 0 && mark.indent > other.indent;
  }

  private XmlException surplusEnd(Mark end, @Nullable Mark closedEarly) {
    if (closedEarly != null && closedEarly.indent == end.indent) {
      return fault(
          closedEarly,
          shown(closedEarly)
              + " ends itself with '/>', so "
              + shown(end)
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
        shown(end) + " closes nothing: it is one too many, or its start tag is missing.",
        new Repair("Remove " + shown(end), false, () -> replaced(from, end.end, "")));
  }

  private String replaced(int from, int to, String with) {
    return text.substring(0, from) + with + text.substring(to);
  }

  private int line(Mark mark) {
    return Position.of(text, mark.start).line();
  }

  private static String shown(Mark mark) {
    return (mark.step < 0 ? "</" : "<") + mark.name + ">";
  }

  private XmlException fault(Mark at, String reason, @Nullable Repair repair) {
    return new XmlException(Position.of(text, at.start), reason, repair);
  }
}

package org.orrery.xml;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A place in a file's text. Lines and columns count characters from 1. */
public record Position(int line, int column) {
  public static final Position START = new Position(1, 1);

  /** The position of an offset into some text. */
  public static Position of(String text, int offset) {
    Counter counter = new Counter();
    counter.text(text.substring(0, Math.min(offset, text.length())));
    return counter.position();
  }

  /** The positions at which the given nodes start. */
  public static Map<XmlNode, Position> ofNodes(Element top, Set<XmlNode> nodes) {
    Map<XmlNode, Position> found = new HashMap<>();
    spans(top, nodes).forEach((node, span) -> found.put(node, span.start()));
    return found;
  }

  /** The position of the first {@link RawBytes raw byte} in each node's own tags or text. */
  public static Map<XmlNode, Position> ofRawBytes(Element top) {
    Map<XmlNode, Position> found = new HashMap<>();
    Deque<XmlNode> open = new ArrayDeque<>();
    XmlWriter.write(
        top,
        new Counter() {
          @Override
          public void text(String piece) {
            int at = RawBytes.indexIn(piece, 0);
            if (at >= 0) {
              super.text(piece.substring(0, at));
              found.putIfAbsent(open.getFirst(), position());
            }
            super.text(piece.substring(Math.max(0, at)));
          }

          @Override
          public boolean enter(XmlNode node) {
            open.push(node);
            return true;
          }

          @Override
          public void exit(XmlNode node) {
            open.pop();
          }
        });
    return found;
  }

  /** A node's start position, and the position just after its end. */
  public record Span(Position start, Position end) {}

  /** The spans of the given nodes. Only their ancestors' text is read, and their own. */
  public static Map<XmlNode, Span> spans(Element top, Set<XmlNode> nodes) {
    Set<XmlNode> onPath = new HashSet<>();
    for (XmlNode node : nodes) {
      XmlNode at = node;
      while (at != null && onPath.add(at)) {
        at = at.parent;
      }
    }
    Map<XmlNode, Span> found = new HashMap<>();
    XmlWriter.write(
        top,
        new Counter() {
          @Override
          public boolean enter(XmlNode node) {
            if (nodes.contains(node)) {
              found.put(node, new Span(position(), position()));
            }
            return onPath.contains(node) || !skip(node);
          }

          @Override
          public void exit(XmlNode node) {
            found.computeIfPresent(node, (same, span) -> new Span(span.start(), position()));
          }
        });
    return found;
  }

  /** The innermost node of a document whose text holds this position. */
  public XmlNode nodeIn(Element top) {
    Deque<XmlNode> open = new ArrayDeque<>();
    XmlWriter.write(
        top,
        new Counter() {
          @Override
          public boolean enter(XmlNode node) {
            if (isPast() || (position().line + node.lineBreaks() < line && skip(node))) {
              return false;
            }
            open.push(node);
            return true;
          }

          @Override
          public void exit(XmlNode node) {
            if (!isPast()) {
              open.pop();
            }
          }

          private boolean isPast() {
            Position at = position();
            return at.line > line || (at.line == line && at.column > column);
          }
        });
    return open.isEmpty() ? top : open.getFirst();
  }

  private static class Counter implements XmlWriter.Visitor {
    private int line = 1;
    private int column = 1;
    private boolean afterReturn;

    @Override
    public void text(String text) {
      for (int i = 0; i < text.length(); i++) {
        char c = text.charAt(i);
        if (c == '\r' || (c == '\n' && !afterReturn)) {
          line++;
          column = 1;
        } else if (c != '\n' && !Character.isHighSurrogate(c)) {
          column++;
        }
        afterReturn = c == '\r';
      }
    }

    /** Counts a node's lines without reading it, if a line break follows to reset the column. */
    final boolean skip(XmlNode node) {
      if (!node.endsItsLine()) {
        return false;
      }
      line += node.lineBreaks();
      afterReturn = false;
      return true;
    }

    final Position position() {
      return new Position(line, column);
    }
  }
}

package org.orrery.xml;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** A place in a file's text. Lines and columns count characters from 1. */
public record Position(int line, int column) {
  public static final Position START = new Position(1, 1);

  /** The position of an offset into some text. */
  public static Position of(String text, int offset) {
    Counter counter = new Counter();
    counter.accept(text.substring(0, Math.min(offset, text.length())));
    return counter.position();
  }

  /** The positions at which the given nodes start, found in one pass over their document. */
  public static Map<XmlNode, Position> ofNodes(Element top, Set<XmlNode> nodes) {
    Map<XmlNode, Position> found = new HashMap<>();
    Counter counter = new Counter();
    XmlWriter.write(
        top,
        counter,
        node -> {
          if (nodes.contains(node)) {
            found.put(node, counter.position());
          }
        },
        ended -> {});
    return found;
  }

  /** The position of the first {@link RawBytes raw byte} in each node's own tags or text. */
  public static Map<XmlNode, Position> ofRawBytes(Element top) {
    Map<XmlNode, Position> found = new HashMap<>();
    Counter counter = new Counter();
    Deque<XmlNode> open = new ArrayDeque<>();
    XmlWriter.write(
        top,
        piece -> {
          int at = RawBytes.indexIn(piece, 0);
          if (at >= 0) {
            counter.accept(piece.substring(0, at));
            found.putIfAbsent(open.getFirst(), counter.position());
          }
          counter.accept(piece.substring(Math.max(0, at)));
        },
        open::push,
        ended -> open.pop());
    return found;
  }

  /** A node's start position, and the position just after its end. */
  public record Span(Position start, Position end) {}

  /** The spans of the given nodes, found in one pass over their document. */
  public static Map<XmlNode, Span> spans(Element top, Set<XmlNode> nodes) {
    Map<XmlNode, Span> found = new HashMap<>();
    Counter counter = new Counter();
    Consumer<XmlNode> mark =
        node -> {
          if (nodes.contains(node)) {
            found.merge(
                node,
                new Span(counter.position(), counter.position()),
                (started, ended) -> new Span(started.start(), ended.end()));
          }
        };
    XmlWriter.write(top, counter, mark, mark);
    return found;
  }

  /** The innermost node of a document whose text holds this position. */
  public XmlNode nodeIn(Element top) {
    Counter counter = new Counter();
    Deque<XmlNode> open = new ArrayDeque<>();
    BooleanSupplier reached =
        () -> counter.line < line || (counter.line == line && counter.column <= column);
    XmlWriter.write(
        top,
        counter,
        node -> {
          if (reached.getAsBoolean()) {
            open.push(node);
          }
        },
        node -> {
          if (reached.getAsBoolean()) {
            open.pop();
          }
        });
    return open.isEmpty() ? top : open.getFirst();
  }

  private static final class Counter implements Consumer<String> {
    private int line = 1;
    private int column = 1;
    private boolean afterReturn;

    @Override
    public void accept(String text) {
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

    Position position() {
      return new Position(line, column);
    }
  }
}

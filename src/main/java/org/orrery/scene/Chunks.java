package org.orrery.scene;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Every chunk of a scene, by style. Nodes added together share a chunk, as they tend to be near.
 */
final class Chunks {
  private final Map<Style, Set<Chunk>> byStyle = new LinkedHashMap<>();
  private final Map<Style, Set<Chunk>> withRoom = new HashMap<>();

  Map<Style, Set<Chunk>> byStyle() {
    return byStyle;
  }

  /** Moves a node from its chunk to one of the given style, or to none, and returns where it is. */
  @Nullable Chunk move(SceneNode node, @Nullable Chunk from, @Nullable Style style) {
    if (from != null) {
      from.invalidate();
      if (from.style.equals(style)) {
        return from;
      }
      leave(node, from);
    }
    return style == null ? null : join(node, style);
  }

  private Chunk join(SceneNode node, Style style) {
    Set<Chunk> open = of(withRoom, style);
    if (open.isEmpty()) {
      Chunk fresh = new Chunk(style);
      open.add(fresh);
      of(byStyle, style).add(fresh);
    }
    Chunk chunk = open.iterator().next();
    chunk.nodes.add(node);
    chunk.invalidate();
    if (chunk.nodes.size() == Chunk.CAPACITY) {
      open.remove(chunk);
    }
    return chunk;
  }

  private void leave(SceneNode node, Chunk chunk) {
    chunk.nodes.remove(node);
    if (!chunk.nodes.isEmpty()) {
      of(withRoom, chunk.style).add(chunk);
      return;
    }
    of(withRoom, chunk.style).remove(chunk);
    Set<Chunk> others = of(byStyle, chunk.style);
    others.remove(chunk);
    if (others.isEmpty()) {
      byStyle.remove(chunk.style);
      withRoom.remove(chunk.style);
    }
  }

  private static Set<Chunk> of(Map<Style, Set<Chunk>> chunks, Style style) {
    return chunks.computeIfAbsent(style, key -> new LinkedHashSet<>());
  }
}

package org.orrery.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Every chunk of a scene, by style. Nearby nodes share a chunk, so that a view of a small area
 * needs few chunks.
 */
final class Chunks {
  private static final int MIN_PARALLEL_CHUNKS = 16;

  /**
   * Once a scene has this many chunks, each style is divided into about this many chunks, for finer
   * culling.
   */
  private static final int TARGET_CHUNKS = 64;

  private static final int MIN_CAPACITY = 32;

  private final Map<DrawStyle, Set<Chunk>> byStyle = new LinkedHashMap<>();
  private final Map<DrawStyle, Set<Chunk>> withRoom = new HashMap<>();

  /**
   * For each style, the number of nodes that were added to arbitrary chunks since the style was
   * last sorted by position.
   */
  private final Map<DrawStyle, Integer> unsortedCounts = new HashMap<>();

  /**
   * The chunks by style. A style is sorted by position again once a third of its nodes are
   * unsorted, which keeps the amortised cost low.
   */
  Map<DrawStyle, Set<Chunk>> sortedByStyle() {
    unsortedCounts
        .entrySet()
        .removeIf(
            joined -> {
              Set<Chunk> chunks = byStyle.get(joined.getKey());
              boolean due =
                  chunks != null
                      && chunks.size() > 1
                      && 3L * joined.getValue()
                          > (long) chunks.size() * chunks.iterator().next().capacity;
              if (chunks != null && due) {
                sortByPosition(joined.getKey(), chunks);
              }
              return due || chunks == null;
            });
    return byStyle;
  }

  /** Rebuilds the stale chunks of unanimated meshes in parallel, if there are many. */
  void rebuildInParallel(boolean rightHanded) {
    List<Chunk> stale = new ArrayList<>();
    sortedByStyle()
        .forEach(
            (style, chunks) -> {
              if (isAtRest(style)) {
                chunks.stream().filter(Chunk::isStale).forEach(stale::add);
              }
            });
    if (stale.size() >= MIN_PARALLEL_CHUNKS) {
      WorldMatrices matrices = new WorldMatrices();
      stale.parallelStream().forEach(chunk -> chunk.rebuild(rightHanded, matrices.fork()));
    }
  }

  /**
   * Only unposed meshes are sorted by position, because a posed mesh changes its style with every
   * frame.
   */
  private static boolean isAtRest(@Nullable DrawStyle style) {
    return style instanceof DrawStyle.Solid solid && !solid.isPosed();
  }

  private void sortByPosition(DrawStyle style, Set<Chunk> chunks) {
    List<SceneNode> nodes = new ArrayList<>();
    chunks.forEach(chunk -> nodes.addAll(chunk.nodes));
    chunks.clear();
    withRoom.remove(style);
    int capacity =
        byStyle.values().stream().mapToInt(Set::size).sum() < TARGET_CHUNKS
            ? Chunk.CAPACITY
            : Math.max(MIN_CAPACITY, Math.min(Chunk.CAPACITY, nodes.size() / TARGET_CHUNKS));
    for (SceneNode node : MortonOrder.inOrder(nodes)) {
      node.lookChunk = join(node, style, capacity);
    }
  }

  /**
   * Moves a node to a chunk of the given style, or out of all chunks if the style is null. Returns
   * the node's new chunk.
   */
  @Nullable Chunk move(SceneNode node, @Nullable Chunk from, @Nullable DrawStyle style) {
    if (from != null) {
      from.invalidate();
      if (from.style.equals(style)) {
        return from;
      }
      leave(node, from);
    }
    if (isAtRest(style)) {
      unsortedCounts.merge(style, 1, Integer::sum);
    }
    return style == null ? null : join(node, style, Chunk.CAPACITY);
  }

  private Chunk join(SceneNode node, DrawStyle style, int capacity) {
    Set<Chunk> open = of(withRoom, style);
    if (open.isEmpty()) {
      Chunk fresh = new Chunk(style, capacity);
      open.add(fresh);
      of(byStyle, style).add(fresh);
    }
    Chunk chunk = open.iterator().next();
    chunk.nodes.add(node);
    chunk.invalidate();
    if (chunk.nodes.size() == chunk.capacity) {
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

  private static Set<Chunk> of(Map<DrawStyle, Set<Chunk>> chunks, DrawStyle style) {
    return chunks.computeIfAbsent(style, key -> new LinkedHashSet<>());
  }
}

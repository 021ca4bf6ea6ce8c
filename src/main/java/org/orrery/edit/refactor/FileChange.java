package org.orrery.edit.refactor;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The lines of one file that a change would remove and add.
 *
 * @param copiedFrom the name of the lower layer whose file is first copied to this path, or an
 *     empty string
 */
public record FileChange(Path path, String copiedFrom, List<Hunk> hunks) {
  /**
   * The most lines that are compared at once, because a diff takes quadratic time. Longer text is
   * split at lines that both versions share.
   */
  private static final int CHUNK_LINES = 1500;

  /**
   * Adjacent lines that change together.
   *
   * @param line the first line's number in the current file, counting from 1
   */
  public record Hunk(int line, List<String> removed, List<String> added) {}

  static FileChange between(Path path, String copiedFrom, String before, String after) {
    List<String> old = before.lines().toList();
    List<String> now = after.lines().toList();
    List<Hunk> hunks = new ArrayList<>();
    int oldAt = 0;
    int nowAt = 0;
    while (oldAt < old.size() || nowAt < now.size()) {
      while (oldAt < old.size() && nowAt < now.size() && old.get(oldAt).equals(now.get(nowAt))) {
        oldAt++;
        nowAt++;
      }
      List<String> from = old.subList(oldAt, Math.min(old.size(), oldAt + CHUNK_LINES));
      List<String> to = now.subList(nowAt, Math.min(now.size(), nowAt + CHUNK_LINES));
      List<AbstractDelta<String>> deltas = DiffUtils.diff(from, to).getDeltas();
      boolean last = oldAt + from.size() == old.size() && nowAt + to.size() == now.size();
      // The later changes of a chunk may only be an effect of splitting, so they are compared again
      // with the next chunk.
      List<AbstractDelta<String>> sure = last ? deltas : deltas.subList(0, (deltas.size() + 1) / 2);
      int oldUsed = from.size();
      int nowUsed = to.size();
      for (AbstractDelta<String> delta : sure) {
        hunks.add(
            new Hunk(
                oldAt + delta.getSource().getPosition() + 1,
                delta.getSource().getLines(),
                delta.getTarget().getLines()));
        oldUsed = delta.getSource().getPosition() + delta.getSource().size();
        nowUsed = delta.getTarget().getPosition() + delta.getTarget().size();
      }
      oldAt += oldUsed;
      nowAt += nowUsed;
    }
    return new FileChange(path, copiedFrom, hunks);
  }

  /** The number of lines that change. */
  public int count() {
    return hunks.stream()
        .mapToInt(hunk -> Math.max(hunk.removed().size(), hunk.added().size()))
        .sum();
  }
}

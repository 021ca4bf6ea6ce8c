package org.orrery.model;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Rewrites asset paths for values that are copied to a file in another folder. */
public interface PathMapper {
  /** Leaves every path as it is. */
  PathMapper NONE = (folder, path) -> path;

  /**
   * Rewrites a path that is relative to a folder, so that it resolves to the same asset from the
   * new file.
   */
  String rewrite(Path folder, String path);

  /**
   * An entity's values for a member, with each asset path rewritten from the folder of the file
   * that holds it.
   */
  default List<String> valuesOf(Entity entity, Member member) {
    return !member.def().type().isAsset()
        ? member.values()
        : IntStream.range(0, member.values().size())
            .mapToObj(
                i ->
                    rewrite(
                        requireNonNullElse(member.writerOf(i), entity).document().folder(),
                        member.values().get(i)))
            .toList();
  }
}

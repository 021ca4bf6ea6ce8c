package org.orrery.model;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Respells asset paths for a file that is written in another folder than they were. */
public interface PathMapper {
  /** Leaves every path as it is. */
  PathMapper NONE = (folder, path) -> path;

  /** The text that leads from the new file to what a path leads to from a folder. */
  String respelled(Path folder, String path);

  /** An entity's values for a member, with each path respelled from the file that writes it. */
  default List<String> valuesOf(Entity entity, Member member) {
    return !member.def().type().isAsset()
        ? member.values()
        : IntStream.range(0, member.values().size())
            .mapToObj(
                i ->
                    respelled(
                        requireNonNullElse(member.writerOf(i), entity).document().folder(),
                        member.values().get(i)))
            .toList();
  }
}

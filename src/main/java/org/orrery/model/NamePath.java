package org.orrery.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Escapes;

/**
 * Names from an ancestor down to an entity, written {@code Main/SS1}, with {@code \/} for a slash.
 */
public record NamePath(List<String> names) {
  public static NamePath parse(String text) {
    if (text.indexOf('/') < 0) {
      return new NamePath(List.of(text));
    }
    return new NamePath(
        Arrays.stream(text.split("(?<!\\\\)/", -1))
            .map(name -> Escapes.strip(name.replace("\\/", "/")))
            .toList());
  }

  public String last() {
    return names.get(names.size() - 1);
  }

  /**
   * If the path ends at the given entity, returns the ancestor that its first name matches.
   * Otherwise returns null.
   */
  public @Nullable Entity headOf(Entity entity) {
    Entity at = entity;
    for (int i = names.size() - 1; at != null && at.name().equals(names.get(i)); i--) {
      if (i == 0) {
        return at;
      }
      at = at.parent();
    }
    return null;
  }

  /** Every instance of a file that the path ends at. */
  public List<Entity> matches(EntityFile file) {
    return file.named(last()).stream().filter(entity -> headOf(entity) != null).toList();
  }

  /** The same path with every occurrence of one name replaced. */
  public NamePath renamed(String from, String to) {
    return new NamePath(names.stream().map(name -> name.equals(from) ? to : name).toList());
  }

  @Override
  public String toString() {
    return names.stream().map(name -> name.replace("/", "\\/")).collect(Collectors.joining("/"));
  }
}

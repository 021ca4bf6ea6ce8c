package org.orrery.query;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.expression.NameChain;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.Members;
import org.orrery.model.PrefabIndex;
import org.orrery.model.PrefabMembers;
import org.orrery.model.ProjectModel;
import org.orrery.model.Value;
import org.orrery.prefab.Prefabs;

/**
 * A named entity and its effective values.
 *
 * @param key what it has in common with the same entity in another version of the project
 * @param values gives the text of each leaf by its path, such as {@code Health/Max}, {@code
 *     Footprint/Square/@width} or {@code tags/li[3]}
 */
public record NamedValues(
    List<String> key,
    String name,
    Path file,
    @Nullable Entity entity,
    Supplier<Map<String, String>> values) {

  /** The definitions that a game uses, then the named descriptors, instances and parts. */
  public static List<NamedValues> of(ProjectModel model) {
    PrefabIndex index = model.prefabIndex();
    return Stream.concat(
            index == null ? Stream.empty() : of(index.prefabs()).stream(),
            inOwnFormats(model).stream())
        .toList();
  }

  /** The named descriptors, instances and parts. */
  public static List<NamedValues> inOwnFormats(ProjectModel model) {
    return model.entities().stream()
        .filter(each -> !each.name().isEmpty())
        .map(NamedValues::of)
        .toList();
  }

  public static List<NamedValues> of(Prefabs prefabs) {
    return prefabs.active().stream()
        .filter(each -> !each.title().isEmpty())
        .map(
            each ->
                new NamedValues(
                    each.key(),
                    each.title(),
                    each.file().document().path(),
                    Entity.of(each.source()),
                    () -> prefabs.values(prefabs.foundByNameOf(each)).leaves()))
        .toList();
  }

  /** The same with the derived members of a game's definition, which its files do not hold. */
  public NamedValues withDerived() {
    Entity prefab = entity;
    return prefab == null || !prefab.isPrefab() || !prefab.file().model().formulas().hasFormulas()
        ? this
        : new NamedValues(
            key,
            name,
            file,
            prefab,
            () -> {
              Map<String, String> leaves = values.get();
              PrefabMembers.derived(prefab).stream()
                  .filter(member -> !member.values().isEmpty())
                  .forEach(member -> leaves.put(member.path().name(), member.value()));
              return leaves;
            });
  }

  private static NamedValues of(Entity entity) {
    List<String> key =
        entity.isDescriptor()
            ? List.of("type:" + entity.type())
            : List.of(
                entity.file().model().relative(entity.document().path()),
                entity.id() == null ? entity.titlePath() : "#" + entity.id());
    return new NamedValues(
        key, entity.name(), entity.document().path(), entity, () -> leavesOf(entity));
  }

  private static Map<String, String> leavesOf(Entity entity) {
    Map<String, String> leaves = new LinkedHashMap<>();
    for (Member member : Members.all(entity)) {
      String component = member.path().component();
      collect(
          (component.isEmpty() ? "" : component + "/") + member.path().name(),
          Value.of(entity, member),
          leaves);
    }
    return leaves;
  }

  private static void collect(String path, Value value, Map<String, String> leaves) {
    if (value instanceof Value.Scalar scalar
        && (scalar.origin() != null || !scalar.text().isEmpty())) {
      leaves.put(path, scalar.text());
    } else if (value instanceof Value.Composite record) {
      record.members().forEach((name, inner) -> collect(path + "/" + name, inner, leaves));
    } else if (value instanceof Value.Items list) {
      for (int i = 0; i < list.items().size(); i++) {
        collect(
            list.items().size() == 1 ? path : path + "[" + (i + 1) + "]",
            list.items().get(i),
            leaves);
      }
    }
  }

  /**
   * Whether a typed member means a leaf, or an element or list that holds it. Dots may stand for
   * slashes, an underscore for a hyphen as in an expression, and the {@code @} may be left out.
   */
  public static boolean selects(String typed, String leaf) {
    if (leaf.length() + "[1]".length() < typed.length()
        || leaf.charAt(leaf.startsWith("@") ? 1 : 0)
            != typed.replace("@", "").concat(" ").charAt(0)) {
      return false;
    }
    String wanted = dotted(typed);
    return Stream.of(leaf, leaf.replaceAll("\\[\\d+]", ""), leaf + "[1]")
        .anyMatch(
            form -> {
              int end = wanted.length();
              String plain = form.replace("@", "");
              return NameChain.isSpelledAtStart(wanted, dotted(plain))
                  && (plain.length() == end
                      || plain.charAt(end) == '/'
                      || plain.charAt(end) == '[');
            });
  }

  private static String dotted(String path) {
    return path.replace('/', '.').replace("@", "");
  }
}

package org.orrery.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.util.Builder;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.prefab.ValueNode;
import org.orrery.profile.MergeRules;
import org.orrery.profile.Site;
import org.orrery.profile.ValuePath;
import org.orrery.schema.MemberDef;
import org.orrery.xml.XmlParser;

/**
 * The members of a game's definition. Its own fields are those effective values whose last step it
 * writes.
 */
final class PrefabCodec implements MemberCodec {
  @Override
  public void forEach(Entity entity, Consumer<Field> visitor) {
    if (entity.isPrefab()) {
      PrefabMembers.forEach(
          entity,
          (steps, node) -> {
            if (node.origin().writer() == entity.prefab()) {
              visitor.accept(PrefabMembers.fieldOf(PrefabMembers.pathOf(steps), node));
            }
          });
    }
  }

  @Override
  public List<Field> find(Entity entity, MemberPath path) {
    ValueNode node = entity.isPrefab() ? PrefabMembers.node(entity, path) : null;
    return node == null || node.origin().writer() != entity.prefab()
        ? List.of()
        : List.of(PrefabMembers.fieldOf(path, node));
  }

  @Override
  public MemberDef def(Entity entity, MemberPath path, @Nullable Field field) {
    return entity.isPrefab()
        ? PrefabMembers.def(entity, path, PrefabMembers.node(entity, path))
        : Blueprints.undeclared(path.name());
  }

  @Override
  public Field create(
      Entity entity, MemberPath path, MemberDef def, String value, Builder builder) {
    throw new Refusal(
        entity.quoted()
            + " has no members of its own. Select "
            + Phrases.withArticle(Fields.dialect(entity).noun())
            + " in it.");
  }

  /**
   * Tags may hold dots, so each step is the longest known name that the text starts with. A step
   * may end with a slash instead of a dot, and the last one may be an attribute without its
   * {@code @}.
   */
  @Override
  public MemberPath parse(Entity entity, String typed) {
    if (!entity.isPrefab()) {
      return MemberPath.of(typed);
    }
    PrefabIndex index = PrefabIndex.of(entity);
    MergeRules rules = index.prefabs().profile().merge();
    ValueNode node = index.prefabs().values(entity.prefab());
    Pattern separator = Pattern.compile(typed.contains("/") ? "/" : "\\.");
    List<String> steps = new ArrayList<>();
    List<String> parts = List.of(separator.split(typed, -1));
    for (int start = 0; start < parts.size(); ) {
      List<String> known =
          new ArrayList<>(
              node == null ? List.of() : node.children().stream().map(ValueNode::name).toList());
      Optional.ofNullable(index.grammar())
          .ifPresent(grammar -> known.addAll(grammar.namesIn(steps)));
      String next = ValueNode.nameOf(parts.get(start));
      if (known.stream()
          .noneMatch(each -> rules.sameName(each, next) || rules.sameName(each, "@" + next))) {
        known.addAll(namesInOthers(index.prefabs(), entity.prefab(), steps));
      }
      int end = typed.contains("/") ? start + 1 : endOfStep(parts, start, known, rules);
      String step = normalized(String.join(".", parts.subList(start, end)), known, node, rules);
      if (!XmlParser.isQualifiedName(ValueNode.nameOf(step).replaceFirst("^@", ""))
          || ValueNode.indexOf(step) == 0
          || (step.startsWith("@") && end < parts.size())) {
        throw new Refusal(
            Phrases.quote(typed)
                + " is not the path of a value. Separate tags with dots, count items from 1, and put an attribute last.");
      }
      steps.add(step);
      node = node == null ? null : node.child(step);
      start = end;
    }
    /* An element that only carries one value in an attribute stands for that attribute. */
    if (node != null
        && !node.isLeaf()
        && node.children().stream()
            .allMatch(
                child ->
                    child.isAttribute() && rules.markNamed(child.name().substring(1)) == null)) {
      if (node.children().size() == 1 || node.child("@value") != null) {
        steps.add(node.children().size() == 1 ? node.children().get(0).name() : "@value");
      }
    }
    return PrefabMembers.pathOf(steps);
  }

  /**
   * The tags and attributes that other definitions of a kind write inside a place. They tell what a
   * new member is.
   */
  private static Set<String> namesInOthers(Prefabs prefabs, Prefab like, List<String> steps) {
    ValuePath place =
        new ValuePath(steps.stream().map(ValueNode::nameOf).collect(Collectors.joining("/")));
    Set<String> names = new TreeSet<>();
    prefabs.active().stream()
        .filter(each -> each.kind().equals(like.kind()))
        .flatMap(
            each ->
                steps.isEmpty()
                    ? Stream.of(each.element())
                    : place.in(each.element(), prefabs.profile().merge()).stream()
                        .map(Site::element))
        .forEach(
            element -> {
              element.children().forEach(child -> names.add(child.name()));
              element.attributes().forEach(attribute -> names.add("@" + attribute.name()));
            });
    return names;
  }

  private static int endOfStep(
      List<String> parts, int start, List<String> known, MergeRules rules) {
    for (int end = parts.size(); end > start; end--) {
      String name = ValueNode.nameOf(String.join(".", parts.subList(start, end)));
      if (known.stream()
          .anyMatch(each -> rules.sameName(each, name) || rules.sameName(each, "@" + name))) {
        return end;
      }
    }
    boolean dottedSiblings =
        known.stream().anyMatch(each -> each.indexOf('.') > 0 && !each.startsWith("@"))
            && parts.size() == start + 2;
    return dottedSiblings ? parts.size() : start + 1;
  }

  /**
   * Spells a step as the effective values do: in their letter case, and with an index only if the
   * tag repeats.
   */
  private static String normalized(
      String step, List<String> known, @Nullable ValueNode parent, MergeRules rules) {
    String typed = ValueNode.nameOf(step);
    String name =
        Stream.of(typed, "@" + typed)
            .flatMap(wanted -> known.stream().filter(each -> rules.sameName(each, wanted)))
            .findFirst()
            .orElse(typed);
    boolean sole =
        ValueNode.indexOf(step) == 1
            && (parent == null || parent.childrenNamed(name).size() <= 1)
            && !rules.appended().contains(name);
    return sole ? name : name + step.substring(typed.length());
  }
}

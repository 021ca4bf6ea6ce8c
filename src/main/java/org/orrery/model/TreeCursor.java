package org.orrery.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.expression.Decimals;
import org.orrery.expression.NameChain;
import org.orrery.expression.Scope;
import org.orrery.prefab.ValueNode;
import org.orrery.profile.MergeRules;
import org.orrery.profile.ReferenceRule;
import org.orrery.schema.MemberDef;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.VectorSyntax;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * A place in values that are a tree of elements and attributes: a game's definition, or plain XML.
 */
abstract class TreeCursor implements ValueCursor {
  /** A tag, or an attribute's name after an {@code @}. */
  abstract String name();

  abstract String text();

  abstract List<TreeCursor> children();

  /** The definitions that the text names. */
  List<ValueCursor> targets() {
    return List.of();
  }

  /** Whether the text is a list of words. */
  boolean holdsWords() {
    return false;
  }

  /** One number of a text such as {@code 1 2 3}, or null. */
  static @Nullable ValueCursor axis(String text, NameChain.Step step) {
    int axis = Member.AXES.indexOf(step.name());
    List<String> parts = axis < 0 ? List.of() : numbersIn(text);
    return axis < 0 || axis >= parts.size() ? null : new Constant(Decimals.parse(parts.get(axis)));
  }

  static Stream<String> axes(String text) {
    return Member.AXES.stream().limit(numbersIn(text).size());
  }

  private static List<String> numbersIn(String text) {
    List<String> parts = VectorSyntax.split(VectorSyntax.unbracketed(text));
    return parts.size() > 1 && parts.stream().allMatch(Numbers::isFloat) ? parts : List.of();
  }

  private boolean isAttribute() {
    return name().startsWith("@");
  }

  private String bareName() {
    return isAttribute() ? name().substring(1) : name();
  }

  /**
   * The attribute that an element stands for, as in {@code <armor value="5"/>}, or else this place.
   */
  private TreeCursor carrier() {
    List<TreeCursor> children = text().isEmpty() ? children() : List.of();
    return children.isEmpty() || !children.stream().allMatch(TreeCursor::isAttribute)
        ? this
        : children.stream()
            .filter(child -> children.size() == 1 || child.name().equals("@value"))
            .findFirst()
            .orElse(this);
  }

  @Override
  public @Nullable ValueCursor child(NameChain.Step step) {
    List<TreeCursor> children = children();
    List<TreeCursor> found =
        children.stream().filter(child -> child.name().equals(step.name())).toList();
    if (found.isEmpty()) {
      found = children.stream().filter(child -> step.spells(child.bareName())).toList();
    }
    if (!found.isEmpty()) {
      return found.size() == 1 ? found.get(0) : new Several(List.copyOf(found));
    }
    List<ValueCursor> targets = carrier().targets();
    return targets.isEmpty()
        ? axis(text(), step)
        : targets.size() == 1 && !holdsWords()
            ? targets.get(0).child(step)
            : new Several(targets).child(step);
  }

  /** An element that holds other elements reads as the list of their values. */
  @Override
  public @Nullable Object value() {
    if (holdsWords()) {
      return ValueNode.words(text());
    }
    String text = carrier().text();
    if (!text.isEmpty() || isAttribute()) {
      return ValueCursor.inferred(text);
    }
    List<?> inside =
        children().stream().filter(child -> !child.isAttribute()).map(ValueCursor::value).toList();
    return inside.isEmpty() ? Scope.PRESENT : inside;
  }

  @Override
  public Stream<String> names() {
    return Stream.of(
            children().stream().map(TreeCursor::bareName),
            carrier().targets().stream().limit(1).flatMap(ValueCursor::names),
            axes(text()))
        .flatMap(names -> names);
  }

  /** An element of plain XML, or one of its attributes. */
  static final class OfElement extends TreeCursor {
    private final Element element;
    private final @Nullable String attribute;

    OfElement(Element element, @Nullable String attribute) {
      this.element = element;
      this.attribute = attribute;
    }

    @Override
    String name() {
      return attribute == null ? element.name() : "@" + attribute;
    }

    @Override
    String text() {
      return attribute == null
          ? Escapes.strip(element.text())
          : element.strippedAttribute(attribute);
    }

    @Override
    List<TreeCursor> children() {
      return attribute != null
          ? List.of()
          : Stream.<TreeCursor>concat(
                  element.attributes().stream().map(each -> new OfElement(element, each.name())),
                  element.children().stream().map(child -> new OfElement(child, null)))
              .toList();
    }
  }

  /**
   * An effective value of a game's definition. The place without a parent is the definition itself.
   */
  static final class OfPrefab extends TreeCursor {
    private final EntityScope scope;
    private final Entity entity;
    private final PrefabIndex index;
    private final @Nullable OfPrefab parent;
    private final ValueNode node;

    OfPrefab(EntityScope scope, Entity entity) {
      this.scope = scope;
      this.entity = entity;
      index = PrefabIndex.of(entity);
      parent = null;
      node = index.prefabs().values((entity.isLive() ? entity : index.winner(entity)).prefab());
    }

    private OfPrefab(OfPrefab parent, ValueNode node) {
      this.parent = parent;
      this.node = node;
      scope = parent.scope;
      entity = parent.entity;
      index = parent.index;
    }

    @Override
    String name() {
      return node.name();
    }

    @Override
    String text() {
      return node.text();
    }

    @Override
    List<TreeCursor> children() {
      MergeRules rules = index.prefabs().profile().merge();
      return node.children().stream()
          .filter(child -> !child.isMark(rules))
          .<TreeCursor>map(child -> new OfPrefab(this, child))
          .toList();
    }

    @Override
    boolean holdsWords() {
      return node.isWordList(index.prefabs().profile().merge());
    }

    @Override
    List<ValueCursor> targets() {
      List<String> path = new ArrayList<>();
      for (OfPrefab at = this; at.parent != null; at = at.parent) {
        path.add(0, at.name());
      }
      ReferenceRule rule = text().isEmpty() ? null : index.nameUses().ruleAt(path, false);
      if (rule == null || !rule.namesEntities()) {
        return List.of();
      }
      scope.noteNameLookup();
      return (rule.in() == ReferenceRule.Place.WORDS ? ValueNode.words(text()) : List.of(text()))
          .stream()
              .flatMap(
                  name ->
                      PrefabIndex.entitiesOf(index.nameUses().targets(entity.prefab(), rule, name))
                          .stream())
              .map(scope::enter)
              .toList();
    }

    @Override
    public @Nullable ValueCursor child(NameChain.Step step) {
      ValueCursor child = super.child(step);
      if (child != null || parent != null) {
        return child;
      }
      Formulas formulas = entity.file().model().formulas();
      return formulas.declaredFor(entity).stream()
          .filter(def -> step.spells(def.name()))
          .findFirst()
          .map(
              def ->
                  MemberCursors.of(
                      scope, entity, formulas.member(entity, MemberPath.of(def.name()), def)))
          .orElseGet(
              () ->
                  switch (step.name()) {
                    case "name" -> new Constant(entity.name());
                    case "class" -> new Constant(entity.prefab().kind());
                    default -> null;
                  });
    }

    @Override
    public Stream<String> names() {
      return parent != null
          ? super.names()
          : Stream.of(
                  super.names(),
                  entity.file().model().formulas().declaredFor(entity).stream()
                      .map(MemberDef::name),
                  Stream.of("name", "class"))
              .flatMap(names -> names);
    }
  }
}

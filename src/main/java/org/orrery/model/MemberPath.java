package org.orrery.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Names a member: {@code position}, a component's {@code Health.max_health}, a record's {@code
 * Loot.drops[2].weight}, or an attribute of the entity's own element, {@code @label}.
 *
 * @param component the component's class, or an empty string
 * @param within the records that enclose the member, outermost first
 */
public record MemberPath(String component, List<Step> within, String name) {
  public static final MemberPath NAME = of("name");
  public static final MemberPath VISIBLE = of("visible");
  public static final MemberPath POSITION = of("position");
  public static final MemberPath ROTATION = of("rotation");
  public static final MemberPath SCALE = of("scale");
  public static final MemberPath SKYBOX = of("skybox");
  public static final MemberPath GROUP = of("group");
  public static final MemberPath ACTIVE_SYSTEM = of("active_system");
  public static final MemberPath TYPE = attribute("type");
  public static final MemberPath CLASS = attribute("class");
  public static final MemberPath ID = attribute("id");
  public static final MemberPath EXTENDS = attribute("extends");
  public static final MemberPath PARENT = attribute("parent");
  public static final MemberPath LABEL = attribute("label");
  public static final MemberPath TRANSIENT = attribute("transient");
  public static final MemberPath ACTIVE_WORLD = attribute("active_world");

  /**
   * One record on the way to a member.
   *
   * @param index its place in a list, counting from 1, or 0 if it is not in a list
   */
  public record Step(String name, int index) {
    @Override
    public String toString() {
      return index == 0 ? name : name + "[" + index + "]";
    }
  }

  /** A member that is not inside a record. */
  public MemberPath(String component, String name) {
    this(component, List.of(), name);
  }

  public boolean isNested() {
    return !within.isEmpty();
  }

  /** A member of the record that this path names, or of one item of its list. */
  public MemberPath child(int index, String member) {
    List<Step> steps = new ArrayList<>(within);
    steps.add(new Step(name, index));
    return new MemberPath(component, List.copyOf(steps), member);
  }

  /** The record, or list of records, that a nested member is in. */
  public MemberPath parent() {
    return new MemberPath(
        component, within.subList(0, within.size() - 1), within.get(within.size() - 1).name());
  }

  /** The {@link Step#index} of the record that a nested member is in. */
  public int parentIndex() {
    return within.get(within.size() - 1).index();
  }

  /** The top-level member that contains this one, or this path itself if it is not nested. */
  public MemberPath outermost() {
    return within.isEmpty() ? this : new MemberPath(component, within.get(0).name());
  }

  /** The path without its component, as in {@code drops[2].weight}. */
  public String withinComponent() {
    return within.isEmpty()
        ? xmlName()
        : within.stream().map(step -> step + ".").collect(Collectors.joining()) + xmlName();
  }

  public static MemberPath of(String name) {
    return new MemberPath("", name);
  }

  public static MemberPath attribute(String name) {
    return of("@" + name);
  }

  /**
   * Parses a path with an optional component and no records. {@link Fields#pathOf} also parses
   * records.
   */
  public static MemberPath parse(String text) {
    int dot = text.startsWith("@") ? -1 : text.indexOf('.');
    return dot < 0 ? of(text) : new MemberPath(text.substring(0, dot), text.substring(dot + 1));
  }

  public boolean isAttribute() {
    return !name.isEmpty() && name.charAt(0) == '@';
  }

  /** The tag or attribute name that the file uses. */
  public String xmlName() {
    return isAttribute() ? name.substring(1) : name;
  }

  /** Another member of the same entity or component. */
  public MemberPath sibling(String other) {
    return new MemberPath(component, within, other);
  }

  // Written by hand, because a record's generated equals and hashCode are slow until the JIT
  // compiles them, and these are called very often.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MemberPath path
        && name.equals(path.name)
        && component.equals(path.component)
        && (within.isEmpty() ? path.within.isEmpty() : within.equals(path.within));
  }

  @Override
  public int hashCode() {
    return 31 * component.hashCode() + name.hashCode() + (within.isEmpty() ? 0 : within.hashCode());
  }

  @Override
  public String toString() {
    return component.isEmpty() ? withinComponent() : component + "." + withinComponent();
  }
}

package org.orrery.model;

import org.jspecify.annotations.Nullable;

/**
 * Names a member: {@code position}, a component's {@code Health.max_health}, or an attribute of the
 * entity's own element, {@code @label}.
 *
 * @param component the component's class, or nothing
 */
public record MemberPath(String component, String name) {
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

  public static MemberPath of(String name) {
    return new MemberPath("", name);
  }

  public static MemberPath attribute(String name) {
    return of("@" + name);
  }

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
    return new MemberPath(component, other);
  }

  // Written out, as a record's own are slow until they are compiled, and these are very hot.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MemberPath path
        && name.equals(path.name)
        && component.equals(path.component);
  }

  @Override
  public int hashCode() {
    return 31 * component.hashCode() + name.hashCode();
  }

  @Override
  public String toString() {
    return component.isEmpty() ? xmlName() : component + "." + xmlName();
  }
}

package org.orrery.format;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Format;
import org.orrery.model.Groups;
import org.orrery.model.MemberElements;
import org.orrery.model.Role;
import org.orrery.xml.Element;

/** Flat named parts, joined by parent names, that make one object. */
final class GroupFormat implements Format {
  private static final Set<Trait> TRAITS = Set.of(Trait.PARTS);

  @Override
  public String noun() {
    return "group";
  }

  @Override
  public String heading() {
    return "Groups";
  }

  @Override
  public String suffix() {
    return Groups.SUFFIX;
  }

  @Override
  public Set<Trait> traits() {
    return TRAITS;
  }

  @Override
  public Element root(Element top) {
    Element first = top.firstElement();
    return first == null || first.is(MemberElements.ENTITY) ? top : first;
  }

  /** A part counts wherever it stands, as only its {@code parent} gives it a place. */
  @Override
  public @Nullable Role roleOf(Element element) {
    return element.is(MemberElements.ENTITY) ? Role.PART : null;
  }
}

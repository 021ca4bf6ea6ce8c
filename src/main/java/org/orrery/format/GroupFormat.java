package org.orrery.format;

import org.jspecify.annotations.Nullable;
import org.orrery.model.BaseFormat;
import org.orrery.model.Groups;
import org.orrery.model.MemberCodec;
import org.orrery.model.MemberElements;
import org.orrery.model.PropertyCodec;
import org.orrery.model.Role;
import org.orrery.xml.Element;

/** A group: a flat list of named parts that name their parents, and together make one object. */
final class GroupFormat extends BaseFormat {
  private final MemberCodec codec = new PropertyCodec();

  GroupFormat() {
    super("group", "Prefabs", Groups.SUFFIX, Trait.PARTS);
  }

  @Override
  public Element root(Element top) {
    Element first = top.firstElement();
    return first == null || first.is(MemberElements.ENTITY) ? top : first;
  }

  /**
   * An {@code entity} element is a part at any depth, because only its {@code parent} attribute
   * places it in the tree.
   */
  @Override
  public @Nullable Role roleOf(Element element) {
    return element.is(MemberElements.ENTITY) ? Role.PART : null;
  }

  @Override
  public MemberCodec codec() {
    return codec;
  }
}

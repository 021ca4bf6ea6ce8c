package org.orrery.format.irrlicht;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.model.BaseFormat;
import org.orrery.model.Dialect;
import org.orrery.model.MemberCodec;
import org.orrery.model.Role;
import org.orrery.xml.Element;

/** Scene nodes as irrEdit writes them. */
public final class IrrSceneFormat extends BaseFormat {
  private static final String ROOT = "irr_scene";

  private final Dialect dialect = new IrrDialect();
  private final MemberCodec codec = new IrrCodec();

  public IrrSceneFormat() {
    super(
        "Irrlicht scene",
        "Irrlicht scenes",
        ".irr",
        Trait.NODES,
        Trait.ELEMENT_TREE,
        Trait.SCHEMALESS);
  }

  @Override
  public Dialect dialect() {
    return dialect;
  }

  @Override
  public boolean matchesContent(Document document) {
    return document.top().child(ROOT) != null;
  }

  @Override
  public Element root(Element top) {
    Element first = top.firstElement();
    return requireNonNullElse(
        top.child(ROOT), first == null || first.is(IrrDialect.NODE) ? top : first);
  }

  @Override
  public @Nullable Role roleOf(Element element) {
    return element.is(IrrDialect.NODE) ? Role.NODE : null;
  }

  @Override
  public MemberCodec codec() {
    return codec;
  }
}

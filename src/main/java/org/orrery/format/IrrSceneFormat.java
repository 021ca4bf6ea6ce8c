package org.orrery.format;

import static java.util.Objects.requireNonNullElse;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.model.Dialect;
import org.orrery.model.Format;
import org.orrery.model.Role;
import org.orrery.xml.Element;

/** Scene nodes as irrEdit writes them. */
final class IrrSceneFormat implements Format {
  private static final String ROOT = "irr_scene";
  private static final Set<Trait> TRAITS = Set.of(Trait.NODES);
  private final Dialect dialect = new IrrDialect();

  @Override
  public String noun() {
    return "Irrlicht scene";
  }

  @Override
  public String heading() {
    return "Irrlicht scenes";
  }

  @Override
  public String suffix() {
    return ".irr";
  }

  @Override
  public Set<Trait> traits() {
    return TRAITS;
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
}

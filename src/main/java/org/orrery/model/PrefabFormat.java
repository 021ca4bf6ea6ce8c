package org.orrery.model;

import org.jspecify.annotations.Nullable;
import org.orrery.prefab.Prefabs;
import org.orrery.xml.Element;

/** A file of a game's definitions, or the index that lists the definitions of all files. */
final class PrefabFormat extends BaseFormat {
  private static final MemberCodec CODEC = new PrefabCodec();

  private final Prefabs prefabs;
  private final Format plainXml;
  private final Dialect dialect;

  PrefabFormat(Prefabs prefabs, Format plainXml, Trait... traits) {
    super(prefabs.profile().noun() + " file", plainXml.heading(), plainXml.suffix(), traits);
    this.prefabs = prefabs;
    this.plainXml = plainXml;
    dialect = new PrefabDialect(prefabs);
  }

  @Override
  public Format standalone() {
    return plainXml;
  }

  @Override
  public MemberCodec codec() {
    return CODEC;
  }

  @Override
  public Dialect dialect() {
    return dialect;
  }

  @Override
  public @Nullable Role roleOf(Element element) {
    return prefabs.at(element) == null ? null : Role.PREFAB;
  }
}

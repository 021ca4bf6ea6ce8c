package org.orrery.build.flat;

import java.util.Map;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;

/**
 * Writes a library in which no descriptor inherits, and all are directly under an {@code entities}
 * root.
 */
final class FlatLibrary {
  private FlatLibrary() {}

  static BuildFile of(EntityFile library, StrictXml xml, AssetRequestFinder assets) {
    FlatMembers members = new FlatMembers(xml, assets);
    xml.element(
        MemberElements.ENTITIES,
        library.root().element().attributeValues(),
        () -> {
          members.write(library.root());
          FlatHierarchy.copyExtraRoots(library, xml);
          for (Entity descriptor : library.root().children()) {
            xml.element(
                MemberElements.ENTITY, attributes(descriptor), () -> members.write(descriptor));
          }
        });
    return xml.draft();
  }

  private static Map<String, String> attributes(Entity descriptor) {
    Map<String, String> attributes = FlatHierarchy.attributes(descriptor);
    attributes.remove(MemberPath.EXTENDS.xmlName());
    attributes.put(
        MemberPath.TRANSIENT.xmlName(), String.valueOf(descriptor.blueprint().isTransient()));
    return attributes;
  }
}

package org.orrery.schema;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A class, component or record, including everything that it inherits.
 *
 * @param lineage the definition's own name, then the names of its ancestors
 * @param children the classes allowed under this class, or null for any
 * @param own whether the project's own schema holds the definition
 */
public record ClassDef(
    String name,
    List<String> lineage,
    boolean spatial,
    @Nullable List<String> children,
    Map<String, MemberDef> members,
    List<Wire> wires,
    String doc,
    boolean own) {

  /** A class that no schema defines. It extends nothing, and allows any children. */
  public static ClassDef plain(String name, boolean spatial, Map<String, MemberDef> members) {
    return new ClassDef(name, List.of(name), spatial, null, members, List.of(), "", false);
  }

  /** Whether this is the named class or extends it. Every class is an Entity. */
  public boolean isA(String className) {
    return lineage.contains(className) || className.equals(Schema.BASE_CLASS);
  }
}

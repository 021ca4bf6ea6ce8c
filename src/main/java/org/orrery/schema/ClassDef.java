package org.orrery.schema;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A class or component, with what it inherits folded in.
 *
 * @param lineage its own name, then those of the classes it extends
 * @param children the classes allowed under it, or null for any
 * @param own whether the project's own schema defines it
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

  /** One that no schema defines. It extends nothing, and takes any children. */
  public static ClassDef plain(String name, boolean spatial, Map<String, MemberDef> members) {
    return new ClassDef(name, List.of(name), spatial, null, members, List.of(), "", false);
  }

  /** Whether this is the named class or extends it. Every class is an Entity. */
  public boolean isA(String className) {
    return lineage.contains(className) || className.equals(Schema.BASE_CLASS);
  }
}

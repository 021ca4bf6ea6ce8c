package org.orrery.edit.refactor;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.edit.ClipboardXml;
import org.orrery.edit.Link;
import org.orrery.edit.TreeEdits;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.References;
import org.orrery.model.TypeId;
import org.orrery.schema.ValueType;

/**
 * Copied entities: their XML, and what their references, paths and types resolved to when they were
 * copied. The system's clipboard holds only the XML.
 */
public final class CopiedEntities {
  private final String text;

  /** Every copied entity in the order of the text. Empty if the text came from outside Orrery. */
  final List<Copied> entities = new ArrayList<>();

  /** The links to the copied entities from the rest of their file. */
  final List<Link> incoming = new ArrayList<>();

  /** The descriptor of each type that the copied entities use. */
  final Map<TypeId, Entity> types = new LinkedHashMap<>();

  /** The first entity of each paste so far. Only the first paste after a cut is a move. */
  final List<Entity> pasted = new ArrayList<>();

  record Copied(Entity original, List<Link> links, NamedFiles files) {}

  /** Wraps text from elsewhere, such as another program. */
  public CopiedEntities(String text) {
    this.text = text;
  }

  public static CopiedEntities of(Collection<Entity> selected, AssetLocator locator) {
    CopiedEntities clip = new CopiedEntities(ClipboardXml.copy(selected));
    List<Entity> all =
        TreeEdits.outermost(selected).stream().flatMap(each -> each.subtree().stream()).toList();
    for (Entity entity : all) {
      clip.entities.add(new Copied(entity, referencesOf(entity), new NamedFiles(entity, locator)));
      clip.noteType(entity, entity.baseType());
      Fields.forEach(
          entity,
          (field, def) -> {
            if (def.type() == ValueType.DESCRIPTOR) {
              clip.noteType(entity, TypeId.parse(field.value()));
            }
          });
    }
    Set<Entity> inside = new HashSet<>(all);
    clip.types.values().removeAll(inside);
    Collection<Entity> holders =
        !all.isEmpty() && all.get(0).isPart()
            ? all.get(0).file().tree().parts()
            : References.mentioning(all);
    holders.stream()
        .filter(holder -> !inside.contains(holder))
        .flatMap(holder -> referencesOf(holder).stream())
        .filter(link -> inside.contains(link.target()))
        .forEach(clip.incoming::add);
    return clip;
  }

  private void noteType(Entity user, @Nullable TypeId type) {
    if (type != null) {
      types.computeIfAbsent(type, user.file().model().catalog()::descriptor);
    }
  }

  /** The links of an entity's members to instances or parts. */
  static List<Link> referencesOf(Entity entity) {
    return entity.isPlaced()
        ? Link.from(entity).stream().filter(link -> !link.member().isAttribute()).toList()
        : List.of();
  }

  public String text() {
    return text;
  }

  /**
   * Whether the clipboard still holds this text. Line ends are ignored, because some systems change
   * them.
   */
  public boolean matches(String clipboard) {
    return text.equals(clipboard.replace("\r\n", "\n"));
  }
}

package org.orrery.ui.sheet;

import static java.util.Objects.requireNonNull;

import org.orrery.model.ElementPath;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.ui.controls.Messages;

/** The line under the sheet's title, which says what kind of thing is selected. */
final class SelectionSummary {
  private SelectionSummary() {}

  static String of(Entity entity) {
    return switch (entity.role()) {
      case ROOT ->
          Messages.of(
              "sheet.itselfWith", entity.file().format().noun(), Phrases.contents(entity.file()));
      case WORLD -> Messages.of("sheet.worldWith", Phrases.entities(entity.file().sizeOf(entity)));
      case PART -> {
        Entity base = entity.base();
        String from = base == null ? "" : Messages.of("sheet.fromWith", base.quoted());
        yield entity.classDef().name().isEmpty()
            ? Messages.of("sheet.partWith", from)
            : Messages.of("sheet.partOfClass", entity.classDef().name(), from);
      }
      case DEFINITION ->
          entity.element().is("action")
              ? Messages.of("sheet.action")
              : Messages.of("sheet.aDefinition", entity.element().name());
      case DECLARATION -> {
        String holder = requireNonNull(entity.parent()).title();
        yield entity.element().is("member")
            ? Messages.of("sheet.memberOf", holder)
            : Messages.of("sheet.actionThat", holder, entity.element().name());
      }
      case NODE -> Messages.of("sheet.nodeOfType", entity.classDef().name());
      case PREFAB -> {
        String kind = entity.classDef().name();
        String layer = PrefabIndex.layerOf(entity);
        yield switch (entity.prefab().state()) {
          case ACTIVE -> Messages.of("sheet.prefabActive", kind, layer);
          case REPLACED -> Messages.of("sheet.prefabReplaced", kind, layer);
          case DUPLICATE -> Messages.of("sheet.prefabDuplicate", kind, layer);
          case ABSENT -> Messages.of("sheet.prefabAbsent", kind, layer);
        };
      }
      case ELEMENT -> ElementPath.of(entity.element());
      case DESCRIPTOR, INSTANCE ->
          Messages.of("sheet.type", entity.classDef().name(), entity.attribute(MemberPath.TYPE));
    };
  }
}

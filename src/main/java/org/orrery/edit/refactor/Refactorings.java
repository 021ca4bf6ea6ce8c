package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.edit.prefab.PrefabEdits;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.ProjectModel;
import org.orrery.model.Role;
import org.orrery.model.lua.ScriptUses;
import org.orrery.schema.MemberDef;
import org.orrery.schema.RuleDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;

/** Chooses the refactoring for an attribute whose change must also update other entities. */
public final class Refactorings {
  private Refactorings() {}

  /** The refactoring that sets an attribute, or null if a plain edit is enough. */
  public static @Nullable Refactoring setting(
      Entity entity, MemberPath path, String typed, AssetLocator locator) {
    ProjectModel model = entity.file().model();
    String text = typed.strip();
    if (entity.isPrefab()) {
      return PrefabEdits.isName(entity, path)
          ? new RenamePrefab(entity, text, !path.equals(entity.namePath()))
          : null;
    }
    if (entity.isDescriptor() && path.equals(MemberPath.TYPE)) {
      return new RenumberType(entity, text);
    }
    if (path.equals(entity.namePath())
        && (entity.isInstance()
            || entity.isPart()
            || (entity.file().holdsEntities()
                && !ScriptUses.of(model, List.of(entity)).isEmpty()))) {
      return new RenameEntity(entity, text);
    }
    if (entity.role() == Role.DEFINITION
        && path.equals(entity.namePath())
        && isSole(entity)
        && !entity.element().is(RuleDef.TAG)) {
      return new RenameDefinition(model, entity.element().name(), entity.name(), text);
    }
    ClassMember member = ClassMember.declaredBy(entity);
    MemberDef def = member == null ? null : member.def(model.schema());
    if (member == null
        || def == null
        || !path.isAttribute()
        || member.declaration(model) != entity) {
      return null;
    }
    ValueType type =
        requireNonNullElse(ValueType.named(Members.value(entity, MemberPath.TYPE)), def.type());
    if ((def.isRecord() || model.schema().records().containsKey(text))
        && List.of("type", "list").contains(path.xmlName())) {
      // Values cannot be converted to or from a record, so the rules are left to report those that
      // no longer fit.
      return null;
    }
    return switch (path.xmlName()) {
      case "name" -> new RenameMember(model, member, text);
      case "type" ->
          new RetypeMember(
              model, member, requireNonNullElse(ValueType.named(text), type), def.isList());
      case "list" -> new RetypeMember(model, member, type, BoolSyntax.isTrue(text));
      case "mutable" -> new ChangeMutability(model, locator, member, BoolSyntax.isTrue(text));
      default -> null;
    };
  }

  /**
   * Whether no other definition has this tag and name. A duplicate is renamed without updating its
   * uses, so that the two can be told apart.
   */
  private static boolean isSole(Entity definition) {
    return !definition.name().isEmpty()
        && definition
            .file()
            .model()
            .definitions(definition.element().name(), definition.name())
            .stream()
            .allMatch(definition::equals);
  }

  /** The refactoring that renames an entity of any kind. */
  public static Refactoring renaming(Entity entity, String name, AssetLocator locator) {
    if (entity.isPrefab()) {
      return new RenamePrefab(entity, name.strip());
    }
    return requireNonNullElse(
        entity.isInSchema() ? setting(entity, entity.namePath(), name, locator) : null,
        new RenameEntity(entity, name.strip()));
  }
}

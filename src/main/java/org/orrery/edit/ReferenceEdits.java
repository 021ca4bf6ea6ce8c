package org.orrery.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.NamePath;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.model.Resolution;
import org.orrery.schema.MemberDef;

/** Points references at entities, and renames entities without breaking them. */
public final class ReferenceEdits {
  private ReferenceEdits() {}

  /**
   * Points one value of a member at a target in the same file. An ambiguous target first gets a new
   * id or, in a template, a free name.
   */
  public static void point(
      Transaction transaction, Entity holder, MemberPath path, int index, Entity target) {
    String text = References.textFor(holder, target);
    if (text == null && holder.file().has(Format.Trait.IDS)) {
      AttributeEdits.giveFreshId(transaction, target);
    } else if (text == null) {
      rename(transaction, target, FreeNames.in(target.file()).like(target.title()));
    }
    write(
        transaction,
        holder,
        path,
        index,
        requireNonNull(text != null ? text : References.textFor(holder, target)));
  }

  public static void point(Transaction transaction, Reference reference, Entity target) {
    point(transaction, reference.holder(), reference.path(), reference.index(), target);
  }

  /** Why a member of an instance cannot point to a target, or null if it can. */
  public static @Nullable String refusalOf(Entity holder, Member member, Entity target) {
    MemberDef def = member.def();
    String wanted = def.targetClass();
    Entity world = target.world();
    if (!target.isInstance() || target.file() != holder.file()) {
      return target.quoted() + " is not an entity of " + holder.document().fileName() + ".";
    }
    if (!wanted.isEmpty() && !target.classDef().isA(wanted)) {
      return target.quoted()
          + " is of class "
          + target.classDef().name()
          + ", but "
          + member.path()
          + " needs the class "
          + wanted
          + ".";
    }
    if (!References.isInScope(holder, def, target)) {
      return member.path()
          + " must point to something under "
          + holder.quoted()
          + ", and "
          + target.quoted()
          + " is not.";
    }
    if (world != null && holder.world() != null && world != holder.world()) {
      return target.quoted()
          + " is in the world "
          + world.quoted()
          + ", which is not loaded at the same time.";
    }
    return def.isMutable()
            || (!target.name().isEmpty()
                && References.resolve(holder, plainName(target)).target() == target)
        ? null
        : member.path()
            + " is constant, so it holds only a name. Give "
            + target.quoted()
            + " a name of its own first.";
  }

  /**
   * The reference text for a constant, which every instance shares and so cannot be an id or a
   * path.
   */
  public static String plainName(Entity target) {
    return new NamePath(List.of(target.name())).toString();
  }

  /** Takes a reference out of its list, or empties its member. */
  public static void clear(Transaction transaction, Reference reference) {
    Entity holder = reference.holder();
    if (Members.def(holder, reference.path()).isList()) {
      new ListEdits(transaction, holder, reference.path()).remove(reference.index());
    } else {
      MemberEdits.set(transaction, holder, reference.path(), "");
    }
  }

  static void write(
      Transaction transaction, Entity holder, MemberPath path, int index, String text) {
    Member member = requireNonNull(Members.find(holder, path));
    List<String> values = new ArrayList<>(member.values());
    if (index < values.size()) {
      values.set(index, text);
    } else {
      values.add(text);
    }
    MemberEdits.write(transaction, holder, path, member.def(), values);
  }

  /**
   * Converts a typed reference to the form that the file uses: an id in a save, and a name in a
   * template.
   */
  static String inFileForm(Entity holder, String text) {
    Resolution resolution = References.resolve(holder, text);
    Entity target = resolution.target();
    boolean otherForm = target != null && resolution.byId() != holder.file().has(Format.Trait.IDS);
    return otherForm
        ? requireNonNullElse(References.textFor(holder, requireNonNull(target)), text)
        : text;
  }

  /**
   * Renames an instance, and rewrites the references that the change would break or redirect. A
   * reference that the new name makes ambiguous is left for the rules to report.
   */
  static void rename(Transaction transaction, Entity entity, String name) {
    Set<Entity> holders = new LinkedHashSet<>(entity.file().mentioning(entity.name()));
    holders.addAll(entity.file().mentioning(name));
    ReferenceKeeper keeper = new ReferenceKeeper(holders);
    String old = entity.name();
    SharedReferences properties = SharedReferences.ofGroups(entity.file(), Set.of(), Set.of(old));
    MemberEdits.write(
        transaction, entity, MemberPath.NAME, Members.def(entity, MemberPath.NAME), List.of(name));
    keeper.restoreKeepingNames(transaction);
    properties.followRename(transaction, old, name);
  }
}

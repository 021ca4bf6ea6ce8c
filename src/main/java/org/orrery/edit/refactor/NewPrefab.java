package org.orrery.edit.refactor;

import java.util.List;
import java.util.function.Consumer;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.prefab.NameEdits;
import org.orrery.edit.prefab.OverrideWriter;
import org.orrery.edit.prefab.OwnXml;
import org.orrery.edit.prefab.PrefabEdits;
import org.orrery.edit.prefab.PrefabFiles;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.PrefabMembers;
import org.orrery.prefab.NameUse;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.profile.EntityRule;
import org.orrery.profile.ParentRule;
import org.orrery.profile.Profile;

/**
 * Adds a definition that inherits from another, or is a copy of it. Either has the original's
 * values.
 */
public record NewPrefab(Entity original, boolean derives, String title) implements Refactoring {
  /** With a free name. */
  public NewPrefab(Entity original, boolean derives) {
    this(
        original,
        derives,
        PrefabFiles.freeName(PrefabIndex.of(original).prefabs(), original.prefab()));
  }

  @Override
  public String name() {
    return (derives
        ? "Derive " + Phrases.quote(title) + " from " + original.quoted()
        : "Duplicate " + original.quoted() + " as " + Phrases.quote(title));
  }

  @Override
  public boolean reachesOtherFiles() {
    return false;
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    add(transaction);
  }

  /** Makes the change, and returns the new entity. */
  public Entity add(Transaction transaction) {
    Prefabs prefabs = PrefabIndex.of(original).prefabs();
    PrefabFiles.refuseBadName(prefabs, original.prefab(), title);
    PrefabFiles.Added added =
        derives ? derive(transaction, prefabs) : duplicate(transaction, prefabs);
    transaction.flush();
    Entity entity = Entity.of(added.element());
    if (entity == null || !entity.isPrefab()) {
      throw new Refusal(
          "The game would not read " + Phrases.quote(title) + " from where the profile puts it.");
    }
    return entity;
  }

  private PrefabFiles.Added derive(Transaction transaction, Prefabs prefabs) {
    ParentRule parents = prefabs.profile().parent();
    if (parents.at().isEmpty()) {
      throw new Refusal(prefabs.profile().title() + " has no inheritance. Use Duplicate instead.");
    }
    if (!original.prefab().isActive()) {
      throw new Refusal(
          original.quoted() + " is not loaded by the game, so nothing can inherit from it.");
    }
    if (original.prefab().parentKey().isEmpty() && !parents.key().isEmpty()) {
      String key = original.title() + "Base";
      while (!prefabs.withParentKey(key).isEmpty()) {
        key += "Base";
      }
      new PrefabEdits(transaction, original, PrefabMembers.pathOf(parents.key().get(0).steps()))
          .set(key);
    }
    Prefab parent = PrefabIndex.of(original).winner(original).prefab();
    if (parent.parentKey().isEmpty()) {
      throw new Refusal(original.quoted() + " has no name, so nothing can inherit from it.");
    }
    PrefabFiles.Added added = new PrefabFiles(transaction, prefabs).empty(parent, title);
    OverrideWriter writer = new OverrideWriter(added.xml(), prefabs, parent, null, added.element());
    parent.rule().name().stream().limit(1).forEach(path -> writer.set(path.steps(), title, false));
    writer.set(parents.at().get(0).steps(), parent.parentKey(), false);
    return added;
  }

  /** A copy gives up the original's parent key, unless that is its only name. */
  private PrefabFiles.Added duplicate(Transaction transaction, Prefabs prefabs) {
    Prefab source = original.prefab();
    Profile profile = prefabs.profile();
    PrefabFiles.Added added = new PrefabFiles(transaction, prefabs).copy(source, title);
    OverrideWriter writer = new OverrideWriter(added.xml(), prefabs, source, null, added.element());
    boolean onlyKey = source.name().isEmpty() && !source.parentKey().isEmpty();
    if (onlyKey && !prefabs.withParentKey(title).isEmpty()) {
      throw new Refusal(Phrases.quote(title) + " exists already.");
    }
    profile.parent().key().forEach(path -> writer.reset(path.steps()));
    (onlyKey ? profile.parent().key() : source.rule().name())
        .stream().limit(1).forEach(path -> writer.set(path.steps(), title, false));
    for (NameUse use :
        source.rule().naming() == EntityRule.Naming.FOLDER
            ? PrefabIndex.of(original).nameUses().in(source)
            : List.<NameUse>of()) {
      /* The copy is in a new folder, and goes on using the files in the original's. */
      if (use.isRelativeFile(profile) && !use.text().startsWith("../")) {
        NameEdits.replace(
            added.xml(),
            profile,
            use,
            OwnXml.counterpart(use.site().element(), source.element(), added.element()),
            List.of("../" + source.name() + "/" + use.text()));
      }
    }
    return added;
  }
}

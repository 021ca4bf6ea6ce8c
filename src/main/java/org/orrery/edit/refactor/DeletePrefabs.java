package org.orrery.edit.refactor;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.orrery.document.Transaction;
import org.orrery.edit.prefab.NameEdits;
import org.orrery.edit.prefab.OverrideWriter;
import org.orrery.edit.prefab.OwnXml;
import org.orrery.edit.prefab.PrefabFiles;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.prefab.NameUse;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.prefab.ValueNode;
import org.orrery.profile.EntityRule;
import org.orrery.profile.Profile;
import org.orrery.profile.ReferenceRule;

/**
 * Takes a game's definitions out of the game. Their children inherit from their parents instead and
 * keep their values, and the lists that name them lose those items.
 */
public record DeletePrefabs(List<Entity> entities) implements Refactoring {
  @Override
  public String name() {
    return "Delete " + Phrases.subject(entities);
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    for (Entity named : entities) {
      Entity entity = PrefabIndex.current(named);
      PrefabIndex index = PrefabIndex.of(entity);
      Prefab prefab = entity.prefab();
      if (entity.isLive() && prefab.isInProject() && !prefab.isActive()) {
        new PrefabFiles(transaction, index.prefabs()).deleteOwn(prefab);
        transaction.flush();
      } else if (index.winner(entity).prefab().isActive() && index.winner(entity).isLive()) {
        delete(transaction, index, index.winner(entity), loss);
      }
    }
  }

  private void delete(
      Transaction transaction, PrefabIndex index, Entity entity, Consumer<String> loss) {
    Prefabs prefabs = index.prefabs();
    Prefab target = entity.prefab();
    PrefabLinks before = new PrefabLinks(prefabs, target);

    if (!target.title().isEmpty()) {
      PrefabMentions.report(prefabs, target.title(), loss);
    }
    index.nameUses().fromInactiveTo(target).stream()
        .filter(use -> !prefabs.profile().hasPlaceholder(use.text()))
        .forEach(
            use ->
                loss.accept(
                    use.describe()
                        + " names "
                        + Phrases.quote(target.title())
                        + ", but is not loaded with these layers, so it stays."));
    if (target.rule().naming() == EntityRule.Naming.FOLDER) {
      loss.accept(
          "The other files in "
              + EntityRule.above(target.file().path(), 1)
              + " stay. Delete that folder too, as the game expects "
              + Phrases.withArticle(target.kind())
              + " in it.");
    }
    NameEdits.replace(transaction, prefabs, listItems(index, target, loss));
    transaction.flush();
    Prefab current = index.winner(entity).prefab();
    Map<Entity, ValueNode> children = new LinkedHashMap<>();
    PrefabIndex.entitiesOf(current.children())
        .forEach(child -> children.put(child, prefabs.values(child.prefab())));
    List<String> grandparents =
        index.nameUses().in(current).stream()
            .filter(use -> use.rule() == null)
            .map(NameUse::text)
            .toList();
    Map<NameUse, List<String>> parents = new LinkedHashMap<>();
    index.nameUses().to(current).stream()
        .filter(use -> use.rule() == null)
        .forEach(use -> parents.put(use, grandparents));
    NameEdits.replace(transaction, prefabs, parents);
    transaction.flush();
    new PrefabFiles(transaction, prefabs).delete(current);
    children.forEach(
        (child, values) -> {
          Prefab prefab = index.winner(child).prefab();
          new OwnXml(transaction, prefabs)
              .edit(
                  prefab,
                  (xml, own) ->
                      new OverrideWriter(xml, prefabs, prefab, prefabs.inherited(prefab), own)
                          .restore(values));
        });
    transaction.flush();
    before.reportFailedPatches(loss);
  }

  /** The uses that can simply go. Any other is reported. */
  private Map<NameUse, List<String>> listItems(
      PrefabIndex index, Prefab target, Consumer<String> loss) {
    Profile profile = index.prefabs().profile();
    Set<List<String>> going =
        entities.stream().map(each -> each.prefab().key()).collect(Collectors.toSet());
    Map<NameUse, List<String>> replacements = new LinkedHashMap<>();
    for (NameUse use : index.nameUses().to(target)) {
      ReferenceRule rule = use.rule();
      boolean sole = index.nameUses().targets(use).size() == 1;
      if (rule == null
          || going.contains(use.holder().key())
          || (!sole && profile.hasPlaceholder(use.text()))) {
        continue;
      }
      if (sole
          && (use.isWord()
              || use.isTag()
              || profile.merge().appended().contains(use.site().element().name()))) {
        replacements.put(use, List.of());
      } else if (rule.missing() != ReferenceRule.Missing.IGNORE || rule.kinds().contains("*")) {
        loss.accept(
            use.describe()
                + " names "
                + Phrases.quote(target.title())
                + ", and will lead nowhere.");
      }
    }
    return replacements;
  }
}

package org.orrery.layout;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.orrery.document.Transaction;
import org.orrery.edit.Place;
import org.orrery.edit.SharedReferences;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;

/** Moves entities within their tree, and reports the references that the move breaks. */
public record MoveEntities(List<Entity> entities, Place place) implements Refactoring {

  @Override
  public String name() {
    return "Move " + Phrases.subject(entities);
  }

  @Override
  public boolean reachesOtherFiles() {
    return false;
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    EntityFile file = place.file();
    List<Entity> moving =
        file.has(Format.Trait.INSTANCES) && SharedReferences.existIn(file.model())
            ? entities.stream().flatMap(each -> each.subtree().stream()).toList()
            : List.of();
    SharedReferences shared =
        SharedReferences.of(
            file, moving, moving.stream().map(Entity::name).collect(Collectors.toSet()));
    WorldTransforms.move(transaction, entities, place);
    shared.reportBroken(loss);
  }
}

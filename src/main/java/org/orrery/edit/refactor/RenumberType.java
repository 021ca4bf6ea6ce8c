package org.orrery.edit.refactor;

import java.util.List;
import java.util.function.Consumer;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.TypeId;
import org.orrery.model.lua.ScriptUse;
import org.orrery.model.lua.ScriptUses;

/**
 * Changes a descriptor's type, and updates its instances, the descriptors that extend it, and the
 * members that name it.
 */
public record RenumberType(Entity descriptor, String typed) implements Refactoring {
  @Override
  public String name() {
    return "Renumber " + descriptor.quoted() + " to type " + typed.strip();
  }

  @Override
  public List<ScriptUse> scriptUses() {
    return ScriptUses.ofType(descriptor.file().model(), descriptor.attribute(MemberPath.TYPE));
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    TypeId to = TypeId.parse(typed);
    TypeId from = descriptor.type();
    if (to == null || to.value() == 0) {
      throw new Refusal(
          "A type must be a number from 1 to 4294967295, not " + Phrases.quote(typed) + ".");
    }
    if (to.equals(from)) {
      return;
    }
    ProjectModel model = descriptor.file().model();
    Catalog catalog = model.catalog();
    Entity other = catalog.descriptor(to);
    if (other != null) {
      throw new Refusal(
          "Type "
              + to
              + " already belongs to "
              + other.quoted()
              + " in "
              + other.document().fileName()
              + ".");
    }
    int waiting =
        catalog.instancesOf(to).size()
            + catalog.derivedFrom(to).size()
            + catalog.usersOf(to).size();
    if (waiting > 0) {
      loss.accept(
          "Type "
              + to
              + " is already named by "
              + Phrases.entities(waiting)
              + ", which would be taken for "
              + descriptor.quoted()
              + ".");
    }
    MemberEdits.set(transaction, descriptor, MemberPath.TYPE, to.toString());
  }
}

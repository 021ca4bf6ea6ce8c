package org.orrery.edit.refactor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberWriter;
import org.orrery.edit.SequenceRename;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.lua.ScriptUse;
import org.orrery.model.lua.ScriptUses;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Sequence;

/**
 * Renames a sequence in the highest descriptor that has it, in everything that inherits from that
 * descriptor, and in whatever names it.
 *
 * @param path the member that holds the entity's sequences
 */
public record RenameSequence(Entity entity, MemberPath path, String from, String to)
    implements Refactoring {
  /** The sequences that an entity has, own or inherited: each name with its member. */
  public static Map<String, MemberPath> sequencesOf(Entity entity) {
    Map<String, MemberPath> all = new LinkedHashMap<>();
    for (Member member : Members.all(entity)) {
      if (member.def().type() == ValueType.SEQUENCE) {
        Sequence.namesIn(member.values()).forEach(name -> all.putIfAbsent(name, member.path()));
      }
    }
    return all;
  }

  @Override
  public String name() {
    return "Rename the sequence " + Phrases.quote(from) + " to " + Phrases.quote(to);
  }

  @Override
  public List<ScriptUse> scriptUses() {
    return ScriptUses.ofString(entity.file().model(), from);
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    if (!SequenceRename.namesIn(entity, path).contains(from)) {
      throw new Refusal(entity.quoted() + " has no sequence " + Phrases.quote(from) + ".");
    }
    if (to.isBlank()) {
      throw new Refusal("A sequence needs a name.");
    }
    if (to.equals(from)) {
      return;
    }
    Entity owner = entity;
    for (Entity above : entity.blueprint().chain()) {
      if (SequenceRename.namesIn(above, path).contains(from)) {
        owner = above;
      }
    }
    Function<Entity, MemberWriter> writers = RefactoringEdits.writers(transaction);
    List<Runnable> edits = new ArrayList<>();
    for (Entity user : SequenceRename.usersOf(owner)) {
      List<String> names = SequenceRename.namesIn(user, path);
      if (names.contains(from) && names.contains(to)) {
        throw new Refusal(user.quoted() + " already has a sequence " + Phrases.quote(to) + ".");
      }
      Fields.of(user, path)
          .forEach(field -> edits.add(() -> rename(writers.apply(user).xml(), field)));
    }
    edits.forEach(Runnable::run);
    transaction.flush();
    if (SequenceRename.namesIn(owner, path).contains(from)) {
      throw new Refusal(Phrases.quote(from) + " is a default in the schema. Rename it there.");
    }
    SequenceRename.follow(transaction, owner, path, from, to, loss);
  }

  private void rename(XmlEditor xml, Field field) {
    if (field.hasOwnElement() && !field.element().is("property")) {
      if (Sequence.of(field.element()).name().equals(from)) {
        xml.setAttribute(field.element(), "name", to);
      }
    } else {
      Sequence old = Sequence.parse(field.value());
      if (old.name().equals(from)) {
        xml.setValue(field, new Sequence(to, old.start(), old.end(), old.loop(), old.fps()).text());
      }
    }
  }
}

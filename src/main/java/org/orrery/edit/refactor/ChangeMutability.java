package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberValues;
import org.orrery.edit.MemberWriter;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.lua.ScriptUse;
import org.orrery.model.lua.ScriptUses;
import org.orrery.schema.MemberDef;

/** Turns a constant member into one that is saved with the game, or back. */
public record ChangeMutability(
    ProjectModel model, AssetLocator locator, ClassMember member, boolean mutable)
    implements Refactoring {
  @Override
  public String name() {
    return "Make " + member + (mutable ? " per-entity" : " shared");
  }

  @Override
  public List<ScriptUse> scriptUses() {
    return mutable ? List.of() : ScriptUses.ofMember(model, member);
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    Entity declaration = RefactoringEdits.declaration(transaction, model, member);
    MemberDef def = requireNonNull(member.def(model.schema()));
    if (model.schema().records().containsKey(member.owner())) {
      throw new Refusal(member + " is mutable wherever the member that holds its record is.");
    }
    if (def.isMutable() == mutable) {
      return;
    }
    List<RefactoringEdits.Holder> holders =
        RefactoringEdits.governedBy(declaration).stream()
            .filter(holder -> !holder.entity().isPart())
            .toList();
    Function<Entity, MemberWriter> writers = RefactoringEdits.writers(transaction);
    if (def.isRecord()) {
      for (RefactoringEdits.Holder holder : holders) {
        if (holder.entity().isInstance() && !holder.fields().isEmpty()) {
          loss.accept(holder.subject() + ": its own records are lost, and its descriptor's count.");
          holder
              .fields()
              .forEach(field -> writers.apply(holder.entity()).remove(holder.entity(), field));
        }
      }
    } else if (mutable) {
      holders.stream()
          .filter(holder -> holder.entity().isInstance())
          .forEach(holder -> makeMutable(holder, def, writers.apply(holder.entity()), loss));
    } else {
      makeConstant(transaction, holders, def, writers, loss);
    }
    RefactoringEdits.put(transaction, declaration, "mutable", mutable ? "true" : "");
    transaction.flush();
  }

  /**
   * Prepares an instance for a member that becomes mutable. A value that the game ignored so far
   * would now take effect, so it is removed. A save gets the constant's value, because it holds
   * every mutable member.
   */
  private void makeMutable(
      RefactoringEdits.Holder holder, MemberDef def, MemberWriter writer, Consumer<String> loss) {
    Entity entity = holder.entity();
    Member constant = Members.find(entity, holder.path());
    if (constant == null || constant.isStructured()) {
      return;
    }
    List<String> ignored = holder.fields().stream().map(field -> field.value(def)).toList();
    if (!ignored.isEmpty() && !constant.hasValues(ignored)) {
      loss.accept(holder.subject() + ": " + quote(ignored) + ", which the game ignores, is lost.");
      holder.fields().forEach(field -> writer.remove(entity, field));
    }
    if (entity.file().has(Format.Trait.IDS) && !constant.values().isEmpty()) {
      writer.write(
          entity.element(),
          holder.path(),
          def,
          MemberValues.translated(constant, entity, entity, locator));
    }
  }

  /**
   * Moves values from instances to descriptors for a member that becomes constant. Each descriptor
   * takes the most common value of its instances, and bases are set before the descriptors that
   * extend them.
   */
  private void makeConstant(
      Transaction transaction,
      List<RefactoringEdits.Holder> holders,
      MemberDef def,
      Function<Entity, MemberWriter> writers,
      Consumer<String> loss) {
    Map<RefactoringEdits.Holder, List<String>> values = new LinkedHashMap<>();
    Map<RefactoringEdits.Holder, Map<List<String>, Integer>> votes = new HashMap<>();
    for (RefactoringEdits.Holder holder : holders) {
      Member now = Members.find(holder.entity(), holder.path());
      Entity descriptor = holder.entity().isInstance() ? holder.entity().base() : holder.entity();
      List<String> own =
          now == null
              ? List.of()
              : descriptor == null
                  ? now.values()
                  : MemberValues.translated(now, holder.entity(), descriptor, locator);
      values.put(holder, own);
      if (descriptor != null
          && descriptor != holder.entity()
          && now != null
          && !now.isStructured()) {
        votes
            .computeIfAbsent(
                new RefactoringEdits.Holder(descriptor, holder.path()),
                absent -> new LinkedHashMap<>())
            .merge(own, 1, Integer::sum);
      }
    }
    List<RefactoringEdits.Holder> descriptors =
        holders.stream()
            .filter(holder -> holder.entity().isDescriptor())
            .sorted(Comparator.comparingInt(holder -> holder.entity().blueprint().chain().size()))
            .toList();
    for (RefactoringEdits.Holder holder : descriptors) {
      List<String> had = requireNonNull(values.get(holder));
      List<String> wanted =
          votes.getOrDefault(holder, Map.of()).entrySet().stream()
              .max(
                  Map.Entry.<List<String>, Integer>comparingByValue()
                      .thenComparing(vote -> vote.getKey().equals(had)))
              .map(Map.Entry::getKey)
              .orElse(had);
      Member now = Members.find(holder.entity(), holder.path());
      if (now != null && !now.hasValues(wanted)) {
        if (now.writer() == holder.entity()) {
          loss.accept(
              holder.subject()
                  + ": "
                  + quote(had)
                  + " becomes "
                  + quote(wanted)
                  + ", as its entities have.");
        }
        writers.apply(holder.entity()).write(holder.entity().element(), holder.path(), def, wanted);
        transaction.flush();
      }
    }
    values.forEach(
        (holder, had) -> {
          Entity entity = holder.entity();
          if (entity.isInstance()) {
            Member constant = Members.inherited(entity, holder.path());
            if (!constant.hasValues(had)
                && !MemberValues.translated(
                        constant, entity, requireNonNullElse(entity.base(), entity), locator)
                    .equals(had)) {
              loss.accept(
                  holder.subject()
                      + ": "
                      + quote(had)
                      + " becomes "
                      + quote(constant.values())
                      + ".");
            }
            holder.fields().forEach(field -> writers.apply(entity).remove(entity, field));
          }
        });
  }

  private static String quote(List<String> values) {
    return Phrases.quote(String.join(", ", values));
  }
}

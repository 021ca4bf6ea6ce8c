package org.orrery.ui.sheet;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.orrery.document.Transaction;
import org.orrery.edit.ListEdits;
import org.orrery.edit.MemberEdits;
import org.orrery.layout.MemberNumbers;
import org.orrery.model.Entity;
import org.orrery.model.ListMarker;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.TypeId;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.dialogs.Dialogs;

/** The edits of a list in the sheet. Each is one undo step over all the selected owners. */
final class ListActions {
  private final MemberBinding binding;
  private final SheetRow row;
  private final MemberPath path;

  ListActions(MemberBinding binding) {
    this.binding = binding;
    row = binding.row();
    path = row.path();
  }

  /** Lists that differ show no items to edit afterwards, so the new item is asked for first. */
  void add() {
    if (binding.isMixed(0)) {
      askAndAdd();
    } else {
      String value = MemberNumbers.next(row.member());
      onEach(Messages.of("sheet.addToPlain"), heirsOfOthers(), list -> list.add(value));
    }
  }

  private void askAndAdd() {
    MemberDef def = row.member().def();
    List<MemberDef> asked = def.isRecord() ? row.columns() : List.of(def);
    List<Dialogs.Field> fields =
        asked.stream()
            .map(
                each ->
                    new Dialogs.Field(
                        each.name(),
                        def.isRecord()
                            ? String.join("", each.defaults())
                            : MemberEdits.newValue(row.member()),
                        suggestions(each)))
            .toList();
    if (fields.isEmpty()) {
      onEach(Messages.of("sheet.addToPlain"), heirsOfOthers(), list -> list.add(""));
      return;
    }
    binding.context().pendingInput().commit();
    Set<Entity> skipped = heirsOfOthers();
    binding
        .context()
        .dialogs()
        .showForm(
            Messages.of("sheet.addTo", path, Phrases.subject(row.owners())),
            Messages.of("sheet.itemGoesAtEnd"),
            fields,
            Messages.of("sheet.add"),
            typed ->
                binding.edit(
                    Messages.of("sheet.addToPlain"),
                    binding.forEach(
                        (edit, owner) -> {
                          if (!skipped.contains(owner)) {
                            addTyped(edit, owner, asked, typed);
                          }
                        })));
  }

  private void addTyped(Transaction edit, Entity owner, List<MemberDef> asked, List<String> typed) {
    new ListEdits(edit, owner, path).add(valueOf(asked.get(0), typed.get(0)));
    if (row.member().def().isRecord()) {
      int item = requireNonNull(Members.find(owner, path)).values().size();
      for (int i = 0; i < asked.size(); i++) {
        MemberDef column = asked.get(i);
        if (!typed.get(i).equals(String.join("", column.defaults()))) {
          MemberEdits.set(
              edit, owner, path.child(item, column.name()), valueOf(column, typed.get(i)));
        }
      }
    }
  }

  /** A descriptor is suggested as its number followed by its label. */
  private List<String> suggestions(MemberDef def) {
    return def.type() != ValueType.DESCRIPTOR
        ? def.choices()
        : binding.context().model().catalog().descriptors().stream()
            .filter(each -> def.targetClass().isEmpty() || each.classDef().isA(def.targetClass()))
            .map(each -> each.type() + " " + each.title())
            .toList();
  }

  /**
   * A descriptor may be typed as a suggestion, as its number, or as a label that only one
   * suggestion has.
   */
  private String valueOf(MemberDef def, String typed) {
    if (def.type() != ValueType.DESCRIPTOR) {
      return typed;
    }
    String text = typed.strip();
    List<String> labelled =
        suggestions(def).stream()
            .filter(each -> each.split(" ", 2)[1].equalsIgnoreCase(text))
            .toList();
    return (labelled.size() == 1 && TypeId.parse(text) == null ? labelled.get(0) : text)
        .split(" ", 2)[0];
  }

  void remove(int index) {
    onEach(Messages.of("sheet.removeFrom"), heirsOfItem(index), list -> list.remove(index));
  }

  void move(int from, int to) {
    if (from != to && to >= 0 && to < row.member().values().size()) {
      Set<Entity> skipped = heirsOfItem(from);
      skipped.retainAll(heirsOfItem(to));
      onEach(Messages.of("sheet.reorder"), skipped, list -> list.move(from, to));
    }
  }

  /** Inserts a value at an index, or puts it in place of the item there, as part of a drag. */
  void put(Transaction edit, int index, boolean inserts, String value) {
    Set<Entity> skipped = inserts ? heirsOfOthers() : heirsOfItem(index);
    for (Entity owner : row.owners().stream().filter(each -> !skipped.contains(each)).toList()) {
      if (inserts) {
        new ListEdits(edit, owner, path).insert(index, value);
      } else if (!row.member()
          .def()
          .type()
          .syntax()
          .same(row.member().values().get(index), value)) {
        MemberEdits.setAt(edit, owner, path, index, value);
      }
    }
  }

  void clear() {
    onEach(Messages.of("sheet.empty"), Set.of(), ListEdits::clear);
  }

  void followBase() {
    onEach(Messages.of("sheet.followBaseIn"), Set.of(), ListEdits::followBase);
  }

  void copyInherited() {
    onEach(Messages.of("sheet.override"), Set.of(), ListEdits::copyInherited);
  }

  /** Gives every owner the values of the lead. */
  void makeSame() {
    List<String> values = row.member().values();
    binding.attemptOnEach(
        Messages.of("sheet.set"), (edit, owner) -> MemberEdits.set(edit, owner, path, values));
  }

  /** The owners that follow another owner's list, and so get a new item by inheritance. */
  private Set<Entity> heirsOfOthers() {
    Set<Entity> owners = new HashSet<>(row.owners());
    return owners.stream()
        .filter(owner -> owner.isDescriptor() && followsAny(owner, owners))
        .collect(Collectors.toSet());
  }

  private boolean followsAny(Entity descriptor, Set<Entity> owners) {
    List<Entity> chain = descriptor.blueprint().chain();
    for (int i = 1;
        i < chain.size() && ListMarker.followsBase(chain.get(i - 1), path.outermost());
        i++) {
      if (owners.contains(chain.get(i))) {
        return true;
      }
    }
    return false;
  }

  /**
   * The owners that inherit an item through another owner, and so follow that owner's edit of it.
   */
  private Set<Entity> heirsOfItem(int index) {
    return heirsOfOthers().stream()
        .filter(owner -> requireNonNull(Members.find(owner, path)).writerOf(index) != owner)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private void onEach(String verb, Set<Entity> skipped, Consumer<ListEdits> change) {
    binding.attemptOnEach(
        verb,
        (edit, owner) -> {
          if (!skipped.contains(owner)) {
            change.accept(new ListEdits(edit, owner, path));
          }
        });
  }
}

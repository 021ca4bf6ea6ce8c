package org.orrery.edit.prefab;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.PrefabMembers;
import org.orrery.prefab.Merger;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.prefab.ValueNode;
import org.orrery.profile.Arithmetic;
import org.orrery.profile.MergeAction;
import org.orrery.profile.MergeRules;
import org.orrery.profile.ReferenceRule;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;

/**
 * Sets, resets and removes the values of a game's definition, and refuses an edit that would not
 * give the wanted value.
 */
public final class PrefabEdits {
  /** What is typed to work a value out from the inherited one, such as {@code *=1.2}. */
  private static final Pattern OPERATION = Pattern.compile("([-+*])=\\s*(.*)", Pattern.DOTALL);

  private final Transaction transaction;
  private final PrefabIndex index;
  private final Prefabs prefabs;
  private final MergeRules rules;
  private final Entity entity;
  private final MemberPath path;
  private final List<String> steps;

  /** If the entity has been overridden meanwhile, the edit goes to its override. */
  public PrefabEdits(Transaction transaction, Entity entity, MemberPath path) {
    this.transaction = transaction;
    this.entity = entity;
    this.path = path;
    index = PrefabIndex.of(entity);
    prefabs = index.prefabs();
    rules = prefabs.profile().merge();
    steps = PrefabMembers.stepsOf(path);
  }

  public static boolean isOperation(String typed) {
    return OPERATION.matcher(typed.strip()).matches();
  }

  /** Whether a member is the name or parent key, which only a rename may change. */
  public static boolean isName(Entity entity, MemberPath path) {
    return PrefabMembers.node(entity, path) != null
        && Stream.concat(
                entity.prefab().rule().name().stream(),
                PrefabIndex.of(entity).prefabs().profile().parent().key().stream())
            .anyMatch(each -> each.steps().equals(PrefabMembers.stepsOf(path)));
  }

  private Prefab prefab() {
    Prefab prefab = entity.prefab();
    boolean inPlace =
        prefab.isInProject() && prefab.state() != Prefab.State.REPLACED && entity.isLive();
    Prefab winner = inPlace ? prefab : prefabs.winner(prefab);
    if (winner == null) {
      throw new Refusal(
          entity.quoted() + " is not loaded by the game, so it cannot be overridden.");
    }
    return winner;
  }

  private @Nullable ValueNode node() {
    return prefabs.values(prefab()).at(steps);
  }

  private int namesakes() {
    ValueNode parent = prefabs.values(prefab()).at(steps.subList(0, steps.size() - 1));
    return parent == null ? 0 : parent.childrenNamed(ValueNode.nameOf(path.name())).size();
  }

  private boolean isWordList() {
    ReferenceRule rule = index.nameUses().ruleAt(steps, false);
    return OverrideWriter.isWordList(node(), rules)
        || (node() == null
            && rule != null
            && rule.in() == ReferenceRule.Place.WORDS
            && rules.markFor(MergeAction.WORDS) != null);
  }

  private String text() {
    return Optional.ofNullable(node()).map(ValueNode::text).orElse("");
  }

  /**
   * In a list of words, a typed word with a minus sign makes the text a change to the present list.
   */
  public void set(String text) {
    if (!text.equals(text())) {
      refuseName();
    }
    refuseUnlessValue();
    boolean words = isWordList();
    String wanted =
        !words
            ? text
            : ValueNode.words(text).stream().anyMatch(word -> word.startsWith("-"))
                ? Merger.mergeWords(text(), text)
                : String.join(" ", ValueNode.words(text));
    if (node() == null || !wanted.equals(text())) {
      write(
          writer -> writer.set(steps, wanted, words),
          () -> node() != null && text().equals(wanted));
    }
  }

  /**
   * Writes the present value into the entity's own XML, so that it stays when its source changes.
   */
  public void override() {
    String value = text();
    if (node() != null && !rules.appended().contains(ValueNode.nameOf(path.name()))) {
      write(writer -> writer.pin(steps), () -> text().equals(value));
    }
  }

  private void refuseName() {
    if (isName(entity, path)) {
      throw new Refusal(
          path + " is a name that others use, so rename " + entity.quoted() + " instead.");
    }
  }

  private void refuseUnlessValue() {
    ValueNode parent = prefabs.values(prefab());
    for (String step : steps) {
      if (parent != null && parent.childrenNamed(step).size() > 1) {
        throw new Refusal(
            "<" + step + "> repeats in " + path + ". Say which one, as in " + step + "[1].");
      }
      parent = parent == null ? null : parent.child(step);
    }
    if (parent != null
        && !parent.isLeaf()
        && !isWordList()
        && parent.children().stream().anyMatch(child -> !child.isAttribute())) {
      throw new Refusal(
          path
              + " holds other values. Name one of them, as in "
              + path
              + "."
              + parent.steps().get(parent.steps().size() - 1)
              + ".");
    }
  }

  /** Whether {@code +=} adds an item to the member, and does not calculate. */
  public static boolean isList(Entity entity, MemberPath path) {
    MergeRules rules = PrefabIndex.of(entity).prefabs().profile().merge();
    return rules.appended().contains(path.name())
        || OverrideWriter.isWordList(PrefabMembers.node(entity, path), rules)
        || (path.name().equals(ValueNode.nameOf(path.name()))
            && PrefabMembers.node(entity, path.sibling(path.name() + "[2]")) != null);
  }

  /**
   * Applies a typed {@code +=}, {@code -=} or {@code *=}. An inherited number gets the game's own
   * operator, if it has one. A list gains or loses an item.
   */
  public void operate(String typed) {
    Matcher parts = OPERATION.matcher(typed.strip());
    if (!parts.matches()) {
      throw new IllegalArgumentException(typed);
    }
    String sign = parts.group(1);
    String operand = parts.group(2);
    if (isWordList() && !sign.equals("*")) {
      set(
          Merger.mergeWords(
              text(),
              ValueNode.words(operand).stream()
                  .map(word -> sign.equals("-") ? "-" + word : word)
                  .collect(Collectors.joining(" "))));
    } else if (sign.equals("+")
        && path.name().equals(ValueNode.nameOf(path.name()))
        && (rules.appended().contains(path.name()) || namesakes() > 1)) {
      append(operand);
    } else if (sign.equals("-") && rules.appended().contains(path.name())) {
      removeItem(operand);
    } else {
      refuseUnlessValue();
      calculate(
          sign.equals("*") ? MergeAction.MULTIPLY : MergeAction.ADD,
          !sign.equals("-")
              ? operand
              : operand.startsWith("-") ? operand.substring(1) : "-" + operand);
    }
  }

  private void calculate(MergeAction wanted, String operand) {
    ValueNode node = node();
    if (node == null || !Arithmetic.isNumber(node.text()) || !Arithmetic.isNumber(operand)) {
      throw new Refusal(
          Arithmetic.isNumber(operand)
              ? path + " is not a number, so it cannot be worked with."
              : Phrases.quote(operand) + " is not a number.");
    }
    MemberDef def = Members.def(index.winner(entity), path);
    MergeAction action =
        wanted == MergeAction.MULTIPLY && def.isDeclared() && def.type() == ValueType.INT
            ? MergeAction.MULTIPLY_ROUND
            : wanted;
    MergeRules.Mark mark = rules.markFor(action);
    if (node.origin().writer() == prefab()
        || mark == null
        || (mark.prefix().isEmpty() && path.isAttribute())) {
      set(Arithmetic.DECIMAL.apply(action, node.text(), operand));
    } else {
      String result = rules.arithmetic().apply(action, node.text(), operand);
      write(writer -> writer.operate(steps, action, operand), () -> text().equals(result));
    }
  }

  /** Adds a member, or another item if the member is an item of a list. */
  public void add(String text) {
    if (namesakes() > 0
        && path.name().equals(ValueNode.nameOf(path.name()))
        && (rules.appended().contains(path.name()) || namesakes() > 1)) {
      append(text);
    } else if (node() != null && text.isEmpty()) {
      override();
    } else {
      set(text);
    }
  }

  private void append(String text) {
    new PrefabEdits(transaction, entity, path.sibling(path.name() + "[" + (namesakes() + 1) + "]"))
        .set(text);
  }

  private void removeItem(String text) {
    MemberPath item =
        IntStream.rangeClosed(1, namesakes())
            .mapToObj(i -> path.sibling(path.name() + "[" + i + "]"))
            .filter(each -> new PrefabEdits(transaction, entity, each).text().equals(text))
            .findFirst()
            .orElseThrow(() -> new Refusal(path + " has no item " + Phrases.quote(text) + "."));
    new PrefabEdits(transaction, entity, item).remove();
  }

  /**
   * Takes away the entity's own value. Where that is the project's patch, the value is the lower
   * layer's again.
   */
  public void reset() {
    refuseName();
    ValueNode node = node();
    if (node != null && node.origin().writer() == prefab()) {
      write(writer -> writer.reset(steps), true, () -> true);
    }
  }

  /**
   * Like {@link #reset}, once the parent has the same value. It leaves the items of a list in their
   * places.
   */
  void inherit() {
    write(writer -> writer.inherit(steps), true, () -> true);
  }

  /** Removes the member or element, even if it is inherited. */
  public void remove() {
    refuseName();
    int before = namesakes();
    if (node() != null) {
      write(writer -> writer.remove(steps), () -> namesakes() < before);
    }
  }

  private void write(Consumer<OverrideWriter> edit, BooleanSupplier done) {
    write(edit, false, done);
  }

  private void write(Consumer<OverrideWriter> edit, boolean uncovers, BooleanSupplier done) {
    Prefab prefab = prefab();
    new OwnXml(transaction, prefabs)
        .edit(
            prefab,
            (xml, own) ->
                edit.accept(
                    new OverrideWriter(xml, prefabs, prefab, prefabs.inherited(prefab), own)),
            uncovers);
    transaction.flush();
    if (!done.getAsBoolean()) {
      throw new Refusal(
          path
              + " of "
              + entity.quoted()
              + " cannot be changed so, as the game would make it "
              + Phrases.quote(text())
              + ". A later patch may change it; the XML view shows the files.");
    }
  }
}

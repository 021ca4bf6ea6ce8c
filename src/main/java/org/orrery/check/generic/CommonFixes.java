package org.orrery.check.generic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.orrery.check.fix.ElementFixes;
import org.orrery.check.fix.LookalikeCharacters;
import org.orrery.check.fix.Respelling;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.RuleContext;
import org.orrery.document.Document;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.ReferenceEdits;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.SpellingSuggestions;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Element;

/** The fixes that several rules offer. */
public final class CommonFixes {
  private CommonFixes() {}

  public static Fix delete(Entity entity) {
    String what = entity.isDescriptor() ? "descriptor" : entity.isPart() ? "part" : "entity";
    return Fix.choice(
            "Delete "
                + Phrases.quote(entity.title())
                + (entity.hasChildren() ? " and its children" : ""),
            transaction -> TreeEdits.delete(transaction, List.of(entity)))
        .ofKind("Delete the " + what);
  }

  public static Fix remove(String name, Entity entity, Element element) {
    return Fix.choice(name, transaction -> ElementFixes.remove(transaction, entity, element));
  }

  public static Fix remove(String name, Entity entity, Field field) {
    return Fix.choice(name, transaction -> ElementFixes.remove(transaction, entity, field));
  }

  /** Offers to remove a value, unless that would leave a required member empty. */
  public static List<Fix> reset(Entity entity, RuleContext.Value value) {
    // Without a schema there is no default to fall back on, so the value is overwritten.
    if (!entity.file().holdsEntities()) {
      return List.of(
          Fix.choice(
              "Clear the value",
              transaction ->
                  ElementFixes.write(
                      transaction, entity, value.field(), value.def().firstValue())));
    }
    boolean needed =
        value.def().isRequired() && Members.inherited(entity, value.path()).value().isEmpty();
    return needed
        ? List.of()
        : List.of(
            remove(
                value.def().isList() ? "Remove the value" : "Reset the value",
                entity,
                value.field()));
  }

  public static Fix write(Entity entity, RuleContext.Value value, String text) {
    return Fix.choice(
        "Write " + Phrases.quote(text),
        transaction -> ElementFixes.write(transaction, entity, value.field(), text));
  }

  public static Fix set(String name, Entity entity, MemberPath path, String text) {
    return Fix.choice(name, transaction -> MemberEdits.set(transaction, entity, path, text));
  }

  /** Offers to replace lookalike characters in a type or id, if the result is a valid number. */
  public static List<Fix> plainNumber(Entity entity, MemberPath path) {
    String plain = LookalikeCharacters.plain(entity.attribute(path));
    return plain.equals(entity.attribute(path)) || Numbers.unsigned(plain) < 0
        ? List.of()
        : List.of(
            respell(
                entity.document(),
                entity.element(),
                path.xmlName(),
                new Respelling(plain, Respelling.PLAIN, true)));
  }

  /** Creates a fix that writes a corrected value to an attribute. */
  public static Fix respell(
      Document document, Element element, String attribute, Respelling respelling) {
    return new Fix(
        "Write " + Phrases.quote(respelling.text()),
        respelling.description(),
        respelling.certain(),
        transaction ->
            new XmlEditor(transaction, document)
                .setAttribute(element, attribute, respelling.text()));
  }

  public static Fix freshType(Entity descriptor) {
    return Fix.choice(
        "Give a fresh type number",
        transaction ->
            MemberEdits.set(
                transaction,
                descriptor,
                MemberPath.TYPE,
                descriptor.file().model().catalog().nextType().toString()));
  }

  public static Fix clearExtends(Entity descriptor) {
    return Fix.choice(
        "Extend nothing", transaction -> ElementFixes.removeExtends(transaction, descriptor));
  }

  /**
   * Creates a fix for each of the first few targets, which points a reference at that target.
   * Targets with the same name are numbered.
   */
  public static List<Fix> pointAt(Entity holder, MemberPath path, int index, List<Entity> targets) {
    List<Entity> few =
        targets.stream()
            .filter(each -> each.isInstance() && each.base() != null)
            .limit(2L * SpellingSuggestions.MAX_SUGGESTIONS)
            .toList();
    List<String> titles = few.stream().map(each -> Phrases.quote(each.titlePath())).toList();
    List<Fix> fixes = new ArrayList<>();
    for (Entity target : few) {
      String title = titles.get(fixes.size());
      int earlier = Collections.frequency(titles.subList(0, fixes.size()), title);
      int all = Collections.frequency(titles, title);
      fixes.add(
          Fix.choice(
              "Point to " + title + (all == 1 ? "" : " (" + (earlier + 1) + " of " + all + ")"),
              transaction -> ReferenceEdits.point(transaction, holder, path, index, target)));
    }
    return fixes;
  }

  public static List<Fix> join(List<Fix> first, List<Fix> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}

package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.ExpressionRenames;
import org.orrery.edit.MemberWriter;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.model.DefinitionUsages;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.Properties;
import org.orrery.model.Wiring;
import org.orrery.model.lua.ScriptUse;
import org.orrery.model.lua.ScriptUses;
import org.orrery.schema.ClassDef;
import org.orrery.schema.Schema;
import org.orrery.xml.Element;

/**
 * Renames a class, component, record or action wherever it is named.
 *
 * @param tag which of the four it is
 */
public record RenameDefinition(ProjectModel model, String tag, String from, String to)
    implements Refactoring {
  private static final Pattern WORD = Pattern.compile("[^\\s,]+");

  /**
   * The tag of the definition that has a name, trying class, component, record and action in that
   * order. Null if there is none.
   */
  public static @Nullable String tagOf(ProjectModel model, String name) {
    return Stream.of("class", "component", "record", "action")
        .filter(tag -> isKnown(model, tag, name))
        .findFirst()
        .orElse(null);
  }

  private static boolean isKnown(ProjectModel model, String tag, String name) {
    return isBuiltIn(model, tag, name)
        || !model.definitions(tag, name).isEmpty()
        || !elementsNaming(model, tag, name).isEmpty();
  }

  private static boolean isBuiltIn(ProjectModel model, String tag, String name) {
    if (tag.equals("action")) {
      return model.schema().actions().containsKey(name) && model.definitions(tag, name).isEmpty();
    }
    if (tag.equals("record")) {
      return false;
    }
    ClassDef known =
        (tag.equals("class") ? model.schema().classes() : model.schema().components()).get(name);
    return known != null && !known.own();
  }

  /**
   * The entity and component elements whose {@code class} is the name, and the parts whose {@code
   * type} is the name.
   */
  private static List<Element> elementsNaming(ProjectModel model, String tag, String name) {
    return tag.equals("action") || tag.equals("record") || name.isEmpty()
        ? List.of()
        : model.entities().stream()
            .flatMap(
                entity ->
                    tag.equals("class")
                        ? Stream.of(entity.element())
                        : MemberElements.components(entity).stream())
            .filter(element -> element.strippedAttribute(attributeOf(element)).equals(name))
            .toList();
  }

  private static String attributeOf(Element element) {
    return requireNonNull(Entity.enclosing(element)).isPart() ? "type" : "class";
  }

  @Override
  public String name() {
    return "Rename the " + tag + " " + from + " to " + to;
  }

  @Override
  public List<ScriptUse> scriptUses() {
    return ScriptUses.ofDefinition(model, tag, from);
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    if (isBuiltIn(model, tag, from)) {
      throw new Refusal("The " + tag + " " + from + " is built in, so it cannot be renamed.");
    }
    if (!isKnown(model, tag, from)) {
      throw new Refusal("Nothing defines or uses the " + tag + " " + Phrases.quote(from) + ".");
    }
    if (from.equals(to)) {
      return;
    }
    SchemaEdits.refuseBadName(tag, to);
    if (isKnown(model, tag, to)) {
      throw new Refusal("There is already " + Phrases.withArticle(tag) + " called " + to + ".");
    }
    if (tag.equals("class") || tag.equals("component")) {
      new ExpressionRenames(model)
          .definition(tag.equals("component"), from, to, loss)
          .write(transaction);
    }
    ViewRenames.definition(transaction, model, tag, from, to);
    if (tag.equals("component")) {
      ResetRenames.component(transaction, model, from, to);
    }
    Function<Entity, MemberWriter> writers = RefactoringEdits.writers(transaction);
    for (Element element : elementsNaming(model, tag, from)) {
      writers
          .apply(requireNonNull(Entity.enclosing(element)))
          .xml()
          .setAttribute(element, attributeOf(element), to);
    }
    for (EntityFile group :
        tag.equals("component") ? model.files(Format.Trait.PARTS) : List.<EntityFile>of()) {
      group
          .tree()
          .parts()
          .forEach(
              part ->
                  Fields.codec(part)
                      .forEach(
                          part,
                          field -> {
                            if (field.path().component().equals(from)) {
                              writers
                                  .apply(part)
                                  .xml()
                                  .renameMember(field, new MemberPath(to, field.path().name()));
                            }
                          }));
    }
    for (Entity part : tag.equals("record") ? model.entities() : List.<Entity>of()) {
      if (part.isPart()) {
        part.element().children(Properties.PROPERTY).stream()
            .filter(property -> property.strippedAttribute("type").equals(from))
            .forEach(property -> writers.apply(part).setAttribute(property, "type", to));
      }
    }
    for (Entity definition : model.definitions()) {
      definition.walk(
          part ->
              DefinitionUsages.attributesNaming(tag, part)
                  .forEach(path -> renameInAttribute(transaction, part, path.xmlName())));
    }
    for (Entity user : tag.equals("action") ? model.actionUsers(from) : Set.<Entity>of()) {
      for (Wiring wiring : Wiring.of(user)) {
        Field own = wiring.fieldIn(user);
        if (wiring.action().equals(from) && own != null) {
          writers.apply(user).xml().setValue(own, wiring.spec().withAction(to).text());
        }
      }
    }
    model
        .definitions(tag, from)
        .forEach(each -> RefactoringEdits.put(transaction, each, "name", to));
    transaction.flush();
  }

  private void renameInAttribute(Transaction transaction, Entity part, String attribute) {
    String words = part.element().attribute(attribute);
    if (words != null && Schema.words(words).contains(from)) {
      RefactoringEdits.put(
          transaction,
          part,
          attribute,
          WORD.matcher(words)
              .replaceAll(
                  word -> Matcher.quoteReplacement(word.group().equals(from) ? to : word.group())));
    }
  }
}

package org.orrery.edit.schema;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.FreeNames;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.NewFiles;
import org.orrery.edit.Place;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.Vocabulary;
import org.orrery.schema.RuleDef;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;
import org.orrery.xml.XmlParser;

/** Adds definitions and declarations to a project's schemas. */
public final class SchemaEdits {
  private static final String FILE_NAME = "game.schema.xml";

  private SchemaEdits() {}

  /**
   * Adds a class, component, action, member, {@code hears} or {@code sends}. A class or component
   * with a built-in name replaces the built-in one, so it starts as a copy of it.
   */
  public static Entity add(Transaction transaction, Place place, String tag, String typed) {
    String name = typed.strip();
    refuseBadName(tag, name);
    Entity parent = place.parent();
    boolean defines = Schema.DEFINITIONS.contains(tag);
    List<Entity> peers = defines ? place.file().model().definitions() : parent.children();
    if (peers.stream().anyMatch(each -> each.element().is(tag) && each.name().equals(name))) {
      throw new Refusal(
          (defines ? "The project" : parent.quoted())
              + " already has the "
              + (defines || tag.equals("member") ? tag : "action")
              + " "
              + name
              + ".");
    }
    return insert(transaction, place, tag, name);
  }

  private static Entity insert(Transaction transaction, Place place, String tag, String name) {
    boolean defines = Schema.DEFINITIONS.contains(tag);
    place.file().document().refuseIfBroken();
    XmlEditor xml = new XmlEditor(transaction, place.file().document());
    Element element = defines ? builtIn(tag, name) : null;
    if (element == null) {
      element = Element.selfClosing(tag);
      xml.setAttribute(element, defines || tag.equals("member") ? "name" : "action", name);
    }
    place.insert(xml.layout(), element);
    transaction.flush();
    return requireNonNull(Entity.of(element));
  }

  /** Adds a rule at the end of a schema. Refuses a check that has a mistake. */
  public static Entity addRule(
      Transaction transaction, EntityFile schema, String className, String check, String message) {
    if (className.isEmpty()) {
      throw new Refusal("Choose the class whose entities are checked.");
    }
    Vocabulary.ofRule(schema.model(), className).parse(check);
    schema.document().refuseIfBroken();
    XmlEditor xml = new XmlEditor(transaction, schema.document());
    Element element = Element.selfClosing(RuleDef.TAG);
    xml.setAttribute(element, "class", className);
    xml.setAttribute(element, "check", check);
    xml.setOrRemoveAttribute(element, "message", message);
    Place.lastIn(schema.root()).insert(xml.layout(), element);
    transaction.flush();
    return requireNonNull(Entity.of(element));
  }

  /** Adds a member at the end of a class or component. */
  public static Entity addMember(
      Transaction transaction, Entity definition, String name, ValueType type) {
    Entity member = add(transaction, Place.lastIn(definition), "member", name);
    MemberEdits.set(transaction, member, MemberPath.TYPE, type.word());
    return member;
  }

  /**
   * Refuses a name that the files cannot hold. A member's name becomes a tag, and other names
   * appear in space-separated lists or before a dot.
   */
  public static void refuseBadName(String tag, String name) {
    if (tag.equals("record") && ValueType.named(name) != null) {
      throw new Refusal(name + " is a built-in type, so it cannot name a record.");
    }
    boolean suits =
        tag.equals("member")
            ? XmlParser.isName(name) && !name.contains(".") && !isReserved(name)
            : name.matches("[\\p{L}_][\\p{L}\\p{Nd}_:-]*");
    if (!suits) {
      throw new Refusal(
          name.isEmpty()
              ? "Type a name."
              : Phrases.quote(name)
                  + (isReserved(name)
                      ? " is part of the files' structure, so it cannot name a member."
                      : " cannot be a name. Use a letter, then letters, digits or '_'."));
    }
  }

  private static boolean isReserved(String name) {
    return MemberElements.isStructure(name) || name.equals(MemberPath.GROUP.name());
  }

  /** Defines a class or component with the members that its entities use. */
  public static Entity declareClass(
      Transaction transaction, ProjectModel model, String name, boolean component) {
    Map<ClassMember, MemberInference> found =
        MemberInference.gather(
            model, member -> member.owner().equals(name) && member.component() == component);
    Entity definition = definition(transaction, model, name, component);
    declare(transaction, model, found);
    return definition;
  }

  /** Declares a member that an entity uses, with the type inferred from all of its values. */
  public static void declareMember(Transaction transaction, Entity user, MemberPath path) {
    declareMember(transaction, user.file().model(), ClassMember.of(user, path));
  }

  public static void declareMember(
      Transaction transaction, ProjectModel model, ClassMember member) {
    if (member.def(model.schema()) != null) {
      return;
    }
    if ((member.component() ? model.schema().components() : model.schema().classes())
            .containsKey(member.owner())
        || isRecord(model, member.owner(), member.component())) {
      declare(transaction, model, MemberInference.gather(model, member::equals));
    } else {
      declareClass(transaction, model, member.owner(), member.component());
    }
  }

  /** The type that {@link #infer} would give a member, or null if it would not declare it. */
  public static @Nullable ValueType inferredType(ProjectModel model, ClassMember member) {
    MemberInference evidence = MemberInference.gather(model, member::equals).get(member);
    return evidence == null ? null : evidence.type();
  }

  /** Declares every class, component and member that is in use and that no schema has. */
  public static void infer(Transaction transaction, ProjectModel model) {
    Map<ClassMember, MemberInference> found = MemberInference.gather(model, member -> true);
    for (Entity descriptor :
        model.entities().stream().filter(each -> !each.isInstance()).toList()) {
      String name = descriptor.classDef().name();
      if (!name.isEmpty() && !model.schema().classes().containsKey(name)) {
        definition(transaction, model, name, false);
      }
      for (String component : descriptor.blueprint().components()) {
        if (!model.schema().components().containsKey(component)) {
          definition(transaction, model, component, true);
        }
      }
    }
    declare(transaction, model, found);
  }

  /**
   * Declares all the members with a single flush, because each flush of a schema resolves every
   * entity again.
   */
  private static void declare(
      Transaction transaction, ProjectModel model, Map<ClassMember, MemberInference> found) {
    found.forEach(
        (member, evidence) -> {
          Entity definition = definition(transaction, model, member.owner(), member.component());
          declare(transaction, definition, member.name(), evidence);
        });
    transaction.flush();
  }

  private static void declare(
      Transaction transaction, Entity definition, String name, MemberInference evidence) {
    Map<String, String> attributes = evidence.attributes();
    if (evidence.type() == ValueType.RECORD) {
      ProjectModel model = definition.file().model();
      Set<String> taken = new HashSet<>(model.schema().classes().keySet());
      taken.addAll(model.schema().components().keySet());
      model.definitions().forEach(each -> taken.add(each.name()));
      String singular = evidence.isList() ? name.replaceFirst("(?<=[^s])s$", "") : name;
      String wanted = singular.substring(0, 1).toUpperCase(Locale.ROOT) + singular.substring(1);
      Entity record =
          insert(
              transaction,
              Place.before(definition),
              "record",
              taken.contains(wanted) ? FreeNames.word(wanted, taken) : wanted);
      attributes.put("type", record.name());
      evidence.members().forEach((inner, found) -> declare(transaction, record, inner, found));
    }
    XmlEditor xml = new XmlEditor(transaction, definition.document());
    Element element = Element.selfClosing("member");
    xml.setAttribute(element, "name", name);
    attributes.forEach((attribute, value) -> xml.setAttribute(element, attribute, value));
    xml.layout().insert(definition.element(), element, null);
  }

  private static boolean isRecord(ProjectModel model, String owner, boolean component) {
    return component && model.schema().records().containsKey(owner);
  }

  /**
   * The project's effective definition of a class, component or record, which is added if there is
   * none. The name is not validated, because it comes from the game's data.
   */
  private static Entity definition(
      Transaction transaction, ProjectModel model, String name, boolean component) {
    String tag = isRecord(model, name, component) ? "record" : component ? "component" : "class";
    return model.definitions(tag, name).stream()
        .reduce((earlier, later) -> later)
        .orElseGet(
            () -> insert(transaction, Place.lastIn(file(transaction, model).root()), tag, name));
  }

  /** Parses a value type that the user typed, or throws a refusal. */
  public static ValueType type(String typed) {
    ValueType type = ValueType.named(typed.strip().toLowerCase(Locale.ROOT));
    if (type == null) {
      throw new Refusal("The type must be one of " + String.join(", ", ValueType.words()) + ".");
    }
    return type;
  }

  /** The project's first schema, which is added if there is none. */
  public static EntityFile file(Transaction transaction, ProjectModel model) {
    return model.files(Format.Trait.SCHEMA).stream()
        .findFirst()
        .orElseGet(() -> NewFiles.schema(transaction, model, model.folder().resolve(FILE_NAME)));
  }

  private static @Nullable Element builtIn(String tag, String name) {
    return requireNonNull(Schema.builtIn().firstElement()).children(tag).stream()
        .filter(each -> name.equals(each.attribute("name")))
        .findFirst()
        .map(
            element -> {
              Element copy = element.copy();
              copy.setLead("");
              return copy;
            })
        .orElse(null);
  }
}

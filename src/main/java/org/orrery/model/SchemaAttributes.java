package org.orrery.model;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import org.orrery.schema.ClassDef;
import org.orrery.schema.Hint;
import org.orrery.schema.MemberDef;
import org.orrery.schema.RuleDef;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;

/** Defines the attributes of a schema's elements as members, so that the sheet can edit them. */
final class SchemaAttributes {
  private static final List<String> TYPES = ValueType.words();

  private SchemaAttributes() {}

  /**
   * The names of the attributes that apply to a schema element. Those of a member depend on its
   * type.
   */
  static List<String> names(Entity entity) {
    String names =
        switch (entity.element().name()) {
          case "class" -> "name extends spatial children doc";
          case "component" -> "name extends script doc";
          case "record" -> "name extends doc";
          case "action" -> "name payload external doc";
          case RuleDef.TAG -> "class check severity message";
          case "member" ->
              "name type "
                  + switch (typeOf(entity)) {
                    case INT, FLOAT -> "formula default min max list show";
                    case VEC2, VEC3 -> "default min max list show";
                    case ENUM -> "values formula default list";
                    case BOOL -> "formula default list";
                    case STRING -> "formula default list condition";
                    case ENTITY -> "class own list";
                    case DESCRIPTOR -> "class default list";
                    case SEQUENCE -> "";
                    case RECORD -> "list";
                    default -> "default list";
                  }
                  + " mutable required doc";
          default -> "action member";
        };
    return List.of(names.split(" +"));
  }

  /** The default value of an attribute that is left out. */
  static String unwritten(Entity entity, String name) {
    return switch (name) {
      case "type" -> ValueType.STRING.word();
      case "severity" -> "warning";
      case "spatial" ->
          String.valueOf(entity.file().model().schema().classNamed(entity.name()).spatial());
      case "list", "mutable", "required", "own", "condition", "external" -> "false";
      default -> "";
    };
  }

  static MemberDef def(Entity entity, String name) {
    Schema schema = entity.file().model().schema();
    return switch (name) {
      case "name" ->
          text(name, "What the game and the files call it. Changing it mends every use.");
      case "extends" ->
          text(name, "Takes the members of this one too.")
              .withChoices(
                  (entity.element().is("class")
                          ? schema.classes()
                          : entity.element().is("record") ? schema.records() : schema.components())
                      .values().stream()
                          .filter(other -> !other.lineage().contains(entity.name()))
                          .map(ClassDef::name)
                          .toList());
      case "script" ->
          AttributeMembers.plain(
              name, ValueType.FILE, "The Lua file that gives it its behaviour in a game.");
      case "spatial" -> flag(name, "Its entities have a position, a rotation and a scale.");
      case "children" ->
          text(name, "The classes allowed under it, apart by blanks. Empty allows any.");
      case "doc" -> text(name, "What it is for. The sheet shows it as a tooltip.");
      case "payload" ->
          text(name, "The type of the value that it carries, if any.").withChoices(TYPES);
      case "external" -> flag(name, "The game's own code sends or hears it.");
      case "action" ->
          text(name, "The name of the action.").withChoices(List.copyOf(schema.actions().keySet()));
      case "member" ->
          text(name, "The member whose values name the action, in place of one fixed here.");
      case "type" ->
          AttributeMembers.plain(name, ValueType.ENUM, "Changing it converts every value.")
              .withChoices(
                  Stream.concat(TYPES.stream(), schema.records().keySet().stream()).toList());
      case "default" -> defaultOf(entity);
      case "default-from" -> text(name, "The member whose value it starts at.");
      case "min" -> AttributeMembers.plain(name, ValueType.FLOAT, "The least that it may be.");
      case "max" -> AttributeMembers.plain(name, ValueType.FLOAT, "The most that it may be.");
      case "show" ->
          text(name, "Draws it with handles to drag: in the viewport or, as a curve, in the sheet.")
              .withChoices(
                  Hint.wordsFor(
                      typeOf(entity),
                      BoolSyntax.isTrue(entity.attribute(MemberPath.attribute("list")))));
      case "values" -> text(name, "The choices, apart by blanks.");
      case "formula" ->
          text(
              name,
              "Works the value out from other members, as in damage / cooldown. No file writes such a member.");
      case "check" -> text(name, "The condition that each entity must meet, as in level <= 20.");
      case "severity" ->
          AttributeMembers.plain(name, ValueType.ENUM, "An error stops a build.")
              .withChoices(RuleDef.SEVERITIES);
      case "message" -> text(name, "What the problem says.");
      case "class" ->
          text(
                  name,
                  entity.element().is(RuleDef.TAG)
                      ? "The class or component whose entities are checked."
                      : "The class that it must point to. Empty allows any.")
              .withChoices(List.copyOf(schema.classes().keySet()));
      case "own" -> flag(name, "It must point to one of the holder's descendants.");
      case "condition" ->
          flag(name, "It holds a condition on an action, as in sender.name == \"Hero\".");
      case "list" -> flag(name, "It holds any number of values.");
      case "mutable" ->
          flag(
              name,
              "Each entity has its own value, saved with the game. If not, only descriptors hold it.");
      case "required" -> flag(name, "The game cannot load an entity without it.");
      default -> text(name, "");
    };
  }

  private static MemberDef defaultOf(Entity member) {
    ValueType type = typeOf(member);
    List<String> choices =
        type == ValueType.ENUM
            ? Schema.words(member.attribute(MemberPath.attribute("values")))
            : List.of();
    boolean plain =
        type.isAsset()
            || type == ValueType.ENTITY
            || type == ValueType.SEQUENCE
            || (type == ValueType.ENUM && choices.isEmpty());
    return AttributeMembers.plain(
            "default", plain ? ValueType.STRING : type, "The value where nothing writes one.")
        .withChoices(choices);
  }

  private static ValueType typeOf(Entity member) {
    String word = member.attribute(MemberPath.TYPE);
    return requireNonNullElse(
        ValueType.named(word),
        member.file().model().schema().records().containsKey(word)
            ? ValueType.RECORD
            : ValueType.STRING);
  }

  private static MemberDef text(String name, String doc) {
    return AttributeMembers.plain(name, ValueType.STRING, doc);
  }

  private static MemberDef flag(String name, String doc) {
    return AttributeMembers.plain(name, ValueType.BOOL, doc);
  }
}

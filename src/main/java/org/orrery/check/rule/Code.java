package org.orrery.check.rule;

import java.util.Locale;

/** The rule codes. Their names are public API: add new ones, but never rename one. */
public enum Code {
  XML_SYNTAX(Severity.ERROR, "The file does not parse, or cannot be read."),
  DUPLICATE_ATTRIBUTE(Severity.ERROR, "An element repeats an attribute."),
  OVER_LIMIT(Severity.ERROR, "A file or image is too large, or too deeply nested."),
  MERGE_CONFLICT(
      Severity.ERROR, "The file holds conflict markers, or a conflict that a merge left."),
  LOOSE_XML(
      Severity.NOTE, "The file is not strict XML. It is a warning where the game misreads it."),
  DUPLICATE_TYPE(Severity.ERROR, "An earlier descriptor has this type."),
  UNKNOWN_TYPE(Severity.ERROR, "No library defines the type."),
  EXTENDS_CYCLE(Severity.ERROR, "A descriptor, class or game entity extends itself."),
  DUPLICATE_COMPONENT(Severity.ERROR, "An entity has two components of one class."),
  UNKNOWN_CLASS(Severity.WARNING, "No schema defines this class or component."),
  UNKNOWN_MEMBER(Severity.WARNING, "The class does not declare this member."),
  DUPLICATE_ID(Severity.ERROR, "An earlier entity of the save has this id."),
  MISSING_ID(Severity.ERROR, "An entity of a save has no id."),
  BROKEN_REFERENCE(
      Severity.ERROR, "A reference leads nowhere, or to an entity that does not suit."),
  AMBIGUOUS_REFERENCE(Severity.ERROR, "A name fits several entities."),
  CONSTANT_IN_SAVE(Severity.ERROR, "A template or save writes a constant member."),
  CHILD_NOT_ALLOWED(Severity.ERROR, "The parent's class lists other children."),
  UNKNOWN_WORLD(Severity.ERROR, "The active world does not exist."),
  DUPLICATE_WORLD(Severity.ERROR, "An earlier world has this name."),
  CLASS_MISMATCH(
      Severity.WARNING,
      "An entity's class is not its descriptor's, or a member names a descriptor of the wrong class."),
  CROSS_WORLD_REFERENCE(Severity.WARNING, "A reference leads from one world into another."),
  REFERENCE_FORM(Severity.WARNING, "A save refers by name, or a template by id."),
  TRANSIENT_IN_HIERARCHY(Severity.WARNING, "The entity's type is never saved."),
  BAD_VALUE(Severity.ERROR, "A value is not of its type."),
  OUT_OF_RANGE(Severity.ERROR, "A number is outside its member's limits."),
  MISSING_MEMBER(Severity.ERROR, "A required value is missing."),
  NO_ROOT(Severity.ERROR, "Every part of a group names a parent."),
  MULTIPLE_ROOTS(Severity.ERROR, "An earlier part of the group has no parent either."),
  UNKNOWN_PARENT(Severity.ERROR, "Nothing has the parent's name."),
  PARENT_CYCLE(Severity.ERROR, "A part is its own ancestor."),
  DUPLICATE_NAME(Severity.ERROR, "An earlier part, property or game entity has this name."),
  BLANK_NAME(Severity.ERROR, "A part or a property has no name."),
  GROUP_CYCLE(Severity.ERROR, "A group contains itself."),
  MISSING_ASSET(Severity.ERROR, "A file or an asset folder cannot be found."),
  BAD_ASSET(Severity.ERROR, "A file cannot be decoded, or an archive cannot be read."),
  BAD_SEQUENCE(Severity.ERROR, "A sequence cannot play, or is named but not defined."),
  ASSET_CASE(Severity.WARNING, "The path differs from the file's in letter case."),
  ASSET_MOVED(Severity.WARNING, "The file is somewhere else than the path says."),
  UNKNOWN_ACTION(Severity.ERROR, "No schema defines the action."),
  UNHEARD_ACTION(Severity.WARNING, "Nothing hears the action."),
  UNSENT_ACTION(Severity.WARNING, "Nothing sends the action."),
  UNSUPPORTED_FORMAT(Severity.WARNING, "Orrery or the game cannot read the file's format."),
  NEAR_MISS(
      Severity.ERROR,
      "A name or a value is written nearly as the game reads it, so it is skipped."),
  BAD_ENCODING(Severity.ERROR, "Some bytes are not text in the file's encoding."),
  ASSUMED_ENCODING(Severity.NOTE, "The file declares no encoding, and is not UTF-8."),
  MISREAD_XML(Severity.WARNING, "The game's parser refuses the file, or reads something else."),
  MISREAD_VALUE(Severity.WARNING, "The game reads another value than the one written."),
  MISNAMED_FILE(Severity.WARNING, "The file looks like another kind than its name makes it."),
  UNKNOWN_KEY(Severity.WARNING, "No key has the name that a binding gives."),
  BAD_LAYER(Severity.ERROR, "A layer, or a schema in one, cannot be read."),
  ABSENT_LAYER(
      Severity.NOTE,
      "The base game or a mod is not among the layers, so some checks are left out."),
  INVALID_ENTITY(Severity.ERROR, "The game refuses an entity, after inheritance."),
  BAD_OVERRIDE(
      Severity.WARNING, "An operator, a removed word or a deletion does not do what it says."),
  FAILED_PATCH(Severity.ERROR, "A patch matches nothing, or cannot be run."),
  BAD_FORMULA(
      Severity.ERROR,
      "A formula, a rule's check or a condition has a mistake, an unknown name or a loop."),
  FORMULA_FAILED(
      Severity.ERROR, "A formula has no result for this entity, as after a division by zero."),
  DERIVED_WRITTEN(
      Severity.WARNING, "A file writes a value for a derived member, and the formula replaces it."),
  PROJECT_RULE(Severity.WARNING, "The entity breaks one of the project's own rules."),
  BAD_BASE(Severity.ERROR, "A variant's base is missing or cannot be used."),
  ORPHANED_DIFFERENCE(
      Severity.ERROR, "A variant's difference names an entity that is gone, or several entities."),
  BAD_DIFFERENCE(Severity.ERROR, "A variant's difference is written so that it cannot apply."),
  MISSING_SCRIPT(Severity.ERROR, "A component's script cannot be found in the project."),
  SCRIPT_SYNTAX(Severity.ERROR, "A component's script is not valid Lua, or cannot be read.");

  private final Severity severity;
  private final String meaning;

  Code(Severity severity, String meaning) {
    this.severity = severity;
    this.meaning = meaning;
  }

  /** What the rule finds, in a sentence. */
  public String meaning() {
    return meaning;
  }

  public Severity severity() {
    return severity;
  }

  /** The code as reports spell it, such as {@code duplicate-type}. */
  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}

package org.orrery.ui.sheet;

/** A group of rows in the sheet. */
enum Section {
  /** The attributes of the entity's own element. */
  IDENTITY,
  /** Members that an instance holds, or that a root or world has. */
  SAVED,
  /** Members that only a descriptor holds. */
  CONSTANT,
  /** Members that formulas give. */
  DERIVED,
  /** A descriptor's defaults for the members that instances hold. */
  DEFAULTS,
  /** Constants that an instance writes, which the game ignores. */
  IGNORED
}

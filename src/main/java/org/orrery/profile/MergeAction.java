package org.orrery.profile;

/** What an element does to the value that it inherits. */
public enum MergeAction {
  /** Overwrites the text, and merges the children. An element without a mark does this. */
  SET,

  /** Removes the inherited element. */
  REMOVE,

  /** Drops the inherited content first. */
  REPLACE,

  /** Applies only if the element is inherited, and keeps the inherited text. */
  IF_INHERITED,

  /** Keeps only the inherited children that the element names. */
  FILTER,

  /** Adds its words to the inherited ones, and removes those that it writes with a minus sign. */
  WORDS,
  ADD,
  MULTIPLY,

  /** Multiplies, then rounds to a whole number. */
  MULTIPLY_ROUND;

  public boolean isArithmetic() {
    return this == ADD || this == MULTIPLY || this == MULTIPLY_ROUND;
  }

  /** Whether the result depends on the inherited text. */
  public boolean isRelative() {
    return this == WORDS || isArithmetic();
  }
}

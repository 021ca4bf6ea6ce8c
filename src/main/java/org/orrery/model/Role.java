package org.orrery.model;

/** What an {@link Entity} is to the game. */
public enum Role {
  /** The file itself, which for a hierarchy stands for the game's entity manager. */
  ROOT,
  /** A pool of entities beside the global one. */
  WORLD,
  /** Constant data in a library. */
  DESCRIPTOR,
  /** An entity of a template or save. */
  INSTANCE,
  /** A part of a group. */
  PART,
  /** A class, component, record or action in a schema. */
  DEFINITION,
  /** A member of a class or component, or an action that it hears or sends. */
  DECLARATION,
  /** A node of another program's scene, which holds all its values itself. */
  NODE,
  /** An element of XML whose meaning Orrery does not know. */
  ELEMENT,

  /** A game's entity definition, as a profile describes it. */
  PREFAB
}

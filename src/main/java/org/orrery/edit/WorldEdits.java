package org.orrery.edit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.edit.xml.XmlLayout;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/** Adds and renames the worlds of a template or save, and keeps {@code active_world} valid. */
public final class WorldEdits {
  static final String WORLD = "world";

  private WorldEdits() {}

  /** Adds an empty world. The first becomes the active one. */
  public static Entity add(Transaction transaction, EntityFile file, String typed) {
    String name = Escapes.strip(typed);
    refuseBadName(file, name);
    XmlEditor xml = new XmlEditor(transaction, file.document());
    Element element = Element.selfClosing(WORLD);
    xml.setAttribute(element, "name", name);
    Place.lastIn(file.root()).insert(xml.layout(), element);
    xml.layout().insert(element, Element.selfClosing(MemberElements.ENTITIES), null);
    transaction.flush();
    Entity world = requireNonNull(Entity.of(element));
    if (file.worlds().size() == 1) {
      activate(transaction, world);
    }
    return world;
  }

  private static void refuseBadName(EntityFile file, String name) {
    String refusal =
        name.isEmpty()
            ? "A world needs a name."
            : file.world(name) != null
                ? "There is already a world called " + Phrases.quote(name) + "."
                : Escapes.refusal(name);
    if (refusal != null) {
      throw new Refusal(refusal);
    }
  }

  /** Makes a world the one that the game starts in. */
  public static void activate(Transaction transaction, Entity world) {
    if (world.name().isEmpty() || world.file().world(world.name()) != world) {
      throw new Refusal(
          world.quoted() + " needs a name of its own before the game can start in it.");
    }
    MemberEdits.set(transaction, world.file().root(), MemberPath.ACTIVE_WORLD, world.name());
  }

  /**
   * Renames a world. The active world stays active, and a reference whose path includes the name
   * keeps its target.
   */
  static void rename(Transaction transaction, Entity world, String name) {
    EntityFile file = world.file();
    if (name.equals(world.name())) {
      return;
    }
    refuseBadName(file, name);
    XmlEditor xml = new XmlEditor(transaction, world.document());
    ReferenceKeeper keeper = new ReferenceKeeper(List.copyOf(file.mentioning(world.name())));
    if (isNamedActive(world)) {
      xml.setAttribute(file.root().element(), MemberPath.ACTIVE_WORLD.xmlName(), name);
    }
    xml.setAttribute(world.element(), "name", name);
    keeper.restore(transaction);
  }

  static boolean isNamedActive(Entity entity) {
    String active = entity.file().root().attribute(MemberPath.ACTIVE_WORLD);
    return entity.role() == Role.WORLD
        && !active.isEmpty()
        && entity.file().world(active) == entity;
  }

  /** Activates the first remaining world, after the active one was deleted. */
  static void activateAnother(Transaction transaction, EntityFile file) {
    MemberEdits.set(
        transaction,
        file.root(),
        MemberPath.ACTIVE_WORLD,
        file.worlds().stream().map(Entity::name).findFirst().orElse(""));
  }

  /** The element that holds a file's worlds. It is created if there is none yet. */
  static Element container(EntityFile file, XmlLayout layout) {
    Element root = file.root().element();
    List<Entity> worlds = file.worlds();
    if (!worlds.isEmpty()) {
      return requireNonNull(worlds.get(worlds.size() - 1).element().parent());
    }
    if (root.isTop()) {
      throw new Refusal(file.document().fileName() + " has no root element to hold worlds.");
    }
    Element known = root.child(MemberElements.WORLDS);
    return known != null
        ? known
        : layout.insert(root, Element.selfClosing(MemberElements.WORLDS), null);
  }
}

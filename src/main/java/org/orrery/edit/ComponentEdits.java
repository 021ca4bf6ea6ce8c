package org.orrery.edit;

import java.util.List;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.MemberElements;
import org.orrery.model.Phrases;
import org.orrery.xml.Element;

/** Adds components to descriptors and removes them. */
public final class ComponentEdits {
  private static final String REMOVE = "remove";

  private ComponentEdits() {}

  /** Adds a component, or restores an inherited one that the descriptor marks as removed. */
  public static void add(Transaction transaction, Entity descriptor, String component) {
    if (descriptor.blueprint().components().contains(component)) {
      throw new Refusal(
          descriptor.quoted() + " already has " + Phrases.withArticle(component) + " component.");
    }
    MemberWriter writer = new MemberWriter(transaction, descriptor.document());
    Element element = writer.holder(descriptor.element(), component);
    writer.xml().removeAttribute(element, REMOVE);
    if (inherits(descriptor, component)) {
      writer.xml().prune(element, descriptor.element());
    }
    transaction.flush();
  }

  /** Deletes the descriptor's own component. An inherited one is marked as removed. */
  public static void remove(Transaction transaction, Entity descriptor, String component) {
    MemberWriter writer = new MemberWriter(transaction, descriptor.document());
    for (Element own : MemberElements.components(descriptor)) {
      if (MemberElements.classOf(own).equals(component)) {
        writer.xml().removeValue(own, descriptor.element());
      }
    }
    if (inherits(descriptor, component)) {
      writer.xml().setAttribute(writer.holder(descriptor.element(), component), REMOVE, "true");
    }
    transaction.flush();
  }

  /** The inherited components that the descriptor marks as removed. */
  public static List<String> dropped(Entity descriptor) {
    Entity base = descriptor.base();
    return base == null
        ? List.of()
        : base.blueprint().components().stream()
            .filter(each -> !descriptor.blueprint().components().contains(each))
            .toList();
  }

  /**
   * The highest ancestor from which a descriptor inherits a component, through an unbroken chain.
   */
  public static Entity source(Entity descriptor, String component) {
    return descriptor.blueprint().chain().stream()
        .takeWhile(each -> each.blueprint().components().contains(component))
        .reduce(descriptor, (lower, higher) -> higher);
  }

  private static boolean inherits(Entity descriptor, String component) {
    Entity base = descriptor.base();
    return base != null
        && !base.blueprint().chain().contains(descriptor)
        && base.blueprint().components().contains(component);
  }
}

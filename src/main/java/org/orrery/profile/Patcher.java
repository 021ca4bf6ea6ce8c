package org.orrery.profile;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;

/**
 * Applies a game's patches to the XML of its entities, before inheritance. It never changes a
 * document: a patched entity is a copy whose elements are bound to {@link Copy} records.
 */
public interface Patcher {
  /**
   * Where an element of a patched entity came from.
   *
   * @param source the element in a document
   * @param replaced the element that a patch replaced with this one, if any
   * @param attributes the element of the patch that gave each attribute its value, if a patch did
   */
  record Copy(Element source, @Nullable Element replaced, Map<String, Element> attributes) {}

  /**
   * A patch that failed.
   *
   * @param targetAbsent whether the entity that it is for is in none of the layers
   * @param skipped whether Orrery cannot run it, although the game may
   */
  record Failure(
      SourceFile file, Element operation, String message, boolean targetAbsent, boolean skipped) {}

  /**
   * The patched entities.
   *
   * @param entities the entities that the game goes on with, in load order
   * @param patchedBy the layers that changed each entity, by the entity's element in its document
   */
  record Result(
      List<Element> entities, Map<Element, Set<Integer>> patchedBy, List<Failure> failures) {}

  /** Whether an element of a patch file is a whole entity that the patch adds. */
  boolean isEntity(Element element);

  /** Takes the patch files in load order. */
  Result apply(List<Element> entities, List<SourceFile> patchFiles);

  /** Whether the condition that an element may carry, such as that some mod is active, is met. */
  boolean loads(Element element);

  /** Whether one of the layers says that it is the base game. */
  boolean hasBaseGame();

  /** The mods that the top layer depends on, and that are not among the layers. */
  List<String> absentDependencies();

  /** The element of a document that an element is, or is a copy of. */
  static Element sourceOf(Element element) {
    return element.binding() instanceof Copy copy ? copy.source() : element;
  }

  /** Where a value of a patched entity is written: in the entity's own file, or in a patch. */
  static Site sourceOf(Site site) {
    Element patch =
        site.attribute() != null && site.element().binding() instanceof Copy copy
            ? copy.attributes().get(site.attribute())
            : null;
    return patch != null
        ? new Site(patch, null)
        : new Site(sourceOf(site.element()), site.attribute());
  }
}

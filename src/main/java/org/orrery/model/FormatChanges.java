package org.orrery.model;

import org.orrery.document.Change;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/** Tells which edits may give a file another format. */
final class FormatChanges {
  private FormatChanges() {}

  /**
   * Whether a change may alter the detected format. If a file's name gives no format, its top-level
   * tags and its entities decide it.
   */
  static boolean isPossible(Change change) {
    if (change instanceof Change.Touched touched && touched.node() instanceof Element element) {
      Entity bound = Entity.of(element);
      return element.depth() <= 1
          || element.is(MemberElements.ENTITY)
          || (bound != null && bound.isInstance());
    }
    return change instanceof Change.Inserted inserted
        ? inserted.parent().isTop() || holdsAnEntity(inserted.node())
        : change instanceof Change.Removed removed
            && (removed.parent().isTop() || holdsAnEntity(removed.node()));
  }

  private static boolean holdsAnEntity(XmlNode node) {
    boolean[] found = {false};
    if (node instanceof Element top) {
      top.walk(
          each -> found[0] |= each instanceof Element element && element.is(MemberElements.ENTITY));
    }
    return found[0];
  }
}

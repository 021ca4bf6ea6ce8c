package org.orrery.edit.prefab;

import java.util.function.Predicate;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.prefab.Prefab;
import org.orrery.xml.Element;

/** Writes a game's patches. The game's {@link Patcher} implements this too. */
public interface PatchWriter {
  /** The root element of a new patch file. */
  String rootTag();

  /**
   * The XML of an operation that makes a change to a definition.
   *
   * @param afterNamesakes whether lower layers have parents of the same name, which must stay as
   *     they are
   */
  String operation(Prefab prefab, XmlChange change, boolean afterNamesakes);

  /** Takes an element out of the patch that adds it. */
  void removeValue(XmlEditor xml, Element element);

  /**
   * Follows the rename of a definition's name or parent key in the paths and values of one patch
   * file.
   *
   * @param isMeant says whether an element of a value that has the old name means this definition
   */
  void rename(
      XmlEditor xml,
      Element top,
      Prefab prefab,
      boolean parentKey,
      String to,
      Predicate<Element> isMeant);
}

package org.orrery.merge;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/**
 * Prepares a base that contains conflicts which both sides have since resolved. Git makes such a
 * base when two branches have merged each other, by first merging their two common ancestors. The
 * value under such a conflict is just one ancestor's choice, so a side that has the same value must
 * still count as having changed it.
 */
final class DisputedBase {
  /** A placeholder that no side has, so that both count as having changed the value. */
  static final String UNKNOWN = "orrery-disputed";

  private DisputedBase() {}

  /**
   * Replaces each disputed value with {@link #UNKNOWN}, and returns the elements whose position is
   * disputed.
   */
  static Set<XmlNode> mark(FileVersion base, FileVersion ours, FileVersion theirs) {
    List<OpenConflict> conflicts = OpenConflict.in(base.file());
    Set<XmlNode> places = new HashSet<>();
    if (!conflicts.isEmpty()) {
      Set<String> open =
          Stream.of(ours, theirs)
              .flatMap(side -> OpenConflict.in(side.file()).stream())
              .map(disputed -> disputed.conflict().message())
              .collect(Collectors.toSet());
      base.history()
          .run(
              "Merge",
              edit ->
                  conflicts.stream()
                      .filter(disputed -> !open.contains(disputed.conflict().message()))
                      .forEach(disputed -> mark(edit, disputed, places)));
    }
    return places;
  }

  private static void mark(Transaction edit, OpenConflict disputed, Set<XmlNode> places) {
    Document document = disputed.file().document();
    XmlEditor xml = new XmlEditor(edit, document);
    Conflict.Kind kind = disputed.conflict().kind();
    Element ours = disputed.ours();
    Element theirs = disputed.theirs();
    if (kind == Conflict.Kind.INSERT && theirs != null) {
      edit.insert(
          document, requireNonNull(disputed.comment().parent()), theirs, disputed.comment());
      xml.setAttribute(theirs, UNKNOWN, UNKNOWN);
    }
    if (ours == null) {
      return;
    }
    switch (kind) {
      case MOVE -> places.add(ours);
      case DELETE -> xml.setAttribute(ours, UNKNOWN, UNKNOWN);
      case REPLACE -> xml.setText(ours, UNKNOWN);
      case ATTRIBUTE -> {
        if (theirs != null && disputed.canTakeTheirs()) {
          xml.setAttribute(ours, theirs.strippedAttribute("name"), UNKNOWN);
        }
      }
      // With the base's descriptor removed, the two sides' descriptors conflict again.
      case RIVAL -> edit.remove(document, ours);
      case INSERT, TEXT -> {}
    }
  }
}

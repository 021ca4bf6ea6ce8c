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
 * Prepares a base that holds conflicts which both sides have since settled. Git makes such a base
 * when two branches have merged each other: it merges their two common ancestors first. What stands
 * under such a conflict is one ancestor's choice, so a side that equals it has not left it alone.
 */
final class DisputedBase {
  /** No side has this value, so both count as having changed it. */
  static final String UNKNOWN = "orrery-disputed";

  private DisputedBase() {}

  /** Marks each disputed value as unknown, and returns the elements whose place is disputed. */
  static Set<XmlNode> mark(FileVersion base, FileVersion ours, FileVersion theirs) {
    List<OpenConflict> clashes = OpenConflict.in(base.file());
    Set<XmlNode> places = new HashSet<>();
    if (!clashes.isEmpty()) {
      Set<String> open =
          Stream.of(ours, theirs)
              .flatMap(side -> OpenConflict.in(side.file()).stream())
              .map(clash -> clash.conflict().message())
              .collect(Collectors.toSet());
      base.history()
          .run(
              "Merge",
              edit ->
                  clashes.stream()
                      .filter(clash -> !open.contains(clash.conflict().message()))
                      .forEach(clash -> mark(edit, clash, places)));
    }
    return places;
  }

  private static void mark(Transaction edit, OpenConflict clash, Set<XmlNode> places) {
    Document document = clash.file().document();
    XmlEditor xml = new XmlEditor(edit, document);
    Conflict.Kind kind = clash.conflict().kind();
    Element ours = clash.ours();
    Element theirs = clash.theirs();
    if (kind == Conflict.Kind.INSERT && theirs != null) {
      edit.insert(document, requireNonNull(clash.comment().parent()), theirs, clash.comment());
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
        if (theirs != null && clash.canTakeTheirs()) {
          xml.setAttribute(ours, theirs.strippedAttribute("name"), UNKNOWN);
        }
      }
      // Without it, the two sides' descriptors are rivals again.
      case RIVAL -> edit.remove(document, ours);
      case INSERT, TEXT -> {}
    }
  }
}

package org.orrery.check.xml;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.FixList;
import org.orrery.check.rule.Problem;
import org.orrery.document.Change;
import org.orrery.document.Document;
import org.orrery.merge.Conflict;
import org.orrery.merge.OpenConflict;
import org.orrery.model.EntityFile;
import org.orrery.xml.Element;
import org.orrery.xml.Markup;
import org.orrery.xml.XmlNode;

/** The conflicts that a merge left as comments in one document. */
public final class ConflictFaults {
  private final Set<XmlNode> comments = new LinkedHashSet<>();

  public ConflictFaults(Document document) {
    look(document.storedTop());
  }

  public void follow(Change change) {
    if (change instanceof Change.Inserted inserted) {
      look(inserted.node());
    }
  }

  private void look(XmlNode node) {
    if (node instanceof Element element) {
      element.walk(
          each -> {
            if (each instanceof Markup) {
              look(each);
            }
          });
    } else if (Conflict.in(node) != null) {
      comments.add(node);
    }
  }

  public List<Problem> problems(EntityFile file) {
    comments.removeIf(node -> !node.isWithin(file.document().storedTop()));
    return file.document().fault() != null
        ? List.of()
        : comments.stream()
            .map(node -> new OpenConflict(file, node, requireNonNull(Conflict.in(node))))
            .map(
                open ->
                    new Problem(
                        Code.MERGE_CONFLICT,
                        open.conflict().message(),
                        file.document(),
                        open.comment(),
                        null,
                        null,
                        () -> open.isOpen() ? new FixList().offer(() -> fixes(open)) : null))
            .toList();
  }

  private static List<Fix> fixes(OpenConflict open) {
    List<Fix> fixes = new ArrayList<>(List.of(Fix.choice("Keep ours", open::keepOurs)));
    if (open.canTakeTheirs()) {
      fixes.add(Fix.choice("Take theirs", open::takeTheirs));
    }
    if (open.canKeepBoth()) {
      fixes.add(Fix.choice("Keep both, and give theirs a new number", open::keepBoth));
    }
    return fixes;
  }
}

package org.orrery.edit.refactor;

import java.util.List;
import java.util.function.UnaryOperator;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.ProjectModel;
import org.orrery.variant.OwnValues;
import org.orrery.variant.Structure;
import org.orrery.variant.Variant;
import org.orrery.xml.Element;

/**
 * Makes the {@code reset} attributes of variants follow a rename. What they name is absent from the
 * result, so no edit of the result reaches them.
 */
final class ResetRenames {
  private ResetRenames() {}

  static void member(Transaction transaction, List<RefactoringEdits.Holder> holders, String to) {
    for (RefactoringEdits.Holder holder : holders) {
      Variant variant = holder.entity().file().variant();
      Element origin =
          variant == null ? null : variant.result().originOf(holder.entity().element());
      if (variant != null && origin != null) {
        rename(
            transaction,
            variant,
            variant.differences().changesOf(origin),
            key ->
                key.equals(holder.path().toString()) ? holder.path().sibling(to).toString() : key);
      }
    }
  }

  static void component(Transaction transaction, ProjectModel model, String from, String to) {
    for (Variant variant : model.variants().all()) {
      rename(
          transaction,
          variant,
          variant.differences().operations(),
          key -> key.startsWith(from + ".") ? to + key.substring(from.length()) : key);
    }
  }

  private static void rename(
      Transaction transaction,
      Variant variant,
      List<Element> changes,
      UnaryOperator<String> renamed) {
    for (Element change : changes) {
      List<String> keys = OwnValues.resetIn(change).stream().map(renamed).toList();
      if (!keys.equals(OwnValues.resetIn(change))) {
        new XmlEditor(transaction, variant.document())
            .setAttribute(change, Structure.RESET, String.join(", ", keys));
      }
    }
  }
}

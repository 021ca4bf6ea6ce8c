package org.orrery.edit.variant;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.document.Transaction;
import org.orrery.edit.Link;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.refactor.Refactorings;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.variant.Variant;

/** Takes differences out of one variant, so that it follows its base there again. */
public record RevertDifferences(List<VariantDifference> differences, AssetLocator locator)
    implements Refactoring {
  @Override
  public String name() {
    return "Revert " + Phrases.count(differences.size(), "difference", "differences");
  }

  @Override
  public boolean reachesOtherFiles() {
    return false;
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    Variant variant = differences.get(0).variant();
    List<Link> links = DifferenceWriter.ownLinks(variant);
    for (VariantDifference each : differences) {
      String name = each.isRename() ? Objects.requireNonNull(each.baseEntity()).name() : "";
      if (!name.isEmpty()) {
        Refactorings.renaming(Objects.requireNonNull(each.entity()), name, locator)
            .apply(transaction, loss);
      }
    }
    transaction.complete();
    OperationEditor editor = new OperationEditor(transaction, variant);
    differences.forEach(each -> editor.discard(each));
    transaction.complete();
    transaction.flush();
    for (Link link : links) {
      DifferenceWriter.restore(transaction, link);
      Entity target = Objects.requireNonNull(link.target());
      if (link.holder().isLive()
          && link.element().isWithin(link.holder().element())
          && !target.isLive()) {
        loss.accept(
            link.subject()
                + " leads to "
                + Phrases.quote(link.text())
                + ", which goes. It will lead nowhere.");
      }
    }
  }
}

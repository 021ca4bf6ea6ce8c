package org.orrery.edit.refactor;

import java.util.function.Consumer;
import org.orrery.document.Transaction;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.model.ProjectModel;

/** Declares every class, component and member that the data uses and no schema has. */
public record InferSchema(ProjectModel model) implements Refactoring {
  @Override
  public String name() {
    return "Infer schema";
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    SchemaEdits.infer(transaction, model);
  }
}

package org.orrery.ui.hierarchy;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.orrery.document.Refusal;
import org.orrery.edit.variant.VariantDifference;
import org.orrery.edit.variant.VariantEdits;
import org.orrery.merge.MakeVariant;
import org.orrery.model.EntityFile;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;

/**
 * The commands that revert and push the differences of a variant's selected entities, and that turn
 * a copy into a variant.
 */
public final class VariantCommands extends CommandSet {
  public VariantCommands(CommandHost host, Runnable showDifferences) {
    super(host);
    command(CommandName.of("variant.revert"), () -> context.refactor().revert(selected().toList()))
        .icon("mdi2u-undo-variant")
        .enabledWhen(() -> isVariant() && selected().findAny().isPresent())
        .in(CommandGroup.ENTITY_VARIANT);
    command(CommandName.of("variant.push"), () -> context.refactor().push(selected().toList()))
        .icon("mdi2s-source-merge")
        .enabledWhen(() -> isVariant() && selected().findAny().isPresent())
        .in(CommandGroup.ENTITY_VARIANT);
    command(
            CommandName.of("variant.goToBase"),
            () -> context.reveal(Objects.requireNonNull(lead().inBase()), null))
        .icon("mdi2a-arrow-right")
        .enabledWhen(() -> hasMovableSelection() && lead().inBase() != null)
        .in(CommandGroup.ENTITY_VARIANT);
    command(CommandName.of("variant.showDifferences"), showDifferences)
        .icon("mdi2s-source-branch")
        .enabledWhen(this::isVariant)
        .in(CommandGroup.ENTITY_VARIANT);
    command(CommandName.of("variant.makeVariant"), this::makeVariant)
        .enabledWhen(() -> hasEntities() && activeFile().format().takesVariants() && !isVariant())
        .in(CommandGroup.FILE_CONVERT);
  }

  private boolean isVariant() {
    return hasEntities() && activeFile().variant() != null;
  }

  private Stream<VariantDifference> selected() {
    return context.selection().entities().stream()
        .flatMap(each -> VariantDifference.of(each).stream());
  }

  private void makeVariant() {
    EntityFile copy = activeFile();
    List<EntityFile> bases =
        context.model().files().stream()
            .filter(
                other ->
                    other.format().equals(copy.format())
                        && other.holdsData()
                        && !VariantEdits.withBases(other).contains(copy))
            .toList();
    if (bases.isEmpty()) {
      throw new Refusal(Messages.of("variant.noOtherFile", copy.format().noun()));
    }
    pick(
        Messages.of("variant.chooseBase", copy.document().fileName()),
        bases,
        Picker.Entry::of,
        base -> context.refactor().preview(new MakeVariant(copy, base)));
  }
}

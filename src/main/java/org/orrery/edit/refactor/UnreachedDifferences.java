package org.orrery.edit.refactor;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.variant.OwnValues;
import org.orrery.variant.Structure;
import org.orrery.variant.Variant;
import org.orrery.variant.VariantFault;
import org.orrery.xml.Element;

/**
 * Warns of the differences that a refactoring may have needed to change. It edits a variant's
 * result, so it cannot reach a difference that has no effect there.
 */
final class UnreachedDifferences {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_./-]+");

  private UnreachedDifferences() {}

  /** Reports each difference without effect that holds a word which the changes replace. */
  static void report(ProjectModel model, List<FileChange> changes, Consumer<String> loss) {
    Set<String> replaced = null;
    for (Variant variant : model.variants().all()) {
      for (VariantFault fault : VariantFault.in(variant)) {
        if (fault.kind() == VariantFault.Kind.MALFORMED
            || fault.kind() == VariantFault.Kind.ENCODING) {
          continue;
        }
        replaced = replaced == null ? replacedWords(changes) : replaced;
        wordsIn(fault.element()).stream()
            .filter(replaced::contains)
            .findFirst()
            .ifPresent(
                word ->
                    loss.accept(
                        model.relative(variant.document().path())
                            + ":"
                            + EntityFile.positionOf(variant.document(), fault.element()).line()
                            + " holds "
                            + Phrases.quote(word)
                            + " in a difference that has no effect now, so it stays as it is."));
      }
    }
  }

  private static Set<String> replacedWords(List<FileChange> changes) {
    Set<String> replaced = new HashSet<>();
    for (FileChange change : changes) {
      for (FileChange.Hunk hunk : change.hunks()) {
        Set<String> words = words(String.join(" ", hunk.removed()));
        words.removeAll(words(String.join(" ", hunk.added())));
        replaced.addAll(words);
      }
    }
    replaced.removeAll(
        Set.of(Structure.ENTITY, "entities", "name", "component", OwnValues.COMPONENTS));
    return replaced;
  }

  /** The words of a difference's values. Its paths are left out, as they follow the base anyway. */
  private static Set<String> wordsIn(Element difference) {
    StringBuilder text = new StringBuilder();
    difference.walk(
        node -> {
          if (node instanceof Element element) {
            boolean holder = element == difference || Structure.isOperation(element);
            text.append(
                    holder
                        ? element.strippedAttribute(Structure.RESET)
                        : element.name()
                            + " "
                            + element.text()
                            + " "
                            + element.attributeValues().values())
                .append(' ');
            if (element.is(Structure.CHANGE)) {
              OwnValues.attributesIn(element)
                  .forEach(each -> text.append(element.attribute(each.name())).append(' '));
            }
          }
        });
    return words(text.toString());
  }

  private static Set<String> words(String text) {
    return WORD.matcher(text)
        .results()
        .map(each -> each.group().replaceAll("^/|/$", ""))
        .filter(word -> !word.isEmpty())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}

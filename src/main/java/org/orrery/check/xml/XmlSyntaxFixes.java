package org.orrery.check.xml;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.orrery.check.fix.MisreadingFixes;
import org.orrery.check.fix.StrictXmlFixes;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.FixList;
import org.orrery.check.rule.FixProvider;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.Misreading;
import org.orrery.xml.ParserModel;
import org.orrery.xml.Quirk;
import org.orrery.xml.Repair;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlNode;

/** The fixes for the {@link XmlFaults} of one document. */
record XmlSyntaxFixes(ProjectModel model, Document document) {
  private static final Pattern CONFLICT =
      Pattern.compile(
          "(?msd)^<{7} [^\\n]*\\n(.*?)(?:^\\|{7}[^\\n]*\\n.*?)?^={7}\\r?\\n(.*?)^>{7}[^\\n]*\\n?");

  boolean contains(XmlNode node) {
    return model.file(document) != null
        && document.fault() == null
        && node.isWithin(document.storedTop());
  }

  FixProvider conflict() {
    return () -> {
      XmlException fault = document.fault();
      return model.file(document) == null
              || fault == null
              || fault.kind() != XmlException.Kind.MERGE_CONFLICT
          ? null
          : new FixList()
              .offer(
                  () ->
                      List.of(
                          keep("Keep our side of each conflict", "$1"),
                          keep("Keep their side of each conflict", "$2")));
    };
  }

  private Fix keep(String name, String side) {
    return Fix.choice(
        name,
        transaction ->
            transaction.replaceText(document, CONFLICT.matcher(document.text()).replaceAll(side)));
  }

  @Nullable FixProvider syntax(XmlException fault) {
    Repair repair = fault.repair();
    if (repair == null) {
      return null;
    }
    Fix fix =
        Fix.choice(repair.name(), edit -> edit.replaceText(document, repair.text().get()))
            .safeIf(repair.certain());
    return () ->
        model.file(document) == null || document.fault() != fault
            ? null
            : new FixList().offer(() -> List.of(fix));
  }

  FixProvider repeated(Element element, String name) {
    return () -> {
      List<Attribute> all =
          element.attributes().stream().filter(each -> each.name().equals(name)).toList();
      return all.size() < 2 || !contains(element)
          ? null
          : new FixList().offer(() -> keepOne(element, all));
    };
  }

  private List<Fix> keepOne(Element element, List<Attribute> all) {
    Attribute first = all.get(0);
    Attribute last = all.get(all.size() - 1);
    if (all.stream().allMatch(each -> each.value().equals(first.value()))) {
      return List.of(
          Fix.safe("Remove the repeat", transaction -> keepOnly(transaction, element, first)));
    }
    return List.of(
        Fix.choice(
                "Keep the first, " + Phrases.quote(first.value()),
                transaction -> keepOnly(transaction, element, first))
            .ofKind("Keep the first"),
        Fix.choice(
                "Keep the last, " + Phrases.quote(last.value()),
                transaction -> keepOnly(transaction, element, last))
            .ofKind("Keep the last"));
  }

  private void keepOnly(Transaction transaction, Element element, Attribute kept) {
    List<Attribute> attributes = new ArrayList<>(element.attributes());
    int place = attributes.stream().map(Attribute::name).toList().indexOf(kept.name());
    String lead = attributes.get(place).lead();
    attributes.removeIf(each -> each.name().equals(kept.name()));
    attributes.add(place, kept.withLead(lead));
    transaction.setAttributes(document, element, attributes);
  }

  /**
   * Provides the fixes for a quirk. The supplier gives the nodes that had it when the rules last
   * ran.
   */
  FixProvider loose(Quirk quirk, Supplier<Set<XmlNode>> known) {
    return () -> {
      List<XmlNode> nodes =
          known.get().stream().filter(node -> contains(node) && has(node, quirk)).toList();
      return nodes.isEmpty() ? null : new FixList().offer(() -> quirkFixes(quirk, nodes));
    };
  }

  private static boolean has(XmlNode node, Quirk quirk) {
    Set<Quirk> found = EnumSet.noneOf(Quirk.class);
    Quirk.find(node, found::add);
    return found.contains(quirk);
  }

  private List<Fix> quirkFixes(Quirk quirk, List<XmlNode> nodes) {
    Consumer<Transaction> edit =
        transaction -> new StrictXmlFixes(transaction, document).apply(quirk, nodes);
    return switch (quirk) {
      case BARE_AMPERSAND ->
          List.of(
              Fix.choice("Write '&' as &amp;", edit)
                  .safeIf(nodes.stream().noneMatch(StrictXmlFixes::hasUnknownReference)));
      case BARE_LESS_THAN -> List.of(Fix.safe("Write '<' as &lt;", edit));
      case UNQUOTED_VALUE -> List.of(Fix.safe("Add the quotes", edit));
      case CROWDED_ATTRIBUTE -> List.of(Fix.safe("Add the spaces", edit));
      case DASHES_IN_COMMENT -> List.of(Fix.safe("Part the dashes", edit));
      case LATE_DECLARATION -> List.of(Fix.safe("Put the declaration first", edit));
      case CONTROL_CHARACTER -> List.of(Fix.choice("Remove the control characters", edit));
      case TOP_LEVEL_TEXT -> List.of(Fix.choice("Turn the text into a comment", edit));
      case SEVERAL_ROOTS ->
          isBareList() ? List.of(Fix.choice("Put them under <entities>", edit)) : List.of();
    };
  }

  /**
   * Provides the fixes for a misreading. The supplier gives the nodes that had it when the rules
   * last ran.
   */
  FixProvider misread(Misreading misreading, Supplier<Set<XmlNode>> known) {
    return () -> {
      EntityFile file = model.file(document);
      if (file == null) {
        return null;
      }
      ParserModel parser =
          ParserModel.of(file.format().parser(), document.encoding(), document.storedTop());
      Set<XmlNode> nodes = new LinkedHashSet<>();
      for (XmlNode node : known.get()) {
        parser.find(
            node,
            found -> {
              if (found == misreading && contains(node)) {
                nodes.add(node);
              }
            });
      }
      return nodes.isEmpty() ? null : new FixList().offer(() -> misreadingFixes(misreading, nodes));
    };
  }

  private List<Fix> misreadingFixes(Misreading misreading, Set<XmlNode> nodes) {
    Consumer<Transaction> edit =
        transaction -> new MisreadingFixes(transaction, document).apply(misreading, nodes);
    return switch (misreading) {
      case WIDE_ENCODING, MISSING_MARK, TRUNCATED_REFERENCE, FALSE_UTF_8 ->
          document.encoding().fit() == Encoding.Fit.PARTIAL ? List.of() : List.of(conversion());
      case INTERRUPTED_VALUE -> List.of(Fix.choice("Put the whole value first", edit));
      case CONDENSED_BLANKS -> List.of(Fix.choice("Write the blanks as references", edit));
      case MISSING_END_TAG -> List.of(Fix.safe("Write plain end tags", edit));
      case UNBALANCED_COMMENT -> List.of(Fix.choice("Escape the brackets in the comment", edit));
      case NESTED_MARKUP -> List.of(Fix.choice("Turn it into a comment", edit));
      default -> List.of();
    };
  }

  Fix conversion() {
    return Fix.choice(
        "Convert the file to UTF-8",
        transaction -> new MisreadingFixes(transaction, document).convertToUtf8());
  }

  /** Whether every top-level element is a descriptor or an instance. */
  private boolean isBareList() {
    return document.storedTop().children().stream()
        .map(Entity::of)
        .allMatch(each -> each != null && (each.isDescriptor() || each.isInstance()));
  }
}

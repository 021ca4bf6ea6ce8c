package org.orrery.variant;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.orrery.document.Document;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;

/**
 * Something in a variant's own text that has no effect on its result. The text is kept.
 *
 * @param attribute the attribute whose path is at fault, or an empty string
 */
public record VariantFault(Kind kind, Element element, String attribute, String message) {
  /** The sort of fault. */
  public enum Kind {
    BASE,
    ENCODING,
    GONE,
    AMBIGUOUS,
    LOOP,
    HIDDEN,
    MALFORMED
  }

  /**
   * A removal of what is gone, and a change of what is removed, leave the result as it was meant to
   * be.
   */
  public boolean isError() {
    return kind != Kind.HIDDEN && !(kind == Kind.GONE && element.is(Structure.REMOVE));
  }

  public static List<VariantFault> in(Variant variant) {
    Differences differences = variant.differences();
    Document base = variant.base();
    if (base == null) {
      return List.of(
          new VariantFault(
              Kind.BASE,
              differences.root(),
              Structure.EXTENDS,
              variant.document().fileName() + " is shown empty. " + variant.fault()));
    }
    List<VariantFault> faults = new ArrayList<>();
    checkEncoding(variant.document(), base, differences.root(), faults);
    for (Element operation : differences.root().children()) {
      checkUnread(operation, faults);
      if (operation.is(Structure.ADD)) {
        checkPath(variant, base, operation, Structure.UNDER, faults);
        operation.walk(
            node -> {
              if (Structure.isPlaceholder(node)) {
                checkPath(variant, base, (Element) node, Structure.ENTITY, faults);
              }
            });
        operation.children().stream()
            .filter(child -> !Structure.isEntity(child) && !Structure.isContainer(child))
            .limit(1)
            .forEach(
                child ->
                    faults.add(
                        malformed(
                            child,
                            "An add holds only entities and worlds, so <"
                                + child.name()
                                + "> is ignored.")));
        if (operation.child(Structure.WORLD) != null
            && !operation.strippedAttribute(Structure.UNDER).isEmpty()) {
          faults.add(malformed(operation, "A world cannot go under anything, so it is not added."));
        }
      } else if (Structure.isOperation(operation)) {
        checkPath(variant, base, operation, Structure.ENTITY, faults);
        if (operation.is(Structure.MOVE)) {
          checkPath(variant, base, operation, Structure.UNDER, faults);
        }
        if (!Structure.childrenOf(operation).isEmpty()) {
          faults.add(
              malformed(
                  operation,
                  "The entities inside this "
                      + operation.name()
                      + " are ignored. Put them in an add."));
        }
      } else if (operation.attribute(Structure.ENTITY) != null
          || operation.attribute(Structure.UNDER) != null) {
        faults.add(
            malformed(
                operation,
                "<"
                    + operation.name()
                    + "> is not a change, a remove, an add or a move, so it does nothing."));
      }
    }
    return faults;
  }

  /**
   * A new game and a build are in the variant's encoding, and a game may misread a character
   * reference.
   */
  private static void checkEncoding(
      Document document, Document base, Element root, List<VariantFault> faults) {
    Encoding encoding = document.encoding();
    if (encoding.charset().equals(base.encoding().charset())) {
      return;
    }
    StringBuilder values = new StringBuilder();
    document
        .top()
        .walk(
            node -> {
              if (node instanceof Element element) {
                values.append(element.text()).append(element.attributeValues().values());
              }
            });
    if (!encoding.canHold(values.toString())) {
      faults.add(
          new VariantFault(
              Kind.ENCODING,
              root,
              "",
              document.fileName()
                  + " is in "
                  + encoding.name()
                  + ", which lacks characters that it inherits from "
                  + base.fileName()
                  + ". Convert it to UTF-8."));
    }
  }

  /** Reports what an operation holds and nothing reads, which is most likely a misspelling. */
  private static void checkUnread(Element operation, List<VariantFault> faults) {
    List<String> known =
        switch (operation.name()) {
          case Structure.ADD -> List.of(Structure.UNDER, Structure.BEFORE);
          case Structure.MOVE -> List.of(Structure.ENTITY, Structure.UNDER, Structure.BEFORE);
          case Structure.REMOVE -> List.of(Structure.ENTITY);
          default -> List.of();
        };
    String start = "This " + operation.name();
    for (String name : known.isEmpty() ? Set.<String>of() : operation.attributeValues().keySet()) {
      if (!known.contains(name) && !name.equals(Structure.GONE)) {
        faults.add(
            malformed(
                operation,
                start
                    + " has the attribute "
                    + name
                    + ", which is ignored. It takes only "
                    + String.join(", ", known)
                    + "."));
      }
    }
    if (known.contains(Structure.ENTITY) && !OwnValues.members(operation).isEmpty()) {
      faults.add(
          malformed(operation, start + " holds values, which are ignored. Put them in a change."));
    } else if (Structure.isOperation(operation) && !operation.text().isBlank()) {
      faults.add(malformed(operation, start + " holds text outside any member, which is ignored."));
    }
  }

  private static VariantFault malformed(Element element, String message) {
    return new VariantFault(Kind.MALFORMED, element, "", message);
  }

  private static void checkPath(
      Variant variant,
      Document base,
      Element operation,
      String attribute,
      List<VariantFault> faults) {
    Differences differences = variant.differences();
    Differences.Reference reference = new Differences.Reference(operation, attribute);
    List<Element> found = differences.candidates(reference);
    String path = "'" + reference.path() + "'";
    Supplier<String> effect = () -> ", so " + describe(variant, operation) + " has no effect.";
    if (reference.path().isEmpty() && found.isEmpty()) {
      faults.add(
          malformed(
              operation,
              "This "
                  + operation.name()
                  + " needs an entity attribute with a path, as in entity=\"Crypt/Skeleton\"."));
    } else if (found.isEmpty()) {
      faults.add(
          new VariantFault(
              Kind.GONE,
              operation,
              attribute,
              path + " is gone from " + base.fileName() + effect.get()));
    } else if (found.size() > 1) {
      faults.add(
          new VariantFault(
              Kind.AMBIGUOUS,
              operation,
              attribute,
              path
                  + " fits "
                  + found.size()
                  + " entities of "
                  + base.fileName()
                  + effect.get()
                  + " Give the whole path, with a number for a namesake, as in Torch[2]."));
    } else if (attribute.equals(Structure.ENTITY) && differences.placements().isLoop(operation)) {
      faults.add(
          new VariantFault(
              Kind.LOOP,
              operation,
              attribute,
              path + " would go inside itself, so it is not moved."));
    } else if (!operation.is(Structure.REMOVE)
        && !variant.result().isAttached(variant.result().copyOf(found.get(0)))) {
      faults.add(
          new VariantFault(
              Kind.HIDDEN,
              operation,
              attribute,
              "This variant removes " + path + " or what it is under" + effect.get()));
    }
  }

  private static String describe(Variant variant, Element operation) {
    List<String> names =
        operation.is(Structure.CHANGE)
            ? OwnValues.keysIn(operation).stream().map(key -> key.replaceFirst("^@", "")).toList()
            : Structure.childrenOf(operation).stream()
                .map(
                    entity -> "'" + Structure.nameOf(entity, variant.differences().isGroup()) + "'")
                .toList();
    String listed =
        String.join(", ", names.subList(0, Math.min(3, names.size())))
            + (names.size() > 3 ? " and more" : "");
    return switch (operation.name()) {
      case Structure.CHANGE -> "the change of " + (listed.isEmpty() ? "it" : listed);
      case Structure.ADD -> "adding " + listed;
      case Structure.MOVE -> "the move";
      default -> "removing it";
    };
  }
}

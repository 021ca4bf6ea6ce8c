package org.orrery.game.rimworld;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jaxen.JaxenException;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Phrases;
import org.orrery.profile.Patcher;
import org.orrery.profile.SourceFile;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlParser;

/** Runs the operations of one patch file on the defs, as the game does. */
final class PatchRun {
  private static final Set<String> CHANGING =
      Set.of(
          "Add",
          "Insert",
          "Replace",
          "Remove",
          "SetName",
          "AddModExtension",
          "AttributeAdd",
          "AttributeSet",
          "AttributeRemove");

  private final DefTree tree;
  private final ModList mods;
  private final SourceFile file;
  private final List<Patcher.Failure> failures;

  PatchRun(DefTree tree, ModList mods, SourceFile file, List<Patcher.Failure> failures) {
    this.tree = tree;
    this.mods = mods;
    this.file = file;
    this.failures = failures;
  }

  void runAll() {
    for (Element root : file.document().top().children()) {
      if (!root.is("Patch")) {
        failures.add(
            failure(root, "The root of a patch file must be <Patch>, not <" + root.name() + ">."));
      }
      for (Element operation : root.children()) {
        Optional.ofNullable(
                operation.is("Operation")
                    ? run(operation)
                    : root.is("Patch")
                        ? failure(
                            operation,
                            "The game expects <Operation> here, not <" + operation.name() + ">.")
                        : null)
            .ifPresent(failures::add);
      }
    }
  }

  private Patcher.Failure failure(Element at, String message) {
    return new Patcher.Failure(file, at, message, false, false);
  }

  /** Returns why the operation failed, or null if it succeeded. */
  private Patcher.@Nullable Failure run(Element operation) {
    Patcher.Failure failure;
    try {
      failure = work(operation, Operations.kindOf(operation), Operations.text(operation, "xpath"));
    } catch (JaxenException | StackOverflowError bad) {
      return failure(
          operation,
          "The XPath "
              + Phrases.quote(Operations.text(operation, "xpath"))
              + " cannot be read: "
              + Objects.requireNonNullElse(bad.getMessage(), "it is nested too deeply")
              + ".");
    }
    return switch (Operations.text(operation, "success")) {
      case "Always" -> null;
      case "Never" -> failure(operation, "The patch fails, as its success is Never.");
      case "Invert" ->
          failure == null
              ? failure(operation, "The patch fails, as it matches and its success is Invert.")
              : null;
      default -> failure;
    };
  }

  private Patcher.@Nullable Failure work(Element operation, String kind, String xpath)
      throws JaxenException {
    if (kind.equals("Sequence")) {
      return operation.children("operations").stream()
          .flatMap(list -> list.children().stream())
          .filter(mods::allows)
          .map(this::run)
          .filter(Objects::nonNull)
          .findFirst()
          .orElse(null);
    }
    if (kind.equals("FindMod") || kind.equals("Conditional")) {
      boolean found =
          kind.equals("Conditional")
              ? !tree.select(xpath).isEmpty()
              : operation.children("mods").stream()
                  .flatMap(list -> list.children().stream())
                  .anyMatch(mod -> mods.hasName(mod.text().strip()));
      Element branch = operation.child(found ? "match" : "nomatch");
      return branch == null ? null : run(branch);
    }
    if (!kind.equals("Test") && !CHANGING.contains(kind)) {
      return unknown(operation);
    }
    String lacking = lackingPart(operation, kind);
    if (!lacking.isEmpty()) {
      return failure(operation, "The patch needs " + lacking + ".");
    }
    List<?> nodes = kind.equals("Test") ? tree.select(xpath) : tree.selectToChange(xpath);
    boolean succeeded = kind.equals("Test") && !nodes.isEmpty();
    for (Object node : kind.equals("Test") ? List.of() : nodes) {
      Element def = tree.defAround(node);
      if (node instanceof Element element
          ? change(operation, kind, element)
          : node instanceof DefNavigator.Part part && change(operation, kind, part)) {
        succeeded = true;
        Optional.ofNullable(def).ifPresent(changed -> tree.changed(changed, file.layer()));
      }
    }
    return succeeded
        ? null
        : new Patcher.Failure(
            file,
            Objects.requireNonNullElse(operation.child("xpath"), operation),
            "The patch "
                + (nodes.isEmpty()
                    ? "matches nothing"
                    : isText(operation.child("value"))
                            && nodes.get(0) instanceof Element
                            && !kind.startsWith("Attribute")
                        ? "has bare text in its <value>, where elements are needed"
                        : "can change nothing that it matches")
                + ": "
                + xpath.replaceAll("\\s+", " "),
            nodes.isEmpty() && !tree.hasDefOf(xpath),
            false);
  }

  /** What an operation must have and does not, or an empty string. */
  private static String lackingPart(Element operation, String kind) {
    String name = kind.equals("SetName") ? "name" : kind.startsWith("Attribute") ? "attribute" : "";
    if (!name.isEmpty() && !XmlParser.isQualifiedName(Operations.text(operation, name))) {
      return "a valid <" + name + ">";
    }
    return Set.of("Add", "Insert", "Replace", "AddModExtension").contains(kind)
            && operation.child("value") == null
        ? "a <value>"
        : "";
  }

  private static boolean isText(@Nullable Element value) {
    return value != null && value.firstElement() == null && !Escapes.isBlank(value.text());
  }

  /**
   * A class with a namespace is a mod's own code. It is taken to succeed, so that a sequence goes
   * on.
   */
  private Patcher.@Nullable Failure unknown(Element operation) {
    String name = operation.strippedAttribute("Class");
    if (!name.contains(".")) {
      return failure(
          operation, "The game has no patch operation called " + Phrases.quote(name) + ".");
    }
    failures.add(
        new Patcher.Failure(
            file,
            operation,
            name + " is a mod's own code, so the values shown lack its changes.",
            false,
            true));
    return null;
  }

  private boolean change(Element operation, String kind, Element target) {
    Element value = Objects.requireNonNullElse(operation.child("value"), new Element("value"));
    String order = Operations.text(operation, "order");
    Element parent = tree.parentOf(target);
    // The game cannot read text that stands among elements.
    boolean mixes =
        isText(value)
            && switch (kind) {
              case "Add" -> tree.firstIn(target) != null;
              case "Replace" ->
                  parent == null || parent == tree.root() || parent.children().size() > 1;
              case "Insert", "AddModExtension" -> true;
              default -> false;
            };
    if (mixes || (parent == null && !kind.equals("Add"))) {
      return false;
    }
    switch (kind) {
      case "Add" -> add(target, value, order.equals("Prepend") ? tree.firstIn(target) : null, null);
      case "Insert" -> insert(requireNonNull(parent), target, value, order.equals("Append"));
      case "Replace" -> {
        add(requireNonNull(parent), value, target, target);
        tree.remove(target);
      }
      case "Remove" -> tree.remove(target);
      case "SetName" -> {
        target.setTag(target.tag().named(Operations.text(operation, "name")));
        target.setAttributes(List.of());
      }
      case "AddModExtension" -> {
        if (target.child("modExtensions") == null) {
          Element list = new Element("modExtensions");
          list.bind(new Patcher.Copy(value, null, Map.of()));
          target.insert(list, null);
        }
        add(requireNonNull(target.child("modExtensions")), value, null, null);
      }
      default -> {
        String name = Operations.text(operation, "attribute");
        boolean present = target.attribute(name) != null;
        if (kind.equals(present ? "AttributeAdd" : "AttributeRemove")) {
          return false;
        }
        setAttribute(target, name, kind.equals("AttributeRemove") ? null : value);
      }
    }
    return true;
  }

  /** The game inserts each element next to the target, so several end up in reverse order. */
  private void insert(Element parent, Element target, Element value, boolean after) {
    Element before = after ? tree.after(target) : target;
    for (Element source : value.children()) {
      Element copy = DefTree.copyOf(source, null);
      tree.insert(parent, copy, before);
      before = copy;
    }
  }

  private void add(
      Element parent, Element value, @Nullable Element before, @Nullable Element replaced) {
    for (Element source : value.children()) {
      tree.insert(
          parent,
          DefTree.copyOf(source, replaced != null && replaced.is(source.name()) ? replaced : null),
          before);
    }
    if (isText(value) && parent != tree.root()) {
      setText(parent, Escapes.strip(parent.text()) + value.text(), value);
    }
  }

  private boolean change(Element operation, String kind, DefNavigator.Part part) {
    Element value = operation.child("value");
    if (part.attribute() != null
        || !(kind.equals("Remove") || (kind.equals("Replace") && value != null))) {
      return false;
    }
    setText(
        part.element(),
        value == null ? "" : value.text(),
        Objects.requireNonNullElse(value, operation));
    return true;
  }

  private static void setText(Element element, String text, Element source) {
    Patcher.Copy was = (Patcher.Copy) requireNonNull(element.binding());
    Element before = element.copy();
    before.bind(was);
    while (element.first() != null) {
      element.remove(requireNonNull(element.first()));
    }
    element.setTail(Escapes.text(text));
    element.bind(new Patcher.Copy(source, before, was.attributes()));
  }

  /** A null value removes the attribute. */
  private static void setAttribute(Element element, String name, @Nullable Element value) {
    Patcher.Copy was = (Patcher.Copy) requireNonNull(element.binding());
    List<Attribute> attributes = new ArrayList<>(element.attributes());
    Map<String, Element> sources = new HashMap<>(was.attributes());
    attributes.removeIf(each -> each.name().equals(name));
    if (value != null) {
      attributes.add(
          new Attribute(" ", name, "=", "\"", Escapes.text(value.text()).replace("\"", "&quot;")));
      sources.put(name, value);
    }
    element.setAttributes(attributes);
    element.bind(new Patcher.Copy(was.source(), was.replaced(), sources));
  }
}

package org.orrery.game.rimworld;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.prefab.Prefab;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * Follows the rename of a def, or of its Name, in one patch file. That includes patches which do
 * not run with the present layers.
 */
final class PatchRename {
  /** A literal with what it is compared to, or a name outside literals. */
  private static final Pattern TOKEN =
      Pattern.compile("((@?[\\w.()-]+)\\s*!?=\\s*)?([\"'])(.*?)\\3|[\\w.-]+");

  private static final Pattern DEF_STEP = Pattern.compile("(?s).*/([\\w.]+)\\s*\\[[^\\]]*");
  private static final Set<String> TEXT_TAGS = Set.of("label", "description");

  private final XmlEditor xml;
  private final Prefab prefab;
  private final boolean parentKey;
  private final String from;
  private final String to;
  private final Predicate<Element> isMeant;

  PatchRename(
      XmlEditor xml, Prefab prefab, boolean parentKey, String to, Predicate<Element> isMeant) {
    this.isMeant = isMeant;
    this.xml = xml;
    this.prefab = prefab;
    this.parentKey = parentKey;
    this.to = to;
    from = parentKey ? prefab.parentKey() : prefab.name();
  }

  void applyTo(Element top) {
    top.walk(
        node -> {
          if (node instanceof Element operation && operation.child("xpath") != null) {
            xml.setText(
                requireNonNull(operation.child("xpath")),
                inXpath(Operations.text(operation, "xpath")));
            Optional.ofNullable(operation.child("value"))
                .ifPresent(value -> inValue(operation, value));
          }
        });
  }

  private String inXpath(String xpath) {
    return TOKEN
        .matcher(xpath)
        .replaceAll(
            token -> {
              String text = token.group();
              if (token.group(4) == null) {
                return Matcher.quoteReplacement(!parentKey && text.equals(from) ? to : text);
              }
              String compared = Objects.requireNonNullElse(token.group(2), "");
              Matcher step = DEF_STEP.matcher(xpath.substring(0, token.start()));
              boolean otherKind =
                  compared.equals("defName")
                      && step.matches()
                      && !step.group(1).equals(prefab.kind());
              boolean meant =
                  token.group(4).equals(from)
                      && parentKey == compared.matches("@(Parent)?Name")
                      && !otherKind
                      && !TEXT_TAGS.contains(compared);
              return Matcher.quoteReplacement(
                  meant
                      ? text.substring(0, token.start(4) - token.start()) + to + token.group(3)
                      : text);
            });
  }

  private void inValue(Element operation, Element value) {
    boolean setsParent = Operations.text(operation, "attribute").equals("ParentName");
    if (parentKey && setsParent && Escapes.strip(value.text()).equals(from)) {
      xml.setText(value, to);
    }
    value.walk(
        node -> {
          if (node instanceof Element element && parentKey) {
            if (element.strippedAttribute("ParentName").equals(from)) {
              xml.setAttribute(element, "ParentName", to);
            }
          } else if (node instanceof Element element && operation.child("attribute") == null) {
            if (element.is(from) && isMeant.test(element)) {
              xml.rename(element, to);
            }
            if (Escapes.strip(element.text()).equals(from)
                && !element.is("defName")
                && !TEXT_TAGS.contains(element.name())
                && isMeant.test(element)) {
              xml.setText(element, to);
            }
          }
        });
  }
}

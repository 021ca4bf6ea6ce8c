package org.orrery.build.flat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.transfer.AssetPack;
import org.orrery.document.ProgressMonitor;
import org.orrery.model.MemberElements;
import org.orrery.model.Phrases;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.Markup;
import org.orrery.xml.XmlNode;

/** Writes well-formed XML in one style, whatever the source was like. Comments are left out. */
final class StrictXml {
  private static final String START =
      "A-Z_a-z\\u00C0-\\u00D6\\u00D8-\\u00F6\\u00F8-\\u02FF\\u0370-\\u037D\\u037F-\\u1FFF\\u200C\\u200D"
          + "\\u2070-\\u218F\\u2C00-\\u2FEF\\u3001-\\uD7FF\\uF900-\\uFDCF\\uFDF0-\\uFFFD";
  private static final Pattern NOT_IN_NAME =
      Pattern.compile("[^-.:0-9\\u00B7\\u0300-\\u036F\\u203F\\u2040" + START + "]");
  private static final Pattern NOT_AT_START = Pattern.compile("^[^" + START + "]");

  private final StringBuilder text =
      new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  private final List<String> pieces = new ArrayList<>();
  private final List<AssetPack.Request> assetRequests = new ArrayList<>();
  private final Map<String, String> names = new HashMap<>();
  private final Consumer<String> changed;
  private final Function<String, AssetPack.@Nullable Request> paths;
  private int depth;
  private boolean startTagOpen;

  /**
   * Starts a file.
   *
   * @param changed receives a clause for each thing that XML could not hold unchanged
   * @param paths gives the asset that an attribute, or the text of a copied element, names
   */
  StrictXml(Consumer<String> changed, Function<String, AssetPack.@Nullable Request> paths) {
    this.paths = paths;
    this.changed = changed;
  }

  /** Writes an element, whose children the action writes. */
  void element(String tag, Map<String, String> attributes, Runnable inside) {
    ProgressMonitor.checkCancelled();
    startLine();
    startTag(tag, attributes);
    startTagOpen = true;
    depth++;
    inside.run();
    depth--;
    if (startTagOpen) {
      startTagOpen = false;
      text.append("/>\n");
    } else {
      startLine();
      text.append("</").append(name(tag)).append(">\n");
    }
  }

  void value(String tag, Map<String, String> attributes, String value) {
    startLine();
    startTag(tag, attributes);
    text.append(value.isEmpty() ? "/>\n" : ">" + escaped(value) + "</" + name(tag) + ">\n");
  }

  /** Writes an element whose value is an asset's path in the build, which is filled in later. */
  void path(String tag, Map<String, String> attributes, AssetPack.Request request) {
    startLine();
    startTag(tag, attributes);
    text.append('>');
    place(request);
    text.append("</").append(name(tag)).append(">\n");
  }

  private void place(AssetPack.Request request) {
    pieces.add(text.toString());
    assetRequests.add(request);
    text.setLength(0);
  }

  /** Writes an element with all its data. */
  void copy(Element element) {
    copy(element, element.attributeValues(), child -> true);
  }

  /** Writes an element with other attributes, and those of its children that pass a test. */
  void copy(Element element, Map<String, String> attributes, Predicate<Element> kept) {
    AssetPack.Request request =
        element.firstElement() == null ? paths.apply(Escapes.strip(element.text())) : null;
    if (request != null) {
      path(element.name(), attributes, request);
    } else if (element.firstElement() == null) {
      value(element.name(), attributes, Escapes.strip(element.text()));
    } else if (Escapes.isBlank(element.text())) {
      element(
          element.name(),
          attributes,
          () -> element.children().stream().filter(kept).forEach(this::copy));
    } else {
      startLine();
      mixed(element, attributes, kept);
      text.append('\n');
    }
  }

  /** Writes mixed content, in which no white space may be added. */
  private void mixed(Element element, Map<String, String> attributes, Predicate<Element> kept) {
    startTag(element.name(), attributes);
    text.append('>');
    for (XmlNode node = element.first(); node != null; node = node.next()) {
      text.append(escaped(Escapes.decodeText(node.lead())));
      if (node instanceof Element child && kept.test(child)) {
        mixed(child, child.attributeValues(), inner -> true);
      } else if (node instanceof Markup markup && markup.kind() == Markup.Kind.CDATA) {
        text.append(escaped(markup.content()));
      }
    }
    text.append(escaped(Escapes.decodeText(element.tail())));
    text.append("</").append(name(element.name())).append('>');
  }

  BuildFile draft() {
    return new BuildFile(
        Stream.concat(pieces.stream(), Stream.of(text.toString())).toList(),
        List.copyOf(assetRequests));
  }

  private void startLine() {
    if (startTagOpen) {
      startTagOpen = false;
      text.append(">\n");
    }
    text.append("  ".repeat(depth));
  }

  private void startTag(String tag, Map<String, String> attributes) {
    text.append('<').append(name(tag));
    attributes.forEach(
        (name, value) -> {
          text.append(' ').append(name(name)).append("=\"");
          AssetPack.Request request =
              tag.equals(MemberElements.ENTITY) || name.equals("name") ? null : paths.apply(value);
          if (request != null) {
            place(request);
          } else {
            text.append(Escapes.quotable(withoutControlCharacters(value)));
          }
          text.append('"');
        });
  }

  private String name(String written) {
    return names.computeIfAbsent(written, this::legalName);
  }

  /**
   * Escapes each character that is illegal in a name as its code point, as in {@code _x0033_d} for
   * "3d".
   */
  private String legalName(String written) {
    Function<MatchResult, String> number =
        match -> String.format(Locale.ROOT, "_x%04X_", match.group().codePointAt(0));
    String name =
        NOT_AT_START.matcher(NOT_IN_NAME.matcher(written).replaceAll(number)).replaceAll(number);
    if (!name.equals(written)) {
      changed.accept("XML cannot hold the name " + Phrases.quote(written) + ", so it is " + name);
    }
    return name;
  }

  private String escaped(String value) {
    return Escapes.text(withoutControlCharacters(value));
  }

  private String withoutControlCharacters(String value) {
    if (Escapes.refusal(value) == null) {
      return value;
    }
    changed.accept("XML cannot hold control characters, so they are left out");
    StringBuilder kept = new StringBuilder();
    value
        .codePoints()
        .mapToObj(Character::toString)
        .filter(each -> Escapes.refusal(each) == null)
        .forEach(kept::append);
    return kept.toString();
  }
}

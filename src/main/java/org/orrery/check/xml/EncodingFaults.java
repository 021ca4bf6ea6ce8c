package org.orrery.check.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.FixList;
import org.orrery.check.rule.FixProvider;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.document.Document;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.xml.Attribute;
import org.orrery.xml.Comments;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.Markup;
import org.orrery.xml.RawBytes;
import org.orrery.xml.XmlNode;

/**
 * Reports bytes in one document that are invalid in its encoding, or that made Orrery assume an
 * encoding.
 */
final class EncodingFaults {
  private static final Charset WESTERN = Charset.forName("windows-1252");

  private final EntityFile file;
  private final Document document;
  private final Encoding encoding;
  private final XmlSyntaxFixes syntaxFixes;
  private final Set<XmlNode> candidates = new LinkedHashSet<>();

  EncodingFaults(EntityFile file, XmlSyntaxFixes syntaxFixes) {
    this.file = file;
    this.syntaxFixes = syntaxFixes;
    document = file.document();
    encoding = document.encoding();
  }

  /** Checks a new or changed node. The text before a node is attributed to its parent. */
  void examine(XmlNode node) {

    Element parent = node.parent();
    if (parent != null && hasInvalidBytes(node.lead())) {
      candidates.add(parent);
    }
    if (invalidOwnText(node) != null) {
      candidates.add(node);
    }
  }

  /** Returns the first piece of a node's tags or closing text that has invalid bytes, or null. */
  private @Nullable String invalidOwnText(XmlNode node) {
    if (node instanceof Element element) {
      for (Attribute each : element.attributes()) {
        if (hasInvalidBytes(each.name()) || hasInvalidBytes(each.raw())) {
          return each.name() + each.raw();
        }
      }
      return hasInvalidBytes(element.name())
          ? element.name()
          : hasInvalidBytes(element.tail()) ? element.tail() : null;
    }
    String raw = ((Markup) node).raw();
    return hasInvalidBytes(raw) ? raw : null;
  }

  private boolean hasInvalidBytes(String raw) {
    if (encoding.fit() != Encoding.Fit.ASSUMED) {
      return RawBytes.indexIn(raw, 0) >= 0;
    }
    int at = 0;
    while (at < raw.length() && raw.charAt(at) < 0x80) {
      at++;
    }
    return at < raw.length()
        && new String(raw.getBytes(encoding.charset()), UTF_8).contains("\uFFFD");
  }

  /**
   * Returns the first piece of a node's own text that has invalid bytes, or null if none is left.
   */
  private @Nullable String invalidText(XmlNode node) {
    XmlNode first = node instanceof Element element ? element.first() : null;
    Stream<String> leads =
        Stream.iterate(first, Objects::nonNull, XmlNode::next).map(XmlNode::lead);
    return node.isWithin(document.storedTop())
        ? Stream.concat(Stream.ofNullable(invalidOwnText(node)), leads)
            .filter(this::hasInvalidBytes)
            .findFirst()
            .orElse(null)
        : null;
  }

  List<Problem> problems() {
    if (encoding.fit() == Encoding.Fit.ASSUMED) {
      candidates.removeIf(node -> !node.isWithin(document.storedTop()));
      // Only the first node is reported, so the others, which can be most of the file, are not
      // read again.
      while (!candidates.isEmpty()) {
        XmlNode first = Collections.min(candidates, XmlNode::compareInDocument);
        if (invalidText(first) != null) {
          return List.of(assumed(first));
        }
        candidates.remove(first);
      }
    }
    candidates.removeIf(node -> invalidText(node) == null);
    return candidates.stream().map(this::undecodable).toList();
  }

  private Problem assumed(XmlNode first) {
    String message =
        "The file declares no known encoding, and its text here is not UTF-8, so all of it is read as "
            + encoding.name()
            + ". If that is wrong, name the encoding in an XML declaration.";
    FixProvider conversion =
        () ->
            syntaxFixes.contains(first) && document.encoding().equals(encoding)
                ? new FixList().offer(() -> List.of(syntaxFixes.conversion()))
                : null;
    return Problem.inXml(
        Code.ASSUMED_ENCODING, Severity.NOTE, message, document, first, conversion);
  }

  /**
   * Reports an undecodable byte. A build would lose it, so it is an error unless the build omits
   * the comment or file that holds it.
   */
  private Problem undecodable(XmlNode node) {
    String text = requireNonNull(invalidText(node));
    String message =
        String.format(
            Locale.ROOT,
            "The byte 0x%02X here is not text in %s, the file's encoding. It is kept as it is. Retype the character, or correct the declaration.",
            RawBytes.valueOf(text.charAt(RawBytes.indexIn(text, 0))),
            encoding.name());
    boolean built = !file.has(Format.Trait.SCHEMALESS) && !Comments.isComment(node);
    FixProvider replacing =
        () ->
            syntaxFixes.contains(node) && invalidText(node) != null
                ? new FixList().offer(this::fixes)
                : null;
    return Problem.inXml(
        Code.BAD_ENCODING,
        built ? Severity.ERROR : Severity.WARNING,
        message,
        document,
        node,
        replacing);
  }

  private List<Fix> fixes() {
    Fix western =
        replacing(
            "Read every such byte as Windows-1252",
            raw -> new String(new byte[] {(byte) raw}, WESTERN));
    Fix removal = replacing("Remove every such byte", raw -> "");
    return encoding.charset().equals(UTF_8) ? List.of(western, removal) : List.of(removal);
  }

  private Fix replacing(String name, IntFunction<String> replacement) {
    return Fix.choice(
        name,
        transaction -> {
          byte[] bytes = encoding.encode(RawBytes.replace(document.text(), replacement));
          transaction.replace(document, Document.of(document.path(), bytes));
        });
  }
}

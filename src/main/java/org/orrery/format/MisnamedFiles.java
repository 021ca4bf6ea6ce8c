package org.orrery.format;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.model.Format;
import org.orrery.model.MemberElements;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Element;

/**
 * Recognises a library or a schema whose name lacks the right suffix. It reads only the start of a
 * file, because it runs after every edit.
 */
final class MisnamedFiles {
  /** Matches a name with extra text inside its suffix, as in {@code ships.entity - Copy.xml}. */
  private static final Pattern COPY = Pattern.compile("(?i).*\\.(entity|schema)\\P{L}.*\\.xml");

  private static final int ENTITIES_READ = 20;

  private MisnamedFiles() {}

  /** The format of a renamed copy, if its name and its content agree on one, or null. */
  static @Nullable Format copiedKind(Document document) {
    Matcher name = COPY.matcher(document.fileName());
    if (!name.matches()) {
      return null;
    }
    Element top = document.storedTop();
    if (name.group(1).equalsIgnoreCase("schema")) {
      return top.child("schema") != null ? Formats.SCHEMA : null;
    }
    List<Element> entities = firstEntities(top);
    return !entities.isEmpty() && entities.stream().noneMatch(MisnamedFiles::isInstance)
        ? Formats.LIBRARY
        : null;
  }

  /**
   * Whether the first entities have attributes that only descriptors have, and none looks like an
   * instance.
   */
  static boolean startsLikeALibrary(Element top) {
    List<Element> entities = firstEntities(top);
    return entities.stream().noneMatch(MisnamedFiles::isInstance)
        && entities.stream()
            .anyMatch(each -> each.attribute("label") != null || each.attribute("extends") != null);
  }

  private static boolean isInstance(Element entity) {
    return entity.attribute("id") != null || entity.child(MemberElements.ENTITIES) != null;
  }

  private static List<Element> firstEntities(Element top) {
    Element root = EntityXml.root(top);
    Element first = root.firstElement();
    Element pool = first != null && first.is(MemberElements.ENTITIES) ? first : root;
    return root.is("save")
        ? List.of()
        : Stream.iterate(pool.firstElement(), Objects::nonNull, Element::nextElement)
            .limit(ENTITIES_READ)
            .filter(
                each ->
                    each.is(MemberElements.ENTITY) && Numbers.unsigned(each.attribute("type")) >= 0)
            .toList();
  }
}

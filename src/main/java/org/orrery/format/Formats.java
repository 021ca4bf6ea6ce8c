package org.orrery.format;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.format.irrlicht.IrrSceneFormat;
import org.orrery.format.plain.PlainXmlFormat;
import org.orrery.model.Format;
import org.orrery.model.MemberElements;
import org.orrery.schema.RuleDef;
import org.orrery.schema.Schema;
import org.orrery.variant.Structure;
import org.orrery.xml.Element;

/** Every kind of file that Orrery opens. */
public final class Formats {
  public static final Format LIBRARY = new LibraryFormat();
  public static final Format TEMPLATE =
      new HierarchyFormat("template", "Templates", ".newgame.xml", Format.Trait.INSTANCES);
  public static final Format SAVE =
      new HierarchyFormat("save", "Saves", ".save.xml", Format.Trait.INSTANCES, Format.Trait.IDS);

  public static final Format GROUP = new GroupFormat();
  public static final Format SCHEMA = new SchemaFormat();

  private static final Format PLAIN_XML = new PlainXmlFormat(MisnamedFiles::copiedKind);

  /** In the order in which names are matched and files are listed. */
  private static final List<Format> ALL =
      List.of(
          LIBRARY,
          TEMPLATE,
          SAVE,
          GROUP,
          SCHEMA,
          new SettingsFormat(),
          new ScriptFormat(),
          new IrrSceneFormat(),
          PLAIN_XML);

  private Formats() {}

  public static List<Format> all() {
    return ALL;
  }

  /** The format that a file's name gives it, or null if Orrery does not open such files. */
  public static @Nullable Format named(Path path) {
    return ALL.stream().filter(format -> format.matchesName(path)).findFirst().orElse(null);
  }

  /**
   * The most likely format for a file whose name says nothing, such as the temporary copies that
   * git passes to a merge driver.
   */
  public static Format guess(Document document) {
    Element variant = Structure.variantRoot(document.storedTop());
    if (variant != null && variant.strippedAttribute(Structure.EXTENDS).endsWith(GROUP.suffix())) {
      return GROUP;
    }
    if (variant != null && variant.is("save")) {
      return byContent(document);
    }
    List<Element> entities = EntityXml.entitiesIn(document.storedTop());
    Predicate<String> written =
        name -> entities.stream().anyMatch(each -> each.attribute(name) != null);
    Format byContent = requireNonNullElse(MisnamedFiles.copiedKind(document), byContent(document));
    Element root = document.storedTop().child("schema");
    if (root != null
        && Schema.DEFINITIONS.stream()
            .anyMatch(tag -> !tag.equals(RuleDef.TAG) && root.child(tag) != null)) {
      return SCHEMA;
    }
    if (written.test("parent") && written.test("name")) {
      return GROUP;
    }
    boolean nameless =
        entities.stream()
            .allMatch(
                each ->
                    each.child("name") == null
                        && each.child(MemberElements.ENTITIES) == null
                        && each.depth() <= 2);
    return byContent.equals(TEMPLATE)
            && (written.test("label")
                || written.test("extends")
                || (nameless && document.storedTop().child("save") == null))
        ? LIBRARY
        : byContent;
  }

  /** The format that a document's name gives it. If the name only says XML, the content decides. */
  public static Format of(Document document) {
    Format named = named(document.path());
    if (named != null && !named.equals(PLAIN_XML)) {
      return named;
    }
    return byContent(document);
  }

  private static Format byContent(Document document) {
    return ALL.stream().filter(each -> each.matchesContent(document)).findFirst().orElse(PLAIN_XML);
  }
}

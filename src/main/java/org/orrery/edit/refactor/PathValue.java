package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.PathMatch;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.model.SchemaDefault;
import org.orrery.model.Scripts;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * A value that may name files: a member of an asset type, or any undeclared text or attribute, at
 * any depth, that contains something like a path.
 *
 * @param attribute the attribute that holds it, or an empty string for the element's text
 * @param type its declared type, or STRING
 */
public record PathValue(
    Entity entity, Element element, String attribute, ValueType type, String text) {
  private static final Pattern PATH_LIKE = Pattern.compile("\\.\\d*[A-Za-z]|\\w/");

  /**
   * The parts of a value that may be a path, widest first: the whole value, an item of a list such
   * as {@code Model;Models/Box.obj}, or a word of such an item.
   */
  private static final List<Pattern> PIECES =
      Stream.of("(?s).+", "[^;,|\\s]([^;,|\\r\\n]*[^;,|\\s])?", "[^;,|\\s=#?:@\"'()\\[\\]]+")
          .map(Pattern::compile)
          .toList();

  /**
   * One path in the value, and the file that it resolves to.
   *
   * @param piece the pattern that the rewritten path must match, so that it is still read as one
   *     path
   */
  public record Found(int start, String path, AssetLocation location, Pattern piece) {}

  private static boolean mayHoldPath(String text) {
    return (text.indexOf('.') >= 0 || text.indexOf('/') >= 0) && PATH_LIKE.matcher(text).find();
  }

  /** The paths in the value that resolve to a file from a folder, in order. */
  public List<Found> find(AssetLocator locator, Path folder) {
    return find(path -> locator.locate(folder, path));
  }

  /** The paths in the value for which a function finds a file, in order. */
  public List<Found> find(Function<String, @Nullable AssetLocation> locate) {
    return find(locate, 0, 0, text.length());
  }

  private List<Found> find(
      Function<String, @Nullable AssetLocation> locate, int level, int start, int end) {
    List<Found> all = new ArrayList<>(1);
    Matcher piece = PIECES.get(level).matcher(text).region(start, end);
    while (piece.find()) {
      AssetLocation location =
          type.isAsset() || AssetKind.endsLikeFile(piece.group())
              ? locate.apply(piece.group())
              : null;
      Found whole =
          location == null
              ? null
              : new Found(piece.start(), piece.group(), location, PIECES.get(level));
      List<Found> inside =
          (whole != null && isCertain(whole)) || type.isAsset() || level + 1 == PIECES.size()
              ? List.of()
              : find(locate, level + 1, piece.start(), piece.end());
      all.addAll(inside.isEmpty() && whole != null ? List.of(whole) : inside);
    }
    return all;
  }

  /**
   * Whether a match is certainly a path. In undeclared text the whole path must match the file, and
   * not just its end.
   */
  public boolean isCertain(Found found) {
    return type.isAsset()
        || found.location().match() == PathMatch.EXACT
        || found.location().match() == PathMatch.CASE;
  }

  /** Replaces some of the paths that were found, and leaves the rest of the value as it is. */
  public void rewrite(XmlEditor xml, List<Found> paths, Function<Found, String> replacement) {
    StringBuilder value = new StringBuilder(text);
    for (int i = paths.size() - 1; i >= 0; i--) {
      Found each = paths.get(i);
      value.replace(each.start(), each.start() + each.path().length(), replacement.apply(each));
    }
    if (text.contentEquals(value)) {
      return;
    }
    if (attribute.isEmpty()) {
      xml.setText(element, value.toString());
    } else {
      xml.setAttribute(element, attribute, value.toString());
    }
  }

  /** Such as "'art/a.png' in 'Flag' of ships.entity.xml". */
  public String subject(String path) {
    return Phrases.quote(path)
        + " in "
        + entity.quoted()
        + " of "
        + entity.file().model().relative(entity.document().path());
  }

  /**
   * The values in a file that may name other files. In a schema, those are the defaults and the
   * scripts.
   */
  public static List<PathValue> in(EntityFile file) {
    if (file.holdsData()) {
      return file.entities().stream().flatMap(entity -> in(entity).stream()).toList();
    }
    List<PathValue> uses = new ArrayList<>();
    for (Entity member : file.has(Format.Trait.SCHEMA) ? file.entities() : List.<Entity>of()) {
      ValueType type =
          ClassMember.declaredBy(member) == null
              ? null
              : ValueType.named(RefactoringEdits.get(member, "type"));
      if (type != null && type.isAsset()) {
        uses.add(
            new PathValue(
                member,
                member.element(),
                "default",
                type,
                RefactoringEdits.get(member, "default")));
      }
      if (Scripts.namesScript(member)) {
        String attribute = Scripts.ATTRIBUTE.xmlName();
        uses.add(
            new PathValue(
                member,
                member.element(),
                attribute,
                ValueType.FILE,
                member.element().strippedAttribute(attribute)));
      }
      for (SchemaDefault values : SchemaDefault.in(member)) {
        for (Field field : values.def().type().isAsset() ? values.fields() : List.<Field>of()) {
          uses.add(
              new PathValue(
                  member,
                  field.element(),
                  requireNonNullElse(field.attribute(), ""),
                  values.def().type(),
                  field.value()));
        }
      }
    }
    return uses;
  }

  static List<PathValue> in(Entity entity) {
    List<PathValue> uses = new ArrayList<>(0);
    // Plain XML is treated as text, because its types are only guesses and inferring them would
    // read every file.
    if (entity.role() == Role.ELEMENT) {
      Fields.listed(entity).forEach(field -> add(entity, field, ValueType.STRING, uses));
      return uses;
    }
    Fields.forEach(
        entity,
        (field, def) -> {
          if (field.attribute() != null) {
            add(
                entity,
                field,
                def.type().isAsset() && def.isDeclared() ? def.type() : ValueType.STRING,
                uses);
          } else if (!def.isRecord()) {
            field
                .element()
                .walk(
                    node -> {
                      if (node instanceof Element element) {
                        add(entity, element, element == field.element() ? def : null, uses);
                      }
                    });
          }
        });
    return uses;
  }

  private static void add(Entity entity, Field field, ValueType type, List<PathValue> uses) {
    if (mayHoldPath(field.value())) {
      uses.add(
          new PathValue(
              entity,
              field.element(),
              requireNonNullElse(field.attribute(), ""),
              type,
              field.value()));
    }
  }

  private static void add(
      Entity entity, Element element, @Nullable MemberDef def, List<PathValue> uses) {
    boolean typed = def != null && def.type().isAsset();
    if (element.firstElement() == null && (def == null || typed || !def.isDeclared())) {
      String text = Escapes.strip(element.text());
      if (typed ? !text.isEmpty() : mayHoldPath(text)) {
        uses.add(
            new PathValue(entity, element, "", def == null ? ValueType.STRING : def.type(), text));
      }
    }
    for (Attribute each : element.attributes()) {
      if (!each.name().equals("name") && mayHoldPath(each.value())) {
        uses.add(new PathValue(entity, element, each.name(), ValueType.STRING, each.value()));
      }
    }
  }
}

package org.orrery.table;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.EntityId;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.Phrases;
import org.orrery.model.References;
import org.orrery.model.Resolution;
import org.orrery.model.SpellingSuggestions;
import org.orrery.model.TypeId;
import org.orrery.schema.ValueType;
import org.orrery.table.spreadsheet.SpreadsheetNumbers;
import org.orrery.xml.XmlParser;

/**
 * Converts between the value of a reference and the text that a person writes for it: a
 * descriptor's label or an entity's name, or a number. The prefixes {@code type:}, {@code id:} and
 * {@code label:} say which is meant where a label is itself a number.
 */
final class ReferenceText {
  static final String TYPE = "type:";
  private static final String ID = "id:";
  static final String LABEL = "label:";
  private static final int MAX_LISTED = 5;
  private static final int MAX_SUGGESTING = 50;

  private final Catalog catalog;
  private int unknownCount;

  /** The descriptors by their labels in lower case. It is built when first needed. */
  private @Nullable Map<String, List<Entity>> byLabel;

  /** The descriptors by their exact labels before a batch renamed some. */
  private Map<String, List<Entity>> byFormerLabel = Map.of();

  ReferenceText(EntityFile file) {
    catalog = file.model().catalog();
  }

  static boolean isReference(Cell cell) {
    Member member = cell.member();
    return member != null
        && member.def().isDeclared()
        && (namesDescriptor(cell)
            || namesInstance(cell)
            || isPartColumn(cell, Column.PART_TYPE)
            || isPartColumn(cell, Column.PART_PARENT));
  }

  private static boolean namesDescriptor(Cell cell) {
    return cell.type() == ValueType.DESCRIPTOR;
  }

  private static boolean namesInstance(Cell cell) {
    return cell.type() == ValueType.ENTITY && cell.entity().isInstance();
  }

  private static boolean isPartColumn(Cell cell, Column column) {
    return cell.entity().isPart() && cell.column().equals(column);
  }

  /** Keeps the present labels, so that a descriptor is still found by its label after a rename. */
  void rememberLabels() {
    byFormerLabel = catalog.descriptors().stream().collect(Collectors.groupingBy(Entity::name));
  }

  /** Reads the labels again, after an edit added or renamed descriptors. */
  void refresh() {
    byLabel = null;
  }

  /**
   * Returns the value to store for one reference.
   *
   * @throws Refusal if the text names nothing, or several things
   */
  String parse(Cell cell, String text, SpreadsheetNumbers numberParser) {
    if (text.isEmpty()) {
      return text;
    }
    if (namesInstance(cell)) {
      return instance(cell.entity(), text);
    }
    if (isPartColumn(cell, Column.PART_PARENT)) {
      if (cell.entity().file().tree().named(text) == null) {
        throw unknown("part", text, cell.entity().file().tree()::parts);
      }
      return text;
    }
    boolean isClass =
        isPartColumn(cell, Column.PART_TYPE)
            && (cell.entity().file().model().schema().classes().containsKey(text)
                || (withLabel(text).isEmpty() && XmlParser.isName(text) && !text.contains(":")));
    return isClass ? text : descriptor(text, numberParser).toString();
  }

  /**
   * Returns the type that a label or a number means. A number need not have a descriptor yet.
   *
   * @throws Refusal if no descriptor has the label, or the text could mean several
   */
  TypeId descriptor(String text, SpreadsheetNumbers numberParser) {
    TypeId explicit =
        text.startsWith(TYPE) ? TypeId.parse(text.substring(TYPE.length()).strip()) : null;
    if (explicit != null) {
      return explicit;
    }
    boolean onlyLabel = text.startsWith(LABEL) && withLabel(text).isEmpty();
    String label = onlyLabel ? text.substring(LABEL.length()).strip() : text;
    TypeId number = onlyLabel ? null : TypeId.parse(numberParser.number(text, true));
    List<Entity> labelled = labelled(label);
    Entity numbered = number == null ? null : catalog.descriptor(number);
    if (labelled.isEmpty()) {
      if (number == null) {
        throw unknown("descriptor", label, catalog::descriptors);
      }
      return number;
    }
    if (numbered != null && !labelled.equals(List.of(numbered))) {
      throw new Refusal(
          "%s is the type of %s, and also a label. Write %s%s or %s%s."
              .formatted(text, numbered.quoted(), TYPE, number, LABEL, text));
    }
    if (labelled.size() > 1) {
      throw new Refusal(
          "Several descriptors are called %s: %s. Write the number of one."
              .formatted(
                  Phrases.quote(label),
                  Phrases.firstFew(
                      labelled,
                      MAX_LISTED,
                      each -> "type " + each.type() + " in " + each.document().fileName())));
    }
    return requireNonNull(labelled.get(0).type());
  }

  /** The descriptors that have a label, or else had it, or else have it in another letter case. */
  private List<Entity> labelled(String label) {
    List<Entity> exact = withLabel(label);
    return exact.isEmpty() ? byFormerLabel.getOrDefault(label, inAnyCase(label)) : exact;
  }

  private List<Entity> withLabel(String label) {
    return inAnyCase(label).stream().filter(each -> each.name().equals(label)).toList();
  }

  private List<Entity> inAnyCase(String label) {
    if (byLabel == null) {
      byLabel =
          catalog.descriptors().stream()
              .filter(each -> !each.name().isEmpty())
              .collect(Collectors.groupingBy(each -> each.name().toLowerCase(Locale.ROOT)));
    }
    return byLabel.getOrDefault(label.toLowerCase(Locale.ROOT), List.of());
  }

  private String instance(Entity holder, String text) {
    if (text.startsWith(ID) && EntityId.parse(text.substring(ID.length())) != null) {
      return text.substring(ID.length());
    }
    Resolution found = References.resolve(holder, text);
    if (found.byId() && isNameOfAnother(holder.file(), text)) {
      throw new Refusal(
          "%s is the id of %s, and the name of %s. Write %s and the id of one."
              .formatted(
                  text,
                  found.candidates().get(0).quoted(),
                  Phrases.firstFew(holder.file().named(text), MAX_LISTED, ReferenceText::place),
                  ID));
    }
    if (found.candidates().size() > 1) {
      throw new Refusal(
          "Several entities are called %s: %s. Write the %s of one."
              .formatted(
                  Phrases.quote(text),
                  Phrases.firstFew(found.candidates(), MAX_LISTED, ReferenceText::place),
                  holder.file().has(Format.Trait.IDS) ? "id or the path" : "path"));
    }
    if (found.candidates().isEmpty() && EntityId.parse(text) == null) {
      throw unknown("entity", text, holder.file()::entities);
    }
    return text;
  }

  private static boolean isNameOfAnother(EntityFile file, String text) {
    EntityId id = EntityId.parse(text);
    return id != null
        && file.firstWithId(id) != null
        && file.named(text).stream().anyMatch(each -> !id.equals(each.id()));
  }

  private static String place(Entity entity) {
    return entity.titlePath() + (entity.id() == null ? "" : " (id " + entity.id() + ")");
  }

  /** Only the first few refusals suggest names, because each suggestion compares every name. */
  private Refusal unknown(String noun, String text, Supplier<Collection<Entity>> known) {
    List<String> near =
        unknownCount++ < MAX_SUGGESTING
            ? SpellingSuggestions.near(
                text,
                known.get().stream()
                    .map(Entity::name)
                    .filter(name -> !name.isEmpty())
                    .distinct()
                    .toList())
            : List.of();
    return new Refusal(
        "No "
            + noun
            + " is called "
            + Phrases.quote(text)
            + "."
            + (near.isEmpty()
                ? ""
                : " Did you mean "
                    + near.stream()
                        .limit(MAX_LISTED)
                        .map(Phrases::quote)
                        .collect(Collectors.joining(" or "))
                    + "?"));
  }

  /**
   * A cell's text, written so that {@link #parse} cannot mistake a reference in it.
   *
   * @param asLabel whether to write a descriptor's label where that is unambiguous
   */
  String format(Cell cell, boolean asLabel) {
    Member member = cell.member();
    if (member == null || !isReference(cell) || isPartColumn(cell, Column.PART_PARENT)) {
      return cell.text();
    }
    UnaryOperator<String> spelling =
        value ->
            namesInstance(cell)
                ? (isNameOfAnother(cell.entity().file(), value) ? ID : "") + value
                : descriptorText(value, asLabel && namesDescriptor(cell));
    return member.isList()
        ? ListText.join(member.values().stream().map(spelling).toList())
        : spelling.apply(member.value());
  }

  private String descriptorText(String value, boolean asLabel) {
    TypeId type = TypeId.parse(value);
    if (type == null) {
      return value;
    }
    Entity target = catalog.descriptor(type);
    String label = target == null ? "" : target.name();
    if (asLabel
        && withLabel(label).size() == 1
        && Character.isLetter(label.charAt(0))
        && !label.startsWith(TYPE)) {
      return label;
    }
    return withLabel(value).isEmpty() ? value : TYPE + value;
  }
}

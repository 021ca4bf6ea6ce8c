package org.orrery.model;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;

/**
 * Reads the members inside a record. Each is an attribute of the record's element or a child
 * element of it. A record that is not in a list inherits member by member, and the items of a list
 * do not.
 */
public final class Records {
  private static final Pattern STEP = Pattern.compile("([^.\\[\\]]+)(?:\\[(\\d{1,9})\\])?\\.(.+)");

  private Records() {}

  /** Whether a path leads into a record that a schema declares. */
  public static boolean isInRecord(Entity entity, MemberPath path) {
    return path.isNested()
        && entity.file().holdsEntities()
        && Members.def(entity, path.outermost()).isRecord();
  }

  private static ClassDef definition(Entity entity, MemberDef record) {
    return entity.file().model().schema().recordNamed(record.targetClass());
  }

  /** The record that a nested member belongs to. */
  static ClassDef owner(Entity entity, MemberPath path) {
    return definition(entity, Members.def(entity, path.parent()));
  }

  /** A nested member is mutable if the outermost one is. */
  static MemberDef def(Entity entity, MemberPath path) {
    return defIn(entity, Members.def(entity, path.parent()), path.name());
  }

  private static MemberDef defIn(Entity entity, MemberDef record, String name) {
    MemberDef declared = definition(entity, record).members().get(name);
    return (declared != null ? declared : Blueprints.undeclared(name))
        .withMutable(record.isMutable());
  }

  /** A nested member, or null if there is no such item or member. */
  static @Nullable Member find(Entity entity, MemberPath path) {
    Member record = Members.find(entity, path.parent());
    int index = path.parentIndex();
    return record == null
            || !record.def().isRecord()
            || record.def().isList() != (index > 0)
            || index > record.fields().size()
        ? null
        : member(entity, record, index, path.name());
  }

  /**
   * The elements of one record, in order of precedence. The index counts from 1, or is 0 outside a
   * list.
   */
  private static List<Field> elementsOf(Member record, int index) {
    return index == 0 ? record.fields() : record.fields().subList(index - 1, index);
  }

  private static @Nullable Member member(Entity entity, Member record, int index, String name) {
    MemberPath path = record.path().child(index, name);
    MemberDef def = defIn(entity, record.def(), name);
    Member member = def.isDeclared() ? Member.unwritten(path, def) : null;
    List<Field> elements = elementsOf(record, index);
    for (int i = elements.size() - 1; i >= 0; i--) {
      List<Field> fields = fieldsIn(elements.get(i).element(), path, def);
      if (!fields.isEmpty()) {
        member = Member.written(path, def, elements.get(i).origin(), fields, member);
      }
    }
    return member;
  }

  /**
   * The fields of a member in one record's element. An attribute takes precedence over a child
   * element.
   */
  public static List<Field> fieldsIn(Element record, MemberPath path, MemberDef def) {
    return !def.isRecord()
            && record.attribute(path.name()) != null
            && !isReserved(record, path.name())
        ? List.of(new Field(path, record, path.name(), false))
        : ChildElementCodec.fieldsIn(record, path);
  }

  /**
   * Whether an attribute belongs to a part's {@code property} element itself, and so is not a
   * member of the record.
   */
  public static boolean isReserved(Element record, String attribute) {
    return record.is(Properties.PROPERTY) && (attribute.equals("name") || attribute.equals("type"));
  }

  static List<Field> ownFields(Entity entity, MemberPath path) {
    Element record = ownElement(entity, path.parent(), path.parentIndex());
    return record == null ? List.of() : fieldsIn(record, path, def(entity, path));
  }

  /** The element in the entity's own XML for a record or for an item of a list, if it has one. */
  public static @Nullable Element ownElement(Entity entity, MemberPath record, int index) {
    Member member = Members.find(entity, record);
    return member == null || index > member.fields().size()
        ? null
        : elementsOf(member, index).stream()
            .filter(field -> field.origin() == entity)
            .map(Field::element)
            .findFirst()
            .orElse(null);
  }

  /**
   * The members of one record: those declared, then any others that it writes.
   *
   * @param index the item of a list, counting from 1, or 0 for a record that is not in a list
   */
  public static List<Member> membersOf(Entity entity, Member record, int index) {
    Set<String> names = new LinkedHashSet<>(definition(entity, record.def()).members().keySet());
    elementsOf(record, index).forEach(field -> names.addAll(namesIn(field.element())));
    return names.stream()
        .flatMap(name -> Stream.ofNullable(member(entity, record, index, name)))
        .toList();
  }

  /**
   * Every member at any depth inside a record or a list of them, each record before its members.
   */
  public static List<Member> allInside(Entity entity, MemberPath path) {
    List<Member> all = new ArrayList<>();
    Optional.ofNullable(Members.find(entity, path))
        .ifPresent(record -> collect(entity, record, all));
    return all;
  }

  /** Every member at any depth inside all of an entity's records. */
  public static List<Member> allInside(Entity entity) {
    List<MemberPath> records = entity.blueprint().records();
    return records.isEmpty()
        ? List.of()
        : records.stream().flatMap(path -> allInside(entity, path).stream()).toList();
  }

  private static void collect(Entity entity, Member record, List<Member> all) {
    if (record.def().isRecord()) {
      for (int index : indexesOf(record)) {
        for (Member inner : membersOf(entity, record, index)) {
          all.add(inner);
          collect(entity, inner, all);
        }
      }
    }
  }

  /** The index of each record that a member holds: 1 to n for a list, and otherwise just 0. */
  public static int[] indexesOf(Member record) {
    return record.def().isList()
        ? IntStream.rangeClosed(1, record.fields().size()).toArray()
        : new int[] {0};
  }

  /**
   * The nested member that some text names, or null if the text does not start with a record.
   *
   * @throws Refusal if an item's number is missing, or is given for what is not a list
   */
  static @Nullable MemberPath parse(Entity entity, String typed) {
    // The record may be in a component that the entity does not have yet.
    String[] words = typed.split("[.\\[]", 3);
    List<MemberPath> candidates =
        words.length < 3
            ? List.of(MemberPath.of(words[0]))
            : List.of(MemberPath.of(words[0]), new MemberPath(words[0], words[1]));
    for (MemberPath record : candidates) {
      if (typed.length() > record.toString().length()
          && typed.startsWith(record.toString())
          && Members.def(entity, record).isRecord()) {
        return parseFrom(
            entity, record, typed.substring(record.toString().length() - record.name().length()));
      }
    }
    return null;
  }

  /** Parses the rest of a path. The text starts with the name of the member at {@code path}. */
  private static MemberPath parseFrom(Entity entity, MemberPath path, String text) {
    Matcher step = STEP.matcher(text);
    MemberDef def = Members.def(entity, path);
    if (!step.matches() || !def.isRecord()) {
      return path.sibling(text);
    }
    int index = step.group(2) == null ? 0 : Integer.parseInt(step.group(2));
    if (def.isList() != (index > 0) || (step.group(2) != null && index == 0)) {
      throw new Refusal(
          def.isList()
              ? path
                  + " is a list, so say which item, counting from 1: "
                  + path
                  + "[1]."
                  + step.group(3)
              : path + " is not a list, so it takes no number.");
    }
    String rest = step.group(3);
    return parseFrom(entity, path.child(index, rest.split("[.\\[]", 2)[0]), rest);
  }

  /** The names of a record element's attributes and children, each once. */
  public static List<String> namesIn(Element record) {
    return Stream.concat(
            record.attributes().stream().map(Attribute::name),
            record.children().stream().map(Element::name))
        .distinct()
        .toList();
  }
}

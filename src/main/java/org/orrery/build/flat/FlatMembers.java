package org.orrery.build.flat;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.orrery.asset.transfer.AssetPack;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.ListMarker;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.Members;
import org.orrery.model.Records;
import org.orrery.model.UnusedMember;
import org.orrery.schema.MemberDef;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.Sequence;
import org.orrery.schema.value.VectorSyntax;
import org.orrery.xml.Element;

/** Writes an entity's members and components with inheritance and defaults resolved. */
final class FlatMembers {

  private final StrictXml xml;
  private final AssetRequestFinder assets;

  FlatMembers(StrictXml xml, AssetRequestFinder assets) {
    this.xml = xml;
    this.assets = assets;
  }

  /** A descriptor gets every member. Any other entity gets its own and the mutable ones. */
  void write(Entity entity) {
    Map<String, List<Member>> byComponent = new LinkedHashMap<>();
    if (entity.isDescriptor()) {
      entity.blueprint().components().forEach(name -> byComponent.put(name, new ArrayList<>()));
    }
    for (Member member : Members.all(entity)) {
      if (UnusedMember.isLeftOut(entity, member)) {
        continue;
      }
      if (entity.isDescriptor()
          || member.writer() == entity
          || Members.isMutable(entity, member.path())
          || (member.def().isDerived()
              && entity.file().model().formulas().variesByInstance(member.def()))) {
        byComponent
            .computeIfAbsent(member.path().component(), absent -> new ArrayList<>())
            .add(member);
      }
    }
    if (entity.isInstance()) {
      ignoredConstants(entity)
          .forEach(
              member ->
                  byComponent
                      .computeIfAbsent(member.path().component(), absent -> new ArrayList<>())
                      .add(member));
    }
    if (!entity.isDescriptor()) {
      MemberElements.components(entity).stream()
          .map(MemberElements::classOf)
          .forEach(name -> byComponent.putIfAbsent(name, List.of()));
    }
    members(entity, requireNonNullElse(byComponent.remove(""), List.of()));
    if (!byComponent.isEmpty()) {
      xml.element(
          MemberElements.COMPONENTS,
          Map.of(),
          () ->
              byComponent.forEach(
                  (name, members) ->
                      xml.element(
                          MemberElements.COMPONENT,
                          attributes(entity, name),
                          () -> members(entity, members))));
    }
  }

  /**
   * The constants that an instance writes in a component that may be the game's own, which may read
   * them.
   */
  private static List<Member> ignoredConstants(Entity instance) {
    Schema schema = instance.file().model().schema();
    List<Member> kept = new ArrayList<>(0);
    if (instance.blueprint().components().stream().anyMatch(schema::isNewBuiltIn)) {
      Fields.forEach(
          instance,
          (field, def) -> {
            if (def.isDeclared()
                && !def.isMutable()
                && schema.isNewBuiltIn(field.path().component())) {
              kept.add(
                  new Member(
                      field.path(), def, List.of(field.value(def)), instance, List.of(field)));
            }
          });
    }
    return kept;
  }

  /** A component's attributes, of which a descriptor inherits those that it does not write. */
  private static Map<String, String> attributes(Entity entity, String component) {
    Map<String, String> attributes = new LinkedHashMap<>(Map.of("class", component));
    for (Entity writer : entity.isDescriptor() ? entity.blueprint().chain() : List.of(entity)) {
      Element element = MemberElements.holder(writer, component);
      if (element != null && BoolSyntax.isTrue(element.attribute("remove"))) {
        break;
      }
      if (element != null) {
        element.attributeValues().forEach(attributes::putIfAbsent);
      }
    }
    attributes.remove("remove");
    return attributes;
  }

  private void members(Entity entity, List<Member> members) {
    for (Member member : members) {
      if (member.def().isRecord()) {
        for (int index : Records.indexesOf(member)) {
          record(entity, member, index, member.path().name(), Map.of());
        }
      } else {
        for (int i = 0; i < member.values().size(); i++) {
          value(entity, member, i);
        }
      }
      if (needsEmptyMarker(entity, member)) {
        xml.value(member.path().name(), Map.of(ListMarker.ATTRIBUTE, ListMarker.EMPTY.word()), "");
      }
    }
  }

  /**
   * Whether an empty list needs a marker. Without any element it would be read as its descriptor's
   * list or the default.
   */
  static boolean needsEmptyMarker(Entity entity, Member member) {
    return member.def().isList()
        && member.values().isEmpty()
        && !(entity.isDescriptor()
                ? member.def().defaultItems()
                : Members.inherited(entity, member.path()).values())
            .isEmpty();
  }

  /**
   * Writes a record. Each declared member becomes a child element, and an undeclared attribute
   * stays an attribute.
   */
  void record(Entity entity, Member record, int index, String tag, Map<String, String> given) {
    Map<String, String> attributes = new LinkedHashMap<>(given);
    List<Member> children = new ArrayList<>();
    for (Member inner : Records.membersOf(entity, record, index)) {
      if (!inner.def().isDeclared() && inner.elements().isEmpty()) {
        attributes.putIfAbsent(inner.path().name(), inner.value());
      } else {
        children.add(inner);
      }
    }
    xml.element(tag, attributes, () -> members(entity, children));
  }

  private void value(Entity entity, Member member, int index) {
    String tag = member.path().name();
    String value = member.values().get(index);
    Element source =
        index < member.fields().size() && member.fields().get(index).hasOwnElement()
            ? member.fields().get(index).element()
            : new Element(tag);
    Map<String, String> attributes = source.attributeValues();
    if (member.def().type() == ValueType.SEQUENCE) {
      Sequence sequence = source.parent() == null ? Sequence.parse(value) : Sequence.of(source);
      xml.copy(source, withSequence(sequence, attributes), child -> true);
      return;
    }
    boolean axes = Member.hasAxes(source);
    if (source.firstElement() != null || (axes && !member.def().isDeclared())) {
      xml.copy(source);
      return;
    }
    if (axes) {
      Member.AXES.forEach(attributes::remove);
    }
    AssetPack.Request request = assets.of(entity, member, index);
    if (request != null) {
      xml.path(tag, attributes, request);
    } else {
      xml.value(tag, attributes, normalized(member.def(), value));
    }
  }

  private static Map<String, String> withSequence(Sequence sequence, Map<String, String> others) {
    Map<String, String> attributes = new LinkedHashMap<>();
    Iterator<String> parts = sequence.parts().iterator();
    Sequence.ATTRIBUTES.forEach(name -> attributes.put(name, parts.next()));
    attributes.put("loop", String.valueOf(BoolSyntax.isTrue(sequence.loop())));
    others.forEach(attributes::putIfAbsent);
    return attributes;
  }

  /**
   * Normalizes a declared member's valid value to the format that builds use. Other values stay as
   * they are written.
   */
  static String normalized(MemberDef def, String value) {
    if (!def.isDeclared() || def.expected(value) != null) {
      return value;
    }
    return switch (def.type()) {
      case BOOL -> String.valueOf(BoolSyntax.isTrue(value));
      case COLOR -> String.join(" ", VectorSyntax.split(value));
      default -> def.type().syntax().display(value);
    };
  }
}

package org.orrery.edit.schema;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.model.Blueprints;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.ProjectModel;
import org.orrery.model.Records;
import org.orrery.model.References;
import org.orrery.model.Resolution;
import org.orrery.model.TypeInference;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Sequence;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlParser;

/**
 * Infers the declaration of one undeclared member from its values. The type is one that fits them
 * all.
 */
final class MemberInference {
  private static final List<ValueType> TYPES_TO_TRY =
      List.of(
          ValueType.INT,
          ValueType.FLOAT,
          ValueType.BOOL,
          ValueType.VEC2,
          ValueType.VEC3,
          ValueType.COLOR);

  private final ValueType byName;
  private final Set<String> values = new HashSet<>();
  private final Map<String, MemberInference> members = new LinkedHashMap<>();
  private boolean records = true;
  private boolean saved;
  private boolean repeated;
  private boolean sequences = true;
  private boolean resolves = true;
  private boolean namesEntity;

  private MemberInference(ValueType byName) {
    this.byName = byName;
  }

  /** The undeclared members that pass a test, in the order of their first use. */
  static Map<ClassMember, MemberInference> gather(
      ProjectModel model, Predicate<ClassMember> wanted) {
    Map<ClassMember, MemberInference> found = new LinkedHashMap<>();
    for (Entity entity : model.entities()) {
      if ((entity.isInstance() || (entity.isPart() && entity.type() != null))
          && entity.base() == null) {
        continue;
      }
      Map<MemberPath, List<Field>> written = Fields.byPath(entity);
      Records.allInside(entity).stream()
          .filter(inner -> inner.writer() == entity)
          .forEach(inner -> written.put(inner.path(), inner.fields()));
      written.forEach(
          (path, fields) -> {
            MemberDef def = Members.def(entity, path);
            ClassMember member = ClassMember.of(entity, path);
            if (!Members.isInSchema(entity, path, def)
                && !member.owner().isEmpty()
                && XmlParser.isName(path.name())
                && !path.equals(MemberPath.GROUP)
                && wanted.test(member)) {
              found
                  .computeIfAbsent(member, absent -> new MemberInference(def.type()))
                  .add(entity, def, fields);
            }
          });
    }
    return found;
  }

  private void add(Entity entity, MemberDef def, List<Field> fields) {
    saved |= entity.isInstance() && !fields.get(0).path().isNested();
    repeated |= fields.size() > 1;
    for (Field field : fields) {
      String value = field.value(def);
      values.add(value);
      sequences &= field.hasOwnElement() && Sequence.of(field.element()).isValid();
      records &=
          field.hasOwnElement()
              && Escapes.isBlank(field.element().text())
              && !Member.hasAxes(field.element());
      if (records) {
        addMembersOf(entity, field);
      }
      if (resolves && !value.isEmpty() && entity.isInstance()) {
        Resolution resolution = References.resolve(entity, value);
        resolves =
            resolution.target() != null
                && resolution.target() != entity
                && resolution.byId() == entity.file().has(Format.Trait.IDS);
        namesEntity |= !resolution.byId();
      }
    }
  }

  /** Treats an element with no text as a record, whose attributes and children are members. */
  private void addMembersOf(Entity entity, Field record) {
    for (String name : Records.namesIn(record.element())) {
      MemberPath path = record.path().child(0, name);
      MemberDef def = Blueprints.undeclared(name);
      List<Field> fields = Records.fieldsIn(record.element(), path, def);
      if (!fields.isEmpty() && XmlParser.isName(name) && !name.contains(".")) {
        members
            .computeIfAbsent(name, absent -> new MemberInference(def.type()))
            .add(entity, def, fields);
      }
    }
  }

  /** The members of a record, in the order of their first use. */
  Map<String, MemberInference> members() {
    return members;
  }

  boolean isList() {
    return repeated && !sequences;
  }

  /** The attributes of the declaration, other than its name. */
  Map<String, String> attributes() {
    Map<String, String> attributes = new LinkedHashMap<>();
    attributes.put("type", type().word());
    if (isList()) {
      attributes.put("list", "true");
    }
    if (saved) {
      attributes.put("mutable", "true");
    }
    return attributes;
  }

  ValueType type() {
    if (sequences || byName != ValueType.STRING) {
      return sequences ? ValueType.SEQUENCE : byName;
    }
    if (records && !members.isEmpty()) {
      return ValueType.RECORD;
    }
    if (resolves && namesEntity) {
      return ValueType.ENTITY;
    }
    Set<ValueType> guesses =
        values.stream()
            .flatMap(value -> Stream.ofNullable(TypeInference.guess(value)))
            .collect(Collectors.toSet());
    if (guesses.size() == 1 && guesses.iterator().next().isAsset()) {
      return guesses.iterator().next();
    }
    return TYPES_TO_TRY.stream()
        .filter(type -> values.stream().allMatch(value -> type.syntax().expected(value) == null))
        .findFirst()
        .orElse(ValueType.STRING);
  }
}

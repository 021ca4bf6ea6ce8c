package org.orrery.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.ValueType;

/**
 * One index entry that comes from an entity's members. The entity keeps its entries, so that they
 * can be removed after its members change.
 */
sealed interface IndexEntry {
  void add(Entity entity);

  void remove(Entity entity);

  /** The entries for an entity's current members. */
  static List<IndexEntry> in(Entity entity) {
    List<IndexEntry> found = new ArrayList<>(0);
    Dialect dialect = entity.file().format().dialect();
    if (dialect != null) {
      if (entity.file().model().plainTypeInference().isRead()) {
        dialect.sample(entity.element(), (word, value) -> found.add(new Sample(word, value)));
      }
      return List.copyOf(found);
    }
    Fields.forEach(
        entity,
        (field, def) -> {
          if (!def.isDeclared() && entity.file().holdsEntities() && !entity.isPart()) {
            found.add(
                new Undeclared(
                    ClassMember.of(entity, field.path()), TypeInference.guess(field.value(def))));
          } else if (def.isCondition()) {
            found.add(new ConditionText(field.value()));
          } else if (def.type() == ValueType.DESCRIPTOR) {
            found.add(new Type(TypeId.parse(field.value())));
          }
        });
    if ((entity.isDescriptor() || entity.isPart()) && Groups.memberOf(entity) != null) {
      found.add(new Group());
    }
    for (Wiring wiring : entity.isInstance() ? Wiring.writtenBy(entity) : Wiring.of(entity)) {
      if (wiring.member() != null) {
        found.add(new Action(wiring.action()));
      }
    }
    for (Reference reference : References.from(entity)) {
      reference.words().forEach(word -> found.add(new Word(word)));
    }
    return List.copyOf(found);
  }

  /** A value in plain XML. */
  record Sample(String word, String value) implements IndexEntry {
    @Override
    public void add(Entity entity) {
      count(entity, 1);
    }

    @Override
    public void remove(Entity entity) {
      count(entity, -1);
    }

    private void count(Entity entity, int change) {
      if (!value.isEmpty()) {
        entity.file().model().plainTypeInference().count(word, value, change);
      }
    }
  }

  /** A name or id in a reference. */
  record Word(String word) implements IndexEntry {
    @Override
    public void add(Entity entity) {
      entity.file().byReferenceWord.add(word, entity);
    }

    @Override
    public void remove(Entity entity) {
      entity.file().byReferenceWord.remove(word, entity);
    }
  }

  /** An action that a member's value names. */
  record Action(String name) implements IndexEntry {
    @Override
    public void add(Entity entity) {
      entity.file().model().actionUsers.add(name, entity);
      entity.file().model().actionUsersChanged = true;
    }

    @Override
    public void remove(Entity entity) {
      entity.file().model().actionUsers.remove(name, entity);
      entity.file().model().actionUsersChanged = true;
    }
  }

  /** A condition that the entity writes. */
  record ConditionText(String text) implements IndexEntry {
    @Override
    public void add(Entity entity) {
      entity.file().model().catalog().conditionWriters.add(text, entity);
    }

    @Override
    public void remove(Entity entity) {
      entity.file().model().catalog().conditionWriters.remove(text, entity);
    }
  }

  /** A {@code group} member, written or inherited. */
  record Group() implements IndexEntry {
    @Override
    public void add(Entity entity) {
      entity.file().model().groups().users.add(entity);
    }

    @Override
    public void remove(Entity entity) {
      entity.file().model().groups().users.remove(entity);
    }
  }

  /** The value of a {@code descriptor} member. */
  record Type(@Nullable TypeId type) implements IndexEntry {
    @Override
    public void add(Entity entity) {
      entity.file().model().catalog().users.add(type, entity);
    }

    @Override
    public void remove(Entity entity) {
      entity.file().model().catalog().users.remove(type, entity);
    }
  }

  /** A value of a member that no schema declares. */
  record Undeclared(ClassMember key, @Nullable ValueType guessedType) implements IndexEntry {
    @Override
    public void add(Entity entity) {
      entity.file().model().typeInference().count(key, guessedType, entity.isInstance(), 1);
    }

    @Override
    public void remove(Entity entity) {
      entity.file().model().typeInference().count(key, guessedType, entity.isInstance(), -1);
    }
  }
}

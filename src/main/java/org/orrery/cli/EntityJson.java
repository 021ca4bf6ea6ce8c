package org.orrery.cli;

import static java.util.Objects.requireNonNull;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.EntityId;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Records;
import org.orrery.model.TypeId;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Sequence;

/** The JSON that {@code show} prints for a file's entities. */
final class EntityJson {
  private EntityJson() {}

  static void write(JsonWriter json, EntityFile file) throws IOException {
    json.beginObject().name("entities");
    entities(json, file.root());
    if (!file.worlds().isEmpty()) {
      json.name("worlds").beginArray();
      for (Entity world : file.worlds()) {
        json.beginObject().name("name").value(world.name()).name("entities");
        entities(json, world);
        json.endObject();
      }
      json.endArray();
    }
    json.endObject();
  }

  private static void entities(JsonWriter json, Entity pool) throws IOException {
    List<ShownEntity> all = new ArrayList<>();
    ShownEntity.walk(pool, all::add);
    FormattingStyle indented = json.getFormattingStyle();
    json.beginArray();
    for (int i = 0; i < all.size(); i++) {
      json.setFormattingStyle(
          all.get(i).depth() < ShownEntity.DEEPEST_INDENT ? indented : FormattingStyle.COMPACT);
      open(json, all.get(i));
      for (int depth = all.get(i).depth();
          depth >= (i + 1 < all.size() ? all.get(i + 1).depth() : 0);
          depth--) {
        json.setFormattingStyle(
            depth < ShownEntity.DEEPEST_INDENT ? indented : FormattingStyle.COMPACT);
        json.endArray().endObject();
      }
    }
    json.endArray();
  }

  /** Writes an entity up to the start of its children. */
  private static void open(JsonWriter json, ShownEntity shown) throws IOException {
    json.beginObject();
    identity(json, shown);
    Map<String, List<Member>> members = shown.members();
    members(json.name("members"), shown, requireNonNull(members.remove("")));
    if (!members.isEmpty()) {
      json.name("components").beginObject();
      for (Map.Entry<String, List<Member>> component : members.entrySet()) {
        members(json.name(component.getKey()), shown, component.getValue());
      }
      json.endObject();
    }
    Vector3dc position = shown.worldPosition();
    if (position != null) {
      Json.point(json.name("world_position"), position);
    }
    json.name("children").beginArray();
  }

  private static void identity(JsonWriter json, ShownEntity shown) throws IOException {
    Entity entity = shown.entity();
    TypeId type = entity.type();
    if (type != null) {
      json.name("type").value(type.value());
    }
    text(json, "class", entity.classDef().name());
    EntityId id = entity.id();
    if (id != null) {
      json.name("id").value(id.value());
    }
    text(json, "name", shown.name());
    if (entity.isDescriptor()) {
      text(json, "label", entity.attribute(MemberPath.LABEL));
    }
    if (entity.isPart()) {
      json.name("part").value(true);
    }
    if (shown.isUnattached()) {
      json.name("unattached").value(true);
    }
    if (shown.isDropped()) {
      json.name("dropped").value(true);
    }
  }

  private static void text(JsonWriter json, String key, String value) throws IOException {
    if (!value.isEmpty()) {
      json.name(key).value(value);
    }
  }

  private static void members(JsonWriter json, ShownEntity shown, List<Member> members)
      throws IOException {
    json.beginObject();
    for (Member member : members) {
      boolean shadowed =
          member.path().isAttribute()
              && members.stream()
                  .anyMatch(other -> other.path().name().equals(member.path().xmlName()));
      json.name(shadowed ? member.path().name() : member.path().xmlName());
      if (member.isList()) {
        json.beginArray();
      }
      if (member.def().isRecord()) {
        for (int index : Records.indexesOf(member)) {
          members(json, shown, shown.membersOf(member, index));
        }
      } else {
        for (String value : ShownEntity.values(member)) {
          value(json, member, value);
        }
      }
      if (member.isList()) {
        json.endArray();
      }
    }
    json.endObject();
  }

  private static void value(JsonWriter json, Member member, String value) throws IOException {
    if (member.def().type() != ValueType.SEQUENCE) {
      json.value(value);
      return;
    }
    Iterator<String> parts = Sequence.parse(value).parts().iterator();
    json.beginObject();
    for (String attribute : Sequence.ATTRIBUTES) {
      json.name(attribute).value(parts.next());
    }
    json.endObject();
  }
}

package org.orrery.model;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.ColorSyntax;

/**
 * Infers the types of undeclared members in libraries, templates and saves from their values across
 * the project. It also tracks which of them instances write.
 */
public final class TypeInference {
  private static final Pattern MESH =
      Pattern.compile("(?i).+\\.(obj|x|b3d|md2|fbx|dae|3ds|ply|stl|gltf|glb|irrmesh)");
  private static final Pattern IMAGE =
      Pattern.compile("(?i).+\\.(png|jpe?g|bmp|tga|dds|pcx|hdr|gif|psd)");
  private static final List<ValueType> TYPES_TO_TRY =
      List.of(ValueType.INT, ValueType.FLOAT, ValueType.BOOL, ValueType.VEC2, ValueType.VEC3);

  private final Map<ClassMember, Counts> countsByMember = new HashMap<>();

  TypeInference() {}

  private static final class Counts {
    final Map<ValueType, Integer> votes = new EnumMap<>(ValueType.class);
    int uses;
    int saved;
  }

  /** The type that one value looks like, or null for an empty one. */
  public static @Nullable ValueType guess(String value) {
    if (value.isEmpty()) {
      return null;
    }
    for (ValueType type : TYPES_TO_TRY) {
      if (type.syntax().expected(value) == null) {
        return type;
      }
    }
    if (value.startsWith("#") && ColorSyntax.channels(value) != null) {
      return ValueType.COLOR;
    }
    if (MESH.matcher(value).matches()) {
      return ValueType.MESH;
    }
    return IMAGE.matcher(value).matches() ? ValueType.IMAGE : ValueType.STRING;
  }

  void count(ClassMember key, @Nullable ValueType vote, boolean saved, int change) {
    Counts counts = countsByMember.computeIfAbsent(key, absent -> new Counts());
    counts.uses += change;
    counts.saved += saved ? change : 0;
    if (vote != null) {
      counts.votes.merge(vote, change, Integer::sum);
      counts.votes.remove(vote, 0);
    }
    if (counts.uses == 0) {
      countsByMember.remove(key);
    }
  }

  boolean isAnySaved() {
    return countsByMember.values().stream().anyMatch(counts -> counts.saved > 0);
  }

  boolean isSaved(ClassMember key) {
    Counts counts = countsByMember.get(key);
    return counts != null && counts.saved > 0;
  }

  /** The undeclared members that some hierarchy writes for a class, by name. */
  List<String> savedBy(String className) {
    return countsByMember.keySet().stream()
        .filter(key -> !key.component() && key.owner().equals(className) && isSaved(key))
        .map(ClassMember::name)
        .sorted()
        .toList();
  }

  MemberDef infer(Entity entity, Member member) {
    ClassMember key = ClassMember.of(entity, member.path());
    Counts counts = countsByMember.get(key);
    Set<ValueType> votes = counts == null ? Set.of() : counts.votes.keySet();
    ValueType type = member.def().type();
    if (type == ValueType.STRING && votes.size() == 1) {
      type = votes.iterator().next();
    } else if (type == ValueType.STRING && votes.equals(Set.of(ValueType.INT, ValueType.FLOAT))) {
      type = ValueType.FLOAT;
    }
    Set<MemberDef.Flag> flags = EnumSet.of(MemberDef.Flag.UNDECLARED);
    if (isSaved(key) || entity.isPart() || (!entity.isDescriptor() && member.writer() == entity)) {
      flags.add(MemberDef.Flag.MUTABLE);
    }
    return MemberDef.plain(key.name(), type, "No schema declares it; its type is inferred.", flags);
  }
}

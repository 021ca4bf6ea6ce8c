package org.orrery.prefab;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.profile.EntityRule;
import org.orrery.profile.Patcher;
import org.orrery.profile.Profile;
import org.orrery.profile.Site;
import org.orrery.profile.SourceFile;
import org.orrery.profile.ValuePath;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.xml.Element;

/**
 * One entity definition of a game, such as a unit's template. It keeps its identity for as long as
 * its element stays in its document. {@link Prefabs} keeps it up to date.
 */
public final class Prefab {
  /** Whether the game uses a definition. */
  public enum State {
    ACTIVE,

    /** A higher layer has a file of the same path or an entity of the same name. */
    REPLACED,

    /** An earlier entity has the same name, and this one is not allowed to replace it. */
    DUPLICATE,

    /** A higher layer deletes it, or a condition for loading it is not met. */
    ABSENT
  }

  /** Why a definition's ancestors cannot all be applied. */
  public enum Ancestry {
    SOUND,

    /** It names a parent that does not exist. */
    UNKNOWN_PARENT,

    /** It is its own ancestor. */
    CYCLE,

    /** It has more ancestors than the game loads. */
    TOO_DEEP,

    /** An ancestor has one of the other faults, or a parent's file does not parse. */
    INCOMPLETE
  }

  private final Element source;
  private final EntityRule rule;
  private final @Nullable Patcher patcher;
  SourceFile file;
  Element element;
  String name = "";
  String parentKey = "";
  String parentText = "";
  boolean isAbstract;
  private String kindWhenRead = "";

  /** The element whose keys were last read, if it is in a lower layer and so cannot change. */
  private @Nullable Element readOnlyWhenRead;

  State state = State.ACTIVE;
  Ancestry ancestry = Ancestry.SOUND;
  List<String> unknownParents = List.of();
  List<Prefab> parents = List.of();
  List<Prefab> children = new ArrayList<>(0);
  Set<Integer> patchedBy = Set.of();
  @Nullable ValueNode values;

  Prefab(SourceFile file, EntityRule rule, Element source, @Nullable Patcher patcher) {
    this.patcher = patcher;
    this.file = file;
    this.rule = rule;
    this.source = source;
    element = source;
  }

  public SourceFile file() {
    return file;
  }

  public EntityRule rule() {
    return rule;
  }

  /** Its element in its document. */
  public Element source() {
    return source;
  }

  /** Its own XML as the game reads it: the source, or a patched copy of it. */
  public Element element() {
    return element;
  }

  /** The name that references use, or an empty string if it has none. */
  public String name() {
    return name;
  }

  /** The name that its children use, or an empty string if nothing can inherit from it. */
  public String parentKey() {
    return parentKey;
  }

  /** Its name, or failing that its parent key. */
  public String title() {
    return name.isEmpty() ? parentKey : name;
  }

  public String kind() {
    return rule.kind().isEmpty() ? element.name() : rule.kind();
  }

  /** The folder within which its name is known, or an empty string for everywhere. */
  public String scope() {
    return rule.scopeOf(file.path());
  }

  /** What it has in common with its other versions, in other layers or at other times. */
  public List<String> key() {
    return List.of(title(), kind(), scope(), name.isEmpty() ? "parent key" : "");
  }

  public boolean isAbstract() {
    return isAbstract;
  }

  public State state() {
    return state;
  }

  public boolean isActive() {
    return state == State.ACTIVE;
  }

  public boolean isInProject() {
    return !file.document().isReadOnly();
  }

  /**
   * Whether the condition that one of its elements may carry, such as that some mod is active, is
   * met.
   */
  boolean loads(Element part) {
    return patcher == null || patcher.loads(part);
  }

  /**
   * Whether one of its elements, or an element around that one, has a condition that is not met.
   */
  public boolean leavesOut(Element part) {
    return !Stream.iterate(part, Objects::nonNull, Element::parent).allMatch(this::loads);
  }

  /** Whether it is a patch that adds it to the game. */
  boolean isAddedByPatch() {
    return patcher != null && patcher.isEntity(source);
  }

  public Ancestry ancestry() {
    return ancestry;
  }

  public List<String> unknownParents() {
    return unknownParents;
  }

  /**
   * Its parents in the order in which they are applied. The first is the main one, and the rest are
   * mixins.
   */
  public List<Prefab> parents() {
    return parents;
  }

  public @Nullable Prefab mainParent() {
    return parents.isEmpty() ? null : parents.get(0);
  }

  /** The active definitions that name it as a parent. */
  public List<Prefab> children() {
    return children.stream().filter(Prefab::isActive).distinct().toList();
  }

  /** The layers whose patches change it. */
  public Set<Integer> patchedBy() {
    return patchedBy;
  }

  /**
   * Reads the names and the abstract mark, and returns whether any of them or the parent's name
   * changed.
   */
  boolean readKeys(Profile profile) {
    if (element == readOnlyWhenRead) {
      return false;
    }
    readOnlyWhenRead = element == source() && !isInProject() ? element : null;
    List<Object> before = List.of(name, parentKey, parentText, isAbstract, kindWhenRead);
    name =
        rule.naming() == EntityRule.Naming.VALUE
            ? read(rule.name(), profile)
            : rule.nameOfFile(file.path(), file.document().path());
    parentKey =
        profile.parent().at().isEmpty()
            ? ""
            : profile.parent().key().isEmpty() ? name : read(profile.parent().key(), profile);
    parentText = read(profile.parent().at(), profile);
    isAbstract =
        rule.abstractNames().matches(name) || BoolSyntax.isTrue(read(rule.abstractIf(), profile));
    kindWhenRead = kind();
    return !before.equals(List.of(name, parentKey, parentText, isAbstract, kindWhenRead));
  }

  private String read(List<ValuePath> paths, Profile profile) {
    Site site = ValuePath.first(paths, element, profile.merge());
    return site == null ? "" : site.value();
  }

  @Override
  public String toString() {
    return title();
  }
}

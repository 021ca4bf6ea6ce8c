package org.orrery.model;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.orrery.schema.Schema;

/** Finds what uses a class, component, record, action or member. */
public final class DefinitionUsages {
  private DefinitionUsages() {}

  /**
   * The entities that name a definition or, for a member's declaration, the entities that write
   * that member.
   */
  public static List<Entity> of(Entity defined) {
    ProjectModel model = defined.file().model();
    if (defined.role() == Role.DECLARATION) {
      ClassMember member = ClassMember.declaredBy(defined);
      return member == null
          ? List.of()
          : model.entities().stream()
              .filter(
                  entity ->
                      member.pathsIn(entity).stream()
                          .anyMatch(path -> Fields.isWritten(entity, path)))
              .toList();
    }
    String tag = defined.element().name();
    String name = defined.name();
    Stream<Entity> inSchemas =
        model.definitions().stream()
            .flatMap(each -> each.subtree().stream())
            .filter(
                each ->
                    attributesNaming(tag, each).stream()
                        .anyMatch(path -> Schema.words(each.attribute(path)).contains(name)));
    Stream<Entity> descriptors =
        model.catalog().descriptors().stream()
            .filter(
                each ->
                    tag.equals("class")
                        ? each.classDef().name().equals(name)
                        : tag.equals("component") && each.blueprint().components().contains(name));
    Stream<Entity> parts =
        model.files(Format.Trait.PARTS).stream()
            .flatMap(group -> group.tree().parts().stream())
            .filter(each -> tag.equals("class") && each.attribute(MemberPath.TYPE).equals(name));
    return Stream.of(
            inSchemas,
            descriptors,
            parts,
            model.actionUsers(tag.equals("action") ? name : "").stream())
        .flatMap(Function.identity())
        .toList();
  }

  /**
   * The attributes in which a schema element may name a class, a component, a record or an action.
   */
  public static List<MemberPath> attributesNaming(String tag, Entity part) {
    List<String> names =
        switch (tag + " in " + part.element().name()) {
          case "class in class" -> List.of("extends", "children");
          case "class in member", "class in rule", "component in rule" -> List.of("class");
          case "record in member" -> List.of("type");
          case "component in component", "record in record" -> List.of("extends");
          case "action in hears", "action in sends" -> List.of("action");
          default -> List.of();
        };
    return names.stream().map(MemberPath::attribute).toList();
  }
}

package org.orrery.model.lua;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.ProjectModel;
import org.orrery.model.Role;
import org.orrery.model.Scripts;
import org.orrery.schema.ClassDef;
import org.orrery.schema.RuleDef;

/**
 * Finds the lines of a project's scripts that use a name. Lua has no types to go by, so a line may
 * mean something else of the same name. Comments and plain variables do not count.
 */
public final class ScriptUses {
  /** With at most this many names, a script that contains none of them is not tokenized. */
  private static final int FEW_NAMES = 8;

  /** The ways in which a script writes a name. */
  private enum Form {
    /** In quotes. */
    STRING,
    /** After {@code self} and a dot. */
    SELF_FIELD,
    /** After any other dot, or as a key in a table. */
    FIELD,
    /** After a colon. */
    METHOD,
    /** As the number that {@code spawn} is given. */
    SPAWNED
  }

  private final ProjectModel model;

  /** For each name, whether writing it in some form in some script counts as a use. */
  private final Map<String, BiPredicate<EntityFile, Form>> wanted = new HashMap<>();

  /** Filled when it is first needed. */
  private final Map<EntityFile, List<ClassDef>> componentsByScript = new HashMap<>();

  private ScriptUses(ProjectModel model) {
    this.model = model;
  }

  /** The uses of the names of entities, descriptors, worlds, definitions and members. */
  public static List<ScriptUse> of(ProjectModel model, Collection<Entity> entities) {
    ScriptUses uses = new ScriptUses(model);
    for (Entity entity :
        model.files(Format.Trait.SCRIPT).isEmpty() ? List.<Entity>of() : entities) {
      ClassMember member = ClassMember.declaredBy(entity);
      if (member != null) {
        uses.wantMember(member);
      } else if (entity.role() == Role.DEFINITION) {
        uses.wantDefinition(entity.element().name(), entity.name());
      } else if (entity.isMovable() && entity.file().holdsEntities()) {
        uses.want(entity.name(), Form.STRING);
      }
    }
    return uses.find();
  }

  public static List<ScriptUse> ofMember(ProjectModel model, ClassMember member) {
    return new ScriptUses(model).wantMember(member).find();
  }

  /** The uses of a class, component, record or action. */
  public static List<ScriptUse> ofDefinition(ProjectModel model, String tag, String name) {
    return new ScriptUses(model).wantDefinition(tag, name).find();
  }

  /** The strings that equal a text, such as an enum's value. */
  public static List<ScriptUse> ofString(ProjectModel model, String text) {
    return new ScriptUses(model).want(text, Form.STRING).find();
  }

  /** The calls that spawn a descriptor by its type. */
  public static List<ScriptUse> ofType(ProjectModel model, String type) {
    return new ScriptUses(model).want(type, Form.SPAWNED).find();
  }

  private ScriptUses want(String name, Form... forms) {
    return want(name, (script, form) -> List.of(forms).contains(form));
  }

  private ScriptUses want(String name, BiPredicate<EntityFile, Form> counts) {
    if (!name.isEmpty()) {
      wanted.merge(name, counts, BiPredicate::or);
    }
    return this;
  }

  private ScriptUses wantDefinition(String tag, String name) {
    return switch (tag) {
      case "action" -> want(name, Form.STRING, Form.FIELD, Form.METHOD);
      case "component" -> want(name, Form.STRING, Form.FIELD);
      case RuleDef.TAG -> this;
      default -> want(name, Form.STRING);
    };
  }

  private ScriptUses wantMember(ClassMember member) {
    return want(
        member.name(),
        (script, form) ->
            form == Form.SELF_FIELD
                ? mayBeOfSelf(member, usersOf(script))
                : form == Form.STRING || form == Form.FIELD);
  }

  /** In a script that components name, {@code self} has only the members of those components. */
  private boolean mayBeOfSelf(ClassMember member, List<ClassDef> users) {
    return users.isEmpty()
        || users.stream()
            .anyMatch(
                each ->
                    member.covers(
                        new ClassMember(each.name(), true, member.name()), model.schema()));
  }

  private List<ClassDef> usersOf(EntityFile script) {
    if (componentsByScript.isEmpty()) {
      model
          .files(Format.Trait.SCRIPT)
          .forEach(each -> componentsByScript.put(each, new ArrayList<>()));
      for (ClassDef component : model.schema().components().values()) {
        Scripts.definitionFor(model, component)
            .flatMap(Scripts::scriptOf)
            .map(componentsByScript::get)
            .ifPresent(users -> users.add(component));
      }
    }
    return componentsByScript.getOrDefault(script, List.of());
  }

  private List<ScriptUse> find() {
    List<ScriptUse> found = new ArrayList<>();
    for (EntityFile script : model.files(Format.Trait.SCRIPT)) {
      String text = script.document().text();
      if (wanted.size() > FEW_NAMES || wanted.keySet().stream().anyMatch(text::contains)) {
        List<String> lines = text.lines().toList();
        linesIn(script)
            .forEach(line -> found.add(new ScriptUse(script, line, lines.get(line - 1).strip())));
      }
    }
    return found;
  }

  private Set<Integer> linesIn(EntityFile script) {
    List<LuaToken> tokens =
        LuaToken.in(script.document().text()).stream()
            .filter(each -> each.kind() != LuaToken.Kind.COMMENT)
            .toList();
    Set<Integer> lines = new TreeSet<>();
    for (int at = 0; at < tokens.size(); at++) {
      BiPredicate<EntityFile, Form> counts = wanted.get(tokens.get(at).text());
      Form form = counts == null ? null : formAt(tokens, at);
      if (counts != null && form != null && counts.test(script, form)) {
        lines.add(tokens.get(at).line());
      }
    }
    return lines;
  }

  private static @Nullable Form formAt(List<LuaToken> tokens, int at) {
    LuaToken.Kind kind = tokens.get(at).kind();
    if (kind == LuaToken.Kind.STRING) {
      return Form.STRING;
    }
    if (at < 2) {
      return null;
    }
    LuaToken before = tokens.get(at - 1);
    String owner = tokens.get(at - 2).text();
    if (kind != LuaToken.Kind.NAME) {
      return before.isSymbol("(") && owner.equals("spawn") ? Form.SPAWNED : null;
    }
    if (before.isSymbol(".")) {
      return owner.equals("self") ? Form.SELF_FIELD : Form.FIELD;
    }
    boolean key =
        Stream.of("{", ",", ";").anyMatch(before::isSymbol)
            && at + 1 < tokens.size()
            && tokens.get(at + 1).isSymbol("=");
    return key ? Form.FIELD : before.isSymbol(":") ? Form.METHOD : null;
  }
}

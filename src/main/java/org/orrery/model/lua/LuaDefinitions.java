package org.orrery.model.lua;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.orrery.model.ProjectModel;
import org.orrery.model.Scripts;
import org.orrery.schema.ActionDef;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;
import org.orrery.schema.Wire;

/**
 * Writes the script API and a project's classes, components, records and actions in the annotations
 * of the Lua language server. Everything that comes from the project is in a comment.
 */
public final class LuaDefinitions {
  /** The start of every definitions file, by which one is recognised. */
  public static final String HEADING =
      "---@meta\n-- Orrery wrote this file from the project's schemas, and replaces it.\n";

  private static final Pattern TYPE_NAME = Pattern.compile("(?m)^---@(?:class|alias) (\\w+)");
  private static final Pattern FIELD_NAME = Pattern.compile("(?m)^---@field (\\w+)");

  /** The language server reads these words as a field's scope, and not as its name. */
  private static final Set<String> SCOPES = Set.of("public", "protected", "private", "package");

  private final ProjectModel model;
  private final Schema schema;
  private final String api = readApi();
  private final StringBuilder out = new StringBuilder();

  /** The Lua type of each definition, by its kind and name. */
  private final Map<List<String>, String> types = new HashMap<>();

  /** The type names in use. A definition whose name is taken gets its kind added. */
  private final Set<String> taken =
      new HashSet<>(
          List.of(
              "ActionName",
              "any",
              "nil",
              "boolean",
              "string",
              "number",
              "integer",
              "function",
              "table",
              "thread",
              "userdata",
              "unknown",
              "true",
              "false",
              "fun",
              "self"));

  public LuaDefinitions(ProjectModel model) {
    this.model = model;
    schema = model.schema();
    TYPE_NAME.matcher(api).results().forEach(each -> taken.add(each.group(1)));
    types.put(List.of("Class", Schema.BASE_CLASS), "Entity");
    schema.components().keySet().forEach(name -> typeOf("Component", name));
    schema.classes().keySet().forEach(name -> typeOf("Class", name));
    schema.records().keySet().forEach(name -> typeOf("Record", name));
    schema.components().keySet().forEach(this::scriptTypeOf);
  }

  /** The type of the table that a component's script returns. */
  public String scriptTypeOf(String component) {
    return typeOf("Table", component + "Script");
  }

  /**
   * The actions that a component always hears, for each of which its script may have a function.
   */
  public static List<String> heardBy(ClassDef component) {
    return component.wires().stream()
        .filter(wire -> !wire.sends() && !wire.action().isEmpty())
        .map(Wire::action)
        .distinct()
        .toList();
  }

  /** A name as the key of a table or a class. */
  public static String key(String name) {
    return LuaToken.isName(name) && !SCOPES.contains(name) ? name : "[" + quoted(name) + "]";
  }

  /** The whole file. */
  public String text() {
    out.setLength(0);
    out.append(HEADING).append(api.replaceFirst("^---@meta\\R", ""));
    out.append("\n---@alias ActionName\n");
    schema.actions().values().forEach(action -> line("| " + quoted(action.name()), action.doc()));

    out.append("\n---@class Entity\n");
    String entityBlock =
        api.substring(api.indexOf("---@class Entity"), api.indexOf("local Entity"));
    Set<String> known =
        FIELD_NAME
            .matcher(entityBlock)
            .results()
            .map(each -> each.group(1))
            .collect(Collectors.toSet());
    fields(schema.classNamed(Schema.BASE_CLASS), known);
    for (ClassDef component : schema.components().values()) {
      if (!known.contains(component.name())) {
        line(
            "@field " + key(component.name()) + "? " + typeOf("Component", component.name()),
            component.doc());
      }
    }
    known.addAll(schema.classNamed(Schema.BASE_CLASS).members().keySet());
    schema.classes().values().stream()
        .filter(each -> !each.name().equals(Schema.BASE_CLASS))
        .forEach(each -> block("Class", "Entity", each, known));
    schema.records().values().forEach(each -> block("Record", "Record", each, Set.of()));
    for (ClassDef component : schema.components().values()) {
      block("Component", "Component", component, Set.of());
      if (Scripts.definitionFor(model, component).isPresent()) {
        scriptBlock(component);
      }
    }
    return out.toString();
  }

  private void block(String kind, String base, ClassDef def, Set<String> inherited) {
    out.append('\n');
    String parent = def.lineage().size() > 1 ? typeOf(kind, def.lineage().get(1)) : base;
    // In a loop of definitions that extend each other, each stands alone.
    boolean loops =
        def.lineage().size() > 1
            && schema.named(def.lineage().get(1), !kind.equals("Class")).isA(def.name());
    line("@class " + typeOf(kind, def.name()) + ": " + (loops ? base : parent), def.doc());
    fields(def, inherited);
  }

  private void fields(ClassDef def, Set<String> inherited) {
    for (MemberDef member : def.members().values()) {
      if (!inherited.contains(member.name())) {
        boolean optional =
            !member.isList()
                && (member.type() == ValueType.ENTITY || member.type() == ValueType.DESCRIPTOR);
        line(
            "@field " + key(member.name()) + (optional ? "? " : " ") + typeOf(member),
            member.doc() + (member.isMutable() ? "" : " Constant."));
      }
    }
  }

  private void scriptBlock(ClassDef component) {
    String self = typeOf("Component", component.name());
    out.append("\n---@class ").append(scriptTypeOf(component.name())).append('\n');
    api.substring(api.indexOf("---@class Script\n"))
        .lines()
        .skip(1)
        .takeWhile(line -> line.startsWith("---@field"))
        .forEach(line -> out.append(line.replace("self: Component", "self: " + self)).append('\n'));
    for (String name : heardBy(component)) {
      ActionDef action = schema.actions().get(name);
      line(
          "@field " + key(name) + "? fun(self: " + self + ", action: Action)",
          action == null ? "" : action.doc());
    }
    line(
        "@field [string] fun(self: " + self + ", ...: any): any",
        "A timer's function, or a helper.");
  }

  private String typeOf(MemberDef member) {
    String type =
        switch (member.type()) {
          case INT, DESCRIPTOR -> "integer";
          case FLOAT -> "number";
          case BOOL -> "boolean";
          case VEC2, VEC3 -> "Vec3";
          case ENUM ->
              member.choices().isEmpty()
                  ? "string"
                  : member.choices().stream()
                      .map(LuaDefinitions::quoted)
                      .collect(Collectors.joining("|"));
          case ENTITY -> types.getOrDefault(List.of("Class", member.targetClass()), "Entity");
          case RECORD -> types.getOrDefault(List.of("Record", member.targetClass()), "Record");
          default -> "string";
        };
    return !member.isList()
        ? type
        : member.type() == ValueType.ENUM ? "(" + type + ")[]" : type + "[]";
  }

  private String typeOf(String kind, String name) {
    return types.computeIfAbsent(
        List.of(kind, name),
        absent -> {
          String type = name.replaceAll("^\\d|[^\\p{L}\\p{Nd}_]", "_");
          while (!taken.add(type)) {
            type += kind;
          }
          return type;
        });
  }

  /** Writes one annotation. The {@code #} keeps a description from being read as part of a type. */
  private void line(String annotation, String doc) {
    String text = doc.replaceAll("[\\p{Cc}\\s]+", " ").strip();
    out.append("---").append(annotation).append(text.isEmpty() ? "" : " # " + text).append('\n');
  }

  private static String quoted(String text) {
    return '"'
        + Pattern.compile("[\\p{Cntrl}\"\\\\]")
            .matcher(text)
            .replaceAll(
                each -> String.format(Locale.ROOT, "\\\\%03d", (int) each.group().charAt(0)))
        + '"';
  }

  private static String readApi() {
    try (InputStream in = LuaDefinitions.class.getResourceAsStream("/org/orrery/script/api.lua")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8)
          .replace("\r\n", "\n");
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}

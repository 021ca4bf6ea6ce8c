package org.orrery.build.flat;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.ProjectModel;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;
import org.orrery.schema.Schema;
import org.orrery.schema.value.Numbers;

/** Writes a Markdown page that lists what the game's code must register and read. */
final class ProgrammerSheet {
  private static final Pattern SPECIAL =
      Pattern.compile("[\\\\`*\\[\\]<>|&~$]|#$|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])");

  private final ProjectModel model;
  private final StringBuilder text = new StringBuilder();
  private final Map<String, Owner> classes = new TreeMap<>();
  private final Map<String, Owner> components = new TreeMap<>();

  /** A game that has no spot light need not know of them. */
  private boolean hasSpotLights;

  /** A class or component in use. */
  private record Owner(ClassDef def, Set<Long> types, Map<String, MemberDef> members) {
    Owner(ClassDef def) {
      this(def, new TreeSet<>(), new LinkedHashMap<>(def.members()));
    }
  }

  private ProgrammerSheet(ProjectModel model) {
    this.model = model;
  }

  /**
   * Writes the sheet. The function gives a file's path in the build, or an empty string if it has
   * none.
   */
  static BuildFile of(ProjectModel model, Function<EntityFile, String> places) {
    ProgrammerSheet sheet = new ProgrammerSheet(model);
    model.catalog().descriptors().forEach(sheet::gather);
    model.files(Format.Trait.INSTANCES).forEach(file -> file.root().walk(sheet::gatherOwn));
    model
        .files(Format.Trait.PARTS)
        .forEach(group -> group.tree().parts().forEach(sheet::gatherPart));
    sheet.write(places);
    return BuildFile.of(sheet.text.toString());
  }

  private void gather(Entity entity) {
    long type = requireNonNull(entity.type()).value();
    owner(entity, "").types().add(type);
    entity.blueprint().components().forEach(name -> owner(entity, name).types().add(type));
    noteSpotLight(entity);
    for (Member member : Members.withInferredTypes(entity)) {
      owner(entity, member.path().component())
          .members()
          .putIfAbsent(member.path().name(), member.def());
    }
  }

  /**
   * Collects a part's class, which the game must register too. A member that appears only as a
   * property counts as constant.
   */
  private void gatherPart(Entity part) {
    if (!part.classDef().name().isEmpty()) {
      noteSpotLight(part);
      Owner owner = owner(part, "");
      Fields.paths(part)
          .forEach(
              path -> {
                if (path.component().isEmpty()) {
                  owner
                      .members()
                      .putIfAbsent(
                          path.name(),
                          MemberDef.plain(
                              path.name(),
                              Members.def(part, path).type(),
                              "A property in " + part.document().fileName() + ".",
                              Set.of(MemberDef.Flag.UNDECLARED)));
                }
              });
    }
  }

  private void noteSpotLight(Entity entity) {
    hasSpotLights |=
        entity.classDef().isA("Light")
            && Members.value(entity, MemberPath.of("kind")).equals("spot");
  }

  /** The members of a class or component, without what only unused spot lights need. */
  private List<MemberDef> needed(Owner owner) {
    Schema schema = model.schema();
    return owner.members().values().stream()
        .filter(def -> hasSpotLights || !schema.isSpotAngle(def))
        .map(
            def ->
                hasSpotLights || !schema.isOfBuiltInLight(def)
                    ? def
                    : def.withChoices(
                        def.choices().stream().filter(word -> !word.equals("spot")).toList()))
        .toList();
  }

  /** Collects the members and components that an instance has and its descriptor lacks. */
  private void gatherOwn(Entity entity) {
    if (entity.isInstance()) {
      Fields.paths(entity)
          .forEach(
              path -> {
                Owner owner = owner(entity, path.component());
                owner.types().add(requireNonNull(entity.type()).value());
                if (!owner.members().containsKey(path.name())) {
                  gather(entity);
                }
              });
    }
  }

  private Owner owner(Entity entity, String component) {
    return component.isEmpty()
        ? classes.computeIfAbsent(entity.classDef().name(), name -> new Owner(entity.classDef()))
        : components.computeIfAbsent(
            component, name -> new Owner(model.schema().componentNamed(name)));
  }

  private void write(Function<EntityFile, String> places) {
    text.append(
            "# Programmer's sheet\n\nLoad the libraries, then a template or a save. Every asset path starts from this folder.\n")
        .append(
            "Read constant members from the descriptor. Read and write saved ones on the entity.\n")
        .append("Space is ")
        .append(model.settings().rightHanded() ? "right" : "left")
        .append("-handed with Y up, and rotations are in degrees.\n\n## Files\n");
    head("File", "Kind", "Entities");
    for (EntityFile file : model.files()) {
      if (file.holdsEntities() && !places.apply(file).isEmpty()) {
        row(places.apply(file), file.format().noun(), Integer.toString(file.size()));
      }
    }
    text.append("\n## To register\n\n- Classes: ").append(names(classes.keySet()));
    text.append("\n- Components: ")
        .append(names(components.keySet()))
        .append("\n\n## Type numbers\n");
    head("Type", "Label", "Class", "Components", "Saved", "Library");
    for (Entity descriptor : model.catalog().descriptors()) {
      row(
          String.valueOf(descriptor.type()),
          descriptor.name(),
          descriptor.classDef().name(),
          String.join(", ", descriptor.blueprint().components()),
          descriptor.blueprint().isTransient() ? "never" : "yes",
          places.apply(descriptor.file()));
    }
    classes.values().forEach(owner -> section("Class", owner));
    components.values().forEach(owner -> section("Component", owner));
    for (ClassDef record : model.schema().records().values()) {
      text.append("\n## Record ").append(escaped(record.name())).append('\n');
      text.append(record.doc().isEmpty() ? "" : "\n" + escaped(record.doc()) + "\n");
      members("Record", List.copyOf(record.members().values()));
    }
  }

  private static String names(Set<String> names) {
    return names.isEmpty() ? "none" : escaped(String.join(", ", names));
  }

  private void section(String noun, Owner owner) {
    ClassDef def = owner.def();
    text.append("\n## ").append(noun).append(' ').append(escaped(def.name())).append("\n\n");
    text.append(
        owner.types().isEmpty()
            ? "Only for the parts of groups"
            : owner.types().size() == 1 ? "Type " : "Types ");
    text.append(owner.types().stream().map(String::valueOf).collect(Collectors.joining(", ")))
        .append('.');
    if (def.lineage().size() > 1) {
      text.append(" Extends ").append(escaped(def.lineage().get(1))).append('.');
    }
    text.append(def.doc().isEmpty() ? "" : " " + escaped(def.doc())).append('\n');
    members("Constant", needed(owner).stream().filter(each -> !isSaved(each)).toList());
    members("Saved", needed(owner).stream().filter(this::isSaved).toList());
  }

  private boolean isSaved(MemberDef def) {
    return def.isMutable() || (def.isDerived() && model.formulas().variesByInstance(def));
  }

  private void members(String heading, List<MemberDef> members) {
    if (members.isEmpty()) {
      text.append("\nNo ").append(heading.toLowerCase(Locale.ROOT)).append(" members.\n");
      return;
    }
    head(heading + " member", "Type", "Default", "Notes");
    for (MemberDef def : members) {
      String start =
          def.defaultFrom().isEmpty()
              ? String.join("; ", def.defaults())
              : "as " + def.defaultFrom();
      row(
          def.name(),
          type(def),
          start,
          def.isDerived()
              ? (def.doc() + " The build works it out as " + def.formula() + ".").strip()
              : def.doc());
    }
  }

  private static String type(MemberDef def) {
    return Stream.of(
            def.isList() ? "list of " + def.typeWord() : def.typeWord(),
            def.choices().isEmpty() ? "" : "one of " + String.join(" ", def.choices()),
            def.targetClass().isEmpty() || def.isRecord() ? "" : "of class " + def.targetClass(),
            Double.isFinite(def.min()) ? "at least " + Numbers.format(def.min(), 9) : "",
            Double.isFinite(def.max()) ? "at most " + Numbers.format(def.max(), 9) : "",
            def.isRequired() ? "required" : "")
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(", "));
  }

  private void head(String... titles) {
    text.append('\n');
    row(titles);
    text.append("|---".repeat(titles.length)).append("|\n");
  }

  private void row(String... cells) {
    text.append(
        Stream.of(cells)
            .map(ProgrammerSheet::escaped)
            .collect(Collectors.joining(" | ", "| ", " |\n")));
  }

  private static String escaped(String words) {
    return SPECIAL.matcher(words.replaceAll("(\\R|\\p{Cntrl})+", " ")).replaceAll("\\\\$0");
  }
}

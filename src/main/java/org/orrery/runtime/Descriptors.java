package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Groups;
import org.orrery.model.ProjectModel;
import org.orrery.model.Scripts;
import org.orrery.model.TypeId;
import org.orrery.schema.ClassDef;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;

/** The descriptors of a project, and the classes that make entities from them. */
public final class Descriptors {
  /** The built-in components. */
  private static final Map<String, Supplier<? extends Component>> BUILT_IN =
      Map.ofEntries(
          Map.entry("Health", Health::new),
          Map.entry("AnimatedNode", AnimatedNode::new),
          Map.entry("CameraController", CameraController::new),
          Map.entry("Collider", Collider::new),
          Map.entry("InputReceiver", InputReceiver::new),
          Map.entry("Lifetime", Lifetime::new),
          Map.entry("Orbit", Motion.Orbit::new),
          Map.entry("PathFollower", PathFollower::new),
          Map.entry("Relay", Relay::new),
          Map.entry("Spin", Motion.Spin::new),
          Map.entry("Thrust", Motion.Thrust::new),
          Map.entry("Spawner", Spawner::new));

  /**
   * A project's own component may have one of these names and another meaning. It gets the built-in
   * behaviour only if it declares these members.
   */
  private static final Map<String, List<String>> REQUIRED_MEMBERS =
      Map.of(
          "Collider", List.of("shape", "radius", "extent", "solid"),
          "PathFollower", List.of("points", "speed", "mode", "face"),
          "Relay", List.of("when", "if", "send", "to"));

  /** Counts the calls of {@link #refresh}. */
  int revision;

  private final ProjectModel model;
  private final @Nullable ProjectFiles files;
  private final Map<String, Descriptor> byLabel = new HashMap<>();
  private final Map<String, Optional<ScriptRunner.Source>> scripts = new HashMap<>();
  private final Map<Long, Descriptor> byType = new TreeMap<>();
  private final Map<Entity, ValueDefaults> parts = new HashMap<>();
  private final Map<String, Supplier<? extends GameEntity>> classes = new HashMap<>();
  private final Map<String, Supplier<? extends Component>> components = new HashMap<>();

  /** {@code files} is null for a project that the editor has open. */
  Descriptors(ProjectModel model, @Nullable ProjectFiles files) {
    this.model = model;
    this.files = files;
    refresh();
  }

  /**
   * Reads every library, schema and group in a folder and below it. It may be a project or a build.
   *
   * @throws IOException if the folder cannot be read, or one of those files does not parse
   */
  public static Descriptors load(Path folder) throws IOException {
    ProjectFiles files = new ProjectFiles(folder);
    Descriptors descriptors = new Descriptors(files.model(), files);
    // Read now, as a template that is loaded later can change which undeclared members are saved.
    descriptors.byType.values().forEach(Descriptor::template);
    return descriptors;
  }

  /** Reads a template or save from disk, replacing any that was read earlier. */
  EntityFile hierarchy(Path file) throws IOException {
    return requireNonNull(files).hierarchy(file);
  }

  void readChangedFiles() throws IOException {
    if (files != null && files.readChanged()) {
      refresh();
    }
  }

  /** Reads the descriptors again from the model, which may have changed. */
  void refresh() {
    revision++;
    byType.clear();
    byLabel.clear();
    parts.clear();
    scripts.clear();
    model.catalog().descriptors().stream()
        .map(Descriptor::new)
        .forEach(each -> byType.put(each.type(), each));
    byType.values().forEach(each -> byLabel.putIfAbsent(each.label(), each));
  }

  /** Every descriptor, ordered by type. */
  public List<Descriptor> all() {
    return List.copyOf(byType.values());
  }

  /** The descriptor of a type. */
  public Optional<Descriptor> find(long type) {
    return Optional.ofNullable(byType.get(type));
  }

  /** The first descriptor with a label. */
  public Optional<Descriptor> find(String label) {
    return Optional.ofNullable(byLabel.get(label));
  }

  /**
   * Registers the factory for entities of a class, and of its subclasses that have no factory of
   * their own. Returns this.
   */
  public Descriptors registerClass(String className, Supplier<? extends GameEntity> factory) {
    classes.put(className, factory);
    return this;
  }

  /** As {@link #registerClass}, for a component. It may replace a built-in one, or a script. */
  public Descriptors registerComponent(String className, Supplier<? extends Component> factory) {
    components.put(className, factory);
    return this;
  }

  /**
   * Creates and initializes an entity with its components and its group's parts. {@link Game#add}
   * puts it in a game.
   *
   * @throws IllegalArgumentException if no library defines the type
   */
  public GameEntity create(long type) {
    Descriptor descriptor =
        find(type)
            .orElseThrow(
                () -> new IllegalArgumentException("No library defines type " + type + "."));
    GameEntity entity = make(descriptor.template(), descriptor);
    addParts(entity);
    return entity;
  }

  /** Creates and initializes the parts of an entity's group. */
  void addParts(GameEntity entity) {
    List<GameEntity> made = new ArrayList<>(0);
    for (Groups.ExpandedPart fitted : Groups.partsOf(entity.template().source())) {
      GameEntity part = make(templateOf(fitted.part()), descriptorOf(fitted.part()));
      part.parent = fitted.parent() < 0 ? entity : made.get(fitted.parent());
      part.parent.children.add(part);
      made.add(part);
    }
    entity.parts = List.copyOf(made);
  }

  ValueDefaults templateOf(Entity part) {
    return parts.computeIfAbsent(part, ValueDefaults::of);
  }

  @Nullable Descriptor descriptorOf(Entity part) {
    TypeId type = part.type();
    return type == null ? null : byType.get(type.value());
  }

  private GameEntity make(ValueDefaults template, @Nullable Descriptor descriptor) {
    ClassDef def = template.source().classDef();
    GameEntity entity =
        def.lineage().stream()
            .flatMap(name -> Stream.ofNullable(classes.get(name)))
            .findFirst()
            .<GameEntity>map(Supplier::get)
            .orElseGet(GameEntity::new);
    entity.bind(template, descriptor);
    template.members().keySet().stream()
        .filter(name -> !name.isEmpty())
        .forEach(name -> addComponent(entity, name));
    if (def.isA("Sprite")) {
      attach(entity, new SpriteAnimation(), "", entity.values());
    }
    if (entity.values().isOfType(ActiveSystem.MEMBER, ValueType.ENTITY)) {
      attach(entity, new ActiveSystem(), "", entity.values());
    }
    entity.callHook(Lifecycle::init);
    return entity;
  }

  /** Adds a component that the entity's descriptor has, and its script if it has one. */
  void addComponent(GameEntity entity, String name) {
    ClassDef def = schema().componentNamed(name);
    Component component =
        def.lineage().stream()
            .flatMap(each -> Stream.ofNullable(factoryOf(each, def)))
            .findFirst()
            .<Component>map(Supplier::get)
            .orElseGet(Component::new);
    attach(entity, component, name, new Values(entity, entity.template().slotsOf(name)));
    scriptOf(name).ifPresent(source -> ScriptComponent.addTo(component, source));
  }

  private @Nullable Supplier<? extends Component> factoryOf(String name, ClassDef def) {
    return components.containsKey(name)
        ? components.get(name)
        : def.members().keySet().containsAll(REQUIRED_MEMBERS.getOrDefault(name, List.of()))
            ? BUILT_IN.get(name)
            : null;
  }

  /** The script of a component, unless the game has registered a class in its place. */
  Optional<ScriptRunner.Source> scriptOf(String component) {
    return components.containsKey(component)
        ? Optional.empty()
        : scripts.computeIfAbsent(
            component,
            name ->
                Scripts.definitionFor(model, schema().componentNamed(name))
                    .map(ScriptRunner.Source::of));
  }

  private static void attach(GameEntity entity, Component component, String name, Values values) {
    component.bind(entity, name, values);
    entity.components.add(component);
  }

  Schema schema() {
    return model.schema();
  }

  /** The sign of the Z direction in which an entity faces. */
  int forward() {
    return model.settings().rightHanded() ? -1 : 1;
  }
}

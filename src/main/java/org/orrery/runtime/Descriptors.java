package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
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
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.format.Formats;
import org.orrery.format.ProjectFolder;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Groups;
import org.orrery.model.ProjectModel;
import org.orrery.model.TypeId;
import org.orrery.schema.ClassDef;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;
import org.orrery.storage.DocumentStore;
import org.orrery.variant.Variant;
import org.orrery.variant.VariantFault;
import org.orrery.variant.Variants;
import org.orrery.xml.XmlException;

/** The descriptors of a project, and the classes that make entities from them. */
public final class Descriptors {
  private final ProjectModel model;
  private final Documents documents;
  private final Map<Long, Descriptor> byType = new TreeMap<>();
  private final Map<Entity, ValueDefaults> parts = new HashMap<>();
  private final Map<String, Supplier<? extends GameEntity>> classes = new HashMap<>();
  private final Map<String, Supplier<? extends Component>> components = new HashMap<>();

  Descriptors(ProjectModel model, Documents documents) {
    this.model = model;
    this.documents = documents;
    model.catalog().descriptors().stream()
        .map(Descriptor::new)
        .forEach(each -> byType.put(each.type(), each));
    components.putAll(
        Map.of(
            "Health",
            Health::new,
            "AnimatedNode",
            AnimatedNode::new,
            "CameraController",
            CameraController::new,
            "InputReceiver",
            InputReceiver::new,
            "Lifetime",
            Lifetime::new,
            "Orbit",
            Motion.Orbit::new,
            "Spin",
            Motion.Spin::new,
            "Thrust",
            Motion.Thrust::new,
            "Spawner",
            Spawner::new));
  }

  /**
   * Reads every library, schema and group in a folder and below it. It may be a project or a build.
   *
   * @throws IOException if the folder cannot be read, or one of those files does not parse
   */
  public static Descriptors load(Path folder) throws IOException {
    Path project = folder.toRealPath();
    if (!Files.isDirectory(project)) {
      throw new NotDirectoryException(folder.toString());
    }
    List<Document> read = new ArrayList<>();
    for (Path file : ProjectFolder.files(project)) {
      Format format = requireNonNull(Formats.named(file));
      if (format.dialect() == null && !format.has(Format.Trait.INSTANCES)) {
        read.add(read(file));
      }
    }
    Documents documents = new Documents(read);
    Descriptors descriptors =
        new Descriptors(new ProjectModel(project, documents, Formats::of), documents);
    descriptors.refuseBrokenVariants();
    return descriptors;
  }

  private static Document read(Path file) throws IOException {
    Document document = new DocumentStore().load(file);
    XmlException fault = document.fault();
    if (fault != null) {
      throw new IOException(
          file
              + ":"
              + fault.position().line()
              + ":"
              + fault.position().column()
              + ": "
              + fault.reason());
    }
    return document;
  }

  /** Reads a template or save from disk, replacing any that was read earlier. */
  EntityFile hierarchy(Path file) throws IOException {
    Document document = read(file.toRealPath());
    if (!Formats.of(document).has(Format.Trait.INSTANCES)) {
      throw new IOException(file + ": it is neither a template nor a save.");
    }
    model
        .files(Format.Trait.INSTANCES)
        .forEach(earlier -> documents.removeWithoutUndo(earlier.document()));
    documents.addFromDisk(
        Variants.chainOf(
            document,
            base ->
                Files.isRegularFile(base) && documents.at(base) == null
                    ? new DocumentStore().load(base)
                    : null));
    refuseBrokenVariants();
    return requireNonNull(model.file(document));
  }

  /** A game must not start without a variant's base, or without a change whose entity is gone. */
  private void refuseBrokenVariants() throws IOException {
    for (EntityFile file : model.files()) {
      Variant variant = file.variant();
      Optional<String> error =
          variant == null
              ? Optional.empty()
              : VariantFault.in(variant).stream()
                  .filter(VariantFault::isError)
                  .map(VariantFault::message)
                  .findFirst();
      if (error.isPresent()) {
        throw new IOException(file.document().path() + ": " + error.get());
      }
    }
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
    return byType.values().stream().filter(each -> each.label().equals(label)).findFirst();
  }

  /**
   * Registers the factory for entities of a class, and of its subclasses that have no factory of
   * their own. Returns this.
   */
  public Descriptors registerClass(String className, Supplier<? extends GameEntity> factory) {
    classes.put(className, factory);
    return this;
  }

  /** As {@link #registerClass}, for a component. It may replace a built-in one. */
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
    GameEntity entity = make(descriptor.template, descriptor);
    List<GameEntity> made = new ArrayList<>();
    for (Groups.ExpandedPart fitted : Groups.partsOf(descriptor.template.source())) {
      TypeId number = fitted.part().type();
      GameEntity part =
          make(
              parts.computeIfAbsent(fitted.part(), ValueDefaults::of),
              number == null ? null : byType.get(number.value()));
      part.parent = fitted.parent() < 0 ? entity : made.get(fitted.parent());
      part.parent.children.add(part);
      made.add(part);
    }
    return entity;
  }

  private GameEntity make(ValueDefaults template, @Nullable Descriptor descriptor) {
    ClassDef def = template.source().classDef();
    GameEntity entity = instantiate(def, classes, GameEntity::new);
    entity.bind(template, descriptor);
    template
        .members()
        .forEach(
            (name, slots) -> {
              if (!name.isEmpty()) {
                attach(
                    entity,
                    instantiate(schema().componentNamed(name), components, Component::new),
                    name,
                    new Values(entity, slots));
              }
            });
    if (def.isA("Sprite")) {
      attach(entity, new SpriteAnimation(), "", entity.values());
    }
    if (entity.values().isOfType(ActiveSystem.MEMBER, ValueType.ENTITY)) {
      attach(entity, new ActiveSystem(), "", entity.values());
    }
    entity.callHook(Lifecycle::init);
    return entity;
  }

  private static void attach(GameEntity entity, Component component, String name, Values values) {
    component.bind(entity, name, values);
    entity.components.add(component);
  }

  private static <T> T instantiate(
      ClassDef def, Map<String, Supplier<? extends T>> factories, Supplier<T> plain) {
    return def.lineage().stream()
        .flatMap(name -> Stream.ofNullable(factories.get(name)))
        .findFirst()
        .<T>map(Supplier::get)
        .orElseGet(plain);
  }

  Schema schema() {
    return model.schema();
  }

  /** The sign of the Z direction in which an entity faces. */
  int forward() {
    return model.settings().rightHanded() ? -1 : 1;
  }
}

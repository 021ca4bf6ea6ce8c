package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityScope;
import org.orrery.scene.Transforms;

/**
 * An entity of a running game. A game extends this class and registers the subclass. An entity with
 * no registered class is a plain {@code GameEntity}.
 */
public class GameEntity extends Lifecycle {
  /** The components, each followed by its script, and then any behaviour of the entity's class. */
  final List<Component> components = new ArrayList<>(0);

  final List<Actions.Connection> connections = new ArrayList<>(0);
  final List<Runnable> waiting = new ArrayList<>(0);
  final Set<GameEntity> children = new LinkedHashSet<>(0);
  @Nullable Game game;
  @Nullable Pool pool;
  @Nullable GameEntity parent;

  /** The instance that it was loaded from, if any. */
  @Nullable Entity loaded;

  @Nullable Animator animator;

  /** The object that stands for it in scripts, once a script has used it. */
  @Nullable LuaEntity inScripts;

  /** The parts of its group, at every depth. */
  List<GameEntity> parts = List.of();

  long id;
  int revision;
  boolean active;
  boolean ended;
  boolean frozen;
  boolean postLoaded;

  /** Whether it may have moved since the colliders at and below it were placed. */
  boolean moved;

  private @Nullable ValueDefaults template;
  private @Nullable Descriptor descriptor;
  private @Nullable Values values;

  /**
   * The current state of an animation. For a sprite the frame is a cell of its sheet.
   *
   * @param frame the position among the mesh's frames
   * @param fromFrame the frame of the sequence that is fading out
   * @param fromWeight the weight of that sequence, which falls from 1 to 0
   */
  public record Pose(double frame, double fromFrame, double fromWeight) {}

  /** Creates an entity. Its values and components are available from {@link #init} on. */
  public GameEntity() {}

  final void bind(ValueDefaults made, @Nullable Descriptor from) {
    if (template != null) {
      throw new IllegalStateException(
          "The factory of " + className() + " must make a new entity each time.");
    }
    template = made;
    descriptor = from;
    values = new Values(this, requireNonNull(made.members().get("")));
  }

  /** Takes a changed descriptor or part. The components are the caller's to change. */
  final void rebind(ValueDefaults changed, @Nullable Descriptor from) {
    template = changed;
    descriptor = from;
    values().rebind(changed.slotsOf(""));
  }

  final void noteChange(String member) {
    revision++;
    if (game != null) {
      switch (member) {
        case "position", "rotation", "scale", "solid" -> game.collisions.noteMove(this);
        case "name" -> game.registry.forgetNames();
        default -> {}
      }
    }
  }

  /** The entity itself or, for a part, the instance whose group it is in. */
  final GameEntity partsOwner() {
    GameEntity owner = this;
    while (owner.isPart() && owner.parent != null) {
      owner = owner.parent;
    }
    return owner;
  }

  /** The transform of the space that its position is in. */
  final Matrix4d parentTransform() {
    return parent == null ? new Matrix4d() : parent.worldTransform();
  }

  /** Whether it is of a class, has a component, or is made from a descriptor of that name. */
  final boolean isA(String name) {
    return EntityScope.is(template().source(), name);
  }

  final boolean needsUpdates() {
    return getClass() != GameEntity.class || components.stream().anyMatch(Component::needsUpdates);
  }

  final ValueDefaults template() {
    return requireNonNull(
        template, "An entity is made by Descriptors.create, and has no values before init().");
  }

  @Override
  public final GameEntity entity() {
    return this;
  }

  @Override
  public final Values values() {
    return requireNonNull(values, "An entity has no values before init().");
  }

  /** The number that references use, which no other entity of the game has. A part's is 0. */
  public final long id() {
    return id;
  }

  /** Its {@code name}, which may be empty. */
  public final String name() {
    return isPart() ? template().source().name() : values().text("name");
  }

  /** The entity's class name in the files. */
  public final String className() {
    return template().source().classDef().name();
  }

  /** The descriptor that the entity was made from. A part that names only a class has none. */
  public final Optional<Descriptor> descriptor() {
    return Optional.ofNullable(descriptor);
  }

  /** Whether it comes from its owner's group. A part is never saved. */
  public final boolean isPart() {
    return template().source().isPart();
  }

  /**
   * Whether the entity is in the scene, which it is while its world and its system are the current
   * ones.
   */
  public final boolean isActive() {
    return active;
  }

  /** The entity's parent, if any. */
  public final Optional<GameEntity> parent() {
    return Optional.ofNullable(parent);
  }

  /** A snapshot of its children, parts included. */
  public final List<GameEntity> children() {
    return List.copyOf(children);
  }

  /** The nearest descendant with a name. */
  public final Optional<GameEntity> child(String name) {
    Deque<GameEntity> todo = new ArrayDeque<>(children);
    while (!todo.isEmpty() && !todo.getFirst().name().equals(name)) {
      todo.addAll(todo.removeFirst().children);
    }
    return Optional.ofNullable(todo.peekFirst());
  }

  /** Its components, in the descriptor's order. */
  public final List<Component> components() {
    return components.stream().filter(each -> !each.className().isEmpty()).toList();
  }

  /** The component with a class name from the files. */
  public final Optional<Component> component(String className) {
    for (Component each : components) {
      if (!className.isEmpty() && each.className().equals(className)) {
        return Optional.of(each);
      }
    }
    return Optional.empty();
  }

  /** Its component of a class that the game registered. */
  public final <T extends Component> Optional<T> component(Class<T> type) {
    return components.stream().filter(type::isInstance).map(type::cast).findFirst();
  }

  /** Its position, rotation and scale relative to its parent. */
  public final Matrix4d localTransform() {
    return !values().has("scale")
        ? new Matrix4d()
        : Transforms.local(
            values().vector("position"), values().vector("rotation"), values().vector("scale"));
  }

  /** Its transform combined with its ancestors' transforms. */
  public final Matrix4d worldTransform() {
    Matrix4d world = localTransform();
    for (GameEntity above = parent; above != null; above = above.parent) {
      world.mulLocalAffine(above.localTransform());
    }
    return world;
  }

  /** The state of its animation, if it is a sprite or has an AnimatedNode, and has a sequence. */
  public final Optional<Pose> pose() {
    return animator == null ? Optional.empty() : animator.pose();
  }

  /**
   * Ends the entity and its descendants. They get no more updates, and are removed and disposed
   * after the step.
   */
  public final void end() {
    if (!ended) {
      game().end(this);
    }
  }

  /** Whether the entity or an ancestor has been ended. */
  public final boolean hasEnded() {
    return ended;
  }

  /** The entity's name or, if it has none, the title of its descriptor. */
  @Override
  public String toString() {
    return template == null ? "An entity" : name().isEmpty() ? template.source().title() : name();
  }

  /**
   * Returns this entity and its descendants, skipping each subtree whose top fails the test. It
   * does not recurse, because parts can nest to any depth.
   */
  final List<GameEntity> subtree(Predicate<GameEntity> enters) {
    if (children.isEmpty()) {
      return List.of(this);
    }
    List<GameEntity> all = new ArrayList<>();
    Deque<Iterator<GameEntity>> open = new ArrayDeque<>(List.of(List.of(this).iterator()));
    while (!open.isEmpty()) {
      GameEntity next = open.getFirst().hasNext() ? open.getFirst().next() : null;
      if (next == null) {
        open.pop();
      } else if (next == this || enters.test(next)) {
        all.add(next);
        open.push(next.children.iterator());
      }
    }
    return all;
  }

  final List<GameEntity> subtree() {
    return subtree(each -> true);
  }

  /** Calls a lifecycle hook on the entity and then on its components. */
  final void callHook(Consumer<Lifecycle> step) {
    step.accept(this);
    components.forEach(step);
  }

  final void postLoadOnce() {
    if (!postLoaded) {
      postLoaded = true;
      callHook(Lifecycle::postLoad);
    }
  }

  final void callHookInReverse(Consumer<Lifecycle> step) {
    for (int i = components.size() - 1; i >= 0; i--) {
      step.accept(components.get(i));
    }
    step.accept(this);
  }
}

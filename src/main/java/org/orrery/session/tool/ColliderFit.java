package org.orrery.session.tool;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.Bounds;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Colliders;
import org.orrery.model.Entity;
import org.orrery.model.Groups;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.preview.Placement;
import org.orrery.scene.Extents;
import org.orrery.scene.Look;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.session.ConstantEdit;
import org.orrery.session.Preview;
import org.orrery.session.Workspace;

/** Sizes and centres the selected entities' colliders to match what the entities draw. */
public final class ColliderFit {
  private ColliderFit() {}

  /** A member of the entity that holds its value: for an instance's constant, the descriptor. */
  private record Target(Entity owner, MemberPath path) {}

  /**
   * Fits the colliders in one undo step, or throws a refusal.
   *
   * @param which tests a collider's component name
   */
  public static void apply(ViewportTools tools, Predicate<String> which) {
    Workspace workspace = tools.workspace();
    Set<Entity> selected = workspace.selection().entities();
    Map<Target, String> values = new LinkedHashMap<>();
    for (Entity entity : selected) {
      for (String component : Colliders.of(entity)) {
        MemberPath radius = new MemberPath(component, "radius");
        boolean known =
            Stream.of("radius", "extent")
                .map(radius::sibling)
                .anyMatch(
                    path ->
                        values.containsKey(new Target(HintedMember.ownerOf(entity, path), path)));
        if (which.test(component) && !known) {
          fit(entity, component, measure(entity, tools.preview()), values);
        }
      }
    }
    if (values.isEmpty()) {
      throw new Refusal("Select an entity that has a Collider.");
    }

    List<Entity> owners = values.keySet().stream().map(Target::owner).distinct().toList();
    List<MemberPath> paths = values.keySet().stream().map(Target::path).distinct().toList();
    String step = "Fit the collider of " + Phrases.subject(owners);
    ConstantEdit edit =
        new ConstantEdit(
            workspace.project(),
            selected.stream().filter(each -> owners.contains(each.base())).toList(),
            paths);
    edit.include(step);
    workspace.history().run(step, transaction -> write(transaction, values));
    List<Entity> descriptors = owners.stream().filter(Entity::isDescriptor).toList();
    tools
        .hints()
        .offer(
            new HintTool.SharedChange(
                edit,
                paths.stream()
                    .mapToInt(
                        path -> workspace.model().catalog().affectedInstances(descriptors, path))
                    .max()
                    .orElse(0)));
  }

  /** Bases come first, so that a descriptor writes no value that it now inherits. */
  private static void write(Transaction transaction, Map<Target, String> values) {
    values.entrySet().stream()
        .sorted(
            Comparator.comparing(
                    (Map.Entry<Target, String> each) -> each.getKey().owner().isPlaced())
                .thenComparingInt(each -> each.getKey().owner().blueprint().chain().size()))
        .forEachOrdered(
            each -> {
              Entity owner = each.getKey().owner();
              MemberPath path = each.getKey().path();
              if (!Members.def(owner, path)
                  .type()
                  .syntax()
                  .same(Members.value(owner, path), each.getValue())) {
                MemberEdits.set(transaction, owner, path, each.getValue());
                transaction.flush();
              }
            });
  }

  private static void fit(
      Entity entity, String component, Bounds drawn, Map<Target, String> values) {
    ColliderShape.Kind kind = ColliderShape.Kind.of(entity, component);
    if (kind == null) {
      throw new Refusal("The shape of " + entity.quoted() + " must be sphere, box or capsule.");
    }
    // The longest side keeps three digits, and the other numbers get as many decimals.
    int decimals = Math.max(0, 2 - (int) Math.floor(Math.log10(Extents.longestSide(drawn))));
    BiConsumer<String, double[]> put =
        (name, numbers) -> {
          MemberPath path = new MemberPath(component, name);
          if (Members.def(entity, path).isDeclared()) {
            values.put(
                new Target(HintedMember.ownerOf(entity, path), path),
                Arrays.stream(numbers)
                    .mapToObj(number -> Numbers.format(number, decimals))
                    .collect(Collectors.joining(" ")));
          }
        };
    Vector3d size = drawn.size();
    Vector3d centre = drawn.center();
    if (kind != ColliderShape.Kind.BOX) {
      put.accept("radius", new double[] {kind.radiusScale(size) / 2});
    }
    if (kind != ColliderShape.Kind.SPHERE) {
      put.accept("extent", new double[] {size.x, size.y, size.z});
    }
    put.accept("offset", new double[] {centre.x, centre.y, centre.z});
  }

  /**
   * The bounds of an entity's mesh or sprite and its parts, in its own space, without its children.
   */
  private static Bounds measure(Entity entity, Preview preview) {
    Scene scene = new Scene();
    scene.setRightHanded(entity.file().isRightHanded());
    SceneNode top = scene.add(scene.root(), entity);
    top.setLook(lookOf(entity, preview));
    List<SceneNode> parts = new ArrayList<>();
    for (Groups.ExpandedPart each : Groups.partsOf(entity)) {
      SceneNode node = scene.add(each.parent() < 0 ? top : parts.get(each.parent()), entity);
      node.setTransform(Placement.of(each.part()).matrix());
      node.setVisible(!BoolSyntax.isFalse(Members.value(each.part(), MemberPath.VISIBLE)));
      node.setLook(lookOf(each.part(), preview));
      parts.add(node);
    }
    Bounds bounds = Extents.of(top);
    if (Extents.longestSide(bounds) <= 0) {
      throw new Refusal(
          entity.quoted()
              + " draws no mesh or sprite, so there is nothing to fit its collider to.");
    }
    return bounds;
  }

  private static @Nullable Look lookOf(Entity entity, Preview preview) {
    Look look = preview.appearances().lookOf(entity);
    if (look instanceof Look.Placeholder placeholder) {
      throw new Refusal(
          "The mesh or image of "
              + entity.quoted()
              + (placeholder.loading()
                  ? " is still loading. Try again in a moment."
                  : " is missing or cannot be read, so the collider cannot be fitted."));
    }
    return look;
  }
}

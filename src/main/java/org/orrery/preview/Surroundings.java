package org.orrery.preview;

import java.nio.file.Path;
import org.joml.Matrix4d;
import org.orrery.model.Entity;
import org.orrery.model.Groups;
import org.orrery.model.ModelChange;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;

/**
 * The scene around one user of a group, drawn in the group's own scene and space while the group is
 * edited in place. It owns its nodes, so they cannot be selected.
 */
public final class Surroundings implements PreviewSource {
  private final Entity host;
  private final EntitySceneBinding group;
  private final SceneNode node;
  private final EntitySceneBinding binding;

  /** The host is the entity that has the group's parts. */
  public Surroundings(Entity host, EntitySceneBinding group, Appearances appearances) {
    this.host = host;
    this.group = group;
    node = group.scene().add(group.scene().root(), this);
    node.setTransform(toGroup());
    group.setSetsSky(false);
    binding = new EntitySceneBinding(host.file().root(), appearances, group.scene(), this);
    binding.focus(host);
  }

  public Entity host() {
    return host;
  }

  SceneNode node() {
    return node;
  }

  /** The transform from the host's world to the group's space. */
  public Matrix4d toGroup() {
    return Placement.world(host).invertAffine();
  }

  public EntitySceneBinding binding() {
    return binding;
  }

  /** Whether the host still has the group's parts. */
  public boolean isValid() {
    return host.isLive() && group.subject().isLive() && Groups.of(host) == group.subject().file();
  }

  /** Applies a model change, and returns whether the scene may look different. */
  public boolean apply(ModelChange change) {
    Matrix4d transform = toGroup();
    if (!transform.equals(node.worldTransform())) {
      node.setTransform(transform);
    }
    return binding.apply(change);
  }

  /** Takes the surroundings out of the group's scene. */
  public void remove() {
    group.scene().remove(node);
    group.setSetsSky(true);
  }

  @Override
  public Scene scene() {
    return group.scene();
  }

  @Override
  public boolean isSky() {
    return false;
  }

  @Override
  public String title() {
    return host.title();
  }

  @Override
  public boolean isWaiting() {
    return binding.isWaiting();
  }

  @Override
  public boolean assetDecoded(Path file) {
    return binding.assetDecoded(file);
  }

  @Override
  public void reloadAssets() {
    binding.reloadAssets();
  }

  /** The entity that a node belongs to. Every node of the surroundings counts as the host's. */
  public static Entity entityOf(SceneNode node) {
    return node.owner() instanceof Surroundings around ? around.host : (Entity) node.owner();
  }
}

package org.orrery.runtime;

import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.orrery.schema.value.ActionSpec;
import org.orrery.schema.value.Numbers;

/** Creates an entity next to its own, with the same rotation, when it receives an action. */
final class Spawner extends Component {
  private static final String WAIT = "wait";

  @Override
  protected void load() {
    hear(ActionSpec.parse(values().text("action")).action(), this::fire);
  }

  @Override
  protected void descriptorChanged() {
    stopHearing();
    load();
  }

  @Override
  protected void update(double seconds) {
    double left = values().number(WAIT);
    if (left > 0) {
      values().set(WAIT, left > seconds + 1e-9 ? left - seconds : 0.0);
    }
  }

  private void fire(Action action) {
    Descriptor descriptor =
        game().descriptors().find(Numbers.unsigned(values().text("descriptor"))).orElse(null);
    GameEntity source = entity();
    // A dead entity spawns nothing, except in response to its own death, which may leave a
    // wreck.
    boolean ownDeath =
        action.sender() == source && List.of("OnDying", "OnDead").contains(action.name());
    if (descriptor == null) {
      game().report("The Spawner of '" + source + "' names no descriptor, so it makes nothing.");
    } else if (values().number(WAIT) <= 0 && (ownDeath || !source.frozen) && !source.ended) {
      values().set(WAIT, values().number("cooldown"));
      // If the spawner is a part, the new entity becomes a sibling of the part's owner.
      // Otherwise it would move with the owner.
      GameEntity owner = source.partsOwner();
      Matrix4d place =
          source.parent == null || owner == source
              ? new Matrix4d()
              : owner.parentTransform().invertAffine().mul(source.parent.worldTransform());
      Vector3d position = place.transformPosition(Motion.ahead(source, values().vector("offset")));
      if (!Motion.isInSpace(position)) {
        game().report("The Spawner of '" + source + "' is outside space, so it makes nothing.");
        return;
      }
      GameEntity made = game().descriptors().create(descriptor.type());
      if (made.values().has("position")) {
        made.values().set("position", position);
        made.values()
            .set(
                "rotation",
                owner == source
                    ? source.values().vector("rotation")
                    : place
                        .mul(source.localTransform())
                        .normalize3x3()
                        .getEulerAnglesZYX(new Vector3d())
                        .mul(180 / Math.PI));
      }
      game().add(made, owner.parent);
    }
  }
}

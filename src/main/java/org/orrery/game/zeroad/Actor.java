package org.orrery.game.zeroad;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;

/**
 * An actor after one variant has been chosen from each of its groups.
 *
 * @param tintRgb the colour that multiplies the texture where its alpha is 0, or null if the alpha
 *     is no such mask
 * @param transparent whether the texture's alpha cuts holes
 */
record Actor(
    @Nullable File mesh,
    @Nullable Decal decal,
    @Nullable File texture,
    @Nullable Integer tintRgb,
    boolean transparent,
    @Nullable Animation idle,
    List<Prop> props) {
  /** A path of the game, and the file that the layers give for it. */
  record File(String name, Path path) {
    boolean isCollada() {
      return AssetKind.extension(path).equals("dae");
    }
  }

  /** A rectangle on the ground. */
  record Decal(float width, float depth, float degrees, float x, float z) {}

  /** An animation, with its speed as a multiple of the file's own. */
  record Animation(File file, double speed) {}

  /** An actor that is attached to a named point of another. */
  record Prop(String point, Actor actor) {}

  /** This actor and its props, at any depth. */
  Stream<Actor> withProps() {
    return Stream.concat(Stream.of(this), props.stream().flatMap(prop -> prop.actor().withProps()));
  }
}

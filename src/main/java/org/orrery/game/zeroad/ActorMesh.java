package org.orrery.game.zeroad;

import java.nio.file.Path;
import org.orrery.asset.AssetException;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.MeshRecipe;

/**
 * The recipe for one mesh of an actor and all its props.
 *
 * @param founded whether to cut off the foundations that the ground would hide
 */
record ActorMesh(Path file, Actor actor, boolean founded, Skeletons skeletons)
    implements MeshRecipe {
  static final Material UNTEXTURED = Material.plain(0xb4b4b4);

  @Override
  public MeshData build(Sources sources) throws AssetException {
    return new ActorAssembler(sources, skeletons).assemble(actor, founded);
  }
}

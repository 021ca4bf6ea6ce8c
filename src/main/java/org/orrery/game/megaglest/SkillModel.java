package org.orrery.game.megaglest;

import java.nio.file.Path;
import java.util.List;
import org.orrery.asset.AssetException;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.MeshRecipe;

/** A unit's model, which plays once in the time that its skill takes. */
record SkillModel(Path file, String skill, double seconds) implements MeshRecipe {
  @Override
  public MeshData build(Sources files) throws AssetException {
    MeshData mesh = files.mesh(file);
    if (mesh.clips().isEmpty()) {
      return mesh;
    }
    int frames = mesh.clips().get(0).frames();
    return new MeshData(
        mesh.parts(),
        List.of(new AnimationClip(skill, 0, frames + 1, frames / seconds)),
        mesh.missingTextures(),
        mesh.rig());
  }
}

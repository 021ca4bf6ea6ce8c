package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL33C.glBindSampler;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.image.SpriteCell;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Pose;
import org.orrery.asset.mesh.Sampling;
import org.orrery.asset.mesh.VertexBinding;
import org.orrery.scene.Instances;

/** The scene's meshes, textures and buffers in OpenGL. */
final class GpuResources {
  private static final Sampling CLAMPED =
      Sampling.wrapping(Sampling.Wrap.CLAMP, Sampling.Wrap.CLAMP);

  private final GpuCache<MeshPart, Geometry> parts = new GpuCache<>(Geometry::of, Geometry::delete);
  private final GpuCache<ImageData, Integer> images =
      new GpuCache<>(Textures::flat, texture -> glDeleteTextures(texture));
  private final GpuCache<ImageData, SpriteSheet> sheets =
      new GpuCache<>(SpriteSheet::new, SpriteSheet::delete);
  private final GpuCache<SkyData, Integer> skies =
      new GpuCache<>(Textures::cube, texture -> glDeleteTextures(texture));
  private final GpuCache<Instances, Integer> chunks =
      new GpuCache<>(chunk -> Geometry.buffer(chunk.data()), buffer -> glDeleteBuffers(buffer));
  private final GpuCache<Pose, BufferTexture> poses =
      new GpuCache<>(BufferTexture::of, BufferTexture::delete);
  private final GpuCache<VertexBinding, BufferTexture> targets =
      new GpuCache<>(
          binding -> new BufferTexture(binding.targets(), TextureUnit.TARGETS),
          BufferTexture::delete);
  private final Map<Sampling, Integer> samplers = new HashMap<>();

  Geometry geometry(MeshPart part) {
    return parts.get(part.shape());
  }

  int buffer(Instances chunk) {
    return chunks.get(chunk);
  }

  void bind(ImageData image, Sampling sampling, TextureUnit unit) {
    select(unit, sampling);
    glBindTexture(GL_TEXTURE_2D, images.get(image));
  }

  void bind(ImageData sheet, SpriteCell cell) {
    select(TextureUnit.BASE, CLAMPED);
    glBindTexture(GL_TEXTURE_2D, sheets.get(sheet).texture(cell));
  }

  void bind(SkyData sky) {
    TextureUnit.SKY.activate();
    glBindTexture(GL_TEXTURE_CUBE_MAP, skies.get(sky));
  }

  void bind(Pose pose) {
    poses.get(pose).bind();
  }

  void bindTargets(VertexBinding binding) {
    targets.get(binding).bind();
  }

  /** Keeps a surface's geometry and textures uploaded, even if the surface is out of view. */
  void keep(@Nullable MeshPart part, Material material) {
    parts.keep(part == null ? null : part.shape());
    targets.keep(part == null ? null : part.binding());
    material.images().forEach((part == null ? sheets : images)::keep);
  }

  void dropUnused() {
    List.of(parts, images, sheets, skies, chunks, poses, targets).forEach(GpuCache::dropUnused);
  }

  /** How many meshes and textures have ever been uploaded. */
  int assetCount() {
    return parts.uploads()
        + images.uploads()
        + sheets.uploads()
        + skies.uploads()
        + targets.uploads();
  }

  private void select(TextureUnit unit, Sampling sampling) {
    Sampling key =
        new Sampling(
            sampling.across(),
            sampling.down(),
            sampling.magnify(),
            sampling.minify(),
            sampling.mipmaps(),
            0,
            CLAMPED.transform());
    glBindSampler(unit.number, samplers.computeIfAbsent(key, Textures::sampler));
    unit.activate();
  }
}

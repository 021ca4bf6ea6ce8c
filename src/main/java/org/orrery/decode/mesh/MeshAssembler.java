package org.orrery.decode.mesh;

import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MaterialDetails;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Sampling;
import org.orrery.asset.store.Decoder;
import org.orrery.decode.image.ImageDecoder;

/** Gives an imported mesh its textures. */
public final class MeshAssembler {
  private final ImportedMesh imported;
  private final Decoder.Companions companions;
  private final MeshTextures textures = new MeshTextures();

  public MeshAssembler(ImportedMesh imported, Decoder.Companions companions) {
    this.imported = imported;
    this.companions = companions;
  }

  public MeshData assemble() throws AssetException {
    if (imported.refusal() != null) {
      boolean tooLarge = imported.refusal().equals(ImportedMesh.NO_MEMORY);
      throw new AssetException(
          tooLarge ? FailureKind.OVER_LIMIT : FailureKind.UNREADABLE, imported.refusal());
    }
    List<MeshPart> parts = new ArrayList<>();
    for (ImportedMesh.Part part : imported.parts()) {
      parts.add(
          new MeshPart(
              part.vertices(),
              part.indices(),
              material(part.surface()),
              part.surface().name(),
              part.binding()));
    }
    List<AnimationClip> clips = new ArrayList<>();
    int first = 0;
    for (ImportedMesh.Animation clip : imported.animations()) {
      clips.add(new AnimationClip(clip.name(), first, clip.frames(), clip.fps()));
      first += clip.frames();
    }
    return new MeshData(parts, clips, textures.missing(), imported.rig());
  }

  private Material material(ImportedMesh.Surface surface) throws AssetException {
    ImageData glow = image(surface.emissionTexture());
    boolean glowIsLost = surface.emissionTexture() != null && glow == null;
    return new Material(
        surface.argb(),
        image(surface.texture()),
        glowIsLost ? 0 : surface.emissionRgb(),
        glow,
        surface.alpha(),
        surface.cutoff(),
        surface.twoSided(),
        Sampling.wrapping(surface.wrapAcross(), surface.wrapDown()),
        surface.linearTint(),
        true,
        true,
        MaterialDetails.of(0, 0.7f, Sampling.wrapping(surface.wrapAcross(), surface.wrapDown())));
  }

  private @Nullable ImageData image(ImportedMesh.@Nullable Texture texture) throws AssetException {
    return texture == null ? null : textures.get(texture.name(), () -> load(texture));
  }

  private @Nullable ImageData load(ImportedMesh.Texture texture) throws AssetException {
    byte[] content = texture.content();
    return content == null ? external(texture.name()) : embedded(content, texture);
  }

  /** glTF and Collada name their textures by URI. */
  private @Nullable ImageData external(String name) throws AssetException {
    ImageData image = companions.texture(name);
    if (image != null || !name.matches("[^%]*+(%\\p{XDigit}{2}[^%]*+)++")) {
      return image;
    }
    return companions.texture(URLDecoder.decode(name.replace("+", "%2B"), StandardCharsets.UTF_8));
  }

  private static ImageData embedded(byte[] content, ImportedMesh.Texture texture)
      throws AssetException {
    if (texture.width() == 0) {
      return ImageDecoder.decode(content);
    }
    int[] argb = new int[content.length / 4];
    ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(argb);
    return new ImageData(texture.width(), argb.length / texture.width(), argb);
  }
}

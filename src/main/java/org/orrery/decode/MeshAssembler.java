package org.orrery.decode;

import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.Clip;
import org.orrery.asset.Decoder;
import org.orrery.asset.Failure;
import org.orrery.asset.ImageData;
import org.orrery.asset.Material;
import org.orrery.asset.MeshData;
import org.orrery.asset.MeshPart;

/** Gives an imported mesh its textures. */
final class MeshAssembler {
  private final Imported imported;
  private final Decoder.Companions companions;
  private final MeshTextures textures = new MeshTextures();

  MeshAssembler(Imported imported, Decoder.Companions companions) {
    this.imported = imported;
    this.companions = companions;
  }

  MeshData assemble() throws AssetException {
    if (imported.refusal() != null) {
      boolean tooLarge = imported.refusal().equals(HelperMain.NO_MEMORY);
      throw new AssetException(
          tooLarge ? Failure.OVER_LIMIT : Failure.UNREADABLE, imported.refusal());
    }
    List<MeshPart> parts = new ArrayList<>();
    for (Imported.Part part : imported.parts()) {
      parts.add(
          new MeshPart(
              part.vertices(),
              part.indices(),
              material(part.surface()),
              part.surface().name(),
              part.binding()));
    }
    List<Clip> clips = new ArrayList<>();
    int first = 0;
    for (Imported.Animation clip : imported.animations()) {
      clips.add(new Clip(clip.name(), first, clip.frames(), clip.fps()));
      first += clip.frames();
    }
    return new MeshData(parts, clips, textures.missing(), imported.rig());
  }

  private Material material(Imported.Surface surface) throws AssetException {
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
        surface.wrapAcross(),
        surface.wrapDown(),
        surface.linearTint());
  }

  private @Nullable ImageData image(Imported.@Nullable Texture texture) throws AssetException {
    return texture == null ? null : textures.get(texture.name(), () -> load(texture));
  }

  private @Nullable ImageData load(Imported.Texture texture) throws AssetException {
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

  private static ImageData embedded(byte[] content, Imported.Texture texture)
      throws AssetException {
    if (texture.width() == 0) {
      return Images.decode(content);
    }
    int[] argb = new int[content.length / 4];
    ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(argb);
    return new ImageData(texture.width(), argb.length / texture.width(), argb);
  }
}

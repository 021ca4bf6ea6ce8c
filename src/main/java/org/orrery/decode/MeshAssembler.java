package org.orrery.decode;

import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
  private final Map<String, Optional<ImageData>> textures = new HashMap<>();
  private final List<String> missing = new ArrayList<>();

  MeshAssembler(Imported imported, Decoder.Companions companions) {
    this.imported = imported;
    this.companions = companions;
  }

  MeshData assemble() throws AssetException {
    if (imported.refusal() != null) {
      throw new AssetException(Failure.UNREADABLE, imported.refusal());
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
    return new MeshData(parts, clips, missing, imported.rig());
  }

  private Material material(Imported.Surface surface) {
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

  private @Nullable ImageData image(Imported.@Nullable Texture texture) {
    return texture == null
        ? null
        : textures.computeIfAbsent(texture.name(), name -> load(texture)).orElse(null);
  }

  private Optional<ImageData> load(Imported.Texture texture) {
    try {
      byte[] content = texture.content();
      ImageData image = content == null ? external(texture.name()) : embedded(content, texture);
      if (image == null) {
        missing.add(texture.name());
      }
      return Optional.ofNullable(image);
    } catch (AssetException e) {
      missing.add(texture.name() + " (" + e.reason() + ")");
      return Optional.empty();
    }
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

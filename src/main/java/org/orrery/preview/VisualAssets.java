package org.orrery.preview;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.CubeFace;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.PrimitiveMeshes;
import org.orrery.asset.store.AssetStore;
import org.orrery.model.MaterialOverride;
import org.orrery.model.VisualSpec;

/**
 * Loads and makes the meshes, pictures and skies of one file's figures, noting the files that are
 * not decoded yet.
 */
public final class VisualAssets {
  private static final int WHITE = 0xffffffff;
  private static final ImageData BLANK = ImageData.of(16, 16, (x, y) -> WHITE);

  private final AssetRequests requests;
  private final AssetStore store;
  private final DerivedAssetCache derived;
  private final Path folder;

  /** Paths are taken as written in the given folder. */
  public VisualAssets(
      AssetLocator locator, AssetStore store, DerivedAssetCache derived, Path folder) {
    requests = new AssetRequests(locator);
    this.store = store;
    this.derived = derived;
    this.folder = folder;
  }

  /** The files that were asked for and are still being decoded. */
  public Set<Path> awaited() {
    return requests.awaited();
  }

  public @Nullable ImageData image(String path) {
    return requests.load(folder, path, store::image);
  }

  /** A mesh in its own materials. */
  public @Nullable MeshData mesh(VisualSpec.Form form) {
    if (form instanceof VisualSpec.MeshFile file) {
      return requests.load(folder, file.path(), store::mesh);
    }
    if (form instanceof VisualSpec.Terrain ground) {
      ImageData map = image(ground.heightMap());
      return map == null
          ? null
          : derived.get(
              MeshData.class,
              () -> PrimitiveMeshes.terrain(map, ground.repeats(), ground.smoothing()),
              map,
              ground.repeats(),
              ground.smoothing());
    }
    return derived.get(
        MeshData.class,
        () ->
            form instanceof VisualSpec.Sphere ball
                ? PrimitiveMeshes.sphere(ball.around(), ball.down())
                : PrimitiveMeshes.cube(),
        form);
  }

  /** The mesh in its coats. */
  public MeshData coated(MeshData mesh, List<MaterialOverride> coats) {
    if (coats.isEmpty()) {
      return mesh;
    }
    Map<MeshPart, MaterialOverride> worn =
        MaterialMatcher.of(mesh.parts(), coats, coat -> image(coat.texture()));
    List<Material> materials =
        mesh.parts().stream()
            .map(
                part ->
                    worn.containsKey(part)
                        ? material(part.material(), worn.get(part))
                        : part.material())
            .toList();
    return derived.get(MeshData.class, () -> mesh.withMaterials(materials), mesh, materials);
  }

  private Material material(Material own, MaterialOverride coat) {
    ImageData named = image(coat.texture());
    Material base = named == null ? own : own.withTexture(named);
    ImageData texture = base.texture();
    boolean adds = coat.blend() == MaterialOverride.Blend.ADD;
    int alpha =
        switch (coat.blend()) {
          case OPAQUE, MASK -> 0xff;
          case ALPHA -> base.argb() >>> 24;
          case ADD -> texture == null ? 0x80 : 0xff;
        };
    return new Material(
        (alpha << 24) | (requireNonNullElse(coat.rgb(), base.argb()) & 0xffffff),
        adds && texture != null ? glow(texture) : texture,
        coat.emissionRgb(),
        base.emissionTexture(),
        switch (coat.blend()) {
          case OPAQUE -> Material.Alpha.OPAQUE;
          case MASK -> Material.Alpha.MASK;
          case ALPHA, ADD -> Material.Alpha.BLEND;
        },
        0.5f,
        coat.twoSided(),
        wrap(coat.across()),
        wrap(coat.down()),
        base.linearTint(),
        coat.lit(),
        coat.writesDepth());
  }

  private static Material.Wrap wrap(MaterialOverride.Edge edge) {
    return switch (edge) {
      case REPEAT -> Material.Wrap.REPEAT;
      case CLAMP -> Material.Wrap.CLAMP;
      case MIRROR -> Material.Wrap.MIRROR;
    };
  }

  private ImageData glow(ImageData image) {
    return derived.get(
        ImageData.class, image::withAlphaFromBrightness, image, MaterialOverride.Blend.ADD);
  }

  /**
   * A card's picture, such that blending it by its alpha gives what its coat asks for. With no
   * texture it is white.
   */
  public @Nullable ImageData picture(VisualSpec.Card card) {
    ImageData image = card.coat().texture().isEmpty() ? BLANK : image(card.coat().texture());
    if (image == null) {
      return null;
    }
    MaterialOverride.Blend blend = card.coat().blend();
    boolean shaded = card.topArgb() != WHITE || card.bottomArgb() != WHITE;
    if (!shaded && blend == MaterialOverride.Blend.ALPHA) {
      return image;
    }
    return derived.get(
        ImageData.class,
        () -> {
          ImageData tinted = shaded ? image.shaded(card.topArgb(), card.bottomArgb()) : image;
          return switch (blend) {
            case ALPHA -> tinted;
            case ADD -> tinted.withAlphaFromBrightness();
            case OPAQUE, MASK ->
                ImageData.of(
                    image.width(),
                    image.height(),
                    (x, y) -> {
                      int pixel = tinted.argb(x, y);
                      return blend == MaterialOverride.Blend.MASK && pixel >>> 24 < 0x80
                          ? pixel & 0xffffff
                          : pixel | 0xff000000;
                    });
          };
        },
        image,
        blend,
        card.topArgb(),
        card.bottomArgb());
  }

  /** The sky, or null while any of its pictures loads or if none is to be had. */
  public @Nullable SkyData sky(VisualSpec.Sky sky) {
    Map<CubeFace, ImageData> faces = new EnumMap<>(CubeFace.class);
    List<CubeFace> order = List.of(CubeFace.values());
    for (int i = 0; i < sky.images().size(); i++) {
      ImageData image = image(sky.images().get(i));
      if (image != null) {
        faces.put(order.get(i), image);
      }
    }
    if (faces.isEmpty() || !awaited().isEmpty()) {
      return null;
    }
    if (sky instanceof VisualSpec.SkyDome dome) {
      ImageData image = faces.values().iterator().next();
      return derived.get(
          SkyData.class,
          () -> SkyData.ofDome(image, dome.imageShare(), dome.skyShare()),
          image,
          dome);
    }
    return derived.get(SkyData.class, () -> SkyData.ofFaces(faces), faces);
  }
}

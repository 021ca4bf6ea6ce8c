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
import org.orrery.asset.mesh.LightMapMode;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MaterialDetails;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.PrimitiveMeshes;
import org.orrery.asset.mesh.Sampling;
import org.orrery.asset.mesh.TextureMap;
import org.orrery.asset.store.AssetStore;
import org.orrery.model.MaterialOverride;
import org.orrery.model.VisualSpec;

/**
 * Loads or generates the meshes, images and skies of one file's {@link VisualSpec}s, and records
 * the files that are not decoded yet.
 */
public final class VisualAssets {
  private static final int WHITE = 0xffffffff;
  private static final ImageData BLANK = ImageData.of(16, 16, (x, y) -> WHITE);

  private final AssetRequests requests;
  private final AssetStore store;
  private final DerivedAssetCache derived;
  private final Path folder;

  /** Asset paths are resolved from the given folder. */
  public VisualAssets(
      AssetLocator locator, AssetStore store, DerivedAssetCache derived, Path folder) {
    requests = new AssetRequests(locator);
    this.store = store;
    this.derived = derived;
    this.folder = folder;
  }

  /** The requested files that are still being decoded. */
  public Set<Path> awaited() {
    return requests.awaited();
  }

  public @Nullable ImageData image(String path) {
    return requests.load(folder, path, store::image);
  }

  /** A mesh with its own materials. */
  public @Nullable MeshData mesh(VisualSpec.Geometry form) {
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

  /** The mesh with the material overrides applied. */
  public MeshData withOverrides(MeshData mesh, List<MaterialOverride> overrides) {
    if (overrides.isEmpty()) {
      return mesh;
    }
    Map<MeshPart, MaterialOverride> matched =
        MaterialMatcher.of(mesh.parts(), overrides, override -> image(override.texture()));
    List<Material> materials =
        mesh.parts().stream()
            .map(
                part ->
                    matched.containsKey(part)
                        ? material(part.material(), matched.get(part))
                        : part.material())
            .toList();
    return derived.get(MeshData.class, () -> mesh.withMaterials(materials), mesh, materials);
  }

  private Material material(Material own, MaterialOverride override) {
    ImageData named = image(override.texture());
    Material base = named == null ? own : own.withTexture(named);
    ImageData texture = base.texture();
    boolean adds = override.blend() == MaterialOverride.Blend.ADD;
    int alpha =
        switch (override.blend()) {
          case OPAQUE, MASK -> 0xff;
          case ALPHA -> base.argb() >>> 24;
          case ADD -> texture == null ? 0x80 : 0xff;
        };
    MaterialDetails details = details(base.details(), override).withAmbient(override.ambientRgb());
    // A light map's material that takes no light takes no colours either.
    boolean plain = details.lightMap() != null && details.unlit() && texture != null;
    return new Material(
        (alpha << 24)
            | ((plain ? WHITE : requireNonNullElse(override.rgb(), base.argb())) & 0xffffff),
        adds && texture != null ? additive(texture) : texture,
        plain ? 0 : override.emissionRgb(),
        base.emissionTexture(),
        switch (override.blend()) {
          case OPAQUE -> Material.Alpha.OPAQUE;
          case MASK -> Material.Alpha.MASK;
          case ALPHA, ADD -> Material.Alpha.BLEND;
        },
        0.5f,
        override.twoSided(),
        Sampling.wrapping(wrap(override.across()), wrap(override.down())),
        base.linearTint(),
        override.lit(),
        override.writesDepth(),
        details);
  }

  /** The override's type decides whether there is a light map, which may be the part's own. */
  private MaterialDetails details(MaterialDetails own, MaterialOverride override) {
    TextureMap baked = own.lightMap();
    MaterialDetails bare = baked == null ? own : own.withLightMap(null, false);
    LightMapMode mode = LightMapMode.of(override.type());
    ImageData named = image(override.lightMap());
    return mode == null
        ? bare
        : mode.applyTo(
            bare, named == null && baked != null ? baked.image() : named, override.lit());
  }

  private static Sampling.Wrap wrap(MaterialOverride.Edge edge) {
    return switch (edge) {
      case REPEAT -> Sampling.Wrap.REPEAT;
      case CLAMP -> Sampling.Wrap.CLAMP;
      case MIRROR -> Sampling.Wrap.MIRROR;
    };
  }

  private ImageData additive(ImageData image) {
    return derived.get(
        ImageData.class, image::withAlphaFromBrightness, image, MaterialOverride.Blend.ADD);
  }

  /**
   * A card's image, prepared so that alpha blending gives the effect of the card's material. A card
   * without a texture is white.
   */
  public @Nullable ImageData picture(VisualSpec.Billboard card) {
    ImageData image =
        card.material().texture().isEmpty() ? BLANK : image(card.material().texture());
    if (image == null) {
      return null;
    }
    MaterialOverride.Blend blend = card.material().blend();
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

  /** The sky, or null while any of its images is loading or if none of them can be loaded. */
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

package org.orrery.asset.store;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.AssetKind;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.CubeFace;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SkyCapAlignment;
import org.orrery.asset.image.SkyCutter;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.image.SkyLayout;
import org.orrery.asset.image.SkySideOrder;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.FaceSet;
import org.orrery.asset.locate.SourceStamps;
import org.orrery.asset.mesh.MeshData;

/**
 * Reads an asset with all the files that it needs, and records those files' stamps. Thread-safe.
 */
public final class AssetReader {
  private static final int THUMBNAIL_SIDE = 96;

  private final Decoder decoder;
  private final AssetLocator locator;

  /** Lets meshes that use the same texture share one decoded image. */
  private final Map<SourceStamps.Stamp, WeakReference<ImageData>> images =
      new ConcurrentHashMap<>();

  AssetReader(Decoder decoder, AssetLocator locator) {
    this.decoder = decoder;
    this.locator = locator;
  }

  public ImageData image(Path file, SourceStamps sources) throws AssetException {
    SourceStamps.Stamp stamp = checkReadable(file, AssetKind.IMAGE, sources);
    WeakReference<ImageData> shared = images.get(stamp);
    ImageData image = shared == null ? null : shared.get();
    if (image == null) {
      image = decoder.image(AssetFiles.read(file));
      images.values().removeIf(each -> each.refersTo(null));
      images.put(stamp, new WeakReference<>(image));
    }
    return image;
  }

  ImageData thumbnail(Path file, SourceStamps sources) throws AssetException {
    ImageData image = image(file, sources);
    if (image.isCubeMap()) {
      image = SkyCutter.cut(image, SkyLayout.CUBE, CubeFace.POSITIVE_Z);
    }
    return image.fitted(THUMBNAIL_SIDE);
  }

  MeshData mesh(Path file, SourceStamps sources) throws AssetException {
    checkReadable(file, AssetKind.MESH, sources);
    Path folder = Objects.requireNonNull(file.getParent());
    return decoder.mesh(
        file,
        new Decoder.Companions() {
          @Override
          public @Nullable ImageData texture(String written) throws AssetException {
            Optional<AssetLocation> found = find(folder, written, sources);
            return found.isEmpty() ? null : image(found.get().file(), sources);
          }

          @Override
          public void dependsOn(Path companion) {
            sources.stamp(companion);
          }
        });
  }

  MeshData assemble(MeshRecipe recipe, SourceStamps sources) throws AssetException {
    Map<Path, MeshData> meshes = new HashMap<>();
    return recipe.build(
        new MeshRecipe.Sources() {
          @Override
          public MeshData mesh(Path file) throws AssetException {
            MeshData mesh = meshes.get(file);
            if (mesh == null) {
              mesh = AssetReader.this.mesh(file.toAbsolutePath(), sources);
              meshes.put(file, mesh);
            }
            return mesh;
          }

          @Override
          public ImageData image(Path file) throws AssetException {
            return AssetReader.this.image(file.toAbsolutePath(), sources);
          }
        });
  }

  /**
   * Reads a sky. Returns null for a single-image sky that is not going to be shown, because such a
   * sky cannot lack a face and cutting it is slow.
   */
  @Nullable SkyData sky(
      Path file, @Nullable SkyLayout layout, SourceStamps sources, BooleanSupplier wanted)
      throws AssetException {
    ImageData named = image(file, sources);
    if (layout == null ? named.isCubeMap() : layout != SkyLayout.FACES) {
      return wanted.getAsBoolean() ? SkyData.of(named, layout) : null;
    }
    FaceSet set = sources.watch(() -> FaceSet.around(file));
    if (layout == null && set.files().size() < FaceSet.MIN_FACES) {
      return wanted.getAsBoolean() ? SkyData.of(named, null) : null;
    }
    Map<CubeFace, ImageData> faces = new EnumMap<>(CubeFace.class);
    for (Map.Entry<CubeFace, Path> face : set.files().entrySet()) {
      Path sibling = face.getValue();
      try {
        ImageData image = sibling.equals(file) ? named : image(sibling, sources);
        faces.put(face.getKey(), image.fitted(SkyData.MAX_SIDE));
      } catch (AssetException e) {
        throw new AssetException(
            e.kind(), "its face " + sibling.getFileName() + " fails: " + e.reason());
      }
    }
    if (faces.isEmpty()) {
      faces.put(CubeFace.POSITIVE_Z, named);
    }
    if (!set.irrlicht()) {
      SkySideOrder.correct(faces);
    }
    SkyCapAlignment.align(faces, set.irrlicht());
    return new SkyData(faces, SkyLayout.FACES);
  }

  /** This is a separate method so that the stored lambda captures no decoded data. */
  private Optional<AssetLocation> find(Path folder, String written, SourceStamps sources) {
    return sources.watch(() -> Optional.ofNullable(locator.locate(folder, written)));
  }

  public static SourceStamps.Stamp checkReadable(Path file, AssetKind kind, SourceStamps sources)
      throws AssetException {
    SourceStamps.Stamp stamp = sources.stamp(file);
    kind.requireReadable(file);
    if (!AssetFiles.isFile(file)) {
      throw new AssetException(FailureKind.UNREADABLE, "the file is not there");
    }
    if (stamp.size() > AssetFiles.MAX_BYTES) {
      throw AssetFiles.tooLarge();
    }
    if (stamp.size() == 0) {
      throw new AssetException(FailureKind.UNREADABLE, "the file is empty");
    }
    return stamp;
  }
}

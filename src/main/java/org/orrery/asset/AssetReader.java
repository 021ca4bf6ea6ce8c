package org.orrery.asset;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads an asset with all the files that it needs, and notes which they were. Thread-safe. */
final class AssetReader {
  private static final long MAX_BYTES = 512L << 20;
  private static final int THUMBNAIL_SIDE = 96;

  private final Decoder decoder;
  private final AssetLocator locator;

  /** Lets meshes that name one texture share one copy of it. */
  private final Map<Sources.Stamp, WeakReference<ImageData>> images = new ConcurrentHashMap<>();

  AssetReader(Decoder decoder, AssetLocator locator) {
    this.decoder = decoder;
    this.locator = locator;
  }

  ImageData image(Path file, Sources sources) throws AssetException {
    Sources.Stamp stamp = admit(file, AssetKind.IMAGE, sources);
    WeakReference<ImageData> shared = images.get(stamp);
    ImageData image = shared == null ? null : shared.get();
    if (image == null) {
      try {
        image = decoder.image(Files.readAllBytes(file));
      } catch (IOException e) {
        throw new AssetException(Failure.UNREADABLE, "the file cannot be opened");
      }
      images.put(stamp, new WeakReference<>(image));
    }
    return image;
  }

  ImageData thumbnail(Path file, Sources sources) throws AssetException {
    return image(file, sources).fitted(THUMBNAIL_SIDE);
  }

  MeshData mesh(Path file, Sources sources) throws AssetException {
    admit(file, AssetKind.MESH, sources);
    Path folder = Objects.requireNonNull(file.getParent());
    return decoder.mesh(
        file,
        new Decoder.Companions() {
          @Override
          public @Nullable ImageData texture(String written) throws AssetException {
            Optional<Location> found = find(folder, written, sources);
            return found.isEmpty() ? null : image(found.get().file(), sources);
          }

          @Override
          public void dependsOn(Path companion) {
            sources.stamp(companion);
          }
        });
  }

  SkyData sky(Path file, @Nullable SkyLayout layout, Sources sources) throws AssetException {
    ImageData named = image(file, sources);
    if (layout != null && layout != SkyLayout.FACES) {
      return SkyData.of(named, layout);
    }
    FaceSet set = sources.watch(() -> FaceSet.around(file));
    if (layout == null && set.files().size() < FaceSet.ENOUGH) {
      return SkyData.of(named, null);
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
    SkyCaps.turn(faces, set.irrlicht());
    return new SkyData(faces, SkyLayout.FACES);
  }

  /** Apart from its caller, so that the question that is kept holds on to no decoded data. */
  private Optional<Location> find(Path folder, String written, Sources sources) {
    return sources.watch(() -> Optional.ofNullable(locator.locate(folder, written)));
  }

  private static Sources.Stamp admit(Path file, AssetKind kind, Sources sources)
      throws AssetException {
    Sources.Stamp stamp = sources.stamp(file);
    kind.requireReadable(file);
    if (!Files.isRegularFile(file)) {
      throw new AssetException(Failure.UNREADABLE, "the file is not there");
    }
    if (stamp.size() > MAX_BYTES) {
      throw new AssetException(Failure.OVER_LIMIT, "the file is larger than 512 MB");
    }
    if (stamp.size() == 0) {
      throw new AssetException(Failure.UNREADABLE, "the file is empty");
    }
    return stamp;
  }
}

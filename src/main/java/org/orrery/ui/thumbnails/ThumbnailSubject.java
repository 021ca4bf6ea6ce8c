package org.orrery.ui.thumbnails;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.edit.ArtEdits;
import org.orrery.model.Entity;
import org.orrery.model.Groups;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;

/** The subject of a thumbnail: an image, or a mesh with an optional replacement texture. */
public record ThumbnailSubject(Path file, @Nullable Path texture) {
  public ThumbnailSubject(Path file) {
    this(file, null);
  }

  /**
   * A descriptor's mesh, sky or image, or else the first mesh of its group. Null if no such file is
   * found.
   */
  public static @Nullable ThumbnailSubject of(Entity descriptor, AssetLocator locator) {

    MemberPath mesh = Members.meshMember(descriptor);
    if (mesh != null) {
      Path file = ArtEdits.fileOf(descriptor, mesh, locator);
      return file == null
          ? null
          : new ThumbnailSubject(
              file, ArtEdits.fileOf(descriptor, mesh.sibling("texture"), locator));
    }
    Entity part =
        Groups.partsOf(descriptor).stream()
            .map(Groups.ExpandedPart::part)
            .filter(each -> Members.meshMember(each) != null)
            .findFirst()
            .orElse(null);
    if (part != null) {
      return of(part, locator);
    }
    return Stream.of(MemberPath.SKYBOX, MemberPath.of("image"))
        .filter(path -> Members.def(descriptor, path).type().isAsset())
        .flatMap(path -> Stream.ofNullable(ArtEdits.fileOf(descriptor, path, locator)))
        .map(ThumbnailSubject::new)
        .findFirst()
        .orElse(null);
  }

  boolean isMesh() {
    return AssetKind.MESH.matches(file);
  }
}

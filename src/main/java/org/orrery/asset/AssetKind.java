package org.orrery.asset;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The kind of asset in a file, judged by the file's extension. */
public enum AssetKind {
  MESH(
      Set.of(
          "obj",
          "gltf",
          "glb",
          "x",
          "b3d",
          "md2",
          "fbx",
          "dae",
          "3ds",
          "ply",
          "stl",
          "irrmesh",
          "irrbmesh"),
      Set.of("md3", "ms3d", "lwo", "bsp", "mesh", "blend")),
  IMAGE(
      Set.of("png", "jpg", "jpeg", "tga", "bmp", "gif", "psd", "hdr", "ppm", "pgm", "dds", "pcx"),
      Set.of("ktx", "ktx2", "exr", "webp", "tif", "tiff"));

  private static final Pattern EXTENSION = Pattern.compile(".\\.\\d*[A-Za-z][A-Za-z0-9]*$");

  @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
  private final Set<String> readable;

  @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
  private final Set<String> unreadable;

  AssetKind(Set<String> readable, Set<String> unreadable) {
    this.readable = readable;
    this.unreadable = unreadable;
  }

  /** Whether the file is of this kind, even if Orrery cannot read its format. */
  public boolean matches(Path file) {
    String extension = extension(file);
    return reads(extension) || unreadable.contains(extension);
  }

  private boolean reads(String extension) {
    return readable.contains(extension) || (this == MESH && MeshReader.ALL.containsKey(extension));
  }

  /** The file's extension in lower case and without its dot; empty if it has none. */
  public static String extension(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  /**
   * Whether text ends in an extension that contains a letter, which tells a file name from a
   * number.
   */
  public static boolean endsLikeFile(String text) {
    return text.indexOf('.') > 0 && EXTENSION.matcher(text).find();
  }

  /** The file's name without its extension. */
  public static String stem(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot < 0 ? name : name.substring(0, dot);
  }

  public void requireReadable(Path file) throws AssetException {
    String extension = extension(file);
    if (reads(extension)) {
      return;
    }
    String files = extension.isEmpty() ? "files without an extension" : "." + extension + " files";
    throw new AssetException(
        FailureKind.UNSUPPORTED,
        "Orrery cannot read " + files + (this == MESH ? " as meshes" : " as images"));
  }

  /** What messages call a file that a mesh lacks. */
  public static String ofPart(String name) {
    return isMaterialLibrary(name) ? "material library" : "texture";
  }

  /** Whether a file that a mesh lacks, whose name may be followed by a reason, is an MTL file. */
  public static boolean isMaterialLibrary(String name) {
    return name.matches("(?i).*\\.mtl( \\(.*)?");
  }
}

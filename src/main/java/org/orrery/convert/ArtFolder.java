package org.orrery.convert;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.orrery.asset.AssetException;
import org.orrery.asset.AssetKind;
import org.orrery.asset.image.CubeFace;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.schema.value.Numbers;

/**
 * The meshes and images that a conversion generates for nodes without a file that a descriptor
 * could refer to.
 */
final class ArtFolder {
  /** The file name suffixes of a sky's faces, in the order of {@link CubeFace}. */
  private static final List<String> FACES = List.of("_lf", "_rt", "_up", "_dn", "_bk", "_ft");

  private interface Content {
    byte[] bytes() throws IOException;
  }

  private final Map<String, Content> files = new LinkedHashMap<>();
  private final Map<List<Object>, String> stems = new HashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();

  int size() {
    return files.size();
  }

  /** A file name without extension. The same source always gets the same name. */
  private String stem(String kind, Object... source) {
    return stems.computeIfAbsent(
        List.of(source),
        key -> {
          int number = counts.merge(kind, 1, Integer::sum);
          return number == 1 ? kind : kind + "_" + number;
        });
  }

  /** Adds a single-part mesh in one colour, and returns the file's name. */
  String mesh(String kind, MeshData mesh, int rgb) {
    String stem = stem(kind, mesh, rgb);
    files.put(stem + ".obj", () -> obj(mesh.parts().get(0), stem));
    String colour =
        IntStream.of(16, 8, 0)
            .mapToObj(shift -> Numbers.format(((rgb >> shift) & 255) / 255.0, 4))
            .collect(Collectors.joining(" "));
    files.put(
        stem + ".mtl",
        () -> ("newmtl surface\nKd " + colour + "\n").getBytes(StandardCharsets.UTF_8));
    return stem + ".obj";
  }

  /** Adds an image scaled to a size, and returns the file's name. */
  String picture(ImageData image, int width, int height) {
    String name = stem("sprite", image, width, height) + ".png";
    files.put(name, () -> png(image.resized(width, height)));
    return name;
  }

  /** Adds copies of six faces, named so that they form a set, and returns the name of one face. */
  String faces(List<Path> faces) {
    String stem = stem("sky", faces);
    String name = "";
    for (int i = 0; i < FACES.size(); i++) {
      Path face = faces.get(i);
      name = stem + FACES.get(i) + "." + AssetKind.extension(face);
      files.put(name, () -> read(face));
    }
    return name;
  }

  /** Adds a sky as a strip of its faces, and returns the file's name. */
  String strip(SkyData sky) {
    String name = stem("sky", sky) + ".png";
    List<ImageData> faces = Stream.of(CubeFace.values()).map(sky::face).toList();
    int side = faces.get(0).width();
    files.put(
        name,
        () -> png(ImageData.of(6 * side, side, (x, y) -> faces.get(x / side).argb(x % side, y))));
    return name;
  }

  /**
   * Writes the files into the wanted folder, or into a numbered sibling if that name is taken. A
   * folder that already holds the same files is reused.
   *
   * @param made receives each file and folder that is created, even if writing then fails
   * @return the folder
   */
  Path write(Path wanted, Deque<Path> made) throws IOException {
    Map<String, byte[]> contents = new LinkedHashMap<>();
    for (Map.Entry<String, Content> file : files.entrySet()) {
      contents.put(file.getKey(), file.getValue().bytes());
    }
    Path folder = wanted;
    for (int number = 2;
        !holds(folder, contents) && Files.exists(folder, LinkOption.NOFOLLOW_LINKS);
        number++) {
      folder = wanted.resolveSibling(wanted.getFileName() + "_" + number);
    }
    if (!holds(folder, contents)) {
      Stream.iterate(folder, each -> each != null && Files.notExists(each), Path::getParent)
          .forEach(made::addLast);
      Files.createDirectories(folder);
      for (Map.Entry<String, byte[]> file : contents.entrySet()) {
        Path path = Files.createFile(folder.resolve(file.getKey()));
        made.push(path);
        Files.write(path, file.getValue());
      }
    }
    return folder;
  }

  private static boolean holds(Path folder, Map<String, byte[]> contents) throws IOException {
    for (Map.Entry<String, byte[]> each : contents.entrySet()) {
      Path file = folder.resolve(each.getKey());
      if (!Files.isRegularFile(file)
          || Files.size(file) != each.getValue().length
          || !Arrays.equals(Files.readAllBytes(file), each.getValue())) {
        return false;
      }
    }
    return true;
  }

  private static byte[] read(Path file) throws IOException {
    try {
      return AssetFiles.read(file);
    } catch (AssetException failure) {
      throw new IOException(
          file.getFileName() + " cannot be copied, as " + failure.reason(), failure);
    }
  }

  /**
   * Writes a part as OBJ, which has X negated, the opposite winding, and texture coordinates from
   * the bottom up.
   */
  private static byte[] obj(MeshPart part, String stem) {
    StringBuilder text = new StringBuilder("mtllib " + stem + ".mtl\nusemtl surface\n");
    FloatBuffer vertices = part.vertices();
    float[] vertex = new float[MeshPart.STRIDE];
    while (vertices.hasRemaining()) {
      vertices.get(vertex);
      line(text, "v", -vertex[0], vertex[1], vertex[2]);
      line(text, "vn", -vertex[3], vertex[4], vertex[5]);
      line(text, "vt", vertex[6], 1 - vertex[7]);
    }
    IntBuffer indices = part.indices();
    for (int first = 0; first < indices.limit(); first += 3) {
      text.append('f');
      for (int corner = 2; corner >= 0; corner--) {
        int number = indices.get(first + corner) + 1;
        text.append(' ').append(number).append('/').append(number).append('/').append(number);
      }
      text.append('\n');
    }
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  private static void line(StringBuilder text, String word, float... numbers) {
    text.append(word);
    for (float number : numbers) {
      text.append(' ')
          .append(
              BigDecimal.valueOf(Math.round(number * 1e5), 5).stripTrailingZeros().toPlainString());
    }
    text.append('\n');
  }

  private static byte[] png(ImageData image) throws IOException {
    BufferedImage picture =
        new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_ARGB);
    IntBuffer pixels = image.pixels();
    int[] row = new int[image.width()];
    for (int y = 0; y < image.height(); y++) {
      pixels.get(row);
      picture.getRaster().setDataElements(0, y, row.length, 1, row);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(picture, "png", stream);
    }
    return bytes.toByteArray();
  }
}

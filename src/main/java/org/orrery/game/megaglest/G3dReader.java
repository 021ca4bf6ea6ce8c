package org.orrery.game.megaglest;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.MeshReader;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Rig;
import org.orrery.asset.mesh.Track;
import org.orrery.asset.mesh.VertexBinding;
import org.orrery.decode.mesh.BinaryInput;
import org.orrery.decode.mesh.MeshTextures;

/**
 * Reads a G3D model of version 4, whose frames become morph targets. Z is mirrored, as the game is
 * right-handed.
 */
public final class G3dReader implements MeshReader {
  /** The colour of the game's first team. */
  private static final int TEAM_RGB = 0xff0000;

  private static final int NAME_BYTES = 64;
  private static final int MAX_FRAMES = 1024;
  private static final int TEAM_COLOURED = 1;
  private static final int TWO_SIDED = 2;
  private static final int TEXTURE_KINDS = 5;

  /** The game tries these when the named texture is absent. */
  private static final List<String> IMAGE_EXTENSIONS = List.of(".png", ".jpg", ".tga", ".bmp");

  /** One mesh of the model. Positions and normals hold one frame after another. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Shape(
      String name,
      int frames,
      float[] positions,
      float[] normals,
      float[] uvs,
      int[] indices,
      Material material) {}

  @Override
  public String extension() {
    return "g3d";
  }

  @Override
  public MeshData read(byte[] content, TextureFinder textures) throws AssetException {
    BinaryInput in = new BinaryInput(content, "G3D", extension());
    int version = in.unsignedByte();
    if (version != 4) {
      throw in.unsupported(version);
    }
    int count = in.unsignedShort();
    in.unsignedByte();
    MeshTextures images = new MeshTextures();
    Map<ImageData, ImageData> coloured = new HashMap<>();
    List<Shape> shapes = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      shapes.add(
          readShape(in, name -> images.get(name, () -> findTexture(name, textures)), coloured));
    }
    shapes.removeIf(shape -> shape.frames() == 0 || shape.indices().length == 0);
    if (shapes.isEmpty()) {
      throw new AssetException(FailureKind.UNREADABLE, "it holds no triangles");
    }
    int frames = shapes.stream().mapToInt(Shape::frames).max().orElseThrow();
    // Meshes with equally many frames share a morph.
    List<Integer> lengths = shapes.stream().map(Shape::frames).distinct().toList();
    List<MeshPart> parts =
        shapes.stream()
            .map(shape -> part(shape, frames > 1, lengths.indexOf(shape.frames())))
            .toList();
    return frames == 1
        ? new MeshData(parts, List.of(), images.missing())
        : new MeshData(
            parts,
            List.of(new AnimationClip("", 0, frames, AnimationClip.DEFAULT_FPS)),
            images.missing(),
            rig(lengths, frames));
  }

  private static Shape readShape(
      BinaryInput in, TextureFinder textures, Map<ImageData, ImageData> coloured)
      throws AssetException {
    String name = in.text(NAME_BYTES);
    int frames = in.count(1);
    if (frames > MAX_FRAMES) {
      throw new AssetException(
          FailureKind.OVER_LIMIT, "it has " + frames + " frames, and the limit is 1,024");
    }
    int vertices = in.count(24L * frames);
    int corners = in.count(4);
    float[] colours = in.floats(8);
    int flags = in.integer();
    int kinds = in.integer();
    String diffuse = "";
    for (int kind = 0; kind < TEXTURE_KINDS; kind++) {
      String texture = (kinds & (1 << kind)) == 0 ? "" : in.text(NAME_BYTES);
      diffuse = kind == 0 ? texture : diffuse;
    }
    float[] positions = in.floats(3L * frames * vertices);
    float[] normals = in.floats(positions.length);
    float[] uvs = in.floats(kinds == 0 ? 0 : 2L * vertices);
    int[] indices = in.reversedTriangles(corners / 3, true, vertices);
    in.text(4 * (corners % 3));
    ImageData image = diffuse.isEmpty() ? null : textures.find(diffuse);
    if (image != null && (flags & TEAM_COLOURED) != 0) {
      image = coloured.computeIfAbsent(image, plain -> plain.maskedWith(pixel -> TEAM_RGB));
    }
    // Exporters give textured meshes a grey that suits only the game's brighter light.
    float strongest = Math.max(colours[0], Math.max(colours[1], colours[2]));
    float gain = image != null && strongest > 0 ? 1 / strongest : 1;
    int argb =
        (level(colours[7]) << 24)
            | (level(gain * colours[0]) << 16)
            | (level(gain * colours[1]) << 8)
            | level(gain * colours[2]);
    Material material =
        new Material(
            argb,
            image,
            0,
            null,
            colours[7] < 1 ? Material.Alpha.BLEND : Material.Alpha.MASK,
            0.5f,
            (flags & TWO_SIDED) != 0);
    return new Shape(name, frames, positions, normals, uvs, indices, material);
  }

  private static int level(float share) {
    return Math.round(255 * Math.max(0, Math.min(1, share)));
  }

  private static @Nullable ImageData findTexture(String name, TextureFinder textures)
      throws AssetException {
    ImageData image = textures.find(name);
    for (int i = 0; image == null && i < IMAGE_EXTENSIONS.size(); i++) {
      image = textures.find(name.replaceFirst("\\.\\w+$", IMAGE_EXTENSIONS.get(i)));
    }
    return image;
  }

  /** The first frame is the rest pose, and each later one is a morph target. */
  private static MeshPart part(Shape shape, boolean animated, int morph) {
    int count = shape.positions().length / 3 / shape.frames();
    FloatBuffer vertices = FloatBuffer.allocate(count * MeshPart.STRIDE);
    FloatBuffer bound = FloatBuffer.allocate(count * VertexBinding.STRIDE);
    for (int vertex = 0; vertex < count; vertex++) {
      for (float[] vectors : List.of(shape.positions(), shape.normals())) {
        float[] mirrored = {vectors[3 * vertex], vectors[3 * vertex + 1], -vectors[3 * vertex + 2]};
        vertices.put(mirrored);
        bound.put(mirrored);
      }
      boolean mapped = shape.uvs().length > 0;
      vertices
          .put(mapped ? shape.uvs()[2 * vertex] : 0)
          .put(mapped ? 1 - shape.uvs()[2 * vertex + 1] : 0)
          .put(1)
          .put(1)
          .put(1)
          .put(1);
      bound.put(new float[] {0, 0, 0, 0, 1, 0, 0, 0});
    }
    FloatBuffer targets =
        FloatBuffer.allocate((shape.frames() - 1) * count * VertexBinding.TARGET_STRIDE);
    for (int at = 3 * count; at < shape.positions().length; at += 3) {
      int rest = at % (3 * count);
      for (float[] vectors : List.of(shape.positions(), shape.normals())) {
        targets
            .put(vectors[at] - vectors[rest])
            .put(vectors[at + 1] - vectors[rest + 1])
            .put(vectors[rest + 2] - vectors[at + 2])
            .put(0);
      }
    }
    return new MeshPart(
        vertices.array(),
        shape.indices(),
        shape.material(),
        shape.name(),
        animated ? new VertexBinding(bound.array(), morph, targets.array()) : null);
  }

  /**
   * Spreads each morph over the clip. A further key after the clip's end leads back to the first
   * frame.
   */
  private static Rig rig(List<Integer> lengths, int frames) {
    List<float[]> morphs = new ArrayList<>();
    Map<Integer, Track> tracks = new HashMap<>();
    for (int length : lengths) {
      float[] times = new float[length + 1];
      float[] weights = new float[times.length * (length - 1)];
      for (int key = 1; key <= length; key++) {
        times[key] = (float) key * frames / length;
        if (key < length) {
          weights[key * (length - 1) + key - 1] = 1;
        }
      }
      tracks.put(morphs.size(), new Track(times, weights, false));
      morphs.add(new float[length - 1]);
    }
    float[] identity = new Matrix4f().get(new float[16]);
    return new Rig(
        List.of(new Rig.Node(-1, identity)),
        List.of(new Rig.Joint(0, identity)),
        morphs,
        List.of(new Rig.Take(0, Map.of(), tracks)));
  }
}

package org.orrery.decode.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.LightMapMode;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MaterialDetails;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Sampling;
import org.orrery.asset.store.Decoder;

/**
 * Builds a mesh from an {@code .irrmesh} file's buffers, with the closest materials that Orrery can
 * draw.
 */
public final class IrrMesh {
  private static final int NORMAL = 3;
  private static final int COLOUR = 8;
  private static final int ALPHA = 11;

  private final Decoder.Companions companions;
  private final MeshTextures textures = new MeshTextures();
  private final Map<ImageData, ImageData> glows = new HashMap<>();

  private IrrMesh(Decoder.Companions companions) {
    this.companions = companions;
  }

  public static MeshData decode(byte[] content, Decoder.Companions companions)
      throws AssetException {
    IrrMesh mesh = new IrrMesh(companions);
    List<MeshPart> parts = new ArrayList<>();
    for (IrrMeshFile.Buffer buffer : IrrMeshFile.read(content)) {
      parts.add(mesh.part(buffer));
    }
    if (parts.isEmpty()) {
      throw new AssetException(FailureKind.UNREADABLE, "it holds no triangles");
    }
    return new MeshData(parts, List.of(), mesh.textures.missing());
  }

  /** The light maps, normal maps and other layers after the first. */
  public static List<String> otherTextures(byte[] content) throws AssetException {
    return IrrMeshFile.read(content).stream()
        .flatMap(
            buffer ->
                Stream.of(2, 3, 4).map(n -> buffer.material().getOrDefault("Texture" + n, "")))
        .filter(IrrMesh::namesAFile)
        .toList();
  }

  /** As in Irrlicht, the vertex colours replace the diffuse colour unless ColorMaterial is off. */
  private MeshPart part(IrrMeshFile.Buffer buffer) throws AssetException {
    Map<String, String> stated = buffer.material();
    String type = stated.getOrDefault("Type", "solid");
    boolean vertexAlpha = type.matches(".*(vertex_?alpha|trans_reflection_2layer)");
    boolean adds = type.endsWith("trans_add");
    boolean lighting = "true".equals(stated.get("Lighting"));
    ImageData texture = texture(stated.getOrDefault("Texture1", ""));
    LightMapMode mode = LightMapMode.of(type);
    boolean colourless = mode != null && !mode.tinted() && texture != null;
    boolean ownColour =
        !colourless
            && stated.getOrDefault("ColorMaterial", "1").matches("[0234]")
            && !"false".equals(stated.get("Lighting"));
    float[] vertices = buffer.vertices();
    for (int at = 0; at < vertices.length; at += MeshPart.STRIDE) {
      Arrays.fill(
          vertices,
          at + (ownColour || colourless ? COLOUR : ALPHA),
          at + ALPHA + (vertexAlpha ? 0 : 1),
          1);
    }
    repairNormals(vertices, buffer.indices());
    Material.Alpha alpha = Material.Alpha.OPAQUE;
    if (type.equals("trans_alphach_ref")) {
      alpha = Material.Alpha.MASK;
    } else if (vertexAlpha
        || adds
        || type.equals("trans_alphach")
        || type.equals("onetexture_blend")) {
      alpha = Material.Alpha.BLEND;
    }
    MaterialDetails details =
        MaterialDetails.DEFAULT.withAmbient(
            stated.getOrDefault("ColorMaterial", "").matches("[25]")
                ? 0xffffff
                : rgb(stated.get("Ambient"), 0xffffff));
    Material material =
        new Material(
            (adds && texture == null ? 0x80000000 : 0xff000000)
                | (ownColour ? rgb(stated.get("Diffuse"), 0xffffff) : 0xffffff),
            adds && texture != null
                ? glows.computeIfAbsent(texture, ImageData::withAlphaFromBrightness)
                : texture,
            colourless ? 0 : rgb(stated.get("Emissive"), 0),
            null,
            alpha,
            0.5f,
            "false".equals(stated.get("BackfaceCulling")),
            Sampling.DEFAULT,
            false,
            true,
            true,
            mode == null
                ? details
                : mode.applyTo(details, texture(stated.getOrDefault("Texture2", "")), lighting));
    return new MeshPart(
        new MeshPart(vertices, buffer.indices(), material), buffer.secondUvs(), null);
  }

  private @Nullable ImageData texture(String name) throws AssetException {
    return namesAFile(name) ? textures.get(name, () -> companions.texture(name)) : null;
  }

  /**
   * A name that starts with # is a texture that the game generates, and some tools write 0 for no
   * texture.
   */
  private static boolean namesAFile(String name) {
    return !name.isBlank() && !name.startsWith("#") && !name.equals("0");
  }

  /** Normalises each normal. A vertex without a normal gets the normal of one of its triangles. */
  private static void repairNormals(float[] vertices, int[] indices) {
    for (int i = 0; i < indices.length; i++) {
      Vector3f normal = vector(vertices, indices[i], NORMAL).normalize();
      if (!normal.isFinite()) {
        int first = i - i % 3;
        Vector3f a = vector(vertices, indices[first], 0);
        normal = vector(vertices, indices[first + 1], 0).sub(a);
        normal.cross(vector(vertices, indices[first + 2], 0).sub(a)).normalize();
      }
      for (int axis = 0; normal.isFinite() && axis < 3; axis++) {
        vertices[indices[i] * MeshPart.STRIDE + NORMAL + axis] = normal.get(axis);
      }
    }
  }

  private static Vector3f vector(float[] vertices, int vertex, int offset) {
    int at = vertex * MeshPart.STRIDE + offset;
    return new Vector3f(vertices[at], vertices[at + 1], vertices[at + 2]);
  }

  private static int rgb(@Nullable String hex, int fallback) {
    return hex != null && hex.matches("\\p{XDigit}{1,8}")
        ? Integer.parseUnsignedInt(hex, 16) & 0xffffff
        : fallback;
  }
}

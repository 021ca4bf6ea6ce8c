package org.orrery.decode.mesh;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.Rig;
import org.orrery.asset.mesh.Sampling;
import org.orrery.asset.mesh.VertexBinding;

/**
 * The helper's result: an oriented mesh whose textures are not decoded yet, or the reason why the
 * import failed.
 */
@SuppressWarnings("ArrayRecordComponent") // These only cross the pipe, and are never compared.
public record ImportedMesh(
    List<Part> parts, List<Animation> animations, @Nullable Rig rig, @Nullable String refusal)
    implements Serializable {

  public static final String NO_MEMORY = "the mesh does not fit in memory";

  /**
   * Marks the start of each result, to distinguish it from a crashing process's output and from
   * older layouts.
   */
  private static final int START = 0x4f525232;

  private static final String ALLOWED =
      "org.orrery.decode.mesh.ImportedMesh*;org.orrery.asset.mesh.*;java.lang.*;java.util.*;!*";

  /** Triangles in the layout of a {@link org.orrery.asset.mesh.MeshPart}. */
  public record Part(
      float[] vertices, int[] indices, Surface surface, @Nullable VertexBinding binding)
      implements Serializable {}

  /** A {@link Material} whose textures are given by name. */
  public record Surface(
      String name,
      int argb,
      @Nullable Texture texture,
      int emissionRgb,
      @Nullable Texture emissionTexture,
      Material.Alpha alpha,
      float cutoff,
      boolean twoSided,
      Sampling.Wrap wrapAcross,
      Sampling.Wrap wrapDown,
      boolean linearTint)
      implements Serializable {}

  /**
   * A texture's name, with its content if the mesh embeds the texture. The content is an image file
   * if the width is 0, and rows of BGRA otherwise.
   */
  public record Texture(String name, byte @Nullable [] content, int width)
      implements Serializable {}

  /** A clip, which starts where the previous clip ends. */
  public record Animation(String name, int frames, double fps) implements Serializable {}

  public static ImportedMesh mesh(List<Part> parts, List<Animation> animations, @Nullable Rig rig) {
    return new ImportedMesh(parts, animations, rig, null);
  }

  public static ImportedMesh refused(String reason) {
    return new ImportedMesh(List.of(), List.of(), null, reason);
  }

  public void write(DataOutputStream out) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream objects = new ObjectOutputStream(bytes)) {
      objects.writeObject(this);
    }
    out.writeInt(START);
    out.writeInt(bytes.size());
    bytes.writeTo(out);
    out.flush();
  }

  public static ImportedMesh read(DataInputStream in) throws IOException {
    for (int last = 0; last != START; ) {
      last = (last << 8) | in.readUnsignedByte();
    }
    byte[] bytes = in.readNBytes(Math.max(0, in.readInt()));
    try (ObjectInputStream objects = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      objects.setObjectInputFilter(ObjectInputFilter.Config.createFilter(ALLOWED));
      return (ImportedMesh) objects.readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }
}

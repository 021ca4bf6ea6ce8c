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
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.MeshLight;
import org.orrery.asset.mesh.Rig;
import org.orrery.asset.mesh.VertexBinding;

/**
 * The helper's result: an oriented mesh whose textures are not decoded yet, or the reason why the
 * import failed.
 */
@SuppressWarnings("ArrayRecordComponent") // These only cross the pipe, and are never compared.
public record ImportedMesh(
    List<Part> parts,
    List<Animation> animations,
    @Nullable Rig rig,
    List<MeshLight> lights,
    List<String> notes,
    List<String> missingFiles,
    @Nullable String refusal)
    implements Serializable {

  public static final String NO_MEMORY = "the mesh does not fit in memory";

  /**
   * Marks the start of each result, to distinguish it from a crashing process's output and from
   * older layouts.
   */
  private static final int START = 0x4f525232;

  private static final String ALLOWED =
      "org.orrery.decode.mesh.*;org.orrery.asset.mesh.*;org.joml.*;java.lang.*;java.util.*;!*";

  /** Triangles in the layout of a {@link org.orrery.asset.mesh.MeshPart}. */
  public record Part(
      float[] vertices,
      int[] indices,
      ImportedMaterial surface,
      @Nullable VertexBinding binding,
      float @Nullable [] secondUvs,
      float @Nullable [] tangents)
      implements Serializable {}

  /** A clip, which starts where the previous clip ends. */
  public record Animation(String name, int frames, double fps) implements Serializable {}

  public static ImportedMesh mesh(List<Part> parts, List<Animation> animations, @Nullable Rig rig) {
    return parts.isEmpty()
        ? refused("it holds no triangles")
        : new ImportedMesh(parts, animations, rig, List.of(), List.of(), List.of(), null);
  }

  /**
   * A copy with the file's lights, notes on what is not drawn, and the side files that are missing.
   */
  public ImportedMesh with(
      List<MeshLight> fileLights, Collection<String> fileNotes, List<String> missing) {
    return new ImportedMesh(
        parts, animations, rig, fileLights, List.copyOf(fileNotes), missing, refusal);
  }

  /** A refusal of a file that breaks the rules of its format. */
  public static ImportedMesh invalid(String format, String detail) {
    String reason = "it is not a valid ." + format + " file";
    String line = detail.replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
    return refused(line.isEmpty() || line.length() > 120 ? reason : reason + " (" + line + ")");
  }

  public static ImportedMesh refused(String reason) {
    return new ImportedMesh(List.of(), List.of(), null, List.of(), List.of(), List.of(), reason);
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

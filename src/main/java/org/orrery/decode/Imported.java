package org.orrery.decode;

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
import org.orrery.asset.Binding;
import org.orrery.asset.Material;
import org.orrery.asset.Rig;

/**
 * The helper's answer: a mesh that is placed but whose textures are not yet decoded, or why there
 * is none.
 */
@SuppressWarnings("ArrayRecordComponent") // These only cross the pipe, and are never compared.
record Imported(
    List<Part> parts, List<Animation> animations, @Nullable Rig rig, @Nullable String refusal)
    implements Serializable {

  /** Opens each answer, which tells it from what a dying process prints and from older layouts. */
  private static final int START = 0x4f525232;

  private static final String ALLOWED =
      "org.orrery.decode.Imported*;org.orrery.asset.*;java.lang.*;java.util.*;!*";

  /** Triangles in the layout of a {@link org.orrery.asset.MeshPart}. */
  record Part(float[] vertices, int[] indices, Surface surface, @Nullable Binding binding)
      implements Serializable {}

  /** A {@link Material} that names its textures. */
  record Surface(
      String name,
      int argb,
      @Nullable Texture texture,
      int emissionRgb,
      @Nullable Texture emissionTexture,
      Material.Alpha alpha,
      float cutoff,
      boolean twoSided,
      Material.Wrap wrapAcross,
      Material.Wrap wrapDown,
      boolean linearTint)
      implements Serializable {}

  /**
   * A texture's name, and its content if the mesh holds that: an image file where the width is 0,
   * else rows of BGRA.
   */
  record Texture(String name, byte @Nullable [] content, int width) implements Serializable {}

  /** A clip, which starts where the one before it ends. */
  record Animation(String name, int frames, double fps) implements Serializable {}

  static Imported mesh(List<Part> parts, List<Animation> animations, @Nullable Rig rig) {
    return new Imported(parts, animations, rig, null);
  }

  static Imported refused(String reason) {
    return new Imported(List.of(), List.of(), null, reason);
  }

  void write(DataOutputStream out) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream objects = new ObjectOutputStream(bytes)) {
      objects.writeObject(this);
    }
    out.writeInt(START);
    out.writeInt(bytes.size());
    bytes.writeTo(out);
    out.flush();
  }

  static Imported read(DataInputStream in) throws IOException {
    for (int last = 0; last != START; ) {
      last = (last << 8) | in.readUnsignedByte();
    }
    byte[] bytes = in.readNBytes(Math.max(0, in.readInt()));
    try (ObjectInputStream objects = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      objects.setObjectInputFilter(ObjectInputFilter.Config.createFilter(ALLOWED));
      return (Imported) objects.readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }
}

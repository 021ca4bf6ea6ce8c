package org.orrery.decode.mesh;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;

/**
 * Reads a little-endian file from front to back. Every read checks what is left, so no count in a
 * damaged file can cause a large allocation.
 */
public final class BinaryInput {
  private static final float MAX_MAGNITUDE = 1e12f;

  private final ByteBuffer bytes;
  private final String extension;

  /** Starts after the file's signature, and fails if the file has another. */
  public BinaryInput(byte[] content, String signature, String extension) throws AssetException {
    bytes = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
    this.extension = extension;
    if (content.length < signature.length() || !text(signature.length()).equals(signature)) {
      throw damaged("it does not start with " + signature);
    }
  }

  public AssetException damaged(String detail) {
    return new AssetException(
        FailureKind.UNREADABLE, "it is not a valid ." + extension + " file (" + detail + ")");
  }

  public AssetException unsupported(int version) {
    return new AssetException(
        FailureKind.UNSUPPORTED,
        "Orrery cannot read version "
            + Integer.toUnsignedString(version)
            + " of ."
            + extension
            + " files");
  }

  /** Fails unless so many items of some size remain. */
  public void require(long items, long bytesEach) throws AssetException {
    if (items < 0 || items > bytes.remaining() / Math.max(1, bytesEach)) {
      throw damaged("it ends too early, after byte " + bytes.position());
    }
  }

  public int unsignedByte() throws AssetException {
    require(1, 1);
    return Byte.toUnsignedInt(bytes.get());
  }

  public int unsignedShort() throws AssetException {
    require(1, 2);
    return Short.toUnsignedInt(bytes.getShort());
  }

  public int integer() throws AssetException {
    require(1, 4);
    return bytes.getInt();
  }

  /** A 32-bit count of items that are still to come, each of at least some size. */
  public int count(long bytesEach) throws AssetException {
    int count = integer();
    require(count, bytesEach);
    return count;
  }

  /**
   * Reads floats. One that is not finite counts as 0, because exporters write such normals. So does
   * one so large that arithmetic on it would overflow.
   */
  public float[] floats(long count) throws AssetException {
    require(count, 4);
    float[] values = new float[(int) count];
    for (int i = 0; i < values.length; i++) {
      float value = bytes.getFloat();
      values[i] = Math.abs(value) <= MAX_MAGNITUDE ? value : 0;
    }
    return values;
  }

  /** Reads a field of some length, whose text ends at the first zero byte. */
  public String text(int length) throws AssetException {
    require(length, 1);
    byte[] field = new byte[length];
    bytes.get(field);
    String text = new String(field, StandardCharsets.UTF_8);
    return text.indexOf(0) < 0 ? text : text.substring(0, text.indexOf(0));
  }

  /**
   * Reads the corners of triangles, and reverses each triangle.
   *
   * @param wide whether an index has 32 bits instead of 16
   */
  public int[] reversedTriangles(int triangles, boolean wide, int vertices) throws AssetException {
    require(triangles, wide ? 12 : 6);
    int[] indices = new int[3 * triangles];
    for (int i = 0; i < indices.length; i++) {
      int index = wide ? integer() : unsignedShort();
      if (index < 0 || index >= vertices) {
        throw damaged(
            "a triangle uses vertex " + Integer.toUnsignedString(index) + " of " + vertices);
      }
      indices[i - i % 3 + (3 - i % 3) % 3] = index;
    }
    return indices;
  }
}

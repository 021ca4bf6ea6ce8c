package org.orrery.decode.image;

import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;

/**
 * Rejects an oversized PNG before stb decodes it. stb reports a huge image as damaged, and unpacks
 * all of the data however few pixels the header states.
 */
final class PngCheck {
  private static final int START = 0x89504e47;
  private static final int FIRST_CHUNK = 8;
  private static final int HEADER = 0x49484452;
  private static final int DATA = 0x49444154;

  /** Apple's variant has this chunk, and no zlib header before its data. */
  private static final int APPLE = 0x43674249;

  /** Deflate packs at most 1,032 to 1, so a file this short cannot unpack to much. */
  private static final int HARMLESS_BYTES = 100_000;

  private static final int SLACK = 1 << 20;

  private PngCheck() {}

  static void inspect(ByteBuffer file) throws AssetException {
    if (file.limit() < 4 || file.getInt(0) != START) {
      return;
    }
    Inflater inflater = new Inflater(true);
    try {
      walk(file, inflater);
    } catch (DataFormatException e) {
      throw ImageDecoder.damaged();
    } finally {
      inflater.end();
    }
  }

  private static void walk(ByteBuffer file, Inflater inflater)
      throws AssetException, DataFormatException {
    long most = SLACK;
    int zlibHeader = 2;
    byte[] scratch = new byte[1 << 15];
    for (int at = FIRST_CHUNK; at <= file.limit() - 12; ) {
      int data = at + 8;
      int length = (int) Math.min(Integer.toUnsignedLong(file.getInt(at)), file.limit() - data);
      int kind = file.getInt(at + 4);
      if (kind == APPLE) {
        zlibHeader = 0;
      } else if (kind == HEADER && length >= 8) {
        long width = file.getInt(data);
        long height = file.getInt(data + 4);
        ImageDecoder.checkSize(width, height);
        most = SLACK + 8 * width * height;
      } else if (kind == DATA && file.limit() > HARMLESS_BYTES) {
        int skipped = Math.min(zlibHeader, length);
        zlibHeader -= skipped;
        inflater.setInput(file.slice(data + skipped, length - skipped));
        while (inflater.inflate(scratch) > 0) {
          if (inflater.getBytesWritten() > most) {
            throw new AssetException(
                FailureKind.OVER_LIMIT, "it unpacks to far more than its pixels need");
          }
        }
      }
      at = data + length + 4;
    }
  }
}

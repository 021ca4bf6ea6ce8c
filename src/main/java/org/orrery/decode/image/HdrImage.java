package org.orrery.decode.image;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.Radiance;

/** Reads a Radiance picture, whose pixels are red, green and blue with a shared exponent. */
final class HdrImage {
  private static final int MAX_HEADER = 65_536;
  private static final Pattern SIZE =
      Pattern.compile("\\n\\r?\\n([-+])Y +(\\d{1,9}) +\\+X +(\\d{1,9}) *\\r?\\n");

  private HdrImage() {}

  static boolean isHdr(byte[] file) {
    return file.length > 2 && file[0] == '#' && file[1] == '?';
  }

  static ImageData decode(byte[] encoded) throws AssetException {
    String header =
        new String(encoded, 0, Math.min(MAX_HEADER, encoded.length), StandardCharsets.ISO_8859_1);
    Matcher size = SIZE.matcher(header);
    if (!size.find()) {
      throw ImageDecoder.damaged();
    }
    if (header.substring(0, size.start()).contains("rle_xyze")) {
      throw new AssetException(
          FailureKind.UNSUPPORTED, "Orrery cannot read .hdr files in XYZ colours");
    }
    int height = Integer.parseInt(size.group(2));
    int width = Integer.parseInt(size.group(3));
    ImageDecoder.checkSize(width, height);
    ByteBuffer file = ByteBuffer.wrap(encoded).position(size.end());
    int[] pixels = new int[width * height];
    Radiance.Builder radiance = new Radiance.Builder(width, height);
    byte[] row = new byte[4 * width];
    for (int y = 0; y < height; y++) {
      try {
        readRow(file, row);
      } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
        throw ImageDecoder.damaged();
      }
      int first = width * (size.group(1).equals("-") ? y : height - 1 - y);
      for (int x = 0; x < width; x++) {
        int exponent = row[4 * x + 3] & 255;
        float unit = exponent == 0 ? 0 : Math.scalb(1f, exponent - 136);
        float red = unit * (row[4 * x] & 255);
        float green = unit * (row[4 * x + 1] & 255);
        float blue = unit * (row[4 * x + 2] & 255);
        pixels[first + x] = ToneMap.argb(red, green, blue, 1);
        radiance.add(first + x, red, green, blue);
      }
    }
    return new ImageData(width, height, pixels).withRadiance(radiance.build());
  }

  /** A row is plain, or starts with 2, 2 and its width, and then has runs for each channel. */
  private static void readRow(ByteBuffer file, byte[] row) {
    if (row.length < 4 * 8 || file.getInt(file.position()) != (0x02020000 | (row.length / 4))) {
      file.get(row);
      return;
    }
    file.getInt();
    for (int channel = 0; channel < 4; channel++) {
      for (int at = channel; at < row.length; ) {
        int count = file.get() & 255;
        boolean repeats = count > 128;
        byte repeated = repeats ? file.get() : 0;
        for (int i = repeats ? 128 : 0; i < count; i++, at += 4) {
          row[at] = repeats ? repeated : file.get();
        }
      }
    }
  }
}

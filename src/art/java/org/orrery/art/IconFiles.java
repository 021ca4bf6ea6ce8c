package org.orrery.art;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Packs PNG files, by their width, into the icon files of Windows and macOS. */
final class IconFiles {
  private static final int ROOM = 1 << 22;

  private IconFiles() {}

  static byte[] ico(Map<Integer, byte[]> pngs) {
    List<Integer> sizes = List.of(16, 32, 64, 128, 256);
    ByteBuffer out = ByteBuffer.allocate(ROOM).order(ByteOrder.LITTLE_ENDIAN);
    out.putShort((short) 0).putShort((short) 1).putShort((short) sizes.size());
    int offset = 6 + 16 * sizes.size();
    for (int size : sizes) {
      // A width of 256 is written as 0. The next fields say no palette, one plane and 32 bits per
      // pixel.
      out.put((byte) size).put((byte) size).putShort((short) 0).putShort((short) 1);
      out.putShort((short) 32).putInt(pngs.get(size).length).putInt(offset);
      offset += pngs.get(size).length;
    }
    sizes.forEach(size -> out.put(pngs.get(size)));
    return Arrays.copyOf(out.array(), out.position());
  }

  static byte[] icns(Map<Integer, byte[]> pngs) {
    Map<Integer, String> types =
        Map.of(32, "ic11", 64, "ic12", 128, "ic07", 256, "ic08", 512, "ic09");
    ByteBuffer out = ByteBuffer.allocate(ROOM).put(ascii("icns")).putInt(0);
    pngs.forEach(
        (size, png) -> {
          if (types.containsKey(size)) {
            out.put(ascii(types.get(size))).putInt(8 + png.length).put(png);
          }
        });
    return Arrays.copyOf(out.putInt(4, out.position()).array(), out.position());
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}

package org.orrery.decode.image;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.ImageData;

/** Reads the largest level of a DDS texture, or of each face of a DDS cube map. */
final class DdsImage {
  private static final int MAGIC = 0x20534444;

  // The offsets of the header's fields.
  private static final int HEIGHT = 12;
  private static final int WIDTH = 16;
  private static final int LEVELS = 28;
  private static final int FORMAT_FLAGS = 80;
  private static final int FOUR_CC = 84;
  private static final int BITS = 88;
  private static final int MASKS = 92;
  private static final int CAPS = 112;
  private static final int END = 128;
  private static final int DX10_FORMAT = 128;
  private static final int DX10_FLAGS = 136;
  private static final int DX10_END = 148;

  private static final int HAS_ALPHA = 0x3;
  private static final int HAS_FOUR_CC = 0x4;
  private static final int PALETTED = 0x28;
  private static final int LUMINANCE = 0x20000;
  private static final int CUBE_MAP = 0x200;
  private static final int ALL_FACES = 0xfc00;
  private static final int DX10_CUBE_MAP = 0x4;

  private DdsImage() {}

  static boolean isDds(ByteBuffer file) {
    return file.limit() >= 4 && file.getInt(0) == MAGIC;
  }

  /** Takes a little-endian buffer. */
  static ImageData decode(ByteBuffer file) throws AssetException {
    if (file.limit() < END) {
      throw ImageDecoder.damaged();
    }
    String code =
        (file.getInt(FORMAT_FLAGS) & HAS_FOUR_CC) == 0
            ? ""
            : StandardCharsets.ISO_8859_1
                .decode(file.slice(FOUR_CC, 4))
                .toString()
                .replace("\0", "");
    boolean dx10 = code.equals("DX10");
    if (dx10 && file.limit() < DX10_END) {
      throw ImageDecoder.damaged();
    }
    int caps = file.getInt(CAPS);
    boolean cube = dx10 ? (file.getInt(DX10_FLAGS) & DX10_CUBE_MAP) != 0 : (caps & CUBE_MAP) != 0;
    int faces = cube ? 6 : 1;
    int width = file.getInt(WIDTH);
    int height = file.getInt(HEIGHT);
    ImageDecoder.checkSize(Integer.toUnsignedLong(width), Integer.toUnsignedLong(height), faces);
    if (cube && (width != height || (!dx10 && (caps & ALL_FACES) != ALL_FACES))) {
      throw unsupported("cube maps without six square faces");
    }
    DdsFormat format = dx10 ? numbered(file.getInt(DX10_FORMAT)) : named(code, file);
    long faceBytes = 0;
    for (int level = 0; level < Math.max(1, Math.min(15, file.getInt(LEVELS))); level++) {
      faceBytes += format.bytes(Math.max(1, width >> level), Math.max(1, height >> level));
    }
    int start = dx10 ? DX10_END : END;
    if (start + (faces - 1) * faceBytes + format.bytes(width, height) > file.limit()) {
      throw ImageDecoder.damaged();
    }
    int[] pixels = new int[width * height * faces];
    int[] offsets = new int[faces];
    for (int face = 0; face < faces; face++) {
      offsets[face] = (int) (start + face * faceBytes);
      file.position(offsets[face]);
      format.read(file, width, height, pixels, face * width * height);
    }
    ImageData image =
        cube ? ImageData.cubeMap(width, pixels) : new ImageData(width, height, pixels);
    return image.withRadiance(format.radiance(file, width, height, offsets));
  }

  /** Direct3D 9 writes its float formats as the numbers 113 and 116, which read as q and t. */
  private static DdsFormat named(String code, ByteBuffer file) throws AssetException {
    return switch (code) {
      case "" -> masked(file);
      case "DXT1" -> DdsBlocks.BC1;
      case "DXT2", "DXT3" -> DdsBlocks.BC2;
      case "DXT4", "DXT5" -> DdsBlocks.BC3;
      case "ATI1", "BC4U" -> DdsBlocks.BC4;
      case "ATI2", "BC5U" -> DdsBlocks.BC5;
      case "q" -> new DdsFormat.Floats(2, 4);
      case "t" -> new DdsFormat.Floats(4, 4);
      default -> throw unsupported("files in this pixel format");
    };
  }

  /** Maps a DXGI_FORMAT number to its format. */
  private static DdsFormat numbered(int format) throws AssetException {
    return switch (format) {
      case 2 -> new DdsFormat.Floats(4, 4);
      case 6 -> new DdsFormat.Floats(4, 3);
      case 10 -> new DdsFormat.Floats(2, 4);
      case 24 -> new DdsFormat.Masked(4, 0x3ff, 0xffc00, 0x3ff00000, 0xc0000000);
      case 27, 28, 29 -> new DdsFormat.Masked(4, 0xff, 0xff00, 0xff0000, 0xff000000);
      case 49 -> new DdsFormat.Masked(2, 0xff, 0xff00, 0, 0);
      case 61 -> new DdsFormat.Masked(1, 0xff, 0xff, 0xff, 0);
      case 70, 71, 72 -> DdsBlocks.BC1;
      case 73, 74, 75 -> DdsBlocks.BC2;
      case 76, 77, 78 -> DdsBlocks.BC3;
      case 79, 80 -> DdsBlocks.BC4;
      case 82, 83 -> DdsBlocks.BC5;
      case 85 -> new DdsFormat.Masked(2, 0xf800, 0x7e0, 0x1f, 0);
      case 86 -> new DdsFormat.Masked(2, 0x7c00, 0x3e0, 0x1f, 0x8000);
      case 87, 90, 91 -> new DdsFormat.Masked(4, 0xff0000, 0xff00, 0xff, 0xff000000);
      case 88, 92, 93 -> new DdsFormat.Masked(4, 0xff0000, 0xff00, 0xff, 0);
      case 94, 95, 96 -> throw unsupported("files compressed as BC6H");
      case 97, 98, 99 -> DdsBlocks.BC7;
      default -> throw unsupported("files in this pixel format");
    };
  }

  private static DdsFormat masked(ByteBuffer file) throws AssetException {
    int flags = file.getInt(FORMAT_FLAGS);
    int bits = file.getInt(BITS);
    if (!Set.of(8, 16, 24, 32).contains(bits) || (flags & PALETTED) != 0) {
      throw unsupported("files in this pixel format");
    }
    int red = file.getInt(MASKS);
    boolean grey = (flags & LUMINANCE) != 0;
    return new DdsFormat.Masked(
        bits / 8,
        red,
        grey ? red : file.getInt(MASKS + 4),
        grey ? red : file.getInt(MASKS + 8),
        (flags & HAS_ALPHA) == 0 ? 0 : file.getInt(MASKS + 12));
  }

  private static AssetException unsupported(String what) {
    return new AssetException(FailureKind.UNSUPPORTED, "Orrery cannot read .dds " + what);
  }
}

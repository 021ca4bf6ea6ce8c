package org.orrery.decode.image;

import com.twelvemonkeys.imageio.plugins.pcx.PCXImageReader;
import com.twelvemonkeys.imageio.plugins.pcx.PCXImageReaderSpi;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.ImageData;

/** Picks an image's decoder by the content, because games' files often have the wrong extension. */
public final class ImageDecoder {
  private static final int PCX_HEADER = 128;
  private static final int BMP_HEADER_SIZE = 14;
  private static final int BMP_COMPRESSION = 30;

  private ImageDecoder() {}

  public static ImageData decode(byte[] encoded) throws AssetException {
    ByteBuffer file = ByteBuffer.wrap(encoded).order(ByteOrder.LITTLE_ENDIAN);
    if (DdsImage.isDds(file)) {
      return DdsImage.decode(file);
    }
    if (HdrImage.isHdr(encoded)) {
      return HdrImage.decode(encoded);
    }
    if (isPcx(encoded)) {
      return read(new PCXImageReader(new PCXImageReaderSpi()), encoded);
    }
    if (isRunLengthBmp(file)) {
      return read(ImageIO.getImageReadersByFormatName("bmp").next(), encoded);
    }
    return StbImages.decode(encoded);
  }

  static void checkSize(long width, long height) throws AssetException {
    checkSize(width, height, 1);
  }

  /**
   * Rejects images that are over the size limit or would not fit in memory, before any is decoded.
   */
  static void checkSize(long width, long height, int pictures) throws AssetException {
    String size = "the image is " + width + " by " + height + " pixels";
    if (width > ImageData.MAX_SIDE || height > ImageData.MAX_SIDE) {
      throw new AssetException(FailureKind.OVER_LIMIT, size + ", and the limit is 16,384 a side");
    }
    if (width < 1 || height < 1) {
      throw damaged();
    }
    if (4 * width * height * pictures > Runtime.getRuntime().maxMemory() / 2) {
      throw new AssetException(FailureKind.OVER_LIMIT, size + ", which does not fit in memory");
    }
  }

  static AssetException damaged() {
    return new AssetException(FailureKind.UNREADABLE, "the file is damaged, or is not an image");
  }

  /** A TGA file may also start with 10, but its fourth byte is then 0. */
  private static boolean isPcx(byte[] file) {
    return file.length > PCX_HEADER
        && file[0] == 10
        && file[1] >= 0
        && file[1] <= 5
        && (file[2] == 0 || file[2] == 1)
        && Set.of(1, 2, 4, 8).contains((int) file[3]);
  }

  private static boolean isRunLengthBmp(ByteBuffer file) {
    return file.limit() >= BMP_COMPRESSION + 4
        && file.get(0) == 'B'
        && file.get(1) == 'M'
        && file.getInt(BMP_HEADER_SIZE) >= 40
        && (file.getInt(BMP_COMPRESSION) == 1 || file.getInt(BMP_COMPRESSION) == 2);
  }

  private static ImageData read(ImageReader reader, byte[] encoded) throws AssetException {
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(encoded))) {
      reader.setInput(in);
      int width = reader.getWidth(0);
      int height = reader.getHeight(0);
      checkSize(width, height);
      BufferedImage image = reader.read(0);
      if (image.getType() == BufferedImage.TYPE_BYTE_GRAY) {
        // getRGB would treat the greys as linear light, and brighten them.
        return ImageData.of(
            width,
            height,
            (x, y) -> 0xff000000 | (0x010101 * image.getRaster().getSample(x, y, 0)));
      }
      return new ImageData(width, height, image.getRGB(0, 0, width, height, null, 0, width));
    } catch (IOException | RuntimeException e) {
      throw damaged();
    } finally {
      reader.dispose();
    }
  }
}

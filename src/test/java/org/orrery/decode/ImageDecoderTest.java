package org.orrery.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.CubeFace;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.Radiance;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.image.SkyLayout;
import org.orrery.decode.image.ImageDecoder;

/** Decodes each image format. */
public class ImageDecoderTest extends AssetFixture {
  private static final int RED = 0xffff0000;
  private static final int BLUE = 0xff0000ff;

  /** Red and blue ends, and a top row that runs through the four indices. */
  private static final String COLOURS = "00f81f00e4000000";

  @ParameterizedTest
  @CsvSource({
    "DXT1, 00f81f00e4000000, ffff0000 ff0000ff ffaa0055 ff5500aa",
    "DXT1, 1f0000f8e4000000, ff0000ff ffff0000 ff7f007f 0",
    "DXT3, 8f10000000000000" + COLOURS + ", ffff0000 880000ff aa0055 115500aa",
    "DXT5, e000880e00000000" + COLOURS + ", e0ff0000 ff c0aa0055 205500aa",
    "ATI1, 0064880f00000000, ff000000 ff646464 ff000000 ffffffff"
  })
  void aDdsBlockBlendsItsEnds(String code, String block, String row) throws AssetException {
    ImageData image = ImageDecoder.decode(dds(4, 3, code).put(hex(block)).array());
    assertThat(IntStream.range(0, 4).mapToObj(x -> Integer.toHexString(image.argb(x, 0))))
        .containsExactly(row.split(" "));
    assertThat(image.height()).isEqualTo(3);
  }

  @Test
  void anUncompressedDdsFollowsItsMasks() throws AssetException {
    ByteBuffer file = dds(2, 1, "").putInt(80, 0x41).putInt(88, 16);
    file.putInt(92, 0xf00).putInt(96, 0xf0).putInt(100, 0xf).putInt(104, 0xf000);
    assertThat(pixels(file.put(hex("3412cdab")).array())).containsExactly(0x11223344, 0xaabbccdd);
  }

  @Test
  void aDx10HeaderNamesTheFormat() throws AssetException {
    assertThat(pixels(dx10(28).put(hex("10203040")).array())).containsExactly(0x40102030);
    assertThat(pixels(dx10(10).put(hex("00380000003c003c")).array())).containsExactly(0xffbc00e1);
    assertFails(
        dx10(95).array(),
        FailureKind.UNSUPPORTED,
        "Orrery cannot read .dds files compressed as BC6H");
  }

  /** The checksums are of the same blocks as Pillow decodes them. */
  @ParameterizedTest
  @CsvSource({
    "0, 471925146",
    "1, 1978941804",
    "2, 2752293242",
    "3, 494923927",
    "4, 3388198401",
    "5, 2862791051",
    "6, 3671865241",
    "7, 3221268694"
  })
  void bc7IsReadInEveryModeAndPartition(int mode, long checksum) throws AssetException {
    CRC32 sum = new CRC32();
    for (int partition = 0; partition < 64; partition++) {
      long noise = 0x9e3779b97f4a7c15L * (64 * mode + partition + 1);
      ByteBuffer file =
          dx10(98)
              .putInt(12, 4)
              .putInt(16, 4)
              .putLong((noise << 7 | partition << 1 | 1) << mode)
              .putLong(noise * 0x9e3779b97f4a7c15L);
      ByteBuffer argb = ByteBuffer.allocate(64);
      argb.asIntBuffer().put(ImageDecoder.decode(file.array()).pixels());
      sum.update(argb);
    }
    assertThat(sum.getValue()).isEqualTo(checksum);
  }

  @Test
  void aDdsCubeMapIsASkyWhoseSmallerLevelsAreSkipped() throws IOException {
    ByteBuffer file = dds(4, 4, "DXT1").putInt(28, 3).putInt(112, 0xfe00);
    for (int face = 0; face < 6; face++) {
      file.put(hex(face == 3 ? "1f00000000000000" : "00f8000000000000")).put(new byte[16]);
    }
    SkyData sky = sky(write("game/sky.dds", file.array()));
    assertThat(sky.layout()).isEqualTo(SkyLayout.CUBE);
    assertThat(Stream.of(CubeFace.values()).map(face -> sky.face(face).argb(3, 3)))
        .containsExactly(RED, RED, RED, BLUE, RED, RED);
  }

  @Test
  void aPcxUnpacksItsRunsThroughItsPalette() throws IOException {
    ImageData image = image(write("game/skin.pcx", pcx(4)));
    assertThat(image.pixels()).isEqualTo(IntBuffer.wrap(new int[] {RED, RED, RED, BLUE}));
  }

  @Test
  void aRunLengthBmpIsReadBottomRowFirst() throws AssetException {
    assertThat(pixels(runLengthBmp(2))).containsExactly(BLUE, BLUE, RED, RED);
  }

  @Test
  void brightLightInAnHdrKeepsItsOrderAndItsHue() throws AssetException {
    byte[] header =
        "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 3\n".getBytes(StandardCharsets.UTF_8);
    byte[] file =
        ByteBuffer.allocate(header.length + 12)
            .put(header)
            .put(hex("8080807f8080808280402084"))
            .array();
    assertThat(pixels(file)).containsExactly(0xff898989, 0xfff0f0f0, 0xfffbf8f0);
  }

  @Test
  void eachFormatIsRefusedByItsHeaderWhenOverTheLimit() {
    String limit = " pixels, and the limit is 16,384 a side";
    assertFails(
        dds(20_000, 4, "DXT1").array(), FailureKind.OVER_LIMIT, "the image is 20000 by 4" + limit);
    assertFails(pcx(20_000), FailureKind.OVER_LIMIT, "the image is 20000 by 1" + limit);
    assertFails(runLengthBmp(20_000), FailureKind.OVER_LIMIT, "the image is 20000 by 2" + limit);
  }

  @Test
  void aFileThatIsCutShortIsDamaged() {
    for (byte[] file :
        List.of(dds(512, 512, "DXT5").array(), Arrays.copyOf(pcx(4), 129), hex("44445320"))) {
      assertFails(file, FailureKind.UNREADABLE, "the file is damaged, or is not an image");
    }
  }

  private static void assertFails(byte[] file, FailureKind kind, String reason) {
    assertThatThrownBy(() -> ImageDecoder.decode(file))
        .hasMessage(reason)
        .isInstanceOfSatisfying(AssetException.class, e -> assertThat(e.kind()).isEqualTo(kind));
  }

  private static int[] pixels(byte[] file) throws AssetException {
    IntBuffer pixels = ImageDecoder.decode(file).pixels();
    return IntStream.range(0, pixels.limit()).map(pixels::get).toArray();
  }

  public static ByteBuffer dds(int width, int height, String code) {
    ByteBuffer file = buffer(512).put("DDS ".getBytes(StandardCharsets.UTF_8)).putInt(124);
    file.putInt(12, height).putInt(16, width).putInt(80, 4);
    return file.put(84, code.getBytes(StandardCharsets.UTF_8)).position(128);
  }

  public static ByteBuffer dx10(int format) {
    return dds(1, 1, "DX10").putInt(format).putInt(3).putInt(0).putInt(1).putInt(0);
  }

  public static byte[] pcx(int width) {
    ByteBuffer file = buffer(128 + 3 + 769).put(hex("0a050108")).putShort(8, (short) (width - 1));
    file.put(65, (byte) 1).putShort(66, (short) width).putShort(68, (short) 1);
    return file.position(128).put(hex("c301020c000000ff00000000ff")).array();
  }

  public static byte[] runLengthBmp(int width) {
    ByteBuffer file = buffer(70).put(hex("424d")).putInt(70).putInt(0).putInt(62);
    file.putInt(40).putInt(width).putInt(2).putShort((short) 1).putShort((short) 8);
    file.putInt(1).putInt(8).putLong(0).putInt(2).putInt(0);
    return file.put(hex("0000ff00ff0000000200000002010001")).array();
  }

  private static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits);
  }

  @Test
  void everyRowOfAnHdrFileIsReadWhetherPlainOrInRuns() throws Exception {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes(
        "#?RGBE\nFORMAT=32-bit_rle_rgbe\n\n-Y 3 +X 8\n".getBytes(StandardCharsets.UTF_8));
    for (int i = 0; i < 16; i++) {
      file.writeBytes(new byte[] {(byte) (i + 1), 0, 0, (byte) 136});
    }
    file.writeBytes(
        new byte[] {
          2,
          2,
          0,
          8,
          2,
          50,
          60,
          (byte) 134,
          70,
          (byte) 136,
          0,
          (byte) 136,
          0,
          (byte) 136,
          (byte) 136
        });
    Radiance light = ImageDecoder.decode(file.toByteArray()).radiance();
    assertThat(light.at(1, 0.5).x).isEqualTo(16);
    assertThat(light.at(0, 1).x).isEqualTo(50);
    assertThat(light.at(1, 1).x).isEqualTo(70);
    assertThatThrownBy(
            () -> ImageDecoder.decode(Arrays.copyOf(file.toByteArray(), file.size() - 1)))
        .hasMessageContaining("damaged");
  }
}

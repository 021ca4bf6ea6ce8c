package org.orrery.decode;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.orrery.app.Main;
import org.orrery.testing.Meshes;
import org.orrery.testing.Processes;
import org.orrery.testing.WorkshopTest;

/** Files that are too large, or long in one awkward way. The timeouts only end a hang. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitsTest extends WorkshopTest {
  private static final int MB = 1 << 20;

  /**
   * The process would end at its first OutOfMemoryError, so each file must be refused beforehand.
   */
  @Test
  void whatIsTooLargeIsRefusedAndTheRestOpens() throws IOException, InterruptedException {
    try (RandomAccessFile sparse =
        new RandomAccessFile(folder.resolve("huge.xml").toFile(), "rw")) {
      sparse.setLength(513L * MB);
    }
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("a.zip")))) {
      zip.putNextEntry(new ZipEntry("packed.obj"));
      zeros(zip, 70);
    }
    List<String> meshes = List.of("packed.obj", "wide.obj", "padded.obj", "claims.ply", "long.md2");
    shop.write("tiny.xml", "<a/>".repeat(MB))
        .write("wide.xml", "<a/>".repeat(MB).getBytes(UTF_16))
        .write("bare.save.xml", "<entity/>".repeat(150_000))
        .write("deep.xml", "<a>".repeat(100_000))
        .write("crowded.xml", "<a" + each(" a%d='1'", 10_001) + "/>")
        .write("orrery.xml", "<orrery><assets path='a.zip'/></orrery>")
        .write("wide.png", png(60_000, 0))
        .write("padded.png", png(4, 110))
        .write(
            "long.md2", TestMeshes.md2File(Collections.nCopies(9000, "a").toArray(String[]::new)))
        .write(
            "claims.ply",
            "ply\nformat ascii 1.0\nelement vertex 200000000\nproperty float x\nend_header\n0\n")
        .write(
            "a.entity.xml",
            IntStream.range(0, meshes.size())
                    .mapToObj(
                        i ->
                            "<entity type='1%d' extends='4'><mesh>%s</mesh></entity>"
                                .formatted(i, meshes.get(i)))
                    .collect(Collectors.joining())
                + "<entity type='20' extends='99'/>");
    for (String name : List.of("wide", "padded")) {
      shop.write(name + ".obj", "mtllib " + name + ".mtl\nusemtl a\n" + Meshes.TRIANGLE)
          .write(name + ".mtl", "newmtl a\nmap_Kd " + name + ".png\n");
    }

    String output = refusalOf("check", folder.toString());
    assertThat(output).contains("[unknown-type]");
    List<String> names = new ArrayList<>(meshes);
    names.addAll(
        List.of("huge.xml", "tiny.xml", "wide.xml", "bare.save.xml", "deep.xml", "crowded.xml"));
    for (String name : names) {
      assertThat(output.lines())
          .as(name)
          .anyMatch(line -> line.contains(name) && line.endsWith("[over-limit]"));
    }
  }

  @Test
  void aFileThatIsTooLargeIsNotCompared() throws IOException, InterruptedException {
    shop.write("tiny.xml", "<a/>".repeat(MB));
    String file = folder.resolve("tiny.xml").toString();
    assertThat(refusalOf("diff", file, file)).contains("tiny.xml: the file is over the limit");
  }

  private static String refusalOf(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(Processes.java(Main.class, arguments));
    command.addAll(1, List.of("-Xmx128m", "-XX:+ExitOnOutOfMemoryError"));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(1);
    return output;
  }

  /** Each of these files would take minutes if the cost were quadratic in its length. */
  @Test
  void aLongRunOfAnythingIsReadInOnePass() {
    String blanks = " ".repeat(MB);
    shop.write("roots.xml", "<!---->".repeat(200_000) + "<a/>".repeat(200_000))
        .write("curly.xml", "<a" + " b=“1".repeat(100_000))
        .write("open.xml", blanks + "<a>" + "<b/>".repeat(200_000))
        .write("a.schema.xml", "<schema><class name='A' doc='a" + blanks + "b\nc'/></schema>")
        .write("a.irrmesh", "<mesh>" + "<!-- ".repeat(200_000) + "</mesh>")
        .write(
            "a.ent",
            "<group><entity name='a' type='Entity'><property name='s' type='sequence'>"
                + ",".repeat(2 * MB)
                + "</property></entity></group>")
        .write(
            "a.entity.xml",
            "<entities><entity type='7' extends='4'><mesh>a.irrmesh</mesh>"
                + ("<hold>" + "9".repeat(4 * MB) + "</hold>")
                + ("<!-- orrery-conflict text <>: a\nb" + blanks + "c -->")
                + "</entity></entities>")
        .write(
            SAVE,
            "<save><entity type='3' id='1'><components>"
                + each("<component class='C%d'/>", 50_000)
                + "</components></entity></save>");
    assertThat(shop.codes())
        .contains(
            "loose-xml", "xml-syntax", "bad-asset", "bad-sequence", "bad-value", "merge-conflict")
        .doesNotContain("over-limit");
  }

  private static String each(String pattern, int count) {
    return IntStream.range(0, count).mapToObj(pattern::formatted).collect(Collectors.joining());
  }

  private static void zeros(OutputStream out, int megabytes) throws IOException {
    for (int i = 0; i < megabytes; i++) {
      out.write(new byte[MB]);
    }
  }

  /** The image's data unpacks to the given number of megabytes, whatever the header says. */
  private static byte[] png(int side, int megabytes) throws IOException {
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    try (OutputStream packer = new DeflaterOutputStream(data)) {
      zeros(packer, megabytes);
    }
    ByteBuffer file = ByteBuffer.allocate(57 + data.size()).putLong(0x89504e470d0a1a0aL);
    file.putInt(13).put("IHDR".getBytes(US_ASCII)).putInt(side).putInt(side);
    file.put(new byte[] {8, 6, 0, 0, 0}).putInt(0);
    file.putInt(data.size()).put("IDAT".getBytes(US_ASCII)).put(data.toByteArray()).putInt(0);
    return file.putInt(0).put("IEND".getBytes(US_ASCII)).array();
  }
}

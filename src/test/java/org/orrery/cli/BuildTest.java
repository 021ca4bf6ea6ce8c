package org.orrery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.edit.PlainLoader;
import org.orrery.project.ProjectTemplates;
import org.orrery.testing.Meshes;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

class BuildTest extends WorkshopTest {
  private static final String TEXTURED =
      "mtllib rock.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";

  @TempDir Path elsewhere;
  private Path out;

  @BeforeEach
  void chooseOutput() {
    out = elsewhere.resolve("out");
  }

  private void build() {
    Run run = Run.of("build", folder, "-o", out);
    assertThat(run.status()).as(run.err()).isZero();
  }

  private static Map<String, String> contents(Path root) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.toList()) {
        String text =
            Files.isRegularFile(file)
                ? Files.readString(file, StandardCharsets.ISO_8859_1)
                : "folder";
        contents.put(root.relativize(file).toString().replace('\\', '/'), text);
      }
    }
    return contents;
  }

  private static byte[] picture(int colour) throws IOException {
    BufferedImage image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, colour);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }

  private static String mesh(int type, String path) {
    return "<entity type='" + type + "' class='StaticMesh'><mesh>" + path + "</mesh></entity>";
  }

  private static String library(String... descriptors) {
    return "<entities>" + String.join("", descriptors) + "</entities>";
  }

  /** The file that a member of a built descriptor names. */
  private Path built(String library, int index, String member) throws Exception {
    String start = "/" + index + " " + member + "=";
    return new PlainLoader(out)
        .values(out.resolve(library)).stream()
            .filter(line -> line.startsWith(start))
            .map(line -> out.resolve(line.substring(start.length())))
            .findFirst()
            .orElseThrow();
  }

  @Test
  void aPlainLoaderReadsFromTheBuiltSampleWhatShowGivesForItsSource() throws Exception {
    folder = elsewhere.resolve("sample");
    ProjectTemplates.copySample(folder);
    Run.of("new-game", folder.resolve("new_game.newgame.xml"), "-o", folder.resolve("a.save.xml"));
    Map<String, String> sources = contents(folder);
    build();

    PlainLoader game = new PlainLoader(out);
    for (String file :
        List.of("space.entity.xml", "fleet.entity.xml", "new_game.newgame.xml", "a.save.xml")) {
      assertThat(game.values(out.resolve(file)))
          .hasSizeGreaterThan(50)
          .containsExactlyInAnyOrderElementsOf(ShownValues.of(folder.resolve(file)));
    }
    assertThat(contents(folder)).isEqualTo(sources);
    assertThat(Run.of("check", out).out()).startsWith("No problems.");
    assertThat(out.resolve("textures/hull.png"))
        .hasSameBinaryContentAs(folder.resolve("textures/hull.png"));
  }

  @Test
  void anAwkwardProjectComesOutStrictFlatAndWithTheSameValues() throws Exception {
    shop.write(
            "mods/game.entity.xml",
            ("\n<?xml version='1.0' encoding='UTF-16'?><!-- a -- b -->"
                    + "<entity type=30 extends=5 label='Ж|*' mod='x'><visible>FALSE</visible><scale>2, 2, 2</scale>"
                    + "<loot 3d='1'>a <item n='1'/> & b</loot><rect x='1' y='2' w='3'/>"
                    + "<components><component class='Health' remove='true'/><component class='AnimatedNode' tag='t'>"
                    + "<sequence name='idle' start='0' end='4' loop='1'/><sequence name='die' start='5' end='9'/>"
                    + "</component></components></entity>\n"
                    + "<entity type='31' extends='30'><components><component class='AnimatedNode'>"
                    + "<sequence name='die' start='6' end='7' fps='10'/></component></components></entity>")
                .getBytes(StandardCharsets.UTF_16))
        .write(
            TEMPLATE,
            ("<entity type=5><name>Caf\u00e9 & \"co\" < 1</name><position x='1' y='2' z='3'/><escorts>B</escorts><escorts>C</escorts></entity>"
                    + "<entity type='31'><name>B</name><mood>calm</mood></entity>"
                    + ship("C", ship("D")))
                .getBytes(StandardCharsets.ISO_8859_1))
        .write(
            "saves/one.xml",
            "<game active_world='w'><gold>5</gold>"
                + ship(1, "A", target(2))
                + "<worlds><world name='w'>"
                + ship(2, "B")
                + "</world><world name='v'/></worlds></game>");
    build();

    PlainLoader game = new PlainLoader(out);
    Map<String, String> places =
        Map.of(
            LIBRARY, LIBRARY, "mods/game.entity.xml", "mods-game.entity.xml", TEMPLATE, TEMPLATE);
    shop.write("orrery.xml", "<orrery/>");
    for (String source : List.of(LIBRARY, "mods/game.entity.xml", TEMPLATE, "saves/one.xml")) {
      assertThat(game.values(out.resolve(places.getOrDefault(source, source))))
          .containsExactlyInAnyOrderElementsOf(
              ShownValues.of(folder.resolve(source)).stream()
                  .filter(line -> !line.contains(" rect="))
                  .map(
                      line ->
                          line.replace("=FALSE", "=false").replace("idle,0,4,1,", "idle,0,4,true,"))
                  .toList());
    }
    assertThat(out.resolve("mods-game.entity.xml"))
        .content(UTF_8)
        .contains(
            "mod=\"x\"",
            "<loot _x0033_d=\"1\">a <item n=\"1\"></item> &amp; b</loot>",
            "<rect x=\"1\" y=\"2\" w=\"3\"/>")
        .doesNotContain("extends", "Health", "remove");
    assertThat(out.resolve(TEMPLATE))
        .content(UTF_8)
        .contains("<speed>5</speed>", "<health>80</health>", "<target/>")
        .doesNotContain("hold", "max_health");
    assertThat(out.resolve("saves/one.xml"))
        .content()
        .contains("<game active_world=\"w\">", "<gold>5</gold>");
    assertThat(out.resolve("programmer-sheet.md"))
        .content(UTF_8)
        .contains(
            "- Classes: Entity, Galaxy, Ship, System\n- Components: AnimatedNode, Health",
            "| 30 | Ж\\|\\* | Ship | AnimatedNode | yes | mods-game.entity.xml |")
        .containsSubsequence(
            "## Class Ship",
            "Constant member",
            "| hold | int | 10 |",
            "Saved member",
            "| speed | float, at least 0, at most 100 | 5 |",
            "| mood |");
  }

  @Test
  void assetsFromAnywhereAreCopiedWithTheirCompanionsAndNamedExactly() throws Exception {
    ByteArrayOutputStream zip = new ByteArrayOutputStream();
    try (ZipOutputStream archive = new ZipOutputStream(zip)) {
      archive.putNextEntry(new ZipEntry("packed/a.obj"));
      archive.write(Meshes.TRIANGLE.getBytes(UTF_8));
    }
    new Workshop(elsewhere)
        .write("shared/meshes/rock.obj", TEXTURED)
        .write("shared/meshes/rock.mtl", "newmtl m\nmap_Kd ../Skins/ROCK.png\n")
        .write("shared/skins/rock.png", picture(1));
    for (String face : List.of("px", "nx", "py", "ny", "pz", "nz")) {
      shop.write("media/sky_" + face + ".png", picture(2));
    }
    shop.write("data.zip", zip.toByteArray())
        .write(
            "orrery.xml",
            "<orrery handedness='right'><assets path='data.zip'/><assets path='media'/></orrery>")
        .write("art/b.obj", Meshes.TRIANGLE)
        .write("art/unused.obj", Meshes.TRIANGLE)
        .write("sounds/hum.wav", "hum")
        .write("sounds/boom.wav", "boom")
        .write("parts.ent", "<group name='x'><entity name='a' parent='' type='Gate'/></group>")
        .write(TEMPLATE, save(ship("A")))
        .write(
            "more.schema.xml",
            "<schema><class name='Gate'><member name='hum' type='file' default='sounds/hum.wav'/><member name='next' type='file'/></class></schema>")
        .write(
            "sub/more.entity.xml",
            library(
                mesh(10, "packed/a.obj"),
                mesh(11, "Art\\B.OBJ"),
                mesh(12, "C:/old/b.obj"),
                mesh(13, elsewhere.resolve("shared/meshes/rock.obj").toString()),
                "<entity type='14' class='System'><skybox>sky_pz.png</skybox></entity>",
                "<entity type='15' class='Gate'><next>../game.newgame.xml</next><group>parts.ent</group><sound>sounds/boom.wav</sound></entity>"));
    build();

    String more = "more.entity.xml";
    assertThat(built(more, 0, "mesh"))
        .isEqualTo(out.resolve("packed/a.obj"))
        .hasContent(Meshes.TRIANGLE);
    assertThat(built(more, 1, "mesh"))
        .isEqualTo(out.resolve("art/b.obj"))
        .isEqualTo(built(more, 2, "mesh"));
    assertThat(built(more, 3, "mesh").resolveSibling("../Skins/ROCK.png"))
        .hasBinaryContent(picture(1));
    assertThat(built(more, 4, "skybox").resolveSibling("sky_ny.png")).exists();
    assertThat(built(more, 5, "hum")).hasContent("hum");
    assertThat(built(more, 5, "sound")).hasContent("boom");
    assertThat(built(more, 5, "group"))
        .content()
        .contains("<entity name=\"a\" parent=\"\" type=\"Gate\">");
    assertThat(built(more, 5, "next"))
        .isEqualTo(out.resolve(TEMPLATE))
        .content()
        .contains("<visible>");
    assertThat(out.resolve("art/unused.obj")).doesNotExist();
    assertThat(Run.of("check", out).out()).doesNotContain("asset");
  }

  @Test
  void namesakesInOneFolderGetPlacesOfTheirOwn() throws Exception {
    shop.write("a/rock.obj", TEXTURED)
        .write("a/rock.mtl", "newmtl m\nmap_Kd skin.png\n")
        .write("skin.png", picture(1))
        .write("media/a/skin.png", picture(3))
        .write(
            "more.entity.xml",
            library(
                mesh(10, "a/rock.obj"),
                "<entity type='11' class='Sprite'><image>media/a/skin.png</image></entity>"))
        .write("orrery.xml", "<orrery><assets path='media'/></orrery>")
        .write(
            "sub/z.entity.xml",
            library(
                "<entity type='12' class='Sprite'><image>../media/a/skin.png</image></entity>"));
    build();

    assertThat(out.resolve("a/skin.png")).hasBinaryContent(picture(1));
    assertThat(built("z.entity.xml", 0, "image")).hasBinaryContent(picture(3));
  }

  @Test
  void aRebuildIsTheSameAndRemovesOnlyWhatTheLastBuildWrote() throws IOException {
    out = folder.resolve("build");
    shop.write("art/a.obj", Meshes.TRIANGLE)
        .write("more.entity.xml", library(mesh(10, "art/a.obj")));
    build();
    Map<String, String> first = contents(out);
    build();
    assertThat(contents(out)).isEqualTo(first).containsKey("art/a.obj");

    Files.delete(folder.resolve("more.entity.xml"));
    Files.writeString(out.resolve("game.exe"), "mine");
    Files.writeString(
        out.resolve(".orrery-build"),
        "../" + LIBRARY + "\n" + folder.resolve(LIBRARY) + "\n",
        StandardOpenOption.APPEND);
    build();
    assertThat(contents(out))
        .containsEntry("game.exe", "mine")
        .doesNotContainKeys("art", "more.entity.xml");
    assertThat(folder.resolve(LIBRARY)).exists();
  }

  @Test
  void aBuildThatIsRefusedOrFailsLeavesTheOldOneWhole() throws IOException {
    build();
    Files.writeString(out.resolve(TEMPLATE), "mine");
    Map<String, String> old = contents(out);

    shop.write(TEMPLATE, save(ship("A", target("Nobody"))));
    Run refused = Run.of("build", folder, "-o", out);
    assertThat(refused.status()).isOne();
    assertThat(refused.err()).hasLineCount(1).contains("broken-reference", "1 error");

    shop.write(TEMPLATE, save(ship("A")));
    Run failed = Run.of("build", folder, "-o", out);
    assertThat(failed.status()).isEqualTo(2);
    assertThat(failed.err()).hasLineCount(1).contains(TEMPLATE + " is in the way");
    assertThat(contents(out)).isEqualTo(old);
  }

  @Test
  void theProjectAFolderAboveItAndOtherPeoplesFoldersAreRefused() throws IOException {
    shop.write("notes/todo.txt", "mine");
    Map<String, String> before = contents(folder);
    for (Path taken :
        List.of(folder, folder.getParent(), folder.resolve("notes"), folder.resolve(LIBRARY))) {
      Run run = Run.of("build", folder, "-o", taken);
      assertThat(run.status()).as(taken.toString()).isEqualTo(2);
      assertThat(run.err()).hasLineCount(1);
    }
    assertThat(contents(folder)).isEqualTo(before);
  }

  @Test
  void aLoopOfAThousandDescriptorsIsReportedBrieflyAndHangsNothing() {
    shop.write(
            "loop.entity.xml",
            library(
                IntStream.range(0, 1000)
                    .mapToObj(
                        i ->
                            "<entity type='"
                                + (100 + i)
                                + "' class='Ship' extends='"
                                + (100 + (i + 1) % 1000)
                                + "'/>")
                    .toArray(String[]::new)))
        .write(TEMPLATE, save(entity("type='100'", "A"), entity("type='600'", "B")));

    Run check = Run.of("check", folder, "--fix");
    assertThat(check.status()).isOne();
    assertThat(check.out().lines().filter(line -> line.endsWith("[extends-cycle]")))
        .hasSize(1000)
        .allMatch(line -> line.length() < 200);
    assertThat(Run.of("show", folder.resolve(TEMPLATE)).out()).contains("Ship");
    assertThat(Run.of("build", folder, "-o", out).err()).contains("extends-cycle", "994 more");
    assertThat(out).doesNotExist();
  }

  @Test
  void aSchemaWithNoRootKeepsItsActions() {
    shop.write("more.schema.xml", "<class name='Gate'/><action name='OnDock' external='true'/>");
    build();
    assertThat(out.resolve("more.schema.xml"))
        .content()
        .contains("<class name=\"Gate\"/>", "<action name=\"OnDock\" external=\"true\"/>");
  }
}

package org.orrery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.asset.image.TestImages;
import org.orrery.platform.Preferences;
import org.orrery.platform.UserFolders;
import org.orrery.testing.Links;
import org.orrery.testing.Meshes;
import org.orrery.testing.Workshop;

/** No file makes Orrery fetch what a DTD names, or a build write outside its folder. */
class ContainmentTest {
  private static final String COLLADA =
      """
      <COLLADA version="1.4.1"><library_images><image id="i"><init_from>%1$s.png</init_from></image></library_images>
      <library_effects><effect id="e"><profile_COMMON><technique sid="t"><phong><diffuse>
      <texture texture="i" texcoord="u"/></diffuse></phong></technique></profile_COMMON></effect></library_effects>
      <library_materials><material id="m"><instance_effect url="#e"/></material></library_materials>
      <library_geometries><geometry id="g"><mesh><source id="p">
      <float_array id="f" count="9">0 0 0 1 0 0 0 1 0</float_array><technique_common>
      <accessor source="#f" count="3" stride="3"><param name="X"/><param name="Y"/><param name="Z"/></accessor>
      </technique_common></source><vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
      <triangles count="1" material="m"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
      </mesh></geometry></library_geometries><library_visual_scenes><visual_scene id="s"><node>
      <instance_geometry url="#g"><bind_material><technique_common><instance_material symbol="m" target="#m"/>
      </technique_common></bind_material></instance_geometry></node></visual_scene></library_visual_scenes>
      <scene><instance_visual_scene url="#s"/></scene></COLLADA>
      """;

  @TempDir Path home;
  private Path project;
  private Path out;
  private Workshop files;

  @BeforeEach
  void layOut() throws IOException {
    Files.createDirectory(home.resolve(".git"));
    project = home.resolve("work/game");
    out = home.resolve("one/two/three/out");
    Files.createDirectories(out.getParent());
    files = new Workshop(project);
  }

  @Test
  void noKindOfFileExpandsOrFetchesAnEntity() throws IOException {
    try (ServerSocketChannel listener = ServerSocketChannel.open()) {
      listener.bind(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0));
      listener.configureBlocking(false);
      String url = "http://127.0.0.1:" + listener.socket().getLocalPort() + "/";
      String dtd =
          ("<!DOCTYPE a SYSTEM '%1$sa.dtd' [<!ENTITY in 'EXPANDED'><!ENTITY far SYSTEM '%1$sb'>"
                  + "<!ENTITY near SYSTEM '%2$s'><!ENTITY %% more SYSTEM '%1$sc'>%%more;]>")
              .formatted(url, Files.writeString(home.resolve("local.txt"), "EXPANDED").toUri());
      String all = "&in;&near;&far;";
      Map.of(
              "orrery.xml", "<orrery><assets path='%s'/>%1$s</orrery>",
              "a.schema.xml", "<schema><class name='A' extends='%s'>%1$s</class></schema>",
              "a.entity.xml",
                  "<entities><entity type='1' class='StaticMesh' label='%s'><mesh>a.dae</mesh></entity>"
                      + "<entity type='2' class='StaticMesh'><mesh>a.irrmesh</mesh></entity></entities>",
              "a.save.xml", "<save><entity type='1' id='1'><name>%s</name></entity></save>",
              "a.ent", "<group><entity name='%s' type='Entity'/></group>",
              "a.irr",
                  "<irr_scene><node type='empty'><attributes><string name='Name' value='%s'/></attributes></node></irr_scene>",
              "plain.xml", "<a><b name='%s'>%1$s</b></a>",
              "a.irrmesh", "<mesh><buffer><indices>%s</indices></buffer></mesh>",
              "a.dae", COLLADA,
              ".config/preferences.xml", "<preferences><value name='a'>%s</value></preferences>")
          .forEach((name, text) -> files.write(name, dtd + text.formatted(all)));

      assertThat(Run.of("check", project).out())
          .contains(all + ".png", "not a valid .irrmesh file (its XML is broken)")
          .doesNotContain("EXPANDED");
      for (String name : "a.entity.xml a.save.xml a.ent a.irr plain.xml".split(" ")) {
        assertThat(Run.of("show", project.resolve(name)).out()).as(name).contains(all);
      }
      Path config = project.resolve(".config");
      assertThat(new Preferences(new UserFolders(config, config, config)).get("a", ""))
          .isEqualTo(all);
      assertThat(listener.accept()).isNull();
    }
  }

  @Test
  void noPathLinkWorldOrArchiveEntryLeadsABuildOutOfItsFolder() throws IOException {
    Path far = TestImages.write(home.resolve("far.png"), TestImages.flat(2, 2, 1));
    files
        .write("orrery.xml", "<orrery><assets path='a.zip'/><assets path='../..'/></orrery>")
        .write("up.obj", painted("../../up.mtl"))
        .write("../../up.mtl", "newmtl a\nmap_Kd work/../far.png\n")
        .write("rooted.obj", painted("rooted.mtl"))
        .write("rooted.mtl", "newmtl a\nmap_Kd " + far + "\nmap_Bump ..\\..\\far.png\n")
        .write(
            "a.save.xml",
            "<save active_world='..'><worlds><world name='..'/><world name='/../../../a'/><world name='%s'/></worlds></save>"
                .formatted(home.resolve("world")));
    Links.create(project.resolve("link"), home.resolve("work"));
    Links.create(project.resolve("linked.png"), far);
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(project.resolve("a.zip")))) {
      for (String name :
          new String[] {"in.obj", "../slip.obj", "..\\..\\slip.obj", home + "/slip.obj"}) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(painted("../../../up.mtl").getBytes(UTF_8));
      }
    }
    files.write(
        "a.entity.xml",
        """
        <entities><entity type="1" class="Entity">
          <a>../../far.png</a><b>%s</b><c>link/../far.png</c><d>linked.png</d><e>..\\..\\far.png</e>
          <f>up.obj</f><g>rooted.obj</g><h>in.obj</h><i>../slip.obj</i><j>a.zip/../../../far.png</j>
        </entity></entities>"""
            .formatted(far));
    Map<Path, String> before = outside();
    for (int round = 0; round < 2; round++) {
      Run run = Run.of("build", project, "-o", out, "--split-worlds");
      assertThat(run.status()).as(run.out() + run.err()).isZero();
      assertThat(outside()).isEqualTo(before);
    }
    try (Stream<Path> built = Files.walk(out)) {
      assertThat(built.toList())
          .noneMatch(Files::isSymbolicLink)
          .map(each -> each.getFileName().toString())
          .contains("far.png", "up.mtl", "in.obj", "linked.png");
    }
  }

  @Test
  void linksAndAListLeftInTheOutputAreNotFollowed() throws IOException {
    Path kept =
        Files.writeString(Files.createDirectory(home.resolve("kept")).resolve("a.obj"), "x");
    files
        .write("art/a.obj", Meshes.TRIANGLE)
        .write(
            "a.entity.xml",
            "<entities><entity type='1' class='StaticMesh'><mesh>art/a.obj</mesh></entity></entities>");
    new Workshop(out)
        .write(".orrery-build", "art/a.obj\na.entity.xml\n../../../../kept/a.obj\n" + kept);
    Map<Path, String> before = outside();
    for (Map.Entry<String, Path> link :
        Map.of("art", kept.getParent(), "a.entity.xml", kept).entrySet()) {
      Links.create(out.resolve(link.getKey()), link.getValue());
      assertThat(Run.of("build", project, "-o", out).err()).contains(" is in the way");
      Files.delete(out.resolve(link.getKey()));
    }
    assertThat(Run.of("build", project, "-o", out).status()).isZero();
    assertThat(outside()).isEqualTo(before);
  }

  private static String painted(String library) {
    return "mtllib " + library + "\nusemtl a\n" + Meshes.TRIANGLE;
  }

  private Map<Path, String> outside() throws IOException {
    Map<Path, String> found = new TreeMap<>();
    try (Stream<Path> all = Files.walk(home)) {
      for (Path each : all.filter(path -> !path.startsWith(out)).toList()) {
        boolean plain = Files.isRegularFile(each, LinkOption.NOFOLLOW_LINKS);
        found.put(each, plain ? Files.size(each) + " " + Files.getLastModifiedTime(each) : "");
      }
    }
    return found;
  }
}

package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.project.ProjectTemplates;
import org.orrery.schema.value.ActionSpec;
import org.orrery.testing.Meshes;
import org.orrery.testing.Workshop;

/** However a project was saved, each command gives what it gives on the clean one. */
class SavedFilesTest {
  private static final String HEAD = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  private static final Map<Subject, Map<String, String>> EXPECTED = new HashMap<>();
  private static final Pattern AROUND_ATTRIBUTES =
      Pattern.compile("(?<=\")(?=/?>)| (?=[\\w-]+=\")");
  private static final Locale USUAL = Locale.getDefault();

  @TempDir static Path originals;

  /** A clean project, in whose template an entity has 250000 credits. */
  private record Subject(String folder, String template, String rich, List<String> shown) {}

  private static final Subject SAMPLE =
      new Subject(
          "sample",
          "new_game.newgame.xml",
          "Lantern League",
          List.of("fleet.entity.xml", "corvette.ent"));
  private static final Subject SMALL =
      new Subject(
          "small",
          "niveaux d'été/first.newgame.xml",
          "Zoé Жук",
          List.of("ships.entity.xml", "pièces/île.ent", "old.save.xml"));

  @BeforeAll
  static void writeTheCleanProjects() throws IOException {
    ProjectTemplates.copySample(originals.resolve("sample"));
    shrinkSkies(originals.resolve("sample/skies"));
    Path small = originals.resolve("small");
    new Workshop(small)
        .write("données/mes modèles/fusée.obj", "mtllib fusée.mtl\nusemtl a\n" + Meshes.TRIANGLE)
        .write("données/mes modèles/fusée.mtl", "newmtl a\nmap_Kd coque é.png\n")
        .write(
            "orrery.xml",
            HEAD
                + """
                <orrery handedness="right" unit="0.5" mesh-formats="obj x">
                  <assets path="données"/>
                </orrery>
                """)
        .write(
            "game.schema.xml",
            HEAD
                + """
                <schema>
                  <class name="Ship" extends="StaticMesh" children="Ship Light">
                    <member name="credits" type="int" min="0" mutable="true"/>
                    <member name="target" type="entity" class="Ship" mutable="true"/>
                    <member name="kind" type="enum" values="idle INSIDE" default="INSIDE" mutable="true"/>
                    <member name="aim" type="vec3" default="0 1.5 0" mutable="true"/>
                    <member name="tint" type="color" mutable="true"/>
                    <hears action="OnHail"/>
                  </class>
                  <action name="OnHail" payload="vec3" external="true"/>
                </schema>
                """)
        .write(
            "ships.entity.xml",
            HEAD
                + """
                <entities>
                  <entity type="1" class="Ship" label="Fusée">
                    <mesh>mes modèles/fusée.obj</mesh>
                    <group>pièces/île.ent</group>
                    <components>
                      <component class="Health">
                        <max_health>1200.5</max_health>
                      </component>
                      <component class="Spin">
                        <rate>0 12.5 0</rate>
                      </component>
                      <component class="InputReceiver">
                        <press>I OnHail=1 2 3</press>
                      </component>
                    </components>
                  </entity>
                  <entity type="2" extends="1" transient="false">
                    <components>
                      <component class="Spin" remove="true"/>
                    </components>
                  </entity>
                  <entity type="3" class="Sprite">
                    <image>mes modèles/coque é.png</image>
                    <columns>2</columns>
                    <sequence name="idle" start="0" end="1" loop="true" fps="12.5"/>
                  </entity>
                  <entity type="4" class="System">
                    <skybox layout="repeat">mes modèles/coque é.png</skybox>
                  </entity>
                </entities>
                """);
    writeWhatIsPlaced(small);
  }

  /** Every command decodes the skies, and no way of saving touches their pixels. */
  private static void shrinkSkies(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".jpg")).toList()) {
        BufferedImage sky = ImageIO.read(file.toFile());
        ImageIO.write(
            sky.getSubimage(0, 0, sky.getWidth() / 32, sky.getHeight() / 32), "jpg", file.toFile());
      }
    }
  }

  private static void writeWhatIsPlaced(Path small) throws IOException {
    new Workshop(small)
        .write(
            "pièces/île.ent",
            HEAD
                + """
                <group name="Île">
                  <entity name="hull" parent="" type="StaticMesh">
                    <property name="mesh" type="mesh">mes modèles/fusée.obj</property>
                  </entity>
                  <entity name="lamp" parent="hull" type="3">
                    <property name="position" type="vec3">0 1.5 2</property>
                  </entity>
                </group>
                """)
        .write(
            SMALL.template,
            HEAD
                + """
                <save active_world="home">
                  <worlds>
                    <world name="home">
                      <entities>
                        <entity type="1" class="Ship">
                          <name>Zoé Жук</name>
                          <credits>250000</credits>
                          <position x="1.5" y="-2" z="1E3"/>
                          <tint>1 0.5 0</tint>
                          <target>Warden</target>
                        </entity>
                        <entity type="2" class="Ship">
                          <name>Warden</name>
                          <visible>FALSE</visible>
                          <target>Zoé Жук</target>
                        </entity>
                      </entities>
                    </world>
                  </worlds>
                </save>
                """)
        .write(
            "old.save.xml",
            HEAD
                + """
                <save>
                  <entities>
                    <entity type="1" class="Light" id="7">
                      <name>R &amp; D</name>
                      <target>7</target>
                    </entity>
                  </entities>
                </save>
                """);
    ImageIO.write(
        new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB),
        "png",
        small.resolve("données/mes modèles/coque é.png").toFile());
  }

  @AfterEach
  void restoreTheLocale() {
    Locale.setDefault(USUAL);
  }

  static Stream<Resaving> everyWay() {
    return Stream.concat(Resaving.singly(), LongStream.range(10, 15).mapToObj(Resaving::mixed));
  }

  static Stream<Resaving> someMixtures() {
    return LongStream.range(0, 2).mapToObj(Resaving::mixed);
  }

  @ParameterizedTest
  @MethodSource("everyWay")
  void aSmallProjectReadsTheSame(Resaving way) throws IOException {
    assertTheSame(SMALL, way);
  }

  @ParameterizedTest
  @MethodSource("someMixtures")
  void theSampleReadsTheSame(Resaving way) throws IOException {
    assertTheSame(SAMPLE, way);
  }

  /** A key binding is a string, so it keeps its inner blanks; they must not change its meaning. */
  @Test
  void aKeyBindingMayBeWrapped() {
    assertThat(ActionSpec.parse("Left\n\tShift\tOnFire =\n 2"))
        .isEqualTo(ActionSpec.parse("Left Shift OnFire=2"));
  }

  private void assertTheSame(Subject subject, Resaving way) throws IOException {
    // Each copy has the same place and times, so that its meshes are decoded only once.
    Path home = originals.resolve("Mes jeux à moi");
    if (!EXPECTED.containsKey(subject)) {
      EXPECTED.put(subject, results(subject, Resaving.CLEAN, home));
    }
    Locale.setDefault(Locale.forLanguageTag(way.locale()));
    Map<String, String> results = results(subject, way, home);
    assertThat(results.keySet()).isEqualTo(EXPECTED.get(subject).keySet());
    results.forEach(
        (what, result) -> assertThat(result).as(what).isEqualTo(EXPECTED.get(subject).get(what)));
    assertOneValueIsSet(subject, way, way.place(home.resolve("project"), subject.template));
  }

  private static Map<String, String> results(Subject subject, Resaving way, Path home)
      throws IOException {
    Path project = home.resolve("project");
    try (Stream<Path> old = Files.walk(Files.createDirectories(home))) {
      for (Path each : old.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(each);
      }
    }
    way.copy(originals.resolve(subject.folder), project);
    Path template = way.place(project, subject.template);
    Map<String, String> results = new TreeMap<>();
    // Orrery reads every way alike. That TinyXML does not is the subject of TinyXmlTest.
    results.put(
        "check",
        names(run("check", project))
            .lines()
            .filter(line -> line.endsWith("]") && !line.endsWith("[misread-xml]"))
            .collect(Collectors.joining("\n"))
            .replaceAll(":\\d+:\\d+:", ":"));
    results.put("show", run("show", template));
    for (String name : subject.shown) {
      results.put("show " + name, names(run("show", way.place(project, name), "--format", "json")));
    }
    Path built = home.resolve("built");
    run("build", project, "-o", built);
    try (Stream<Path> files = Files.walk(built)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = names(built.relativize(file).toString());
        if (!name.startsWith(".")) {
          results.put("built " + name, content(file, name));
        }
      }
    }
    Path started = project.resolve("started.save.xml");
    run("new-game", template, "-o", started);
    results.put("new-game", run("show", started, "--format", "json"));
    Path played = home.resolve("played.save.xml");
    results.put(
        "simulate",
        run(
            "simulate",
            template,
            "--seconds",
            "0.5",
            "--send",
            "0.1:Warden:OnDamage=60.5",
            "-o",
            played));
    results.put("simulated", content(played, "played.save.xml"));
    results.replaceAll((what, result) -> names(result));
    return results;
  }

  /** A build keeps the attributes that it does not know, in their order. */
  private static String content(Path file, String name) throws IOException {
    if (!name.matches(".*\\.(xml|ent|md|mtl|obj)")) {
      return String.valueOf(Arrays.hashCode(Files.readAllBytes(file)));
    }
    return Files.readString(file)
        .replace(" xmlns=\"urn:example:game\"", "")
        .lines()
        .map(line -> String.join(" ", Stream.of(AROUND_ATTRIBUTES.split(line)).sorted().toList()))
        .collect(Collectors.joining("\n", "", "\n"));
  }

  /** Files keep the names that they were given. */
  private static String names(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC)
        .replace(".XML", ".xml")
        .replace(".ENTITY", ".entity")
        .replace(".ENT", ".ent")
        .replace(".NEWGAME", ".newgame")
        .replace(".SAVE", ".save")
        .replace(".SCHEMA", ".schema");
  }

  private static String run(Object... arguments) {
    Run run = Run.of(arguments);
    assertThat(run.status()).as(arguments[0] + ": " + run.out() + run.err()).isZero();
    return run.out();
  }

  private static void assertOneValueIsSet(Subject subject, Resaving way, Path template)
      throws IOException {
    Charset charset = Charset.forName(way.charset());
    String before = new String(Files.readAllBytes(template), charset);
    run("set", template, subject.rich, "credits=7");
    String after =
        way.has(Resaving.Habit.COMMENTS_IN_VALUES)
            ? before.replaceFirst("2((?:]]>)?<!-- why -->(?:<!\\[CDATA\\[)?)50000", "7$1")
            : before.replace("250000", "7");
    assertThat(after).isNotEqualTo(before);
    assertThat(new String(Files.readAllBytes(template), charset)).isEqualTo(after);
  }
}

package org.orrery.format;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.asset.image.TestImages;
import org.orrery.check.BulkFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.edit.CopyEdits;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.edit.SchemalessMemberEdits;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.files.MoveFile;
import org.orrery.layout.WorldTransforms;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.preview.Placement;
import org.orrery.testing.Nodes;
import org.orrery.testing.WorkshopTest;
import org.orrery.xml.XmlWriter;

class IrrSceneTest extends WorkshopTest {
  static final String FILE = "level.irr";
  static final String SCENE =
      """
      <?xml version="1.0"?>
      <irr_scene>
        <node type="cube">
          <attributes>
            <string name="Name" value="Crate" />
            <vector3d name="Position" value="1.000000, 2.000000, 3.000000" />
            <vector3d name="Scale" value="2, 2, 2" />
            <bool name="Visible" value="true" />
            <float name="Size" value="10" />
          </attributes>
          <materials>
            <attributes>
              <enum name="Type" value="solid" />
              <color name="Diffuse" value="ffffffff" />
              <texture name="Texture1" value="#made_by_the_game" />
            </attributes>
          </materials>
          <node type="light">
            <attributes>
              <string name="Name" value="Lamp" />
              <vector3d name="Position" value="0, 1, 0" />
              <colorf name="DiffuseColor" value="1.0, 1.0, 1.0, 1.0" />
              <vector3d name="Scale" value="1, 1, 1" />
              <bool name="Visible" value="true" />
              <enum name="LightType" value="Point" />
            </attributes>
          </node>
        </node>
        <node type="spawnPoint" team="red">
          <attributes><string name="Name" value="Start" /><vector3d name="Scale" value="1, 1, 1" /><bool name="Visible" value="true" /><stringwarray name="Tags" count="1" value0="a" /></attributes>
          <userData><attributes><bool name="Physics.Enabled" value="false" /></attributes></userData>
        </node>
      </irr_scene>
      """
          .replace("\n", "\r\n");

  private static byte[] bytes(String text) {
    return ("\uFEFF" + text).getBytes(UTF_16LE);
  }

  @BeforeEach
  void writeScene() {
    shop.write(FILE, bytes(SCENE));
  }

  private void set(String node, String name, String value) {
    shop.edit(
        edit ->
            MemberEdits.set(
                edit, shop.entity(node), Fields.pathOf(shop.entity(node), name), value));
  }

  private Vector3d place(String node) {
    return Placement.world(shop.entity(node)).getTranslation(new Vector3d());
  }

  @ParameterizedTest
  @CsvSource({"node,Node", "userData,UserData", "attributes,Attributes", "value=,Value="})
  void aNameInAnotherCaseIsReportedAndMended(String right, String wrong) {
    shop.write(FILE, bytes(SCENE.replaceAll("(?<=[</ ])" + right, wrong)));
    Problem miss =
        shop.problems().stream()
            .filter(each -> each.code() == Code.NEAR_MISS)
            .findFirst()
            .orElseThrow();
    assertThat(miss.message()).contains("letter case counts");
    shop.edit(miss.fixes().get(0).edit());
    assertThat(shop.text(FILE)).isEqualTo(SCENE);
  }

  @Test
  void nodesNestAndAreKnownByTheirRootWhateverTheFileIsCalled() {
    shop.write("other.XML", SCENE.replace("Lamp", "Torch"));
    assertThat(place("Lamp")).isEqualTo(new Vector3d(1, 4, 3));
    assertThat(shop.entity("Torch").classDef().name()).isEqualTo("light");
    assertThat(shop.problems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "Crate;position;1 5 3;2.000000;5",
        "Crate;Material1.Diffuse;#FF8800;ffffffff;ffff8800",
        "Lamp;DiffuseColor;#FF0000;1.0, 1.0, 1.0, 1.0;1, 0, 0, 1",
        "Start;UserData.Physics.Enabled;1;false;true",
        "Crate;Material1.Type;our_shader;solid;our_shader",
        "Start;type;exit;spawnPoint;exit"
      })
  void anEditChangesItsBytesAloneInTheFilesEncoding(
      String node, String name, String typed, String old, String now) throws IOException {
    set(node, name, typed);
    shop.save();
    assertThat(Files.readAllBytes(folder.resolve(FILE))).isEqualTo(bytes(SCENE.replace(old, now)));
  }

  @Test
  void aValueOfTheWrongTypeIsRefusedAndOneInTheFileIsMended() {
    shop.write(FILE, bytes(SCENE.replace("\"0, 1, 0\"", "\"0,0, 1,5, 0,0\"")));
    assertThatThrownBy(() -> set("Crate", "Scale", "big")).hasMessageContaining("three numbers");
    assertThat(shop.codes()).containsExactly("bad-value");
    BulkFixes.applySafe(shop.project().history(), shop::problems);
    assertThat(shop.text(FILE)).isEqualTo(SCENE.replace("\"0, 1, 0\"", "\"0.0, 1.5, 0.0\""));
  }

  @Test
  void missingValuesAndBlocksAreMadeAsIrrlichtWritesThem() {
    set("Crate", "rotation", "0 90 0");
    set("Crate", "UserData.health", "3");
    set("Crate", "Animator1.Type", "rotation");
    assertThat(shop.text(FILE))
        .containsIgnoringWhitespaces(
            "<vector3d name=\"Rotation\" value=\"0, 90, 0\" /></attributes>",
            "</materials><animators><attributes><string name=\"Type\" value=\"rotation\"/></attributes></animators><userData><attributes><int name=\"health\" value=\"3\"/></attributes></userData><node");
    assertThatThrownBy(() -> set("Crate", "Material3.Type", "solid"))
        .hasMessageContaining("The next is Material2");
    shop.edit(
        edit -> new SchemalessMemberEdits(edit, shop.entity("Crate")).removeAllOf("Animator1"));
    shop.edit(
        edit ->
            Stream.of("Rotation", "UserData.health")
                .forEach(
                    name -> MemberEdits.reset(edit, shop.entity("Crate"), MemberPath.parse(name))));
    assertThat(shop.text(FILE)).isEqualTo(SCENE);
  }

  @Test
  void aReparentedNodeStaysInPlaceAndAnUnknownOneIsKeptWhole() {
    String start = XmlWriter.text(shop.entity("Start").element());
    shop.edit(
        edit ->
            WorldTransforms.move(
                edit, List.of(shop.entity("Lamp")), Place.lastIn(shop.file(FILE).root())));
    assertThat(place("Lamp")).isEqualTo(new Vector3d(1, 4, 3));
    shop.edit(edit -> CopyEdits.duplicate(edit, List.of(shop.entity("Start"))));
    assertThat(shop.text(FILE)).contains(start, start.replace("Start", "Start 2"));
  }

  @Test
  void everyKindOfNodeCanBeAddedInTheFilesStyle() {
    Entity root = shop.file(FILE).root();
    for (Dialect.Preset preset : Fields.dialect(root).presets(root)) {
      assertThat(shop.call(edit -> TreeEdits.addElement(edit, Place.lastIn(root), preset)).title())
          .isEqualTo(preset.name());
    }
    assertThat(shop.problems()).isEmpty();
    assertThat(shop.text(FILE))
        .contains(
            "\r\n  <node type=\"sphere\">\r\n    <attributes>\r\n      <string name=\"Name\" value=\"sphere\" />\r\n")
        .doesNotContainPattern("[^\r]\n");
  }

  @Test
  void aPathFromAnotherMachineIsFoundAndMendedAndFollowsAMove() throws IOException {
    shop.write(FILE, bytes(SCENE.replace("#made_by_the_game", "C:\\Games\\Media\\WOOD.png")));
    TestImages.write(
        Files.createDirectory(folder.resolve("media")).resolve("wood.png"),
        TestImages.flat(2, 2, 0));
    assertThat(shop.codes()).containsExactly("asset-moved");
    BulkFixes.applySafe(shop.project().history(), shop::problems);
    assertThat(shop.value(shop.entity("Crate"), "Material1.Texture1")).isEqualTo("media/wood.png");
    shop.refactor(
        new MoveFile(
            shop.model(),
            shop.project().locator(),
            shop.path("media/wood.png"),
            shop.path("oak.png")));
    assertThat(shop.value(shop.entity("Crate"), "Material1.Texture1")).isEqualTo("oak.png");
  }

  @Test
  void aValueThatIrrlichtWouldReadAsZeroIsReportedAndItsFixWritesIt() {
    shop.write(
        "terse.irr",
        Nodes.scene(
            "<node type='cube'>" + Nodes.attributes("string Name=Box;float Size=3") + "</node>",
            "<node type='sphere'></node>"));
    assertThat(shop.project().problems().of(shop.file("terse.irr").root().children().get(1)))
        .isEmpty();
    Problem problem = shop.project().problems().of(shop.entity("Box")).get(0);
    assertThat(problem.message()).contains("leaves out Scale, Visible.");
    shop.edit(problem.fixes().get(0).edit());
    assertThat(shop.text("terse.irr"))
        .contains("name='Scale' value='1, 1, 1'", "name='Visible' value='true'");
    assertThat(shop.project().problems().of(shop.entity("Box"))).isEmpty();
  }
}

package org.orrery.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Nodes.attributes;
import static org.orrery.testing.Nodes.materials;
import static org.orrery.testing.Nodes.node;
import static org.orrery.testing.Nodes.png;
import static org.orrery.testing.Nodes.scene;
import static org.orrery.testing.Nodes.textures;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.model.Entity;
import org.orrery.preview.Placement;
import org.orrery.testing.Meshes;
import org.orrery.testing.WorkshopTest;

class SceneConversionTest extends WorkshopTest {
  private static final String FILE = "level.irr";

  private SceneConversion plan(String... nodes) {
    shop.write("art/rock.obj", Meshes.TRIANGLE)
        .write("art/red.png", png(0xffff0000))
        .write("art/blue.png", png(0xff0000ff))
        .write("art/slider.gltf", Meshes.slider())
        .write(FILE, scene(nodes));
    return new SceneConversion(shop.project(), shop.file(FILE));
  }

  private List<Entity> convert(SceneConversion conversion) {
    List<Entity> all =
        conversion.apply(shop.project(), shop.path("made")).template().root().subtree();
    return all.subList(1, all.size());
  }

  @Test
  void nodesKeepTheirNamesAndShareADescriptorForEachMeshAndMaterial() {
    String rock = "string Mesh=C:\\old\\ROCK.obj";
    List<Entity> made =
        convert(
            plan(
                node(
                    "mesh",
                    "Rock",
                    rock,
                    textures("art/red.png"),
                    node(
                        "octree",
                        "Rock",
                        "string Mesh=art/rock.obj;bool Visible=false",
                        textures("red.png"))),
                node("mesh", "", rock, textures("blue.png")),
                node("animatedMesh", "a > b", "string Mesh=slider.gltf;bool Looping=false"),
                node("empty", "12", "")));
    assertThat(made).extracting(Entity::name).containsExactly("Rock", "Rock", "", "a > b", "12");
    assertThat(made).extracting(each -> each.type().value()).containsExactly(6L, 6L, 7L, 8L, 9L);
    assertThat(made.get(1).parent()).isSameAs(made.get(0));
    assertThat(shop.value(made.get(1), "visible")).isEqualTo("false");
    assertThat(shop.text("made.entity.xml"))
        .contains(
            "<mesh>art/rock.obj</mesh>",
            "<texture>art/blue.png</texture>",
            "label=\"ROCK 2\"",
            "end=\"50\"/>");
    assertThat(shop.problems())
        .allMatch(problem -> problem.document() == shop.file(FILE).document());
    assertThat(shop.file(FILE).document().isModified()).isFalse();
    shop.undo();
    assertThat(shop.project().saver().unsaved()).isEmpty();
  }

  @Test
  void whatIsLeftOutIsCounted() {
    String animator = attributes("string Type=rotation");
    SceneConversion conversion =
        plan(
            node(
                "cube",
                "A",
                "int Id=4",
                materials("texture Texture2=art/red.png;enum Type=trans_add"),
                "<animators>"
                    + animator
                    + animator
                    + "</animators><userData>"
                    + attributes("int health=3")
                    + "</userData>"),
            node("camera", "", "int Id=-1"),
            node("particleSystem", "", ""),
            node("terrain", "", "string Heightmap=gone.png"));
    assertThat(conversion.leftOut())
        .containsExactlyInAnyOrder(
            "2 animators",
            "1 node id",
            "1 second or later texture",
            "1 value of user data",
            "1 material's transparency",
            "1 camera, but for its place",
            "1 'particleSystem' node, but for its place",
            "1 terrain whose height map cannot be read");
    assertThat(convert(conversion)).hasSize(4);
  }

  @Test
  void inARightHandedProjectEverythingIsMirroredAndASunStillShinesTheSameWay() {
    shop.write("orrery.xml", "<orrery handedness=\"right\"/>");
    String turned = "vector3d Position=1, 2, 3;vector3d Rotation=20, 45, 10;vector3d Scale=1, 2, 3";
    List<Entity> made =
        convert(
            plan(
                node(
                    "light",
                    "Sun",
                    turned + ";enum LightType=Directional",
                    node("empty", "Child", turned))));
    Entity sun = shop.file(FILE).root().children().get(0);
    assertThat(
            Placement.world(made.get(0))
                .transformDirection(new Vector3d(0, 0, 1))
                .mul(1, 1, -1)
                .distance(Placement.world(sun).transformDirection(new Vector3d(0, 0, 1))))
        .isLessThan(1e-9);
    assertThat(
            Placement.world(made.get(1))
                .scaleLocal(1, 1, -1)
                .scale(1, 1, -1)
                .equals(Placement.world(sun.children().get(0)), 1e-9))
        .isTrue();
  }

  @Test
  void aSkyWithEmptyFacesBecomesAStripAndNoFileIsOverwritten() {
    shop.write("made_art/sky.png", "mine");
    SceneConversion conversion =
        plan(node("skyBox", "Sky", "", textures("red.png", "", "blue.png")));
    assertThat(shop.value(convert(conversion).get(0), "skybox")).isEqualTo("made_art_2/sky.png");
    assertThat(shop.path("made_art/sky.png")).hasContent("mine");
    assertThat(shop.codes()).containsOnly("asset-moved");
    assertThatThrownBy(() -> convert(conversion))
        .hasMessageContaining("made.entity.xml already exists");
    shop.undo();
    assertThat(shop.value(convert(conversion).get(0), "skybox")).isEqualTo("made_art_2/sky.png");
  }
}

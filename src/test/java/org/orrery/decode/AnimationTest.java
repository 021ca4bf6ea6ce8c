package org.orrery.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Pose;

class AnimationTest {
  private static TestMeshes meshes;

  @BeforeAll
  static void open(@TempDir Path folder) {
    meshes = new TestMeshes(folder);
  }

  @AfterAll
  static void close() {
    meshes.close();
  }

  @Test
  void clipsLieEndToEndAtTwentyFiveFramesASecond() throws IOException {
    MeshData arm = meshes.arm();
    assertThat(arm.clips())
        .containsExactly(
            new AnimationClip("bend", 0, 26, 25), new AnimationClip("rise", 26, 51, 25));
    assertThat(arm.materials()).containsExactly("Skin");
  }

  @ParameterizedTest
  @CsvSource({
    "NaN, 0, 2",
    "-3, 0, 2",
    "12.5, -0.7071, 1.7071",
    "25.5, -1, 1",
    "26, 0, 2",
    "51, 0, 4",
    "999, 0, 6"
  })
  void aSkinnedVertexFollowsItsJointAndNotItsMeshesNode(double frame, double x, double y)
      throws IOException {
    assertThat(tip(meshes.arm(), frame).distance(x, y, 0)).isLessThan(1e-3);
  }

  @Test
  void aMorphTargetHasItsOwnWeightAtRestAndItsClipsWhenPlayed() throws IOException {
    MeshData mesh = meshes.leaning();
    assertThat(tip(mesh, Double.NaN).x).isCloseTo(0.5, within(1e-5));
    assertThat(tip(mesh, 20).x).isCloseTo(1.6, within(1e-5));
    assertThat(mesh.materials()).containsExactly("Material 1");
  }

  @ParameterizedTest
  @CsvSource({
    "LINEAR, 0 0 0 0 0 8, -2",
    "STEP, 0 0 0 0 0 8, 0",
    "CUBICSPLINE, 0 0 0 0 0 0 0 0 0 0 0 0 0 0 8 0 0 0, -1.25",
    "CUBICSPLINE, 0 0 0 0 0 0 0 0 4 0 0 4 0 0 8 0 0 0, -2"
  })
  void aNodeMovesBetweenKeysAsItsSamplerSays(String kind, String keys, double z)
      throws IOException {
    assertThat(tip(meshes.sliding(kind, keys), 12.5).z).isCloseTo(z, within(1e-4));
  }

  @Test
  void anMd2sClipsComeFromItsFrameNamesAndItsFramesBlend() throws IOException {
    MeshData mesh = meshes.md2("run1", "run2", "pain101", "pain102", "pain201", "die_001");
    assertThat(mesh.clips())
        .containsExactly(
            new AnimationClip("run", 0, 2, 10),
            new AnimationClip("pain1", 2, 2, 10),
            new AnimationClip("pain2", 4, 1, 10),
            new AnimationClip("die", 5, 1, 10));
    assertThat(tip(mesh, 1.25).distance(0, 4.5, 0)).isLessThan(1e-5);
  }

  @Test
  void inAnXFileATickIsAFrame() throws IOException {
    MeshData mesh =
        meshes.text(
            "x",
            """
        xof 0303txt 0032
        AnimTicksPerSecond { 60; }
        Frame Lift { Mesh { 3; 0;0;0;, 1;0;0;, 0;2;0;; 1; 3;0,1,2;; } }
        AnimationSet Up { Animation { { Lift }
          AnimationKey { 2; 2; 0;3;0.0,0.0,0.0;;, 10;3;0.0,0.0,5.0;;; } } }
        """);
    assertThat(mesh.clips()).containsExactly(new AnimationClip("Up", 0, 11, 60));
    assertThat(tip(mesh, 4).distance(0, 2, 2)).isLessThan(1e-5);
  }

  @Test
  void aColladaSkinNeedsNoBindShapeAndMayPadItsWeights() throws IOException {
    MeshData mesh =
        meshes.text(
            "dae",
            """
        <COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
        <library_geometries><geometry id="g"><mesh>
          <source id="p"><float_array id="pa" count="9">0 0 0 1 0 0 0 2 0</float_array>
            <technique_common><accessor source="#pa" count="3" stride="3"><param name="X"/>
            <param name="Y"/><param name="Z"/></accessor></technique_common></source>
          <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
          <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p>
          </triangles></mesh></geometry></library_geometries>
        <library_controllers><controller id="c"><skin source="#g">
          <source id="j"><Name_array id="ja" count="1">bone</Name_array><technique_common>
            <accessor source="#ja" count="1"><param name="JOINT" type="name"/></accessor>
            </technique_common></source>
          <source id="m"><float_array id="ma" count="16">1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</float_array>
            <technique_common><accessor source="#ma" count="1" stride="16">
            <param name="TRANSFORM" type="float4x4"/></accessor></technique_common></source>
          <source id="w"><float_array id="wa" count="1">1</float_array><technique_common>
            <accessor source="#wa" count="1"><param name="WEIGHT" type="float"/></accessor>
            </technique_common></source>
          <joints><input semantic="JOINT" source="#j"/>
            <input semantic="INV_BIND_MATRIX" source="#m"/></joints>
          <vertex_weights count="3"><input semantic="JOINT" source="#j" offset="0"/>
            <input semantic="WEIGHT" source="#w" offset="1"/>
            <vcount> 1 1 1</vcount><v> 0 0 0 0 0 0</v></vertex_weights>
        </skin></controller></library_controllers>
        <library_visual_scenes><visual_scene id="s">
          <node id="bone" sid="bone" type="JOINT"><translate>5 0 0</translate></node>
          <node id="n"><instance_controller url="#c"/></node>
        </visual_scene></library_visual_scenes>
        <scene><instance_visual_scene url="#s"/></scene></COLLADA>
        """);
    assertThat(corners(mesh, Double.NaN))
        .map(corner -> corner.x)
        .containsExactlyInAnyOrder(5.0, 5.0, 6.0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "khronos/Models/Fox/glTF-Binary/Fox.glb",
        "khronos/Models/AnimatedMorphCube/glTF/AnimatedMorphCube.gltf",
        "irrlicht/media/ninja.b3d",
        "assimp/test/models/MD2/sydney.md2",
        "assimp/test/models/X/Testwuson.X",
        "assimp/test/models/FBX/huesitos.fbx"
      })
  void aRealMeshMovesAndStaysWithinItsPosesBounds(String path) {
    MeshData mesh = corpus(path);
    double frame = 0.77 * mesh.clips().stream().mapToInt(AnimationClip::frames).sum();
    Pose pose = mesh.pose(frame, Double.NaN, 0);
    double size = mesh.bounds().size().length();
    assertThat(corners(mesh, frame))
        .isNotEqualTo(corners(mesh, 0))
        .allMatch(corner -> pose.bounds().distance(corner) < 1e-5 * size);
    assertThat(pose.bounds().size().length()).isBetween(0.5 * size, 1.6 * size);
  }

  @Test
  void theNinjasFramesCountFromZero() {
    MeshData ninja = corpus("irrlicht/media/ninja.b3d");
    // The model's first death animation ends at frame 173 of the file, and the next one starts
    // standing.
    assertThat(tip(ninja, 172).y).isLessThan(0.5 * tip(ninja, 173).y);
  }

  private static MeshData corpus(String path) {
    Path folder = Path.of("../shared/corpus/meshes");
    assumeTrue(Files.isDirectory(folder), "The corpus of real files is absent");
    return meshes.read(folder.resolve(path));
  }

  private static Vector3d tip(MeshData mesh, double frame) {
    return corners(mesh, frame).stream().max(Comparator.comparingDouble(at -> at.y)).orElseThrow();
  }

  private static List<Vector3d> corners(MeshData mesh, double frame) {
    Pose pose = mesh.pose(frame, Double.NaN, 0);
    List<Vector3d> corners = new ArrayList<>();
    for (MeshPart part : mesh.parts()) {
      for (int i = 0; i < 3 * part.triangles(); i++) {
        corners.add(
            pose == null
                ? part.corner(i / 3, i % 3, new Vector3d())
                : pose.corner(part, i / 3, i % 3, new Vector3d()));
      }
    }
    return corners;
  }
}

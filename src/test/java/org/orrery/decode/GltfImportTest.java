package org.orrery.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.asset.AssetException;
import org.orrery.asset.image.TestImages;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MaterialDetails;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshLight;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Sampling;
import org.orrery.decode.gltf.GltfImport;

/** The reader runs in the test's process, and each file is a variation on one triangle. */
class GltfImportTest extends ImportFixture {
  private static final int FLOAT = 5126;

  /**
   * Google's encoder compressed the triangle, starting at its tip, with texture coordinates and
   * colours in bytes.
   */
  private static final String DRACO =
      """
      RFJBQ08CAgEAAAABAwECAAEBAwAJAwAAAwkCAAECAgMAAgAAAQAAAAAAAAAAAAAAAAAAgD8AAAAAAAAAAAAAAAAA
      AABAAAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAACAPgABAQADA1UVrSoDBHCBMTAAAAAA/wAAAA==""";

  private final List<String> buffers = new ArrayList<>();
  private final List<String> views = new ArrayList<>();
  private final List<String> accessors = new ArrayList<>();
  private final int triangle = floats("VEC3", 3, 0, 0, 0, 1, 0, 0, 0, 2, 0);

  @ParameterizedTest
  @CsvSource({
    "5120, 7f80, 1, -1",
    "5121, ff33, 1, 0.2",
    "5122, ff7f0080, 1, -1",
    "5123, ffff3333, 1, 0.2"
  })
  void normalisedIntegersAreScaled(int type, String pair, float u, float v) throws Exception {
    int uvs = accessor("VEC2", type, 3, hex(pair.repeat(3)), "", ", 'normalized': true");
    assertThat(vertex(shown("'TEXCOORD_0': " + uvs, "", "").parts().get(0), 0, 6, 2))
        .containsExactly(u, v);
  }

  @Test
  void quantisedPositionsFollowTheirStrideAndOffsetAndThenTheirSparseValues() throws Exception {
    int place = accessor("SCALAR", 5121, 1, hex("02"), "", "");
    int value = accessor("VEC3", 5120, 1, hex("000509"), "", "");
    int positions =
        accessor(
            "VEC3",
            5120,
            3,
            hex("7f0000007fff00007f000200"),
            ", 'byteStride': 4",
            ", 'byteOffset': 1, 'sparse': {'count': 1, 'indices': {'bufferView': %s, 'componentType': 5121}, 'values': {'bufferView': %s}}"
                .formatted(place, value));
    MeshData mesh =
        read("'meshes': [{'primitives': [{'attributes': {'POSITION': %s}}]}]".formatted(positions));
    assertThat(mesh.bounds().min().distance(-1, 0, -9)).isZero();
    assertThat(mesh.bounds().max().distance(0, 5, 0)).isZero();
  }

  @ParameterizedTest
  @CsvSource({"5, 00010203", "6, 00010302", "4, 000102020103"})
  void stripsFansAndListsWithoutNormalsAreFlatAndFaceOneWay(int mode, String order)
      throws Exception {
    MeshPart part =
        read("'meshes': [{'primitives': [{'mode': %s, 'indices': %s, 'attributes': {'POSITION': %s}}]}]"
                .formatted(
                    mode,
                    accessor("SCALAR", 5121, order.length() / 2, hex(order), "", ""),
                    floats("VEC3", 4, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0)))
            .parts()
            .get(0);
    assertThat(part.triangles()).isEqualTo(2);
    for (int corner = 0; corner < 6; corner++) {
      assertThat(vertex(part, corner, 5, 1)).containsExactly(-1);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, -1})
  void theBitangentStillPointsUpAfterMirroring(int scale) throws Exception {
    MeshPart part =
        shown(
                "'NORMAL': %s, 'TANGENT': %s"
                    .formatted(
                        floats("VEC3", 3, 0, 0, 1, 0, 0, 1, 0, 0, 1),
                        floats("VEC4", 3, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1)),
                "",
                ", 'nodes': [{'mesh': 0, 'scale': [%s, 1, 1]}]".formatted(scale))
            .parts()
            .get(0);
    FloatBuffer tangent = part.tangents();
    assertThat(tangent.get(0)).isEqualTo(scale);
    assertThat(
            new Vector3f(vertex(part, 0, 3, 3))
                    .cross(tangent.get(0), tangent.get(1), tangent.get(2))
                    .y
                * tangent.get(3))
        .isEqualTo(1);
  }

  @Test
  void aMaterialHasItsFactorsMapsAndSamplers() throws Exception {
    images.put("a b.png", TestImages.flat(1, 1, 0x8080ff));
    MeshPart part =
        shown(
                "'TEXCOORD_2': " + floats("VEC2", 3, 7, 8, 7, 8, 7, 8),
                ", 'material': 0",
                """
      , 'images': [{'uri': 'a%20b.png'}], 'textures': [{'source': 0, 'sampler': 0}],
      'samplers': [{'magFilter': 9728, 'minFilter': 9985, 'wrapT': 33648}],
      'materials': [{'emissiveFactor': [1.01, 0, 0],
        'pbrMetallicRoughness': {'roughnessFactor': 0.25, 'baseColorTexture': {'index': 0,
          'extensions': {'KHR_texture_transform':
            {'offset': [0, 1], 'rotation': 1.5707963, 'scale': [0.5, 0.25]}}}},
        'normalTexture': {'index': 0, 'scale': 2},
        'occlusionTexture': {'index': 0, 'strength': 0.5, 'texCoord': 2},
        'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 5}}}]""")
            .parts()
            .get(0);
    Material material = part.material();
    MaterialDetails details = material.details();
    assertThat(material.emissionRgb()).isEqualTo(0xff0000);
    assertThat(
            List.of(
                details.metallic(),
                details.roughness(),
                details.emissionStrength(),
                details.normal().strength(),
                details.occlusion().strength()))
        .containsExactly(1f, 0.25f, 5f, 2f, 0.5f);
    assertThat(details.unlit()).isFalse();
    assertThat(details.occlusion().sampling())
        .isEqualTo(
            new Sampling(
                Sampling.Wrap.REPEAT,
                Sampling.Wrap.MIRROR,
                Sampling.Filter.NEAREST,
                Sampling.Filter.LINEAR,
                Sampling.Filter.NEAREST,
                1,
                Sampling.DEFAULT.transform()));
    assertThat(part.secondUvs().get(1)).isEqualTo(8);
    assertThat(
            material
                .sampling()
                .transform()
                .transformPosition(new Vector2f(1, 1))
                .distance(0.25f, 0.5f))
        .isLessThan(1e-3f);
  }

  @Test
  void aSpecularGlossinessMaterialKeepsItsDiffuseColourAndTexture() throws Exception {
    images.put("a.dds", TestImages.flat(1, 1, 0));
    Material material =
        shown(
                "",
                ", 'material': 0",
                """
      , 'images': [{'uri': 'a.dds'}],
      'textures': [{'extensions': {'MSFT_texture_dds': {'source': 0}}}],
      'materials': [{'extensions': {'KHR_materials_pbrSpecularGlossiness':
        {'diffuseFactor': [0, 1, 0, 1], 'diffuseTexture': {'index': 0}}}}]""")
            .parts()
            .get(0)
            .material();
    assertThat(material.argb()).isEqualTo(0xff00ff00);
    assertThat(material.texture()).isSameAs(images.get("a.dds"));
  }

  @Test
  void aColourWithoutAlphaIsOpaque() throws Exception {
    MeshData mesh = shown("'COLOR_0': " + floats("VEC3", 3, 0.5f, 0, 0, 0, 0, 0, 0, 0, 0), "", "");
    assertThat(vertex(mesh.parts().get(0), 0, 8, 4))
        .containsExactly(new float[] {0.735f, 0, 0, 1}, within(1e-3f));
  }

  @ParameterizedTest
  @CsvSource({"STEP, 0 1, 0", "LINEAR, 0 1, 0.5", "CUBICSPLINE, 0 0 4 0 1 0, 1"})
  void aMorphRestsAtItsNodesWeightsAndFollowsEachInterpolation(
      String kind, String keys, double halfway) throws Exception {
    double[] values = Stream.of(keys.split(" ")).mapToDouble(Double::parseDouble).toArray();
    MeshData mesh =
        shown(
            "",
            ", 'targets': [{'POSITION': %s}]"
                .formatted(floats("VEC3", 3, 0, 0, 1, 0, 0, 0, 0, 0, 0)),
            """
      , 'nodes': [{'mesh': 0, 'weights': [0.25]}],
      'animations': [{'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'weights'}}],
        'samplers': [{'input': %s, 'output': %s, 'interpolation': '%s'}]}]"""
                .formatted(
                    floats("SCALAR", 2, 0, 1), floats("SCALAR", values.length, values), kind));
    assertThat(mesh.bounds().min().z()).isEqualTo(-0.25);
    assertThat(mesh.pose(12.5, Double.NaN, 0).corner(mesh.parts().get(0), 0, 0, new Vector3d()).z)
        .isCloseTo(-halfway, within(1e-5));
  }

  @Test
  void aSkinNeedsNoMatricesAndItsJointsNeedNotBeInTheScene() throws Exception {
    MeshData mesh =
        shown(
            "'JOINTS_0': %s, 'WEIGHTS_0': %s"
                .formatted(
                    accessor("VEC4", 5121, 3, hex("00010000".repeat(3)), "", ""),
                    accessor(
                        "VEC4", 5121, 3, hex("cc330000".repeat(3)), "", ", 'normalized': true")),
            "",
            """
      , 'scenes': [{'nodes': [0]}], 'skins': [{'joints': [2, 1]}],
      'nodes': [{'mesh': 0, 'skin': 0, 'scale': [9, 9, 9]},
        {'name': 'a', 'translation': [0, 1, 0], 'children': [2]},
        {'name': 'a', 'translation': [0, 5, 0]}]""");
    assertThat(mesh.bounds().min().distance(0, 5, 0)).isLessThan(1e-5);
  }

  @Test
  void theDefaultSceneGivesItsLightsAndNamesWhatIsNotDrawn() throws Exception {
    MeshData mesh =
        shown(
            "'_HEAT': 0",
            "}, {'mode': 1, 'attributes': {'POSITION': 0}",
            """
      , 'scene': 1, 'scenes': [{'nodes': [2]}, {'nodes': [0, 1]}],
      'extensionsUsed': ['KHR_lights_punctual', 'KHR_materials_sheen'],
      'extensions': {'KHR_lights_punctual': {'lights':
        [{'type': 'spot', 'color': [1, 0.5, 0], 'intensity': 4, 'range': 9, 'spot': {}}]}},
      'nodes': [{'mesh': 0, 'camera': 0},
        {'translation': [1, 2, 3], 'extensions': {'KHR_lights_punctual': {'light': 0}}},
        {'mesh': 0}]""");
    assertThat(mesh.triangles()).isEqualTo(1);
    assertThat(mesh.notes())
        .containsExactly(
            "the extension KHR_materials_sheen",
            "its other scenes",
            "the vertex attribute _HEAT",
            "lines",
            "cameras");
    MeshLight light = mesh.lights().get(0);
    assertThat(
            light.position().distance(1, 2, -3)
                + light.direction().distance(0, 0, 1)
                + light.colour().distance(4, 2, 0))
        .isZero();
    assertThat(List.of(light.range(), light.innerDegrees(), light.outerDegrees()))
        .containsExactly(9f, 0f, 45f);
  }

  @Test
  void dracoKeepsEachAttributeAndTheOrderThatMorphTargetsRelyOn() throws Exception {
    int view = accessor("SCALAR", 5121, 1, Base64.getMimeDecoder().decode(DRACO), "", "");
    int target = floats("VEC3", 3, 0, 0, 0, 0, 0, 0, 0, 1, 0);
    Stream.of(
            "'VEC3', 'componentType': 5126",
            "'VEC2', 'componentType': 5126",
            "'VEC3', 'componentType': 5121, 'normalized': true",
            "'SCALAR', 'componentType': 5121")
        .forEach(type -> accessors.add("{'count': 3, 'type': " + type + "}"));
    MeshPart part =
        read("""
      'meshes': [{'weights': [1], 'primitives': [{'indices': 6, 'targets': [{'POSITION': %s}],
        'attributes': {'POSITION': 3, 'TEXCOORD_0': 4, 'COLOR_0': 5},
        'extensions': {'KHR_draco_mesh_compression': {'bufferView': %s,
          'attributes': {'POSITION': 0, 'TEXCOORD_0': 1, 'COLOR_0': 2}}}}]}]"""
                .formatted(target, view))
            .parts()
            .get(0);
    assertThat(vertex(part, 0, 0, MeshPart.STRIDE))
        .containsExactly(new float[] {0, 3, 0, 0, 0, -1, 0, 0.25f, 0, 0, 1, 1}, within(1e-5f));
  }

  @Test
  void aBufferIsFoundByItsEscapedNameAndIsOnlyEverAFileBesideTheMesh() throws Exception {
    Files.write(
        folder.resolve("a b.bin"),
        Base64.getDecoder().decode(buffers.get(0).replaceAll(".*,|'}", "")));
    buffers.set(0, "{'byteLength': 36, 'uri': 'a%20b.bin'}");
    assertThat(shown("", "", "").bounds().max().y()).isEqualTo(2);
    buffers.set(0, "{'byteLength': 36, 'uri': 'file:a%20b.bin'}");
    assertThatThrownBy(() -> shown("", "", ""))
        .hasMessageContaining("its buffer file:a%20b.bin is not beside it");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      , 'material': 3 || there is no material 3
      , 'indices': 'x' || meshes[0].primitives[0].indices has the wrong type
      | , 'nodes': [{'children': [1, 1]}, {}] | node 1 has two parents
      | , 'extensionsRequired': ['EXT_meshopt_compression'] | needs the extension EXT_meshopt_compression
      | , ] | its JSON is broken in line 1
      """)
  void aFaultIsNamed(String primitive, String rest, String reason) {
    assertThatThrownBy(() -> shown("", Objects.toString(primitive, ""), Objects.toString(rest, "")))
        .isInstanceOf(AssetException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void anAccessorCannotClaimMoreThanItsViewHolds() {
    accessors.set(0, accessors.get(0).replace("'count': 3", "'count': 600000000"));
    assertThatThrownBy(() -> shown("", "", ""))
        .hasMessageContaining("accessor 0 runs past the end of its buffer view");
  }

  /** The triangle with more attributes, more of its primitive and more of the file. */
  @Test
  void anUnlitMaterialDoesNotGlow() throws Exception {
    Material material =
        shown(
                "",
                ", 'material': 0",
                ", 'materials': [{'emissiveFactor': [1, 0, 0], 'extensions': {'KHR_materials_unlit': {}}}]")
            .parts()
            .get(0)
            .material();
    assertThat(material.details().unlit()).isTrue();
    assertThat(material.emissionRgb()).isZero();
  }

  private MeshData shown(String attributes, String primitive, String rest) throws Exception {
    return read(
        "'meshes': [{'primitives': [{'attributes': {'POSITION': %s%s}%s}]}]%s"
            .formatted(triangle, attributes.isEmpty() ? "" : ", " + attributes, primitive, rest));
  }

  private MeshData read(String body) throws Exception {
    String json =
        "{'asset': {'version': '2.0'}, %s, 'buffers': %s, 'bufferViews': %s, 'accessors': %s}"
            .formatted(body, buffers, views, accessors);
    return assembled(
        GltfImport.read(Files.writeString(folder.resolve("a.gltf"), json.replace('\'', '"'))));
  }

  private int floats(String type, int count, double... values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    Arrays.stream(values).forEach(value -> bytes.putFloat((float) value));
    return accessor(type, FLOAT, count, bytes.array(), "", "");
  }

  private int accessor(
      String type, int component, int count, byte[] bytes, String view, String more) {
    int index = accessors.size();
    buffers.add(
        "{'byteLength': %s, 'uri': 'data:;base64,%s'}"
            .formatted(bytes.length, Base64.getEncoder().encodeToString(bytes)));
    views.add("{'buffer': %s, 'byteLength': %s%s}".formatted(index, bytes.length, view));
    accessors.add(
        "{'bufferView': %s, 'componentType': %s, 'count': %s, 'type': '%s'%s}"
            .formatted(index, component, count, type, more));
    return index;
  }

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits);
  }
}

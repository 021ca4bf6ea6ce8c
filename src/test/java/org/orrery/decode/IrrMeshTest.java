package org.orrery.decode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.TestImages;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.store.Asset;

/** Decodes .irrmesh and .irrbmesh files. */
public class IrrMeshTest extends AssetFixture {
  @ParameterizedTest
  @CsvSource({
    "UTF-8, standard, ''",
    "UTF-16LE, 2tcoords, 9 9",
    "UTF-16BE, standard, ''",
    "UTF-32LE, tangents, 1 0 0 0 1 0"
  })
  void eachEncodingAndVertexTypeGivesTheTriangleAsWritten(
      String encoding, String type, String extra) throws IOException {
    String text = "\uFEFF" + irrMesh("", type, extra);
    MeshData mesh = mesh(write("game/a.irrmesh", text.getBytes(encoding)));
    assertThat(mesh.triangles()).isEqualTo(1);
    float[] second = new float[MeshPart.STRIDE];
    mesh.parts().get(0).vertices().get(MeshPart.STRIDE, second);
    assertThat(second).containsExactly(2, 0, 5, 0, 0, 1, 1, 0.25f, 1, 0.2f, 0, 1);
  }

  @ParameterizedTest
  @CsvSource({
    "solid, OPAQUE, 1",
    "lightmap_m4, OPAQUE, 1",
    "trans_alphach, BLEND, 1",
    "trans_alphach_ref, MASK, 1",
    "trans_add, BLEND, 1",
    "trans_vertex_alpha, BLEND, 0.4"
  })
  void theMaterialTypeDecidesWhatAlphaDoes(String type, Material.Alpha alpha, float vertexAlpha)
      throws IOException {
    MeshPart part = mesh(withMaterial("<enum name='Type' value='" + type + "'/>")).parts().get(0);
    assertThat(part.material().alpha()).isEqualTo(alpha);
    assertThat(part.vertices().get(11)).isEqualTo(vertexAlpha);
  }

  @Test
  void aMaterialGivesItsTextureGlowAndSides() throws IOException {
    picture("game/textures/r&d.png", 0x445566);
    Path file =
        withMaterial(
            """
            <texture name="Texture1" value="C:\\Art\\R&D.png"/>
            <color name="Emissive" value="00102030"/>
            <bool name="BackfaceCulling" value="false"/>
            """);
    assertThat(textureColour(file)).isEqualTo(0x445566);
    assertThat(mesh(file).parts().get(0).material().emissionRgb()).isEqualTo(0x102030);
    assertThat(mesh(file).parts().get(0).material().twoSided()).isTrue();
  }

  @Test
  void aTextureThatIsNotThereIsNamed() throws IOException {
    assertThat(mesh(withMaterial("<texture name='Texture1' value='gone.png'/>")).missingTextures())
        .containsExactly("gone.png");
  }

  @ParameterizedTest
  @CsvSource({
    "0 1 2<, 0 1 3<, a triangle names a vertex that is not there",
    "0.25, quarter, a number is malformed",
    "</mesh>, '', its XML is broken",
    "0 1 2<, &outside;<, its XML is broken"
  })
  void aDamagedFileSaysWhatIsWrongAndReadsNoOtherFile(String sound, String damaged, String detail)
      throws IOException {
    String entity =
        "<!DOCTYPE mesh [<!ENTITY outside SYSTEM '" + write("a.txt", "0 1 2").toUri() + "'>]>";
    Path file =
        write("game/a.irrmesh", entity + irrMesh("", "standard", "").replace(sound, damaged));
    assertThat(TestImages.settled(store, () -> store.mesh(file)))
        .isEqualTo(
            new Asset.Failed<>(
                FailureKind.UNREADABLE, "it is not a valid .irrmesh file (" + detail + ")"));
  }

  @Test
  void aRealMeshFillsTheBoxThatItStatesAndFacesAlongItsNormals() {
    MeshData mesh = mesh(corpus("irr/assimp_assimp/test/models/IRR/cellar.irrmesh"));
    assertThat(mesh.triangles()).isEqualTo(272);
    assertThat(mesh.missingTextures()).isEmpty();
    assertThat(mesh.bounds().min().distance(-198.6109, -40.7921, -61.87)).isLessThan(0.01);
    assertThat(mesh.bounds().max().distance(129.2281, 51.6354, 162.3265)).isLessThan(0.01);
    MeshPart part = mesh.parts().get(0);
    Vector3d a = part.corner(0, 0, new Vector3d());
    Vector3d b = part.corner(0, 1, new Vector3d()).sub(a);
    b.cross(part.corner(0, 2, new Vector3d()).sub(a)).normalize();
    assertThat(b.distance(-0.4339, -0.901, 0)).isLessThan(0.01);
  }

  private Path withMaterial(String material) throws IOException {
    return write("game/a.irrmesh", irrMesh(material, "standard", ""));
  }

  private static String irrMesh(String material, String type, String extra) {
    return """
        <?xml version="1.0"?>
        <mesh xmlns="http://irrlicht.sourceforge.net/IRRMESH_09_2007" version="1.0">
        <!-- exported -- with dashes -->
        <buffer><material>%1$s</material>
        <vertices type="%2$s" vertexCount="3">
        0 0 5 0 0 1 66ff3300 0 0 %3$s
        2 0 5 -1.#IND00 0 0 66ff3300 1 0.25 %3$s
        0 3 5 0 0 1 66ff3300 0 1 %3$s
        </vertices><indices indexCount="3">0 1 2</indices></buffer></mesh>
        """
        .formatted(material, type, extra);
  }

  @Test
  void aBinaryMeshHasItsTrianglesAndMaterialAndADamagedOneIsRefused() throws IOException {
    picture("game/a.png", 0x123456);
    byte[] whole = binaryMesh();
    Path file = write("game/a.irrbmesh", whole);
    assertThat(mesh(file).bounds().size()).isEqualTo(new Vector3d(2, 3, 0));
    assertThat(mesh(file).parts().get(0).material().alpha()).isEqualTo(Material.Alpha.BLEND);
    assertThat(textureColour(file)).isEqualTo(0x123456);
    Path cut = write("game/cut.irrbmesh", Arrays.copyOf(whole, 300));
    assertThat(TestImages.settled(store, () -> store.mesh(cut))).isInstanceOf(Asset.Failed.class);
  }

  public static byte[] binaryMesh() {
    ByteBuffer out = ByteBuffer.allocate(600).order(ByteOrder.LITTLE_ENDIAN);
    out.put("irrb".getBytes(StandardCharsets.UTF_8))
        .position(68)
        .put("mesh".getBytes(StandardCharsets.UTF_8));
    out.putInt(0).putInt(1).putInt(3).putInt(3).putInt(1);
    out.putFloat(116 + 68, 2).putFloat(116 + 2 * 68 + 4, 3).position(116 + 3 * 68);
    out.putInt(0)
        .putInt(1)
        .putInt(2)
        .putInt(13)
        .position(out.position() + 39)
        .put(new byte[] {1, 0, 0});
    out.put("str ".getBytes(StandardCharsets.UTF_8))
        .putInt(6)
        .put("a.png".getBytes(StandardCharsets.UTF_8));
    out.position(out.position() + 69)
        .put("mbuf".getBytes(StandardCharsets.UTF_8))
        .putLong(0)
        .putInt(3)
        .putInt(0)
        .putInt(3);
    return Arrays.copyOf(out.array(), 700);
  }
}

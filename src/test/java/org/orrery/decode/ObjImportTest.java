package org.orrery.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.asset.AssetException;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.TestImages;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MaterialDetails;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Sampling;
import org.orrery.decode.obj.ObjImport;

class ObjImportTest extends ImportFixture {
  private static final String POINTS = "v 0 0 0\nv 1 0 0\nv 0 1 0.5\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "v 0 0 0\nv 1. 0 0\nv 0 1 .5\nf 1 2 3",
        "\ufeffv 0 0 0\r\n\tv 1 0 0 1\r\n  v 0 1 0,5 # tip\r\n  f\t1\t2\t3 # one\r\n",
        "v 0 0 0\nv 1 0 0\nv 0 1\\\n5e-1\n# C:\\\nf -3 -2 -1",
        POINTS + "vn -1.#IND00 nan 0\nvt 0\nf 1/1/1 2// 3/",
        POINTS + "v nan 0 0\nf 1 2 4\nf 1 2 3"
      })
  void everyWayToWriteATriangleGivesIt(String text) throws Exception {
    MeshData mesh = read(text);
    assertThat(mesh.triangles()).isEqualTo(1);
    assertThat(mesh.bounds().min().distance(-1, 0, 0) + mesh.bounds().max().distance(0, 1, 0.5))
        .isZero();
    assertThat(vertex(mesh.parts().get(0), 0, 3, 3))
        .containsExactly(new float[] {0, -0.447f, 0.894f}, within(1e-3f));
  }

  @Test
  void aConcavePolygonIsCoveredExactly() throws Exception {
    MeshPart part =
        read("v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nf 1 2 3 4 5 6 7 8")
            .parts()
            .get(0);
    double area = 0;
    for (int i = 0; i < part.triangles(); i++) {
      Vector3d a = part.corner(i, 0, new Vector3d());
      area +=
          part.corner(i, 1, new Vector3d())
                  .sub(a)
                  .cross(part.corner(i, 2, new Vector3d()).sub(a))
                  .length()
              / 2;
    }
    assertThat(area).isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource({"0.577, 0.966", "2, 1"})
  void missingNormalsAreSmoothExceptAcrossACrease(double height, float normalZ) throws Exception {
    MeshData mesh = read("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 -1 " + height + "\nf 1 2 3\nf 2 1 4");
    assertThat(vertex(mesh.parts().get(0), 0, 5, 1))
        .containsExactly(new float[] {normalZ}, within(1e-3f));
  }

  @Test
  void aVertexKeepsItsColour() throws Exception {
    assertThat(vertex(read("v 0 0 0\nv 1 0 0 1 0.5 0\nv 0 1 0\nf 2 3 1").parts().get(0), 0, 8, 4))
        .containsExactly(1, 0.5f, 0, 1);
  }

  @ParameterizedTest
  @CsvSource({
    "old wall.png, 1, 1",
    "\"old wall.png\", 1, 1",
    "-s 2 old wall.png, 2, 1",
    "-clamp on -o .5 .25 -s 2 3 -blendu off \"old wall.png\", 2.5, 0.75"
  })
  void aMapHasOptionsAndThenItsName(String argument, float u, float v) throws Exception {
    images.put("old wall.png", TestImages.flat(1, 1, 0));
    Material material = painted("map_Kd " + argument).parts().get(0).material();
    assertThat(material.texture()).isSameAs(images.get("old wall.png"));
    assertThat(material.sampling().transform().transformPosition(new Vector2f(1, 1)).distance(u, v))
        .isZero();
    assertThat(material.sampling().across() == Sampling.Wrap.CLAMP)
        .isEqualTo(argument.contains("-clamp"));
  }

  @ParameterizedTest
  @CsvSource({"Ns 250, 0, 0.5", "'Ns 250\nPr 0.125\nPm 1', 1, 0.125", "Kd 1, 0, 0.7"})
  void roughnessComesFromPrOrElseFromNs(String statements, float metallic, float roughness)
      throws Exception {
    MaterialDetails details = painted(statements).parts().get(0).material().details();
    assertThat(List.of(details.metallic(), details.roughness()))
        .containsExactly(metallic, roughness);
  }

  @Test
  void separateMapsAreCombined() throws Exception {
    images.putAll(
        Map.of(
            "r.png",
            TestImages.flat(2, 2, 0x404040),
            "m.png",
            TestImages.flat(1, 1, 0x909090),
            "n.png",
            TestImages.flat(1, 1, 0x8080ff)));
    Material material =
        painted("map_Pr r.png\nmap_Pm m.png\nmap_Bump -bm 0.5 n.png\nmap_Kd n.png\nmap_d r.png")
            .parts()
            .get(0)
            .material();
    assertThat(material.details().metalRoughness().image().argb(1, 1) & 0xffff).isEqualTo(0x4090);
    assertThat(material.details().normal().strength()).isEqualTo(0.5f);
    assertThat(material.texture().argb(0, 0)).isEqualTo(0x408080ff);
  }

  @Test
  void whatIsNotDrawnIsNamed() throws Exception {
    images.put("h.png", TestImages.flat(1, 1, 0x808080));
    MeshData mesh = painted("bump -mm 0 2 h.png\nmap_Ks s.png\nPc 1\nPs 0\nKd spectral a.rfl");
    assertThat(mesh.parts().get(0).material().details().normal()).isNull();
    assertThat(mesh.notes())
        .containsExactly(
            "the texture option -mm",
            "the material statement map_Ks",
            "the material statement Pc",
            "the material statement Kd",
            "height maps");
  }

  @Test
  void eachLibraryIsReadFromItsFolderOrIsMissing() throws Exception {
    Files.writeString(
        Files.createDirectory(folder.resolve("in")).resolve("b.mtl"),
        "newmtl Material #2\nmap_Kd c.png");
    MeshData mesh = read("mtllib gone.mtl in/b.mtl\nusemtl Material #2\n" + POINTS + "f 1 2 3");
    assertThat(mesh.materials()).containsExactly("Material #2");
    assertThat(mesh.missingTextures()).containsExactly("gone.mtl", "in/c.png");
  }

  @ParameterizedTest
  @CsvSource({
    "v 1 x 3, line 4: a number is malformed",
    "v 1, line 4: a vertex has fewer",
    "f 1 2 9, a face uses vertex 9 of 3",
    "l 1 2, it holds no triangles"
  })
  void aFaultIsNamed(String line, String reason) {
    assertThatThrownBy(() -> read(POINTS + line))
        .isInstanceOf(AssetException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void meshesWithTheSameMapsShareOneImageOfThem() throws Exception {
    images.put("r.png", TestImages.flat(2, 2, 0x404040));
    List<ImageData> packed = new ArrayList<>();
    for (String statement : List.of("map_Pr r.png", "map_Pr -s 2 r.png", "map_Pm r.png")) {
      packed.add(painted(statement).parts().get(0).material().details().metalRoughness().image());
    }
    assertThat(packed.get(0)).isSameAs(packed.get(1)).isNotSameAs(packed.get(2));
  }

  @Test
  void missingMapsAreNamedAndDoNotTurnASurfaceToMetal() throws Exception {
    MeshData mesh = painted("map_Pr r.png\nmap_Pm m.png\nnorm n.png");
    MaterialDetails details = mesh.parts().get(0).material().details();
    assertThat(List.of(details.metallic(), details.roughness())).containsExactly(0f, 0.7f);
    assertThat(mesh.missingTextures()).containsExactlyInAnyOrder("r.png", "m.png", "n.png");
  }

  private MeshData painted(String statements) throws Exception {
    Files.writeString(folder.resolve("my paint.mtl"), "newmtl paint\n" + statements);
    return read("mtllib my paint.mtl # wet\nusemtl paint\n" + POINTS + "f 1 2 3");
  }

  private MeshData read(String text) throws Exception {
    return assembled(ObjImport.read(Files.writeString(folder.resolve("a.obj"), text)));
  }
}

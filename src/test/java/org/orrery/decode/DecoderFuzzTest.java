package org.orrery.decode;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.asset.AssetException;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.Decoder;
import org.orrery.decode.gltf.GltfImport;
import org.orrery.decode.image.ImageDecoder;
import org.orrery.decode.mesh.ImportedMesh;
import org.orrery.decode.mesh.IrrMesh;
import org.orrery.decode.mesh.Md2Frames;
import org.orrery.decode.mesh.MeshAssembler;
import org.orrery.decode.mesh.PackedMaps;
import org.orrery.decode.obj.ObjImport;
import org.orrery.testing.Fuzz;

/** Whatever the bytes, a decoder gives an asset or says why not. */
class DecoderFuzzTest {
  private static final String IRRMESH =
      """
      <?xml version="1.0"?><!-- a -- b -->
      <mesh><buffer><material><enum name="Type" value="trans_add"/><color name="Emissive" value="ff102030"/>
      <texture name="Texture1" value="a&b.png"/></material>
      <vertices type="standard">0 0 0 0 0 1 ffffffff 0 0
      1 0 0 0 0 0 ff00ff00 1 0
      0 1,5 0 -1.#IND00 nan 1 80ffffff 0 1</vertices><indices>0 1 2</indices></buffer></mesh>
      """;
  private static final Decoder.Companions ANY_TEXTURE =
      new Decoder.Companions() {
        @Override
        public ImageData texture(String written) {
          return new ImageData(1, 1, new int[] {0xff102030});
        }

        @Override
        public void dependsOn(Path file) {}
      };

  private interface Decoding {
    Object of(byte[] input) throws AssetException;
  }

  private static void fuzz(String name, int percent, Fuzz fuzz, Decoding decoding)
      throws InterruptedException {
    Fuzz.Reader reader =
        input -> {
          try {
            decoding.of(input);
            return "decoded";
          } catch (AssetException refused) {
            return refused.kind().name();
          }
        };
    assertThat(fuzz.run(name, percent, reader)).containsKeys("decoded", "UNREADABLE");
  }

  @Test
  void dds() throws InterruptedException {
    List<byte[]> samples = new ArrayList<>();
    Stream.of("DXT1", "DXT3", "DXT5", "ATI1", "ATI2", "q", "t")
        .forEach(code -> samples.add(ImageDecoderTest.dds(5, 3, code).array()));
    Stream.of(2, 6, 10, 24, 28, 61, 71, 85, 98)
        .forEach(format -> samples.add(ImageDecoderTest.dx10(format).array()));
    samples.add(ImageDecoderTest.dds(4, 4, "DXT1").putInt(28, 3).putInt(112, 0xfe00).array());
    samples.add(
        ImageDecoderTest.dds(3, 2, "").putInt(80, 0x41).putInt(88, 16).putInt(92, 15).array());
    samples.forEach(
        sample -> {
          for (int i = 148; i < sample.length; i++) {
            sample[i] = (byte) (i * i * 31 / 7);
          }
        });
    fuzz("DDS", 10, new Fuzz(samples), ImageDecoder::decode);
  }

  @Test
  void otherImages() throws InterruptedException, IOException {
    List<byte[]> samples =
        new ArrayList<>(List.of(ImageDecoderTest.pcx(4), ImageDecoderTest.runLengthBmp(2)));
    samples.add("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 2\nabcdefgh".getBytes(UTF_8));
    samples.add(new byte[] {0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 2, 0, 24, 0, -125, 1, 2, 3});
    for (String format : List.of("png", "gif", "bmp", "jpg")) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      ImageIO.write(new BufferedImage(5, 3, BufferedImage.TYPE_INT_RGB), format, bytes);
      samples.add(bytes.toByteArray());
    }
    fuzz("Other images", 3, new Fuzz(samples), ImageDecoder::decode);
  }

  @Test
  void irrMesh() throws InterruptedException {
    String[] words =
        "<|>|&|&#0;|<!--|-->|<?xml|<!DOCTYPE a [|]>|\0|\"| 0| 7|-|e38|9999999999|<a/>|</buffer>|<buffer>|x:"
            .split("\\|");
    List<byte[]> samples =
        List.of(
            IRRMESH.getBytes(UTF_8),
            IRRMESH.replace("standard", "2tcoords").getBytes(UTF_8),
            IRRMESH.getBytes(UTF_16LE));
    fuzz(".irrmesh", 4, new Fuzz(samples, words), input -> IrrMesh.decode(input, ANY_TEXTURE));
  }

  @Test
  void binaryIrrMesh() throws InterruptedException {
    Fuzz fuzz = new Fuzz(List.of(IrrMeshTest.binaryMesh()));
    fuzz(".irrbmesh", 2, fuzz, input -> IrrMesh.decode(input, ANY_TEXTURE));
  }

  @Test
  void md2() throws InterruptedException {
    fuzz(
        "MD2",
        6,
        new Fuzz(List.of(TestMeshes.md2File("a"), TestMeshes.md2File("run1", "run2", "pain204"))),
        input -> assembled(Md2Frames.read(input)));
  }

  @Test
  void obj(@TempDir Path folder) throws InterruptedException {
    String both =
"""
mtllib a.mtl
v 0 0 0 1 0 0
v 1 0 0 0 1 0
v 1 1 0 0 0 1
v .6 .2 0 1 1 1
vt 0 1
vn 0 0 1
usemtl paint
f 1/1/1 2/1/1 3/1/1
s 1
f -4 -3 -2 -1
l 1 2
newmtl paint
Kd 1 .5 0
Ns 10
d -halo 0.5
map_Kd -s 2 2 -o 1 -clamp on a b.png
map_Pr r.png
norm -bm 2 n.png
""";
    String[] words =
        " |\n|\\\n|/|//|-|#|\"|0| 9|e38|nan|9999999999|\nf |\nv | -s| -bm |%".split("\\|");
    fuzz(
        "OBJ",
        3,
        new Fuzz(Fuzz.utf8(both), words),
        input -> {
          write(folder.resolve("a.mtl"), input);
          return assembled(ObjImport.read(write(folder.resolve("a.obj"), input)));
        });
  }

  @Test
  void gltf(@TempDir Path folder) throws InterruptedException {
    ByteBuffer data = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN);
    data.asFloatBuffer().put(new float[] {0, 1, 0, 1, 0, 0, 0, 2, 0, 1, 0, 0});
    String json =
"""
{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],
"nodes":[{"mesh":0,"skin":0,"children":[1],"scale":[1,1,1]},{"rotation":[0,0,0,1],"extensions":{"KHR_lights_punctual":{"light":0}}}],
"extensions":{"KHR_lights_punctual":{"lights":[{"type":"spot","color":[1,1,1]}]}},
"skins":[{"joints":[1]}],"meshes":[{"weights":[1],"primitives":[{"mode":4,"material":0,"targets":[{"POSITION":0}],
"attributes":{"POSITION":0,"NORMAL":0,"COLOR_0":0,"TANGENT":1,"WEIGHTS_0":1,"JOINTS_0":2,"TEXCOORD_0":4}}]}],
"materials":[{"emissiveFactor":[1,0,0],"normalTexture":{"index":0,"texCoord":0}}],"textures":[{"source":0}],"images":[{"uri":"a.png"}],
"animations":[{"channels":[{"sampler":0,"target":{"node":1,"path":"scale"}}],"samplers":[{"input":3,"output":5}]}],
"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"},{"bufferView":0,"componentType":5126,"count":3,"type":"VEC4"},
{"bufferView":0,"byteOffset":48,"componentType":5121,"count":3,"type":"VEC4"},{"bufferView":0,"componentType":5126,"count":2,"type":"SCALAR"},
{"componentType":5126,"count":3,"type":"VEC2"},{"bufferView":0,"componentType":5126,"count":2,"type":"VEC3"}],
"bufferViews":[{"buffer":0,"byteLength":64}],"buffers":[{"byteLength":64,"uri":"data:;base64,%s"}]}
"""
            .formatted(Base64.getEncoder().encodeToString(data.array()));
    fuzz(
        "glTF",
        5,
        new Fuzz(Fuzz.utf8(json), "1", "2", "5", "-", "0,", "null,", "e9", "x"),
        input -> assembled(GltfImport.read(write(folder.resolve("a.gltf"), input))));
  }

  private static Path write(Path file, byte[] content) {
    try {
      return Files.write(file, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static MeshData assembled(ImportedMesh imported) throws AssetException {
    return new MeshAssembler(imported, ANY_TEXTURE, new PackedMaps()).assemble();
  }
}

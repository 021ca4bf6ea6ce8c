package org.orrery.decode.mesh;

import static java.util.Objects.requireNonNullElse;

import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.mesh.MeshPart;

/** Reads the buffers of an {@code .irrmesh} file, which is already in Irrlicht's space. */
final class IrrMeshFile {
  private static final Pattern BARE_AMPERSAND = Pattern.compile("&(?!#?\\w+;)");
  private static final Pattern PROLOGUE =
      Pattern.compile("(?s)<\\?xml.*?(?:\\?>|\\z)|<!--.*?(?:-->|\\z)|<!DOCTYPE.*?(?=<\\w|\\z)");

  /** Vertices in the layout of a {@link MeshPart}, and the material's attributes by name. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Buffer(
      float[] vertices,
      float @Nullable [] secondUvs,
      int[] indices,
      Map<String, String> material) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Vertices(float[] values, float @Nullable [] secondUvs) {
    static final Vertices NONE = new Vertices(new float[0], null);
  }

  private IrrMeshFile() {}

  static List<Buffer> read(byte[] content) throws AssetException {
    if (IrrBinaryMeshFile.matches(content)) {
      return IrrBinaryMeshFile.read(content);
    }
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // Irrlicht's own parser accepts any comment and a bare ampersand, so real files contain them.
    String text = PROLOGUE.matcher(text(content)).replaceAll("");
    try {
      return buffers(
          factory.createXMLStreamReader(
              new StringReader(BARE_AMPERSAND.matcher(text).replaceAll("&amp;"))));
    } catch (XMLStreamException e) {
      throw invalid("its XML is broken");
    } catch (NumberFormatException e) {
      throw invalid("a number is malformed");
    }
  }

  /** Decodes the file. Irrlicht writes the platform's wide characters, and declares no encoding. */
  private static String text(byte[] content) {
    int start = content.length < 4 ? 1 : ByteBuffer.wrap(content).getInt();
    String encoding = "UTF-8";
    if (start == 0xfffe0000 || start == 0x3c000000) {
      encoding = "UTF-32LE";
    } else if (start == 0xfeff || start == 0x3c) {
      encoding = "UTF-32BE";
    } else if (start >>> 16 == 0xfffe || start >>> 16 == 0x3c00) {
      encoding = "UTF-16LE";
    } else if (start >>> 16 == 0xfeff || start >>> 16 == 0x3c) {
      encoding = "UTF-16BE";
    }
    String text = new String(content, Charset.forName(encoding));
    int first = Math.max(0, text.indexOf('<'));
    return text.substring(first, Math.max(first, text.lastIndexOf('>') + 1));
  }

  private static List<Buffer> buffers(XMLStreamReader xml)
      throws XMLStreamException, AssetException {
    List<Buffer> buffers = new ArrayList<>();
    Map<String, String> material = new HashMap<>();
    Vertices vertices = Vertices.NONE;
    int[] indices = {};
    while (xml.hasNext()) {
      int event = xml.next();
      if (event == XMLStreamConstants.END_ELEMENT && xml.getLocalName().equals("buffer")) {
        int count = vertices.values().length / MeshPart.STRIDE;
        if (Arrays.stream(indices).anyMatch(index -> index < 0 || index >= count)) {
          throw invalid("a triangle names a vertex that is not there");
        }
        if (indices.length > 0) {
          buffers.add(new Buffer(vertices.values(), vertices.secondUvs(), indices, material));
        }
        material = new HashMap<>();
        vertices = Vertices.NONE;
        indices = new int[0];
      } else if (event == XMLStreamConstants.START_ELEMENT) {
        switch (xml.getLocalName()) {
          case "vertices" -> vertices = vertices(attribute(xml, "type"), xml.getElementText());
          case "indices" -> indices = indices(xml.getElementText());
          default -> material.put(attribute(xml, "name"), attribute(xml, "value"));
        }
      }
    }
    return buffers;
  }

  /**
   * Every vertex type starts with a position, a normal, a hexadecimal colour and texture
   * coordinates.
   */
  private static Vertices vertices(String type, String text) throws AssetException {
    int extra =
        switch (type) {
          case "standard", "" -> 0;
          case "2tcoords" -> 2;
          case "tangents" -> 6;
          default -> throw invalid("its vertices are of an unknown type");
        };
    StringTokenizer words = new StringTokenizer(text);
    int count = words.countTokens() / (9 + extra);
    FloatBuffer out = FloatBuffer.allocate(count * MeshPart.STRIDE);
    float[] secondUvs = extra == 2 ? new float[2 * count] : null;
    for (int vertex = 0; vertex < count; vertex++) {
      for (int i = 0; i < 6; i++) {
        out.put(number(words.nextToken()));
      }
      int argb = Integer.parseUnsignedInt(words.nextToken(), 16);
      out.put(number(words.nextToken())).put(number(words.nextToken()));
      for (int shift : new int[] {16, 8, 0, 24}) {
        out.put(((argb >> shift) & 255) / 255f);
      }
      for (int i = 0; i < extra; i++) {
        String word = words.nextToken();
        if (secondUvs != null) {
          secondUvs[2 * vertex + i] = number(word);
        }
      }
    }
    return new Vertices(out.array(), secondUvs);
  }

  private static int[] indices(String text) {
    StringTokenizer words = new StringTokenizer(text);
    int[] indices = new int[words.countTokens() / 3 * 3];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = Integer.parseInt(words.nextToken());
    }
    return indices;
  }

  /**
   * Parses a number. Exporters print a degenerate normal as C does, such as "-1.#IND00" or "nan",
   * which reads as 0.
   */
  private static float number(String word) {
    if (word.indexOf('#') >= 0 || word.contains("nan") || word.contains("inf")) {
      return 0;
    }
    float value = Float.parseFloat(word.replace(',', '.'));
    return Float.isFinite(value) ? value : 0;
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return requireNonNullElse(xml.getAttributeValue(null, name), "");
  }

  private static AssetException invalid(String detail) {
    return new AssetException(
        FailureKind.UNREADABLE, "it is not a valid .irrmesh file (" + detail + ")");
  }
}

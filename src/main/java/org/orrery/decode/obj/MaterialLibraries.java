package org.orrery.decode.obj;

import static java.util.Objects.requireNonNullElse;

import de.javagl.obj.Mtl;
import de.javagl.obj.MtlReader;
import de.javagl.obj.TextureOptions;
import java.io.IOException;
import java.io.StringReader;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.orrery.asset.AssetException;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.decode.mesh.SideFiles;

/** Finds and parses the MTL files of an OBJ mesh. */
public final class MaterialLibraries {
  /** Libraries are named near the top of an OBJ file. */
  private static final int SEARCHED_BYTES = 1 << 20;

  private static final Pattern MAP = Pattern.compile("map_\\w+|bump|disp|decal|norm|refl");

  /** An option of a map statement: its name, and then its values. */
  private static final Pattern OPTION =
      Pattern.compile(
          "(?i)\\G-(?:(type|imfchan|blendu|blendv|cc|clamp)\\s++(\\w++\\s++)|([ost]|mm|bm|boost|texres)\\s++((?:[-+.\\d][-+.\\de]*+\\s++){1,3}))");

  private static final Pattern NAME = Pattern.compile("\"[^\"]*+\"|\\S++");
  private static final Set<String> DRAWN_MAPS =
      Set.of("map_kd", "map_ke", "map_d", "map_pr", "map_pm", "map_bump", "bump", "norm");
  private static final Set<String> DRAWN_NUMBERS =
      Set.of("kd", "ks", "ke", "d", "tr", "ns", "pr", "pm");
  private static final Set<String> EXTRA_LAYERS = Set.of("ps", "pc", "aniso");

  private final Path mesh;
  private final Set<String> notes;
  private final Set<Path> files = new LinkedHashSet<>();
  private final List<String> missing = new ArrayList<>();
  private final List<String> textures = new ArrayList<>();
  private final Map<String, Mtl> materials = new LinkedHashMap<>();

  /** Takes the arguments of the mesh's {@code mtllib} statements. */
  MaterialLibraries(Path mesh, Collection<String> statements, Set<String> notes) {
    this.mesh = mesh;
    this.notes = notes;
    for (String written : statements) {
      String statement = written.replaceFirst("(?i)(?<=\\.mtl)\\s++#.*", "");
      List<String> names =
          NAME.matcher(statement)
              .results()
              .map(name -> StatementReader.unquoted(name.group()))
              .toList();
      // A statement names either several files, or one whose name has spaces.
      boolean several =
          names.stream().allMatch(name -> name.toLowerCase(Locale.ROOT).endsWith(".mtl"));
      for (String name : several ? names : List.of(StatementReader.unquoted(statement))) {
        // A mesh and its library are often renamed together without a change to the statement.
        if (!load(name) && !load(AssetKind.stem(mesh) + ".mtl")) {
          missing.add(name);
        }
      }
    }
  }

  /** The libraries that a mesh names near its top. */
  public static MaterialLibraries of(Path mesh) {
    List<String> statements = new ArrayList<>();
    try (StatementReader reader = new StatementReader(AssetFiles.head(mesh, SEARCHED_BYTES))) {
      for (String statement = reader.next(); statement != null; statement = reader.next()) {
        if (StatementReader.keyword(statement).equals("mtllib")) {
          statements.add(StatementReader.argument(statement));
        }
      }
    } catch (AssetException | IOException e) {
      statements.clear();
    }
    return new MaterialLibraries(mesh, statements, new HashSet<>());
  }

  /** The paths that were tried, whether or not they exist. */
  public List<Path> files() {
    return List.copyOf(files);
  }

  /** Every image that the materials name, from the mesh's folder. */
  public List<String> textures() {
    return textures;
  }

  List<String> missing() {
    return missing;
  }

  /** The materials by name, in the order of the files. */
  Map<String, Mtl> materials() {
    return materials;
  }

  /** A map's image, from the mesh's folder. */
  static String image(TextureOptions map) {
    return URLDecoder.decode(map.getFileName(), StandardCharsets.UTF_8);
  }

  private boolean load(String name) {
    for (Path file : SideFiles.beside(mesh, name)) {
      boolean first = files.add(file);
      if (AssetFiles.isFile(file)) {
        if (first) {
          parse(
              file,
              name.replace('\\', '/').replaceFirst("[^/]*$", "").replaceFirst("^(\\./)+", ""));
        }
        return true;
      }
    }
    return false;
  }

  private void parse(Path file, String folder) {
    StringBuilder plain = new StringBuilder();
    try (StatementReader reader = new StatementReader(AssetFiles.read(file))) {
      for (String statement = reader.next(); statement != null; statement = reader.next()) {
        String keyword = StatementReader.keyword(statement);
        if (keyword.equals("newmtl")) {
          plain
              .append("newmtl ")
              .append(StatementReader.unquoted(StatementReader.argument(statement)))
              .append('\n');
        } else if (!plain.isEmpty()) {
          plain
              .append(
                  MAP.matcher(keyword).matches()
                      ? map(keyword, StatementReader.argument(statement), folder)
                      : numbers(keyword, StatementReader.numbers(statement)))
              .append('\n');
        }
      }
      MtlReader.read(new StringReader(plain.toString()))
          .forEach(material -> materials.put(material.getName(), material));
    } catch (AssetException | IOException e) {
      missing.add(file.getFileName() + " (" + e.getMessage() + ")");
    }
  }

  private String numbers(String keyword, List<String> words) {
    List<String> numbers =
        words.stream()
            .filter(word -> !word.equals("-halo"))
            .takeWhile(MaterialLibraries::isNumber)
            .toList();
    if (DRAWN_NUMBERS.contains(keyword) && !numbers.isEmpty()) {
      return keyword + " " + String.join(" ", numbers);
    }
    if (DRAWN_NUMBERS.contains(keyword)
        || (EXTRA_LAYERS.contains(keyword)
            && numbers.stream().anyMatch(word -> Float.parseFloat(word) != 0))) {
      notes.add("the material statement " + spelled(keyword));
    }
    return "";
  }

  /** The library's parser needs all three numbers of an option, and a name without spaces. */
  private String map(String keyword, String argument, String folder) {
    StringBuilder plain = new StringBuilder(keyword);
    List<String> ignored = new ArrayList<>();
    int end = 0;
    for (Matcher option = OPTION.matcher(argument); option.find(); end = option.end()) {
      String name = requireNonNullElse(option.group(1), option.group(3)).toLowerCase(Locale.ROOT);
      List<String> values =
          StatementReader.numbers("option " + requireNonNullElse(option.group(2), option.group(4)));
      if (name.equals("clamp") || (name.equals("bm") && isNumber(values.get(0)))) {
        plain.append(" -").append(name).append(' ').append(values.get(0));
      } else if (name.equals("s") || name.equals("o")) {
        plain.append(" -").append(name);
        for (int i = 0; i < 3; i++) {
          plain
              .append(' ')
              .append(i < values.size() ? values.get(i) : name.equals("s") ? "1" : "0");
        }
      } else if (!name.matches("blend.|texres")) {
        ignored.add("the texture option -" + name);
      }
    }
    String name = StatementReader.unquoted(argument.substring(end));
    if (name.isBlank()) {
      return "";
    }
    String path = name.matches("[/\\\\].*|.*:.*") ? name : folder + name;
    textures.add(path);
    if (!DRAWN_MAPS.contains(keyword)) {
      notes.add("the material statement " + spelled(keyword));
      return "";
    }
    notes.addAll(ignored);
    return plain + " " + URLEncoder.encode(path, StandardCharsets.UTF_8).replace("-", "%2D");
  }

  /** A keyword in its usual letter case. */
  private static String spelled(String keyword) {
    return Pattern.compile("(?<=^|_)[knp](?=.$)")
        .matcher(keyword)
        .replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT));
  }

  private static boolean isNumber(String word) {
    try {
      return Float.isFinite(Float.parseFloat(word));
    } catch (NumberFormatException e) {
      return false;
    }
  }
}

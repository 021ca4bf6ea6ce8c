package org.orrery.schema;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Element;

/**
 * The contents of {@code orrery.xml}.
 *
 * @param shading one of {@link #SHADINGS}, with which the viewport starts
 * @param meshFormats the extensions that the game can load, in lower case; empty for any
 * @param assetPaths the asset folders as written, each with its element
 * @param profile the name or file of the game's profile, or an empty string to recognise the game
 * @param layerPaths the read-only layers as written, lowest first, each with its element
 */
public record Settings(
    boolean rightHanded,
    double unit,
    String shading,
    List<String> meshFormats,
    Map<String, Element> assetPaths,
    String profile,
    Map<String, Element> layerPaths,
    List<ViewBean> views,
    List<Fault> faults) {

  public static final String FILE_NAME = "orrery.xml";
  public static final List<String> SHADINGS = List.of("lit", "pbr", "unlit");

  /** The settings of a project that has no settings file. */
  public static final Settings DEFAULT =
      new Settings(false, 1, "lit", List.of(), Map.of(), "", Map.of(), List.of(), List.of());

  /** The asset folders that the settings name, in order. */
  public List<Path> assetFolders(Path project) {
    return assetPaths.keySet().stream()
        .flatMap(path -> Stream.ofNullable(resolve(project, path)))
        .toList();
  }

  /**
   * Resolves an asset folder. Returns null for a path that is invalid on this system or names
   * another machine.
   */
  public static @Nullable Path resolve(Path project, String path) {
    String slashed = path.replace('\\', '/');
    try {
      return slashed.startsWith("//") ? null : asStored(project, slashed);
    } catch (InvalidPathException invalid) {
      return null;
    }
  }

  /**
   * Tries both Unicode forms of a path, because macOS stores accents separately from their letters,
   * and copies of its files keep that form.
   */
  private static Path asStored(Path project, String path) {
    Path written = project.resolve(path).normalize();
    return Stream.of(Normalizer.Form.NFC, Normalizer.Form.NFD)
        .map(form -> project.resolve(Normalizer.normalize(path, form)).normalize())
        .filter(other -> !other.equals(written) && !Files.exists(written) && Files.exists(other))
        .findFirst()
        .orElse(written);
  }

  /** Reads the top of a settings document. A bad value is reported and leaves the default. */
  public static Settings read(Element top) {
    Element root = top.firstElement();
    if (root == null) {
      return DEFAULT;
    }
    Beans.SettingsBean bean = Binder.bind(root, Beans.SettingsBean.class);
    List<Fault> faults = new ArrayList<>();
    boolean right = bean.handedness.equalsIgnoreCase("right");
    if (!right && !bean.handedness.equalsIgnoreCase("left")) {
      String message = "handedness must be left or right, not '" + bean.handedness + "'.";
      faults.add(new Fault(root, "handedness", Fault.Kind.BAD_VALUE, message));
    }
    double unit = Numbers.parse(bean.unit, 0);
    if (unit <= 0) {
      String message = "unit must be a number above 0, not '" + bean.unit + "'.";
      faults.add(Fault.notA(ValueType.FLOAT, root, "unit", message));
    }

    String shading = bean.shading.toLowerCase(Locale.ROOT);
    if (!SHADINGS.contains(shading)) {
      String message = "shading must be lit, pbr or unlit, not '" + bean.shading + "'.";
      faults.add(new Fault(root, "shading", Fault.Kind.BAD_VALUE, message));
    }
    bean.views.forEach(view -> view.addFaultsTo(faults));
    List<String> formats = Schema.words(bean.meshFormats.toLowerCase(Locale.ROOT).replace(".", ""));
    return new Settings(
        right,
        unit > 0 ? unit : 1,
        SHADINGS.contains(shading) ? shading : DEFAULT.shading,
        formats,
        paths(bean.assets, faults),
        bean.profile,
        paths(bean.layers, faults),
        bean.views,
        faults);
  }

  /** Whether other settings differ from these in anything but the table's views. */
  public boolean differsApartFromViews(Settings other) {
    return !apartFromViews().equals(other.apartFromViews());
  }

  private List<Object> apartFromViews() {
    return List.of(
        rightHanded,
        unit,
        shading,
        meshFormats,
        List.copyOf(assetPaths.entrySet()),
        profile,
        List.copyOf(layerPaths.entrySet()),
        faults);
  }

  private static Map<String, Element> paths(List<Beans.PathBean> beans, List<Fault> faults) {
    Map<String, Element> paths = new LinkedHashMap<>();
    for (Beans.PathBean each : beans) {
      if (each.path.isEmpty()) {
        String message = "<" + each.element().name() + "> needs a path.";
        faults.add(new Fault(each.element(), "path", Fault.Kind.MISSING_VALUE, message));
      } else {
        paths.put(each.path, each.element());
      }
    }
    return paths;
  }

  /**
   * How the settings write a path: from the project's folder if it is near, and otherwise in full.
   */
  public static String pathFor(Path folder, Path target) {
    boolean near =
        Objects.equals(folder.getRoot(), target.getRoot())
            && !folder.relativize(target).startsWith(Path.of("..", "..", ".."));
    return (near ? folder.relativize(target) : target).toString().replace(File.separatorChar, '/');
  }

  /**
   * A file's path from a folder, with forward slashes. It is the whole path if the file is on
   * another drive.
   */
  public static String relativize(Path base, Path file) {
    return (Objects.equals(base.getRoot(), file.getRoot()) ? base.relativize(file) : file)
        .toString()
        .replace(File.separatorChar, '/');
  }
}

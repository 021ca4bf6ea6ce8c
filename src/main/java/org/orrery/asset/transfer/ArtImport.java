package org.orrery.asset.transfer;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.AssetKind;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SkyCutter;
import org.orrery.asset.image.SkyLayout;
import org.orrery.asset.locate.Archive;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.FaceSet;
import org.orrery.asset.locate.FileIndex;
import org.orrery.asset.locate.SourceStamps;
import org.orrery.asset.store.AssetRole;
import org.orrery.asset.store.AssetStore;

/**
 * Imports a batch of art files into a project. An import blocks, so it must not run on the JavaFX
 * thread.
 */
public final class ArtImport {
  /**
   * Suffixes that can only mean a sky's face, and so are dropped even from a file without siblings.
   */
  private static final Pattern PLAIN_SUFFIX =
      Pattern.compile("(?i)[ _.-]+((p|n|pos|neg)[xyz]|lf|rt|dn|bk|ft)$");

  private static final Pattern WORD_BREAK = Pattern.compile("[\\s_.-]+|(?<=\\p{Ll})(?=\\p{Lu})");

  /**
   * A mesh, image or sky that is now in the project. A set of faces is named by its +Z face.
   *
   * @param texture the image for a mesh that has no texture of its own, or null
   */
  public record Item(AssetRole use, Path file, String label, @Nullable Path texture) {
    public Item(AssetRole use, Path file, String label) {
      this(use, file, label, null);
    }

    /** The item for a file that is in the project already. */
    public static Item of(AssetRole use, Path file) {
      return new Item(use, file, labelOf(file), use == AssetRole.MESH ? skinBeside(file) : null);
    }
  }

  /**
   * The result of an import.
   *
   * @param skipped a sentence for each file that was left out, and for each texture that was not
   *     found
   */
  public record Result(List<Item> items, List<String> skipped) {
    public Result {
      items = List.copyOf(items);
      skipped = List.copyOf(skipped);
    }
  }

  private interface Step {
    void run() throws AssetException;
  }

  private final Path art;
  private final AssetStore store;
  private final AssetLocator locator;
  private final Map<Path, Item> items = new LinkedHashMap<>();
  private final List<String> skipped = new ArrayList<>();
  private final Set<Path> used = new HashSet<>();

  /** The textures that this import has copied, which the locator does not know yet. */
  private final Set<Path> copiedTextures = new LinkedHashSet<>();

  private ArtImport(Path art, AssetStore store, AssetLocator locator) {
    this.art = art;
    this.store = store;
    this.locator = locator;
  }

  /**
   * Copies files, and the contents of folders and archives, into the project's {@code art} folder,
   * and rescans the locator. No file is replaced, identical files are reused, and files that are
   * already in the project or an asset folder stay where they are. Meshes come first in the result.
   */
  public static Result copy(
      List<Path> sources, Path projectFolder, AssetStore store, AssetLocator locator) {
    Path art = projectFolder.toAbsolutePath().normalize().resolve("art");
    locator.rescan();
    try {
      return new ArtImport(art, store, locator).run(sources);
    } finally {
      locator.rescan();
    }
  }

  /** A label from a file's name: "big_rock-01.obj" gives "Big rock 01". A face loses its suffix. */
  public static String labelOf(Path file) {
    String name = AssetKind.IMAGE.matches(file) ? withoutSuffix(file) : AssetKind.stem(file);
    String words =
        WORD_BREAK
            .splitAsStream(name)
            .filter(word -> !word.isEmpty())
            .map(word -> word.matches("\\p{Lu}\\p{Ll}.*") ? word.toLowerCase(Locale.ROOT) : word)
            .collect(Collectors.joining(" "));
    return words.isEmpty()
        ? String.valueOf(file.getFileName())
        : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }

  /**
   * An image's name without its face suffix. If the name is only a suffix, the folder's name is
   * used.
   */
  private static String withoutSuffix(Path image) {
    String stem = AssetKind.stem(image);
    Path whole = image.toAbsolutePath();
    FaceSet set = FaceSet.around(whole);
    if (!set.looksLikeSky()) {
      return PLAIN_SUFFIX.matcher(stem).replaceFirst("");
    }
    String prefix = stem.substring(0, set.prefixLength()).replaceFirst("[ _.-]+$", "");
    Path folder = requireNonNull(whole.getParent()).getFileName();
    return prefix.isEmpty() && folder != null ? folder.toString() : prefix;
  }

  private Result run(List<Path> sources) {
    Set<Path> files = new LinkedHashSet<>();
    Set<Path> folders = new LinkedHashSet<>();
    for (Path given : sources) {
      Path source = given.toAbsolutePath().normalize();
      if (AssetFiles.isFolder(source) || Archive.hasArchiveExtension(source)) {
        String fault = locator.faultOf(source);
        if (fault != null) {
          leaveOut(source, fault);
        }
        files.addAll(new FileIndex(List.of(source)).files());
        folders.add(source);
      } else {
        files.add(source);
        folders.add(requireNonNullElse(source.getParent(), source));
      }
    }
    AssetLocator batch =
        new AssetLocator(folders.stream().findFirst().orElse(art), List.copyOf(folders));
    Map<String, List<Path>> images =
        files.stream()
            .filter(AssetKind.IMAGE::matches)
            .collect(Collectors.groupingBy(ArtImport::stemKey));
    files.stream()
        .filter(AssetKind.MESH::matches)
        .forEach(
            file ->
                attempt(
                    file, () -> mesh(file, batch, images.getOrDefault(stemKey(file), List.of()))));
    files.stream()
        .filter(AssetKind.IMAGE::matches)
        .forEach(file -> attempt(file, () -> image(file)));
    files.removeAll(used);
    files.forEach(file -> leaveOut(file, "it is neither a mesh nor an image"));
    return new Result(List.copyOf(items.values()), skipped);
  }

  private void attempt(Path file, Step step) {
    try {
      if (used.add(file)) {
        step.run();
      }
    } catch (AssetException e) {
      leaveOut(file, e.reason());
    } catch (OutOfMemoryError e) {
      leaveOut(file, "it does not fit in memory");
    } catch (RuntimeException | LinkageError e) {
      leaveOut(file, "the decoder failed (" + e + ")");
    }
  }

  private static String stemKey(Path file) {
    return AssetKind.stem(file).toLowerCase(Locale.ROOT);
  }

  /** An MD2 file seldom names its skin, which by custom is the image of the same name beside it. */
  private static @Nullable Path skinBeside(Path mesh) {
    return !AssetKind.extension(mesh).equals("md2")
        ? null
        : FileIndex.list(requireNonNull(mesh.getParent())).stream()
            .filter(file -> AssetKind.IMAGE.matches(file) && stemKey(file).equals(stemKey(mesh)))
            .sorted()
            .findFirst()
            .orElse(null);
  }

  /**
   * The namesakes are the imported images with the mesh's name. One textures a mesh that has no
   * texture.
   */
  private void mesh(Path file, AssetLocator batch, List<Path> namesakes) throws AssetException {
    boolean inPlace = locator.holds(file);
    MeshDependencies dependencies =
        MeshDependencies.of(
            file, store.decoder(), inPlace ? List.of(locator) : List.of(batch, locator));
    Path skin =
        dependencies.isTextured()
            ? null
            : namesakes.stream()
                .min(
                    Comparator.comparing(
                        image -> !Objects.equals(image.getParent(), file.getParent())))
                .orElseGet(() -> skinBeside(file));
    boolean copiesSkin = skin != null && !locator.holds(skin);
    if (skin != null) {
      used.add(skin);
    }
    if (skin != null && copiesSkin && !inPlace) {
      dependencies.addBeside(skin);
    }
    used.addAll(dependencies.companions());
    Path copy = inPlace ? file : dependencies.copyUnder(art, locator, copiedTextures);
    if (skin != null && copiesSkin) {
      skin = inPlace ? copyImage(skin) : copy.resolveSibling(skin.getFileName());
    }
    items.putIfAbsent(copy, new Item(AssetRole.MESH, copy, labelOf(file), skin));
    for (String texture : skin == null ? dependencies.missingTextures() : Set.<String>of()) {
      skipped.add(
          file.getFileName()
              + " lacks its "
              + AssetKind.ofPart(texture)
              + " "
              + texture
              + ", which was not found.");
    }
  }

  private void image(Path file) throws AssetException {
    ImageData image = store.reader().image(file, new SourceStamps());
    boolean wholeSky = SkyCutter.guess(image) != SkyLayout.REPEAT;
    FaceSet set = FaceSet.around(file);
    boolean faces = !wholeSky && set.looksLikeSky();
    Path named = faces ? set.representative() : file;
    Collection<Path> members = faces ? set.files().values() : List.of(file);
    used.addAll(members);
    AssetRole use = wholeSky || faces ? AssetRole.SKY : AssetRole.IMAGE;
    if (locator.holds(file)) {
      add(use, named, named);
      return;
    }
    if (use == AssetRole.IMAGE) {
      add(use, copyImage(file), file);
      return;
    }
    ArtBundle bundle = new ArtBundle();
    members.forEach(member -> bundle.put(member.getFileName(), member));
    // A sky gets its own folder, so that no neighbouring image is mistaken for one of its faces.
    add(use, bundle.copyUnder(art, withoutSuffix(named)).resolve(named.getFileName()), named);
  }

  private Path copyImage(Path file) throws AssetException {
    ArtBundle bundle = new ArtBundle();
    bundle.put(file.getFileName(), file);
    if (!bundle.fits(art)) {
      return bundle.copyUnder(art, withoutSuffix(file)).resolve(file.getFileName());
    }
    bundle.copyInto(art);
    return art.resolve(file.getFileName());
  }

  private void add(AssetRole use, Path file, Path source) {
    items.putIfAbsent(file, new Item(use, file, labelOf(source)));
  }

  private void leaveOut(Path file, String reason) {
    skipped.add(file.getFileName() + " was left out: " + reason + ".");
  }
}

package org.orrery.profile;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.schema.Fault;
import org.orrery.schema.Settings;
import org.orrery.xml.Element;

/**
 * Loads a project's {@link GameData}, and loads it again only when the settings or the profile
 * change.
 */
public final class GameLoader {
  private final Path folder;
  private List<Object> loadedFor = List.of();
  private @Nullable GameData game;
  private List<Fault> faults = List.of();

  public GameLoader(Path folder) {
    this.folder = folder;
  }

  /** The faults in the settings' profile and layers, and in the project's own profile. */
  public List<Fault> faults() {
    return faults;
  }

  /**
   * The game that the settings name or the files show, or null if there is none.
   *
   * @param settingsRoot the root element of the settings file, if there is one
   */
  public @Nullable GameData load(
      Settings settings, @Nullable Element settingsRoot, Collection<Document> documents) {
    List<Document> profiles =
        documents.stream().filter(each -> each.fileName().endsWith(Profile.SUFFIX)).toList();
    List<Object> key =
        List.of(
            settings.profile(),
            List.copyOf(settings.layerPaths().entrySet()),
            profiles.stream().map(each -> List.of(each.top(), each.text())).toList(),
            Optional.ofNullable(settingsRoot));
    if (!key.equals(loadedFor)) {
      loadedFor = key;
      faults = new ArrayList<>();
      game =
          settings.profile().equals(GameData.NONE)
              ? null
              : read(settings, settingsRoot, profiles, documents);
    }
    return game;
  }

  private @Nullable GameData read(
      Settings settings,
      @Nullable Element settingsRoot,
      List<Document> profiles,
      Collection<Document> documents) {
    Map<Layer, Element> lower = new LinkedHashMap<>();
    settings
        .layerPaths()
        .forEach(
            (written, element) ->
                open(written, element).ifPresent(layer -> lower.put(layer, element)));
    Element xml =
        settings.profile().isEmpty()
            ? detect(profiles, documents, lower.keySet())
            : named(settings.profile(), profiles);
    if (xml == null) {
      if (settingsRoot != null && !(settings.profile().isEmpty() && lower.isEmpty())) {
        String known =
            GameSupport.all().stream().map(GameSupport::name).collect(Collectors.joining(", "));
        faults.add(
            new Fault(
                settingsRoot,
                "profile",
                Fault.Kind.BAD_VALUE,
                (settings.profile().isEmpty()
                        ? "Layers need a profile"
                        : "No profile is called '" + settings.profile() + "'")
                    + ". Use "
                    + known
                    + ", or a "
                    + Profile.SUFFIX
                    + " file in the project."));
      }
      return null;
    }
    Profile profile = Profile.read(xml);
    faults.addAll(profile.faults());
    List<Layer> layers = new ArrayList<>(lower.keySet());
    try {
      layers.add(
          new Layer(
              String.valueOf(Objects.requireNonNullElse(folder.getFileName(), folder)), folder));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    GameData read =
        new GameData(
            profile,
            layers,
            documents,
            (layer, failure) ->
                unreadable(layer.name(), requireNonNull(lower.get(layer)), failure));
    lower.forEach(
        (layer, element) ->
            dataInside(read, layer)
                .ifPresent(
                    inner ->
                        faults.add(
                            new Fault(
                                element,
                                "path",
                                Fault.Kind.BAD_LAYER,
                                "The layer '"
                                    + layer.name()
                                    + "' has no "
                                    + profile.noun()
                                    + " where the game looks. List "
                                    + inner
                                    + " inside it instead."))));
    return read;
  }

  /**
   * The archive or folder that was probably meant, if a layer gives the game nothing but has the
   * game's files further in.
   */
  private static Optional<String> dataInside(GameData game, Layer layer) {
    Profile profile = game.profile();
    int index = game.layers().indexOf(layer);
    if (game.lowerFiles().stream().anyMatch(file -> file.layer() == index)) {
      return Optional.empty();
    }
    boolean isMod = profile.layers().isMod(layer);
    List<String> installs =
        profile.installs().stream()
            .filter(path -> Files.exists(layer.root().resolve(path)))
            .toList();
    Stream<String> archives =
        layer.files().stream().filter(path -> path.equals(layer.name() + ".zip"));
    Stream<String> folders =
        layer.files().stream()
            .filter(path -> !isMod && path.endsWith(".xml"))
            .flatMap(
                path ->
                    GameData.tails(path)
                        .filter(tail -> profile.reads(tail, layer.root().resolve(path)))
                        .map(tail -> path.substring(0, path.length() - tail.length() - 1)));
    return installs.isEmpty()
        ? Stream.concat(archives, folders).findFirst()
        : Optional.of(String.join(" and ", installs));
  }

  private Optional<Layer> open(String written, Element element) {
    Path root = Settings.resolve(folder, written);
    try {
      if (root == null) {
        throw new NoSuchFileException(written);
      }
      if (Files.isDirectory(root)
          && (root.toRealPath().startsWith(folder) || folder.startsWith(root.toRealPath()))) {
        throw new IOException(
            "it overlaps the project's own folder, whose files Orrery may change");
      }
      return Optional.of(new Layer(String.valueOf(root.getFileName()), root));
    } catch (IOException failure) {
      unreadable(written, element, failure);
      return Optional.empty();
    }
  }

  private void unreadable(String layer, Element element, IOException failure) {
    String cause =
        failure instanceof NoSuchFileException
            ? "it is not there"
            : failure instanceof AccessDeniedException
                ? "permission is denied"
                : failure instanceof ZipException
                    ? "it is not a folder or a sound zip archive"
                    : failure.getMessage();
    faults.add(
        new Fault(
            element,
            "path",
            Fault.Kind.BAD_LAYER,
            "The layer '" + layer + "' cannot be read: " + cause + "."));
  }

  /** The project's own profile comes before one that Orrery ships. */
  private @Nullable Element named(String name, List<Document> profiles) {
    for (Document own : profiles) {
      if (own.path().equals(Settings.resolve(folder, name))
          || own.path().equals(Settings.resolve(folder, name + Profile.SUFFIX))) {
        return own.top();
      }
    }
    GameSupport shipped = GameSupport.named(name);
    return shipped == null ? null : shipped.profileXml();
  }

  private @Nullable Element detect(
      List<Document> profiles, Collection<Document> documents, Collection<Layer> lower) {
    if (profiles.size() == 1 && profiles.get(0).folder().equals(folder)) {
      return profiles.get(0).top();
    }
    GameSupport found =
        GameFolders.gameOf(
            Stream.concat(
                    documents.stream()
                        .filter(each -> !each.folder().equals(folder))
                        .map(
                            each ->
                                folder
                                    .relativize(each.path())
                                    .toString()
                                    .replace(File.separatorChar, '/')),
                    lower.stream().flatMap(layer -> layer.files().stream()))
                .toList());
    return found == null ? null : found.profileXml();
  }
}

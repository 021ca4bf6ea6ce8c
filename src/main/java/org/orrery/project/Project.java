package org.orrery.project;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.store.AssetStore;
import org.orrery.check.Checker;
import org.orrery.check.rule.Problems;
import org.orrery.decode.NativeDecoder;
import org.orrery.document.Change;
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.document.History;
import org.orrery.document.LetterCase;
import org.orrery.document.Refusal;
import org.orrery.document.TrashFolder;
import org.orrery.edit.variant.DifferenceWriter;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.format.Formats;
import org.orrery.format.ProjectFolder;
import org.orrery.model.Format;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.platform.FileWatcher;
import org.orrery.platform.UserFolders;
import org.orrery.profile.GameData;
import org.orrery.profile.GameFolders;
import org.orrery.profile.GameLoader;
import org.orrery.storage.DocumentStore;
import org.orrery.storage.FileFault;
import org.orrery.storage.FileMoves;
import org.orrery.storage.RecoveryFolder;
import org.orrery.storage.UnfinishedSave;

/**
 * An open project, with its model and its problems. Any thread may open a project. After that, only
 * the thread that runs the project's callbacks may use it.
 */
public final class Project implements AutoCloseable {
  private final DocumentStore store;
  private final Documents documents;
  private final History history;
  private final ProjectModel model;
  private final AssetLocator locator;
  private final AssetStore assets;

  private final Saver saver;
  private final Listeners<Runnable> assetListeners = new Listeners<>();
  private final Executor callbacks;
  private final FileMoves moves;
  private final RecoveryFolder recoveryFolder;
  private final ExternalChanges externalChanges;
  private final List<String> notes;
  private volatile Map<Path, Path> shownMoves = Map.of();
  private List<Path> assetFolders;
  private @Nullable Checker checker;

  /** The suffix of the game's deletion markers, which the watcher's thread reads too. */
  private volatile String markerSuffix = "";

  private @Nullable FileWatcher assetWatcher;

  /** Changes how a project is opened. */
  public enum Option {
    /** Changes no file: an interrupted save is only reported. */
    READ_ONLY,
    /** Runs no rule until the problems are asked for. */
    CHECK_LATER,
    /** Reads a game's files as plain XML, without its profile. */
    NO_PROFILE
  }

  private Project(
      Path folder,
      List<Path> files,
      UserFolders user,
      List<String> notes,
      Executor callbacks,
      List<Option> options) {
    this.notes = notes;
    recoveryFolder = RecoveryFolder.of(user.data(), folder);
    this.callbacks = callbacks;
    store = new DocumentStore();
    documents = new Documents(files.stream().map(store::load).toList());
    history = new History(documents);
    documents.setTrash(new TrashFolder(recoveryFolder.trash()));
    moves = new FileMoves(documents, this::isRemovable);
    saver = new Saver(documents, history, store, moves, recoveryFolder);
    // Added before the model's listener, so that the rules find a moved file at its new path.
    documents.addListener(new MoveFollower());
    model =
        new ProjectModel(
            folder,
            documents,
            Formats::of,
            options.contains(Option.NO_PROFILE) ? null : new GameLoader(folder));
    model.variants().setWriter(new DifferenceWriter());
    loadDeletionMarkers();
    saver.setWholeFolders(
        new WholeFolders(model, history, store, recoveryFolder, this::addCopiedFiles));
    saver.setAfterSave((saved, warn) -> DefinitionsFile.refresh(model, saved, warn));
    assetFolders = model.settings().assetFolders(folder);
    locator = new AssetLocator(folder, assetFolders);
    assets = new AssetStore(new NativeDecoder(user.cache().resolve("meshes")), locator, callbacks);
    if (!options.contains(Option.CHECK_LATER)) {
      checker();
    }
    externalChanges = new ExternalChanges(model, documents, history, store, saver);
    model.addListener(change -> followAssetFolders());
    model.addListener(
        change -> {
          if (!markerSuffix.equals(currentMarkerSuffix())) {
            callbacks.execute(this::loadDeletionMarkers);
          }
        });
    history.addListener(this::followMoves);
    saver.addListener(this::followMoves);
  }

  /**
   * Opens a folder, or the project of a file, after recovering any interrupted save.
   *
   * @param user the folders for cached meshes and for the record of an interrupted save
   * @param callbacks runs the notifications of decoded assets on the thread that owns the project
   */
  public static Project open(Path path, UserFolders user, Executor callbacks, Option... chosen)
      throws IOException {
    List<Option> options = List.of(chosen);
    if (!Files.exists(path)) {
      throw new NoSuchFileException(path.toString());
    }
    Path target = ProjectFolder.canonical(path);
    Path folder =
        options.contains(Option.NO_PROFILE) ? ProjectFolder.of(target) : folderOf(target, user);
    RecoveryFolder recovery = RecoveryFolder.of(user.data(), folder);
    List<String> notes =
        options.contains(Option.READ_ONLY)
            ? UnfinishedSave.report(recovery)
            : UnfinishedSave.recover(recovery);
    List<Path> files = new ArrayList<>(ProjectFolder.filesToCheck(folder));
    if (Files.isRegularFile(target) && Formats.named(target) != null && !files.contains(target)) {
      Path real = target.toRealPath();
      files.remove(real);
      files.add(target);
    }
    return new Project(folder, files, user, notes, callbacks, options);
  }

  /**
   * A game's file opens with the game's folder, unless edits wait to be recovered for its own
   * folder.
   */
  private static Path folderOf(Path target, UserFolders user) {
    Path own = ProjectFolder.of(target);
    Format named = Files.isDirectory(target) ? null : Formats.named(target);
    boolean plain =
        named != null && named.has(Format.Trait.ELEMENTS) && !ProjectFolder.hasSettings(own);
    Path game = plain ? GameFolders.around(target) : null;
    return game == null || RecoveryFolder.of(user.data(), own).hasPendingWork() ? own : game;
  }

  private String currentMarkerSuffix() {
    PrefabIndex index = model.prefabIndex();
    return index == null ? "" : index.prefabs().profile().layers().deleted();
  }

  /** The files that delete a lower layer's are documents, so that a deletion can be undone. */
  private void loadDeletionMarkers() {
    PrefabIndex index = model.prefabIndex();
    if (index != null && !markerSuffix.equals(currentMarkerSuffix())) {
      GameData game = index.prefabs().game();
      saver.addFromDisk(
          game.project().files().stream()
              .map(folder()::resolve)
              .filter(game::isDeletionMarker)
              .toList());
    }
    markerSuffix = currentMarkerSuffix();
  }

  private void addCopiedFiles() {
    rescanAssets();
    addNewFilesFromDisk();
  }

  private Checker checker() {
    if (checker == null) {
      checker = new Checker(model, locator, assets);
    }
    return checker;
  }

  public Path folder() {
    return model.folder();
  }

  public String name() {
    return String.valueOf(requireNonNullElse(folder().getFileName(), folder()));
  }

  public History history() {
    return history;
  }

  public ProjectModel model() {
    return model;
  }

  public Problems problems() {
    return checker().problems();
  }

  public AssetLocator locator() {
    return locator;
  }

  public AssetStore assets() {
    return assets;
  }

  public Saver saver() {
    return saver;
  }

  public ExternalChanges externalChanges() {
    return externalChanges;
  }

  /** Messages about an interrupted save that was found or recovered on opening. */
  public List<String> notes() {
    return notes;
  }

  /**
   * Starts journalling edits and keeping saved versions. Warnings about data that cannot be kept
   * arrive on the project's thread.
   */
  public RecoveryService startRecovery(Consumer<String> warn) {
    return new RecoveryService(
        recoveryFolder,
        documents,
        history,
        store,
        saver,
        externalChanges,
        message -> callbacks.execute(() -> warn.accept(message)));
  }

  /**
   * The meshes, images and skies, without the old paths of moved files. This may walk the asset
   * folders.
   */
  public List<Path> assetFiles() {
    Set<Path> left = Set.copyOf(shownMoves.values());
    return Stream.concat(locator.files(AssetKind.MESH).stream(), locator.skies().stream())
        .filter(file -> !left.contains(file))
        .toList();
  }

  /**
   * The files in the project's folder that are not documents, without the old paths of moved and
   * deleted ones. This may walk the asset folders.
   */
  public List<Path> otherFiles() {
    Set<Path> left = Set.copyOf(shownMoves.values());
    return locator.files().stream()
        .filter(file -> file.startsWith(folder()) && !left.contains(file))
        .filter(file -> Formats.named(file) == null && Files.exists(file))
        .toList();
  }

  /** A folder that the settings name is needed even if it is empty, and so is any above it. */
  private boolean isRemovable(Path folder) {
    return locator.holds(folder)
        && locator.roots().stream().noneMatch(root -> root.startsWith(folder));
  }

  /** Does work in advance that the first edit of a game's definitions would wait for. */
  public void prepareForEdits() {
    checker().prepareForEdits();
  }

  /** Whether the asset rules still wait for a file to be decoded. */
  public boolean isChecking() {
    return checker().isWaiting();
  }

  /**
   * Adds a listener that runs when asset paths may resolve to different files or different content.
   */
  public Subscription onAssetsChanged(Runnable listener) {
    return assetListeners.add(listener);
  }

  /** Starts watching the disk for added, deleted and changed assets. */
  public void watchAssets() {
    assetWatcher =
        new FileWatcher(
            new AssetScope(locator, assets, () -> callbacks.execute(this::assetsChanged)));
  }

  /**
   * Starts watching the documents on disk. The caller closes the watcher.
   *
   * @param listener takes the project's files on a background thread, at the start and after each
   *     change
   */
  public FileWatcher watchDocuments(Consumer<List<Path>> listener) {
    return new FileWatcher(new DocumentScope(folder(), () -> markerSuffix, listener));
  }

  /**
   * Reads the files that have appeared on disk since the project was opened, such as a game's new
   * save.
   */
  public void addNewFilesFromDisk() {
    try {
      Set<Path> leaving = saver.unsaved().stream().map(Document::path).collect(Collectors.toSet());
      saver.addFromDisk(
          ProjectFolder.filesToCheck(folder()).stream()
              .filter(path -> !leaving.contains(path))
              .toList());
    } catch (IOException failure) {
      throw new Refusal(folder() + " cannot be read: " + FileFault.cause(failure) + ".");
    }
  }

  /** Checks the disk for added, deleted and changed assets. */
  public void rescanAssets() {
    locator.rescan();
    assets.refresh();
    assetsChanged();
  }

  private void followAssetFolders() {
    List<Path> folders = model.settings().assetFolders(folder());
    if (!folders.equals(assetFolders)) {
      assetFolders = folders;
      locator.setAssetFolders(folders);
      assetsChanged();
    }
  }

  /**
   * Rescans assets when the unsaved moves change. Each move changes the disk twice: at the edit and
   * at the save.
   */
  private void followMoves() {
    if (!LetterCase.spelledAlike(shownMoves, documents.moves())) {
      shownMoves = Map.copyOf(documents.moves());
      rescanAssets();
    }
  }

  private final class MoveFollower implements Documents.Listener {
    @Override
    public void changed(List<Change> batch) {}

    @Override
    public void settled() {
      if (moves.prepare()) {

        locator.rescan();
      }
    }
  }

  private void assetsChanged() {
    PrefabIndex index = model.prefabIndex();
    if (index != null) {
      index.rescan();
    }
    if (checker != null) {
      checker.recheckAssets();
    }
    assetListeners.forEach(Runnable::run);
  }

  @Override
  public void close() {
    if (assetWatcher != null) {
      assetWatcher.close();
    }
    assetListeners.clear();
    assets.close();
    moves.abandon();
  }
}

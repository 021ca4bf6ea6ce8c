package org.orrery.asset.store;

import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.image.SkyLayout;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.SourceStamps;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.mesh.MeshData;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;

/**
 * Decodes assets in the background and caches them. Thread-safe; only {@link #awaitIdle} and {@link
 * #refresh} block.
 *
 * <p>Summaries are never evicted. Decoded data stays the same object while anything references it.
 * Unreferenced data is dropped when memory runs short, and the next request decodes it again.
 */
public final class AssetStore implements AutoCloseable {
  /**
   * The limit on data that was decoded only for its summary, and is kept in case it is shown later.
   */
  private static final long MAX_UNSHOWN_BYTES = 96L << 20;

  private enum Form {
    MESH,
    IMAGE,
    SKY,
    THUMBNAIL
  }

  private record Key(
      Path file, Form form, @Nullable SkyLayout layout, @Nullable MeshRecipe recipe) {
    Key(Path file, Form form, @Nullable SkyLayout layout) {
      this(file, form, layout, null);
    }
  }

  private record Outcome(Asset<AssetSummary> summary, @Nullable Object data, long bytes) {}

  private static final class Entry {
    final Key key;
    Asset<AssetSummary> summary = new Asset.Loading<>();
    SourceStamps sources = new SourceStamps();
    @Nullable SoftReference<Object> data;
    long bytes;
    boolean shown;
    boolean queued;

    Entry(Key key) {
      this.key = key;
    }
  }

  private final Decoder decoder;
  private final AssetReader reader;
  private final Executor callbacks;
  private final ExecutorService workers;
  private final Map<Key, Entry> entries = new HashMap<>();
  private final Listeners<Consumer<Path>> listeners = new Listeners<>();
  private final Set<Entry> toShow = new LinkedHashSet<>();
  private final Set<Entry> toCheck = new LinkedHashSet<>();
  private final Deque<Entry> unshown = new ArrayDeque<>();
  private long unshownBytes;
  private int unfinished;
  private int pending;
  private int refreshes;
  private boolean closed;

  /** Takes ownership of the decoder, and closes the decoder when the store is closed. */
  public AssetStore(Decoder decoder, AssetLocator locator, Executor callbacks) {
    this.decoder = decoder;
    this.reader = new AssetReader(decoder, locator);
    this.callbacks = callbacks;
    this.workers =
        Executors.newFixedThreadPool(
            Math.max(2, Math.min(4, Runtime.getRuntime().availableProcessors() - 1)),
            work -> {
              Thread thread = new Thread(work, "orrery-assets");
              thread.setDaemon(true);
              return thread;
            });
  }

  public Asset<MeshData> mesh(Path file) {
    return data(new Key(file, Form.MESH, null), MeshData.class);
  }

  /** The mesh that a recipe makes. */
  public Asset<MeshData> assembled(MeshRecipe recipe) {
    return data(new Key(recipe.file(), Form.MESH, null, recipe), MeshData.class);
  }

  public Asset<ImageData> image(Path file) {
    return data(new Key(file, Form.IMAGE, null), ImageData.class);
  }

  /**
   * The sky for an image. Without a layout, the layout is guessed from the image's name or shape.
   */
  public Asset<SkyData> sky(Path file, @Nullable SkyLayout layout) {
    return data(new Key(file, Form.SKY, layout), SkyData.class);
  }

  /** An image scaled down to at most 96 pixels on each side. */
  public Asset<ImageData> thumbnail(Path file) {
    return data(new Key(file, Form.THUMBNAIL, null), ImageData.class);
  }

  /**
   * Whether a file decodes, and which parts it lacks. Requests for data to show are served before
   * requests for summaries.
   */
  public synchronized Asset<AssetSummary> summary(
      Path file, AssetRole use, @Nullable SkyLayout layout) {
    Key key =
        switch (use) {
          case MESH -> new Key(file, Form.MESH, null);
          case IMAGE -> new Key(file, Form.IMAGE, null);
          case SKY -> new Key(file, Form.SKY, layout);
        };
    Entry entry = entries.computeIfAbsent(key, Entry::new);
    if (entry.summary instanceof Asset.Loading) {
      enqueue(entry);
    }
    return entry.summary;
  }

  /**
   * Adds a listener that receives, on the callback executor, each requested path whose decoding has
   * finished.
   */
  public Subscription onDecoded(Consumer<Path> listener) {
    return listeners.add(listener);
  }

  /**
   * The number of queued or running decodes. A decode no longer counts when its listeners are
   * called.
   */
  public synchronized int pending() {
    return closed ? 0 : pending;
  }

  /**
   * Waits until nothing is decoding and every notification has been handed to the callback
   * executor.
   */
  public synchronized void awaitIdle() {
    try {
      while (unfinished > 0 && !closed) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /**
   * Evicts the assets whose files have changed, and returns their paths as they were requested.
   * Rescan the locator first, so that new textures are noticed.
   */
  public Set<Path> refresh() {
    Map<Key, SourceStamps> known = new HashMap<>();
    synchronized (this) {
      refreshes++;
      entries.forEach((key, entry) -> known.put(key, entry.sources));
    }
    known.values().removeIf(sources -> !sources.changed());
    synchronized (this) {
      known.keySet().forEach(entries::remove);
    }
    return known.keySet().stream().map(Key::file).collect(Collectors.toUnmodifiableSet());
  }

  @Override
  public void close() {
    synchronized (this) {
      closed = true;
      notifyAll();
    }
    listeners.clear();
    workers.shutdownNow();
    decoder.close();
  }

  public synchronized boolean isClosed() {
    return closed;
  }

  public Decoder decoder() {
    return decoder;
  }

  public AssetReader reader() {
    return reader;
  }

  private synchronized <T> Asset<T> data(Key key, Class<T> type) {
    Entry entry = entries.computeIfAbsent(key, Entry::new);
    entry.shown = true;
    if (entry.summary instanceof Asset.Failed<AssetSummary> failed) {
      return new Asset.Failed<>(failed.kind(), failed.reason());
    }
    Object data = entry.data == null ? null : entry.data.get();
    if (data != null) {
      return new Asset.Ready<>(type.cast(data));
    }
    if (toCheck.remove(entry)) {
      toShow.add(entry);
    }
    enqueue(entry);
    return new Asset.Loading<>();
  }

  private void enqueue(Entry entry) {
    if (!entry.queued && !closed) {
      entry.queued = true;
      unfinished++;
      pending++;
      (entry.shown && entry.key.form() != Form.THUMBNAIL ? toShow : toCheck).add(entry);
      workers.execute(this::decodeNext);
    }
  }

  private void decodeNext() {
    Entry entry;
    synchronized (this) {
      Iterator<Entry> queue = (toShow.isEmpty() ? toCheck : toShow).iterator();
      entry = queue.next();
      queue.remove();
    }
    try {
      decodeAndKeep(entry);
      callbacks.execute(() -> listeners.forEach(each -> each.accept(entry.key.file())));
    } finally {
      synchronized (this) {
        unfinished--;
        notifyAll();
      }
    }
  }

  /**
   * A refresh cannot check a running decode, so a decode that overlapped a refresh checks its own
   * files and repeats if they changed.
   */
  private void decodeAndKeep(Entry entry) {
    while (true) {
      int seen = refreshes();
      SourceStamps sources = new SourceStamps();
      Outcome outcome = decode(entry, sources);
      do {
        synchronized (this) {
          if (seen == refreshes) {
            keep(entry, outcome, sources);
            return;
          }
          seen = refreshes;
        }
      } while (!sources.changed());
    }
  }

  private synchronized int refreshes() {
    return refreshes;
  }

  private synchronized boolean isShown(Entry entry) {
    return entry.shown;
  }

  private Outcome decode(Entry entry, SourceStamps sources) {
    Key key = entry.key;
    Path file = key.file().toAbsolutePath();
    try {
      return switch (key.form()) {
        case MESH -> {
          MeshRecipe recipe = key.recipe();
          MeshData mesh =
              recipe == null ? reader.mesh(file, sources) : reader.assemble(recipe, sources);
          yield ready(mesh, mesh.bytes(), mesh.missingTextures(), mesh.clips());
        }
        case SKY -> {
          SkyData sky = reader.sky(file, key.layout(), sources, () -> isShown(entry));
          yield sky == null
              ? ready(null, 0, List.of(), List.of())
              : ready(sky, sky.bytes(), sky.missingFaces(), List.of());
        }
        case IMAGE -> ready(reader.image(file, sources));
        case THUMBNAIL -> ready(reader.thumbnail(file, sources));
      };
    } catch (AssetException e) {
      return failed(e.kind(), e.reason());
    } catch (OutOfMemoryError e) {
      return failed(FailureKind.OVER_LIMIT, "it does not fit in memory");
    } catch (RuntimeException | LinkageError e) {
      return failed(FailureKind.UNREADABLE, "the decoder failed (" + e + ")");
    }
  }

  private synchronized void keep(Entry entry, Outcome outcome, SourceStamps sources) {
    pending--;
    entry.queued = false;
    entry.summary = outcome.summary();
    entry.sources = sources;
    entry.data = new SoftReference<>(outcome.data());
    if (!entry.shown) {
      entry.bytes = outcome.bytes();
      unshown.add(entry);
      unshownBytes += entry.bytes;
    }
    while (unshownBytes > MAX_UNSHOWN_BYTES) {
      Entry oldest = unshown.remove();
      unshownBytes -= oldest.bytes;
      if (!oldest.shown) {
        oldest.data = null;
      }
    }
  }

  private static Outcome ready(ImageData image) {
    return ready(image, image.bytes(), List.of(), List.of());
  }

  private static Outcome ready(
      @Nullable Object data, long bytes, List<String> missing, List<AnimationClip> clips) {
    return new Outcome(new Asset.Ready<>(new AssetSummary(missing, clips)), data, bytes);
  }

  private static Outcome failed(FailureKind kind, String reason) {
    return new Outcome(new Asset.Failed<>(kind, reason), null, 0);
  }
}

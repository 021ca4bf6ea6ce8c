package org.orrery.project;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.orrery.document.Document;
import org.orrery.document.History;
import org.orrery.document.Refusal;
import org.orrery.format.Formats;
import org.orrery.merge.Comparison;
import org.orrery.merge.Difference;
import org.orrery.merge.MergeContext;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.PrefabIndex;
import org.orrery.profile.SourceFile;
import org.orrery.storage.DocumentStore;
import org.orrery.storage.FileFault;
import org.orrery.variant.Variants;
import org.orrery.xml.Element;
import org.orrery.xml.XmlException;

/**
 * A version or another file that a file can be compared with.
 *
 * @param restorable whether the baseline is a version of the file itself
 */
public record Baseline(String title, Format format, Source source, boolean restorable) {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);

  /** Supplies a baseline's bytes. */
  public interface Source {
    byte[] read() throws IOException;
  }

  /**
   * Lists a file's baselines: the file on disk, its earlier versions, and the project's other files
   * of a comparable format.
   */
  public static List<Baseline> of(EntityFile file, RecoveryService recovery) {
    Path path = file.document().path();
    List<Baseline> all = new ArrayList<>();
    PrefabIndex index = file.model().prefabIndex();
    if (file.document().isReadOnly()) {
      return all;
    }
    if (Files.isRegularFile(path)) {
      all.add(
          new Baseline(
              "The file on disk",
              file.format(),
              () -> requireNonNullElse(DocumentStore.onDisk(path), new byte[0]),
              true));
    }
    recovery
        .versionsOf(path)
        .forEach(
            saved ->
                all.add(
                    new Baseline(
                        "Saved " + when(saved.time()), file.format(), saved::bytes, true)));
    for (SourceFile lower :
        index == null ? List.<SourceFile>of() : index.prefabs().game().lowerFiles()) {
      if (lower.path().equals(file.model().relative(path))) {
        all.add(
            new Baseline(
                requireNonNull(index).prefabs().game().describe(lower.document().path()),
                file.format(),
                lower.document()::bytes,
                true));
      }
    }
    file.model().files().stream()
        .filter(
            other ->
                other != file
                    && !file.has(Format.Trait.SCRIPT)
                    && ((other.format().equals(file.format()) && !file.has(Format.Trait.PREFABS))
                        || (other.has(Format.Trait.INSTANCES) && file.has(Format.Trait.INSTANCES))))
        .forEach(
            other ->
                all.add(
                    new Baseline(
                        file.model().relative(other.document().path()),
                        other.format(),
                        other.document()::resolvedBytes,
                        false)));
    return all;
  }

  /** Formats a time in the user's time zone. */
  public static String when(Instant time) {
    return TIME.format(time.atZone(ZoneId.systemDefault()));
  }

  private byte[] bytes() {
    try {
      return source.read();
    } catch (IOException failure) {
      throw new Refusal(title + " cannot be read: " + FileFault.cause(failure) + ".");
    }
  }

  /**
   * Snapshots a file, and returns a task that compares the snapshot with this baseline. The task
   * may run on any thread, and refuses a version that does not parse.
   */
  public Supplier<List<Difference>> comparisonWith(EntityFile file) {
    if (file.has(Format.Trait.SCRIPT)) {
      return () -> {
        throw new Refusal(
            "A script has no entities to compare, but a version of it can be restored.");
      };
    }
    MergeContext context = MergeContext.of(file.model(), Formats::of);
    Path path = file.document().path();
    byte[] earlier =
        Variants.flatten(
            path,
            bytes(),
            format.variantKind(),
            base ->
                Optional.ofNullable(file.model().file(base))
                    .map(each -> each.document().bytes())
                    .orElse(null));
    byte[] later = file.document().resolvedBytes();
    // A game's file is compared as plain XML, in which every element is an entity.
    boolean plain = file.has(Format.Trait.PREFABS);
    List<Entity> entities = plain ? enclosingEntities(file) : file.entities();
    return () -> {
      EntityFile copy = read(context, path, file.format().standalone(), later);
      Iterator<Entity> live = entities.iterator();
      Map<Entity, Entity> originals = new HashMap<>();
      (plain ? enclosingEntities(copy) : copy.entities())
          .forEach(each -> originals.putIfAbsent(each, live.next()));
      return Comparison.between(read(context, path, format.standalone(), earlier), copy).stream()
          .map(each -> each.about(originals.getOrDefault(each.entity(), each.entity())))
          .toList();
    };
  }

  /** The entity around each element, in document order. */
  private static List<Entity> enclosingEntities(EntityFile file) {
    List<Entity> found = new ArrayList<>();
    file.document()
        .top()
        .walk(
            node -> {
              if (node instanceof Element) {
                found.add(requireNonNullElse(Entity.enclosing(node), file.root()));
              }
            });
    return found;
  }

  private EntityFile read(MergeContext context, Path path, Format kind, byte[] bytes) {
    try {
      return context.read(path, kind, bytes).file();
    } catch (XmlException fault) {
      throw new Refusal(
          title + " does not parse at line " + fault.position().line() + ": " + fault.reason());
    }
  }

  /** Replaces a document's text with this baseline, as one undo step. */
  public void restore(Document document, History history) {
    Document old = Document.of(document.path(), bytes());
    history.run("Restore " + document.fileName(), edit -> edit.replace(document, old));
  }

  @Override
  public String toString() {
    return title;
  }
}

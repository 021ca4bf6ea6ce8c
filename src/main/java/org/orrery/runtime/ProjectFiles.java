package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.format.Formats;
import org.orrery.format.ProjectFolder;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.ProjectModel;
import org.orrery.storage.DocumentStore;
import org.orrery.variant.Variant;
import org.orrery.variant.VariantFault;
import org.orrery.variant.Variants;
import org.orrery.xml.XmlException;

/** The files of a project or a build that a game has read from disk. */
final class ProjectFiles {
  private final Path folder;
  private final Documents documents;
  private final ProjectModel model;

  /** The stamp that each library, schema and group had when it was read. */
  private Map<Path, List<Object>> stamps;

  ProjectFiles(Path given) throws IOException {
    folder = given.toRealPath();
    if (!Files.isDirectory(folder)) {
      throw new NotDirectoryException(given.toString());
    }
    stamps = currentStamps();
    documents = new Documents(readAll(stamps.keySet()));
    model = new ProjectModel(folder, documents, Formats::of);
    refuseBrokenVariants();
  }

  ProjectModel model() {
    return model;
  }

  private Map<Path, List<Object>> currentStamps() throws IOException {
    Map<Path, List<Object>> current = new LinkedHashMap<>();
    for (Path file : ProjectFolder.files(folder)) {
      Format format = requireNonNull(Formats.named(file));
      if (format.dialect() == null && !format.has(Format.Trait.INSTANCES)) {
        current.put(file, DocumentStore.stampOf(file));
      }
    }
    return current;
  }

  /** Reads the files that were added, changed or removed, all or none. Returns whether any were. */
  boolean readChanged() throws IOException {
    Map<Path, List<Object>> current = currentStamps();
    List<Path> changed =
        Stream.concat(stamps.keySet().stream(), current.keySet().stream())
            .distinct()
            .filter(file -> !Objects.equals(stamps.get(file), current.get(file)))
            .toList();
    if (changed.isEmpty()) {
      return false;
    }
    List<Document> fresh = readAll(changed.stream().filter(current::containsKey).toList());
    List<Document> old =
        changed.stream().flatMap(file -> Stream.ofNullable(documents.at(file))).toList();
    replace(old, fresh);
    try {
      refuseBrokenVariants();
    } catch (IOException broken) {
      replace(fresh, old);
      throw broken;
    }
    stamps = current;
    return true;
  }

  private void replace(List<Document> old, List<Document> fresh) {
    old.forEach(documents::removeWithoutUndo);
    documents.addFromDisk(fresh);
  }

  private static List<Document> readAll(Collection<Path> files) throws IOException {
    List<Document> read = new ArrayList<>();
    for (Path file : files) {
      read.add(read(file));
    }
    return read;
  }

  private static Document read(Path file) throws IOException {
    Document document = new DocumentStore().load(file);
    XmlException fault = document.fault();
    if (fault != null) {
      throw new IOException(
          file
              + ":"
              + fault.position().line()
              + ":"
              + fault.position().column()
              + ": "
              + fault.reason());
    }
    return document;
  }

  /** Reads a template or save from disk, replacing any that was read earlier. */
  EntityFile hierarchy(Path file) throws IOException {
    Document document = read(file.toRealPath());
    if (!Formats.of(document).has(Format.Trait.INSTANCES)) {
      throw new IOException(file + ": it is neither a template nor a save.");
    }
    model
        .files(Format.Trait.INSTANCES)
        .forEach(earlier -> documents.removeWithoutUndo(earlier.document()));
    documents.addFromDisk(
        Variants.chainOf(
            document,
            base ->
                Files.isRegularFile(base) && documents.at(base) == null
                    ? new DocumentStore().load(base)
                    : null));
    refuseBrokenVariants();
    return requireNonNull(model.file(document));
  }

  /** A game must not start without a variant's base, or without a change whose entity is gone. */
  private void refuseBrokenVariants() throws IOException {
    for (EntityFile file : model.files()) {
      Variant variant = file.variant();
      Optional<String> error =
          variant == null
              ? Optional.empty()
              : VariantFault.in(variant).stream()
                  .filter(VariantFault::isError)
                  .map(VariantFault::message)
                  .findFirst();
      if (error.isPresent()) {
        throw new IOException(file.document().path() + ": " + error.get());
      }
    }
  }
}

package org.orrery.merge;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.document.FileNames;
import org.orrery.document.History;
import org.orrery.document.ProgressMonitor;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.ProjectModel;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.Position;
import org.orrery.xml.XmlException;

/**
 * The libraries, schemas and settings of a project, which are needed to read the versions of one of
 * its files.
 *
 * @param files their bytes, because each version needs its own parsed copy
 */
public record MergeContext(
    Path folder, Map<Path, byte[]> files, Function<Document, Format> formats) {
  public static boolean isNeeded(Format format) {
    return Stream.of(Format.Trait.DESCRIPTORS, Format.Trait.SCHEMA, Format.Trait.SETTINGS)
        .anyMatch(format::has);
  }

  /** The context of an open project, including its unsaved edits. */
  public static MergeContext of(ProjectModel model, Function<Document, Format> formats) {
    return new MergeContext(
        model.folder(),
        model.files().stream()
            .filter(file -> isNeeded(file.format()))
            .map(EntityFile::document)
            .collect(Collectors.toMap(Document::path, Document::bytes)),
        formats);
  }

  /**
   * Reads a version of a file, separately from any open project. Zero bytes are read as an empty
   * file.
   *
   * @throws XmlException if it does not parse
   */
  public FileVersion read(Path path, Format format, byte[] bytes) throws XmlException {
    if (FileNames.isScript(path)) {
      throw new XmlException(
          XmlException.Kind.SYNTAX,
          Position.START,
          "A script has no entities to compare or merge. Use a tool for text.");
    }
    Document document =
        bytes.length == 0
            ? new Document(path, Encoding.DEFAULT, new Content.Tree(new Element("")))
            : Document.of(path, bytes);
    XmlException fault = document.fault();
    if (fault != null) {
      throw fault;
    }
    return read(document, format);
  }

  FileVersion read(Document document, Format format) {
    Path path = document.path();
    List<Document> all = new ArrayList<>(List.of(document));
    files.forEach(
        (other, content) -> {
          if (!other.equals(path)) {
            all.add(Document.of(other, content));
          }
        });
    ProgressMonitor.checkCancelled();
    Documents documents = new Documents(all);
    ProjectModel model =
        new ProjectModel(
            folder, documents, each -> each == document ? format : formats.apply(each));
    return new FileVersion(requireNonNull(model.file(document)), new History(documents));
  }

  /** The format of an XML file that nothing is known about. */
  Format plainFormat() {
    return formats.apply(Document.of(folder.resolve("plain.xml"), new byte[0]));
  }
}

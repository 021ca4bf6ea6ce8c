package org.orrery.preview;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.asset.locate.SourceStamps;
import org.orrery.document.Document;
import org.orrery.model.EntityFile;
import org.orrery.model.ProjectModel;
import org.orrery.profile.LayerStack;
import org.orrery.xml.Element;

/**
 * Finds a game's files in its layers for one model, and collects the reasons why some cannot be
 * used.
 */
public final class GameFiles {
  /** The parsed XML files of the lower layers, which the models of one project share. */
  public static final class Cache {
    private static final int MAX_FILES = 500;
    private final Map<SourceStamps.Stamp, Document> documents = new HashMap<>();

    Document read(Path file) throws AssetException {
      SourceStamps.Stamp stamp = SourceStamps.Stamp.of(file);
      Document document = documents.get(stamp);
      if (document == null) {
        if (stamp.size() > MAX_XML_BYTES) {
          throw new AssetException(FailureKind.OVER_LIMIT, "the file is larger than 4 MB");
        }
        if (documents.size() >= MAX_FILES) {
          documents.clear();
        }
        document = Document.readOnly(file, AssetFiles.read(file));
        documents.put(stamp, document);
      }
      return document;
    }
  }

  private static final int MAX_XML_BYTES = 4 << 20;

  private final ProjectModel model;
  private final LayerStack stack;
  private final Cache cache;
  private final Set<String> faults = new LinkedHashSet<>();

  GameFiles(ProjectModel model, LayerStack stack, Cache cache) {
    this.model = model;
    this.stack = stack;
    this.cache = cache;
  }

  /**
   * The file for a path of the game, from the highest layer that has it. A missing file is
   * reported, and gives null.
   */
  public @Nullable Path find(String path) {
    Path file = stack.find(path);
    if (file == null) {
      report(path, "no layer has it");
    }
    return file;
  }

  /**
   * The root of an XML file, with any unsaved edits. A missing or broken file is reported, and
   * gives null.
   */
  public @Nullable Element xml(String path) {
    Path file = find(path);
    if (file == null) {
      return null;
    }
    try {
      EntityFile open = model.file(file);
      Document document = open == null ? cache.read(file) : open.document();
      Element root = document.hasTree() ? document.top().firstElement() : null;
      if (root == null) {
        report(path, "it is not well-formed XML");
      }
      return root;
    } catch (AssetException failure) {
      report(path, failure.reason());
      return null;
    }
  }

  /** The paths of the XML files under a folder, in order. */
  public List<String> xmlFilesIn(String folder) {
    return stack
        .pathsFrom(folder)
        .filter(path -> path.endsWith(".xml"))
        .distinct()
        .sorted()
        .toList();
  }

  /** Records that a file is left out. The reason is a short clause. */
  public void report(String path, String reason) {
    faults.add(path + " (" + reason + ")");
  }

  List<String> faults() {
    return List.copyOf(faults);
  }
}

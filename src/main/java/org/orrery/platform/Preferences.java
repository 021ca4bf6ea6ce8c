package org.orrery.platform;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.storage.AtomicFile;
import org.orrery.storage.DocumentStore;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.Escapes;

/**
 * What the editor remembers between runs: recent projects, and named values. Values that this
 * version does not know are written back as they were.
 */
public final class Preferences {
  private static final int VERSION = 1;
  private static final int MAX_RECENT = 10;

  private final Path file;
  private List<String> recent = new ArrayList<>();
  private final Map<String, String> values = new TreeMap<>();
  private String saved = "";

  /** Reads the file. A damaged file reads as empty. */
  public Preferences(UserFolders folders) {
    file = folders.config().resolve("preferences.xml");

    Element root = new DocumentStore().load(file).top().child("preferences");
    if (root != null) {
      root.children("recent").forEach(each -> recent.add(each.text()));
      root.children("value")
          .forEach(each -> put(requireNonNullElse(each.attribute("name"), ""), each.text()));
    }
  }

  /** The recent projects that still exist, newest first. */
  public List<Path> recent() {
    return recent.stream().map(File::new).filter(File::exists).map(File::toPath).toList();
  }

  public void addRecent(Path project) {
    String text = project.toString();
    if (Escapes.refusal(text) == null) {
      recent =
          Stream.concat(Stream.of(text), recent.stream())
              .distinct()
              .limit(MAX_RECENT)
              .collect(Collectors.toCollection(ArrayList::new));
    }
  }

  public String get(String name, String fallback) {
    return values.getOrDefault(name, fallback);
  }

  /** The names that start with a prefix, without it. */
  public List<String> namesAfter(String prefix) {
    return values.keySet().stream()
        .filter(name -> name.startsWith(prefix))
        .map(name -> name.substring(prefix.length()))
        .toList();
  }

  public double number(String name, double fallback) {
    return Numbers.parse(get(name, ""), fallback);
  }

  public boolean flag(String name, boolean fallback) {
    return BoolSyntax.isTrue(get(name, String.valueOf(fallback)));
  }

  /** Sets a value. A name or text that XML cannot hold is ignored. */
  public void put(String name, Object content) {
    if (Escapes.refusal(name + content) == null) {
      values.put(name, content.toString());
    }
  }

  /** Removes every value whose name matches. */
  public void removeIf(Predicate<String> name) {
    values.keySet().removeIf(name);
  }

  /** Writes the file, unless nothing has changed since this last did. */
  public void save() throws IOException {
    StringBuilder xml =
        new StringBuilder(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<preferences version=\""
                + VERSION
                + "\">\n");
    recent.forEach(path -> xml.append("    <recent>" + Escapes.text(path) + "</recent>\n"));
    values.forEach(
        (name, text) ->
            xml.append(
                "    <value name=\""
                    + Escapes.attribute(name, "\"", Encoding.DEFAULT)
                    + "\">"
                    + Escapes.text(text)
                    + "</value>\n"));
    String whole = xml.append("</preferences>\n").toString();
    if (!whole.equals(saved)) {
      AtomicFile.write(file, whole.getBytes(StandardCharsets.UTF_8));
      saved = whole;
    }
  }
}

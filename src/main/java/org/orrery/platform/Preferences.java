package org.orrery.platform;

import static java.util.Objects.requireNonNullElse;

import jakarta.xml.bind.JAXB;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlValue;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.storage.AtomicFile;
import org.orrery.storage.DocumentStore;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * What the editor remembers between runs: recent projects, and named values. Values that this
 * version does not know are written back as they were.
 */
public final class Preferences {
  private static final int VERSION = 1;
  private static final int MAX_RECENT = 10;

  private final Path file;
  private final Stored stored;

  @XmlRootElement(name = "preferences")
  static final class Stored {
    @XmlAttribute int version = VERSION;
    @XmlElement List<String> recent = new ArrayList<>();
    @XmlElement List<Value> value = new ArrayList<>();
  }

  static final class Value {
    @XmlAttribute String name = "";
    @XmlValue String text = "";
  }

  /**
   * Reads the file with Orrery's own parser, which starts faster than JAXB. A damaged file reads as
   * empty.
   */
  public Preferences(UserFolders folders) {
    file = folders.config().resolve("preferences.xml");
    stored = new Stored();
    Element root = new DocumentStore().load(file).top().child("preferences");
    if (root != null) {
      root.children("recent").forEach(each -> stored.recent.add(each.text()));
      root.children("value")
          .forEach(each -> put(requireNonNullElse(each.attribute("name"), ""), each.text()));
    }
  }

  /** The recent projects that still exist, newest first. */
  public List<Path> recent() {
    return stored.recent.stream().map(File::new).filter(File::exists).map(File::toPath).toList();
  }

  public void addRecent(Path project) {
    String text = project.toString();
    if (Escapes.refusal(text) == null) {
      stored.recent =
          Stream.concat(Stream.of(text), stored.recent.stream())
              .distinct()
              .limit(MAX_RECENT)
              .collect(Collectors.toCollection(ArrayList::new));
    }
  }

  public String get(String name, String fallback) {
    return stored.value.stream()
        .filter(each -> each.name.equals(name))
        .map(each -> each.text)
        .findFirst()
        .orElse(fallback);
  }

  public double number(String name, double fallback) {
    return Numbers.parse(get(name, ""), fallback);
  }

  public boolean flag(String name, boolean fallback) {
    return BoolSyntax.isTrue(get(name, String.valueOf(fallback)));
  }

  /** Sets a value. A name or text that XML cannot hold is ignored. */
  public void put(String name, Object content) {
    if (Escapes.refusal(name + content) != null) {
      return;
    }
    Value value = new Value();
    value.name = name;
    value.text = content.toString();
    stored.value.removeIf(each -> each.name.equals(name));
    stored.value.add(value);
  }

  /** Removes every value whose name matches. */
  public void removeIf(Predicate<String> name) {
    stored.value.removeIf(each -> name.test(each.name));
  }

  public void save() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    stored.value.sort(Comparator.comparing(each -> each.name));
    JAXB.marshal(stored, bytes);
    AtomicFile.write(file, bytes.toByteArray());
  }
}

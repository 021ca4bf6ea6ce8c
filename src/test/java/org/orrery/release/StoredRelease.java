package org.orrery.release;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/**
 * The files that one release stored and printed. Its recovery data and preferences name the project
 * by its absolute path, so they are rewritten for the test's folder. That rewriting repeats the
 * released formats on purpose: it must not follow a change to the product's code.
 */
public record StoredRelease(Path folder) {
  /** Where the project stood while the release ran. */
  private static final String PROJECT = "/tmp/game";

  public static List<StoredRelease> all() throws IOException {
    try (Stream<Path> folders = Files.list(Path.of("src/test/resources/releases"))) {
      return folders.filter(Files::isDirectory).sorted().map(StoredRelease::new).toList();
    }
  }

  /** Every file below a folder by its relative path, with one character for each byte. */
  static Map<String, String> filesIn(Path top) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.exists(top) ? Files.walk(top) : Stream.empty()) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(
            top.relativize(file).toString().replace(File.separatorChar, '/'),
            Files.readString(file, ISO_8859_1));
      }
    }
    return files;
  }

  /** Copies one of the release's folders over another folder. */
  public void copy(String name, Path to) throws IOException {
    for (String file : filesIn(folder.resolve(name)).keySet()) {
      Files.createDirectories(to.resolve(file).getParent());
      Files.copy(
          folder.resolve(name).resolve(file),
          to.resolve(file),
          StandardCopyOption.REPLACE_EXISTING);
    }
  }

  public void installPreferences(Path project, Path config) throws IOException {
    Files.writeString(
        Files.createDirectories(config).resolve("preferences.xml"),
        Files.readString(folder.resolve("preferences.xml")).replace(PROJECT, project.toString()));
  }

  /** Puts the project and Orrery's data folder into the state in which the release was stopped. */
  void installState(String state, Path project, Path data) throws IOException {
    copy("game", project);
    copy(state + "/game", project);
    Map<String, String> folderNames = new TreeMap<>(Map.of(hash(PROJECT), hash(project)));
    for (String file : filesIn(project).keySet()) {
      folderNames.put(hash(PROJECT + "/" + file), hash(project.resolve(file)));
    }
    for (Map.Entry<String, String> file : filesIn(folder.resolve(state + "/projects")).entrySet()) {
      String name = file.getKey();
      for (Map.Entry<String, String> each : folderNames.entrySet()) {
        name = name.replace(each.getKey(), each.getValue());
      }
      byte[] bytes = file.getValue().getBytes(ISO_8859_1);
      Path target = data.resolve("projects").resolve(name);
      Files.createDirectories(target.getParent());
      Files.write(
          target,
          name.endsWith(".journal") ? movedJournal(bytes, project) : movedPaths(bytes, project));
    }
  }

  private static String hash(Object path) {
    return UUID.nameUUIDFromBytes(path.toString().getBytes(UTF_8)).toString();
  }

  /** A journal is a heading line and then frames, each with its length and checksum. */
  private static byte[] movedJournal(byte[] journal, Path project) {
    int heading = new String(journal, ISO_8859_1).indexOf('\n') + 1;
    ByteArrayOutputStream moved = new ByteArrayOutputStream();
    moved.write(journal, 0, heading);
    ByteBuffer frames = ByteBuffer.wrap(journal).position(heading);
    while (frames.hasRemaining()) {
      byte[] frame = new byte[frames.getInt()];
      frames.getInt();
      frames.get(frame);
      frame = movedPaths(frame, project);
      CRC32C checksum = new CRC32C();
      checksum.update(frame);
      moved.writeBytes(
          ByteBuffer.allocate(8).putInt(frame.length).putInt((int) checksum.getValue()).array());
      moved.writeBytes(frame);
    }
    return moved.toByteArray();
  }

  /** Each stored path follows its length, whose last two bytes are all that a path needs. */
  private static byte[] movedPaths(byte[] bytes, Path project) {
    StringBuilder text = new StringBuilder(new String(bytes, ISO_8859_1));
    String path = new String(project.toString().getBytes(UTF_8), ISO_8859_1);
    for (int at = text.lastIndexOf(PROJECT); at >= 0; at = text.lastIndexOf(PROJECT, at - 1)) {
      int length =
          text.charAt(at - 2) * 256 + text.charAt(at - 1) + path.length() - PROJECT.length();
      text.replace(
          at - 2, at + PROJECT.length(), "" + (char) (length / 256) + (char) (length % 256) + path);
    }
    return text.toString().getBytes(ISO_8859_1);
  }

  @Override
  public String toString() {
    return "release " + folder.getFileName();
  }
}

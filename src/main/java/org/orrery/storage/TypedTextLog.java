package org.orrery.storage;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One editor's {@link TypedText}s in the recovery folder. They are apart from the journal, which
 * holds only edits. Written on one thread.
 */
public final class TypedTextLog {
  private static final String FOLDER = "typed";

  private final JournalLog log;

  public TypedTextLog(RecoveryFolder recoveryFolder) {
    this(new JournalLog(recoveryFolder, FOLDER));
  }

  private TypedTextLog(JournalLog log) {
    this.log = log;
  }

  /** Locks and returns the logs that crashes left, oldest first. */
  public static List<TypedTextLog> orphans(RecoveryFolder recoveryFolder) {
    return JournalLog.orphans(recoveryFolder, FOLDER).stream().map(TypedTextLog::new).toList();
  }

  /**
   * Replaces the log's texts. With none, the log is deleted. A failure is left for the journal,
   * which is in the same folder, to report.
   */
  public void write(List<TypedText> texts) {
    if (texts.isEmpty()) {
      delete();
    } else {
      BestEffortIo.attempt(() -> log.write(encode(texts), true));
    }
  }

  private static byte[] encode(List<TypedText> texts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    for (TypedText each : texts) {
      for (String text : List.of(each.place(), each.text())) {
        out.writeInt(text.length());
        out.writeChars(text);
      }
    }
    return bytes.toByteArray();
  }

  public List<TypedText> read() throws IOException {
    DataInputStream in =
        new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(log.file())));
    in.skipNBytes(JournalFile.HEADING.length);
    List<TypedText> texts = new ArrayList<>();
    while (in.available() > 0) {
      texts.add(new TypedText(readText(in), readText(in)));
    }
    return texts;
  }

  private static String readText(DataInputStream in) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int left = in.readInt(); left > 0; left--) {
      text.append(in.readChar());
    }
    return text.toString();
  }

  public Path file() {
    return log.file();
  }

  public void delete() {
    log.delete();
  }

  /** Unlocks the log and keeps it for a later start. */
  public void release() {
    log.release();
  }
}

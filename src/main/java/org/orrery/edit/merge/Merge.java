package org.orrery.edit.merge;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.orrery.model.Format;
import org.orrery.xml.Encoding;
import org.orrery.xml.Storable;
import org.orrery.xml.XmlException;

/**
 * Two sides' changes to a file, merged by entity and member. Where they clash it keeps ours, with
 * theirs above it as a {@link Conflict}.
 *
 * @param notes a sentence for each thing of theirs that got another id or name
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Merge(byte[] bytes, List<Conflict> conflicts, List<String> notes) {

  /** A version that does not parse. */
  public static final class Unreadable extends Exception {
    private final int side;
    private final XmlException fault;

    Unreadable(int side, XmlException fault) {
      super(fault);
      this.side = side;
      this.fault = fault;
    }

    /** 0 for the base, 1 for ours and 2 for theirs. */
    public int side() {
      return side;
    }

    public XmlException fault() {
      return fault;
    }
  }

  /** Where a side is unchanged, the result is the other's bytes, whatever they are. */
  public static Merge of(
      Surroundings project, Path path, Format format, byte[] base, byte[] ours, byte[] theirs)
      throws Unreadable {
    if (Arrays.equals(base, ours) || Arrays.equals(base, theirs) || Arrays.equals(ours, theirs)) {
      return new Merge(Arrays.equals(base, ours) ? theirs : ours, List.of(), List.of());
    }
    List<Version> versions = new ArrayList<>();
    for (byte[] bytes : List.of(base, ours, theirs)) {
      try {
        versions.add(project.read(path, format, bytes));
      } catch (XmlException fault) {
        throw new Unreadable(versions.size(), fault);
      }
    }
    return of(versions.get(0), versions.get(1), versions.get(2));
  }

  static Merge of(Version base, Version ours, Version theirs) {
    Matching toOurs = new Matching(base.file(), ours.file());
    Matching toTheirs = new Matching(base.file(), theirs.file());
    List<String> notes = Reconciliation.of(base, ours, theirs, toOurs, toTheirs);
    String ourEnds = newline(ours);
    String theirEnds = newline(theirs);
    Blend blend =
        new Blend(
            new Weave(base, ours, theirs, toOurs, toTheirs),
            ourEnds.equals(theirEnds) ? "" : ourEnds.equals(newline(base)) ? theirEnds : ourEnds);
    String text = blend.text();
    Encoding encoding =
        (Arrays.equals(sample(base), sample(ours)) ? theirs : ours).file().document().encoding();
    return new Merge(
        encoding.encode(Storable.regardless(text, encoding)), blend.conflicts(), notes);
  }

  /** Bytes that differ between any two encodings, and with a byte-order mark. */
  private static byte[] sample(Version version) {
    Encoding encoding = version.file().document().encoding();
    return encoding.encode(encoding.name());
  }

  private static String newline(Version version) {
    Matcher end = Pattern.compile("\\r\\n?|\\n").matcher(version.file().document().text());
    return end.find() ? end.group() : "";
  }
}

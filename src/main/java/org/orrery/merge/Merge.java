package org.orrery.merge;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.xml.Element;
import org.orrery.xml.EncodableText;
import org.orrery.xml.Encoding;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlNode;
import org.orrery.xml.XmlWriter;

/**
 * The result of merging two sides' changes to a file by entity and member. Where they conflict it
 * keeps ours, with theirs above it as a {@link Conflict}.
 *
 * @param notes a sentence for each entity that got another id or name, and for each guess
 */
@SuppressWarnings("ArrayRecordComponent") // Merges are never compared.
public record Merge(byte[] bytes, List<Conflict> conflicts, List<String> notes) {

  /**
   * The limit on repair rounds. One repair may need another, as when a new name needs its
   * references rewritten.
   */
  private static final int MOST_ROUNDS = 8;

  /** An error that the rules find at a node. */
  public record Defect(String code, XmlNode node, String message) {}

  /** Runs the rules on one version of the file. */
  public interface Validator {
    List<Defect> errorsIn(EntityFile file);
  }

  /** Thrown when a version does not parse. */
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

  /**
   * Merges three versions of a file. If one side is unchanged, the result is the other side's
   * bytes, even if they do not parse.
   */
  public static Merge of(
      MergeContext project,
      Validator validator,
      Path path,
      Format format,
      byte[] base,
      byte[] ours,
      byte[] theirs)
      throws Unreadable {
    if (Arrays.equals(base, ours) || Arrays.equals(base, theirs) || Arrays.equals(ours, theirs)) {
      return new Merge(Arrays.equals(base, ours) ? theirs : ours, List.of(), List.of());
    }
    List<FileVersion> versions = new ArrayList<>();
    for (byte[] bytes : List.of(base, ours, theirs)) {
      try {
        versions.add(project.read(path, format, bytes));
      } catch (XmlException fault) {
        throw new Unreadable(versions.size(), fault);
      }
    }
    if (versions.stream().anyMatch(each -> each.file().document().isVariant())) {
      // A variant's differences are merged as plain XML, because their entities are in another
      // file.
      return of(project, validator, path, project.plainFormat(), base, ours, theirs);
    }
    return of(project, validator, versions.get(0), versions.get(1), versions.get(2));
  }

  static Merge of(
      MergeContext project,
      Validator validator,
      FileVersion base,
      FileVersion ourVersion,
      FileVersion theirVersion) {
    Set<XmlNode> disputedPlaces = DisputedBase.mark(base, ourVersion, theirVersion);
    FileLinks baseLinks = new FileLinks(base.file());
    MergeSide ours = new MergeSide(base, ourVersion);
    MergeSide theirs = new MergeSide(base, theirVersion);
    FileLinks.dropWrongGuesses(
        baseLinks, Map.of(ours.links, ours.matching, theirs.links, theirs.matching));
    IdentityCheck.separateDoubtful(base, baseLinks, ours, theirs);

    Encoding encoding =
        (Arrays.equals(sample(base), sample(ourVersion)) ? theirVersion : ourVersion)
            .file()
            .document()
            .encoding();
    Function<Element, FileVersion> reader =
        top ->
            project.read(
                new Document(base.file().document().path(), encoding, new Content.Tree(top)),
                base.file().format());
    MergeEdits edits = new MergeEdits(List.of(base, ourVersion, theirVersion));
    LinkRepair repair = new LinkRepair(edits, theirVersion);
    MergeDraft draft;
    int round = 0;
    do {
      draft =
          new MergeDraft(
              new MergePlanner(base, ours, theirs, disputedPlaces),
              baseLinks,
              ours,
              theirs,
              reader);
    } while (++round < MOST_ROUNDS && repair.repair(draft));

    draft.builder.notes().forEach(edits::note);
    MergeReview review = new MergeReview(draft, edits);
    review.breakLoops();
    review.findWrongTargets();
    review.findWrongAnimations();
    review.findNewErrors(validator, List.of(ourVersion, theirVersion));
    List<Conflict> conflicts = new ArrayList<>(draft.builder.conflicts());
    conflicts.addAll(review.writeConflicts());
    String text = withLineEnds(XmlWriter.text(draft.builder.top()), base, ourVersion, theirVersion);
    return new Merge(
        encoding.encode(EncodableText.ofLenient(text, encoding)),
        conflicts,
        List.copyOf(edits.notes()));
  }

  /** If one side changed the file's line ends, the whole result gets the new ones. */
  private static String withLineEnds(
      String text, FileVersion base, FileVersion ours, FileVersion theirs) {
    String ourEnds = newline(ours);
    String theirEnds = newline(theirs);
    String ends = ourEnds.equals(newline(base)) ? theirEnds : ourEnds;
    return ourEnds.equals(theirEnds) || ends.isEmpty()
        ? text
        : text.replaceAll("\\r\\n?|\\n", ends);
  }

  /** Sample bytes that identify a version's encoding, and whether it has a byte-order mark. */
  private static byte[] sample(FileVersion version) {
    Encoding encoding = version.file().document().encoding();
    return encoding.encode(encoding.name());
  }

  private static String newline(FileVersion version) {
    Matcher end = Pattern.compile("\\r\\n?|\\n").matcher(version.file().document().text());
    return end.find() ? end.group() : "";
  }
}

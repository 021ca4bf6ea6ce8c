package org.orrery.merge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.merge.UnchangedRuns.Run;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.EntityId;
import org.orrery.model.Format;
import org.orrery.model.NamePath;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlException;

/**
 * Merges a long save or template by merging only excerpts of its versions. An excerpt has the
 * changed entities, their ancestors and neighbours, and the entities that share a name or id with
 * those or refer to one. A marker stands in for each run of the others.
 */
public final class ExcerptMerge {
  private static final String MARKER = "<?orrery-unchanged ";

  private final MergeContext project;
  private final EntityFile file;
  private final Version base;
  private final Version ours;
  private final Version theirs;
  private final BitSet changed = new BitSet();

  /** A version's lines, and how they differ from ours. */
  private record Version(ByteLines lines, ChangedLines changes) {}

  private ExcerptMerge(MergeContext project, EntityFile file, List<Version> versions) {
    this.project = project;
    this.file = file;
    base = versions.get(0);
    ours = versions.get(1);
    theirs = versions.get(2);
    versions.forEach(version -> version.changes().addTo(changed));
  }

  /**
   * Merges an open file with another version of its base. Returns null if the whole files must be
   * merged, as they must for a conflict, or for an entity that needs another id or name.
   */
  public static @Nullable Merge of(
      MergeContext project,
      Merge.Validator validator,
      EntityFile file,
      byte[] base,
      byte[] theirs) {
    Document document = file.document();

    // Whether an undeclared member is a reference is guessed from all of its values.
    if (!file.has(Format.Trait.INSTANCES)
        || file.model().savesUndeclared()
        || !ByteLines.suit(document)) {
      return null;
    }
    ByteLines own = new ByteLines(document.bytes());
    List<Version> versions =
        Stream.of(Optional.of(base), Optional.<byte[]>empty(), Optional.of(theirs))
            .parallel()
            .map(bytes -> bytes.map(ByteLines::new).orElse(own))
            .flatMap(
                lines ->
                    Stream.ofNullable(ChangedLines.between(own, lines))
                        .map(changes -> new Version(lines, changes)))
            .toList();
    try {
      return versions.size() == 3
          ? new ExcerptMerge(project, file, versions).merge(validator)
          : null;
    } catch (XmlException | Merge.Unreadable unreadable) {
      return null;
    }
  }

  private @Nullable Merge merge(Merge.Validator validator) throws XmlException, Merge.Unreadable {
    Path path = file.document().path();
    List<Run> runs = UnchangedRuns.in(file.document().top(), changed, List.of());
    Map<String, Boolean> words = new HashMap<>();
    for (Version version : List.of(base, ours, theirs)) {
      EntityFile excerpt = project.read(path, file.format(), excerpt(version, runs)).file();
      if (excerpt.model().savesUndeclared()
          || excerpt.document().isVariant()
          || !excerpt.document().encoding().equals(file.document().encoding())) {
        return null;
      }
      excerpt.entities().forEach(entity -> addWords(entity, words));
    }
    runs = UnchangedRuns.in(file.document().top(), changed, relatedTo(words));
    Merge merge =
        Merge.of(
            project,
            validator,
            path,
            file.format(),
            excerpt(base, runs),
            excerpt(ours, runs),
            excerpt(theirs, runs));
    byte[] bytes =
        merge.conflicts().isEmpty() && merge.notes().isEmpty() ? expand(merge.bytes(), runs) : null;
    return bytes == null ? null : new Merge(bytes, List.of(), List.of());
  }

  /** Adds an entity's name and id, and those in its references, which map to true. */
  private static void addWords(Entity entity, Map<String, Boolean> words) {
    words.putIfAbsent(entity.name(), false);
    Optional.ofNullable(entity.id()).ifPresent(id -> words.putIfAbsent(id.toString(), false));
    for (Reference reference : References.from(entity)) {
      NamePath.parse(reference.text()).names().forEach(name -> words.put(name, true));
      Optional.ofNullable(EntityId.parse(reference.text()))
          .ifPresent(id -> words.put(id.toString(), true));
    }
  }

  /** The entities that have or mention any of some names and ids, and the targets of the latter. */
  private Set<Entity> relatedTo(Map<String, Boolean> words) {
    Set<Entity> related = new HashSet<>();
    words.keySet().forEach(word -> related.addAll(file.mentioning(word)));
    related.forEach(holder -> addWords(holder, words));
    words.forEach(
        (word, referenced) -> {
          // Where entities are matched by id, it matters only whether such a name is unique.
          long most = file.has(Format.Trait.IDS) && !referenced ? 2 : Long.MAX_VALUE;
          file.named(word).stream().limit(most).forEach(related::add);
          Optional.ofNullable(EntityId.parse(word))
              .ifPresent(id -> related.addAll(file.withId(id)));
        });
    return related;
  }

  private byte[] excerpt(Version version, List<Run> runs) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    int next = 0;
    for (int i = 0; i < runs.size(); i++) {
      Run run = runs.get(i);
      int from = version.changes().indexInOther(run.from());
      version.lines().write(next, from, out);
      out.writeBytes(markerLine(i, run).getBytes(ISO_8859_1));
      next = from + run.to() - run.from();
    }
    version.lines().write(next, version.lines().size(), out);
    return out.toByteArray();
  }

  /** A marker has the indentation and the line end of its run's first line. */
  private String markerLine(int number, Run run) {
    String line = ours.lines().get(run.from());
    return line.substring(0, Escapes.firstNonBlank(line))
        + MARKER
        + number
        + "?>"
        + line.substring(line.replaceFirst("[\\r\\n]+$", "").length());
  }

  /** Puts the runs back. Returns null unless the merge has left their markers as they were. */
  private byte @Nullable [] expand(byte[] merged, List<Run> runs) {
    ByteLines lines = new ByteLines(merged);
    ByteArrayOutputStream out = new ByteArrayOutputStream(merged.length + ours.lines().byteCount());
    int found = 0;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (!line.contains(MARKER)) {
        lines.write(i, i + 1, out);
      } else if (found < runs.size() && line.equals(markerLine(found, runs.get(found)))) {
        Run run = runs.get(found++);
        ours.lines().write(run.from(), run.to(), out);
      } else {
        return null;
      }
    }
    return found == runs.size() ? out.toByteArray() : null;
  }
}

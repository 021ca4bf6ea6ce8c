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
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.merge.UnchangedRuns.Run;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.EntityId;
import org.orrery.model.Format;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.schema.MemberDef;
import org.orrery.schema.RuleDef;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;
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
  private record Version(ByteLines lines, ChangedLines changes) {
    /** Gives nothing if the lines differ too much. */
    static Optional<Version> of(ByteLines ours, ByteLines lines) {
      return Optional.ofNullable(ChangedLines.between(ours, lines))
          .map(changes -> new Version(lines, changes));
    }
  }

  /** Why a name or an id matters to the merge. */
  private enum Use {
    IDENTIFIES_ENTITY,
    IN_REFERENCE
  }

  private ExcerptMerge(
      MergeContext project, EntityFile file, Version base, ByteLines ours, Version theirs) {
    this.project = project;
    this.file = file;
    this.base = base;
    this.ours = new Version(ours, ChangedLines.NONE);
    this.theirs = theirs;
    base.changes().addTo(changed);
    theirs.changes().addTo(changed);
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
        || hasExpressionWithReference(file.model().schema())
        || !ByteLines.suit(document)) {
      return null;
    }
    ByteLines own = new ByteLines(document.bytes());
    CompletableFuture<Optional<Version>> baseLater =
        CompletableFuture.supplyAsync(() -> Version.of(own, new ByteLines(base)));
    Optional<Version> theirVersion = Version.of(own, new ByteLines(theirs));
    Optional<Version> baseVersion = baseLater.join();
    try {
      return baseVersion.isPresent() && theirVersion.isPresent()
          ? new ExcerptMerge(project, file, baseVersion.get(), own, theirVersion.get())
              .merge(validator)
          : null;
    } catch (XmlException | Merge.Unreadable unreadable) {
      return null;
    }
  }

  /** Whether a rule or a formula mentions a reference, through which it may read any entity. */
  private static boolean hasExpressionWithReference(Schema schema) {
    List<MemberDef> members =
        Stream.of(schema.classes(), schema.components(), schema.records())
            .flatMap(each -> each.values().stream())
            .flatMap(each -> each.members().values().stream())
            .toList();
    String expressions =
        Stream.concat(
                schema.rules().stream().map(RuleDef::check),
                members.stream().map(MemberDef::formula))
            .collect(Collectors.joining(" "));
    return members.stream()
        .anyMatch(def -> def.type() == ValueType.ENTITY && expressions.contains(def.name()));
  }

  private @Nullable Merge merge(Merge.Validator validator) throws XmlException, Merge.Unreadable {
    Path path = file.document().path();
    List<Run> runs = UnchangedRuns.in(file.document().top(), changed, List.of());
    Map<String, Use> words = new HashMap<>();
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

  /** Adds an entity's name and id, and those in its references. */
  private static void addWords(Entity entity, Map<String, Use> words) {
    words.putIfAbsent(entity.name(), Use.IDENTIFIES_ENTITY);
    Optional.ofNullable(entity.id())
        .ifPresent(id -> words.putIfAbsent(id.toString(), Use.IDENTIFIES_ENTITY));
    for (Reference reference : References.from(entity)) {
      reference.words().forEach(word -> words.put(word, Use.IN_REFERENCE));
    }
  }

  /**
   * The entities that have any of some names and ids, those that refer to them, and the other
   * targets of those referrers.
   */
  private Set<Entity> relatedTo(Map<String, Use> words) {
    Set<Entity> related = new HashSet<>();
    words.keySet().forEach(word -> related.addAll(file.mentioning(word)));
    related.forEach(holder -> addWords(holder, words));
    words.forEach(
        (word, use) -> {
          // Where entities are matched by id, it matters only whether such a name is unique.
          long most =
              file.has(Format.Trait.IDS) && use == Use.IDENTIFIES_ENTITY ? 2 : Long.MAX_VALUE;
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

package org.orrery.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.check.MergeValidator;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.CopyEdits;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.format.Formats;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.EntityId;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;
import org.orrery.xml.Markup;
import org.orrery.xml.XmlException;

/**
 * Seeded pairs of random edits. Each value that is written is a word of its own, so that it can be
 * looked for in the result.
 */
class MergePropertiesTest extends WorkshopTest {
  private static final Pattern WORD = Pattern.compile("w\\d+w");
  private static final Map<String, String> FILES =
      new TreeMap<>(
          Map.of(
              SAVE,
              MergeTest.BASE,
              TEMPLATE,
              MergeTest.TEMPLATE_BASE,
              "m.xml",
              """
      <Monsters>
      \t<Monster name="Rat" level="1"><speed>1</speed><drops><li>Tail</li><li>Fur</li></drops></Monster>
      \t<Monster name="Bat">
      \t\t<stats><set name="hp" value="7"/></stats> <!-- weak -->
      \t</Monster>
      </Monsters>
      """));

  private Random random;
  private int words;
  private String name;

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("seeds", 150));
  }

  private <T> T any(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }

  private String word() {
    return "w" + words++ + "w";
  }

  private MergeContext project() {
    return new MergeContext(
        folder, Map.of(folder.resolve(LIBRARY), Workshop.LIBRARY.getBytes(UTF_8)), Formats::of);
  }

  private Merge merge(String base, String ours, String theirs) throws XmlException {
    return Merge.of(project(), new MergeValidator(), read(base), read(ours), read(theirs));
  }

  private FileVersion read(String text) throws XmlException {
    return project().read(folder.resolve(name), Formats.named(Path.of(name)), text.getBytes(UTF_8));
  }

  private String edited(String text, int steps) throws XmlException {
    FileVersion version = read(text);
    for (int step = 0; step < steps; step++) {
      String before = version.file().document().text();
      try {
        version.history().run("Edit", edit -> change(edit, version.file()));
      } catch (Refusal refused) {
        assertThat(version.file().document().text()).isEqualTo(before);
      }
    }
    return version.file().document().text();
  }

  private void change(Transaction edit, EntityFile file) {
    List<Entity> all = file.root().subtree();
    Entity entity = any(all);
    Entity other = any(all);
    Place place =
        other.isMovable() && random.nextBoolean() ? Place.before(other) : Place.lastIn(other);
    MemberPath path = MemberPath.of(any(List.of("odd", "speed2", "@team", "@level")));
    switch (random.nextInt(10)) {
      case 0 -> TreeEdits.delete(edit, List.of(entity));
      // A nameless element that changes its parent or its tag is, by definition, one removed and
      // another added.
      case 1, 2 ->
          TreeEdits.move(
              edit,
              NodeSimilarity.identity(entity.element()) != null || entity.parent() == place.parent()
                  ? List.of(entity)
                  : List.of(),
              place);
      case 3 ->
          CopyEdits.paste(edit, "<entity type='3'><name>" + word() + "</name></entity>", place);
      case 4 -> {
        if (NodeSimilarity.identity(entity.element()) != null) {
          TreeEdits.rename(edit, entity, word());
        }
      }
      case 5 -> MemberEdits.reset(edit, entity, path);
      case 6 -> {
        if (!entity.element().isTop()) {
          edit.insert(
              file.document(), entity.element(), Markup.comment(word()), entity.element().first());
        }
      }
      default -> MemberEdits.set(edit, entity, path, word());
    }
  }

  private static Set<String> wordsOf(String text) {
    return WORD.matcher(text)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private String start(long seed) throws XmlException {
    random = new Random(seed * 7919);
    name = List.copyOf(FILES.keySet()).get((int) (seed % FILES.size()));
    return edited(FILES.get(name), 8);
  }

  /** The files are compared node by node here, past the short cut for equal bytes. */
  @ParameterizedTest
  @MethodSource("seeds")
  void withAnUnchangedSideTheResultIsTheOthersBytes(long seed) throws XmlException {
    String base = start(seed);
    String changed = edited(base, 6);
    assertThat(new String(merge(base, changed, base).bytes(), UTF_8)).as(base).isEqualTo(changed);
    assertThat(new String(merge(base, base, changed).bytes(), UTF_8)).as(base).isEqualTo(changed);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noChangeIsDroppedSilently(long seed) throws XmlException {
    String base = start(seed);
    String ours = edited(base, 4);
    String theirs = edited(base, 4);
    Merge merge = merge(base, ours, theirs);
    String text = new String(merge.bytes(), UTF_8);
    String story = String.join("\n", base, ours, theirs, text);
    EntityFile result = read(text).file();
    assertThat(OpenConflict.in(result)).as(story).hasSameSizeAs(merge.conflicts());
    for (String word : wordsOf(base + ours + theirs)) {
      boolean removed = base.contains(word) && !(ours.contains(word) && theirs.contains(word));
      if (!removed) {
        assertThat(text).as(story).contains(word);
      }
      if (removed && merge.conflicts().isEmpty()) {
        assertThat(text).as(story).doesNotContain(word);
      }
    }
    for (String side : merge.conflicts().isEmpty() ? List.of(ours, theirs) : List.<String>of()) {
      Map<EntityId, String> was = parents(read(base).file());
      Map<EntityId, String> now = parents(result);
      parents(read(side).file())
          .forEach(
              (id, parent) -> {
                if (was.containsKey(id)
                    && !parent.equals(was.get(id))
                    && (parent.isEmpty() || was.containsKey(EntityId.parse(parent)))) {
                  assertThat(now).as(story).containsEntry(id, parent);
                }
              });
    }
    if (result.has(Format.Trait.IDS)) {
      assertThat(result.root().subtree().stream().map(Entity::id).filter(Objects::nonNull))
          .as(story)
          .doesNotHaveDuplicates();
    }
  }

  private static Map<EntityId, String> parents(EntityFile file) {
    return file.root().subtree().stream()
        .filter(each -> each.id() != null)
        .collect(Collectors.toMap(Entity::id, each -> Objects.toString(each.parent().id(), "")));
  }
}

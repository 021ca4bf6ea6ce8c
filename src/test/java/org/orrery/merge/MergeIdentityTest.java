package org.orrery.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.check.MergeValidator;
import org.orrery.format.Formats;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;
import org.orrery.testing.Xml;
import org.orrery.xml.XmlException;

/**
 * Seeded merges of files from a generator that knows which entity is which. Each value is a word
 * that is written once, for one entity, so the result shows where every edit went. Names and ids
 * are drawn from a few, so that they are often reused.
 */
class MergeIdentityTest extends WorkshopTest {
  private static final List<String> NAMES =
      List.of("", "Gate", "Lever", "Room", "Lamp", "Rock", "Hawk", "Crow");
  private static final List<String> MEMBERS = List.of("cargo", "mood", "motto");

  private Random random;
  private boolean ids;
  private int made;

  /** For each word, the identity of the entity that it was written for. */
  private final Map<String, Integer> owners = new HashMap<>();

  /** An entity as the generator knows it. Parents and targets are identities, and 0 is none. */
  private static final class Thing {
    int identity;
    int id;
    int type;
    int parent;
    int target;
    String name;
    Set<Integer> escorts = new LinkedHashSet<>();
    Map<String, String> words = new TreeMap<>();

    Thing copy() {
      Thing copy = new Thing();
      copy.identity = identity;
      copy.id = id;
      copy.type = type;
      copy.parent = parent;
      copy.target = target;
      copy.name = name;
      copy.escorts.addAll(escorts);
      copy.words.putAll(words);
      return copy;
    }
  }

  private <T> T any(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }

  private static Thing find(List<Thing> things, int identity) {
    return things.stream().filter(each -> each.identity == identity).findAny().orElse(null);
  }

  private static boolean isWithin(List<Thing> things, Thing thing, Thing ancestor) {
    return thing != null
        && (thing == ancestor || isWithin(things, find(things, thing.parent), ancestor));
  }

  private void write(Thing thing) {
    String word = "w" + owners.size();
    owners.put(word, thing.identity);
    thing.words.put(any(MEMBERS), word);
  }

  /** As the editor does after a restart, it hands out the id after the highest in use. */
  private void add(List<Thing> things, int index, int parent) {
    Thing thing = new Thing();
    thing.identity = ++made;
    thing.id = 1 + things.stream().mapToInt(each -> each.id).max().orElse(0);
    thing.type = 4 + random.nextInt(2);
    thing.parent = parent;
    thing.name = any(NAMES);
    write(thing);
    things.add(index, thing);
  }

  private static void delete(List<Thing> things, Thing thing) {
    things.removeAll(things.stream().filter(each -> isWithin(things, each, thing)).toList());
  }

  private void change(List<Thing> things) {
    if (things.isEmpty()) {
      add(things, 0, 0);
    }
    Thing thing = any(things);
    Thing other = any(things);
    switch (random.nextInt(13)) {
      case 0 -> delete(things, thing);
      case 1 ->
          add(things, random.nextInt(things.size() + 1), random.nextBoolean() ? 0 : other.identity);
      case 2 -> {
        int index = things.indexOf(thing);
        delete(things, thing);
        add(things, Math.min(index, things.size()), thing.parent);
      }
      case 3 -> thing.name = any(NAMES);
      case 4 -> {
        String name = thing.name;
        thing.name = other.name;
        other.name = name;
      }
      case 5 -> thing.parent = isWithin(things, other, thing) ? 0 : other.identity;
      case 6 -> things.forEach(each -> each.id++);
      case 7, 8 -> thing.target = other.identity;
      case 9 -> {
        if (!thing.escorts.remove(other.identity)) {
          thing.escorts.add(other.identity);
        }
      }
      default -> write(thing);
    }
  }

  private static boolean keepsAWord(Thing old, Thing now) {
    return old != null
        && now != null
        && !Collections.disjoint(old.words.values(), now.words.values());
  }

  /**
   * No merge can know that a name passed to another entity if no value shows it: the file is the
   * same as after an edit of the first.
   */
  private boolean passesANameUnseen(List<Thing> base, List<Thing> side) {
    return base.stream()
        .anyMatch(
            old ->
                side.stream()
                    .anyMatch(
                        now ->
                            now.identity != old.identity
                                && now.name.equals(old.name)
                                && ((ids && now.id == old.id)
                                    || (!keepsAWord(old, find(side, old.identity))
                                        && !keepsAWord(find(base, now.identity), now)))));
  }

  private List<Thing> side(List<Thing> base) {
    List<Thing> side;
    do {
      side = new ArrayList<>(base.stream().map(Thing::copy).toList());
      for (int steps = 1 + random.nextInt(3); steps > 0; steps--) {
        change(side);
      }
    } while (passesANameUnseen(base, side));
    return side;
  }

  private static String xml(
      List<Thing> things,
      int parent,
      Function<Thing, String> attributes,
      Function<Thing, String> references) {
    return things.stream()
        .filter(each -> each.parent == parent)
        .map(
            each -> {
              String words =
                  each.words.entrySet().stream()
                      .map(word -> "<%s>%s</%1$s>".formatted(word.getKey(), word.getValue()))
                      .collect(Collectors.joining());
              String children = xml(things, each.identity, attributes, references);
              return Xml.entity(
                  attributes.apply(each),
                  each.name,
                  Stream.of(words, references.apply(each), children)
                      .filter(part -> !part.isEmpty())
                      .toArray(String[]::new));
            })
        .collect(Collectors.joining());
  }

  /**
   * Writes a sound file. A reference that has lost its target, or cannot be spelled, is dropped.
   */
  private String text(List<Thing> things) throws XmlException {
    Function<Thing, String> attributes =
        each -> "type=\"" + each.type + "\"" + (ids ? " id=\"" + each.id + "\"" : "");
    Map<Integer, Entity> entities = new HashMap<>();
    instances(read(Xml.save(xml(things, 0, attributes, each -> ""))).file())
        .forEach(each -> entities.put(identities(each).get(0), each));
    BiFunction<Thing, Integer, String> spelled =
        (holder, target) ->
            entities.containsKey(target)
                ? References.textFor(entities.get(holder.identity), entities.get(target))
                : null;
    for (Thing thing : things) {
      thing.target = spelled.apply(thing, thing.target) == null ? 0 : thing.target;
      thing.escorts.removeIf(each -> spelled.apply(thing, each) == null);
    }
    return Xml.save(
        xml(
            things,
            0,
            attributes,
            each ->
                (each.target == 0 ? "" : Xml.target(spelled.apply(each, each.target)))
                    + each.escorts.stream()
                        .map(escort -> "<escorts>" + spelled.apply(each, escort) + "</escorts>")
                        .collect(Collectors.joining())));
  }

  private MergeContext project() {
    return new MergeContext(
        folder,
        Map.of(
            folder.resolve(LIBRARY),
            Workshop.LIBRARY.getBytes(UTF_8),
            folder.resolve(SCHEMA),
            Workshop.SCHEMA.getBytes(UTF_8)),
        Formats::of);
  }

  private FileVersion read(String text) throws XmlException {
    return project()
        .read(
            folder.resolve(ids ? SAVE : TEMPLATE),
            ids ? Formats.SAVE : Formats.TEMPLATE,
            text.getBytes(UTF_8));
  }

  private static List<Entity> instances(EntityFile file) {
    return file.entities().stream().filter(Entity::isInstance).toList();
  }

  /** The identities that an entity's words were written for. */
  private List<Integer> identities(Entity entity) {
    return MEMBERS.stream()
        .flatMap(member -> entity.element().children(member).stream())
        .map(word -> owners.get(word.text()))
        .distinct()
        .toList();
  }

  private static Set<Integer> targets(Thing thing, String member) {
    return thing == null
        ? Set.of()
        : member.equals("escorts") ? thing.escorts : Set.of(thing.target);
  }

  /** Returns whether the merge was clean. */
  private boolean check(long seed) throws XmlException {
    random = new Random(seed * 7919);
    owners.clear();
    List<Thing> base = new ArrayList<>();
    while (base.size() < 6) {
      add(base, base.size(), base.isEmpty() || random.nextBoolean() ? 0 : any(base).identity);
      any(base).target = any(base).identity;
      any(base).escorts.add(any(base).identity);
      write(any(base));
    }
    String baseText = text(base);
    List<Thing> ours = side(base);
    List<Thing> theirs = side(base);
    String ourText = text(ours);
    String theirText = text(theirs);

    Merge merge =
        Merge.of(project(), new MergeValidator(), read(baseText), read(ourText), read(theirText));

    String merged = new String(merge.bytes(), UTF_8);
    String story = String.join("\n", "seed " + seed, baseText, ourText, theirText, merged);
    EntityFile result = read(merged).file();
    boolean clean = merge.conflicts().isEmpty();
    for (Entity entity : instances(result)) {
      assertThat(identities(entity)).as("An edit landed on another entity: %s", story).hasSize(1);
    }
    for (Entity entity : instances(result)) {
      int identity = identities(entity).get(0);
      for (Reference reference : References.from(entity)) {
        Entity target = reference.resolve().target();
        String member = reference.path().name();
        boolean reported =
            merge.conflicts().stream()
                .anyMatch(
                    each ->
                        each.message()
                            .startsWith("The " + member + " of " + entity.quoted() + " now leads"));
        if (target != null && !reported) {
          Set<Integer> meant = new HashSet<>(targets(find(ours, identity), member));
          meant.addAll(targets(find(theirs, identity), member));
          assertThat(identities(target).get(0))
              .as("A reference leads to another entity: %s", story)
              .isIn(meant);
        }
      }
    }
    if (clean) {
      assertThat(new MergeValidator().errorsIn(result)).as(story).isEmpty();
      assertKeepsEveryChange(base, List.of(ours, theirs), result, story);
    }
    return clean;
  }

  private void assertKeepsEveryChange(
      List<Thing> base, List<List<Thing>> sides, EntityFile result, String story) {
    for (List<Thing> side : sides) {
      for (Thing thing : side) {
        Thing old = find(base, thing.identity);
        List<Entity> merged =
            instances(result).stream()
                .filter(each -> identities(each).contains(thing.identity))
                .toList();
        thing.words.forEach(
            (member, word) -> {
              if (old == null || !old.words.containsValue(word)) {
                assertThat(merged)
                    .as("%s is lost: %s", word, story)
                    .anyMatch(each -> Members.value(each, MemberPath.of(member)).equals(word));
              }
            });
        for (String member : List.of("target", "escorts")) {
          Set<Integer> added = new HashSet<>(targets(thing, member));
          added.removeAll(targets(old, member));
          added.remove(0);
          assertThat(
                  merged.stream()
                      .flatMap(each -> References.from(each).stream())
                      .filter(each -> each.path().name().equals(member))
                      .map(each -> identities(each.resolve().target()).get(0)))
              .as("A new %s is lost: %s", member, story)
              .containsAll(added);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void noEditOrReferenceComesToAnotherEntity(boolean save) throws XmlException {
    ids = save;
    long seeds = Long.getLong("seeds", 150);
    long clean = 0;
    for (long seed = 0; seed < seeds; seed++) {
      clean += check(seed) ? 1 : 0;
    }

    // A merge that always gave a conflict would pass all of the above.
    assertThat(clean).isGreaterThan(seeds / 2);
  }
}

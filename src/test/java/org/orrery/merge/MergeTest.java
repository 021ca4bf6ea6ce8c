package org.orrery.merge;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.check.MergeValidator;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.NewGame;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.format.Formats;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.TypeId;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;
import org.orrery.xml.XmlException;

class MergeTest extends WorkshopTest {
  static final String BASE =
      """
      <?xml version="1.0"?>
      <save>
        <entities>
          <!-- home -->
          <entity type="3" class="Entity" id="1">
            <name>Main</name>
            <entities>
              <entity type="4" class="Ship" id="2">
                <name>Hawk</name>
                <speed>1.50</speed>
                <position>0 0 0</position>
              </entity>
            </entities>
          </entity>
          <entity type="4" class="Ship" id="3">
            <name>Crow</name>
            <target>2</target> <!-- its leader -->
          </entity>
          <entity type="3" class="Entity" id="4">
            <name>Dock</name>
          </entity>
        </entities>
      </save>
      """;
  static final String TEMPLATE_BASE = BASE.replaceAll(" id=\"\\d\"", "").replace(">2<", ">Hawk<");

  private String name = SAVE;
  private String base = BASE;
  private Merge merge;

  @SafeVarargs
  private String edited(Consumer<Transaction>... edits) {
    shop.close();
    shop = new Workshop(folder).write(name, base);
    for (Consumer<Transaction> edit : edits) {
      shop.edit(edit);
    }
    return shop.text(name);
  }

  private Consumer<Transaction> set(String entity, String member, String value) {
    return edit -> MemberEdits.set(edit, shop.entity(entity), MemberPath.parse(member), value);
  }

  private Consumer<Transaction> move(String entity, String parent) {
    return edit ->
        TreeEdits.move(edit, List.of(shop.entity(entity)), Place.lastIn(shop.entity(parent)));
  }

  private Consumer<Transaction> delete(String entity) {
    return edit -> TreeEdits.delete(edit, List.of(shop.entity(entity)));
  }

  private Consumer<Transaction> add(String entity, String parent) {
    return edit ->
        TreeEdits.rename(
            edit,
            TreeEdits.addInstance(edit, shop.descriptor(4), Place.lastIn(shop.entity(parent))),
            entity);
  }

  private byte[] merged(byte[] old, byte[] ours, byte[] theirs) throws Merge.Unreadable {
    merge =
        Merge.of(
            MergeContext.of(shop.model(), Formats::of),
            new MergeValidator(),
            shop.path(name),
            Formats.named(Path.of(name)),
            old,
            ours,
            theirs);
    return merge.bytes();
  }

  /** Opens the result as the project's file. */
  private String merged(String ours, String theirs) throws Merge.Unreadable {
    byte[] bytes = merged(base.getBytes(UTF_8), ours.getBytes(UTF_8), theirs.getBytes(UTF_8));
    shop.close();
    shop = new Workshop(folder).write(name, bytes);
    return shop.text(name);
  }

  /** Either way round, the merge is what making both edits in turn gives. */
  private void assertMergesLikeBoth(Consumer<Transaction> first, Consumer<Transaction> second)
      throws Merge.Unreadable {
    String both = edited(first, second);
    assertThat(merged(edited(first), edited(second))).isEqualTo(both);
    assertThat(merged(edited(second), edited(first))).isEqualTo(both);
    assertThat(shop.problems()).isEmpty();
  }

  @Test
  void anIdThatIsHandedOutAgainDoesNotTakeTheEditsOfItsFirstHolder() throws Merge.Unreadable {
    String reused =
        BASE.replace("type=\"3\" class=\"Entity\" id=\"4\"", "type=\"4\" class=\"Ship\" id=\"4\"")
            .replace("Dock", "Tug");
    merged(reused, edited(set("Dock", "scale", "2 2 2")));
    assertThat(merge.conflicts()).hasSize(1);
    assertThat(shop.value(shop.entity("Tug"), "scale")).isEqualTo("1 1 1");
    assertThat(merged(edited(set("Hawk", "speed", "2")), reused))
        .isEqualTo(reused.replace("1.50", "2"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void changesThatDoNotClashAreAllKeptWithTheirLayout(boolean ids) throws Merge.Unreadable {
    name = ids ? SAVE : TEMPLATE;
    base = ids ? BASE : TEMPLATE_BASE;
    assertMergesLikeBoth(set("Hawk", "speed", "2"), set("Hawk", "position", "4 0 0"));
    assertMergesLikeBoth(set("Hawk", "tint", "#FF0000"), move("Hawk", "Dock"));
    assertMergesLikeBoth(set("Hawk", "speed", "2"), move("Main", "Dock"));
    assertMergesLikeBoth(move("Hawk", "Dock"), move("Crow", "Main"));
    assertMergesLikeBoth(
        set("Crow", "speed", "2"),
        edit ->
            TreeEdits.move(edit, List.of(shop.entity("Dock")), Place.before(shop.entity("Main"))));
    assertMergesLikeBoth(set("Hawk", "speed", "2"), delete("Dock"));
    assertMergesLikeBoth(
        set("Crow", "escorts", ids ? "2" : "Hawk"),
        edit -> TreeEdits.rename(edit, shop.entity("Hawk"), "Kite"));
  }

  @Test
  void anIdAddedTwiceIsRenumberedInTheirsWithItsReferences() throws Merge.Unreadable {
    merged(
        edited(add("Ours", "Dock"), set("Hawk", "target", "5")),
        edited(add("Theirs", "Dock"), set("Crow", "target", "5"), set("Crow", "friend", "5")));
    assertThat(shop.entity("Dock").children())
        .extracting(each -> each.name() + each.id())
        .containsExactly("Ours5", "Theirs6");
    assertThat(shop.target(shop.entity("Hawk"), "target").name()).isEqualTo("Ours");
    assertThat(shop.target(shop.entity("Crow"), "target").name()).isEqualTo("Theirs");
    assertThat(shop.value(shop.entity("Crow"), "friend")).isEqualTo("6");
    assertThat(merge.conflicts()).isEmpty();
    assertThat(merge.notes()).hasSize(2);
  }

  @Test
  void aNameAddedTwiceIsChangedInTheirsIfAReferenceNeedsIt() throws Merge.Unreadable {
    name = TEMPLATE;
    base = TEMPLATE_BASE;
    merged(
        edited(add("New", "Dock")),
        edited(add("New", "Dock"), set("New", "speed", "9"), set("Crow", "target", "New")));
    assertThat(shop.value(shop.target(shop.entity("Crow"), "target"), "speed")).isEqualTo("9");
    assertThat(shop.problems()).isEmpty();
  }

  @Test
  void theSameAdditionOnBothSidesIsMadeOnceAndListsTakeBoth() throws Merge.Unreadable {
    String ours = edited(add("New", "Dock"), set("Crow", "escorts", "2"));
    merged(ours, edited(add("New", "Dock"), set("Crow", "escorts", "4")));
    assertThat(shop.entity("Dock").children()).hasSize(1);
    assertThat(Members.find(shop.entity("Crow"), MemberPath.of("escorts")).values())
        .containsExactly("2", "4");
  }

  private void fix(String choice) {
    Problem problem =
        shop.problems().stream()
            .filter(each -> each.code() == Code.MERGE_CONFLICT)
            .findFirst()
            .orElseThrow();
    shop.edit(
        problem.fixes().stream()
            .filter(each -> each.name().startsWith(choice))
            .findFirst()
            .orElseThrow()
            .edit());
  }

  private void assertClashes(String ours, String theirs, String message) throws Merge.Unreadable {
    merged(ours, theirs);
    assertThat(merge.conflicts()).extracting(Conflict::message).containsExactly(message);
    assertThat(shop.problems()).extracting(Problem::message).containsExactly(message);
    fix("Keep ours");
    assertThat(shop.text(name)).isEqualTo(ours);
    shop.undo();
    fix("Take theirs");
    assertThat(shop.text(name)).isEqualTo(theirs);
  }

  @Test
  void aTrueClashKeepsOursAndOffersTheirs() throws Merge.Unreadable {
    assertClashes(
        edited(set("Hawk", "speed", "2")),
        edited(set("Hawk", "speed", "3")),
        "The speed of 'Hawk' is '2' in ours and '3' in theirs.");
    assertClashes(
        edited(set("Dock", "name", "A")),
        edited(set("Dock", "name", "a --> \\-- b")),
        "The name of 'A' is 'A' in ours and 'a --> \\-- b' in theirs.");
    assertClashes(
        edited(set("Dock", "@team", "red")),
        edited(set("Dock", "@team", "blue")),
        "The team of 'Dock' is 'red' in ours and 'blue' in theirs.");
    assertClashes(
        edited(set("Crow", "speed", "2")),
        edited(delete("Crow")),
        "'Crow' was changed in ours and deleted in theirs.");
    assertClashes(
        edited(delete("Crow")),
        edited(set("Crow", "speed", "2")),
        "'Crow' was deleted in ours and changed in theirs.");
    assertClashes(
        edited(move("Crow", "Main")),
        edited(move("Crow", "Dock")),
        "'Crow' stands here in ours, but in theirs under 'Dock'.");
  }

  @Test
  void movesThatWouldMakeALoopClash() throws Merge.Unreadable {
    merged(edited(move("Crow", "Dock")), edited(move("Dock", "Crow")));
    assertThat(shop.entity("Crow").parent().name()).isEqualTo("Dock");
    assertThat(merge.conflicts()).hasSize(1);
  }

  @Test
  void aTypeAddedTwiceNamesBothAndBothCanBeKept() throws Merge.Unreadable {
    name = LIBRARY;
    base = Workshop.LIBRARY;
    Function<String, String> adding =
        label ->
            edited(
                edit ->
                    TreeEdits.addDescriptor(
                        edit,
                        Place.lastIn(shop.file(name).root()),
                        new TypeId(6),
                        "Entity",
                        label));
    assertClashes(
        adding.apply("Rock"),
        adding.apply("Tree"),
        "Both sides added type 6: ours is 'Rock' and theirs is 'Tree'.");
    shop.undo();
    fix("Keep both");
    assertThat(List.of(shop.descriptor(6).name(), shop.descriptor(7).name()))
        .containsExactly("Rock", "Tree");
    assertThat(shop.problems()).isEmpty();
  }

  @Test
  void oneSidesNewEncodingAndLineEndsCarryTheOthersEdit() throws Merge.Unreadable {
    UnaryOperator<byte[]> resaved =
        bytes -> ("\uFEFF" + new String(bytes, UTF_8).replace("\n", "\r\n")).getBytes(UTF_16LE);
    byte[] ours = edited(add("Жук", "Dock")).getBytes(UTF_8);
    assertThat(merged(BASE.getBytes(UTF_8), ours, resaved.apply(BASE.getBytes(UTF_8))))
        .isEqualTo(resaved.apply(ours));
  }

  @Test
  void namelessThingsThatAreAlikeKeepTheirOwnEdits() throws Merge.Unreadable {
    name = "level.irr";
    BiFunction<String, String, String> scene =
        (first, second) ->
            "<irr_scene><node type='cube'><materials>"
                + Stream.of(first, second, "0")
                    .map(
                        value ->
                            "<attributes><int name='ZBuffer' value='" + value + "'/></attributes>")
                    .collect(Collectors.joining())
                + "</materials></node></irr_scene>";
    base = scene.apply("0", "0");
    assertThat(merged(scene.apply("1", "0"), scene.apply("0", "2")))
        .isEqualTo(scene.apply("1", "2"));
  }

  @Test
  void anElementInThePlaceOfADeletedOneDoesNotTakeItsEdits() throws Merge.Unreadable {
    name = "things.xml";
    base = "<all>\n  <thing name='gold' mass='1'/>\n</all>";
    String theirs = base.replace("/>", " price='5'/>");
    assertThat(merged(base.replace("gold", "ore"), theirs))
        .isEqualTo(theirs.replace("gold", "ore"));
    assertThat(merged(base.replace("'gold' mass='1'", "'dragon' fire='9'"), theirs))
        .contains("<thing name='dragon' fire='9'/>");
    assertThat(merge.conflicts())
        .extracting(Conflict::message)
        .containsExactly("'gold' was deleted in ours and changed in theirs.");
  }

  @Test
  void theFirstItemsOfAListAreNotFused() throws Merge.Unreadable {
    name = "level.xml";
    base = "<level><spawns></spawns><at><go/><go/></at><at></at><set></set></level>";
    BiFunction<String, String, String> adding =
        (holder, items) -> base.replace(holder + "></", holder + ">" + items + "</");
    for (List<String> each :
        List.of(
            List.of("<spawns", "<spawn foe='orc'/>", "<spawn loot='gold'/>"),
            List.of("<at", "<go x='1'/>", "<go x='2'/>"),
            List.of("<set", "<Param Name='a' Value='1'/>", "<Param Name='b' Value='1'/>"))) {
      String holder = each.get(0);
      assertThat(merged(adding.apply(holder, each.get(1)), adding.apply(holder, each.get(2))))
          .isEqualTo(adding.apply(holder, each.get(1) + each.get(2)));
    }
    assertThat(
            merged(adding.apply("<set", "<stats a='1'/>"), adding.apply("<set", "<stats b='2'/>")))
        .isEqualTo(adding.apply("<set", "<stats a='1' b='2'/>"));
  }

  @Test
  void valuesInDifferentFormsClashWhole() throws Merge.Unreadable {
    UnaryOperator<String> placed =
        position -> BASE.replace("<name>Dock</name>", "<name>Dock</name>\n      " + position);
    String text = placed.apply("<position>1 2 3</position>");
    String axes = placed.apply("<position x='4' y='5' z='6'/>");
    assertClashes(text, axes, "The position of 'Dock' is '1 2 3' in ours and '4 5 6' in theirs.");
    assertClashes(axes, text, "The position of 'Dock' is '4 5 6' in ours and '1 2 3' in theirs.");
  }

  @Test
  void aValueThatOneSideBrokeUpClashesWhole() throws Merge.Unreadable {
    name = "things.xml";
    base = "<all>\n  <count>5</count>\n</all>";
    assertClashes(
        base.replace("5", "6"),
        base.replace("5", "<min>1</min><max>9</max>"),
        "The count is '6' in ours and '1 9' in theirs.");
  }

  @Test
  void takingTheirTextKeepsOurAttributes() throws Merge.Unreadable {
    name = "things.xml";
    base = "<all><mass unit='g'>5</mass></all>";
    merged(base.replace("'g'>5", "'kg'>6"), base.replace("5", "7"));
    fix("Take theirs");
    assertThat(shop.text(name)).isEqualTo("<all><mass unit='kg'>7</mass></all>");
  }

  @Test
  void aCharacterThatTheEncodingLacksLeavesItsCdata() throws Merge.Unreadable {
    name = "things.xml";
    base = "<?xml version='1.0' encoding='UTF-8'?><all><a><![CDATA[x y]]></a></all>";
    assertThat(merged(base.replace("UTF-8", "ISO-8859-1"), base.replace("x y", "xЖy")))
        .contains("<![CDATA[x]]>&#1046;<![CDATA[y]]>");
  }

  @Test
  void aComparisonSpeaksOfEntitiesAndSeesNoChangeInAFreshSave() throws XmlException {
    String now =
        edited(
            set("Hawk", "position", "4 0 0"),
            move("Hawk", "Crow"),
            add("New", "Dock"),
            delete("Main"));
    MergeContext project = MergeContext.of(shop.model(), Formats::of);
    EntityFile old = project.read(shop.path(SAVE), Formats.SAVE, BASE.getBytes(UTF_8)).file();
    assertThat(
            Comparison.between(
                old, project.read(shop.path(SAVE), Formats.SAVE, now.getBytes(UTF_8)).file()))
        .extracting(Difference::line)
        .containsExactly(
            "Hawk: position 0 0 0 -> 4 0 0; moved under Crow",
            "New: added under Dock",
            "Main: removed");
    name = TEMPLATE;
    base = TEMPLATE_BASE;
    edited(
        edit ->
            NewGame.start(
                edit, shop.file(TEMPLATE), shop.path("fresh.save.xml"), shop.project().locator()));
    assertThat(Comparison.between(shop.file(TEMPLATE), shop.file("fresh.save.xml"))).isEmpty();
  }
}

package org.orrery.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TouchTest extends RuntimeTest {
  private final List<String> touches = new ArrayList<>();

  private static String descriptor(int type, String collider, String more) {
    return "<entity type='"
        + type
        + "' class='Entity'><components><component class='Collider'>"
        + collider
        + "</component>"
        + more
        + "</components></entity>";
  }

  private static String at(int type, String name, String position, String more) {
    return ScriptedTest.entity(type, name, "<position>" + position + "</position>" + more);
  }

  @BeforeEach
  void writeLibrary() throws IOException {
    shop.write(
            "touch.entity.xml",
            "<entities>"
                + descriptor(30, "", "")
                + descriptor(31, "<solid>true</solid>", "")
                + descriptor(32, "<shape>box</shape><solid>true</solid>", "")
                + descriptor(
                    33, "<shape>capsule</shape><extent>1 2 1</extent><solid>true</solid>", "")
                + descriptor(
                    34,
                    "",
                    "<component class='Health'/><component class='Relay'><if>sender.name == \"Hero\" &amp;&amp; Health.health > 50</if><send>OnDamage=30</send></component>")
                + "<entity type='35' class='Entity'><group>g.ent</group></entity>"
                + "<entity type='36' class='Entity'><components><component class='PathFollower'><speed>60</speed><mode>bounce</mode><points>0 0 0</points><points>0 0 2</points><points>3 0 2</points></component></components></entity>"
                + "</entities>")
        .write(
            "g.ent",
            "<group><entity name='a' parent='' type='31'/><entity name='b' parent='' type='31'/></group>");
  }

  private void play(String... entities) throws IOException {
    load("<save><entities>" + String.join("", entities) + "</entities></save>");
    watch();
    run(1);
  }

  private void watch() {
    game.actions()
        .watch(
            action -> touches.add(action.name() + " " + action.sender() + ">" + action.target()));
  }

  private Vector3d move(String name, double x, double y, double z) {
    named(name).values().set("position", new Vector3d(x, y, z));
    run(1);
    return named(name).values().vector("position");
  }

  private static void assertAt(Vector3d position, double x, double y, double z) {
    assertThat(position.distance(x, y, z)).as("%s", position).isLessThan(1e-4);
  }

  @Test
  void eachGetsOneTouchAndOneLeaveAcrossASave() throws IOException {
    play(at(30, "A", "0 0 0", ""), at(30, "B", "1 0 0", ""));
    assertThat(touches).as("shapes that only meet").isEmpty();
    move("B", 0.9, 0, 0);
    move("B", 0.2, 0, 0);
    saveAndLoad();
    watch();
    run(2);
    assertThat(touches).containsExactly("OnTouch B>A", "OnTouch A>B");
    move("B", 3, 0, 0);
    run(2);
    assertThat(touches).hasSize(4).endsWith("OnLeave B>A", "OnLeave A>B");
  }

  @Test
  void theOneThatStaysHearsThatTheOtherHasEnded() throws IOException {
    play(at(30, "A", "0 0 0", ""), at(30, "B", "0 0 0", ""));
    named("B").end();
    run(2);
    assertThat(touches).containsExactly("OnTouch B>A", "OnTouch A>B", "OnLeave B>A");
  }

  @Test
  void aShotTouchesWhatItPassesThroughInOrderUntilItEndsButATeleportDoesNot() throws IOException {
    play(at(30, "Far", "0 0 70", ""), at(30, "Near", "0 0 30", ""), at(30, "Shot", "0 0 0", ""));
    game.teleport(named("Shot"), new Vector3d(0, 0, 100));
    run(1);
    assertThat(touches).isEmpty();
    move("Shot", 0, 0, 0);
    run(1);
    assertThat(touches)
        .filteredOn(each -> each.endsWith(">Shot"))
        .containsExactly(
            "OnTouch Far>Shot", "OnTouch Near>Shot", "OnLeave Far>Shot", "OnLeave Near>Shot");
    touches.clear();
    GameEntity shot = named("Shot");
    game.actions().connect("OnTouch", shot, action -> shot.end());
    shot.values().set("position", new Vector3d(0, 0, 100));
    run(1);
    assertThat(touches).containsExactly("OnTouch Shot>Near", "OnTouch Near>Shot");
  }

  @ParameterizedTest
  @ValueSource(ints = {31, 32, 33, 35})
  void aSolidOneIsStoppedByAThinWallAtAnySpeedAndSlidesAlongIt(int type) throws IOException {
    play(
        at(type, "Hero", "0 0 0", ""),
        at(32, "Wall", "0 0 5", "<scale>100 100 0.01</scale>"),
        at(30, "Behind", "0 0 9", ""));
    assertAt(move("Hero", 3, 0, 1e6), 3, 0, 4.495);
    for (int i = 1; i <= 5; i++) {
      assertAt(move("Hero", 3 + i, 0, 4.6), 3 + i, 0, 4.495);
    }
    run(3);
    assertThat(touches)
        .hasSize(2)
        .allMatch(each -> each.startsWith("OnTouch") && each.contains("Wall"));
    assertAt(move("Hero", 0, 0, 0), 0, 0, 0);
    assertThat(touches).hasSize(4).last().asString().startsWith("OnLeave");
  }

  @ParameterizedTest
  @ValueSource(ints = {31, 32})
  void theSeamsOfAFloorStopNothingAndACornerHolds(int type) throws IOException {
    play(
        at(type, "Hero", "0 1 0", ""),
        IntStream.range(0, 9)
            .mapToObj(x -> at(32, "Tile", x + " 0 0", ""))
            .collect(Collectors.joining()),
        at(32, "Wall", "8 1 0", ""));
    assertThat(touches).isEmpty();
    assertAt(move("Hero", 4, 1, 0), 4, 1, 0);
    assertAt(move("Hero", 6.3, 0.8, 0), 6.3, 1, 0);
    assertAt(move("Hero", 50, -3, 0.2), 7, 1, 0.2);
  }

  @Test
  void aTurnedAndScaledParentCountsAndWhatIsNoLongerSolidLetsThrough() throws IOException {
    play(
        at(
                1,
                "Room",
                "10 0 0",
                "<rotation>0 90 0</rotation><scale>2 2 2</scale><entities>"
                    + at(31, "Hero", "0 0 0", "")
                    + "</entities>")
            .replace("type='1'", "type='36'")
            .replace(
                "<entities>",
                "<components><component class='PathFollower'><speed>0</speed></component></components><entities>"),
        at(32, "Door", "20 0 0", ""));
    assertAt(move("Hero", 0, 0, 9), 0, 0, 4.25);
    named("Door").component("Collider").orElseThrow().values().set("solid", false);
    assertAt(move("Hero", 0, 0, 9), 0, 0, 9);
  }

  @Test
  void aProjectsOwnColliderOfAnotherMeaningDoesNothing() throws IOException {
    shop.write(
        "own.schema.xml",
        "<schema><component name='Collider'><member name='radius' type='float' default='5'/></component></schema>");
    play(at(30, "A", "0 0 0", ""), at(30, "B", "0 0 0", ""));
    assertThat(touches).isEmpty();
  }

  @Test
  void aRelaySendsOnlyWhileItsConditionHolds() throws IOException {
    play(at(34, "Plate", "0 0 0", ""), at(30, "Rat", "0 0 0", ""), at(30, "Hero", "9 0 0", ""));
    Values health = named("Plate").component("Health").orElseThrow().values();
    assertThat(health.number("health")).isEqualTo(100);
    for (int i = 0; i < 4; i++) {
      move("Hero", 0, 0, 0);
      move("Hero", 9, 0, 0);
    }
    assertThat(health.number("health")).isEqualTo(40);
    assertThat(game.faults()).isEmpty();
  }

  @Test
  void aPathIsRelativeToTheStartAndGoesOnAfterALoad() throws IOException {
    play(at(36, "Guard", "10 0 0", "<rotation>0 90 0</rotation>"));
    assertAt(named("Guard").values().vector("position"), 11, 0, 0);
    run(2);
    saveAndLoad();
    run(2);
    assertAt(named("Guard").values().vector("position"), 12, 0, -3);
    assertThat(heard).containsExactly("OnArrive");
    run(4);
    assertAt(named("Guard").values().vector("position"), 11, 0, 0);
    assertAt(named("Guard").values().vector("rotation"), 0, -90, 0);
  }

  @Test
  void theFirstMoveAfterLoadingSpawningOrTeleportingIsStoppedToo() throws IOException {
    shop.write(
        "dart.entity.xml",
        "<entities>"
            + descriptor(
                37,
                "<solid>true</solid>",
                "<component class='Thrust'><speed>6000</speed></component>")
            + "</entities>");
    play(at(37, "Loaded", "0 0 0", ""), at(32, "Wall", "0 0 5", "<scale>100 100 1</scale>"));
    assertAt(named("Loaded").values().vector("position"), 0, 0, 4);

    GameEntity spawned = game.spawn(37, new Vector3d(9, 0, 0), new Vector3d(), new Vector3d(1));
    game.teleport(named("Loaded"), new Vector3d(0, 0, -9));
    run(1);
    assertAt(spawned.values().vector("position"), 9, 0, 4);
    assertAt(named("Loaded").values().vector("position"), 0, 0, 4);

    Bridge.tune(spawned.component("Thrust").orElseThrow().values(), "speed", 9000);
    run(1);
    assertAt(spawned.values().vector("position"), 9, 0, 4);
  }
}

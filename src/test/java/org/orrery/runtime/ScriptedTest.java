package org.orrery.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A project with the component Probe, whose script each test writes. */
abstract class ScriptedTest extends RuntimeTest {
  static final String SCHEMA =
      """
      <schema>
        <record name="Drop"><member name="item" type="string"/><member name="weight" type="int" default="1"/></record>
        <component name="Probe" script="scripts/probe.lua">
          <member name="damage" type="float" default="25"/>
          <member name="twice" type="float" formula="damage * 2"/>
          <member name="count" type="int" min="0" max="1000000" mutable="true"/>
          <member name="note" type="string" mutable="true"/>
          <member name="friend" type="entity" mutable="true"/>
          <member name="spot" type="vec2" mutable="true"/>
          <member name="tags" type="string" list="true" mutable="true"/>
          <member name="drops" type="Drop" list="true" mutable="true"/>
          <hears action="OnTouch"/><hears action="OnFire"/><sends action="OnDamage"/>
        </component>
        <component name="Other" script="scripts/other.lua">
          <member name="count" type="int" mutable="true"/><hears action="OnFire"/>
        </component>
        <component name="Idle"><member name="x" type="int"/></component>
      </schema>
      """;
  static final String LIBRARY =
      """
      <entities>
        <entity type="20" class="Entity" label="Probe"><components><component class="Probe"/><component class="Spin"/></components></entity>
        <entity type="21" class="Entity" label="Other"><components><component class="Other"/></components></entity>
        <entity type="22" class="Entity" label="Ball"><components><component class="Health"/><component class="Collider"/></components></entity>
      </entities>
      """;

  @BeforeEach
  void writeProject() throws IOException {
    shop.write("probe.schema.xml", SCHEMA)
        .write("probe.entity.xml", LIBRARY)
        .write(
            "scripts/other.lua",
            "return { update = function(self) self.count = self.count + 1 end }");
  }

  @AfterEach
  void closeGame() {
    Optional.ofNullable(game).ifPresent(Game::close);
  }

  static String entity(int type, String name, String inside) {
    return "<entity type='" + type + "'><name>" + name + "</name>" + inside + "</entity>";
  }

  /** Plays the probe A, the counter B and any further entities. */
  void play(String script, String... more) throws IOException {
    shop.write("scripts/probe.lua", script);
    load(
        "<save><entities>"
            + entity(20, "A", "")
            + entity(21, "B", "")
            + String.join("", more)
            + "</entities></save>");
  }

  /** Runs some lines as A's first update. They begin on line 2 of the script. */
  void update(String lines, String... more) throws IOException {
    play("return { update = function(self, dt)\n" + lines + "\nend }", more);
    run(1);
  }

  Values probe(String name) {
    return named(name).component("Probe").orElseThrow().values();
  }

  String note() {
    assertThat(game.faults()).isEmpty();
    return probe("A").text("note");
  }
}

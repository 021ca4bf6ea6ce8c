package org.orrery.runtime;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.orrery.testing.WorkshopTest;

/** Gives each test a project with some components, and loads it as a game would. */
abstract class RuntimeTest extends WorkshopTest {
  static final String ACTORS =
      """
      <entities>
        <entity type="10" class="Entity" label="Guard"><components>
          <component class="Health"/>
          <component class="AnimatedNode">
            <sequence name="idle" start="0" end="50" loop="true"/><sequence name="run" start="51" end="61" loop="true"/>
            <sequence name="die" start="70" end="95" loop="true"/><death>die</death>
          </component>
          <component class="Spin"/>
        </components></entity>
        <entity type="11" class="Entity" label="Pilot"><components>
          <component class="Health"/><component class="AnimatedNode"/><component class="CameraController"><lag>0</lag></component>
          <component class="InputReceiver"><hold>W OnMoveForward=6</hold><hold>D OnRotateNode=0 90 0</hold><press>Space OnFire</press></component>
          <component class="Spawner"><descriptor>12</descriptor></component>
        </components></entity>
        <entity type="12" class="Sprite" label="Bolt" transient="true">
          <columns>4</columns><sequence name="glow" start="1" end="3" loop="true" fps="10"/>
          <components><component class="Thrust"/><component class="Lifetime"><seconds>0.5</seconds></component></components>
        </entity>
        <entity type="13" class="Entity" label="Moon"><components>
          <component class="Orbit"><period>4</period></component><component class="Lifetime"><seconds>9</seconds></component>
        </components></entity>
      </entities>
      """;

  final List<String> heard = new ArrayList<>();
  Descriptors descriptors;
  Game game;

  Descriptors descriptors() throws IOException {
    if (descriptors == null) {
      shop.write("actors.entity.xml", ACTORS);
      descriptors = Descriptors.load(folder);
    }
    return descriptors;
  }

  void load(String template) throws IOException {
    shop.write(TEMPLATE, template);
    game = Game.load(descriptors(), folder.resolve(TEMPLATE));
    game.actions().watch(action -> heard.add(action.name()));
  }

  void saveAndLoad() throws IOException {
    game.save(folder.resolve(SAVE));
    game = Game.load(descriptors(), folder.resolve(SAVE));
    game.actions().watch(action -> heard.add(action.name()));
  }

  GameEntity named(String name) {
    return game.byName(name).orElseThrow();
  }

  void run(int steps) {
    IntStream.range(0, steps).forEach(step -> game.step());
  }

  void send(String action, Object payload, String target) {
    game.actions().send(action, payload, null, named(target));
  }
}

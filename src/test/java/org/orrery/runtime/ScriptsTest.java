package org.orrery.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptsTest extends ScriptedTest {
  @Test
  void aTrapHurtsWhatStepsOnItOnceEvenAcrossASave() throws IOException {
    shop.write(
        "trap.entity.xml",
        "<entities><entity type='30' class='Entity'><components><component class='Collider'/><component class='Probe'/></components></entity></entities>");
    play(
        "return { OnTouch = function(self, action) self:send('OnDamage', self.damage, action.sender) end }",
        entity(30, "Trap", ""),
        entity(22, "Hero", "<position>0.5 0 0</position>"));
    run(5);
    saveAndLoad();
    run(5);
    assertThat(named("Hero").component("Health").orElseThrow().values().number("health"))
        .isEqualTo(75);
    assertThat(game.faults()).isEmpty();
  }

  @Test
  void theLifecycleReachesAScriptInOrderAndInitDoesNotOverwriteASave() throws IOException {
    play(
        """
        local script, calls = {}, {}
        for _, name in ipairs { "load", "postLoad", "activate", "update", "deactivate" } do
          script[name] = function() calls[#calls + 1] = name end
        end
        function script:init() calls[1] = "init " .. self.count; self.count = 7 end
        function script:save() self.note = table.concat(calls, " "); self.count = self.count + 1 end
        return script
        """);
    run(1);
    saveAndLoad();
    assertThat(note()).isEqualTo("init 0 load postLoad activate update");
    assertThat(probe("A").number("count")).isEqualTo(8);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          self.note = math.type(self.count) .. math.type(self.damage) .. self.twice | integerfloat50.0
          self.count = -5; self.note = self.count | 0
          self.friend = game.find("B"); self.note = self.friend.name .. self.friend.Other.count | B0
          self.note = tostring(self.friend) .. tostring(self.entity.Health) | nilnil
          self.spot = vec3(1, 2, 3); self.note = self.spot | 1 2 0
          table.insert(self.tags, "b"); table.insert(self.tags, 1, "c"); table.sort(self.tags); self.note = table.concat(self.tags) | bc
          self:add("drops").item = "x"; self:add("drops").weight = 5; table.sort(self.drops, function(a, b) return a.weight > b.weight end); self.note = self.drops[2].item .. #self.drops | x2
          self.tags = { "a", "b" }; table.remove(self.tags, 1); self.note = self.tags[1] .. #self.tags | b1
          self.entity.position = { 1, 2, 3 }; self.entity:move(vec3(1, 0, 0)); self.note = self.entity.world_position | 2 2 3
          self.entity:look_at(vec3(5, 0, 0)); self.note = ("%.1f %.0f"):format(self.entity.forward.x, self.entity.rotation.y) | 1.0 90
          local ball = game.spawn("Ball", vec3(0, 0, 9)); self.note = ball.descriptor .. #game.find_all("Collider") .. tostring(ball == game.find(ball.id)) | Ball1true
          game.find("B"):destroy(); self.note = tostring(game.find("B")) | nil
          game.spawn(22, vec3(0, 0, 9)); game.spawn(22, vec3(0, 0, 4)); local hit = game.raycast(vec3(), vec3(0, 0, 2)); self.note = ("%.4f %s"):format(hit.distance, hit.normal.z) | 3.5000 -1.0
          game.spawn(22, vec3(0, 0, 9)); self.note = tostring(game.raycast(vec3(), vec3(0, 0, 1), 8)) .. #game.find_near(vec3(), 8.6) | nil1
          self.note = "é😀" .. #"😀"; self.note = self.note .. #self.note | é😀47
          local keys = ""; for key in pairs { z = 1, a = 1, 7, m = 1, [true] = 1 } do keys = keys .. tostring(key) end; self.note = keys .. next { y = 1, x = 1 } | 1amztruex
          self.note = tostring({}) .. ("%s"):format(print) | tablefunction
          self.note = ("a b"):gsub("%w", { a = "1" }) .. ("k=v"):match("^(%w+)=(%w+)$") | 1 bk
          self:send("OnDamage", 5, nil); self.note = tostring(pcall(error, "x")) | false
          """)
  void aScriptReadsAndChangesTheGame(String lines, String expected) throws IOException {
    update(lines);
    assertThat(note()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          local x = nil + 1 | attempt to perform arithmetic on a nil value
          self.damage = 1 | damage is constant
          self.count = 1.5 | count must be
          self.count = nil | count cannot be nil
          self.cuont = 1 | Probe has no member 'cuont'
          local x = self.position | self.entity.position
          self.entity.position.x = 1 | a vec3 cannot be changed
          self.entity.position = vec3(0 / 0) | position must be
          self:send("OnDamgae", 1) | no schema defines the action 'OnDamgae'
          self:send("OnDamage", "much") | OnDamage takes
          self.send("OnFire") | is called with a colon
          self:after(1, function() end) | give the function's name
          self:after(1, "missing") | no function 'missing'
          game.spawn("Nothing") | no library has the descriptor 'Nothing'
          error({}) | raised a table
          error("plain", 0) | plain
          ("x"):rep({}) | attempt to perform arithmetic
          local function f() return 1 + f() end; f() | stack overflow
          for _ in pairs { [{}] = 1, [{}] = 2 } do end | has no order
          """)
  void aFaultNamesItsLineAndSwitchesOffOnlyThatComponent(String lines, String reason)
      throws IOException {
    update(
        "if self.entity.name == 'A' then " + lines + " end self.count = self.count + 1",
        entity(20, "C", ""));
    run(2);
    assertThat(game.faults())
        .singleElement()
        .asString()
        .startsWith("probe.lua:2: ")
        .contains(reason)
        .endsWith("Probe is switched off on 'A'.");
    assertThat(probe("C").number("count")).isEqualTo(3);
    assertThat(named("A").values().vector("rotation").y).isCloseTo(1.5, within(1e-9));
  }

  @Test
  void timersAndRandomNumbersGoOnAfterALoadAsTheyWouldHave() throws IOException {
    String script =
        """
        return {
          activate = function(self) self:every(0.25, "roll"); self:after(1, "stop") end,
          roll = function(self) self.note = self.note .. math.random(1000) .. ";" end,
          stop = function(self) self:cancel("roll"); self.count = self.count + 1 end,
        }
        """;
    play(script);
    run(200);
    String straight = game.saveText();
    assertThat(note().split(";")).hasSize(4).doesNotHaveDuplicates();
    play(script);
    run(37);
    saveAndLoad();
    run(63);
    saveAndLoad();
    run(100);
    assertThat(game.saveText()).isEqualTo(straight);
    play(script);
    game.setSeed(2);
    run(200);
    assertThat(straight).doesNotContain(note());
  }

  @Test
  void aLongChainOfScriptsSetsEachOtherOff() throws IOException {
    play(
        "return { OnFire = function(self) self.count = 1; self:send('OnFire', nil, game.find('M' .. self.entity.id)) end }",
        IntStream.range(2, 300).mapToObj(i -> entity(20, "M" + i, "")).toArray(String[]::new));
    send("OnFire", null, "M2");
    assertThat(game.faults()).isEmpty();
    assertThat(probe("M299").number("count")).isEqualTo(1);
  }

  @Test
  void aScriptThatCannotStartIsReportedOnceAndTheRestPlays() throws IOException {
    play("return {\n  update = function(self) if end }", entity(20, "C", ""));
    run(2);
    assertThat(game.faults())
        .singleElement()
        .asString()
        .startsWith("probe.lua:2: unexpected symbol");
    assertThat(named("B").component("Other").orElseThrow().values().number("count")).isEqualTo(2);
    play("local x = 1");
    assertThat(game.faults()).singleElement().asString().contains("returning a table");
    play("\u001bLuaT");
    assertThat(game.faults()).singleElement().asString().contains("only source text");
    Files.delete(folder.resolve("scripts/probe.lua"));
    load("<save><entities>" + entity(20, "A", "") + "</entities></save>");
    assertThat(game.faults())
        .singleElement()
        .asString()
        .startsWith("probe.lua: the script is missing");
  }

  @Test
  void aFileWithAByteOrderMarkAndWindowsLineEndsRunsAndCountsItsLines() throws IOException {
    play("\uFEFFreturn {\r\n update = function(self)\r\n error('here') end }\r\n");
    run(1);
    assertThat(game.faults()).singleElement().asString().startsWith("probe.lua:3: here");
  }

  @Test
  void aFunctionForAnActionThatTheComponentDoesNotHearIsPointedOut() throws IOException {
    play("return {\n OnDying = function() end }");
    assertThat(game.faults())
        .singleElement()
        .asString()
        .startsWith("probe.lua:2: OnDying is never called");
  }

  @Test
  void aRegisteredClassReplacesTheScript() throws IOException {
    descriptors().registerComponent("Probe", Component::new);
    update("self.note = 'ran'");
    assertThat(note()).isEmpty();
  }

  @Test
  void withoutLuaOnTheClassPathAGamePlaysAndSaysWhatToAdd() throws Exception {
    play("return {}");
    List<URL> libraries = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      if (!entry.contains("luajava")) {
        libraries.add(Path.of(entry).toUri().toURL());
      }
    }
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader =
        new URLClassLoader(libraries.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Thread.currentThread().setContextClassLoader(loader);
      Class<?> descriptorsClass = loader.loadClass(Descriptors.class.getName());
      Class<?> gameClass = loader.loadClass(Game.class.getName());
      Object loaded = descriptorsClass.getMethod("load", Path.class).invoke(null, folder);
      Object played =
          gameClass
              .getMethod("load", descriptorsClass, Path.class)
              .invoke(null, loaded, folder.resolve(TEMPLATE));
      gameClass.getMethod("step").invoke(played);
      assertThat(gameClass.getMethod("faults").invoke(played).toString())
          .contains("probe.lua: Lua cannot be loaded", "party.iroiro.luajava:lua54");
      gameClass.getMethod("reload").invoke(played);
      gameClass.getMethod("close").invoke(played);
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
  }

  @Test
  void numbersDrawnWhileASaveLoadsDoNotShiftThoseThatFollow() throws IOException {
    play(
        """
      return {
        activate = function(self) self:every(math.random(2, 9) / 60, "draw") end,
        draw = function(self) self.count = math.random(1000000) end,
      }""");
    run(20);
    game.save(folder.resolve(SAVE));
    run(20);
    String expected = game.saveText();
    game.close();
    game = Game.load(descriptors(), folder.resolve(SAVE));
    run(20);
    assertThat(game.saveText()).isEqualTo(expected);
  }

  @Test
  void aFunctionWhoseNameDiffersOnlyInLetterCaseIsReported() throws IOException {
    play(
        "return {\nUpdate = function() end,\nonTouch = function() end,\nhelper = function() end }");
    assertThat(game.faults())
        .containsExactlyInAnyOrder(
            "probe.lua:2: Update is never called. Name it update.",
            "probe.lua:3: onTouch is never called. Name it OnTouch.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
    self:send('OnDamage', self.entity)       | OnDamage takes a number, not an entity. The target is argument 3
    self:send('OnFire', self.entity)         | OnFire takes no value, not an entity. The target is argument 3
    self.friend = self                       | friend cannot hold a component or a record
    self.count = {}                          | count holds one value, not a list
    self.entity.position = vec3(0 / 0, 1, 2) | position must be three numbers, not 'NaN 1 2'
    self:destroy()                           | Probe has no member 'destroy'. Its entity has: write self.entity:destroy
    local v = vec3(vec3(1, 2, 3))            | vec3 needs numbers
    local v = vec3(1, 2, 3) / vec3(1, 2, 3)  | a vec3 can be divided only by a number
    """)
  void aValueOfTheWrongKindIsNamed(String line, String reason) throws IOException {
    update(line);
    assertThat(game.faults()).singleElement().asString().startsWith("probe.lua:2: " + reason);
  }

  @Test
  void aScriptInheritsFunctionsThroughItsMetatable() throws IOException {
    play(
        "local base = { update = function(self) self.note = 'base' end }; base.__index = base; return setmetatable({}, base)");
    run(1);
    assertThat(note()).isEqualTo("base");
  }
}

package org.orrery.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The thread's timeout only keeps a broken limit from hanging the suite. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SandboxTest extends ScriptedTest {
  @Test
  void aScriptHasNoFilesProcessesJavaOrLoading() throws IOException {
    update(
        """
        for _, name in ipairs { "io", "os", "java", "require", "package", "dofile", "loadfile", "load", "debug", "coroutine" } do
          assert(_G[name] == nil, name)
        end
        assert(string.dump == nil and ("").dump == nil and not getmetatable("") and not getmetatable(self))
        assert(next(self) == nil and type(self.entity) == "table")
        self.note = _VERSION
        """);
    assertThat(note()).isEqualTo("Lua 5.4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          while true do pcall(function() while true do end end) end | runs too long
          xpcall(function() while true do end end, function() while true do end end) | runs too long
          local t = {}; setmetatable(t, { __close = function() local a <close> = t; local b <close> = t; while true do end end }); local c <close> = t | runs too long
          while true do self:send("OnFire", nil, game.find("B")) end | runs too long
          while true do game.spawn("Bolt") end | runs too long
          table.move({}, 1, 1e15, 1) | runs too long
          table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 0) | runs too long
          local t = {}; while true do t[#t + 1] = {} end | 128 MB
          local s = "x"; while true do pcall(function() s = s .. s end) end | 128 MB
          local s = ("x"):rep(1 << 31) | 128 MB
          local s = (""):rep(1 << 50) | 128 MB
          local s = ("x"):rep(1 << 20); local t = {}; for i = 1, 5000 do t[i] = s end; table.concat(t) | 128 MB
          local s = ("x"):rep(1 << 16); s:gsub(".", s) | 128 MB
          local s = ("x"):rep(1 << 16); s:gsub(".", function() return s end) | 128 MB
          local s = ("a"):rep(5000); s:find(".-.-.-.-.-b") | could take too long
          setmetatable({}, { __gc = function() while true do end end }) | __gc
          """)
  void aRunawayScriptIsStoppedAndTheRestPlays(String lines, String reason) throws IOException {
    update(lines);
    run(1);
    assertThat(game.faults())
        .singleElement()
        .asString()
        .startsWith("probe.lua:2: ")
        .contains(reason);
    assertThat(named("B").component("Other").orElseThrow().values().number("count")).isEqualTo(2);
  }

  @Test
  void aLoopOnManyEntitiesIsNotWaitedForOnEach() throws IOException {
    update(
        "self.count = 1; while true do end",
        IntStream.range(0, 50).mapToObj(i -> entity(20, "C" + i, "")).toArray(String[]::new));
    assertThat(game.faults())
        .hasSize(2)
        .last()
        .asString()
        .endsWith("switched off on every entity.");
    assertThat(probe("C1").number("count")).isZero();
  }

  @Test
  void theSenderOfAnActionIsNotBlamedForAHearerThatLoops() throws IOException {
    shop.write("scripts/other.lua", "return { OnFire = function() while true do end end }");
    update("self:send('OnFire', nil, game.find('B')); self.count = 1");
    assertThat(game.faults()).singleElement().asString().startsWith("other.lua:1: ");
    assertThat(probe("A").number("count")).isEqualTo(1);
  }

  @Test
  void aSlowLeakEndsOnlyTheScriptThatHoldsTheMemory() throws IOException {
    update("kept = kept or {}; kept[#kept + 1] = ('x'):rep(1 << 21) .. #kept");
    run(99);
    assertThat(game.faults())
        .singleElement()
        .asString()
        .startsWith("probe.lua:2: ")
        .contains("128 MB");
    assertThat(named("B").component("Other").orElseThrow().values().number("count")).isEqualTo(100);
  }

  @Test
  void scriptsThatSetEachOtherOffForEverAreStopped() throws IOException {
    play("return { OnFire = function(self) self:send('OnFire'); self:send('OnFire') end }");
    send("OnFire", null, "A");
    assertThat(game.faults()).first().asString().startsWith("probe.lua:1: ");
    play("return { activate = function(self) game.spawn('Probe') end }");
    assertThat(game.faults()).first().asString().contains("keep setting each other off");
  }

  @Test
  void entitiesThatEachEndAndLeaveAnotherAreStopped() throws IOException {
    play(
        "return { load = function(self) self.entity:destroy() end,\ndispose = function() game.spawn('Probe') end }");
    run(2);
    assertThat(game.faults())
        .singleElement()
        .asString()
        .startsWith("probe.lua:2: entities keep ending and spawning others");
  }

  @Test
  void worldsThatEachSwitchToTheOtherAreStopped() throws IOException {
    shop.write(
        "scripts/probe.lua",
        "return { activate = function() game.switch_world(game.world == 'a' and 'b' or 'a') end }");
    load(
        "<save><worlds><world name='a'><entities>"
            + entity(20, "A", "")
            + "</entities></world><world name='b'><entities>"
            + entity(20, "B", "")
            + "</entities></world></worlds></save>");
    assertThat(game.faults())
        .singleElement()
        .asString()
        .startsWith("probe.lua:1: scripts may switch worlds at most 100 times in a step");
  }

  @Test
  void aScriptThatSpawnsTwoOfItselfIsStopped() throws IOException {
    play("return { activate = function(self) game.spawn('Probe'); game.spawn('Probe') end }");
    assertThat(game.faults()).last().asString().endsWith("switched off on every entity.");
  }
}

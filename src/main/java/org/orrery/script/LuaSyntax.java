package org.orrery.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.LuaException;
import party.iroiro.luajava.lua54.Lua54;

/** Compiles scripts without running them. */
public final class LuaSyntax {
  /** The size of the largest script. */
  public static final int MAX_BYTES = 1 << 20;

  /** The name that Lua knows every script by, and puts in front of its messages. */
  static final String CHUNK = "script";

  private static final Pattern PLACE = Pattern.compile(CHUNK + ":(\\d{1,9}): (.*)", Pattern.DOTALL);
  private static final byte BYTECODE_MARK = 0x1b;

  private LuaSyntax() {}

  /** The first syntax error in a script's bytes, if it has one. */
  public static Optional<ScriptError> check(Path file, byte[] source) {
    try (Lua lua = new Lua54()) {
      return compile(lua, file, source);
    }
  }

  /** Pushes a script as a function, or returns why it does not compile. */
  static Optional<ScriptError> compile(Lua lua, Path file, byte[] source) {
    if (source.length > MAX_BYTES) {
      return Optional.of(new ScriptError(file, 0, "a script may have at most 1 MB"));
    }
    // Lua's own file loader skips a byte order mark, but its loader of buffers does not.
    String text = new String(source, UTF_8).replaceFirst("^\\x{FEFF}", "");
    if (!text.isEmpty() && text.charAt(0) == BYTECODE_MARK) {
      return Optional.of(
          new ScriptError(file, 1, "this is compiled Lua, and only source text is run"));
    }
    int bad = text.indexOf(0xFFFD);
    if (bad >= 0) {
      int line = (int) text.substring(0, bad + 1).lines().count();
      return Optional.of(new ScriptError(file, line, "the text is not UTF-8. Save it as UTF-8"));
    }
    try {
      lua.load(direct(text), "=" + CHUNK);
      return Optional.empty();
    } catch (LuaException wrong) {
      return Optional.of(errorOf(file, 1, String.valueOf(wrong.getMessage())));
    }
  }

  /** Reads one of Lua's messages. {@code line} is used if the message names no line. */
  static ScriptError errorOf(Path file, int line, String message) {
    Matcher place = PLACE.matcher(message);
    return place.matches()
        ? new ScriptError(file, Integer.parseInt(place.group(1)), place.group(2))
        : new ScriptError(file, line, message);
  }

  /** A text in UTF-8, in the kind of buffer that native code can read. */
  static ByteBuffer direct(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
  }
}

package org.orrery.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.lua54.Lua54Consts;
import party.iroiro.luajava.lua54.Lua54Natives;

/**
 * Moves values between Java and a Lua stack, with the help of values.lua. It uses only raw
 * operations and protected calls, because a Lua error must never unwind through Java's frames.
 */
final class LuaValues {
  private static final int MAX_TEXT_BYTES = 1 << 16;
  private static final int MAX_ITEMS = 10_000;
  private static final int LUA_OK = 0;

  private final Lua lua;
  private final Lua54Natives natives;
  private final long state;
  private int proxies;
  private int makeProxy;
  private int makeVector;
  private int unwrap;

  LuaValues(Lua lua) {
    this.lua = lua;
    natives = (Lua54Natives) lua.getLuaNatives();
    state = lua.getPointer();
  }

  /** Finds the helpers in the table that main.lua returned, which is on top of the stack. */
  void connect() {
    proxies = reference("proxies");
    makeProxy = reference("proxy");
    makeVector = reference("vector");
    unwrap = reference("unwrap");
  }

  /** Keeps a field of the table on top of the stack, for {@code refGet}. */
  int reference(String field) {
    lua.getField(-1, field);
    return lua.ref();
  }

  void push(@Nullable Object value) {
    if (value == null) {
      lua.pushNil();
    } else if (value instanceof Double number) {
      pushNumber(number);
    } else if (value instanceof HostObject object) {
      pushObject(object);
    } else if (value instanceof Vector3dc vector) {
      lua.refGet(makeVector);
      pushNumber(vector.x());
      pushNumber(vector.y());
      pushNumber(vector.z());
      call(3, 1);
    } else if (value instanceof Long number) {
      lua.push(number.longValue());
    } else if (value instanceof Boolean flag) {
      lua.push(flag.booleanValue());
    } else if (value instanceof List<?> items) {
      lua.createTable(items.size(), 0);
      for (int i = 0; i < items.size(); i++) {
        push(items.get(i));
        lua.rawSetI(-2, i + 1);
      }
    } else if (value instanceof Map<?, ?> fields) {
      lua.createTable(0, fields.size());
      fields.forEach(
          (name, field) -> {
            push(name);
            push(field);
            lua.rawSet(-3);
          });
    } else {
      pushText(value.toString());
    }
  }

  /** JNI's own strings differ from UTF-8 in the null character and beyond U+FFFF. */
  private void pushText(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == 0 || Character.isSurrogate(text.charAt(i))) {
        lua.push(LuaSyntax.direct(text));
        return;
      }
    }
    lua.push(text);
  }

  private void pushObject(HostObject object) {
    lua.refGet(proxies);
    if (natives.lua_rawgeti(state, -1, object.serial()) == Lua54Consts.LUA_TNIL) {
      lua.pop(1);
      lua.refGet(makeProxy);
      lua.pushJavaObject(object);
      lua.push(object.serial());
      call(2, 1);
    }
    lua.replace(-2);
  }

  /** Reads the value at an index that counts from the bottom of the stack. */
  @Nullable Object read(int index) {
    return read(index, true);
  }

  private @Nullable Object read(int index, boolean mayBeList) {
    return switch (natives.lua_type(state, index)) {
      case Lua54Consts.LUA_TNONE, Lua54Consts.LUA_TNIL -> null;
      case Lua54Consts.LUA_TBOOLEAN -> lua.toBoolean(index);
      case Lua54Consts.LUA_TNUMBER ->
          lua.isInteger(index) ? (Object) lua.toInteger(index) : (Object) lua.toNumber(index);
      case Lua54Consts.LUA_TSTRING -> text(index);
      case Lua54Consts.LUA_TTABLE -> readTable(index, mayBeList);
      default ->
          throw new IllegalArgumentException(
              "a function cannot be given to the game, as a save could not hold it. For a timer, give the function's name");
    };
  }

  private Object readTable(int index, boolean mayBeList) {
    int first = lua.getTop() + 1;
    lua.refGet(unwrap);
    lua.pushValue(index);
    call(1, 3);
    int type = natives.lua_type(state, first);
    Object value;
    if (type == Lua54Consts.LUA_TNUMBER) {
      value = vector(first);
    } else if (type == Lua54Consts.LUA_TUSERDATA) {
      value = object(first);
    } else if (type == Lua54Consts.LUA_TTABLE && mayBeList) {
      value = readList(first);
    } else {
      throw new IllegalArgumentException(
          "a table that is given to the game must be a vec3, or a list without gaps or inner lists");
    }
    lua.pop(3);
    return value;
  }

  private List<Object> readList(int index) {
    long length = natives.lua_rawlen(state, index);
    if (length > MAX_ITEMS) {
      throw new IllegalArgumentException("a list may have at most 10,000 items");
    }
    List<Object> items = new ArrayList<>();
    for (int i = 1; i <= length; i++) {
      lua.rawGetI(index, i);
      Object item = read(lua.getTop(), false);
      if (item == null) {
        throw new IllegalArgumentException("a list cannot have a gap");
      }
      items.add(item);
      lua.pop(1);
    }
    return items;
  }

  HostObject object(int index) {
    return (HostObject) requireNonNull(natives.luaJ_toobject(state, index));
  }

  /** Reads three numbers in a row. */
  Vector3d vector(int first) {
    return new Vector3d(lua.toNumber(first), lua.toNumber(first + 1), lua.toNumber(first + 2));
  }

  /** Does not check for room. Each call has 20 free places, and {@code Sandbox} makes as many. */
  void pushNumber(double number) {
    natives.lua_pushnumber(state, number);
  }

  /** Like {@link #pushNumber}. */
  void pushInteger(long number) {
    natives.lua_pushinteger(state, number);
  }

  String text(int index) {
    if (natives.lua_rawlen(state, index) > MAX_TEXT_BYTES) {
      throw new IllegalArgumentException(
          "a string that is given to the game may have at most 64 KB");
    }
    ByteBuffer bytes = lua.toDirectBuffer(index);
    return bytes == null ? "" : UTF_8.decode(bytes).toString();
  }

  /** Calls one of the functions of values.lua. Only a limit can make it fail. */
  private void call(int arguments, int results) {
    if (natives.lua_pcall(state, arguments, results, 0) != LUA_OK) {
      throw new IllegalArgumentException(String.valueOf(lua.toString(-1)));
    }
  }
}

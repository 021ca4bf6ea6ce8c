package org.orrery.ui.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.orrery.model.lua.LuaToken;

/** Colours Lua text, whether or not it is valid. */
final class LuaColours {
  private LuaColours() {}

  /**
   * The styles of a range of a text. What comes before it is read too, as a comment may start
   * there.
   */
  static StyleSpans<Collection<String>> of(String text, int start, int end) {
    StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
    int at = start;
    for (LuaToken token : LuaToken.in(text.substring(0, end))) {
      if (token.end() > start
          && token.kind() != LuaToken.Kind.NAME
          && token.kind() != LuaToken.Kind.SYMBOL) {
        int from = Math.max(start, token.start());
        spans.add(List.of(), from - at);
        spans.add(
            List.of("lua-" + token.kind().name().toLowerCase(Locale.ROOT)), token.end() - from);
        at = token.end();
      }
    }
    return spans.add(List.of(), end - at).create();
  }
}

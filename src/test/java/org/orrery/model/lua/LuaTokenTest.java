package org.orrery.model.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LuaTokenTest {
  private static List<String> tokens(String source) {
    return LuaToken.in(source).stream()
        .map(each -> each.line() + " " + each.kind() + " " + each.text())
        .toList();
  }

  @Test
  void stringsAndCommentsHideWhatIsInThem() {
    assertThat(tokens("a --[==[ ]]\r\n]==] 'it\\'s -- x' [[\rb]] -- \"c\nend"))
        .containsExactly(
            "1 NAME a",
            "1 COMMENT  ]]\r\n",
            "2 STRING it\\'s -- x",
            "2 STRING \rb",
            "3 COMMENT -- \"c",
            "4 KEYWORD end");
  }

  @Test
  void joiningIsNotAFieldAndAnExponentKeepsItsSign() {
    assertThat(tokens("a..b 1e-3 0xe-1"))
        .containsExactly(
            "1 NAME a",
            "1 SYMBOL ..",
            "1 NAME b",
            "1 NUMBER 1e-3",
            "1 NUMBER 0xe",
            "1 SYMBOL -",
            "1 NUMBER 1");
  }

  @Test
  void anUnfinishedStringEndsWithItsLine() {
    assertThat(tokens("'a\nb \"c\\")).containsExactly("1 STRING a", "2 NAME b", "2 STRING c\\");
  }
}

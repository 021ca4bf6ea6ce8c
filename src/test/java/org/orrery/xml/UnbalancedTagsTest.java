package org.orrery.xml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.document.Content;

class UnbalancedTagsTest {
  private static XmlException fault(String text) {
    return ((Content.Text) Content.of(text)).fault();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <r>~ <a n='1'/>~ <a n='2'> ~ <a n='3'/>~</r> | 3 | 2 | <a> is never closed, so </r> on line 5 does not match. It probably needs '/>' | <r>~ <a n='1'/>~ <a n='2'/> ~ <a n='3'/>~</r>
          <r>~ <a n='1'>~ <a n='2'>~ </a>~</r>  | 2 | 2 | It probably needs </a> before line 3. | <r>~ <a n='1'>~ </a>~ <a n='2'>~ </a>~</r>
          <a>~ <a>~  <b/>~</a>                  | 2 | 2 | <a> is never closed, so the file ends too soon. | <a>~ <a>~  <b/>~ </a>~</a>
          <r><a>Ace<b>1</b></r>                 | 1 | 4 | <a> is never closed | <r><a>Ace</a><b>1</b></r>
          <r>~ <a>Ace<a>~</r>                   | 2 | 8 | this tag lacks the '/' of </a> | <r>~ <a>Ace</a>~</r>
          <r>~<a>~<b/>~</r>                     | 4 | 1 | </r> does not close <a>, open since line 2. | <r>~<a>~<b/>~</a>~</r>
          <r>~ <size>1</sise>~</r>              | 2 | 9 | </sise> does not close <size> | <r>~ <size>1</size>~</r>
          <r>~ <a/>~ </b>~</r>                  | 3 | 2 | </b> closes nothing | <r>~ <a/>~</r>
          <a>~ <a>~ </a>~ </a>~ <b/>~</a>       | 4 | 2 | </a> closes nothing | <a>~ <a>~ </a>~ <b/>~</a>
          <r>~ <a n='1'/>~  <b/>~ </a>~</r>     | 2 | 2 | <a> ends itself with '/>', so </a> on line 4 closes nothing. | <r>~ <a n='1'>~  <b/>~ </a>~</r>
          """)
  void theErrorIsAtTheTagThatCausesItAndItsRepairKeepsTheLayout(
      String text, int line, int column, String reason, String mended) {
    for (String newline : List.of("\n", "\r\n", "\r")) {
      XmlException fault = fault(text.replace("~", newline));
      assertThat(fault.reason()).contains(reason);
      assertThat(fault.position()).isEqualTo(new Position(line, column));
      assertThat(fault.repair().text().get()).isEqualTo(mended.replace("~", newline));
      assertThat(fault.repair().certain()).isFalse();
    }
  }

  @Test
  void tagsThatOverlapHaveNoRepair() {
    assertThat(fault("<a><b></a></b>").repair()).isNull();
  }

  @Test
  void anyHalfTypedTextHasAnErrorWhoseRepairChangesIt() {
    List<String> pieces =
        List.of(
            "<a>",
            "</a>",
            "<b x='1'>",
            "</b>",
            "<a/>",
            "\n",
            " ",
            "x",
            "<!--",
            "-->",
            "</",
            "<b x=",
            "“",
            "\"",
            ">",
            "</A",
            "\u00A0");
    Random random = new Random(7);
    for (int round = 0; round < 50_000; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(12), 0, pieces.size()).forEach(i -> text.append(pieces.get(i)));
      if (Content.of(text.toString()) instanceof Content.Text broken
          && broken.fault().repair() != null) {
        assertThat(broken.fault().repair().text().get()).isNotEqualTo(text.toString());
      }
    }
  }
}

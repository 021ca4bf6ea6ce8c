package org.orrery.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.orrery.check.rule.Problem;
import org.orrery.edit.refactor.RetypeMember;
import org.orrery.model.ClassMember;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.schema.ValueType;
import org.orrery.testing.WorkshopTest;

/** Reads hints from a schema, and places the points of a curve. */
class CurveTest extends WorkshopTest {
  private Member ramp(String attributes, String... points) {
    shop.write(
            "ramp.schema.xml",
            "<schema><class name='Engine'><member name='ramp' "
                + attributes
                + "/></class></schema>")
        .write(
            "ramp.entity.xml",
            "<entities><entity type='30' class='Engine'>"
                + Stream.of(points)
                    .map(each -> "<ramp>" + each + "</ramp>")
                    .collect(Collectors.joining())
                + "</entity></entities>");
    return Members.find(shop.descriptor(30), MemberPath.of("ramp"));
  }

  @Test
  void aPointStaysBetweenItsNeighboursAndWithinTheLimits() {
    Curve curve =
        new Curve(
            ramp(
                "type='vec2' list='true' min='0' max='1' show='curve'",
                "0 0",
                "0.333 0.2",
                "oops",
                "0.8 1"));
    assertThat(curve.points()).extracting(Curve.Point::index).containsExactly(0, 1, 3);
    assertThat(curve.across()).isEqualTo(new Curve.Range(0, 1, 0.2));
    assertThat(curve.textAt(0, false, 0.7, 1.4)).isEqualTo("0.333 1");
    assertThat(curve.indexFor(0.1)).isEqualTo(1);
    assertThat(curve.textAt(1, true, 0.1234, -3)).isEqualTo("0.12 0");
    assertThat(curve.indexFor(0.9)).isEqualTo(4);
  }

  @Test
  void axesWithoutLimitsLeaveRoomAndANewItemContinuesTheCurve() {
    Member ramp = ramp("type='vec2' list='true' show='curve'", "1 -30", "10 200");
    assertThat(new Curve(ramp).across()).isEqualTo(new Curve.Range(0, 12, 2));
    assertThat(new Curve(ramp).up().gridLines()).containsExactly(-50, 0, 50, 100, 150, 200, 250);
    assertThat(MemberNumbers.next(ramp)).isEqualTo("19 430");
  }

  @Test
  void aHintThatDoesNotSuitIsAProblemAndIsIgnored() {
    assertThat(ramp("type='vec3' list='true' show='curve'").def().hint()).isNull();
    assertThat(shop.problems())
        .extracting(Problem::message)
        .singleElement()
        .asString()
        .contains(
            "A curve needs a list of vec2, so ramp is not drawn. It can be shown as a point or a path.");
  }

  @Test
  void retypingDropsAHintThatNoLongerSuits() {
    ramp("type='float' show='radius'", "2");
    ClassMember member = ClassMember.of(shop.descriptor(30), MemberPath.of("ramp"));
    assertThat(shop.refactor(new RetypeMember(shop.model(), member, ValueType.INT, false)))
        .isEmpty();
    assertThat(shop.refactor(new RetypeMember(shop.model(), member, ValueType.STRING, false)))
        .singleElement()
        .asString()
        .contains("no longer be shown as a radius");
    assertThat(shop.codes()).isEmpty();
  }
}

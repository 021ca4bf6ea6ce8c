package org.orrery.session.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.group;
import static org.orrery.testing.Xml.part;
import static org.orrery.testing.Xml.parts;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.target;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;

class RepeatToolTest extends ToolTest {
  private void repeat(String pattern, String... names) {
    select(names);
    tools.open(new RepeatTool(tools));
    option("pattern", pattern);
  }

  @Test
  void aLineIsPreviewedWithoutAnEditAndAppliedAsOneStep() {
    String before = save(FLOOR, crate("Torch", at("-4 3 0.7")));
    open(TEMPLATE, before);
    tools.surfaces().setSnapToGrid(true);
    repeat("line", "Torch");
    drag(over(4.2, 1, 0.9));
    option("count", "6/2");
    assertThat(drawn()).isEqualTo(4);
    assertThat(shop.text(TEMPLATE)).isEqualTo(before);
    tools.openTool().confirm();
    assertThat(shop.text(TEMPLATE))
        .isEqualTo(
            save(
                FLOOR,
                crate("Torch", at("-4 3 0.7")),
                crate("Torch 2", at("0 3 0.7")),
                crate("Torch 3", at("4 3 0.7"))));
    assertThat(drawn()).isEqualTo(4);
    assertThat(workspace.selection().entities()).hasSize(3);
    shop.undo();
    assertThat(shop.text(TEMPLATE)).isEqualTo(before);
  }

  @Test
  void escapeOrAnotherFileRemovesThePreview() {
    open(TEMPLATE, save(crate("A")));
    repeat("grid", "A");
    assertThat(drawn()).isEqualTo(9);
    tools.escape();
    assertThat(drawn()).isOne();
    repeat("grid", "A");
    workspace.show(shop.file(LIBRARY).document());
    assertThat(tools.openTool()).isNull();
    workspace.show(shop.file(TEMPLATE).document());
    assertThat(drawn()).isOne();
    assertThat(workspace.history().undoName()).isNull();
  }

  @Test
  void referencesStayWithinEachCopyOrKeepTheirOutsideTarget() {
    open(
        TEMPLATE,
        save(crate("Boss"), crate("Door", target("Boss")), crate("Lever", target("Door"))));
    repeat("line", "Lever", "Door");
    tools.openTool().confirm();
    assertThat(shop.file(TEMPLATE).root().children())
        .extracting(Entity::name)
        .startsWith("Boss", "Door", "Lever", "Door 2", "Lever 2", "Door 3");
    for (String number : List.of("", " 2", " 5")) {
      assertThat(shop.target(shop.entity("Lever" + number), "target"))
          .isSameAs(shop.entity("Door" + number));
      assertThat(shop.target(shop.entity("Door" + number), "target")).isSameAs(shop.entity("Boss"));
    }
  }

  @Test
  void copiesInASaveGetTheNextIdsHoweverOftenThePreviewChanged() {
    open(SAVE, save(entity("type=\"11\" class=\"Ship\" id=\"1\"", "A")));
    repeat("grid", "A");
    option("columns", "2");
    option("rows", "2");
    option("stepZ", "-3");
    tools.openTool().confirm();
    assertThat(shop.entity("A 4").id()).hasToString("4");
    assertAt("A 4", 1, 0, -3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"left", "right"})
  void aRingTurnsItsCopiesUnderATurnedAndScaledParent(String handedness) {
    shop.write("orrery.xml", "<orrery handedness='" + handedness + "'/>");
    open(
        TEMPLATE,
        save(
            group(
                "G",
                "<rotation>0 90 0</rotation>",
                "<scale>2 2 2</scale>",
                crate("A", at("0 0 2.35")))));
    tools.surfaces().setSnapToGrid(true);
    repeat("ring", "G/A");
    drag(over(0.2, 0, 0.3));
    option("count", "4");
    option("rise", "1");
    tools.openTool().confirm();
    assertAt("G/A 2", 0, 1, -4.7);
    assertAt("G/A 3", -4.7, 2, 0);
    assertThat(shop.value(shop.entity("G/A 3"), "rotation")).isEqualTo("0 180 0");
    assertThat(shop.value(shop.entity("G/A 3"), "scale")).isEqualTo("1 1 1");
  }

  @Test
  void aPathIsClickedOutCorrectedAndClosed() {
    open(TEMPLATE, save(crate("A")));
    tools.surfaces().setSnapToGrid(true);
    repeat("path", "A");
    drag(over(4, 0, 0));
    drag(over(-7, 0, -7));
    tools.openTool().removeLast();
    drag(over(4, 0, 6));
    drag(over(4, 0, 6), over(4, 0, 4));
    drag(over(0, 0, 4));
    drag(over(0, 0, 0));
    option("count", "8");
    tools.openTool().confirm();
    assertAt("A 4", 4, 0, 2);
    assertAt("A 8", 0, 0, 2);
    assertThat(shop.value(shop.entity("A 4"), "rotation")).isEqualTo("0 -90 0");
    assertThat(workspace.selection().entities()).hasSize(8);
  }

  @Test
  void partsOfAGroupAreRepeatedWithTheirChildren() {
    open(GROUP, parts(part("hull", ""), part("gun", "hull", "11"), part("tip", "gun")));
    repeat("line", "hull/gun");
    option("spacing", "2");
    tools.openTool().confirm();
    assertAt("hull/gun 5/tip 5", 8, 0, 0);
  }

  @Test
  void badNumbersAndTooManyCopiesAreRefused() {
    open(TEMPLATE, save(crate("A")));
    repeat("grid", "A");
    for (String typed : List.of("0", "2.5", "many", "1/0", "")) {
      assertThatThrownBy(() -> option("rows", typed)).isInstanceOf(Refusal.class);
    }
    option("rows", "10000");
    option("columns", "10000");
    assertThat(drawn()).isOne();
    assertThatThrownBy(tools.openTool()::confirm).hasMessageContaining("at most 10,000 entities");
  }
}

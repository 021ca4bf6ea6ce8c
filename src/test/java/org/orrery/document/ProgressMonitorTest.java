package org.orrery.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.orrery.edit.MemberEdits;
import org.orrery.model.MemberPath;
import org.orrery.testing.WorkshopTest;

class ProgressMonitorTest extends WorkshopTest {
  @Test
  void aPauseAdmitsNoOtherEditAndACancelHoldsEvenIfTheEditSwallowsIt() {
    shop.write(SAVE, "<save><entity type=\"4\" id=\"1\"><name>A</name></entity></save>");
    Map<String, String> before = shop.texts();
    History history = shop.project().history();
    Consumer<Transaction> speedUp =
        edit -> MemberEdits.set(edit, shop.entity("A"), MemberPath.of("speed"), "9");
    history.setProgressMonitor(
        new ProgressMonitor() {
          @Override
          public void processPendingEvents() {
            assertThatThrownBy(() -> history.run("Another", speedUp)).isInstanceOf(Refusal.class);
            throwIfCancelled();
          }

          @Override
          public void throwIfCancelled() {
            throw new Refusal(CANCELLED);
          }
        });
    assertThatThrownBy(
            () ->
                history.run(
                    "Stubborn",
                    edit ->
                        assertThatThrownBy(() -> speedUp.accept(edit))
                            .hasMessage(ProgressMonitor.CANCELLED)))
        .hasMessage(ProgressMonitor.CANCELLED);
    assertThat(shop.texts()).isEqualTo(before);

    history.runUninterruptibly("From disk", speedUp);
    assertThat(shop.value(shop.entity("A"), "speed")).isEqualTo("9");
  }
}

package org.orrery.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.orrery.check.rule.Problem;
import org.orrery.testing.WorkshopTest;

class LongChainsTest extends WorkshopTest {
  @Test
  void anEditAtTheTopOfALongChainOfDescriptorsReachesItsEnd() {
    shop.write(
        "chain.entity.xml",
        "<entities><entity type='1000' class='Entity' transient='true'><hp>1</hp></entity>"
            + IntStream.range(1001, 4000)
                .mapToObj(i -> "<entity type='%d' extends='%d'/>".formatted(i, i - 1))
                .collect(Collectors.joining())
            + "</entities>");
    shop.set(shop.descriptor(1000), "hp", "7");

    assertThat(shop.value(shop.descriptor(3999), "hp")).isEqualTo("7");
    assertThat(shop.descriptor(3999).blueprint().isTransient()).isTrue();
    assertThat(shop.descriptor(3999).blueprint().chain())
        .hasSize(3000)
        .endsWith(shop.descriptor(1001), shop.descriptor(1000));
  }

  @Test
  void aClassMayExtendAThousandOthers() {
    shop.write(
        "chain.schema.xml",
        "<schema><class name='C0'/>"
            + IntStream.rangeClosed(1, 1001)
                .mapToObj(i -> "<class name='C%d' extends='C%d'/>".formatted(i, i - 1))
                .collect(Collectors.joining())
            + "</schema>");
    assertThat(shop.problems())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .startsWith("C1001 extends a chain of more than 1,000");
  }
}

package org.orrery.xml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ChildIndexTest {
  @Test
  void aWideElementFindsItsChildrenByNameThroughRandomEdits() {
    Random random = new Random(23);
    Element parent = new Element("parent");
    for (int i = 0; i < 3000; i++) {
      List<Element> all = parent.children();
      Element some = all.isEmpty() ? null : all.get(random.nextInt(all.size()));
      String name = random.nextBoolean() ? "common" : "n" + random.nextInt(60);
      int edit = some == null ? 0 : random.nextInt(6);
      if (edit == 4) {
        parent.remove(some);
      } else if (edit == 5) {
        some.setTag(new Element(name).tag());
      } else {
        parent.insert(new Element(name), edit < 2 ? null : some);
      }

      List<Element> expected = parent.children().stream().filter(child -> child.is(name)).toList();
      assertThat(parent.children(name)).isEqualTo(expected);
      assertThat(parent.child(name)).isSameAs(expected.isEmpty() ? null : expected.get(0));
    }
  }
}

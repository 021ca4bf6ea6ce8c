package org.orrery.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.check.Checker;
import org.orrery.check.rule.Problem;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.edit.CopyEdits;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.edit.RandomEdits;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.refactor.Refactorings;
import org.orrery.edit.variant.PushDifferences;
import org.orrery.edit.variant.RevertDifferences;
import org.orrery.edit.variant.VariantDifference;
import org.orrery.edit.variant.VariantEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberPath;
import org.orrery.testing.Workshop;
import org.orrery.testing.Xml;
import org.orrery.xml.Element;

/** Random edits of a base and of a chain of two variants. */
class VariantPropertiesTest {
  private static final String WORST = "worst.newgame.xml";
  private static final List<String> FILES = List.of(VariantsTest.BASE, VariantsTest.HARD, WORST);
  private static final int SEEDS = Integer.getInteger("seeds", 15);

  @TempDir Path folder;

  @Test
  void resultsEqualThoseOfAFreshOpeningAndUndoRestoresEveryByte() {
    for (int seed = 0; seed < SEEDS; seed++) {
      try (Workshop shop =
          VariantsTest.game(folder.resolve("game" + seed))
              .write(WORST, "<save extends='hard.newgame.xml'>\n</save>\n")) {
        Random random = new Random(seed);
        Map<String, String> start = shop.texts();
        List<String> shapes =
            FILES.stream().map(name -> shape(shop.file(name).document().top())).toList();
        for (int step = 0; step < 25; step++) {
          String where = "seed " + seed + ", step " + step;
          try {
            edit(shop, shop.file(FILES.get(random.nextInt(3))), random, where);
          } catch (Refusal refused) {
            assertThat(refused).hasMessageEndingWith(".");
          }
          for (String name : FILES) {
            assertThat(shape(shop.file(name).document().top()))
                .as(
                    "%s: %s",
                    where + " in " + name, FILES.stream().skip(1).map(shop::text).toList())
                .isEqualTo(fresh(shop, name));
          }
        }
        assertThat(
                messages(
                    new Checker(shop.model(), shop.project().locator(), null).problems().all()))
            .as("seed %d", seed)
            .isEqualTo(messages(shop.problems()));
        while (shop.project().history().undoName() != null) {
          shop.undo();
        }
        assertThat(shop.texts()).isEqualTo(start);
        assertThat(FILES.stream().map(name -> shape(shop.file(name).document().top())))
            .isEqualTo(shapes);
      }
    }
  }

  @Test
  void editsOfEveryKindLeaveAVariantAsAFreshOpeningReadsIt() {
    for (int seed = 0; seed < SEEDS; seed++) {
      try (Workshop shop =
          Workshop.withShips(folder.resolve("ships" + seed))
              .write(
                  VariantsTest.BASE,
                  Xml.save(
                      Xml.ship("Kite", Xml.ship("Wren")), Xml.ship("Owl", "<target>Wren</target>")))
              .write(
                  VariantsTest.HARD,
                  "<save extends='base.newgame.xml'><change entity='Owl'><speed>2</speed></change></save>")) {
        Map<String, String> start = shop.texts();
        RandomEdits edits = new RandomEdits(seed, shop.project());
        for (int step = 0; step < 40; step++) {
          catchThrowableOfType(Refusal.class, () -> shop.edit(edits::make));
          EntityFile hard = shop.model().file(shop.path(VariantsTest.HARD));
          if (hard != null
              && VariantEdits.baseOf(hard) != null
              && shop.model().files().stream().allMatch(file -> file.document().fault() == null)) {
            assertThat(shape(hard.document().top()))
                .as("seed %d, step %d: %s", seed, step, shop.text(VariantsTest.HARD))
                .isEqualTo(fresh(shop, VariantsTest.HARD));
          }
        }
        while (shop.project().history().undoName() != null) {
          shop.undo();
        }
        assertThat(shop.texts()).isEqualTo(start);
      }
    }
  }

  private static void edit(Workshop shop, EntityFile file, Random random, String where) {
    List<Entity> all = file.entities().stream().filter(Entity::isMovable).toList();
    Entity entity = all.isEmpty() ? file.root() : all.get(random.nextInt(all.size()));
    Entity other = all.isEmpty() ? file.root() : all.get(random.nextInt(all.size()));
    Place place = all.isEmpty() || random.nextBoolean() ? Place.lastIn(other) : Place.before(other);
    List<VariantDifference> differences = new ArrayList<>(VariantDifference.in(file));
    differences.removeIf(each -> random.nextBoolean());
    AssetLocator locator = shop.project().locator();
    int choice = all.isEmpty() ? 0 : random.nextInt(differences.isEmpty() ? 9 : 11);

    if (choice == 9) {
      shop.refactor(new RevertDifferences(differences, locator));
      return;
    }
    String before = shape(file.document().top());
    if (choice == 10) {
      shop.refactor(new PushDifferences(differences, locator));
      assertThat(withoutReferences(shape(file.document().top())))
          .as("a push at %s: %s", where, FILES.stream().skip(1).map(shop::text).toList())
          .isEqualTo(withoutReferences(before));
      return;
    }
    String wanted =
        shop.call(
            edit -> {
              switch (choice) {
                case 0 -> TreeEdits.addInstance(edit, shop.descriptor(13), place);
                case 1 -> TreeEdits.delete(edit, List.of(entity));
                case 2, 3 -> TreeEdits.move(edit, List.of(entity), place);
                case 4 -> CopyEdits.duplicate(edit, List.of(entity));
                case 5 ->
                    Refactorings.renaming(
                            entity,
                            List.of("Rat", "Hall", "A/B", "Imp").get(random.nextInt(4)),
                            locator)
                        .apply(edit, loss -> {});
                case 6 -> MemberEdits.reset(edit, entity, MemberPath.of("level"));
                case 7 ->
                    MemberEdits.set(
                        edit, entity, MemberPath.parse("Health.health"), "" + random.nextInt(3));
                default ->
                    MemberEdits.set(edit, entity, MemberPath.of("level"), "" + random.nextInt(4));
              }
              return shape(file.document().top());
            });
    assertThat(shape(file.document().top()))
        .as(
            "edit %d is stored whole at %s: %s",
            choice, where, FILES.stream().skip(1).map(shop::text).toList())
        .isEqualTo(wanted);
  }

  private static String withoutReferences(String shape) {
    return shape.replaceAll("leader=[^\\x01]*", "");
  }

  private static String fresh(Workshop shop, String name) {
    Path path = shop.file(name).document().path();
    return shape(
        Document.of(
                path,
                Variants.flatten(
                    path,
                    shop.file(name).document().bytes(),
                    Variants.Kind.HIERARCHY,
                    base -> shop.model().file(base).document().bytes()))
            .top());
  }

  /** Every value and the order of the entities, without layout. */
  private static String shape(Element element) {
    Element entity = element.isTop() ? element.firstElement() : element;
    return new TreeMap<>(OwnValues.signatures(entity))
        + Structure.childrenOf(entity).stream()
            .map(VariantPropertiesTest::shape)
            .collect(Collectors.joining(" ", "(", ")"));
  }

  private static List<String> messages(List<Problem> problems) {
    return problems.stream()
        .map(each -> each.document().fileName() + each.message())
        .sorted()
        .toList();
  }
}

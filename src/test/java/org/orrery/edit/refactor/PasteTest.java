package org.orrery.edit.refactor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.group;
import static org.orrery.testing.Xml.part;
import static org.orrery.testing.Xml.parts;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

class PasteTest extends WorkshopTest {
  private static final String OTHER = "other.save.xml";

  private CopiedEntities copy(String... titles) {
    return CopiedEntities.of(
        Stream.of(titles).map(shop::entity).toList(), shop.project().locator());
  }

  private CopiedEntities cut(Entity entity) {
    CopiedEntities clip = CopiedEntities.of(List.of(entity), shop.project().locator());
    shop.edit(edit -> TreeEdits.delete(edit, List.of(entity)));
    return clip;
  }

  private Paste paste;

  private List<String> paste(CopiedEntities clip, Entity parent) {
    paste = new Paste(clip, Place.lastIn(parent), shop.project().locator());
    return shop.refactor(paste);
  }

  private Entity pasted() {
    return paste.pasted().get(0);
  }

  @Test
  void anIdFromAnotherFileIsClearedAndSaidSo() {
    shop.write(
            SAVE,
            save(
                ship(1, "Lever", target(2), "<escorts>2</escorts><escorts>1</escorts>"),
                ship(2, "Gate")))
        .write(OTHER, save(ship(1, "Crate"), ship(2, "Bomb")));

    assertThat(paste(copy("Lever"), shop.file(OTHER).root()))
        .containsExactlyInAnyOrder(
            "The target of 'Lever' led to 'Gate' in game.save.xml. It will be cleared.",
            "The escorts of 'Lever' led to 'Gate' in game.save.xml. It will be cleared.");

    assertThat(shop.value(pasted(), "target")).isEmpty();
    assertThat(Members.find(pasted(), MemberPath.of("escorts")).values()).containsExactly("3");
    assertThat(pasted().id()).hasToString("3");
  }

  @Test
  void aReferenceGoesToTheOtherFilesNamesakeAndSaysSo() {
    shop.write(SAVE, save(ship(1, "Lever", target(2)), ship(2, "Gate")))
        .write(OTHER, save(ship(2, "Bomb"), ship(7, "Gate")));

    assertThat(paste(copy("Lever"), shop.file(OTHER).root()))
        .containsExactly(
            "The target of 'Lever' led to 'Gate' in game.save.xml. It will lead to 'Gate' in this file.");
    assertThat(shop.value(pasted(), "target")).isEqualTo("7");
  }

  @Test
  void anIdInTextFromElsewhereIsReported() {
    shop.write(SAVE, save(ship(2, "Bomb")));

    assertThat(paste(new CopiedEntities(ship(9, "Lever", target(2))), shop.file(SAVE).root()))
        .containsExactly("The target of 'Lever' is the id 2, which in this file is 'Bomb'.");
  }

  @Test
  void aBrokenReferenceDoesNotFindAnEntityThatBringsItsId() {
    shop.write(SAVE, save(ship(5, "Lever", target(5))))
        .write(OTHER, save(ship(1, "Crate", target(5))));

    assertThat(paste(copy("Lever"), shop.file(OTHER).root())).isEmpty();
    assertThat(shop.target(shop.entity("Crate"), "target")).isNull();
    assertThat(shop.target(pasted(), "target")).isSameAs(pasted());
  }

  @Test
  void cuttingAndPastingInATemplateKeepsTheReferencesBothWays() {
    shop.write(
        TEMPLATE,
        save(
            group("Hall", ship("Lever", target("Gate")), ship("Gate")),
            group("Yard", ship("Gate"), ship("Lever")),
            ship("Guard", target("Hall/Lever"))));
    Entity gate = shop.entity("Hall/Gate");

    assertThat(paste(cut(shop.entity("Hall/Lever")), shop.entity("Yard"))).isEmpty();
    assertThat(shop.target(pasted(), "target")).isSameAs(gate);
    assertThat(shop.target(shop.entity("Guard"), "target")).isSameAs(pasted());
  }

  @Test
  void pathsLeadToTheSameFilesFromAnotherFolder() {
    shop.write("poster.png", "black")
        .write("levels/poster.png", "red")
        .write("levels/ship.ent", parts(part("hull", "")))
        .write("ship.ent", parts(part("other", "")))
        .write(
            "levels/far.entity.xml",
            "<entities><entity type='9' class='Sprite' label='Poster'><image>poster.png</image><group>ship.ent</group>"
                + "<art kinds='Texture;poster.png'/></entity></entities>");

    assertThat(paste(cut(shop.descriptor(9)), shop.file(LIBRARY).root())).isEmpty();
    assertThat(shop.text(LIBRARY))
        .contains(
            "<image>levels/poster.png<", "<group>levels/ship.ent<", "'Texture;levels/poster.png'");
  }

  @Test
  void aPartsPropertyThatWouldFindAnotherPartIsReported() {
    shop.write(
            GROUP,
            parts(
                part("hull", ""),
                part("mast", "hull"),
                part("gun", "hull", "Entity", "aim entity mast")))
        .write("tower.ent", parts(part("base", ""), part("mast", "base")));

    assertThat(paste(copy("gun"), shop.entity("base")))
        .containsExactly(
            "The aim of 'gun' led to 'mast' in ship.ent. It will lead to 'mast' in this file.");
  }

  @Test
  void aTypeThatAnotherProjectUsesOtherwiseIsReported(@TempDir Path elsewhere) {
    shop.write(SAVE, save(ship(1, "Hawk")));
    try (Workshop other =
        new Workshop(elsewhere)
            .write(LIBRARY, "<entities><entity type='4' class='Light' label='Sun'/></entities>")
            .write(SAVE, "<save/>")) {
      assertThat(
              other.refactor(
                  new Paste(
                      copy("Hawk"),
                      Place.lastIn(other.file(SAVE).root()),
                      other.project().locator())))
          .containsExactly("Type 4 was 'Fighter', but here it is 'Sun'.");
    }
  }
}

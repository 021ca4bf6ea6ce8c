package org.orrery.edit.refactor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.group;
import static org.orrery.testing.Xml.part;
import static org.orrery.testing.Xml.parts;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.edit.Place;
import org.orrery.edit.files.MoveFile;
import org.orrery.layout.MoveEntities;
import org.orrery.model.Entity;
import org.orrery.testing.WorkshopTest;

/**
 * After a move or a rename, a name or path leads where it did, or the preview says that it cannot.
 */
class KeptTargetsTest extends WorkshopTest {
  private static final String SENTRY =
      parts(part("base", ""), part("eye", "base", "Entity", "watches entity Keeper"));
  private static final String CARRIER_AT = entity("type=\"9\"", "Tower");

  private List<String> move(String from, String to) {
    return shop.refactor(
        new MoveFile(shop.model(), shop.project().locator(), shop.path(from), shop.path(to)));
  }

  private static String sprite(String inside) {
    return "<entities><entity type='9' class='Sprite'>" + inside + "</entity></entities>";
  }

  @Test
  void aMovedAssetDoesNotShadowAnother() {
    shop.write("art/flag.png", "red")
        .write("art/new.png", "blue")
        .write("ships/s.entity.xml", sprite("<image>art/flag.png</image>"));

    assertThat(move("art/new.png", "ships/art/Flag.png")).isEmpty();
    assertThat(shop.text("ships/s.entity.xml")).contains("<image>../art/flag.png<");
  }

  @Test
  void aPathInsideALongerValueFollows() {
    shop.write("Models/Box.obj", "v 0 0 0")
        .write(
            "scene.xml",
            "<scene><a value='Model;Models/Box.obj'/><b>Models/Box.obj, Models/Box.obj.bak\n  lod Models/Box.obj</b></scene>");

    assertThat(move("Models/Box.obj", "Models/Crate.obj")).isEmpty();
    assertThat(shop.text("scene.xml"))
        .isEqualTo(
            "<scene><a value='Model;Models/Crate.obj'/><b>Models/Crate.obj, Models/Box.obj.bak\n  lod Models/Crate.obj</b></scene>");
    assertThat(move("Models/Crate.obj", "Models/Old Crate.obj"))
        .singleElement()
        .asString()
        .contains("the new path would split");
  }

  @Test
  void aPathBesideAFragmentOrASchemeFollowsAndAFoldersIsListed() {
    shop.write("tex/a.png", "red")
        .write(
            "x.xml",
            "<x><a>tex/a.png#top</a><b>file:tex/a.png</b><c>/tex/a.png</c><d>tex/</d></x>");

    assertThat(move("tex", "art")).hasSize(2);
    assertThat(shop.text("x.xml"))
        .isEqualTo("<x><a>art/a.png#top</a><b>file:art/a.png</b><c>/tex/a.png</c><d>tex/</d></x>");
  }

  @Test
  void aPathThatMayStartFromAnotherFolderOrLackItsExtensionIsListed() {
    shop.write("Textures/Things/Steel.png", "grey")
        .write("defs.xml", "<d><a>Things/Steel</a><b>Things/Steel.png</b><c>Stuff/Steel</c></d>");

    assertThat(move("Textures/Things/Steel.png", "Textures/Things/Iron.png"))
        .satisfiesExactly(
            loss -> assertThat(loss).contains("'Things/Steel.png'", "from some other folder"),
            loss -> assertThat(loss).contains("'Things/Steel'", "without its extension"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          art/ship.gltf | {"uri":"my%20h%C3%BCll.png"} | art/my hüll.png | art/plain.png
          art/ship.gltf | {"uri":"tex\\/h\\u00fcll.png"} | art/tex/hüll.png | art/hüll.png
          art/mats/ship.mtl | map_Kd -s 1 1 1 ../my hull.png | art/my hull.png | art/plain.png
          art/ship/ship.mtl | map_Kd art/ship/hull.png | art/ship/hull.png | art/boat
          """)
  void aTextureNamedInsideAMeshIsListed(String holder, String text, String texture, String to) {
    shop.write(holder, text).write(texture, "grey");

    assertThat(move(to.endsWith(".png") ? texture : "art/ship", to))
        .singleElement()
        .asString()
        .startsWith(holder + " names ");
  }

  @Test
  void aTextureThatWouldShadowAMeshsOwnIsListedAndAMoveOfBothIsNot() {
    shop.write("art/ship.mtl", "map_Kd hull.png")
        .write("hull.png", "grey")
        .write("new.png", "blue")
        .write("kit/a.mtl", "map_Kd a.png")
        .write("kit/a.png", "red");

    assertThat(move("new.png", "art/hull.png"))
        .containsExactly(
            "art/ship.mtl names hull.png inside itself, which would then lead to art/hull.png.");
    assertThat(move("kit", "kits/a")).isEmpty();
  }

  @Test
  void aGroupsPropertyFollowsARenamedEntityUnlessAnotherFileNeedsIt() {
    shop.write("more.entity.xml", CARRIER)
        .write(GROUP, SENTRY)
        .write(TEMPLATE, save(CARRIER_AT, ship("Keeper")));

    assertThat(shop.refactor(new RenameEntity(shop.entity("Keeper"), "Warden"))).isEmpty();
    assertThat(shop.text(GROUP)).isEqualTo(SENTRY.replace("Keeper", "Warden"));

    shop.close();
    shop.write("other.newgame.xml", save(CARRIER_AT, group("Keeper")));
    Entity keeper = shop.file(TEMPLATE).named("Keeper").iterator().next();
    assertThat(shop.refactor(new RenameEntity(keeper, "Warden")))
        .containsExactly(
            "The watches of 'eye' in ship.ent would no longer lead to 'Warden' alone.");
    assertThat(shop.text(GROUP)).isEqualTo(SENTRY);
  }

  @Test
  void aMoveOrAPartsNewNameThatCapturesAGroupsPropertyIsListed() {
    shop.write("more.entity.xml", CARRIER)
        .write(GROUP, SENTRY)
        .write(
            TEMPLATE,
            save(group("Hall", CARRIER_AT, ship("Keeper")), group("Yard", ship("Keeper"))));

    assertThat(
            shop.plan(
                    new MoveEntities(
                        List.of(shop.entity("Tower")), Place.lastIn(shop.entity("Yard"))))
                .losses())
        .containsExactly(
            "The watches of 'eye' in ship.ent would no longer lead to 'Keeper' alone.");
    assertThat(shop.plan(new RenameEntity(shop.entity("base"), "Keeper")).losses())
        .singleElement()
        .asString()
        .contains("would lead to this part");
  }

  @Test
  void aSpritesAnimationFollowsItsSequenceAndIsAnErrorWithoutOne() {
    shop.write(
            "more.entity.xml",
            sprite(
                "<columns>4</columns><sequence name='idle' start='0' end='1'/><sequence name='burn' start='2' end='3'/>"))
        .write(TEMPLATE, save(entity("type=\"9\"", "Torch", "<animation>burn</animation>")));

    shop.set(shop.descriptor(9), "sequence", "idle,0,1", "blaze,2,3");
    assertThat(shop.value(shop.entity("Torch"), "animation")).isEqualTo("blaze");
    assertThat(shop.problems()).isEmpty();

    shop.set(shop.descriptor(9), "sequence", "idle,0,1");
    assertThat(shop.codes()).containsExactly("bad-sequence");
  }
}

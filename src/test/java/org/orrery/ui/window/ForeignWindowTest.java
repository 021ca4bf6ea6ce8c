package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.asset.image.TestImages;

class ForeignWindowTest extends WindowTest {
  private static final String MONSTERS =
      """
      <Monsters>
        <!-- The first that players meet -->
        <Monster name="Rat" icon="rat.png"><speed>1</speed> <!-- tiles a second --></Monster>
        <Monster name="Bat"><speed>4</speed></Monster>
        <Monster name="Imp"><speed>2</speed></Monster>
      </Monsters>
      """;
  private static final String SCENE =
      """
      <irr_scene><node type="cube">
        <attributes><string name="Name" value="Crate"/><vector3d name="Position" value="1, 2, 3"/></attributes>
        <materials><attributes><color name="Diffuse" value="ffffffff"/><float name="Shininess" value="0"/></attributes></materials>
      </node></irr_scene>
      """;

  @TempDir Path game;

  private String saved(String name) throws IOException {
    shortcut(KeyCode.S);
    await("the save", () -> !stage.getTitle().contains("*"));
    return Files.readString(game.resolve(name));
  }

  @Test
  void plainXmlOpensAsATableWithItsCommentsAndPictureAndIsFilledDown() throws IOException {
    Files.writeString(game.resolve("monsters.xml"), MONSTERS);
    TestImages.write(game.resolve("rat.png"), TestImages.flat(4, 4, 0xFF0000));
    open(game);
    await("the table", () -> find("#table") != null);
    select("Rat");
    await("the picture", () -> find("#figure").isVisible() && context().preview().view() != null);
    assertThat(read(() -> ((Label) find("#entity-comment")).getText()))
        .isEqualTo("The first that players meet");
    assertThat(read(() -> ((Label) find("#member-speed .member-comment")).getText()))
        .isEqualTo("tiles a second");
    photograph("plain-xml");
    shortcut(KeyCode.J);
    robot.write("speed").type(KeyCode.ENTER);
    await(
        "the column",
        () ->
            find("#table").isFocused()
                && find("#table").getAccessibleText().startsWith("speed of 'Rat'"));
    robot.press(KeyCode.SHIFT).type(KeyCode.DOWN, KeyCode.DOWN).release(KeyCode.SHIFT);
    shortcut(KeyCode.D);
    assertThat(saved("monsters.xml"))
        .isEqualTo(MONSTERS.replace(">4<", ">1<").replace(">2<", ">1<"));
  }

  @Test
  void plainXmlShowsAndEditsValuesAtAnyDepth() throws IOException {
    String unit =
        "<Entity><Cost><Time>10</Time><Resources><wood>50</wood><Rare><gold>2</gold></Rare></Resources></Cost></Entity>";
    Files.writeString(game.resolve("unit.xml"), unit);
    open(game);
    select("Entity");
    type("Cost-Resources-wood", "300");
    type("Cost-Resources-Rare-gold", "3");
    photograph("plain-depth");

    assertThat(saved("unit.xml")).isEqualTo(unit.replace("50", "300").replace(">2<", ">3<"));
  }

  @Test
  void aSceneIsEditedInTheSheetWithItsMinorValuesFolded() throws IOException {
    Files.writeString(game.resolve("level.irr"), SCENE);
    open(game);
    select("Crate");
    type("Position", "7");
    type("Material1-Diffuse", "#102030");
    photograph("irrlicht");
    assertThat(find("#member-Material1-Shininess")).isNull();
    robot.interact(() -> ((Hyperlink) find("#fold-Material1")).fire());
    assertThat(find("#member-Material1-Shininess")).isNotNull();
    assertThat(saved("level.irr"))
        .isEqualTo(SCENE.replace("1, 2", "7, 2").replace("ffffffff", "ff102030"));
  }
}

package org.orrery.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.cli.Run;
import org.orrery.testing.WorkshopTest;
import org.orrery.testing.Xml;

/** A project that used the name of a component before it was built in gains no errors. */
class NewBuiltInsTest extends WorkshopTest {
  private static final String OWN_COMPONENTS =
      """
      <entities><entity type="20" class="Entity" label="Wall"><components>
        <component class="Collider"><shape>Box</shape><radius>big</radius><solid>yes</solid></component>
        <component class="PathFollower"><points>north</points><speed>-1</speed></component>
        <component class="Relay"><when>dawn</when><if>a ? b</if><to>target</to></component>
      </components></entity></entities>""";

  private void writeOwnComponents() {
    shop.write("own.entity.xml", OWN_COMPONENTS)
        .write(
            TEMPLATE,
            Xml.save(
                Xml.entity(
                    "type='20' class='Entity'",
                    "A",
                    "<components><component class='Collider'><radius>2.25</radius></component></components>")));
  }

  @Test
  void undeclaredComponentsAreNotFixedAndKeepTheirValuesInABuild(@TempDir Path out)
      throws IOException {
    writeOwnComponents();
    assertThat(Run.of("check", folder, "--fix").status()).isZero();
    assertThat(folder.resolve("own.entity.xml")).hasContent(OWN_COMPONENTS);
    assertThat(Run.of("build", folder, "-o", out).status()).isZero();
    assertThat(Files.readString(out.resolve("own.entity.xml")))
        .contains("<solid>yes</solid>", "<shape>Box</shape>");
    assertThat(Files.readString(out.resolve(TEMPLATE))).contains("<radius>2.25</radius>");
  }

  @Test
  void anEmptyDeclarationTakesTheNameBack() {
    writeOwnComponents();
    shop.write(
        "own.schema.xml",
        "<schema><component name='Collider'/><component name='PathFollower'/><component name='Relay'/></schema>");
    assertThat(shop.codes()).containsOnly("unknown-member");
  }

  @Test
  void aRecordAndAnActionKeepTheirNames() {
    shop.write(
            "own.schema.xml",
            """
        <schema>
          <record name="Collider"><member name="shape" type="int"/></record>
          <class name="Wall"><member name="body" type="Collider"/></class>
          <action name="OnTouch" payload="int" external="true"/>
        </schema>""")
        .write(
            "own.entity.xml",
            """
        <entities><entity type="20" class="Wall"><body><shape>3</shape></body><components>
          <component class="InputReceiver"><press>Space OnTouch=1</press></component>
        </components></entity></entities>""");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void onlySpotLightsBringTheirAnglesIntoABuild(@TempDir Path out) throws IOException {
    shop.write(
            "own.schema.xml",
            "<schema><class name='Torch' extends='Light'><member name='inner_angle' type='string' default='own'/></class></schema>")
        .write(
            "own.entity.xml",
            "<entities><entity type='20' class='Torch'><outer_angle>wide</outer_angle></entity><entity type='21' class='Light'/></entities>");
    assertThat(Run.of("build", folder, "-o", out).status()).isZero();
    assertThat(out.resolve("own.entity.xml"))
        .content()
        .containsOnlyOnce("<inner_angle>")
        .containsOnlyOnce("<outer_angle>")
        .contains(">own<", ">wide<");
    shop.write(
        "own.entity.xml",
        "<entities><entity type='21' class='Light'><kind>spot</kind></entity></entities>");
    assertThat(Run.of("build", folder, "-o", out).status()).isZero();
    assertThat(out.resolve("own.entity.xml")).content().contains("<outer_angle>45<");
    assertThat(out.resolve("programmer-sheet.md"))
        .content()
        .contains("directional spot", "outer_angle");
  }
}

package org.orrery.testing;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a project with the ships' schema and library. */
public abstract class WorkshopTest {
  protected static final String TEMPLATE = "game.newgame.xml";
  protected static final String SAVE = "game.save.xml";
  protected static final String LIBRARY = "game.entity.xml";
  protected static final String SCHEMA = "game.schema.xml";
  protected static final String GROUP = "ship.ent";

  /** Type 9 has the parts of the group. */
  protected static final String CARRIER =
      "<entities><entity type='9' class='Entity' label='Carrier'><group>ship.ent</group></entity></entities>";

  @TempDir protected Path folder;
  protected Workshop shop;

  @BeforeEach
  void openShop() {
    shop = Workshop.withShips(folder);
  }

  @AfterEach
  void closeShop() {
    shop.close();
  }
}

package org.orrery.game.megaglest;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.store.MeshRecipe;
import org.orrery.prefab.ValueNode;
import org.orrery.preview.GameFiles;
import org.orrery.preview.ModelPlanner;
import org.orrery.profile.GameSupport;

/** MegaGlest, whose tech trees its profile describes in full. */
public final class MegaGlest implements GameSupport, ModelPlanner {
  @Override
  public String name() {
    return "megaglest";
  }

  /**
   * A unit shows the model of its first skill. At an {@code anim-speed} of 100 the model plays once
   * a second.
   */
  @Override
  public @Nullable MeshRecipe plan(String path, ValueNode values, GameFiles files) {
    Path file = files.find(path);
    ValueNode name = values.at(List.of("skills", "skill", "name", "@value"));
    ValueNode speed = values.at(List.of("skills", "skill", "anim-speed", "@value"));
    return file == null
        ? null
        : new SkillModel(
            file,
            name == null ? "" : name.text(),
            speed != null && speed.text().matches("[1-9]\\d{0,5}")
                ? 100.0 / Integer.parseInt(speed.text())
                : 1);
  }
}

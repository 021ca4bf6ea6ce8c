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

  /** At an {@code anim-speed} of 100 a skill's model plays once a second. */
  @Override
  public @Nullable MeshRecipe plan(String path, ValueNode values, GameFiles files) {
    Path file = files.find(path);
    ValueNode skills = values.child("skills");
    ValueNode skill =
        (skills == null ? List.<ValueNode>of() : skills.children())
            .stream()
                .filter(each -> fileName(each.textAt("animation", "@path")).equals(fileName(path)))
                .findFirst()
                .orElse(values);
    String speed = skill.textAt("anim-speed", "@value");
    return file == null
        ? null
        : new SkillModel(
            file,
            skill.textAt("name", "@value"),
            speed.matches("[1-9]\\d{0,5}") ? 100.0 / Integer.parseInt(speed) : 1);
  }

  private static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}

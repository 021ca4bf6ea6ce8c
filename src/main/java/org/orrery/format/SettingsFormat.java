package org.orrery.format;

import java.nio.file.Path;
import java.util.Set;
import org.orrery.model.Format;
import org.orrery.schema.Settings;

/** The project's settings, which are edited in a dialog or as text. */
final class SettingsFormat implements Format {
  private static final Set<Trait> TRAITS = Set.of(Trait.SETTINGS);

  @Override
  public String noun() {
    return "settings file";
  }

  @Override
  public String heading() {
    return "Schema and settings";
  }

  @Override
  public String suffix() {
    return Settings.FILE_NAME;
  }

  @Override
  public Set<Trait> traits() {
    return TRAITS;
  }

  @Override
  public boolean matchesName(Path path) {
    return suffix().equalsIgnoreCase(String.valueOf(path.getFileName()));
  }
}

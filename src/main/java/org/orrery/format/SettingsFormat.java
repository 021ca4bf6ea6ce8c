package org.orrery.format;

import java.nio.file.Path;
import org.orrery.model.BaseFormat;
import org.orrery.schema.Settings;

/** The project's settings, which are edited in a dialog or as text. */
final class SettingsFormat extends BaseFormat {

  SettingsFormat() {
    super("settings file", "Schema and settings", Settings.FILE_NAME, Trait.SETTINGS);
  }

  @Override
  public boolean matchesName(Path path) {
    return suffix().equalsIgnoreCase(String.valueOf(path.getFileName()));
  }
}

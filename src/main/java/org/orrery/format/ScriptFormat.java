package org.orrery.format;

import java.nio.file.Path;
import org.orrery.document.FileNames;
import org.orrery.model.BaseFormat;

/** A Lua script, which is edited as text. */
final class ScriptFormat extends BaseFormat {
  ScriptFormat() {
    super("script", "Scripts", ".lua", Trait.SCRIPT, Trait.SCHEMALESS);
  }

  @Override
  public boolean matchesName(Path path) {
    return FileNames.isScript(path);
  }
}

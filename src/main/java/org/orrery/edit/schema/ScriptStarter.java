package org.orrery.edit.schema;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Locale;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.ProjectModel;
import org.orrery.model.Scripts;
import org.orrery.model.lua.LuaDefinitions;
import org.orrery.xml.Encoding;

/** Gives a component a new script, which does nothing yet. */
public final class ScriptStarter {
  private static final String FOLDER = "scripts";

  private ScriptStarter() {}

  /** Adds a script under a free name, and makes the component's definition name it. */
  public static Document add(Transaction transaction, Entity definition) {
    ProjectModel model = definition.file().model();
    Path path = freePath(model, definition.name());
    Document script = transaction.create(path, Encoding.DEFAULT, textFor(model, definition.name()));
    MemberEdits.set(transaction, definition, Scripts.ATTRIBUTE, Scripts.pathFor(definition, path));
    return script;
  }

  /** Such as {@code scripts/spike_trap.lua} for SpikeTrap. */
  private static Path freePath(ProjectModel model, String component) {
    String stem =
        component
            .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{Nd}_]", "_")
            .toLowerCase(Locale.ROOT);
    for (int number = 1; ; number++) {
      Path path =
          model.folder().resolve(FOLDER).resolve(stem + (number == 1 ? "" : number) + ".lua");
      if (model.file(path) == null && !Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
        return path;
      }
    }
  }

  private static String textFor(ProjectModel model, String component) {
    StringBuilder text =
        new StringBuilder("---@type " + new LuaDefinitions(model).scriptTypeOf(component) + "\n");
    text.append(
        """
        local script = {
          -- Called once a step. self.NAME is a member, and self.entity is the entity.
          update = function(self, dt)
          end,
        """);
    for (String action : LuaDefinitions.heardBy(model.schema().componentNamed(component))) {
      text.append("\n  ")
          .append(LuaDefinitions.key(action))
          .append(" = function(self, action)\n  end,\n");
    }
    return text.append("}\n\nreturn script\n").toString();
  }
}

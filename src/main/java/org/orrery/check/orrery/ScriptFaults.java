package org.orrery.check.orrery;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.document.Document;
import org.orrery.document.FileNames;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.ModelChange;
import org.orrery.model.ProjectModel;
import org.orrery.model.Scripts;
import org.orrery.script.LuaSyntax;
import org.orrery.xml.XmlException;

/**
 * Finds the syntax errors of the scripts that components name, without running them. Any other Lua
 * file may be for another program, and is left alone.
 */
public final class ScriptFaults {
  /** The problems of each script that has been compiled since it last changed. */
  private final Map<Document, List<Problem>> compiled = new HashMap<>();

  private final ProjectModel model;
  private final Set<Document> present = new HashSet<>();
  private Set<Document> inUse;

  public ScriptFaults(ProjectModel model) {
    this.model = model;
    model.files(Format.Trait.SCRIPT).forEach(file -> present.add(file.document()));
    inUse = Scripts.inUse(model);
  }

  /**
   * Follows a change. If a component may now name another script, or a missing one, the scripts and
   * definitions to check again are added to the two sets.
   */
  public void follow(ModelChange change, Set<Document> documents, Set<Entity> entities) {
    compiled.keySet().removeAll(change.reread());
    boolean addedOrRemoved = false;
    for (Document each : change.reread()) {
      if (FileNames.isScript(each.path())) {
        addedOrRemoved |= model.file(each) != null ? present.add(each) : present.remove(each);
      }
    }
    if (addedOrRemoved || change.definitionsChanged()) {
      documents.addAll(inUse);
      inUse = Scripts.inUse(model);
      documents.addAll(inUse);
      model.definitions().stream().filter(Scripts::namesScript).forEach(entities::add);
    }
  }

  public List<Problem> in(Document script) {
    return inUse.contains(script)
        ? compiled.computeIfAbsent(script, ScriptFaults::syntaxOf)
        : List.of();
  }

  /** The first syntax error of any script, if it has one. */
  public static List<Problem> syntaxOf(Document script) {
    XmlException unread = script.fault();
    if (unread != null) {
      return List.of(Problem.atLine(Code.SCRIPT_SYNTAX, unread.reason(), script, 1));
    }
    return LuaSyntax.check(script.path(), script.bytes()).stream()
        .map(
            error ->
                Problem.atLine(
                    Code.SCRIPT_SYNTAX,
                    "Lua cannot read this: " + error.reason() + ".",
                    script,
                    Math.max(1, error.line())))
        .toList();
  }
}

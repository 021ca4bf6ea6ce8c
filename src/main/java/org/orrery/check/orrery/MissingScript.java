package org.orrery.check.orrery;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.FixList;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.document.FileNames;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.Scripts;
import org.orrery.model.SpellingSuggestions;

/** Reports a component whose script is not one of the project's Lua files. */
public final class MissingScript implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity definition = context.entity();
    if (!Scripts.namesScript(definition)) {
      return;
    }
    List<Path> places = Scripts.placesOf(definition);
    Optional<EntityFile> found = Scripts.scriptOf(definition);
    // A file system that ignores letter case finds a file that another system would not.
    Optional<Path> respelled =
        found.map(List::of).orElseGet(() -> context.model().files(Format.Trait.SCRIPT)).stream()
            .map(file -> file.document().path())
            .filter(path -> differsOnlyInCase(path, places))
            .findFirst();
    if (respelled.isPresent()) {
      String right = Scripts.pathFor(definition, respelled.get());
      report(
              context,
              "differs in letter case from "
                  + Phrases.quote(right)
                  + ", so it is not found on every system.")
          .offer(() -> List.of(Fix.safe("Mend the path", use(definition, right).edit())));
    } else if (found.isEmpty()) {
      report(context, causeOf(places) + ", so the component does nothing.")
          .suggest(() -> nearScripts(definition))
          .offer(
              () ->
                  List.of(CommonFixes.set("Remove the script", definition, Scripts.ATTRIBUTE, "")));
    }
  }

  private static boolean differsOnlyInCase(Path file, List<Path> places) {
    List<String> texts = places.stream().map(Path::toString).toList();
    return !texts.contains(file.toString())
        && texts.stream().anyMatch(file.toString()::equalsIgnoreCase);
  }

  private static String causeOf(List<Path> places) {
    if (places.isEmpty()) {
      return "is outside the project";
    }
    return FileNames.isScript(places.get(0))
        ? "is not among the project's files"
        : "is not the name of a .lua script";
  }

  private static List<Fix> nearScripts(Entity definition) {
    String written =
        definition.attribute(Scripts.ATTRIBUTE).strip().replaceAll(".*[/\\\\]|\\.[^.]*$", "");
    List<EntityFile> scripts = definition.file().model().files(Format.Trait.SCRIPT);
    return SpellingSuggestions.near(written, scripts, EntityFile::shortName).stream()
        .map(file -> use(definition, Scripts.pathFor(definition, file.document().path())))
        .toList();
  }

  private static Fix use(Entity definition, String path) {
    return CommonFixes.set("Use " + path, definition, Scripts.ATTRIBUTE, path);
  }

  private static FixList report(RuleContext context, String rest) {
    String written = Phrases.quote(context.entity().attribute(Scripts.ATTRIBUTE));
    return context.report(
        Code.MISSING_SCRIPT,
        Scripts.ATTRIBUTE,
        context.describe(Scripts.ATTRIBUTE) + ", " + written + ", " + rest);
  }
}

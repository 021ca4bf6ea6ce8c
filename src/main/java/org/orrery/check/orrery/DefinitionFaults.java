package org.orrery.check.orrery;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.check.fix.Respelling;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.FixList;
import org.orrery.check.rule.FixProvider;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.RulePhrases;
import org.orrery.document.Document;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.schema.Fault;
import org.orrery.schema.MemberDef;
import org.orrery.schema.Settings;
import org.orrery.xml.Element;

/**
 * Turns the faults in a project's settings into problems. It also supplies the messages and fixes
 * for faults in schemas.
 */
public final class DefinitionFaults {
  private DefinitionFaults() {}

  public static List<Problem> in(ProjectModel model, Document document, AssetLocator locator) {
    Settings settings = model.settings();
    List<Problem> problems = new ArrayList<>();
    model.settingsFaults().stream()
        .filter(fault -> fault.element().isWithin(document.top()))
        .forEach(
            fault ->
                problems.add(
                    new Problem(
                        code(fault.kind()),
                        message(fault),
                        document,
                        fault.element(),
                        null,
                        null,
                        fixProvider(model, document, fault))));
    for (Map.Entry<String, Element> listed : settings.assetPaths().entrySet()) {
      Element element = listed.getValue();
      if (!element.isWithin(document.top())) {
        continue;
      }
      String quoted = Phrases.quote(listed.getKey());
      Path folder = Settings.resolve(model.folder(), listed.getKey());
      if (folder == null || !Files.exists(folder)) {
        String message =
            "The asset folder " + quoted + " cannot be found, so nothing loads from it.";
        problems.add(problem(Code.MISSING_ASSET, message, document, element));
        continue;
      }
      String fault = locator.faultOf(folder);
      if (fault != null) {
        String message = "Nothing loads from " + quoted + ": " + fault + ".";
        problems.add(problem(Code.BAD_ASSET, message, document, element));
      }
    }
    return problems;
  }

  private static FixProvider fixProvider(ProjectModel model, Document document, Fault fault) {
    return () ->
        document.fault() == null && model.settingsFaults().contains(fault)
            ? new FixList().offer(() -> respellings(document, fault))
            : null;
  }

  /** Returns a fault's message, with an explanation if the invalid value looks right. */
  static String message(Fault fault) {
    MemberDef wanted = fault.wanted();
    return fault.message()
        + RulePhrases.appendedSentence(
            wanted == null ? null : Respelling.cause(wanted.type(), written(fault)));
  }

  /** Returns the fixes that correct an invalid value's spelling and keep its meaning. */
  static List<Fix> respellings(Document document, Fault fault) {
    MemberDef wanted = fault.wanted();
    return wanted == null || wanted.expected(written(fault)) == null
        ? List.of()
        : Respelling.of(wanted, written(fault)).stream()
            .filter(each -> each.certain() || wanted.choices().isEmpty())
            .map(each -> CommonFixes.respell(document, fault.element(), fault.attribute(), each))
            .toList();
  }

  private static String written(Fault fault) {
    return fault.element().strippedAttribute(fault.attribute());
  }

  static Code code(Fault.Kind kind) {
    return switch (kind) {
      case BAD_VALUE -> Code.BAD_VALUE;
      case MISSING_VALUE -> Code.MISSING_MEMBER;
      case UNKNOWN_CLASS -> Code.UNKNOWN_CLASS;
      case EXTENDS_CYCLE -> Code.EXTENDS_CYCLE;
      case OVER_LIMIT -> Code.OVER_LIMIT;
      case BAD_LAYER -> Code.BAD_LAYER;
    };
  }

  private static Problem problem(Code code, String message, Document document, Element at) {
    return new Problem(code, message, document, at, null, null, null);
  }
}

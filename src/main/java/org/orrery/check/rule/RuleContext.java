package org.orrery.check.rule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.ProjectModel;
import org.orrery.model.UnusedMember;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;

/**
 * Holds the entity being checked and collects its problems. The entity's own values are read once
 * for all rules.
 */
public final class RuleContext {
  private final Entity entity;
  private final List<Value> values = new ArrayList<>();

  private final List<Finding> findings = new ArrayList<>(0);
  private @Nullable Rule rule;
  private @Nullable Rerun rerun;

  /** Where a rule found a defect. Running the rule again tells whether it is still there. */
  private record Defect(
      Rerun rerun, Entity entity, Code code, Element at, @Nullable MemberPath path, String message)
      implements FixProvider {
    @Override
    public @Nullable FixList currentFixes() {
      if (!entity.isLive() || entity.document().fault() != null) {
        return null;
      }
      return rerun.findingsAt(entity, at).stream()
          .filter(each -> each.defect.code == code && Objects.equals(each.defect.path, path))
          .min(Comparator.comparing(each -> !each.defect.message.equals(message)))
          .map(Finding::fixList)
          .orElse(null);
    }
  }

  /** Runs a rule again for the defects that one run found. */
  private static final class Rerun {
    /**
     * More findings than this are kept until the next edit, or fixing them all would take quadratic
     * time.
     */
    private static final int MANY = 32;

    private final Rule rule;
    private Map<Element, List<Finding>> kept = Map.of();
    private long keptAt = -1;

    Rerun(Rule rule) {
      this.rule = rule;
    }

    List<Finding> findingsAt(Entity entity, Element at) {
      long now = entity.file().model().editCount();
      if (now == keptAt) {
        return kept.getOrDefault(at, List.of());
      }
      RuleContext again = new RuleContext(entity);
      again.check(rule);
      Map<Element, List<Finding>> found =
          again.findings.stream().collect(Collectors.groupingBy(each -> each.defect.at));
      kept = again.findings.size() > MANY ? found : Map.of();
      keptAt = kept.isEmpty() ? -1 : now;
      return found.getOrDefault(at, List.of());
    }
  }

  private record Finding(Defect defect, Severity severity, FixList fixList) {}

  /**
   * One value that the entity itself writes. A record counts as a value, and so does each value
   * inside it.
   */
  public record Value(Field field, MemberDef def, String text) {
    public MemberPath path() {
      return field.path();
    }

    public Element element() {
      return field.element();
    }

    /** Whether the value has child elements in place of text. */
    public boolean holdsElements() {
      return field.attribute() == null && element().firstElement() != null;
    }

    /**
     * The attributes of the value's own element. A record has none, because its attributes are
     * members.
     */
    public List<Attribute> attributes() {
      return field.hasOwnElement() && !def.isRecord() ? element().attributes() : List.of();
    }
  }

  public RuleContext(Entity entity) {
    this.entity = entity;
    if (entity.isPlaced() || entity.isDescriptor() || entity.file().has(Format.Trait.NODES)) {
      Fields.forEach(entity, (field, def) -> values.add(new Value(field, def, field.value(def))));
    }
  }

  public Entity entity() {
    return entity;
  }

  public ProjectModel model() {
    return entity.file().model();
  }

  public List<Value> values() {
    return values;
  }

  public List<Field> fields() {
    return values.stream().map(Value::field).toList();
  }

  public void check(Rule next) {
    rule = next;
    rerun = null;
    next.check(this);
  }

  public List<Problem> problems() {
    return findings.isEmpty() ? List.of() : findings.stream().map(this::problem).toList();
  }

  private Problem problem(Finding finding) {
    Defect defect = finding.defect;
    return new Problem(
        defect.code,
        finding.severity,
        defect.message,
        entity.document(),
        defect.at,
        entity,
        defect.path,
        defect,
        null);
  }

  /** Returns the start of a message, such as "The mesh of 'Rock'". */
  public String describe(MemberPath path) {
    return "The " + path + " of " + entity.quoted();
  }

  public FixList report(Code code, @Nullable MemberPath path, String message) {
    return report(code, path, entity.element(), message);
  }

  public FixList report(Code code, Value value, String message) {
    return report(code, value.path(), value.element(), message);
  }

  /** Records a defect, and returns the list to which the rule adds fixes. */
  public FixList report(Code code, @Nullable MemberPath path, Element at, String message) {
    return report(code, code.severity(), path, at, message);
  }

  public FixList report(
      Code code, Severity severity, @Nullable MemberPath path, Element at, String message) {
    // The component or member may be the game's own, from before Orrery had one of its name.
    boolean doubtful =
        path != null
            && code != Code.PROJECT_RULE
            && (model().schema().isNewBuiltIn(path.component())
                || UnusedMember.isUnusedAngle(entity, path));
    FixList fixList = new FixList(!doubtful);
    if (rerun == null) {
      rerun = new Rerun(requireNonNull(rule));
    }
    findings.add(
        new Finding(
            new Defect(rerun, entity, code, at, path, message),
            doubtful && severity == Severity.ERROR ? Severity.WARNING : severity,
            fixList));
    return fixList;
  }
}

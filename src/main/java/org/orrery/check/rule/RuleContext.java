package org.orrery.check.rule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.ProjectModel;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;

/** An entity being checked, with its own values read once for all the rules. */
public final class RuleContext {
  private final Entity entity;
  private final List<Value> values = new ArrayList<>();
  private final List<Field> fields;
  private final List<Finding> findings = new ArrayList<>(0);
  private @Nullable Rule rule;

  /** Where a rule found a defect. Running the rule again tells whether it is still there. */
  private record Defect(
      Rule rule, Entity entity, Code code, Element at, @Nullable MemberPath path, String message)
      implements FixProvider {
    @Override
    public @Nullable FixList now() {
      if (!entity.isLive() || entity.document().fault() != null) {
        return null;
      }
      RuleContext again = new RuleContext(entity);
      again.check(rule);
      return again.findings.stream()
          .filter(
              each ->
                  each.defect.code == code
                      && each.defect.at == at
                      && Objects.equals(each.defect.path, path))
          .min(Comparator.comparing(each -> !each.defect.message.equals(message)))
          .map(Finding::offers)
          .orElse(null);
    }
  }

  private record Finding(Defect defect, Severity severity, FixList offers) {}

  /** One member element that the entity itself has. */
  public record Value(MemberPath path, MemberDef def, Element element, String text) {}

  public RuleContext(Entity entity) {
    this.entity = entity;
    fields = entity.isForeign() ? Fields.listed(entity) : List.of();
    if (entity.isForeign()) {
      for (Field field : fields) {
        values.add(
            new Value(field.path(), Fields.def(entity, field), field.element(), field.value()));
      }
    } else if (entity.isPlaced() || entity.isDescriptor()) {
      MemberElements.forEach(
          entity,
          (path, element) -> {
            MemberDef def = Members.def(entity, path);
            values.add(new Value(path, def, element, Member.valueOf(element, def)));
          });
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

  /** Where a foreign entity's values stand. Any other entity has none. */
  public List<Field> fields() {
    return fields;
  }

  public void check(Rule next) {
    rule = next;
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
        defect);
  }

  /** Such as "The mesh of 'Rock'", to start a message with. */
  public String the(MemberPath path) {
    return "The " + path + " of " + entity.quoted();
  }

  public FixList report(Code code, @Nullable MemberPath path, String message) {
    return report(code, path, entity.element(), message);
  }

  public FixList report(Code code, Value value, String message) {
    return report(code, value.path(), value.element(), message);
  }

  /** Notes a defect, and returns the place for its fixes. */
  public FixList report(Code code, @Nullable MemberPath path, Element at, String message) {
    return report(code, code.severity(), path, at, message);
  }

  public FixList report(
      Code code, Severity severity, @Nullable MemberPath path, Element at, String message) {
    FixList offers = new FixList();
    findings.add(
        new Finding(
            new Defect(requireNonNull(rule), entity, code, at, path, message), severity, offers));
    return offers;
  }
}

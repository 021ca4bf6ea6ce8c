package org.orrery.check.generic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.check.fix.ElementFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.check.xml.KnownNames;
import org.orrery.check.xml.NearNames;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Groups;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.Properties;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Sequence;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * Reports a member that the game skips because its name has the wrong letter case or a prefix, or
 * because its value is in the wrong place.
 */
public final class NearMember implements Rule {
  private static final List<String> LAYOUT = List.of("layout");
  private static final List<String> VALUE_ATTRIBUTES =
      List.of("value", "val", "path", "file", "filename", "src");
  private static final List<MemberPath> COMMON =
      List.of(
          MemberPath.NAME,
          MemberPath.VISIBLE,
          MemberPath.POSITION,
          MemberPath.ROTATION,
          MemberPath.SCALE,
          MemberPath.GROUP);

  @Override
  public void check(RuleContext context) {
    for (RuleContext.Value value : context.values()) {
      String intended = intended(context.entity(), value);
      if (intended != null) {
        reportName(context, value, value.path().sibling(intended));
      } else if (!value.attributes().isEmpty()) {
        checkAttributes(context, value);
      }
    }
  }

  /**
   * Whether this rule explains why a member is unknown or empty, so that other rules need not
   * report it.
   */
  public static boolean explains(Entity entity, RuleContext.Value value) {
    return intended(entity, value) != null
        || valueAttribute(value) != null
        || !misnamed(value).isEmpty();
  }

  /**
   * Returns the member name that an undeclared member probably means, or null if there is none or
   * that member is already written.
   */
  private static @Nullable String intended(Entity entity, RuleContext.Value value) {
    MemberPath path = value.path();
    if (Members.isInSchema(entity, path, value.def())) {
      return null;
    }
    String intended =
        KnownNames.intended(path.name(), Members.owner(entity, path).members().keySet());
    if (intended == null
        && path.component().isEmpty()
        && !path.isNested()
        && Groups.isPath(value.text())) {
      intended = KnownNames.intended(path.name(), List.of(MemberPath.GROUP.name()));
    }
    return intended == null
            || (entity.isPart() && path.sibling(intended).equals(MemberPath.NAME))
            || Fields.isWritten(entity, path.sibling(intended))
        ? null
        : intended;
  }

  private static void reportName(
      RuleContext context, RuleContext.Value value, MemberPath intended) {
    Entity entity = context.entity();
    String written = value.path().name();
    boolean own = Members.owner(entity, intended).own() && !COMMON.contains(intended);
    context
        .report(
            own ? Code.UNKNOWN_MEMBER : Code.NEAR_MISS,
            value,
            Phrases.quote(written)
                + " is not the member "
                + Phrases.quote(intended.name())
                + ", as "
                + KnownNames.cause(written)
                + ". The game skips it on "
                + entity.quoted()
                + ".")
        .offer(
            () ->
                List.of(
                    Fix.safe(
                            "Rename it " + Phrases.quote(intended.name()),
                            transaction -> rename(transaction, entity, value.path(), intended))
                        .ofKind("Spell it as the game reads it")));
  }

  /**
   * Renames all items of a list together, because once one is renamed the rule no longer reports
   * the others.
   */
  private static void rename(
      Transaction transaction, Entity entity, MemberPath from, MemberPath to) {
    XmlEditor xml = ElementFixes.xml(transaction, entity);
    Fields.of(entity, from).forEach(field -> xml.renameMember(field, to));
  }

  private static void checkAttributes(RuleContext context, RuleContext.Value value) {
    Entity entity = context.entity();
    List<String> misnamed = misnamed(value);
    Attribute valueAttribute = valueAttribute(value);
    if (!misnamed.isEmpty()) {
      String written = misnamed.get(0);
      context
          .report(
              Code.NEAR_MISS,
              value,
              context.describe(value.path())
                  + " has the attribute '"
                  + written
                  + "', which is not '"
                  + KnownNames.intended(written, attributes(value))
                  + "', as "
                  + KnownNames.cause(written)
                  + ". The game skips it.")
          .offer(
              () ->
                  List.of(
                      Fix.safe(
                          "Spell it as the game reads it",
                          transaction -> renameAttributes(transaction, entity, value))));
    } else if (valueAttribute != null) {
      context
          .report(
              Code.NEAR_MISS,
              value,
              context.describe(value.path())
                  + " is in the attribute '"
                  + valueAttribute.name()
                  + "', but the game reads what is between the tags, and finds nothing.")
          .offer(
              () ->
                  List.of(
                      Fix.safe(
                          "Put the value between the tags",
                          transaction -> {
                            XmlEditor xml = ElementFixes.xml(transaction, entity);
                            xml.removeAttribute(value.element(), valueAttribute.name());
                            xml.setText(value.element(), Escapes.strip(valueAttribute.value()));
                          })));
    }
  }

  /** The attribute names that have a meaning for a member's type. */
  private static List<String> attributes(RuleContext.Value value) {
    return switch (value.def().type()) {
      case VEC2, VEC3 -> Escapes.isBlank(value.element().text()) ? Member.AXES : List.of();
      case SEQUENCE -> value.element().is(Properties.PROPERTY) ? List.of() : Sequence.ATTRIBUTES;
      case SKYBOX -> LAYOUT;
      default -> List.of();
    };
  }

  private static List<String> misnamed(RuleContext.Value value) {
    List<String> found = new ArrayList<>(0);
    for (Attribute each : value.attributes()) {
      String intended =
          KnownNames.mayBeNearMiss(each.name())
              ? KnownNames.intended(each.name(), attributes(value))
              : null;
      if (intended != null && value.element().attribute(intended) == null) {
        found.add(each.name());
      }
    }
    return found;
  }

  private static void renameAttributes(
      Transaction transaction, Entity entity, RuleContext.Value value) {
    Element element = value.element();
    for (String written : misnamed(value)) {
      String intended = String.valueOf(KnownNames.intended(written, attributes(value)));
      transaction.setAttributes(
          entity.document(), element, NearNames.renamed(element, written, intended));
    }
  }

  /**
   * Returns the attribute, such as {@code value}, that holds an empty member's value by mistake, or
   * null. An undeclared string member is exempt, because the game may read it from the attribute.
   */
  private static @Nullable Attribute valueAttribute(RuleContext.Value value) {
    if (!value.text().isEmpty()) {
      return null;
    }
    for (Attribute each : value.attributes()) {
      boolean known =
          value.def().isDeclared()
              || value.def().type() != ValueType.STRING
              || (value.path().equals(MemberPath.GROUP) && Groups.isPath(each.value()));
      if (known
          && !Escapes.isBlank(each.value())
          && KnownNames.intended(each.name(), VALUE_ATTRIBUTES) != null) {
        return each;
      }
    }
    return null;
  }
}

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
 * Reports a member that the game skips because its name has the wrong letter case or a prefix, or because its value is in the wrong place.
 */
public final class NearMember implements Rule {
  private static final List<String> LAYOUT = List.of("layout");
  private static final List<String> HOLDERS =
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
  public void check(RuleContext subject) {
    for (RuleContext.Value value : subject.values()) {
      String meant = meant(subject.entity(), value);
      if (meant != null) {
        reportName(subject, value, value.path().sibling(meant));
      } else if (!value.attributes().isEmpty()) {
        checkAttributes(subject, value);
      }
    }
  }

  /**
 * Whether this rule explains why a member is unknown or empty, so that other rules need not report it.
 */
  public static boolean explains(Entity entity, RuleContext.Value value) {
    return meant(entity, value) != null || holder(value) != null || !misnamed(value).isEmpty();
  }

  /**
 * Returns the member name that an undeclared member probably means, or null if there is none or that member is already written.
 */
  private static @Nullable String meant(Entity entity, RuleContext.Value value) {
    MemberPath path = value.path();
    if (Members.isInSchema(entity, path, value.def())) {
      return null;
    }
    String meant = KnownNames.meant(path.name(), Members.owner(entity, path).members().keySet());
    if (meant == null
        && path.component().isEmpty()
        && !path.isNested()
        && Groups.isPath(value.text())) {
      meant = KnownNames.meant(path.name(), List.of(MemberPath.GROUP.name()));
    }
    return meant == null
            || (entity.isPart() && path.sibling(meant).equals(MemberPath.NAME))
            || Fields.isWritten(entity, path.sibling(meant))
        ? null
        : meant;
  }

  private static void reportName(RuleContext subject, RuleContext.Value value, MemberPath meant) {
    Entity entity = subject.entity();
    String written = value.path().name();
    boolean own = Members.owner(entity, meant).own() && !COMMON.contains(meant);
    subject
        .report(
            own ? Code.UNKNOWN_MEMBER : Code.NEAR_MISS,
            value,
            Phrases.quote(written)
                + " is not the member "
                + Phrases.quote(meant.name())
                + ", as "
                + KnownNames.cause(written)
                + ". The game skips it on "
                + entity.quoted()
                + ".")
        .offer(
            () ->
                List.of(
                    Fix.safe(
                            "Rename it " + Phrases.quote(meant.name()),
                            transaction -> rename(transaction, entity, value.path(), meant))
                        .ofKind("Spell it as the game reads it")));
  }

  /**
 * Renames all items of a list together, because once one is renamed the rule no longer reports the others.
 */
  private static void rename(
      Transaction transaction, Entity entity, MemberPath from, MemberPath to) {
    XmlEditor xml = ElementFixes.xml(transaction, entity);
    Fields.of(entity, from).forEach(field -> xml.renameMember(field, to));
  }

  private static void checkAttributes(RuleContext subject, RuleContext.Value value) {
    Entity entity = subject.entity();
    List<String> misnamed = misnamed(value);
    Attribute holder = holder(value);
    if (!misnamed.isEmpty()) {
      String written = misnamed.get(0);
      subject
          .report(
              Code.NEAR_MISS,
              value,
              subject.the(value.path())
                  + " has the attribute '"
                  + written
                  + "', which is not '"
                  + KnownNames.meant(written, attributes(value))
                  + "', as "
                  + KnownNames.cause(written)
                  + ". The game skips it.")
          .offer(
              () ->
                  List.of(
                      Fix.safe(
                          "Spell it as the game reads it",
                          transaction -> renameAttributes(transaction, entity, value))));
    } else if (holder != null) {
      subject
          .report(
              Code.NEAR_MISS,
              value,
              subject.the(value.path())
                  + " is in the attribute '"
                  + holder.name()
                  + "', but the game reads what is between the tags, and finds nothing.")
          .offer(
              () ->
                  List.of(
                      Fix.safe(
                          "Put the value between the tags",
                          transaction -> {
                            XmlEditor xml = ElementFixes.xml(transaction, entity);
                            xml.removeAttribute(value.element(), holder.name());
                            xml.setText(value.element(), Escapes.strip(holder.value()));
                          })));
    }
  }

  /**
 * The attribute names that have a meaning for a member's type.
 */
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
      String meant =
          KnownNames.mayMiss(each.name()) ? KnownNames.meant(each.name(), attributes(value)) : null;
      if (meant != null && value.element().attribute(meant) == null) {
        found.add(each.name());
      }
    }
    return found;
  }

  private static void renameAttributes(
      Transaction transaction, Entity entity, RuleContext.Value value) {
    Element element = value.element();
    for (String written : misnamed(value)) {
      String meant = String.valueOf(KnownNames.meant(written, attributes(value)));
      transaction.setAttributes(
          entity.document(), element, NearNames.renamed(element, written, meant));
    }
  }

  /**
 * Returns the attribute, such as {@code value}, that holds an empty member's value by mistake, or null. An undeclared string member is exempt, because the game may read it from the attribute.
 */
  private static @Nullable Attribute holder(RuleContext.Value value) {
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
          && KnownNames.meant(each.name(), HOLDERS) != null) {
        return each;
      }
    }
    return null;
  }
}

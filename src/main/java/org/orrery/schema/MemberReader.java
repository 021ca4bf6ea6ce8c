package org.orrery.schema;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlParser;

/** Converts a schema's {@code member} beans to definitions, and reports their faults. */
final class MemberReader {

  private final Consumer<Fault> faults;

  private final Set<String> records;

  /** Takes the names of the records that a member may have as its type. */
  MemberReader(Consumer<Fault> faults, Set<String> records) {
    this.records = records;

    this.faults = faults;
  }

  @Nullable MemberDef read(Beans.MemberBean bean) {
    Element element = bean.element();
    if (!XmlParser.isName(bean.name)) {
      Fault.Kind kind = bean.name.isEmpty() ? Fault.Kind.MISSING_VALUE : Fault.Kind.BAD_VALUE;
      String message = "This member needs a name that can be an XML tag, so it is ignored.";
      faults.accept(new Fault(element, "name", kind, message));
      return null;
    }
    ValueType type = ValueType.named(bean.type);
    type = type == null && records.contains(bean.type) ? ValueType.RECORD : type;
    if (type == null) {
      faults.accept(
          Fault.notAType(
              element,
              "type",
              "'" + bean.type + "' is not a value type, so " + bean.name + " is read as text."));
      type = ValueType.STRING;
    } else if (type == ValueType.ENUM && bean.values.isEmpty()) {
      bad(element, "values", "The enum " + bean.name + " lists no values, so it is read as text.");
      type = ValueType.STRING;
    }
    MemberDef def =
        new MemberDef(
            bean.name,
            type,
            flags(bean, type),
            type == ValueType.RECORD ? null : bean.defaultValue,
            bean.defaultFrom,
            limit(element, "min", bean.min, Double.NEGATIVE_INFINITY),
            limit(element, "max", bean.max, Double.POSITIVE_INFINITY),
            Schema.words(bean.values),
            type == ValueType.RECORD ? bean.type : bean.targetClass,
            bean.doc,
            defaultItems(bean, type),
            formula(bean, type),
            hint(bean, type));
    checkDefaultItems(def);
    if (bean.defaultValue != null && def.isRecord()) {
      bad(
          element,
          "default",
          "A record's default is a <default> element inside the member, so this one is ignored.");
    } else if (bean.defaultValue != null) {
      String wanted = def.expected(bean.defaultValue);
      wanted = wanted == null ? def.limitBroken(bean.defaultValue) : wanted;
      if (wanted != null) {
        String message = "The default of " + bean.name + " must be " + wanted + ".";
        faults.accept(new Fault(element, "default", Fault.Kind.BAD_VALUE, message, def));
      }
    }
    return def;
  }

  /** Returns null if the member has no hint, or one that does not suit it. */
  private @Nullable Hint hint(Beans.MemberBean bean, ValueType type) {
    Hint hint = Hint.named(bean.show);
    boolean list = BoolSyntax.isTrue(bean.list);
    if (bean.show.isEmpty() || (hint != null && hint.suits(type, list))) {
      return hint;
    }
    List<String> suitable = Hint.wordsFor(type, list);
    String cause =
        hint == null
            ? "'" + bean.show + "' is not a way to show a member"
            : "A " + hint.word() + " needs " + hint.needs();
    String advice =
        suitable.isEmpty()
            ? "Only numbers and vectors can be, and no list of numbers."
            : "It can be shown as a " + String.join(" or a ", suitable) + ".";
    faults.accept(
        new Fault(
            bean.element(),
            "show",
            Fault.Kind.BAD_VALUE,
            cause + ", so " + bean.name + " is not drawn. " + advice,
            suitable.isEmpty()
                ? null
                : MemberDef.plain("show", ValueType.ENUM, "", Set.of()).withChoices(suitable)));
    return null;
  }

  /** Returns an empty string if the member cannot be derived. */
  private String formula(Beans.MemberBean bean, ValueType type) {
    String obstacle =
        !type.isDerivable()
            ? "is "
                + bean.type
                + ", but a formula gives an int, a float, a bool, a string or an enum"
            : BoolSyntax.isTrue(bean.list)
                ? "is a list, but a formula gives one value"
                : BoolSyntax.isTrue(bean.mutable)
                    ? "is mutable, but a derived member is constant"
                    : Objects.requireNonNull(bean.element().parent()).is("record")
                        ? "is in a record, but only a class or a component can have a formula"
                        : "";
    if (bean.formula.isEmpty() || obstacle.isEmpty()) {
      return bean.formula;
    }
    bad(bean.element(), "formula", bean.name + " " + obstacle + ".");
    return "";
  }

  /** The elements of a member's default. A list's {@code default} attribute counts as one item. */
  private static List<Element> defaultItems(Beans.MemberBean bean, ValueType type) {
    List<Element> items = bean.defaults.stream().map(Bean::element).toList();
    if (items.isEmpty()
        && bean.defaultValue != null
        && BoolSyntax.isTrue(bean.list)
        && type != ValueType.RECORD
        && type != ValueType.SEQUENCE) {
      Element item = new Element("default");
      item.setTail(Escapes.text(bean.defaultValue));
      return List.of(item);
    }
    return items;
  }

  private void checkDefaultItems(MemberDef def) {
    for (Element item : def.defaultValue() == null ? def.defaultItems() : List.<Element>of()) {
      String text = Escapes.strip(item.text());
      String wanted = def.type() == ValueType.SEQUENCE ? null : def.expected(text);
      wanted = wanted == null ? def.limitBroken(text) : wanted;
      if (!def.isList() && item != def.defaultItems().get(0)) {
        bad(item, "", def.name() + " is not a list, so only its first default counts.");
      } else if (wanted != null) {
        bad(item, "", "Each default of " + def.name() + " must be " + wanted + ".");
      }
    }
  }

  private Set<MemberDef.Flag> flags(Beans.MemberBean bean, ValueType type) {
    Set<MemberDef.Flag> flags = EnumSet.noneOf(MemberDef.Flag.class);
    BiConsumer<MemberDef.Flag, String> read =
        (flag, text) -> {
          if (flag(bean.element(), flag.name().toLowerCase(Locale.ROOT), text, false)) {
            flags.add(flag);
          }
        };
    read.accept(MemberDef.Flag.MUTABLE, bean.mutable);
    read.accept(MemberDef.Flag.LIST, type == ValueType.SEQUENCE ? "true" : bean.list);
    read.accept(MemberDef.Flag.REQUIRED, bean.required);
    read.accept(MemberDef.Flag.OWN, bean.own);
    read.accept(MemberDef.Flag.CONDITION, bean.condition);
    if ((type != ValueType.STRING || !bean.formula.isEmpty())
        && flags.remove(MemberDef.Flag.CONDITION)) {
      bad(
          bean.element(),
          "condition",
          bean.name + " cannot hold a condition. Only a string that has no formula can.");
    }
    return flags;
  }

  boolean flag(Element element, String attribute, @Nullable String text, boolean fallback) {
    if (BoolSyntax.isTrue(text) || BoolSyntax.isFalse(text)) {
      return BoolSyntax.isTrue(text);
    }
    if (text != null) {
      String message = "'" + text + "' is not true or false, so it is ignored.";
      faults.accept(Fault.notA(ValueType.BOOL, element, attribute, message));
    }
    return fallback;
  }

  private double limit(Element element, String attribute, @Nullable String text, double none) {
    if (text != null && !Numbers.isFloat(text)) {
      String message = "The limit '" + text + "' is not a number, so it is ignored.";
      faults.accept(Fault.notA(ValueType.FLOAT, element, attribute, message));
    }
    return text == null ? none : Numbers.parse(text, none);
  }

  private void bad(Element element, String attribute, String message) {
    faults.accept(new Fault(element, attribute, Fault.Kind.BAD_VALUE, message));
  }
}

package org.orrery.schema;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/**
 * Collects the definitions of schema documents and resolves their inheritance. A later definition
 * replaces an earlier definition of the same name.
 */
final class SchemaReader {
  private static final int MAX_LINEAGE = 1001;

  private final List<Fault> faults = new ArrayList<>();
  private final Set<String> recordNames = new HashSet<>();
  private final MemberReader memberReader = new MemberReader(faults::add, recordNames);
  private final Map<String, Source> records = new TreeMap<>();
  private final Map<String, Source> classes = new TreeMap<>();
  private final Map<String, Source> components = new TreeMap<>();
  private final Map<String, ActionDef> actions = new TreeMap<>();
  private final List<RuleDef> rules = new ArrayList<>();
  private final List<MemberDef> common = new ArrayList<>();
  private final List<MemberDef> spatial = new ArrayList<>();

  /** A definition with its own members only, before inheritance is resolved. */
  private record Source(Beans.DefinitionBean bean, List<MemberDef> members, boolean own) {
    Element element() {
      return bean.element();
    }
  }

  private SchemaReader() {}

  /** Reads the top of the built-in schema, and then the tops of a project's schema documents. */
  static Schema read(Element builtIn, List<Element> own) {
    SchemaReader reader = new SchemaReader();
    List<Bean> ownContent = own.stream().flatMap(SchemaReader::bind).toList();
    // A member may use a record ahead of the record's definition.
    for (Bean each : ownContent) {
      if (each instanceof Beans.DefinitionBean definition
          && definition.element().is("record")
          && !definition.name.isEmpty()) {
        reader.recordNames.add(definition.name);
      }
    }
    bind(builtIn).forEach(each -> reader.add(each, false));
    Schema.NEW_BUILT_INS.stream()
        .filter(reader.recordNames::contains)
        .forEach(reader.components::remove);
    ownContent.forEach(each -> reader.add(each, true));
    return reader.schema(!own.isEmpty());
  }

  /**
   * A document's definitions, in order. A loose file may have several roots of any name, and may
   * have definitions at the top level, so the top itself is bound as a root too.
   */
  private static Stream<Bean> bind(Element top) {
    return Stream.concat(Stream.of(top), top.children().stream())
        .flatMap(root -> Binder.bind(root, Beans.SchemaBean.class).content.stream())
        .sorted(Comparator.comparing(Bean::element, XmlNode::compareInDocument));
  }

  private void add(Bean bean, boolean own) {
    if (bean instanceof Beans.ActionBean action) {
      addAction(action);
    } else if (bean instanceof Beans.RuleBean rule) {
      Optional.ofNullable(RuleDef.read(rule, faults::add)).ifPresent(rules::add);
    } else if (bean instanceof Beans.DefinitionBean definition) {
      addDefinition(definition, own);
    } else if (bean instanceof Beans.SharedMembersBean shared && !own) {
      (shared.element().is("common") ? common : spatial).addAll(members(shared.members));
    }
  }

  private void addDefinition(Beans.DefinitionBean bean, boolean own) {
    String tag = bean.element().name();
    for (Element rule : bean.element().children(RuleDef.TAG)) {
      faults.add(
          new Fault(
              bean.element(),
              "",
              Fault.Kind.BAD_VALUE,
              "The rule "
                  + rule.strippedAttribute("check")
                  + " is ignored inside a "
                  + tag
                  + ". Put it beside the "
                  + tag
                  + ", with class=\""
                  + bean.name
                  + "\"."));
    }
    if (!tag.equals("component") && !bean.script.isBlank()) {
      String message =
          "Only a component can have a script, so that of the "
              + tag
              + " "
              + bean.name
              + " would never run. Give it to a component.";
      faults.add(new Fault(bean.element(), "script", Fault.Kind.BAD_VALUE, message));
    }
    if (bean.name.isEmpty()) {
      String message = "This " + tag + " has no name, so it is ignored.";
      faults.add(new Fault(bean.element(), "name", Fault.Kind.MISSING_VALUE, message));
    } else {
      (tag.equals("class") ? classes : tag.equals("record") ? records : components)
          .put(bean.name, new Source(bean, members(bean.members), own));
    }
  }

  private void addAction(Beans.ActionBean bean) {
    Element element = bean.element();
    ValueType payload = ValueType.named(bean.payload);
    if (payload == null && !bean.payload.isEmpty()) {
      String message =
          "'" + bean.payload + "' is not a value type, so " + bean.name + " carries text.";
      faults.add(Fault.notAType(element, "payload", message));
      payload = ValueType.STRING;
    }
    if (bean.name.isEmpty()) {
      String message = "This action has no name, so it is ignored.";
      faults.add(new Fault(element, "name", Fault.Kind.MISSING_VALUE, message));
    } else {
      boolean external = memberReader.flag(element, "external", bean.external, false);
      actions.put(bean.name, new ActionDef(bean.name, payload, external, bean.doc));
    }
  }

  private static Stream<Wire> wires(Source source) {
    return source.bean().wires.stream()
        .map(wire -> new Wire(wire.element().is("sends"), wire.action, wire.member));
  }

  private List<MemberDef> members(List<Beans.MemberBean> beans) {
    return beans.stream().flatMap(bean -> Stream.ofNullable(memberReader.read(bean))).toList();
  }

  private Schema schema(boolean hasOwn) {
    Map<String, ClassDef> flatClasses = new TreeMap<>();
    classes.forEach((name, source) -> flatClasses.put(name, flatten(source, classes)));
    Map<String, ClassDef> flatComponents = new TreeMap<>();
    components.forEach((name, source) -> flatComponents.put(name, flatten(source, components)));
    Map<String, Element> componentElements = new TreeMap<>();
    components.forEach((name, source) -> componentElements.put(name, source.element()));
    return new Schema(
        flatClasses,
        flatComponents,
        componentElements,
        flatRecords(),
        actions,
        List.copyOf(rules),
        byName(Stream.concat(common.stream(), spatial.stream())),
        faults.stream().distinct().toList(),
        hasOwn);
  }

  private Map<String, ClassDef> flatRecords() {
    Map<String, ClassDef> flat = new TreeMap<>();
    records.forEach((name, source) -> flat.put(name, flatten(source, records)));
    records.forEach(
        (name, source) -> {
          if (ValueType.named(name) != null || components.containsKey(name)) {
            String other = components.containsKey(name) ? "component" : "value type";
            faults.add(
                new Fault(
                    source.element(),
                    "name",
                    Fault.Kind.BAD_VALUE,
                    "A " + other + " is called " + name + " too. Give the record another name."));
          }
        });
    for (String name :
        records.keySet().stream()
            .filter(each -> RecordCycles.containsItself(each, flat))
            .toList()) {
      String message =
          name
              + " holds itself, so its value would never end. Make that member a list with no default.";
      faults.add(
          new Fault(
              requireNonNull(records.get(name)).element(),
              "name",
              Fault.Kind.EXTENDS_CYCLE,
              message));
      flat.put(name, ClassDef.plain(name, false, Map.of()));
    }
    return flat;
  }

  /** Resolves a definition's inheritance. {@code kind} holds the definitions that it may extend. */
  @SuppressWarnings("ReferenceEquality") // Each kind has one map.
  private ClassDef flatten(Source source, Map<String, Source> kind) {
    boolean isClass = kind == classes;
    List<Source> lineage = lineage(source, kind);
    boolean isSpatial = isClass;
    List<String> children = null;
    List<MemberDef> members = new ArrayList<>();
    for (int i = lineage.size() - 1; i >= 0; i--) {
      Source each = lineage.get(i);
      isSpatial = memberReader.flag(each.element(), "spatial", each.bean().spatial, isSpatial);
      children = each.bean().children == null ? children : Schema.words(each.bean().children);
      members.addAll(each.members());
    }
    if (isClass) {
      members.addAll(0, isSpatial ? spatial : List.of());
      members.addAll(0, common);
    }
    return new ClassDef(
        source.bean().name,
        lineage.stream().map(each -> each.bean().name).toList(),
        isSpatial,
        children,
        byName(members.stream()),
        lineage.stream().flatMap(SchemaReader::wires).distinct().toList(),
        source.bean().doc,
        source.own());
  }

  private List<Source> lineage(Source source, Map<String, Source> known) {
    List<Source> lineage = new ArrayList<>(List.of(source));
    Set<String> seen = new HashSet<>(Set.of(source.bean().name));
    String name = source.bean().name;
    for (Source at = source; !at.bean().parent.isEmpty(); ) {
      Source parent = known.get(at.bean().parent);
      if (parent == null) {
        String message =
            at.bean().name + " extends " + at.bean().parent + ", which no schema defines.";
        faults.add(new Fault(at.element(), "extends", Fault.Kind.UNKNOWN_CLASS, message));
        break;
      }
      if (!seen.add(parent.bean().name)) {
        if (parent.bean().name.equals(name)) {
          String loop =
              lineage.stream().map(each -> each.bean().name + " -> ").collect(Collectors.joining());
          String message = name + " extends itself: " + loop + name + ".";
          faults.add(new Fault(source.element(), "extends", Fault.Kind.EXTENDS_CYCLE, message));
        }
        break;
      }
      if (lineage.size() == MAX_LINEAGE) {
        faults.add(
            new Fault(
                source.element(),
                "extends",
                Fault.Kind.OVER_LIMIT,
                name
                    + " extends a chain of more than 1,000 definitions, so it lacks the members of the farthest."));
        break;
      }
      lineage.add(parent);
      at = parent;
    }
    return lineage;
  }

  private static Map<String, MemberDef> byName(Stream<MemberDef> members) {
    Map<String, MemberDef> byName = new LinkedHashMap<>();
    members.forEach(member -> byName.put(member.name(), member));
    return Collections.unmodifiableMap(byName);
  }
}

package org.orrery.schema;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.xml.Element;

/** Collects definitions from schema documents, later ones replacing earlier, and flattens them. */
final class SchemaReader {
  private final Binder binder = new Binder();
  private final List<Fault> faults = new ArrayList<>();
  private final Set<String> recordNames = new HashSet<>();
  private final MemberReader memberReader = new MemberReader(binder, faults::add, recordNames);
  private final Map<String, Source> records = new TreeMap<>();
  private final Map<String, Source> classes = new TreeMap<>();
  private final Map<String, Source> components = new TreeMap<>();
  private final Map<String, ActionDef> actions = new TreeMap<>();
  private final List<MemberDef> common = new ArrayList<>();
  private final List<MemberDef> spatial = new ArrayList<>();

  private record Source(
      Element element, Beans.ClassBean bean, List<MemberDef> members, boolean own) {}

  /** Notes the names of a document's records, which members may use ahead of their definition. */
  void declareRecords(Element top) {
    top.walk(
        node -> {
          if (node instanceof Element element
              && element.is("record")
              && element.depth() <= 2
              && !element.strippedAttribute("name").isEmpty()) {
            recordNames.add(element.strippedAttribute("name"));
          }
        });
  }

  void add(Element top, boolean own) {
    top.walk(
        node -> {
          if (node instanceof Element element && element.depth() <= 2) {
            add(element, element.name(), own);
          }
        });
  }

  private void add(Element element, String tag, boolean own) {
    if (!own && (tag.equals("common") || tag.equals("spatial"))) {
      (tag.equals("common") ? common : spatial).addAll(members(element));
    } else if (tag.equals("action")) {
      addAction(element);
    } else if (Schema.DEFINITIONS.contains(tag)) {
      Beans.ClassBean bean = binder.bind(element, Beans.ClassBean.class);
      if (bean.name.isEmpty()) {
        String message = "This " + tag + " has no name, so it is ignored.";
        faults.add(new Fault(element, "name", Fault.Kind.MISSING_VALUE, message));
      } else {
        Source source = new Source(element, bean, members(element), own);
        (tag.equals("class") ? classes : tag.equals("record") ? records : components)
            .put(bean.name, source);
      }
    }
  }

  private void addAction(Element element) {
    Beans.ActionBean bean = binder.bind(element, Beans.ActionBean.class);
    ValueType payload = ValueType.named(bean.payload);
    if (payload == null && !bean.payload.isEmpty()) {
      faults.add(
          Fault.notAType(
              element,
              "payload",
              "'" + bean.payload + "' is not a value type, so " + bean.name + " carries text."));
      payload = ValueType.STRING;
    }
    if (bean.name.isEmpty()) {
      faults.add(
          new Fault(
              element,
              "name",
              Fault.Kind.MISSING_VALUE,
              "This action has no name, so it is ignored."));
    } else {
      actions.put(
          bean.name,
          new ActionDef(
              bean.name,
              payload,
              memberReader.flag(element, "external", bean.external, false),
              bean.doc));
    }
  }

  private Stream<Wire> wires(Element holder) {
    return holder.children().stream()
        .filter(each -> each.is("hears") || each.is("sends"))
        .map(
            each -> {
              Beans.WireBean bean = binder.bind(each, Beans.WireBean.class);
              return new Wire(each.is("sends"), bean.action, bean.member);
            });
  }

  private List<MemberDef> members(Element holder) {
    return holder.children("member").stream()
        .flatMap(element -> Stream.ofNullable(memberReader.read(element)))
        .toList();
  }

  Schema schema(boolean hasOwn) {
    Map<String, ClassDef> flatClasses = new TreeMap<>();
    classes.forEach((name, source) -> flatClasses.put(name, flatten(source, classes)));
    Map<String, ClassDef> flatComponents = new TreeMap<>();
    components.forEach((name, source) -> flatComponents.put(name, flatten(source, components)));
    return new Schema(
        flatClasses,
        flatComponents,
        flatRecords(),
        actions,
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
        records.keySet().stream().filter(each -> RecordDef.holdsItself(each, flat)).toList()) {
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

  /** Takes the definitions of its own kind, which it may extend. */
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
        lineage.stream().flatMap(each -> wires(each.element())).distinct().toList(),
        source.bean().doc,
        source.own());
  }

  private List<Source> lineage(Source source, Map<String, Source> known) {
    List<Source> lineage = new ArrayList<>(List.of(source));
    String name = source.bean().name;
    for (Source at = source; !at.bean().parent.isEmpty(); ) {
      Source parent = known.get(at.bean().parent);
      if (parent == null) {
        String message =
            at.bean().name + " extends " + at.bean().parent + ", which no schema defines.";
        faults.add(new Fault(at.element(), "extends", Fault.Kind.UNKNOWN_CLASS, message));
        break;
      }
      if (lineage.contains(parent)) {
        if (parent.equals(source)) {
          String loop =
              lineage.stream().map(each -> each.bean().name + " -> ").collect(Collectors.joining());
          String message = name + " extends itself: " + loop + name + ".";
          faults.add(new Fault(source.element(), "extends", Fault.Kind.EXTENDS_CYCLE, message));
        }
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

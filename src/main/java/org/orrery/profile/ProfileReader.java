package org.orrery.profile;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.orrery.schema.Bean;
import org.orrery.schema.Binder;
import org.orrery.schema.Fault;
import org.orrery.schema.Schema;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;

/** Turns the beans of a profile file into a {@link Profile}, and collects the file's faults. */
final class ProfileReader {
  private final List<Fault> faults = new ArrayList<>();

  Profile read(Element top) {
    Element root = Objects.requireNonNullElse(top.firstElement(), top);
    ProfileBeans.ProfileBean bean = Binder.bind(root, ProfileBeans.ProfileBean.class);
    reportUnknownNames(root, ProfileBeans.ProfileBean.class);
    if (bean.entities.isEmpty()) {
      missing(bean, "", "A profile needs an <entity>, to say what an entity is.");
    }
    MergeRules merge = merge(only(bean.merges, new ProfileBeans.MergeBean()));
    ProfileBeans.ParentBean parent = only(bean.parents, new ProfileBeans.ParentBean());
    ProfileBeans.LayersBean layers = only(bean.layers, new ProfileBeans.LayersBean());
    List<PathPrefix> prefixes =
        bean.prefixes.stream()
            .map(
                each ->
                    new PathPrefix(
                        required(each, "text", each.text), each.folder, Schema.words(each.beside)))
            .toList();
    Map<String, String> newFiles = new LinkedHashMap<>();
    bean.newFiles.forEach(
        each ->
            newFiles.put(
                inside(each, "path", required(each, "path", each.path)),
                each.element().text().stripTrailing().stripIndent().strip() + "\n"));
    return new Profile(
        bean.title.isEmpty() ? "the game" : bean.title,
        bean.noun,
        bean.code,
        flag(bean, "strict-xml", bean.strictXml),
        bean.entities.stream().map(each -> entity(each, merge)).toList(),
        new ParentRule(
            ValuePath.all(parent.at),
            ValuePath.all(parent.key),
            parent.separator,
            Stream.concat(Schema.words(parent.search).stream(), Stream.of("")).toList(),
            count(parent, "max-depth", parent.maxDepth)),
        merge,
        new LayerRules(
            new Glob(layers.wholeFolders),
            layers.deleted,
            Schema.words(layers.stored),
            new Glob(layers.patches),
            layers.wrapper,
            inside(layers, "override-file", layers.overrideFile),
            inside(layers, "entity-file", layers.entityFile),
            Schema.words(layers.baseFiles),
            Schema.words(layers.modFiles)),
        bean.references.stream().map(each -> reference(each, merge)).toList(),
        Schema.words(bean.placeholders),
        prefixes,
        new Glob(bean.mentions),
        flag(bean, "sorted-schema", bean.sortedSchema),
        bean.refusedCharacters,
        Schema.words(layers.installs),
        newFiles,
        faults);
  }

  private EntityRule entity(ProfileBeans.EntityBean bean, MergeRules merge) {
    EntityRule.Naming naming = choice(bean, "named-by", bean.namedBy, EntityRule.Naming.VALUE);
    return new EntityRule(
        new Glob(required(bean, "files", bean.files)),
        new Glob(bean.element, merge.ignoreCase()),
        bean.root,
        bean.kind,
        naming,
        ValuePath.all(naming == EntityRule.Naming.VALUE ? required(bean, "name", bean.name) : ""),
        count(bean, "scope", bean.scope),
        new Glob(bean.abstractNames),
        ValuePath.all(bean.abstractIf));
  }

  private MergeRules merge(ProfileBeans.MergeBean bean) {
    return new MergeRules(
        choice(bean, "match", bean.match, MergeRules.Match.FIRST),
        Set.copyOf(Schema.words(bean.append)),
        flag(bean, "empty-removes", bean.emptyRemoves),
        flag(bean, "replaces-attributes", bean.replacesAttributes),
        flag(bean, "text-replaces-children", bean.textReplacesChildren),
        flag(bean, "ignore-case", bean.ignoreCase),
        flag(bean, "unique-tags", bean.uniqueTags),
        choice(bean, "arithmetic", bean.arithmetic, Arithmetic.DECIMAL),
        bean.marks.stream().map(this::mark).toList());
  }

  private MergeRules.Mark mark(ProfileBeans.MarkBean bean) {
    MergeAction action = choice(bean, "action", bean.action, MergeAction.SET);
    if (Stream.of(bean.attribute, bean.element, bean.prefix).filter(each -> !each.isEmpty()).count()
        != 1) {
      missing(bean, "attribute", "<mark> needs exactly one of attribute, element and prefix.");
    } else if (!bean.prefix.isEmpty() && !action.isArithmetic()) {
      bad(bean, "action", "A prefix can only add, multiply or multiply-round.");
    }
    return new MergeRules.Mark(
        action,
        bean.attribute,
        bean.value,
        flag(bean, "any-case", bean.anyCase),
        bean.element,
        action.isArithmetic() ? bean.prefix : "",
        flag(bean, "keep", bean.keep));
  }

  private ReferenceRule reference(ProfileBeans.ReferenceBean bean, MergeRules merge) {
    if (bean.to.isEmpty() == bean.file.isEmpty()) {
      missing(bean, "to", "<reference> needs either to, for entities, or file, for files.");
    }
    return new ReferenceRule(
        new Glob(required(bean, "at", bean.at), merge.ignoreCase()),
        new Glob(bean.except, merge.ignoreCase()),
        choice(bean, "in", bean.in, ReferenceRule.Place.VALUE),
        Schema.words(bean.to),
        ValuePath.all(bean.among),
        Schema.words(bean.file),
        choice(bean, "missing", bean.missing, ReferenceRule.Missing.WARNING),
        choice(bean, "art", bean.art, ReferenceRule.Art.NONE));
  }

  private <T extends Bean> T only(List<T> beans, T absent) {
    beans.stream()
        .skip(1)
        .forEach(
            extra ->
                bad(
                    extra,
                    "",
                    "A profile has one <" + extra.element().name() + ">, so this one is ignored."));
    return beans.isEmpty() ? absent : beans.get(0);
  }

  private String required(Bean bean, String attribute, String text) {
    if (text.isEmpty()) {
      missing(bean, attribute, "<" + bean.element().name() + "> needs " + attribute + ".");
    }
    return text;
  }

  /** Orrery writes to such a path, so the path must stay inside the project. */
  private String inside(Bean bean, String attribute, String path) {
    if (path.isEmpty() || Layer.isInside(path)) {
      return path;
    }
    bad(bean, attribute, attribute + " must be a path inside the project, not '" + path + "'.");
    return "";
  }

  private <T extends Enum<T>> T choice(Bean bean, String attribute, String text, T fallback) {
    List<T> all = List.of(fallback.getDeclaringClass().getEnumConstants());
    List<String> words =
        all.stream().map(each -> each.name().toLowerCase(Locale.ROOT).replace('_', '-')).toList();
    if (!words.contains(text)) {
      bad(
          bean,
          attribute,
          attribute + " must be one of " + String.join(", ", words) + ", not '" + text + "'.");
    }
    return words.contains(text) ? all.get(words.indexOf(text)) : fallback;
  }

  private boolean flag(Bean bean, String attribute, String text) {
    if (!BoolSyntax.isTrue(text) && !BoolSyntax.isFalse(text)) {
      bad(bean, attribute, attribute + " must be true or false, not '" + text + "'.");
    }
    return BoolSyntax.isTrue(text);
  }

  private int count(Bean bean, String attribute, String text) {
    if (text.matches("\\d{1,9}")) {
      return Integer.parseInt(text);
    }
    bad(bean, attribute, attribute + " must be a whole number, not '" + text + "'.");
    return 0;
  }

  private void bad(Bean bean, String attribute, String message) {
    faults.add(new Fault(bean.element(), attribute, Fault.Kind.BAD_VALUE, message));
  }

  private void missing(Bean bean, String attribute, String message) {
    faults.add(new Fault(bean.element(), attribute, Fault.Kind.MISSING_VALUE, message));
  }

  /** JAXB skips the names that a bean lacks, which would hide a misspelling. */
  private void reportUnknownNames(Element element, Class<?> bean) {
    Set<String> attributes = new TreeSet<>();
    Map<String, Class<?>> children = new TreeMap<>();
    for (Field field : bean.getDeclaredFields()) {
      if (field.isAnnotationPresent(XmlAttribute.class)) {
        attributes.add(
            field.getAnnotation(XmlAttribute.class).name().replace("##default", field.getName()));
      } else if (field.getGenericType() instanceof ParameterizedType list) {
        children.put(
            field.getAnnotation(XmlElement.class).name(),
            (Class<?>) list.getActualTypeArguments()[0]);
      }
    }
    element.attributes().stream()
        .map(Attribute::name)
        .filter(name -> !attributes.contains(name) && !name.contains(":"))
        .forEach(name -> unknown(element, element, name, "attribute '" + name + "'", attributes));
    for (Element child : element.children()) {
      Class<?> type = children.get(child.name());
      if (type == null) {
        unknown(element, child, "", "<" + child.name() + ">", children.keySet());
      } else {
        reportUnknownNames(child, type);
      }
    }
  }

  private void unknown(
      Element holder, Element at, String attribute, String what, Set<String> known) {
    String message =
        "<"
            + holder.name()
            + "> has no "
            + what
            + "."
            + (known.isEmpty() ? "" : " It has " + String.join(", ", known) + ".");
    faults.add(new Fault(at, attribute, Fault.Kind.BAD_VALUE, message));
  }
}

package org.orrery.format.irrlicht;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.util.Builder;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.MemberCodec;
import org.orrery.model.MemberPath;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;

/**
 * Stores members as Irrlicht's attributes. A node's members are in its {@code attributes} element.
 * Each material and animator is a component, such as {@code Material1}, and so is its {@code
 * UserData}.
 */
final class IrrCodec implements MemberCodec {
  static final String ATTRIBUTES = "attributes";

  static final String MATERIAL = "Material";

  static final String ANIMATOR = "Animator";

  static final String USER_DATA = "UserData";

  private static final String VALUE = "value";

  /** The element around each kind of component, in the order in which Irrlicht writes them. */
  private static final List<Map.Entry<String, String>> BLOCKS =
      List.of(
          Map.entry(MATERIAL, "materials"),
          Map.entry(ANIMATOR, "animators"),
          Map.entry(USER_DATA, "userData"));

  private static final Pattern COMPONENT =
      Pattern.compile("(Material|Animator)([1-9]\\d{0,3})|UserData");

  @Override
  public void forEach(Entity entity, Consumer<Field> fields) {
    entity.element().children(ATTRIBUTES).forEach(list -> addFields("", list, fields));
    for (Map.Entry<String, String> block : BLOCKS) {
      List<Element> lists = listsOf(entity.element(), block.getValue());
      for (int i = 0; i < lists.size(); i++) {
        addFields(
            block.getKey().equals(USER_DATA) ? USER_DATA : block.getKey() + (i + 1),
            lists.get(i),
            fields);
      }
    }
  }

  @Override
  public List<Field> find(Entity entity, MemberPath path) {
    Element node = entity.element();
    if (path.equals(MemberPath.TYPE)) {
      return node.is(IrrDialect.NODE) ? List.of(Field.ofAttribute("", node, "type")) : List.of();
    }
    if (path.component().isEmpty()) {
      return fieldsIn(node.children(ATTRIBUTES), path);
    }
    Matcher named = COMPONENT.matcher(path.component());
    if (!named.matches()) {
      return List.of();
    }
    if (named.group(1) == null) {
      return fieldsIn(listsOf(node, "userData"), path);
    }
    List<Element> lists =
        listsOf(node, named.group(1).equals(MATERIAL) ? "materials" : "animators");
    int index = Integer.parseInt(named.group(2)) - 1;
    return index < lists.size() ? fieldsIn(List.of(lists.get(index)), path) : List.of();
  }

  static List<Field> fieldsIn(List<Element> lists, MemberPath path) {
    List<Field> fields = new ArrayList<>(1);
    for (Element list : lists) {
      for (Element each = list.firstElement(); each != null; each = each.nextElement()) {
        if (each.strippedAttribute("name").equals(path.name()) && isValue(each)) {
          fields.add(new Field(path, each, VALUE));
        }
      }
    }
    return fields;
  }

  /** A string array has no single value, and is left to the XML view. */
  private static boolean isValue(Element element) {
    String name = element.strippedAttribute("name");
    return !name.isEmpty()
        && !name.startsWith("@")
        && element.attribute(VALUE) != null
        && element.firstElement() == null;
  }

  @Override
  public MemberPath parse(Entity entity, String typed) {
    MemberPath path = resolve(entity, MemberPath.parse(typed));
    return typed.equals("type")
            && find(entity, path).isEmpty()
            && entity.element().is(IrrDialect.NODE)
        ? MemberPath.TYPE
        : path;
  }

  static List<Element> listsOf(Element node, String block) {
    return node.children(block).stream()
        .flatMap(each -> each.children(ATTRIBUTES).stream())
        .toList();
  }

  private static void addFields(String component, Element list, Consumer<Field> fields) {
    for (Element each = list.firstElement(); each != null; each = each.nextElement()) {
      if (isValue(each)) {
        fields.accept(
            new Field(new MemberPath(component, each.strippedAttribute("name")), each, VALUE));
      }
    }
  }

  /**
   * Maps Orrery's {@code position} to Irrlicht's {@code Position}, and so on. The text before a dot
   * is part of the name unless it is a known component.
   */
  @Override
  public MemberPath resolve(Entity entity, MemberPath path) {
    MemberPath wanted =
        path.component().isEmpty() || COMPONENT.matcher(path.component()).matches()
            ? path
            : MemberPath.of(path.toString());
    if (!wanted.component().isEmpty() || !find(entity, wanted).isEmpty()) {
      return wanted;
    }
    return entity.classDef().members().keySet().stream()
        .filter(wanted.name()::equalsIgnoreCase)
        .findFirst()
        .map(MemberPath::of)
        .orElse(wanted);
  }

  @Override
  public MemberDef def(Entity entity, MemberPath path, @Nullable Field field) {
    if (path.equals(MemberPath.TYPE)) {
      return MemberDef.plain(
              "type",
              ValueType.STRING,
              "The kind of scene node. A game may add its own.",
              Set.of(MemberDef.Flag.MUTABLE))
          .withChoices(IrrTypes.names());
    }
    Field first = field != null ? field : find(entity, path).stream().findFirst().orElse(null);
    return IrrValues.def(
        path,
        first == null ? tagFor(entity, path) : first.element().name(),
        first == null ? "" : first.value());
  }

  private static @Nullable String tagFor(Entity entity, MemberPath path) {
    return IrrTypes.tagOf(
        path.component().isEmpty()
            ? entity.classDef().name()
            : path.component().replaceAll("\\d", ""),
        path.name());
  }

  @Override
  public Field create(
      Entity entity, MemberPath path, MemberDef def, String value, Builder builder) {
    if (path.isAttribute() || path.name().isBlank() || entity.element().isTop()) {
      throw new Refusal(
          "'" + path.name() + "' cannot be the name of a value of " + entity.quoted() + ".");
    }
    int materials = listsOf(entity.element(), "materials").size();
    Element list = listFor(entity, path.component(), builder);
    if (listsOf(entity.element(), "materials").size() > materials) {
      IrrTypes.fillMaterial(list, path.name(), builder);
    }
    Element added =
        builder.add(
            list, requireNonNullElse(tagFor(entity, path), IrrValues.tagSuiting(value)), null);
    builder.setAttribute(added, "name", path.name());
    return new Field(path, added, VALUE);
  }

  /**
   * The {@code attributes} element of a component, created if missing. Materials and animators are
   * numbered by their order, so only the next number can be added.
   */
  private static Element listFor(Entity entity, String component, Builder builder) {
    Element node = entity.element();
    Matcher named = COMPONENT.matcher(component);
    if (!named.matches()) {
      Element own = node.child(ATTRIBUTES);
      return own != null ? own : builder.add(node, ATTRIBUTES, node.firstElement());
    }
    String kind = requireNonNullElse(named.group(1), USER_DATA);
    int index = named.group(2) == null ? 0 : Integer.parseInt(named.group(2)) - 1;
    List<String> tags =
        BLOCKS.stream()
            .dropWhile(block -> !block.getKey().equals(kind))
            .map(Map.Entry::getValue)
            .toList();
    List<Element> lists = listsOf(node, tags.get(0));
    if (index > lists.size()) {
      throw new Refusal(
          "There is no " + component + ". The next is " + kind + (lists.size() + 1) + ".");
    }
    if (index < lists.size()) {
      return lists.get(index);
    }
    Element block =
        lists.isEmpty() ? node.child(tags.get(0)) : requireNonNull(lists.get(index - 1).parent());
    Element after =
        node.children().stream()
            .filter(each -> each.is(IrrDialect.NODE) || tags.contains(each.name()))
            .findFirst()
            .orElse(null);
    return builder.add(
        block != null ? block : builder.add(node, tags.get(0), after), ATTRIBUTES, null);
  }

  @Override
  public String encode(Entity entity, Field field, String value) {
    String reason = IrrSpelling.whyUnreadable(entity, field, value);
    if (reason != null) {
      throw new Refusal(field.path() + " cannot be '" + value + "': " + reason);
    }
    return IrrSpelling.forWriting(field.element().name(), IrrMisreadings.inKnownCase(field, value));
  }

  /** An empty material is kept, because removing it would renumber those after it. */
  @Override
  public boolean isWrapper(Element element) {
    Element block = element.is(ATTRIBUTES) ? requireNonNull(element.parent()) : element;
    return block.is("animators") || block.is("userData");
  }
}

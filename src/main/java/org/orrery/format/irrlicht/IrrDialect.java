package org.orrery.format.irrlicht;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.util.Builder;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.model.VisualSpec;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;

/**
 * An Irrlicht scene. A node's members are its {@code attributes}. Each material and animator is a
 * component, such as {@code Material1}, and so is its {@code UserData}.
 */
final class IrrDialect implements Dialect {
  static final String NODE = "node";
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
  public String noun() {
    return NODE;
  }

  @Override
  public String naming() {
    return "Name it like Id, Material1.Texture1, Animator1.Type or UserData.health. The next free number adds a material or an animator.";
  }

  @Override
  public ClassDef classOf(Element element) {
    return element.is(NODE) ? IrrTypes.classOf(element.strippedAttribute("type")) : IrrTypes.SCENE;
  }

  @Override
  public @Nullable Field kind(Entity entity) {
    return entity.element().is(NODE) ? Field.ofAttribute("", entity.element(), "type") : null;
  }

  @Override
  public @Nullable Field name(Element element) {
    List<Field> own = new ArrayList<>();
    element.children(ATTRIBUTES).forEach(list -> addFields("", list, own));
    return own.stream()
        .filter(field -> field.path().name().equals("Name"))
        .findFirst()
        .orElse(null);
  }

  @Override
  public List<Field> fields(Entity entity) {
    List<Field> fields = new ArrayList<>();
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
    return fields;
  }

  static List<Element> listsOf(Element node, String block) {
    return node.children(block).stream()
        .flatMap(each -> each.children(ATTRIBUTES).stream())
        .toList();
  }

  private static void addFields(String component, Element list, List<Field> fields) {
    for (Element each = list.firstElement(); each != null; each = each.nextElement()) {
      String name = each.strippedAttribute("name");
      // A string array has no one value, and is left to the XML view.
      if (!name.isEmpty()
          && !name.startsWith("@")
          && each.attribute(VALUE) != null
          && each.firstElement() == null) {
        fields.add(new Field(new MemberPath(component, name), each, VALUE));
      }
    }
  }

  /**
   * Orrery's {@code position} is Irrlicht's {@code Position}, and a dot in a name makes no
   * component.
   */
  @Override
  public MemberPath resolve(Entity entity, MemberPath path) {
    MemberPath wanted =
        path.component().isEmpty() || COMPONENT.matcher(path.component()).matches()
            ? path
            : MemberPath.of(path.toString());
    if (Fields.paths(entity).contains(wanted) || !wanted.component().isEmpty()) {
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
    return IrrValues.def(
        path,
        field == null ? tagFor(entity, path) : field.element().name(),
        field == null ? "" : field.value());
  }

  private static @Nullable String tagFor(Entity entity, MemberPath path) {
    return IrrTypes.tagOf(
        path.component().isEmpty()
            ? entity.classDef().name()
            : path.component().replaceAll("\\d", ""),
        path.name());
  }

  @Override
  public Field create(Entity entity, MemberPath path, String value, Builder builder) {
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

  /** Materials and animators are known by their order, so only the next one can be added. */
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
            .filter(each -> each.is(NODE) || tags.contains(each.name()))
            .findFirst()
            .orElse(null);
    return builder.add(
        block != null ? block : builder.add(node, tags.get(0), after), ATTRIBUTES, null);
  }

  @Override
  public String spelled(Entity entity, Field field, String value) {
    String obstacle = IrrSpelling.obstacle(entity, field, value);
    if (obstacle != null) {
      throw new Refusal(field.path() + " cannot be '" + value + "': " + obstacle);
    }
    return IrrSpelling.forWriting(field.element().name(), IrrMisreadings.inKnownCase(field, value));
  }

  @Override
  public List<Misread> misread(Entity entity, List<Field> fields) {
    return IrrMisreadings.of(entity, fields);
  }

  /** An emptied material stays, as the next would take its number. */
  @Override
  public boolean isWrapper(Element element) {
    Element block = element.is(ATTRIBUTES) ? requireNonNull(element.parent()) : element;
    return block.is("animators") || block.is("userData");
  }

  @Override
  public List<Starter> starters(Entity parent) {
    return IrrTypes.starters();
  }

  @Override
  public boolean admits(Element element) {
    return element.is(NODE);
  }

  @Override
  public VisualSpec figure(Entity entity) {
    return new IrrVisuals(entity).figure();
  }

  @Override
  public Starter meshStarter() {
    return IrrTypes.starters().stream()
        .filter(each -> each.name().equals("mesh"))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public @Nullable MemberPath textureMember(Entity entity) {
    return new IrrVisuals(entity).takesTexture() ? IrrVisuals.FIRST_TEXTURE : null;
  }

  @Override
  public List<Extra> extras(Entity entity) {
    return new IrrVisuals(entity).extras();
  }
}

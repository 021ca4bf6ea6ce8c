package org.orrery.game.zeroad;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.prefab.ValueNode;
import org.orrery.preview.GameFiles;
import org.orrery.xml.Element;

/**
 * Reads an actor and its props, and chooses their variants. Where the game would choose at random,
 * this takes the most frequent, so that an actor always looks the same.
 */
final class ActorResolver {
  /** The colour of the game's first player. */
  private static final int PLAYER_RGB = 0x153795;

  private static final int WHITE = 0xffffff;
  private static final int MAX_ACTORS = 500;
  private static final int MAX_DEPTH = 16;
  private static final String IDLE = "idle";

  private final GameFiles files;

  /**
   * The variant names that are asked for, the most important first. A name that is chosen in one
   * group is asked for in the later groups and in the props.
   */
  private final Set<String> selections = new LinkedHashSet<>(List.of(IDLE));

  private final Deque<String> ancestors = new ArrayDeque<>();
  private int playerRgb = PLAYER_RGB;
  private int actors;

  ActorResolver(GameFiles files) {
    this.files = files;
  }

  /** The recipe for a template's actor, or null if the actor has nothing to draw. */
  @Nullable ActorMesh resolve(String path, ValueNode template) {
    playerRgb = template.textAt("Identity", "Civ").equals("gaia") ? WHITE : PLAYER_RGB;
    ValueNode.words(template.textAt("Identity", "Phenotype")).stream()
        .limit(1)
        .forEach(selections::add);
    Actor actor = actor(path, "");
    Path file = files.find(path);
    if (actor == null
        || file == null
        || actor.withProps().allMatch(each -> each.mesh() == null && each.decal() == null)) {
      return null;
    }
    boolean needsSkeletons =
        actor
            .withProps()
            .anyMatch(
                each ->
                    each.idle() != null
                        && each.mesh() != null
                        && (each.mesh().isCollada() || each.idle().file().isCollada()));
    boolean founded =
        !template.textAt("Position", "Floating").equals("true")
            && (template.at(List.of("Obstruction", "Static")) != null
                || actor.withProps().anyMatch(each -> each.decal() != null));
    return new ActorMesh(
        file, actor, founded, needsSkeletons ? Skeletons.read(files) : Skeletons.NONE);
  }

  /**
   * Reads one actor. It plays the idle animation of the given id, if it has one, to move in step
   * with its parent.
   */
  private @Nullable Actor actor(String path, String animationId) {
    if (ancestors.contains(path) || ancestors.size() >= MAX_DEPTH) {
      files.report(
          path,
          ancestors.contains(path)
              ? "it is a prop of itself"
              : "props nest more than " + MAX_DEPTH + " deep");
      return null;
    }
    if (++actors > MAX_ACTORS) {
      files.report(ancestors.getLast(), "it has more than " + MAX_ACTORS + " props");
      return null;
    }
    Element root = bestQuality(files.xml(path));
    if (root == null) {
      return null;
    }
    List<Variant> chosen =
        root.children("group").stream()
            .filter(ActorResolver::isAtBestQuality)
            .flatMap(group -> choose(group).stream())
            .toList();
    Element idle = chooseIdle(chosen, animationId);
    ancestors.push(path);
    List<Actor.Prop> props =
        props(chosen, idle == null ? animationId : idle.strippedAttribute("id"));
    ancestors.pop();
    Element mesh = last(chosen, "mesh");
    List<Element> textures =
        merged(chosen, "textures", each -> each.strippedAttribute("name"))
            .getOrDefault("baseTex", List.of());
    Set<String> defines = defines(root);
    Actor.File motion =
        idle == null ? null : file("art/animation/", idle.strippedAttribute("file"));
    double speed = idle == null ? 0 : number(idle.strippedAttribute("speed"), 0);
    return new Actor(
        mesh == null ? null : file("art/meshes/", mesh.text().strip()),
        decal(last(chosen, "decal")),
        textures.isEmpty()
            ? null
            : file(
                "art/textures/skins/", textures.get(textures.size() - 1).strippedAttribute("file")),
        tint(defines, last(chosen, "color")),
        defines.contains("USE_TRANSPARENT"),
        motion == null ? null : new Actor.Animation(motion, speed > 0 ? speed / 100 : 1),
        props);
  }

  /** A file may hold an actor for each level of quality, the best one last. */
  private @Nullable Element bestQuality(@Nullable Element root) {
    if (root == null || !root.is("qualitylevels")) {
      return root;
    }
    Element best = root.children("actor").stream().reduce((earlier, later) -> later).orElse(null);
    if (best == null || best.attribute("inline") != null) {
      return root.child("inline");
    }
    String file = best.strippedAttribute("file");
    return file.isEmpty() ? best : files.xml("art/actors/" + file);
  }

  private static boolean isAtBestQuality(Element element) {
    return element.attribute("maxquality") == null;
  }

  private Optional<Variant> choose(Element group) {
    List<Variant> variants =
        group.children("variant").stream()
            .filter(ActorResolver::isAtBestQuality)
            .map(each -> Variant.read(each, files))
            .toList();
    Optional<Variant> chosen =
        selections.stream()
            .flatMap(name -> variants.stream().filter(each -> each.name().equals(name)))
            .findFirst()
            .or(() -> variants.stream().max(Comparator.comparingDouble(Variant::frequency)));
    chosen
        .map(Variant::name)
        .filter(name -> variants.size() > 1 && !name.isEmpty())
        .ifPresent(selections::add);
    return chosen;
  }

  private static @Nullable Element chooseIdle(List<Variant> chosen, String id) {
    return merged(
            chosen, "animations", each -> each.strippedAttribute("name").toLowerCase(Locale.ROOT))
        .getOrDefault(IDLE, List.of())
        .stream()
        .max(
            Comparator.comparing(
                    (Element each) -> !id.isEmpty() && each.strippedAttribute("id").equals(id))
                .thenComparingDouble(each -> number(each.strippedAttribute("frequency"), 1)))
        .orElse(null);
  }

  /** The props, without projectiles and loaded ammunition, which show only during an attack. */
  private List<Actor.Prop> props(List<Variant> chosen, String animationId) {
    List<Actor.Prop> props = new ArrayList<>();
    merged(chosen, "props", each -> each.strippedAttribute("attachpoint"))
        .forEach(
            (point, elements) -> {
              for (Element prop : elements) {
                String name = prop.strippedAttribute("actor");
                boolean shown =
                    !name.isEmpty()
                        && !point.equals("projectile")
                        && !point.startsWith("loaded-")
                        && isAtBestQuality(prop);
                Actor actor = shown ? actor("art/actors/" + name, animationId) : null;
                if (actor != null) {
                  props.add(new Actor.Prop(point, actor));
                }
              }
            });
    return List.copyOf(props);
  }

  /**
   * The items of a list by their key. A variant's items replace all the earlier variants' items of
   * the same key.
   */
  private static Map<String, List<Element>> merged(
      List<Variant> chosen, String list, Function<Element, String> key) {
    Map<String, List<Element>> items = new LinkedHashMap<>();
    chosen.forEach(variant -> items.putAll(variant.items(list, key)));
    return items;
  }

  private static @Nullable Element last(List<Variant> chosen, String name) {
    return chosen.stream()
        .flatMap(variant -> variant.children(name).stream())
        .reduce((earlier, later) -> later)
        .orElse(null);
  }

  private Actor.@Nullable File file(String folder, String name) {
    Path file = name.isEmpty() ? null : files.find(folder + name);
    return file == null ? null : new Actor.File(folder + name, file);
  }

  /** The shader switches of an actor's material. */
  private Set<String> defines(Element actor) {
    Element name = actor.child("material");
    Element material =
        name == null || name.text().isBlank()
            ? null
            : files.xml("art/materials/" + name.text().strip());
    return material == null
        ? Set.of()
        : material.children("define").stream()
            .map(each -> each.strippedAttribute("name"))
            .collect(Collectors.toSet());
  }

  private @Nullable Integer tint(Set<String> defines, @Nullable Element colour) {
    if (!defines.contains("USE_OBJECTCOLOR")) {
      return defines.contains("USE_PLAYERCOLOR") ? Integer.valueOf(playerRgb) : null;
    }
    List<String> channels = colour == null ? List.of() : ValueNode.words(colour.text());
    return channels.size() != 3
        ? WHITE
        : channels.stream()
            .mapToInt(text -> (int) Math.max(0, Math.min(255, number(text, 255))))
            .reduce(0, (rgb, level) -> (rgb << 8) | level);
  }

  private static Actor.@Nullable Decal decal(@Nullable Element decal) {
    if (decal == null) {
      return null;
    }
    Function<String, Float> value = name -> (float) number(decal.strippedAttribute(name), 0);
    return new Actor.Decal(
        value.apply("width"),
        value.apply("depth"),
        value.apply("angle"),
        value.apply("offsetx"),
        value.apply("offsetz"));
  }

  static double number(String text, double fallback) {
    return text.matches("[-+]?(\\d{1,9}(\\.\\d*)?|\\.\\d+)") ? Double.parseDouble(text) : fallback;
  }
}

package org.orrery.game.zeroad;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.orrery.asset.mesh.Rig;
import org.orrery.preview.GameFiles;
import org.orrery.xml.Element;

/**
 * The game's skeleton files, which give the bones of a Collada file the numbers that PMD and PSA
 * files use.
 *
 * @param byRoot the bones' numbers by their names, for the name of each skeleton's root bone
 */
record Skeletons(Map<String, Map<String, Integer>> byRoot) {
  static final Skeletons NONE = new Skeletons(Map.of());

  static Skeletons read(GameFiles files) {
    List<Element> roots =
        files.xmlFilesIn("art/skeletons/").stream()
            .flatMap(path -> Stream.ofNullable(files.xml(path)))
            .toList();
    Map<String, List<String>> standards = new HashMap<>();
    roots.stream()
        .flatMap(root -> root.children("standard_skeleton").stream())
        .forEach(
            standard ->
                standards.put(
                    standard.strippedAttribute("id"),
                    bones(standard).stream().map(bone -> bone.strippedAttribute("name")).toList()));
    Map<String, Map<String, Integer>> byRoot = new HashMap<>();
    for (Element skeleton :
        roots.stream().flatMap(root -> root.children("skeleton").stream()).toList()) {
      List<String> standard =
          standards.getOrDefault(skeleton.strippedAttribute("target"), List.of());
      Map<String, Integer> numbers = new HashMap<>();
      for (Element bone : bones(skeleton)) {
        int number = standard.indexOf(textOf(bone, "target"));
        if (number >= 0) {
          numbers.put(bone.strippedAttribute("name"), number);
        }
      }
      skeleton
          .children("identifier")
          .forEach(identifier -> byRoot.put(textOf(identifier, "root"), numbers));
    }
    return new Skeletons(byRoot);
  }

  /** The bones at any depth, in document order. */
  private static List<Element> bones(Element skeleton) {
    List<Element> bones = new ArrayList<>();
    skeleton.walk(
        node -> {
          if (node instanceof Element element && element.is("bone")) {
            bones.add(element);
          }
        });
    return bones;
  }

  private static String textOf(Element parent, String name) {
    Element child = parent.child(name);
    return child == null ? "" : child.text().strip();
  }

  /** The bones' numbers in the first skeleton whose root is among some nodes, or none. */
  Map<String, Integer> numbersFor(List<Rig.Node> nodes) {
    return nodes.stream()
        .filter(node -> !node.name().isEmpty())
        .flatMap(node -> Stream.ofNullable(byRoot.get(node.name())))
        .findFirst()
        .orElse(Map.of());
  }
}

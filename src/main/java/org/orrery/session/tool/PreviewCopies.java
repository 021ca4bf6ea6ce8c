package org.orrery.session.tool;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4dc;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;
import org.orrery.session.Preview;

/**
 * The copies that a tool is about to make. They are only drawn, so a preview changes no file and
 * uses up no names or ids.
 */
final class PreviewCopies {
  /** The most entities, descendants included, that one repeat or stroke may add. */
  static final int MAX_ENTITIES = 10_000;

  private final Preview preview;
  private final Scene scene;
  private final List<SceneNode> nodes = new ArrayList<>();

  PreviewCopies(Preview preview) {
    this.preview = preview;
    scene = requireNonNull(preview.hierarchy()).scene();
  }

  /** Adds a copy of a node, which shows at the next {@link #redraw}. */
  void add(SceneNode original, Matrix4dc transform) {
    nodes.add(scene.addCopy(original, transform, this));
  }

  void clear() {
    nodes.forEach(scene::remove);
    nodes.clear();
    redraw();
  }

  void redraw() {
    preview.notifyListeners();
  }
}

package org.orrery.session.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.entity;

import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.orrery.model.Entity;
import org.orrery.preview.Placement;
import org.orrery.scene.Camera;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Instances;
import org.orrery.scene.Shading;
import org.orrery.scene.ViewProjection;
import org.orrery.session.Preview;
import org.orrery.session.Workspace;
import org.orrery.testing.Meshes;
import org.orrery.testing.WorkshopTest;

/**
 * Drives the viewport's tools as the window does, in a project with a floor, a crate and a giant.
 */
abstract class ToolTest extends WorkshopTest {
  protected static final long CRATE = 11;
  protected static final long GIANT = 12;

  /** A slab of 20 by 20 whose top is at a height of 1. */
  protected static final String FLOOR =
      entity("type=\"10\" class=\"StaticMesh\"", "Floor", at("0 1 0"));

  protected Workspace workspace;
  protected Preview preview;
  protected ViewportTools tools;

  protected static String at(String position) {
    return "<position>" + position + "</position>";
  }

  /** A cube of 1 about its origin, which can refer to another entity. */
  protected static String crate(String name, String... parts) {
    return entity("type=\"11\" class=\"Ship\"", name, parts);
  }

  protected void open(String file, String text) {
    shop.write("floor.obj", Meshes.box(-10, -1, -10, 10, 0, 10))
        .write("crate.obj", Meshes.box(-0.5, -0.5, -0.5, 0.5, 0.5, 0.5))
        .write("giant.obj", Meshes.box(-50, -100, -50, 50, 100, 50))
        .write(
            "dungeon.entity.xml",
            """
            <entities>
              <entity type="10" class="StaticMesh" label="Slab"><mesh>floor.obj</mesh></entity>
              <entity type="11" class="Ship" label="Crate"><mesh>crate.obj</mesh></entity>
              <entity type="12" class="StaticMesh" label="Giant"><mesh>giant.obj</mesh></entity>
            </entities>
            """)
        .write(file, text);
    workspace = new Workspace(shop.project());
    preview = new Preview(workspace);
    tools = new ViewportTools(workspace, preview);
    workspace.show(shop.file(file).document());
    shop.settle();
  }

  protected void select(String... names) {
    workspace.selection().set(Stream.of(names).map(shop::entity).toList());
  }

  protected ViewProjection view() {
    return new ViewProjection(
        new Camera(
            new Vector3d(-6, 20, -18), new Vector3d(), 50, preview.view().scene().isRightHanded()),
        1000,
        800);
  }

  protected Pointer over(double x, double y, double z) {
    Vector2d pixel = view().project(new Vector3d(x, y, z));
    return new Pointer(view(), pixel.x, pixel.y, false, false);
  }

  /** Presses at the first pointer, drags through the others, and releases. */
  protected void drag(Pointer first, Pointer... rest) {
    assertThat(tools.press(first)).isTrue();
    Stream.of(rest).forEach(tools::drag);
    tools.release();
  }

  /** Types a number, makes a choice, flips a toggle or runs an action. */
  protected void option(String name, String value) {
    ToolOption option =
        tools.openTool().options().stream()
            .filter(each -> each.key().equals("placing." + name))
            .findFirst()
            .orElseThrow();
    tools.setOption(
        () -> {
          if (option instanceof ToolOption.Amount amount) {
            amount.type(value);
          } else if (option instanceof ToolOption.Choice choice) {
            choice.setter().accept(choice.choices().indexOf("placing." + value));
          } else if (option instanceof ToolOption.Toggle toggle) {
            toggle.setter().accept(value.equals("on"));
          } else {
            ((ToolOption.Action) option).action().run();
          }
        });
  }

  protected String position(String name) {
    return shop.value(shop.entity(name), "position");
  }

  protected static Vector3d inWorld(Entity entity) {
    return Placement.world(entity).getTranslation(new Vector3d());
  }

  protected void assertAt(String name, double x, double y, double z) {
    assertThat(inWorld(shop.entity(name)).distance(x, y, z))
        .as("%s at %s", name, inWorld(shop.entity(name)))
        .isLessThan(2e-3);
  }

  /** The number of meshes that the viewport draws. */
  protected int drawn() {
    return preview
        .view()
        .scene()
        .frame(
            view().camera().zoom(-20), new FrameOptions(64, 64, Shading.LIT, false, false, 1, 1, 0))
        .batches()
        .stream()
        .flatMap(batch -> batch.chunks().stream())
        .mapToInt(Instances::count)
        .sum();
  }
}

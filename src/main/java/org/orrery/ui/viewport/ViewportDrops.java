package org.orrery.ui.viewport;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.document.Refusal;
import org.orrery.layout.SurfacePoint;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.scene.Hit;
import org.orrery.scene.ViewProjection;
import org.orrery.session.ArtActions;
import org.orrery.session.HiddenAndLocked;
import org.orrery.session.SceneView;
import org.orrery.session.tool.Pointer;
import org.orrery.session.tool.ScatterTool;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.DragController;
import org.orrery.ui.controls.Messages;

/**
 * Handles drops in the viewport. A descriptor or mesh is placed as an entity, and an image becomes
 * a texture or a sky.
 */
final class ViewportDrops {
  private final EditorContext context;
  private final ViewportPanel panel;

  ViewportDrops(EditorContext context, ViewportPanel panel) {
    this.context = context;
    this.panel = panel;
  }

  void listen(Node surface) {
    surface.setOnMouseDragOver(
        event -> {
          EntitySceneBinding shown =
              Optional.ofNullable(panel.shown()).map(SceneView::hierarchy).orElse(null);
          boolean places =
              DragController.payload(event, Entity.class) != null
                  && shown != null
                  && shown.subject().file().takesInstances();
          if (places || DragController.payload(event, Path.class) != null) {
            DragController.showDropAllowed(event);
          }
        });
    surface.setOnMouseDragReleased(
        event -> {
          Entity descriptor = DragController.payload(event, Entity.class);
          Path asset = DragController.payload(event, Path.class);
          if (descriptor != null || asset != null) {
            context.attempt(panel::activate);
            surface.requestFocus();
            Platform.runLater(() -> context.attempt(() -> drop(descriptor, asset, event)));
          }
        });
  }

  private void drop(@Nullable Entity descriptor, @Nullable Path asset, MouseEvent event) {
    EntitySceneBinding hierarchy = context.preview().hierarchy();
    Pointer pointer = panel.pointer(event);
    if (hierarchy == null || pointer == null) {
      Optional.ofNullable(asset).ifPresent(this::dropOutsideHierarchy);
      return;
    }
    ViewProjection projection = pointer.projection();
    // A node that is drawn as a billboard or an icon can take an image too.
    boolean paintsNode =
        hierarchy.subject().file().has(Format.Trait.NODES)
            && asset != null
            && !AssetKind.MESH.matches(asset);
    Hit hit =
        hierarchy
            .scene()
            .hit(
                projection.camera(),
                projection.width(),
                projection.height(),
                pointer.x(),
                pointer.y(),
                node -> node.owner() instanceof Entity,
                !paintsNode);
    SurfacePoint on = panel.tools().surfaces().pointAt(pointer, entity -> true);
    if (descriptor != null && panel.tools().openTool() instanceof ScatterTool brush) {
      panel.tools().setOption(() -> brush.setPalette(List.of(descriptor)));
    } else if (descriptor != null) {
      context.art().place(descriptor, hierarchy.visibleParent(), on);
    } else if (asset != null && AssetKind.MESH.matches(asset)) {
      context.art().place(asset, hierarchy.visibleParent(), on);
    } else if (asset != null && hit != null && hit.node().owner() instanceof Entity entity) {
      if (context.preview().marks().hasOrInherits(entity, HiddenAndLocked.Mark.LOCKED)) {
        throw new Refusal(Messages.of("viewport.isLockedSoIts", entity.quoted()));
      }
      context.assign(entity, ArtActions.textureMember(entity), 0, asset);
    } else if (paintsNode) {
      throw new Refusal(Messages.of("viewport.dropImageOnNode"));
    } else if (asset != null) {
      Entity owner = requireNonNullElse(hierarchy.skyOwner(), hierarchy.visibleParent());
      if (Members.find(owner, MemberPath.SKYBOX) == null) {
        throw new Refusal(Messages.of("viewport.nothingHereHasSkybox"));
      }
      context.assign(owner, MemberPath.SKYBOX, 0, asset);
    }
  }

  /**
   * Assigns the file to the previewed descriptor if that has a suitable member, and otherwise opens
   * the file.
   */
  private void dropOutsideHierarchy(Path asset) {
    Entity lead =
        Optional.ofNullable(context.selection().lead()).filter(Entity::isDescriptor).orElse(null);
    MemberPath mesh =
        lead == null ? null : requireNonNullElse(Members.meshMember(lead), MemberPath.of("mesh"));
    List<MemberPath> fitting =
        mesh == null
            ? List.of()
            : AssetKind.MESH.matches(asset)
                ? List.of(mesh)
                : List.of(MemberPath.SKYBOX, mesh.sibling("texture"), MemberPath.of("image"));
    for (MemberPath path : fitting) {
      if (lead != null && Members.find(lead, path) != null) {
        context.assign(lead, path, 0, asset);
        return;
      }
    }
    context.workspace().showAsset(asset);
  }
}

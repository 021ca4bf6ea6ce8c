package org.orrery.ui.viewport;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.orrery.asset.mesh.MeshData;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.preview.PrefabScene;
import org.orrery.scene.Extents;
import org.orrery.scene.Frame;
import org.orrery.scene.Shading;
import org.orrery.scene.Skeletons;
import org.orrery.schema.value.Numbers;
import org.orrery.session.Preview;
import org.orrery.session.SceneView;
import org.orrery.session.tool.ToolText;
import org.orrery.session.tool.ViewStyle;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** The line of text at the top of the viewport. */
final class ViewportCaption {
  private ViewportCaption() {}

  static String of(Preview preview, SceneView shown, ViewStyle style, Frame frame, String readout) {
    boolean mesh = ViewStyle.isAlone(shown) && !shown.isSky() && !shown.source().isWaiting();
    boolean active = shown == preview.view();
    Entity host = active ? preview.host() : null;
    Path sky = style.sky();
    String skyFault = mesh ? style.skyFault() : null;
    return Stream.of(
            Views.oneLine(shown.source().title()),
            mesh ? dimensions(shown) : "",
            mesh ? figures(frame.meshes()) : "",
            mesh && style.has(ViewStyle.Option.SKELETON) && Skeletons.of(frame).isEmpty()
                ? Messages.of("viewport.noSkeleton")
                : "",
            sky == null || skyFault == null
                ? ""
                : Messages.of("viewport.skyCannotBeShown", sky.getFileName(), skyFault),
            active && preview.isIsolating() ? Messages.of("placing.isolated") : "",
            host == null
                ? ""
                : Messages.of("viewport.inPlaceOf", host.quoted(), host.document().fileName()),
            frame.camera().orthographic() ? Messages.of("viewport.orthographic") : "",
            ViewStyle.isAlone(shown) || style.stops() == 0 || style.shading(shown) != Shading.PBR
                ? ""
                : Messages.of("viewport.exposureOf", Numbers.format(style.exposure(), 2)),
            shown.source().isWaiting() ? Messages.of("viewport.loading") : "",
            shown.source() instanceof PrefabScene prefab ? artNote(prefab) : "",
            readout)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" · "));
  }

  private static String dimensions(SceneView shown) {
    Vector3d size = Extents.of(shown.scene().root()).size();
    return size.length() > 0 && shown.source() instanceof EntitySceneBinding
        ? ToolText.sides(size)
        : "";
  }

  private static String figures(List<MeshData> meshes) {
    return meshes.isEmpty()
        ? ""
        : String.join(
            ", ",
            Messages.count("count.triangle", meshes.stream().mapToInt(MeshData::triangles).sum()),
            Messages.count(
                "count.material", meshes.stream().mapToInt(mesh -> mesh.materials().size()).sum()),
            Messages.count(
                "count.texture",
                meshes.stream().flatMap(mesh -> mesh.textures().stream()).distinct().count()));
  }

  /** Says what a definition's picture lacks, or is empty. */
  private static String artNote(PrefabScene prefab) {
    if (prefab.isWaiting()) {
      return "";
    }
    if (!prefab.omissions().isEmpty()) {
      return Messages.of(
          "viewport.shownWithout",
          Views.oneLine(Phrases.firstFew(prefab.omissions(), 1, file -> file)));
    }
    return prefab.hasArt() ? "" : Messages.of("viewport.noArt");
  }
}

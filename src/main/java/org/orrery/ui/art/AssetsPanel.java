package org.orrery.ui.art;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.asset.AssetKind;
import org.orrery.asset.store.Asset;
import org.orrery.asset.store.AssetRole;
import org.orrery.check.rule.Severity;
import org.orrery.ui.common.BackgroundTask;
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Gallery;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.thumbs.Thumbnail;

/** The project's meshes and images, to open, or to drag into the viewport or onto a field. */
public final class AssetsPanel implements Gallery.Source<Path> {
  private final EditorContext desk;
  private final Gallery<Path> gallery;
  private List<Path> files = List.of();
  private boolean listed;
  private int revision;

  public AssetsPanel(EditorContext desk, ImportArtDialog importing) {
    this.desk = desk;
    gallery = new Gallery<>(desk, "assets", Messages.of("art.assets"), this);
    gallery.addButton(Messages.of("art.open"), this::activate);
    gallery.addButton(
        Messages.of("art.createDescriptorTitle"), (Path file) -> importing.start(List.of(file)));
    gallery.addButton(Messages.of("art.importFiles"), importing::chooseFiles);
    desk.project().onAssetsChanged(this::list);
    desk.project().assets().onArrival(file -> gallery.refresh());
    list();
  }

  public Region view() {
    return gallery.view();
  }

  /** Walks the folders in the background. */
  private void list() {
    int asked = ++revision;

    BackgroundTask.run(
        "orrery-asset-list",
        desk.project()::assetFiles,
        found -> {
          if (asked == revision) {
            files = found;
            listed = true;
            gallery.refresh();
          }
        });
  }

  @Override
  public List<Path> items() {
    return files;
  }

  @Override
  public String title(Path file) {
    return String.valueOf(file.getFileName());
  }

  @Override
  public String facts(Path file) {
    return (AssetKind.MESH.matches(file) ? Messages.of("art.meshPlain") : Messages.of("art.image"))
        + desk.model().relative(file);
  }

  @Override
  public void dress(Path file, Thumbnail thumbnail, FontIcon badge) {
    thumbnail.showFile(file);
    boolean damaged =
        AssetKind.MESH.matches(file)
            && desk.project().assets().summary(file, AssetRole.MESH, null) instanceof Asset.Failed;
    Icons.badge(badge, damaged ? Severity.ERROR : null);
  }

  @Override
  public void activate(Path file) {
    desk.workspace().showAsset(file);
  }

  @Override
  public Map<String, Runnable> actions(Path file) {
    return Map.of(Messages.of("art.moveOrRename"), () -> desk.refactor().moveAsset(file));
  }

  @Override
  public String emptyText() {
    return listed ? Messages.of("art.projectHasNoMeshes") : Messages.of("art.lookingForAssets");
  }
}

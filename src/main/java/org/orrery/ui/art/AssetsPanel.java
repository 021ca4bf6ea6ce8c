package org.orrery.ui.art;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.asset.AssetKind;
import org.orrery.asset.store.Asset;
import org.orrery.asset.store.AssetRole;
import org.orrery.check.rule.Severity;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.context.Gallery;
import org.orrery.ui.controls.BackgroundTask;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.thumbnails.Thumbnail;

/**
 * A gallery of the project's meshes and images. A tile can be opened, or dragged into the viewport
 * or onto a field.
 */
public final class AssetsPanel implements Gallery.Source<Path> {
  private final EditorContext context;
  private final Gallery<Path> gallery;
  private List<Path> files = List.of();
  private boolean listed;
  private int revision;

  public AssetsPanel(EditorContext context, ImportArtDialog importDialog) {
    this.context = context;
    gallery = new Gallery<>(context, "assets", Messages.of("art.assets"), this);
    gallery.addButton(Messages.of("art.open"), this::activate);
    gallery.addButton(
        Messages.of("art.createDescriptorTitle"), (Path file) -> importDialog.start(List.of(file)));
    gallery.addButton(Messages.of("art.importFiles"), importDialog::chooseFiles);
    context.project().onAssetsChanged(this::list);
    context.project().assets().onDecoded(file -> gallery.refresh());
    list();
  }

  public Region view() {
    return gallery.view();
  }

  /** Lists the asset files in the background. */
  private void list() {
    int asked = ++revision;

    BackgroundTask.run(
        "orrery-asset-list",
        context.project()::assetFiles,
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
  public String details(Path file) {
    return (AssetKind.MESH.matches(file) ? Messages.of("art.meshPlain") : Messages.of("art.image"))
        + context.model().relative(file);
  }

  @Override
  public void decorateTile(Path file, Thumbnail thumbnail, FontIcon badge) {
    thumbnail.showFile(file);
    boolean damaged =
        AssetKind.MESH.matches(file)
            && context.project().assets().summary(file, AssetRole.MESH, null)
                instanceof Asset.Failed;
    Icons.badge(badge, damaged ? Severity.ERROR : null);
  }

  @Override
  public void activate(Path file) {
    context.workspace().showAsset(file);
  }

  @Override
  public void preview(Path file) {
    activate(file);
  }

  @Override
  public Map<String, Runnable> actions(Path file) {
    Map<String, Runnable> actions = new LinkedHashMap<>();
    actions.put(Messages.of("art.moveOrRename"), () -> context.refactor().moveFile(file));
    actions.put(Messages.of("project.duplicate"), () -> context.refactor().duplicateFile(file));
    actions.put(Messages.of("project.delete"), () -> context.refactor().deleteFile(file));
    return actions;
  }

  @Override
  public String emptyText() {
    return listed ? Messages.of("art.projectHasNoMeshes") : Messages.of("art.lookingForAssets");
  }
}

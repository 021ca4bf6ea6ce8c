package org.orrery.ui.art;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.asset.AssetKind;
import org.orrery.asset.image.CubeFace;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.TextureMap;
import org.orrery.model.Phrases;
import org.orrery.preview.AssetScene;
import org.orrery.preview.FrameRange;
import org.orrery.schema.value.Numbers;
import org.orrery.session.tool.ViewStyle;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.SkyLayouts;
import org.orrery.ui.controls.Views;

/** Shows the details of the open mesh or sky, in place of the property sheet. */
public final class AssetFacts {
  private static final int MAX_TEXTURES = 40;

  private final EditorContext context;
  private final ImportArtDialog importDialog;

  private final VBox lines = new VBox();
  private final ScrollPane view = new ScrollPane(lines);
  private List<@Nullable Object> shown = List.of();

  /** The property says whether a sky's faces are labelled in the viewport. */
  public AssetFacts(EditorContext context, ImportArtDialog importDialog) {
    this.context = context;
    this.importDialog = importDialog;

    view.setId("asset-facts");
    view.getStyleClass().add("panel");
    view.setFitToWidth(true);
    view.setVisible(false);
    context.preview().addListener(new CoalescedTask(this::refresh));
  }

  public Region view() {
    return view;
  }

  private void refresh() {
    AssetScene asset = context.preview().asset();
    view.setVisible(asset != null);
    List<@Nullable Object> state =
        asset == null ? List.of() : Arrays.asList(asset, asset.mesh(), asset.sky(), asset.fault());
    if (state.equals(shown)) {
      return;
    }
    shown = state;
    lines.getChildren().clear();
    if (asset == null) {
      return;
    }
    VBox names =
        new VBox(
            Views.label(asset.title(), "sheet-title"),
            Views.label(context.model().relative(asset.file()), "row-detail"));
    HBox header =
        new HBox(new FontIcon(asset.isSky() ? "mdi2i-image-outline" : "mdi2c-cube-outline"), names);
    header.getStyleClass().add("sheet-header");
    lines.getChildren().add(header);
    Optional.ofNullable(asset.fault())
        .ifPresent(fault -> warn(Messages.of("art.itCannotBeShown", fault)));
    Optional.ofNullable(asset.mesh()).ifPresent(this::describe);
    if (asset.isSky()) {
      describeSky(asset);
    }
    Button create = new Button(Messages.of("art.createDescriptor"));
    create.setOnAction(event -> context.attempt(() -> importDialog.describe(asset)));
    create.setDisable(asset.fault() != null);
    VBox.setMargin(create, new Insets(14, 12, 12, 12));
    lines.getChildren().add(create);
  }

  private void describe(MeshData mesh) {
    mesh.missingTextures()
        .forEach(
            texture ->
                warn(
                    AssetKind.isMaterialLibrary(texture)
                        ? Messages.of("art.itLacksLibrary", Phrases.quote(texture))
                        : Messages.of("art.itLacksTexture", Phrases.quote(texture))));
    Vector3d size = mesh.bounds().size();
    heading(Messages.of("art.mesh"));
    line(Messages.of("art.triangles"), Phrases.number(mesh.triangles()));
    line(
        Messages.of("art.size"),
        DoubleStream.of(size.x, size.y, size.z)
            .mapToObj(each -> Numbers.format(each, 3))
            .collect(Collectors.joining(" × ")));
    heading(Messages.count("count.material", mesh.materials().size()));
    lines.getChildren().add(wrapped(Phrases.firstFew(mesh.materials(), 40, name -> name), "fact"));
    if (!mesh.notes().isEmpty()) {
      heading(Messages.of("art.notDrawn"));
      lines.getChildren().add(wrapped(Phrases.firstFew(mesh.notes(), 40, note -> note), "fact"));
    }
    heading(Messages.count("count.texture", mesh.textures().size()));
    mesh.textures().stream()
        .limit(MAX_TEXTURES)
        .forEach(image -> line(uses(mesh, image), image.width() + " × " + image.height()));
    if (!mesh.clips().isEmpty()) {
      heading(Messages.count("count.clip", mesh.clips().size()));
    }
    for (AnimationClip clip : mesh.clips()) {
      FrameRange range = FrameRange.of(clip);
      line(
          range.name(),
          Messages.of(
              "art.framesToSecond", range.start(), range.end(), Numbers.format(clip.fps(), 2)));
    }
  }

  /** What a mesh first uses an image for. */
  private static String uses(MeshData mesh, ImageData image) {
    Material material =
        mesh.parts().stream()
            .map(MeshPart::material)
            .filter(each -> each.images().anyMatch(image::equals))
            .findFirst()
            .orElseThrow();
    Predicate<@Nullable TextureMap> holds = map -> map != null && map.image().equals(image);
    if (image.equals(material.texture())) {
      return Messages.of("art.baseColourMap");
    }
    if (image.equals(material.emissionTexture())) {
      return Messages.of("art.emissionMap");
    }
    if (holds.test(material.details().normal())) {
      return Messages.of("art.normalMap");
    }
    if (holds.test(material.details().metalRoughness())) {
      return Messages.of("art.metalRoughnessMap");
    }
    return holds.test(material.details().occlusion())
        ? Messages.of("art.occlusionMap")
        : Messages.of("art.lightMap");
  }

  private void describeSky(AssetScene asset) {
    SkyData sky = asset.sky();
    if (sky != null) {
      sky.missingFaces().forEach(face -> warn(Messages.of("art.setLacksFace", face)));
    }
    heading(Messages.of("art.sky"));
    Button layout =
        SkyLayouts.button(
            asset::layout,
            chosen -> {
              asset.setLayout(chosen);
              context.preview().notifyListeners();
            });
    layout.setText(SkyLayouts.caption(asset.layout(), sky));
    line("layout", layout);
    CheckBox labels = new CheckBox();
    labels.setSelected(context.style().has(ViewStyle.Option.FACE_LABELS));
    labels.setOnAction(event -> context.style().toggle(ViewStyle.Option.FACE_LABELS));
    labels.setAccessibleText(Messages.of("art.faceLabels"));
    line(Messages.of("art.faceLabelsPlain"), labels);
    if (sky != null) {
      line(
          Messages.of("art.faceSize"),
          Messages.of("art.pixels", sky.face(CubeFace.POSITIVE_Z).width()));
    }
  }

  private void heading(String text) {
    HBox heading = new HBox(Views.label(text, "section-title"));
    heading.getStyleClass().add("section");
    lines.getChildren().add(heading);
  }

  private void line(String name, String value) {
    line(name, new Label(value));
  }

  private void line(String name, Node value) {
    HBox line = new HBox(Views.label(name, "member-name"), value);
    line.getStyleClass().add("editor");
    lines.getChildren().add(line);
  }

  private void warn(String text) {
    lines.getChildren().add(wrapped(text, "banner"));
  }

  private static Label wrapped(String text, String style) {
    Label label = Views.label(text, style);
    label.setWrapText(true);
    label.setMaxWidth(Double.MAX_VALUE);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }
}

package org.orrery.ui.sheet.editors;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.image.SkyLayout;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.store.Asset;
import org.orrery.document.Gesture;
import org.orrery.document.Transaction;
import org.orrery.edit.ArtEdits;
import org.orrery.model.Entity;
import org.orrery.schema.ValueType;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.DragController;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.controls.SkyLayouts;
import org.orrery.ui.controls.Views;
import org.orrery.ui.thumbnails.Thumbnail;
import org.orrery.xml.Element;

/**
 * Edits the path of a mesh, image or sky. In its picker, the arrow keys preview each file in the
 * viewport.
 */
final class AssetEditor extends ValueEditor {
  private static final Pattern SKY_WORD = Pattern.compile("(?i)sk(y|ies)|panorama|cubemap|nebula");

  private final AssetLocator locator;
  private final AssetKind kind;
  private final DraftField field;
  private final Thumbnail thumbnail;
  private final Button layout;

  AssetEditor(Slot slot) {
    super(slot);
    locator = slot.context().project().locator();
    kind = slot.def().type() == ValueType.MESH ? AssetKind.MESH : AssetKind.IMAGE;
    field = slot.field(slot::set);
    field.setPromptText(Messages.of("sheet.none"));

    field.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.DOWN) {
            event.consume();
            pick();
          }
        });
    thumbnail = new Thumbnail(slot.context().thumbnails(), 30, 22);
    thumbnail.setOnMouseClicked(event -> pick());
    Button pick =
        Views.iconButton("mdi2m-menu-down", Messages.of("sheet.chooseFileTryingEach"), this::pick);
    pick.getStyleClass().add("pick");
    layout =
        SkyLayouts.button(
            this::chosenLayout,
            chosen ->
                slot.attempt(
                    slot.forEach(
                        (edit, owner) ->
                            ArtEdits.setLayout(
                                edit, owner, slot.member().path(), slot.index(), chosen))));
    HBox first = new HBox(thumbnail, field.withLeadingEllipsis(), pick);
    first.getStyleClass().add("editor");
    VBox both = new VBox(3, first, layout);
    HBox.setHgrow(both, Priority.ALWAYS);
    line.getChildren().add(both);
    DragController.acceptAssets(line, kind::matches, slot::drop);
  }

  private Optional<Path> file() {
    Entity writer = requireNonNullElse(slot.member().writerOf(slot.index()), slot.owner());
    return slot.value().isEmpty()
        ? Optional.empty()
        : Optional.ofNullable(locator.locate(writer.document().folder(), slot.value()))
            .map(AssetLocation::file);
  }

  private @Nullable SkyLayout chosenLayout() {
    List<Element> elements = slot.member().elements();
    return slot.index() < elements.size()
        ? SkyLayout.named(elements.get(slot.index()).attribute("layout"))
        : null;
  }

  private void pick() {
    slot.context().pendingInput().commit();
    List<Path> files =
        slot.def().type() == ValueType.SKYBOX ? locator.skies() : locator.files(kind);
    Optional<Path> current = file();
    List<Optional<Path>> choices = new ArrayList<>(List.of(Optional.empty()));
    Stream.concat(files.stream(), current.stream())
        .distinct()
        .sorted(Comparator.comparing(this::isUnlikely).thenComparing(Comparator.naturalOrder()))
        .forEach(file -> choices.add(Optional.of(file)));
    String was = slot.value();
    Entity owner = slot.owner();
    boolean mixed = slot.isMixed(0);
    Gesture preview = slot.begin();
    Consumer<Optional<Path>> tryFile =
        choice -> {
          boolean same =
              !mixed
                  && choice
                      .map(file -> locator.pathFor(owner.document().folder(), file))
                      .orElse("")
                      .equals(was);
          Consumer<Transaction> change =
              choice.isEmpty() ? slot.setting("") : slot.settingFile(choice.get());
          slot.guard(() -> preview.update(same ? edit -> {} : change));
        };
    Map<Optional<Path>, Thumbnail> listed = new HashMap<>();
    new Picker<>(
            Messages.of("sheet.searchFiles"),
            choices,
            choice -> entry(choice, () -> listed.computeIfAbsent(choice, this::thumbnailOf)))
        .tall()
        .onPreview(tryFile, preview::cancel)
        .onChoose(tryFile.andThen(choice -> preview.commit()))
        .showUnder(line, current);
  }

  /** Any image can be a sky, but images whose paths suggest a sky are listed first. */
  private boolean isUnlikely(Path image) {
    return slot.def().type() == ValueType.SKYBOX
        && !SKY_WORD.matcher(slot.context().model().relative(image)).find();
  }

  private Picker.Entry entry(Optional<Path> choice, Supplier<Node> picture) {
    String folder = choice.map(Path::getParent).map(slot.context().model()::relative).orElse("");
    return new Picker.Entry(
        choice.map(file -> String.valueOf(file.getFileName())).orElse(Messages.of("sheet.none")),
        folder,
        picture);
  }

  private Thumbnail thumbnailOf(Optional<Path> choice) {
    Thumbnail picture = new Thumbnail(slot.context().thumbnails(), 56, 34);
    picture.showFile(choice.orElse(null));
    return picture;
  }

  @Override
  public void show(String value) {
    field.show(value);
    Path file = file().orElse(null);
    thumbnail.showFile(file);
    boolean sky = file != null && slot.def().type() == ValueType.SKYBOX;
    Views.setShown(layout, sky);
    if (file != null && sky) {
      SkyLayout chosen = chosenLayout();
      Asset<SkyData> decoded = slot.context().project().assets().sky(file, chosen);
      layout.setText(
          SkyLayouts.caption(
              chosen, decoded instanceof Asset.Ready<SkyData> ready ? ready.data() : null));
    }
  }
}

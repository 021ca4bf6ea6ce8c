package org.orrery.ui.library;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.document.Refusal;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.model.TypeId;
import org.orrery.ui.common.CoalescedTask;
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Gallery;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.thumbs.Thumbnail;
import org.orrery.ui.common.thumbs.ThumbnailSubject;

/** Every descriptor of the project, to drag or double-click into a template or save. */
public final class LibraryPanel implements Gallery.Source<Entity> {
  private final EditorContext desk;
  private final Gallery<Entity> gallery;

  public LibraryPanel(EditorContext desk) {
    this.desk = desk;
    gallery = new Gallery<>(desk, "library", Messages.of("library.library"), this);
    gallery.addButton(Messages.of("library.addEntity"), this::activate);
    gallery.addButton(
        Messages.of("library.editDescriptor"),
        descriptor -> desk.workspace().reveal(descriptor, null));
    desk.model()
        .addListener(
            change -> {
              if (change.groupsChanged()
                  || Stream.concat(change.altered().stream(), change.placed().stream())
                      .anyMatch(Entity::isDescriptor)) {
                gallery.refresh();
              }
            });
    desk.project().problems().addListener(new CoalescedTask(gallery::redress));
    desk.project().onAssetsChanged(gallery::refresh);
  }

  public Region view() {
    return gallery.view();
  }

  @Override
  public List<Entity> items() {
    return desk.model().catalog().descriptors();
  }

  @Override
  public String title(Entity descriptor) {
    return descriptor.title();
  }

  @Override
  public String facts(Entity descriptor) {
    TypeId type = descriptor.type();
    Catalog catalog = desk.model().catalog();
    int uses =
        type == null
            ? 0
            : catalog.family(type).stream()
                .mapToInt(each -> catalog.instancesOf(each).size())
                .sum();
    return Messages.of(
        "library.type",
        descriptor.classDef().name(),
        type,
        descriptor.document().fileName(),
        Phrases.entities(uses));
  }

  @Override
  public void dress(Entity descriptor, Thumbnail thumbnail, FontIcon badge) {
    Icons.of(descriptor).applyTo(thumbnail.icon());
    thumbnail.show(ThumbnailSubject.of(descriptor, desk.project().locator()));
    Icons.badge(badge, desk.project().problems().worstIn(descriptor));
  }

  @Override
  public void activate(Entity descriptor) {
    if (desk.play().isOn()) {
      throw new Refusal(Messages.of("library.stopPlayingFirstNothing"));
    }
    desk.actions().add(descriptor, desk.actions().placeForInstance());
  }

  @Override
  public Map<String, Runnable> actions(Entity descriptor) {
    return Map.of(
        Messages.of("library.editDescriptor"),
        () -> desk.reveal(descriptor, null),
        Messages.of("library.deriveDescriptor"),
        () -> desk.actions().derive(descriptor));
  }

  @Override
  public String emptyText() {
    return Messages.of("library.thereAreNoDescriptors");
  }
}

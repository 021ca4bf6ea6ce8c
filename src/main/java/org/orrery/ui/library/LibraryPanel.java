package org.orrery.ui.library;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.document.Refusal;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.model.TypeId;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.context.Gallery;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.thumbnails.Thumbnail;
import org.orrery.ui.thumbnails.ThumbnailSubject;

/**
 * A gallery of the project's descriptors. Dragging or double-clicking a tile adds an entity to a
 * template or save.
 */
public final class LibraryPanel implements Gallery.Source<Entity> {
  private final EditorContext context;
  private final Gallery<Entity> gallery;

  /**
   * The type that each descriptor had when it was listed. The list is sorted again only when one
   * differs.
   */
  private final Map<Entity, @Nullable TypeId> listed = new HashMap<>();

  public LibraryPanel(EditorContext context) {
    this.context = context;
    gallery = new Gallery<>(context, "library", Messages.of("library.library"), this);
    gallery.addButton(Messages.of("library.addEntity"), this::activate);
    gallery.addButton(
        Messages.of("library.editDescriptor"),
        descriptor -> context.workspace().reveal(descriptor, null));
    context
        .model()
        .addListener(
            change -> {
              if (Stream.concat(change.altered().stream(), change.placed().stream())
                  .anyMatch(
                      each ->
                          each.isDescriptor()
                              && (change.placed().contains(each)
                                  || !Objects.equals(listed.get(each), each.type())))) {
                gallery.refresh();
              } else if (change.groupsChanged()
                  || change.altered().stream().anyMatch(Entity::isDescriptor)) {
                gallery.refreshSameItems();
              }
            });
    context.project().problems().addListener(gallery::repaintTiles);
    context.project().onAssetsChanged(gallery::refresh);
  }

  public Region view() {
    return gallery.view();
  }

  @Override
  public List<Entity> items() {
    List<Entity> descriptors = context.model().catalog().descriptors();
    listed.clear();
    descriptors.forEach(each -> listed.put(each, each.type()));
    return descriptors;
  }

  @Override
  public String title(Entity descriptor) {
    return descriptor.title();
  }

  @Override
  public String details(Entity descriptor) {
    TypeId type = descriptor.type();
    Catalog catalog = context.model().catalog();
    int uses =
        type == null
            ? 0
            : catalog.withSubtypes(type).stream()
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
  public void decorateTile(Entity descriptor, Thumbnail thumbnail, FontIcon badge) {
    Icons.of(descriptor).applyTo(thumbnail.icon());
    thumbnail.show(ThumbnailSubject.of(descriptor, context.project().locator()));
    Icons.badge(badge, context.project().problems().worstIn(descriptor));
  }

  @Override
  public void activate(Entity descriptor) {
    if (context.play().isInFront()) {
      throw new Refusal(Messages.of("library.stopPlayingFirstNothing"));
    }
    context.actions().add(descriptor, context.actions().placeForInstance());
  }

  @Override
  public Map<String, Runnable> actions(Entity descriptor) {
    return Map.of(
        Messages.of("library.editDescriptor"),
        () -> context.reveal(descriptor, null),
        Messages.of("library.deriveDescriptor"),
        () -> context.actions().derive(descriptor));
  }

  @Override
  public String emptyText() {
    return Messages.of("library.thereAreNoDescriptors");
  }
}

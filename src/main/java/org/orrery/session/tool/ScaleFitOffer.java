package org.orrery.session.tool;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;

/**
 * Offers to fit the first instance of a mesh when it is added far out of scale with the scene. The
 * offer lasts while that entity stays selected.
 */
public final class ScaleFitOffer {
  private final ViewportTools tools;
  private Set<Entity> added = Set.of();
  private @Nullable ScaleFit offer;
  private boolean stale;

  public ScaleFitOffer(ViewportTools tools) {
    this.tools = tools;
    tools
        .workspace()
        .model()
        .addListener(
            change -> {
              // The variants of the open file gain each new entity too, and those do not count.
              EntityFile open = tools.workspace().activeFile();
              List<Entity> placed =
                  change.placed().stream().filter(each -> each.file() == open).limit(3).toList();
              if (!placed.isEmpty()) {
                added = placed.size() <= 2 ? Set.copyOf(placed) : Set.of();
              }
            });
    tools
        .workspace()
        .selection()
        .addListener(
            () -> {
              if (Collections.disjoint(tools.workspace().selection().entities(), added)) {
                dismiss();
              }
            });
    tools.preview().addListener(() -> stale = true);
  }

  /** The fit that is on offer, or null. */
  public @Nullable ScaleFit current() {
    if (stale) {
      stale = false;
      Entity lead = tools.workspace().selection().lead();
      ScaleFit fit = lead != null && added.contains(lead) ? ScaleFit.of(tools, lead) : null;
      offer = fit != null && fit.farOff() && fit.isOnlyInstance() ? fit : null;
    }
    return offer;
  }

  public void dismiss() {
    added = Set.of();
    offer = null;
  }
}

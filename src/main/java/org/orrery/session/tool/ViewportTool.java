package org.orrery.session.tool;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.scene.ViewProjection;

/**
 * Something that takes the pointer in the viewport. {@link ViewportTools} passes the input on, and
 * redraws after each call. Any method may throw a refusal.
 */
public interface ViewportTool {
  /** Whether the tool cannot be opened on a descriptor's preview. */
  default boolean needsHierarchy() {
    return true;
  }

  /** The pointer moved with no button held. Null means that it left the viewport. */
  default void hover(@Nullable Pointer pointer) {}

  /**
   * Returns whether the tool takes this press, and with it the drag and the release. Otherwise the
   * press selects.
   */
  default boolean press(Pointer pointer) {
    return false;
  }

  default void drag(Pointer pointer) {}

  /** Ends the drag and keeps its result. */
  default void release() {}

  /** Ends the drag and drops its result. */
  default void cancelDrag() {}

  /** Enter was pressed. */
  default void confirm() {}

  /**
   * Backspace or Delete was pressed. Returns whether the tool uses the key, which then deletes no
   * entity.
   */
  default boolean removeLast() {
    return false;
  }

  /** One of the options was set. */
  default void optionChanged() {}

  /** The selection or the project changed. */
  default void refresh() {}

  /** The tool is put away, and must remove anything that it added to the scene. */
  default void close() {}

  default List<Guide> guides(ViewProjection projection) {
    return List.of();
  }

  /** The controls for the tool's bar. The bar is built again when their keys change. */
  default List<ToolOption> options() {
    return List.of();
  }

  /** What the tool has measured or is about to do. */
  default @Nullable ToolText readout() {
    return null;
  }

  /** How to use the tool. */
  default @Nullable ToolText help() {
    return null;
  }
}

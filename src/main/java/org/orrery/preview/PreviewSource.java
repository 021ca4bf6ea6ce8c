package org.orrery.preview;

import java.nio.file.Path;
import org.orrery.scene.Scene;

/**
 * Something that the viewport shows as a scene, and that updates the scene as its assets are
 * decoded.
 */
public interface PreviewSource {
  Scene scene();

  /** Whether the scene consists of only a sky. */
  boolean isSky();

  /** The name to show for the scene. */
  String title();

  /** Whether an asset that the scene needs is still being decoded. */
  boolean isWaiting();

  /**
   * Updates the scene for a file that has been decoded, and returns whether the scene was waiting
   * for that file.
   */
  boolean assetDecoded(Path file);

  /** Reads every asset again, after files or asset folders changed. */
  void reloadAssets();
}

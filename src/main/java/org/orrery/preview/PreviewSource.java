package org.orrery.preview;

import java.nio.file.Path;
import org.orrery.scene.Scene;

/** Something that is on show as a scene, and takes up its assets as they are decoded. */
public interface PreviewSource {
  Scene scene();

  /** Whether there is nothing but a sky to see. */
  boolean isSky();

  /** What to call it. */
  String title();

  /** Whether an asset that the scene needs is still being decoded. */
  boolean isWaiting();

  /** Takes up a file that has been decoded, and returns whether the scene needed it. */
  boolean arrived(Path file);

  /** Reads every asset again, after files or asset folders changed. */
  void reloadAssets();
}

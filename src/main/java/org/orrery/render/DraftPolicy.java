package org.orrery.render;

import java.time.Duration;

/** Decides whether a moving picture is drawn as a draft. Confined to the render thread. */
final class DraftPolicy {
  /** Full frames that take longer than this make the camera lag. */
  private static final Duration SLOW = Duration.ofMillis(40);

  /** So many slow frames in a row are needed, so that one pause changes nothing. */
  private static final int SLOW_FRAMES = 3;

  private final boolean software;
  private int slowFrames;

  DraftPolicy(boolean software) {
    this.software = software;
  }

  /** A graphics card draws a draft only where that saves more than anti-aliasing. */
  boolean drafts(boolean exceedsDraft) {
    return software || (exceedsDraft && slowFrames == SLOW_FRAMES);
  }

  /** Takes the time of a full frame, which is zero if it is not known. */
  void recordFullFrame(Duration cost) {
    if (!cost.isZero()) {
      slowFrames = cost.compareTo(SLOW) > 0 ? Math.min(SLOW_FRAMES, slowFrames + 1) : 0;
    }
  }
}

package org.orrery.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.AssetRole;
import org.orrery.edit.ArtEdits;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.VisualSpec;
import org.orrery.preview.AssetScene;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.preview.FrameRange;
import org.orrery.preview.PrefabScene;

/**
 * Plays the animation of the open or selected mesh. A game's definition starts playing by itself.
 * Only the preview is posed, and the mesh returns to its rest pose when the selection changes. The
 * caller passes in the elapsed time.
 */
public final class Playback {
  private static final FrameRange NONE = new FrameRange("", 0, 0, true, 25);

  private final Workspace workspace;
  private final Preview preview;
  private final Listeners<Runnable> listeners = new Listeners<>();
  private @Nullable Target target;
  private FrameRange range = NONE;
  private double frame;
  private boolean playing;

  /** The animated mesh and its view. The entity is null for a mesh that is open in its own tab. */
  private record Target(SceneView view, @Nullable Entity entity, MeshData mesh) {
    void pose(double frame) {
      if (view.source() instanceof AssetScene asset) {
        asset.pose(frame);
      } else if (view.source() instanceof PrefabScene prefab) {
        prefab.pose(frame);
      } else if (view.source() instanceof EntitySceneBinding binding && entity != null) {
        binding.pose(entity, frame);
      }
    }
  }

  public Playback(Workspace workspace, Preview preview) {
    this.workspace = workspace;
    this.preview = preview;
    preview.addListener(this::follow);
  }

  /**
   * Adds a listener that runs when the mesh, range or frame changes, or playback starts or stops.
   */
  public Subscription addListener(Runnable listener) {
    return listeners.add(listener);
  }

  /** Whether there is an animated mesh to play. */
  public boolean isAvailable() {
    return target != null;
  }

  public boolean isPlaying() {
    return playing;
  }

  public double frame() {
    return frame;
  }

  public FrameRange range() {
    return range;
  }

  /** The last frame of the mesh's last clip. */
  public int lastFrame() {
    return target == null
        ? 0
        : target.mesh().clips().stream()
            .mapToInt(clip -> FrameRange.of(clip).end())
            .max()
            .orElse(0);
  }

  /**
   * The ranges that can be played: the entity's sequences or its scene node's own animation, then
   * the mesh's clips.
   */
  public List<FrameRange> ranges() {
    if (target == null) {
      return List.of();
    }
    AssetScene asset = target.view().asset();
    Entity entity =
        asset == null
            ? target.entity()
            : ArtEdits.descriptorFor(
                workspace.model(), AssetRole.MESH, asset.file(), workspace.project().locator());
    MemberPath mesh = entity == null || entity.isPrefab() ? null : Members.meshMember(entity);
    List<FrameRange> ranges =
        new ArrayList<>(
            entity == null || mesh == null ? List.of() : FrameRange.sequences(entity, mesh));
    if (entity != null
        && entity.file().has(Format.Trait.NODES)
        && Fields.dialect(entity).visual(entity) instanceof VisualSpec.Solid body
        && body.animation() != null) {
      FrameRange own = FrameRange.of(body.animation(), target.mesh());
      if (own.end() > own.start()) {
        ranges.add(own);
      }
    }
    target.mesh().clips().forEach(clip -> ranges.add(FrameRange.of(clip)));
    return ranges;
  }

  /** Sets the range to play, clamped to the mesh's frames. */
  public void setRange(FrameRange wanted) {
    int start = Math.max(0, Math.min(lastFrame(), wanted.start()));
    int end = Math.max(start, Math.min(lastFrame(), wanted.end()));
    range = new FrameRange(wanted.name(), start, end, wanted.loop(), wanted.fps());
    show(frame >= start && frame <= end ? frame : start);
  }

  public void setPlaying(boolean wanted) {
    playing = wanted && target != null;
    show(playing && (frame >= range.end() || frame < range.start()) ? range.start() : frame);
  }

  /** Pauses at the given frame, which may be outside the current range. */
  public void scrub(double to) {
    playing = false;
    show(Math.max(0, Math.min(lastFrame(), to)));
  }

  public void advance(double seconds) {
    if (playing) {
      double next = range.frameAt((frame - range.start()) / range.fps() + seconds);
      playing = range.loop() || next < range.end();
      show(next);
    }
  }

  private void show(double shown) {
    frame = shown;
    if (target != null) {
      target.view().stopAutoFraming();
      target.pose(frame);
      preview.notifyListeners();
    }
    listeners.forEach(Runnable::run);
  }

  private void follow() {
    Target now = find();
    Target was = target;
    if (Objects.equals(now, was)) {
      return;
    }
    if (was != null) {
      was.pose(Double.NaN);
    }
    target = now;
    playing = now != null && now.view().source() instanceof PrefabScene;
    if (was != null && was.view().source() instanceof PrefabScene) {
      was.view().resumeAutoFraming();
    }
    range = now == null ? NONE : ranges().get(0);
    frame = range.start();
    listeners.forEach(Runnable::run);
  }

  private @Nullable Target find() {
    SceneView view = preview.view();
    Entity lead = workspace.selection().lead();
    MeshData mesh = null;
    if (view != null && view.source() instanceof AssetScene asset) {
      mesh = asset.mesh();
    } else if (view != null && view.source() instanceof PrefabScene prefab) {
      mesh = prefab.mesh();
    } else if (view != null
        && lead != null
        && view.source() instanceof EntitySceneBinding binding) {
      mesh = binding.meshOf(lead);
    }
    return view == null || mesh == null || mesh.clips().isEmpty()
        ? null
        : new Target(view, lead, mesh);
  }
}

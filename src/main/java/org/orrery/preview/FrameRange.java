package org.orrery.preview;

import java.util.List;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.mesh.MeshData;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.VisualSpec;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.Sequence;

/** A named range of a mesh's frames: one of the mesh's clips, or a descriptor's sequence. */
public record FrameRange(String name, int start, int end, boolean loop, double fps) {
  public static FrameRange of(AnimationClip clip) {
    return new FrameRange(
        clip.name().isEmpty() ? "Animation" : clip.name(),
        clip.first(),
        clip.first() + Math.max(0, clip.frames() - 1),
        true,
        clip.fps());
  }

  /**
   * All frames of the mesh, as a motion plays them. A motion without speed stays at its first
   * frame.
   */
  public static FrameRange of(VisualSpec.Animation motion, MeshData mesh) {
    int last = mesh.clips().stream().mapToInt(clip -> of(clip).end()).max().orElse(0);
    return motion.fps() >= 0.001
        ? new FrameRange("default", 0, last, motion.loop(), motion.fps())
        : new FrameRange("default", 0, 0, motion.loop(), AnimationClip.DEFAULT_FPS);
  }

  /** The valid sequences that belong to an entity's mesh member. */
  public static List<FrameRange> sequences(Entity entity, MemberPath mesh) {
    Member member = Members.find(entity, mesh.sibling("sequence"));
    if (member == null || member.def().type() != ValueType.SEQUENCE) {
      return List.of();
    }
    return Sequence.parseValid(member.values())
        .map(
            each ->
                new FrameRange(
                    each.name(),
                    (int) Double.parseDouble(each.start()),
                    (int) Double.parseDouble(each.end()),
                    BoolSyntax.isTrue(each.loop()),
                    Double.parseDouble(each.fps())))
        .toList();
  }

  /**
   * The frame after playing for some seconds. A range that does not loop stays at its last frame.
   */
  public double frameAt(double seconds) {
    return asSequence().frameAt(seconds);
  }

  public Sequence asSequence() {
    return new Sequence(
        name,
        Integer.toString(start),
        Integer.toString(end),
        Boolean.toString(loop),
        Numbers.format(fps, 3));
  }
}

package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_FILL;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL33C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL33C.GL_GEQUAL;
import static org.lwjgl.opengl.GL33C.GL_MAX_RENDERBUFFER_SIZE;
import static org.lwjgl.opengl.GL33C.GL_MAX_SAMPLES;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP_SEAMLESS;
import static org.lwjgl.opengl.GL33C.GL_ZERO;
import static org.lwjgl.opengl.GL33C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glClearDepth;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDepthMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFinish;
import static org.lwjgl.opengl.GL33C.glGetError;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetString;
import static org.lwjgl.opengl.GL33C.glPolygonMode;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.ARBClipControl;
import org.lwjgl.opengl.GL;
import org.orrery.scene.Frame;
import org.orrery.scene.Shading;

/**
 * Draws frames in the current OpenGL context. This class and its passes are confined to the render
 * thread. Their OpenGL objects are freed with the context.
 */
final class FramePainter {
  private static final int SAMPLES = 4;
  private static final int DRAWS_PER_WAIT = 8;
  private static final Pattern SOFTWARE =
      Pattern.compile("(?i)llvmpipe|softpipe|swrast|swiftshader|software|basic render");

  private final boolean software = SOFTWARE.matcher("" + glGetString(GL_RENDERER)).find();
  private final boolean clipControl = GL.getCapabilities().GL_ARB_clip_control;
  private final int samples = Math.min(SAMPLES, glGetInteger(GL_MAX_SAMPLES));
  private final int maxSide = Math.min(16_384, glGetInteger(GL_MAX_RENDERBUFFER_SIZE));
  private final BufferPool pool = new BufferPool();
  private final RenderTarget plain = new RenderTarget(0);
  private final RenderTarget multisampled = new RenderTarget(samples);
  private final ShaderVariants programs = new ShaderVariants();
  private final GpuResources resources = new GpuResources();
  private final SurfacePass surfaces = new SurfacePass(programs, resources);
  private final SkyPass sky = new SkyPass(programs, resources);
  private final GridPass grid = new GridPass(programs);
  private final OverlayPass overlays = new OverlayPass(programs);
  private final OutlinePass outline = new OutlinePass(programs);
  private final Environment environment = new Environment(programs);
  private final LightTiles tiles = new LightTiles();
  private final ShadowMaps shadows = new ShadowMaps();
  private final OcclusionPass occlusion = new OcclusionPass(programs);
  private Duration lastCost = Duration.ZERO;

  FramePainter() {
    if (clipControl) {
      ARBClipControl.glClipControl(ARBClipControl.GL_LOWER_LEFT, ARBClipControl.GL_ZERO_TO_ONE);
    }
    glClearDepth(0);

    glDepthFunc(GL_GEQUAL);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
  }

  boolean isSoftware() {
    return software;
  }

  /** How long the last frame took, or zero if that frame compiled shaders or uploaded assets. */
  Duration lastCost() {
    return lastCost;
  }

  /**
   * Draws a frame. A draft has few lights, and no anti-aliasing, shadows or occlusion.
   *
   * @param superseded is asked from time to time, unless it is null
   * @throws CancellationException if the frame was superseded
   */
  Picture paint(Frame frame, boolean full, @Nullable BooleanSupplier superseded)
      throws RenderException {
    int width = frame.options().width();
    int height = frame.options().height();
    if (width > maxSide || height > maxSide) {
      throw new RenderException(
          "A picture of %s by %s pixels is too large: the graphics driver draws at most %s a side."
              .formatted(width, height, maxSide));
    }
    long start = System.nanoTime();
    int loads = loadCount();
    boolean resolved = full && samples > 1 && multisampled.bind(frame.options());
    if (!plain.bind(frame.options())) {
      throw new RenderException("The graphics driver has no room for a picture of this size.");
    }
    // The first physically based frame is slow to prepare, so the drafts before it are lit.
    boolean early = !full && frame.options().shading() == Shading.PBR && environment.count() == 0;
    ViewUniforms view =
        new ViewUniforms(early ? frame.withShading(Shading.LIT) : frame, clipControl);
    Area outlined = OutlinePass.area(view);
    surfaces.setCheckpoint(superseded == null ? () -> {} : checkpoint(superseded));
    drawPasses(view, prepareLighting(view, full), resolved ? multisampled : plain, outlined);
    resources.dropUnused();
    if (resolved) {
      multisampled.resolveInto(plain);
    }
    if (outlined != null) {
      plain.bind(frame.options());
      outline.draw(view, outlined);
    }
    ByteBuffer pixels = pool.take(4 * width * height);
    plain.read(pixels);
    if (glGetError() == GL_OUT_OF_MEMORY) {
      throw new RenderException("The graphics driver ran out of memory for this scene.");
    }
    boolean loaded = loads != loadCount();
    lastCost = loaded ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - start);
    return new Picture(width, height, pixels, pool);
  }

  private int loadCount() {
    return programs.count() + resources.assetCount() + environment.count();
  }

  /** Waits for the driver now and then, so that little work is queued when a frame is abandoned. */
  private static Runnable checkpoint(BooleanSupplier superseded) {
    int[] draws = {0};
    return () -> {
      if (++draws[0] % DRAWS_PER_WAIT == 0) {
        glFinish();
      }
      if (superseded.getAsBoolean()) {
        throw new CancellationException();
      }
    };
  }

  private Lighting prepareLighting(ViewUniforms view, boolean full) {
    // An abandoned frame may have left any of these set.
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glDisable(GL_FRAMEBUFFER_SRGB);
    glDepthMask(true);
    glEnable(GL_DEPTH_TEST);
    if (view.options().shading() == Shading.PBR) {
      environment.bind(view.frame().sky());
    }
    Lighting lighting = new Lighting(view, environment);
    if (full && Lighting.exceedsDraft(view.frame())) {
      lighting.complete(tiles, shadows, occlusion, surfaces);
    }
    return lighting;
  }

  private void drawPasses(
      ViewUniforms view, Lighting lighting, RenderTarget target, @Nullable Area outlined) {
    List<Surface> shown = Surface.of(view.frame());
    target.bind(view.options());
    SurfacePass.clampDepth(view);
    int background = view.options().backgroundRgb();
    glClearColor(
        ShaderProgram.channel(background, 16),
        ShaderProgram.channel(background, 8),
        ShaderProgram.channel(background, 0),
        1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (outlined == null) {
      surfaces.drawOpaque(view, lighting, shown, SurfacePass.Choice.ALL);
    } else {
      surfaces.drawOpaque(view, lighting, shown, SurfacePass.Choice.SELECTED);
      outline.takeSelection(view, outlined, () -> surfaces.drawSilhouettes(view, shown));
      target.bind(view.options());
      surfaces.drawOpaque(view, lighting, shown, SurfacePass.Choice.UNSELECTED);
    }
    glDepthMask(false);
    sky.draw(view);
    glEnable(GL_BLEND);
    // Leaves the alpha at 1, so that the picture is opaque.
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    grid.draw(view);
    surfaces.drawTranslucent(view, lighting, shown);
    overlays.draw(view);
    if (outlined != null) {
      outline.takeScene(view, outlined);
    }
  }
}

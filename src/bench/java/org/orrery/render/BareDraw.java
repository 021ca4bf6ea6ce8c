package org.orrery.render;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_GEQUAL;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearDepth;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.scene.Frame;
import org.orrery.scene.Instances;

/**
 * The baseline for a frame: every instance of one mesh in one buffer, drawn by one call with
 * Orrery's lit shader, and read back. It opens its own context on the calling thread.
 */
public final class BareDraw implements AutoCloseable {
  private final GlContext context = GlContexts.open();
  private final RenderTarget target = new RenderTarget(0);
  private final ShaderVariants programs = new ShaderVariants();
  private final Environment environment = new Environment(programs);
  private final MeshPart part;
  private final Geometry geometry;
  private final int buffer;
  private final int count;
  private final ByteBuffer pixels;

  /** Takes the instances of a frame that shows them all. */
  public BareDraw(Frame frame) throws RenderException {
    Surface surface = Surface.of(frame).get(0);
    part = requireNonNull(surface.part());
    geometry = Geometry.of(part);
    count = surface.chunks().stream().mapToInt(Instances::count).sum();
    FloatBuffer all = FloatBuffer.allocate(count * Instances.STRIDE);
    surface.chunks().forEach(chunk -> all.put(chunk.data()));
    buffer = Geometry.buffer(all.flip());
    pixels = ByteBuffer.allocateDirect(4 * frame.options().width() * frame.options().height());
    glClearDepth(0);
    glDepthFunc(GL_GEQUAL);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
  }

  /** Draws the instances with a frame's camera. */
  public ByteBuffer draw(Frame frame) {
    ViewUniforms view = new ViewUniforms(frame, false);
    target.bind(frame.options());
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    ShaderProgram program = programs.use(view, "surface", List.of("ALPHA_OPAQUE", "LIGHTS 1"));
    program.setColour("baseColour", part.material().argb());
    new Lighting(view, environment).apply(part.material(), program);
    geometry.draw(buffer, 0, count);
    target.read(pixels);
    return pixels;
  }

  @Override
  public void close() {
    context.close();
  }
}

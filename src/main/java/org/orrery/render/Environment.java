package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_RG;
import static org.lwjgl.opengl.GL33C.GL_RG32F;
import static org.lwjgl.opengl.GL33C.GL_RGB;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAX_LEVEL;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glGetTexImage;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.CubeFace;
import org.orrery.asset.image.SkyData;

/**
 * Prepares a sky to light surfaces: blurred for each roughness in the mipmaps of one cube map, and
 * for diffuse light in another. The last sky is kept.
 */
final class Environment {
  private static final int SIDE = 256;
  private static final int SMALL_SIDE = 32;

  /** The samples for each mipmap. environment.glsl knows their number and roughness. */
  private static final int[] SAMPLES = {1, 16, 96, 384, 1024, 2048};

  private final ShaderVariants programs;
  private final Geometry screen = Geometry.square();
  private final int framebuffer = glGenFramebuffers();

  private WeakReference<SkyData> prepared = new WeakReference<>(null);
  private int reflections;
  private int irradiance;
  private int count;
  private final Vector3f[] axes = new Vector3f[6];

  Environment(ShaderVariants programs) {
    this.programs = programs;
  }

  /** Binds the textures of a sky, or of the studio if it is null. May bind another framebuffer. */
  void bind(@Nullable SkyData shown) {
    SkyData sky = shown == null ? Studio.SKY : shown;
    if (prepared.refersTo(sky)) {
      return;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    if (count++ == 0) {
      drawReflectance();
      reflections = cube(TextureUnit.REFLECTIONS, SIDE, SAMPLES.length);
      irradiance = cube(TextureUnit.IRRADIANCE, SMALL_SIDE, 1);
    }
    int source = cube(TextureUnit.SKY, SIDE, 1 + Integer.numberOfTrailingZeros(SIDE));
    int target = GL_TEXTURE_CUBE_MAP_POSITIVE_X;
    for (float[] light :
        Stream.of(CubeFace.values()).parallel().map(face -> sky.light(face, SIDE)).toList()) {
      glTexSubImage2D(target++, 0, 0, 0, SIDE, SIDE, GL_RGB, GL_FLOAT, light);
    }
    glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
    for (int level = 0; level < SAMPLES.length; level++) {
      blur(
          reflections,
          level,
          SIDE >> level,
          Math.pow(level / (SAMPLES.length - 1.0), 1.5),
          SAMPLES[level]);
    }
    // At a roughness of 1, the filter is the cosine of diffuse light.
    blur(irradiance, 0, SMALL_SIDE, 1, 2048);
    glDeleteTextures(source);
    float[] texels = new float[3 * SMALL_SIDE * SMALL_SIDE];
    TextureUnit.IRRADIANCE.activate();
    for (int face = 0; face < axes.length; face++) {
      glGetTexImage(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGB, GL_FLOAT, texels);
      int middle = 3 * (SMALL_SIDE + 1) * SMALL_SIDE / 2;
      axes[face] = new Vector3f(texels[middle], texels[middle + 1], texels[middle + 2]);
    }
    prepared = new WeakReference<>(sky);
  }

  void apply(ViewUniforms view, ShaderProgram program) {
    program.set("toSky", view.toSky());
    for (int face = 0; face < axes.length; face++) {
      program.set("skyAxes[" + face + "]", new Vector3d(axes[face]));
    }
  }

  /** How many skies have ever been prepared. */
  int count() {
    return count;
  }

  private void blur(int texture, int level, int side, double roughness, int samples) {
    ShaderProgram program = programs.use("prefilter", List.of());
    program.set("roughness", roughness);
    int target = GL_TEXTURE_CUBE_MAP_POSITIVE_X;
    for (CubeFace face : CubeFace.values()) {
      Vector3d middle = face.direction(0, 0, new Vector3d());
      program.set("face[0]", middle);
      program.set("face[1]", face.direction(1, 0, new Vector3d()).sub(middle));
      program.set("face[2]", face.direction(0, 1, new Vector3d()).sub(middle));
      glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target++, texture, level);
      fill(program, side, samples);
    }
  }

  private void drawReflectance() {
    TextureUnit.REFLECTANCE.activate();
    int table = Textures.create(GL_TEXTURE_2D, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG32F, SMALL_SIDE, SMALL_SIDE, 0, GL_RG, GL_FLOAT, 0L);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, table, 0);
    fill(programs.use("prefilter", List.of("REFLECTANCE")), SMALL_SIDE, 1024);
  }

  private void fill(ShaderProgram program, int side, int samples) {
    program.setInt("samples", samples);
    glViewport(0, 0, side, side);
    screen.draw();
  }

  /** Half floats would overflow at a sun, so the texels are whole floats. */
  private static int cube(TextureUnit unit, int side, int levels) {
    unit.activate();
    int texture = Textures.create(GL_TEXTURE_CUBE_MAP, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAX_LEVEL, levels - 1);
    for (int i = 0; i < 6 * levels; i++) {
      int size = side >> (i / 6);
      glTexImage2D(
          GL_TEXTURE_CUBE_MAP_POSITIVE_X + i % 6,
          i / 6,
          GL_RGBA32F,
          size,
          size,
          0,
          GL_RGB,
          GL_FLOAT,
          0L);
    }
    return texture;
  }
}

package org.orrery.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.Radiance;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MaterialDetails;
import org.orrery.scene.Camera;
import org.orrery.scene.Frame;
import org.orrery.scene.Light;
import org.orrery.scene.PlacedLight;
import org.orrery.scene.Shading;

/** The lights of one frame, as the definitions and uniforms of lights.glsl. */
final class Lighting {
  /** This many lights are uniforms, which are cheapest to read. The others are in tiles. */
  private static final int UNIFORM_LIGHTS = 8;

  /** The strength of the studio when the scene has lights of its own. */
  private static final double DIMMED = 0.3;

  /** The strength of the studio that the tone curve just turns to black. */
  private static final double STUDIO_FLOOR = 0.05;

  /** The roughness from which a draft leaves out the reflections of a surface that is not metal. */
  private static final double MATTE = 0.5;

  private final ViewUniforms view;
  private final Environment environment;
  private final boolean physical;
  private boolean draft = true;
  private final boolean viewersLight;

  /** The scene's own lights. */
  private final List<PlacedLight> lights;

  /** Null unless the lights are those of the fixed-function pipeline. */
  private final @Nullable Light ambient;

  private final List<PlacedLight> uniform;
  private final List<String> defines = new ArrayList<>();

  /** The programs that have these lights already, and whether with the scene's own. */
  private final Map<ShaderProgram, Boolean> applied = new HashMap<>();

  private @Nullable ShadowMaps shadows;

  Lighting(ViewUniforms view, Environment environment) {
    this.environment = environment;
    this.view = view;
    physical = view.options().shading() == Shading.PBR;
    lights =
        view.frame().lights().stream()
            .filter(placed -> placed.light().kind() != Light.Kind.AMBIENT)
            .toList();
    ambient =
        view.frame().lights().stream()
            .map(PlacedLight::light)
            .filter(light -> light.kind() == Light.Kind.AMBIENT)
            .findAny()
            .orElse(null);
    viewersLight = !physical && lights.isEmpty();
    if (ambient != null && !lights.isEmpty()) {
      defines.add("FIXED_FUNCTION");
    }
    uniform = lights.subList(0, Math.min(UNIFORM_LIGHTS, lights.size()));
    defines.add("LIGHTS " + (uniform.size() + (viewersLight ? 1 : 0)));
    if (lights.stream()
        .map(PlacedLight::light)
        .anyMatch(
            light ->
                light.kind() == Light.Kind.SPOT
                    || !light.attenuation().equals(Light.Attenuation.NONE))) {
      defines.add("SHAPED_LIGHTS");
    }
  }

  /** Whether a full frame has light or shadow that a draft lacks. */
  static boolean exceedsDraft(Frame frame) {
    Shading shading = frame.options().shading();
    return shading == Shading.PBR
        || (shading == Shading.LIT && frame.lights().size() > UNIFORM_LIGHTS);
  }

  /** Adds what a draft lacks: the lights after the first few, shadows and occlusion. */
  void complete(LightTiles tiles, ShadowMaps maps, OcclusionPass occlusion, SurfacePass surfaces) {
    draft = false;
    if (lights.size() > uniform.size()) {
      tiles.upload(view, lights.subList(uniform.size(), lights.size()), this::columns);
      defines.add("TILED_LIGHTS " + LightTiles.TILES);
    }
    if (physical && occlusion.draw(view, surfaces)) {
      defines.add("SKY_OCCLUSION");
    }
    if (physical && maps.draw(view, uniform, surfaces) > 0) {
      shadows = maps;
      defines.add("SHADOWS " + maps.layers());
    }
  }

  List<String> defines(Material material) {
    List<String> all =
        new ArrayList<>(
            material.takesLights() ? defines : List.of(physical ? "LIGHTS 0" : "LIGHTS 1"));
    MaterialDetails details = material.details();
    if (physical && draft) {
      all.add("DRAFT");
      if (details.metallic() == 0
          && details.roughness() >= MATTE
          && details.metalRoughness() == null
          && details.occlusion() == null) {
        all.add("MATTE");
      }
    }
    return all;
  }

  void apply(Material material, ShaderProgram program) {
    boolean own = material.takesLights() && !lights.isEmpty();
    if (own && ambient != null && !physical) {
      int rgb = material.details().ambientRgb();
      program.set(
          "ambient",
          new Vector3d((rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255)
              .div(255)
              .mul(ambient.red(), ambient.green(), ambient.blue()));
    }
    if (Objects.equals(applied.put(program, own), own)) {
      return;
    }
    int count = own ? uniform.size() : 0;
    for (int i = 0; i < count; i++) {
      program.set("lights[" + i + "]", columns(uniform.get(i)));
    }
    program.set(
        "tilesPerPixel",
        (double) LightTiles.TILES / view.options().width(),
        (double) LightTiles.TILES / view.options().height());
    if (shadows != null) {
      shadows.apply(view, program);
    }
    if (physical) {
      environment.apply(view, program);
      program.set("ambientLevel", ambientLevel());
      program.set("skyStrength", own && view.frame().sky() == null ? studioStrength() : 1);
    } else if (!own) {
      program.set("lights[0]", viewers());
      program.set("ambient", new Vector3d(0.17, 0.185, 0.22));
    } else if (ambient == null) {
      program.set("ambient", new Vector3d(0.085, 0.095, 0.125));
    }
  }

  /** In a fixed-function scene, the studio stands in for the ambient light. */
  private double studioStrength() {
    return ambient == null ? DIMMED : Radiance.linear(ambientLevel()) + STUDIO_FLOOR;
  }

  private float ambientLevel() {
    return ambient == null
        ? 0
        : Math.max(0, Math.min(1, (ambient.red() + ambient.green() + ambient.blue()) / 3));
  }

  /** The viewer's light shines from above left of the camera, so that every visible side is lit. */
  private Matrix4d viewers() {
    Camera camera = view.camera();
    Vector3d key = camera.forward().mul(-0.62).fma(0.62, camera.up()).fma(-0.48, camera.right());
    return columns(new Vector4d(key.normalize(), 0), new Vector3d(0.92, 0.88, 0.8));
  }

  private Matrix4d columns(PlacedLight placed) {
    Light light = placed.light();
    Vector3d back = new Vector3d(placed.direction()).negate();
    Vector3d colour =
        new Vector3d(summed(light.red()), summed(light.green()), summed(light.blue()))
            .mul(Math.max(0, light.intensity()));
    if (!light.isLocal()) {
      return columns(new Vector4d(back, 0), colour);
    }
    Matrix4d columns =
        columns(
            new Vector4d(placed.position().sub(view.camera().eye(), new Vector3d()), 1), colour);
    columns.m13(light.range() > 0 ? 1 / Math.pow(light.range(), 2) : 0);
    Light.Attenuation fading = light.attenuation();
    columns.setColumn(3, new Vector4d(fading.constant(), fading.linear(), fading.quadratic(), 0));
    if (light.kind() == Light.Kind.SPOT) {
      double outer = Math.cos(Math.toRadians(light.cone().outer()));
      double scale = 1 / Math.max(1e-4, Math.cos(Math.toRadians(light.cone().inner())) - outer);
      columns.setColumn(2, new Vector4d(back, -outer).mul(scale)).m33(light.cone().exponent());
    }
    return columns;
  }

  /** A light that neither fades nor has a cone. */
  private static Matrix4d columns(Vector4d place, Vector3d colour) {
    return new Matrix4d()
        .set(place, new Vector4d(colour, 0), new Vector4d(0, 0, 1, 2), new Vector4d(1, 0, 0, 0));
  }

  /** A channel of a light's colour, on the scale on which the shader adds lights. */
  private double summed(float channel) {
    if (ambient != null) {
      return channel;
    }
    return physical ? Radiance.linear(channel) : channel * channel;
  }
}

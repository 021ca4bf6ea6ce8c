package org.orrery.render;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MaterialDetails;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Sampling;
import org.orrery.asset.mesh.TextureMap;

/** A material as a shader's definitions, textures and uniforms. */
final class MaterialUniforms {
  private final Material material;
  private final Map<TextureUnit, TextureMap> maps = new EnumMap<>(TextureUnit.class);

  /** Only the physical shader reads the maps of metal, roughness, normals and occlusion. */
  MaterialUniforms(Material material, boolean physical) {
    this.material = material;
    MaterialDetails details = material.details();
    put(TextureUnit.BASE, material.texture(), material.sampling());
    put(TextureUnit.EMISSION, material.emissionTexture(), details.emissionSampling());
    maps.compute(TextureUnit.LIGHT_MAP, (unit, none) -> details.lightMap());
    if (physical) {
      maps.compute(TextureUnit.METAL_ROUGHNESS, (unit, none) -> details.metalRoughness());
      maps.compute(TextureUnit.NORMAL, (unit, none) -> details.normal());
      maps.compute(TextureUnit.OCCLUSION, (unit, none) -> details.occlusion());
    }
  }

  void define(Surface surface, List<String> defines) {
    defines.add("ALPHA_" + material.alpha());
    maps.keySet().forEach(unit -> defines.add(unit + "_TEXTURE"));
    if (material.linearTint()) {
      defines.add("LINEAR_TINT");
    }
    if (changesCoordinates()) {
      defines.add("UV_TRANSFORMS");
    }
    // The file's tangents fit only the rest pose.
    MeshPart part = surface.part();
    if (maps.containsKey(TextureUnit.NORMAL)
        && part != null
        && part.tangents() != null
        && surface.binding() == null) {
      defines.add("TANGENTS");
    }
  }

  void apply(@Nullable MeshPart part, GpuResources resources, ShaderProgram program) {
    MaterialDetails details = material.details();
    program.setColour("baseColour", material.argb());
    program.setColour("emission", material.emissionRgb());
    program.set("emissionStrength", Math.max(0, details.emissionStrength()));
    program.set("cutoff", material.cutoff());
    program.set("metalRoughness", share(details.metallic()), share(details.roughness()));
    // A sprite's texture depends on its cell, so it is bound for each chunk instead.
    if (part == null) {
      return;
    }
    boolean transformed = changesCoordinates();
    maps.forEach(
        (unit, map) -> {
          resources.bind(map.image(), map.sampling(), unit);
          if (unit != TextureUnit.EMISSION) {
            program.set(unit.sampler.replace("Texture", "Strength"), map.strength());
          }
          if (transformed) {
            float[] affine = map.sampling().transform().get(new float[6]);
            int set = part.secondUvs() == null ? 0 : map.sampling().uvSet();
            program.set(
                "uvTransform[" + unit.number + "]",
                new Matrix4d(
                    affine[0], affine[1], 0, 0, affine[2], affine[3], 0, 0, affine[4], affine[5], 0,
                    0, set, 0, 0, 0));
          }
        });
  }

  private boolean changesCoordinates() {
    return maps.values().stream().anyMatch(map -> map.sampling().changesCoordinates());
  }

  private void put(TextureUnit unit, @Nullable ImageData image, Sampling sampling) {
    if (image != null) {
      maps.put(unit, new TextureMap(image, sampling, 1));
    }
  }

  private static double share(float factor) {
    return Math.max(0, Math.min(1, factor));
  }
}

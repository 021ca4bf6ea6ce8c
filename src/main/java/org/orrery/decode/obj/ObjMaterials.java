package org.orrery.decode.obj;

import static java.util.Objects.requireNonNullElse;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.FloatTuples;
import de.javagl.obj.Mtl;
import de.javagl.obj.TextureOptions;
import java.util.EnumMap;
import java.util.Map;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MaterialDetails;
import org.orrery.asset.mesh.Sampling;
import org.orrery.decode.mesh.ImportedMaterial;
import org.orrery.decode.mesh.ImportedMaterial.Role;

/** Converts the materials of an MTL file. */
final class ObjMaterials {
  /** The colour of a named material that states none. */
  private static final int UNSTATED = 0x999999;

  /** The specular exponent of a mirror, which is the top of the range that MTL gives. */
  private static final float MAX_EXPONENT = 1000;

  private ObjMaterials() {}

  /**
   * A stated colour tints a texture or vertex colours. The name is empty for faces that have no
   * material.
   */
  static ImportedMaterial convert(Mtl material, boolean tinted) {
    Map<Role, ImportedMaterial.Use> maps = new EnumMap<>(Role.class);
    put(maps, Role.BASE, material.getMapKdOptions());
    put(maps, Role.EMISSION, material.getMapKeOptions());
    put(maps, Role.OPACITY, material.getMapDOptions());
    put(maps, Role.ROUGHNESS, material.getMapPrOptions());
    put(maps, Role.METAL, material.getMapPmOptions());
    put(maps, Role.NORMAL, material.getNormOptions());
    put(maps, Role.BUMP, material.getBumpOptions());
    int emission = rgb(material.getKe(), 0);
    if (emission == 0 && maps.containsKey(Role.EMISSION)) {
      emission = ImportedMaterial.WHITE;
    }
    boolean textured = tinted || maps.containsKey(Role.BASE);
    int rgb =
        rgb(
            material.getKd(),
            textured
                ? ImportedMaterial.WHITE
                : material.getName().isEmpty() ? ImportedMaterial.UNPAINTED : UNSTATED);
    if (textured && rgb == 0 && emission == 0) {
      // Some exporters write black together with a texture to mean no tint.
      rgb = ImportedMaterial.WHITE;
    }
    // Exporters that confuse opacity with transparency write 0 for a solid surface.
    float opacity = material.getD() == null || material.getD() <= 0 ? 1 : material.getD();
    return new ImportedMaterial(
        material.getName(),
        (ImportedMaterial.pack(opacity) << 24) | rgb,
        emission,
        opacity < 1 || maps.containsKey(Role.OPACITY)
            ? Material.Alpha.BLEND
            : Material.Alpha.OPAQUE,
        0.5f,
        false,
        false,
        maps.containsKey(Role.METAL) ? 1 : share(requireNonNullElse(material.getPm(), 0f)),
        maps.containsKey(Role.ROUGHNESS) ? 1 : roughness(material),
        1,
        false,
        maps);
  }

  /**
   * Without {@code Pr}, the roughness from which Blender would have written the exponent {@code
   * Ns}.
   */
  private static float roughness(Mtl material) {
    if (material.getPr() != null) {
      return share(material.getPr());
    }
    return material.getNs() == null
        ? MaterialDetails.DEFAULT.roughness()
        : 1 - (float) Math.sqrt(share(material.getNs() / MAX_EXPONENT));
  }

  private static void put(
      Map<Role, ImportedMaterial.Use> maps, Role role, @Nullable TextureOptions map) {
    if (map == null) {
      return;
    }
    FloatTuple scale = requireNonNullElse(map.getS(), FloatTuples.create(1, 1));
    FloatTuple offset = requireNonNullElse(map.getO(), FloatTuples.create(0, 0));
    // MTL measures V from the bottom of the image.
    Matrix3x2f transform =
        new Matrix3x2f(
            scale.getX(), 0, 0, scale.getY(), offset.getX(), 1 - scale.getY() - offset.getY());
    Sampling.Wrap wrap =
        Boolean.TRUE.equals(map.isClamp()) ? Sampling.Wrap.CLAMP : Sampling.Wrap.REPEAT;
    Sampling.Filter linear = Sampling.Filter.LINEAR;
    maps.put(
        role,
        new ImportedMaterial.Use(
            new ImportedMaterial.Texture(MaterialLibraries.image(map), null, 0),
            new Sampling(wrap, wrap, linear, linear, linear, 0, transform),
            requireNonNullElse(map.getBm(), 1f)));
  }

  private static int rgb(@Nullable FloatTuple colour, int fallback) {
    return colour == null
        ? fallback
        : ImportedMaterial.pack(colour.getX(), colour.getY(), colour.getZ());
  }

  private static float share(float value) {
    return Math.max(0, Math.min(1, value));
  }
}

package org.orrery.decode.mesh;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Sorts geometry into parts: one for each material, in the materials' order, and then one for each
 * mesh that has morph targets.
 */
public final class PartList {
  /** Gives the surface of a part. */
  public interface Surfaces {
    /** Takes a material's index, and whether the part has vertex colours. */
    ImportedMaterial read(int material, boolean tinted);
  }

  /** Geometry with tangents does not share a part with geometry whose tangents must be derived. */
  private record Key(int material, boolean hasTangents) {}

  private final boolean animated;
  private final Map<Key, PartBuilder> byMaterial =
      new TreeMap<>(Comparator.comparingInt(Key::material).thenComparing(Key::hasTangents));
  private final List<Map.Entry<Key, PartBuilder>> morphed = new ArrayList<>();

  /** Animated parts get a binding to the rig. */
  public PartList(boolean animated) {
    this.animated = animated;
  }

  /** Adds geometry. A morph target that has no rest weight rests at 0. */
  public void add(
      int material, ImportedGeometry geometry, SkinWeights skin, List<Float> restWeights) {
    Key key = new Key(material, geometry.tangents() != null);
    if (geometry.targets().isEmpty()) {
      byMaterial.computeIfAbsent(key, absent -> new PartBuilder(animated)).add(geometry, skin);
      return;
    }
    float[] weights = new float[geometry.targets().size()];
    for (int i = 0; i < Math.min(weights.length, restWeights.size()); i++) {
      weights[i] = restWeights.get(i);
    }
    PartBuilder part = new PartBuilder(animated);
    part.addMorphed(geometry, skin, weights);
    morphed.add(Map.entry(key, part));
  }

  public List<ImportedMesh.Part> build(Surfaces surfaces) {
    return Stream.concat(byMaterial.entrySet().stream(), morphed.stream())
        .map(
            part ->
                part.getValue()
                    .build(surfaces.read(part.getKey().material(), part.getValue().tinted())))
        .toList();
  }
}

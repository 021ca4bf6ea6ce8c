package org.orrery.convert;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.mesh.MeshData;
import org.orrery.model.Entity;
import org.orrery.model.MaterialOverride;
import org.orrery.model.Phrases;
import org.orrery.model.VisualSpec;
import org.orrery.preview.DerivedAssetCache;
import org.orrery.preview.FrameRange;
import org.orrery.preview.Placement;
import org.orrery.preview.VisualAssets;
import org.orrery.project.Project;
import org.orrery.schema.Schema;
import org.orrery.schema.value.ColorSyntax;

/**
 * Finds the descriptor that best matches each node's {@link VisualSpec}, and counts the features
 * that a descriptor cannot express. Its methods wait for assets to be decoded.
 */
final class DescriptorSpecs {
  private static final String ANIMATED = "AnimatedNode.";
  private static final int LONGEST_SIDE = 2048;

  /** An attenuated light never fades out. A Light ends where that one is divided by this. */
  private static final double DIVISOR_AT_RANGE = 3;

  /** A Light starts to fade where a spot light's falloff has left this share. */
  private static final double SHARE_AT_INNER_ANGLE = 0.75;

  private final Project project;
  private final Path folder;
  private final ArtFolder art;
  private final OmissionCounts omissions;
  private final DerivedAssetCache derived = new DerivedAssetCache();
  private final Map<DescriptorSpec, String> labels = new LinkedHashMap<>();

  DescriptorSpecs(Project project, Path folder, ArtFolder art, OmissionCounts omissions) {
    this.project = project;
    this.folder = folder;
    this.art = art;
    this.omissions = omissions;
  }

  /** Each spec so far, with its label. */
  Map<DescriptorSpec, String> labels() {
    return labels;
  }

  /**
   * The spec for a node. A template shows only one sky, so only the visible sky is converted to a
   * sky.
   */
  DescriptorSpec of(Entity node, VisualSpec visual, boolean isVisibleSky) {
    DescriptorSpec spec = null;
    if (visual instanceof VisualSpec.Solid body) {
      spec =
          body.geometry() instanceof VisualSpec.MeshFile file
              ? model(body, file.path())
              : generatedMesh(body);
    } else if (visual instanceof VisualSpec.Billboard card) {
      spec = sprite(card, Placement.world(node).getScale(new Vector3d()));
    } else if (visual instanceof VisualSpec.Light lamp) {
      spec = light(lamp);
    } else if (visual instanceof VisualSpec.Sky sky) {
      spec = isVisibleSky ? sky(sky, node) : null;
      if (spec == null) {
        omissions.add(
            "sky that is hidden, covered or without pictures",
            "skies that are hidden, covered or without pictures");
      }
    } else if (visual instanceof VisualSpec.Marker marker && marker.camera()) {
      omissions.add("camera, but for its place", "cameras, but for their places");
    } else if (!(visual instanceof VisualSpec.Blank)) {
      String type = Phrases.quote(node.classDef().name());
      omissions.add(type + " node, but for its place", type + " nodes, but for their places");
    }
    return spec != null ? spec : labelled("Empty", DescriptorSpec.GROUP);
  }

  private DescriptorSpec labelled(String label, DescriptorSpec spec) {
    labels.putIfAbsent(spec, label);
    return spec;
  }

  private DescriptorSpec model(VisualSpec.Solid body, String path) {
    MeshData mesh = decoded(each -> each.mesh(body.geometry()));
    VisualSpec.Animation motion = mesh != null && mesh.clips().isEmpty() ? null : body.animation();
    String owner = motion == null ? "" : ANIMATED;
    List<DescriptorSpec.Entry> members = new ArrayList<>(List.of(file(owner + "mesh", path)));
    String texture = texture(mesh, body.materials());
    if (!texture.isEmpty()) {
      members.add(file(owner + "texture", texture));
    }
    if (motion != null && mesh != null) {
      members.add(
          DescriptorSpec.Entry.of(
              owner + "sequence", FrameRange.of(motion, mesh).asSequence().text()));
    }
    countSurfaces(body.materials(), true);
    return labelled(
        labelOf(path, "Mesh"),
        new DescriptorSpec(
            motion == null ? "StaticMesh" : Schema.BASE_CLASS,
            members,
            withResolvedTextures(body.materials())));
  }

  /**
   * The single texture that reproduces all of the overrides' textures. Returns an empty string if
   * the mesh's own textures already do, or if no single texture can.
   */
  private String texture(@Nullable MeshData mesh, List<MaterialOverride> overrides) {
    List<String> named =
        overrides.stream()
            .map(MaterialOverride::texture)
            .filter(path -> !path.isEmpty())
            .distinct()
            .toList();
    boolean mixed =
        withResolvedTextures(overrides).stream().map(MaterialOverride::texture).distinct().count()
            > 1;
    if (mesh != null && !named.isEmpty()) {
      List<MaterialOverride> bare =
          overrides.stream()
              .map(override -> MaterialOverride.PLAIN.withTexture(override.texture()))
              .toList();
      List<Optional<ImageData>> textures =
          texturesOf(requireNonNull(decoded(each -> each.withOverrides(mesh, bare))));
      boolean allFound = named.stream().allMatch(path -> decoded(each -> each.image(path)) != null);
      if (allFound && textures.equals(texturesOf(mesh))) {
        return "";
      }
      mixed |= textures.stream().distinct().count() > 1;
    }
    if (mixed) {
      omissions.add(
          "node's textures for single parts of its mesh",
          "nodes' textures for single parts of their meshes");
      return "";
    }
    return named.isEmpty() ? "" : named.get(0);
  }

  private static List<Optional<ImageData>> texturesOf(MeshData mesh) {
    return mesh.parts().stream()
        .map(part -> Optional.ofNullable(part.material().texture()))
        .toList();
  }

  private @Nullable DescriptorSpec generatedMesh(VisualSpec.Solid body) {
    MeshData mesh = decoded(each -> each.mesh(body.geometry()));
    if (mesh == null) {
      omissions.add(
          "terrain whose height map cannot be read", "terrains whose height maps cannot be read");
      return null;
    }
    String label =
        body.geometry() instanceof VisualSpec.Cube
            ? "Cube"
            : body.geometry() instanceof VisualSpec.Sphere ? "Sphere" : "Terrain";
    MaterialOverride override =
        body.materials().stream().findFirst().orElse(MaterialOverride.PLAIN);
    boolean textured = !override.texture().isEmpty();
    int rgb = textured ? 0xffffff : requireNonNullElse(override.rgb(), 0xffffff);
    List<DescriptorSpec.Entry> members = new ArrayList<>();
    members.add(
        new DescriptorSpec.Entry(
            "mesh", DescriptorSpec.Kind.ART, art.mesh(label.toLowerCase(Locale.ROOT), mesh, rgb)));
    if (textured) {
      members.add(file("texture", override.texture()));
    }
    if (body.size() != 1) {
      members.add(DescriptorSpec.Entry.of("size", Math.abs(body.size())));
    }
    countSurfaces(body.materials(), textured);
    return labelled(
        label, new DescriptorSpec("StaticMesh", members, withResolvedTextures(body.materials())));
  }

  private void countSurfaces(List<MaterialOverride> overrides, boolean losesColour) {
    for (MaterialOverride override : overrides) {
      if ((losesColour && requireNonNullElse(override.rgb(), 0xffffff) != 0xffffff)
          || override.emissionRgb() != 0) {
        omissions.add("material's colour", "materials' colours");
      }
      if (override.blend() != MaterialOverride.Blend.OPAQUE) {
        omissions.add("material's transparency", "materials' transparency");
      }
      if (override.blend() == MaterialOverride.Blend.OPAQUE && !override.writesDepth()) {
        omissions.add("material's drawing without depth", "materials' drawing without depth");
      }
      if (override.twoSided()) {
        omissions.add("material's back faces", "materials' back faces");
      }
    }
  }

  /**
   * A sprite takes its aspect ratio from its image and its entity's scale, so a card with another
   * ratio gets a stretched copy of the image.
   */
  private DescriptorSpec sprite(VisualSpec.Billboard card, Vector3d scale) {
    String path = card.material().texture();
    double high = Math.abs(card.height()) / (scale.y > 0 ? scale.y : 1);
    double aspect = Math.abs(card.width()) / (scale.x > 0 ? scale.x : 1) / high;
    ImageData shown = decoded(each -> each.picture(card));
    ImageData source = decoded(each -> each.image(path));
    DescriptorSpec.Entry image = file("image", path);
    if (shown != null) {
      double stretch =
          aspect > 0 && Double.isFinite(aspect) ? aspect * shown.height() / shown.width() : 1;
      if (source == null
          || Math.abs(stretch - 1) > 0.01
          || !shown.pixels().equals(source.pixels())) {
        double width = shown.width() * Math.max(1, stretch);
        double height = shown.height() / Math.min(1, stretch);
        double fit = Math.min(1, LONGEST_SIDE / Math.max(width, height));
        image =
            new DescriptorSpec.Entry(
                "image",
                DescriptorSpec.Kind.ART,
                art.picture(
                    shown,
                    (int) Math.max(1, Math.round(width * fit)),
                    (int) Math.max(1, Math.round(height * fit))));
      }
    }
    return labelled(
        labelOf(path, "Sprite"),
        new DescriptorSpec(
            "Sprite", List.of(image, DescriptorSpec.Entry.of("size", high)), List.of()));
  }

  private DescriptorSpec light(VisualSpec.Light lamp) {
    double intensity = Math.max(1, Math.max(lamp.red(), Math.max(lamp.green(), lamp.blue())));
    double range = lamp.directional() ? 0 : range(lamp);
    // A light that does not fade is only divided by its constant.
    double divisor = lamp.directional() || range > 0 || lamp.constant() == 0 ? 1 : lamp.constant();
    String local = lamp.isSpot() ? "spot" : "point";
    List<DescriptorSpec.Entry> members =
        new ArrayList<>(
            List.of(
                DescriptorSpec.Entry.of("kind", lamp.directional() ? "directional" : local),
                DescriptorSpec.Entry.of(
                    "color",
                    ColorSyntax.hex(
                        lamp.red() / intensity, lamp.green() / intensity, lamp.blue() / intensity)),
                DescriptorSpec.Entry.of("intensity", Math.pow(intensity / divisor, 2)),
                DescriptorSpec.Entry.of("range", range)));
    if (range > 0) {
      omissions.add(
          "light's attenuation, but for a range", "lights' attenuation, but for their ranges");
    }
    if (lamp.isSpot()) {
      double dimmed =
          Math.toDegrees(Math.acos(Math.pow(SHARE_AT_INNER_ANGLE, 1 / lamp.exponent())));
      members.add(
          DescriptorSpec.Entry.of("inner_angle", Math.min(lamp.cutoff(), Math.rint(dimmed))));
      members.add(DescriptorSpec.Entry.of("outer_angle", lamp.cutoff()));
      if (lamp.exponent() > 0) {
        omissions.add(
            "spot light's falloff, but for an inner angle",
            "spot lights' falloff, but for their inner angles");
      }
    }
    return labelled("Light", new DescriptorSpec("Light", members, List.of()));
  }

  /** The range of a Light that resembles an attenuated one, or 0 if that does not fade. */
  private static double range(VisualSpec.Light lamp) {
    double rest = Math.max(1, DIVISOR_AT_RANGE - lamp.constant());
    double range =
        2
            * rest
            / (lamp.linear()
                + Math.sqrt(lamp.linear() * lamp.linear() + 4 * lamp.quadratic() * rest));
    return Double.isFinite(range) ? range : 0;
  }

  private @Nullable DescriptorSpec sky(VisualSpec.Sky sky, Entity node) {
    SkyData shown = decoded(each -> each.sky(sky));
    if (shown == null) {
      return null;
    }
    if (!Placement.world(node).normalize3x3(new Matrix3d()).equals(new Matrix3d(), 1e-4)) {
      omissions.add("sky's turn", "skies' turns");
    }
    DescriptorSpec.Entry skybox;
    if (sky instanceof VisualSpec.SkyBox && shown.missingFaces().isEmpty()) {
      List<Path> faces =
          sky.images().stream().map(path -> requireNonNull(locate(path)).file()).toList();
      skybox =
          AssetLocator.isIrrlichtSky(faces)
              ? file("skybox", sky.images().get(faces.size() - 1))
              : new DescriptorSpec.Entry("skybox", DescriptorSpec.Kind.ART, art.faces(faces));
    } else {
      skybox = new DescriptorSpec.Entry("skybox", DescriptorSpec.Kind.ART, art.strip(shown));
    }
    return labelled("Sky", new DescriptorSpec("System", List.of(skybox), List.of()));
  }

  /** An entry for an asset path. A path that does not resolve is kept as written. */
  private DescriptorSpec.Entry file(String member, String written) {
    AssetLocation location = locate(written);
    return location == null
        ? DescriptorSpec.Entry.of(member, written.replace('\\', '/'))
        : new DescriptorSpec.Entry(member, DescriptorSpec.Kind.FILE, location.file().toString());
  }

  /** The overrides with their texture paths resolved, so that equal textures have equal paths. */
  private List<MaterialOverride> withResolvedTextures(List<MaterialOverride> overrides) {
    return overrides.stream()
        .map(override -> override.withTexture(file("", override.texture()).text()))
        .toList();
  }

  private @Nullable AssetLocation locate(String written) {
    return project.locator().locate(folder, written);
  }

  private static String labelOf(String path, String fallback) {
    String words =
        path.replaceFirst("(?s).*[/\\\\]", "")
            .replaceFirst("\\.[^.]*$", "")
            .replaceAll("[\\s_\\p{Cntrl}]+", " ")
            .strip();
    return words.isEmpty()
        ? fallback
        : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }

  private <T> @Nullable T decoded(Function<VisualAssets, @Nullable T> load) {
    while (true) {
      VisualAssets loader = new VisualAssets(project.locator(), project.assets(), derived, folder);
      T loaded = load.apply(loader);
      if (loader.awaited().isEmpty()
          || project.assets().isClosed()
          || Thread.currentThread().isInterrupted()) {
        return loaded;
      }
      project.assets().awaitIdle();
    }
  }
}

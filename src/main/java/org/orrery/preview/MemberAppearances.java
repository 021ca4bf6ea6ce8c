package org.orrery.preview;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.image.SkyLayout;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.Asset;
import org.orrery.asset.store.AssetStore;
import org.orrery.model.Entity;
import org.orrery.model.Groups;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Properties;
import org.orrery.scene.IconShape;
import org.orrery.scene.Light;
import org.orrery.scene.Look;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.ColorSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.Sequence;
import org.orrery.xml.Element;

/**
 * Computes the appearance of an entity in Orrery's own formats. Only its members matter, not its
 * class name.
 */
final class MemberAppearances {
  /** The members that affect an appearance, on an entity or on its components. */
  private static final Set<String> VISUAL_MEMBERS =
      Set.of(
          "mesh",
          "texture",
          "size",
          "image",
          "columns",
          "rows",
          "sequence",
          "animation",
          "time",
          "skybox",
          "kind",
          "intensity",
          "color",
          "range",
          "inner_angle",
          "outer_angle",
          "group");

  /**
   * A part's properties may have any name and type, so only these are known not to affect its
   * appearance.
   */
  private static final Set<String> PLACEMENT_MEMBERS =
      Set.of("visible", "position", "rotation", "scale");

  private static final MemberPath IMAGE = MemberPath.of("image");

  private final Entity entity;
  private final AssetRequests requests;
  private final AssetStore store;
  private final double seconds;
  private final Supplier<SkyData> missingSky;

  /** {@code seconds} is how long animations have played, or NaN to use the time in the members. */
  MemberAppearances(
      Entity entity,
      AssetLocator locator,
      AssetStore store,
      double seconds,
      Supplier<SkyData> missingSky) {
    this.entity = entity;
    this.store = store;
    this.seconds = seconds;
    this.missingSky = missingSky;
    requests = new AssetRequests(locator);
  }

  static boolean isVisual(MemberPath path) {
    return VISUAL_MEMBERS.contains(path.name());
  }

  /** Whether an entity writes a member that may make it look different from its blueprint. */
  static boolean overridesAppearance(Entity entity) {
    return overridesAppearance(entity, entity.element());
  }

  private static boolean overridesAppearance(Entity entity, Element holder) {
    for (Element own = holder.firstElement(); own != null; own = own.nextElement()) {
      if ((entity.isPart()
              ? !PLACEMENT_MEMBERS.contains(Properties.nameOf(own))
              : VISUAL_MEMBERS.contains(own.name()))
          || ((own.is(MemberElements.COMPONENTS) || own.is(MemberElements.COMPONENT))
              && overridesAppearance(entity, own))) {
        return true;
      }
    }
    return false;
  }

  Appearance appearance() {
    Light light = light();
    boolean hasSky = !Members.value(entity, MemberPath.SKYBOX).isEmpty();
    Look look = look(light != null, hasSky);
    SkyData sky = hasSky ? sky() : null;
    return new Appearance(look, light, hasSky, sky, requests.awaited());
  }

  private @Nullable Look look(boolean isLight, boolean hasSky) {
    MemberPath mesh = Members.meshMember(entity);
    if (mesh != null) {
      return mesh(mesh);
    }
    if (Members.def(entity, IMAGE).isDeclared() && !Members.value(entity, IMAGE).isEmpty()) {
      return sprite();
    }
    if (!entity.classDef().spatial() || !Groups.partsOf(entity).isEmpty()) {
      return null;
    }
    return new Look.Icon(isLight ? IconShape.LIGHT : hasSky ? IconShape.SYSTEM : IconShape.ENTITY);
  }

  private Look mesh(MemberPath path) {
    double size = number(path.sibling("size"), 1);
    MeshData mesh = load(path, store::mesh);
    ImageData texture = load(path.sibling("texture"), store::image);
    return mesh == null
        ? new Look.Placeholder(!requests.awaited().isEmpty(), size)
        : new Look.Mesh(mesh, texture, size, frame(path, mesh));
  }

  /**
   * The frame to show. A mesh plays the sequence that its {@code animation} member names, or else
   * its first sequence, or else its first clip. Without a playing time, only a named sequence is
   * posed, at the time in the save.
   */
  private double frame(MemberPath path, MeshData mesh) {
    if (mesh.clips().isEmpty()
        || Members.def(entity, path.sibling("sequence")).type() != ValueType.SEQUENCE) {
      return Double.NaN;
    }
    List<FrameRange> sequences = FrameRange.sequences(entity, path);
    String name = Members.value(entity, path.sibling("animation"));
    Optional<FrameRange> named =
        sequences.stream().filter(each -> each.name().equals(name)).findFirst();
    double played = number(path.sibling("time"), 0);
    if (Double.isNaN(seconds)) {
      return named.map(each -> each.frameAt(played)).orElse(Double.NaN);
    }
    return named
        .or(() -> sequences.stream().findFirst())
        .orElse(FrameRange.of(mesh.clips().get(0)))
        .frameAt(played + seconds);
  }

  private Look sprite() {
    double size = number(IMAGE.sibling("size"), 1);
    ImageData image = load(IMAGE, store::image);
    int columns = (int) Math.max(1, number(IMAGE.sibling("columns"), 1));
    int rows = (int) Math.max(1, number(IMAGE.sibling("rows"), 1));
    return image == null
        ? new Look.Placeholder(!requests.awaited().isEmpty(), size)
        : new Look.Sprite(image, columns, rows, size, cell());
  }

  /**
   * The current cell of the sequence that the {@code animation} member names, or else of the first
   * sequence.
   */
  private int cell() {
    Member member = Members.find(entity, MemberPath.of("sequence"));
    List<Sequence> sequences =
        member == null ? List.of() : Sequence.parseValid(member.values()).toList();
    String name = Members.value(entity, MemberPath.of("animation"));
    return sequences.stream()
        .min(Comparator.comparing(each -> !each.name().equals(name)))
        .map(
            each ->
                each.cellAt(
                    number(MemberPath.of("time"), 0) + (Double.isNaN(seconds) ? 0 : seconds)))
        .orElse(0);
  }

  private @Nullable SkyData sky() {
    List<Element> written = requireNonNull(Members.find(entity, MemberPath.SKYBOX)).elements();
    SkyLayout layout =
        written.isEmpty() ? null : SkyLayout.named(written.get(0).attribute("layout"));
    int before = requests.awaited().size();
    SkyData sky = load(MemberPath.SKYBOX, file -> store.sky(file, layout));
    return sky == null && requests.awaited().size() == before ? missingSky.get() : sky;
  }

  private @Nullable Light light() {
    Light.Kind kind =
        switch (Members.value(entity, MemberPath.of("kind"))) {
          case "point" -> Light.Kind.POINT;
          case "directional" -> Light.Kind.DIRECTIONAL;
          case "spot" -> Light.Kind.SPOT;
          default -> null;
        };
    MemberPath intensity = MemberPath.of("intensity");
    if (kind == null || Members.find(entity, intensity) == null) {
      return null;
    }
    double[] written = ColorSyntax.channels(Members.value(entity, MemberPath.of("color")));
    double[] color = written == null ? new double[] {1, 1, 1} : written;
    return new Light(
        kind,
        (float) color[0],
        (float) color[1],
        (float) color[2],
        (float) number(intensity, 1),
        (float) number(MemberPath.of("range"), 0),
        Light.Attenuation.NONE,
        kind == Light.Kind.SPOT ? SpotCones.of(entity) : Light.Cone.NONE);
  }

  private double number(MemberPath path, double fallback) {
    return Numbers.parse(Members.value(entity, path), fallback);
  }

  /** Loads a member's asset. The path is relative to the file that writes the member. */
  private <T> @Nullable T load(MemberPath path, Function<Path, Asset<T>> decoded) {
    Member member = Members.find(entity, path);
    if (member == null) {
      return null;
    }
    Path folder = requireNonNullElse(member.writer(), entity).document().folder();
    return requests.load(folder, member.value(), decoded);
  }
}

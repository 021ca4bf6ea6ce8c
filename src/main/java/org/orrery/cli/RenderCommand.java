package org.orrery.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.preview.AssetScene;
import org.orrery.project.Project;
import org.orrery.render.RenderException;
import org.orrery.render.Renderer;
import org.orrery.scene.Camera;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Shading;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.VectorSyntax;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code orrery render}. */
@Command(
    name = "render",
    description =
        "Draws a hierarchy, descriptor, game's entity, group, scene, mesh or skybox to a PNG, without grid or icons.",
    footer = {
      "",
      "Example:",
      "  orrery render my-game/new_game.newgame.xml --entity Haven -o haven.png"
    })
final class RenderCommand extends BaseCommand {
  private static final int BACKGROUND = 0x20242C;

  @Parameters(
      paramLabel = "FILE",
      description =
          "A template, save, library, group, Irrlicht scene, game's file, mesh or sky image; with --entity, also a project's folder.")
  Path path;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "PNG",
      description = "The picture to write.")
  Path output;

  @Option(names = "--size", paramLabel = "WxH", description = "In pixels; 1280x720 unless given.")
  String size = "1280x720";

  @Option(
      names = "--eye",
      paramLabel = "X,Y,Z",
      description = "Where the camera stands. Needs --target.")
  @Nullable String eye;

  @Option(names = "--target", paramLabel = "X,Y,Z", description = "What it looks at. Needs --eye.")
  @Nullable String target;

  @Option(
      names = "--fov",
      paramLabel = "DEGREES",
      description = "The vertical field of view; 50 unless given.")
  double fov = 50;

  @Option(
      names = "--shading",
      paramLabel = "SHADING",
      converter = ShadingName.class,
      description =
          "lit, pbr, unlit or wireframe, or a view of base-color, normals, roughness or uvs. Lit unless given.")
  Shading shading = Shading.LIT;

  @Option(
      names = "--exposure",
      paramLabel = "FACTOR",
      description = "Multiplies the light of --shading pbr; 1 unless given.")
  @Nullable Double exposure;

  @Option(
      names = "--entity",
      paramLabel = "ENTITY",
      description =
          "What to frame, or the descriptor or game's entity to draw. " + EntityQuery.HELP)
  @Nullable String entity;

  @Option(
      names = "--world",
      paramLabel = "NAME",
      description = "The world to draw in place of the active one.")
  @Nullable String world;

  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      description = "Poses animated meshes as they are after playing so long.")
  @Nullable Double time;

  @Override
  public Integer call() {
    if (time != null && !(time >= 0 && Double.isFinite(time))) {
      throw usage("--time must be 0 or more seconds");
    }
    Matcher pixels = Pattern.compile("([1-9]\\d{0,4})[xX]([1-9]\\d{0,4})").matcher(size);
    if (!pixels.matches()
        || Math.max(Integer.parseInt(pixels.group(1)), Integer.parseInt(pixels.group(2)))
            > ImageData.MAX_SIDE) {
      throw usage("--size must be WxH, each from 1 to 16384, not " + Phrases.quote(size));
    }
    if (!(fov > 0 && fov < 180)) {
      throw usage("--fov must be above 0 and below 180");
    }
    if (exposure != null && !(exposure > 0 && Double.isFinite(exposure))) {
      throw usage("--exposure must be above 0");
    }
    if (exposure != null && shading != Shading.PBR) {
      throw usage("--exposure needs --shading pbr");
    }
    if ((eye == null) != (target == null)) {
      throw usage("--eye and --target must be given together");
    }
    Vector3d from = eye == null ? null : point("--eye", eye);
    Vector3d to = target == null ? null : point("--target", target);
    if (from != null && from.equals(to)) {
      throw usage("--eye and --target must differ");
    }
    FrameOptions options =
        new FrameOptions(
            Integer.parseInt(pixels.group(1)),
            Integer.parseInt(pixels.group(2)),
            shading,
            false,
            false,
            1,
            1,
            BACKGROUND,
            exposure == null ? 1 : exposure);
    try (Renderer renderer = new Renderer();
        Session session = openSubject()) {
      RenderSubject subject =
          RenderSubject.of(
              session,
              new RenderSubject.Request(entity, world, time == null ? Double.NaN : time),
              err());
      boolean right = subject.scene().isRightHanded();
      Camera camera =
          from == null || to == null
              ? subject.camera(fov, options.aspect(), right)
              : new Camera(from, to, fov, right);
      ByteArrayOutputStream png = new ByteArrayOutputStream();
      renderer.draw(subject.scene().frame(camera, options)).writePng(png);
      session.write(output, png.toByteArray(), null);
      return 0;
    } catch (RenderException failure) {
      throw new CommandFailure(
          CommandFailure.REFUSED, path + ": cannot be drawn: " + failure.reason());
    } catch (IOException failure) {
      throw CommandFailure.unusable(output, "written", failure);
    }
  }

  /** Reads a file through its game's profile only if one of its definitions is to be drawn. */
  private Session openSubject() {
    if (Files.isDirectory(path)) {
      return open(path, false);
    }
    if (!AssetScene.canShow(path)) {
      Session session = open(path, false);
      ProjectModel model = session.project().model();
      EntityFile file = model.file(session.path());
      if (model.prefabIndex() == null
          || (file != null
              && file.has(Format.Trait.PREFABS)
              && file.root().hasChildren()
              && (entity == null
                  || !entity.startsWith("/")
                  || !EntityQuery.matches(file, entity).isEmpty()))) {
        return session;
      }
      session.close();
    }
    return open(path, false, Project.Option.NO_PROFILE);
  }

  private static Vector3d point(String option, String text) {
    if (ValueType.VEC3.syntax().expected(text) != null) {
      throw usage(option + " must be X,Y,Z, not " + Phrases.quote(text));
    }
    return new Vector3d(
        VectorSyntax.split(text).stream().mapToDouble(Double::parseDouble).toArray());
  }

  private static CommandFailure usage(String line) {
    return new CommandFailure(CommandFailure.USAGE, line);
  }

  /** Reads a shading's name. */
  static final class ShadingName implements CommandLine.ITypeConverter<Shading> {
    @Override
    public Shading convert(String text) {
      return Stream.of(Shading.values())
          .filter(each -> each.label().equalsIgnoreCase(text))
          .findFirst()
          .orElseThrow(
              () ->
                  new CommandLine.TypeConversionException(
                      "expected one of "
                          + Stream.of(Shading.values()).map(Shading::label).toList()
                          + " but was "
                          + Phrases.quote(text)));
    }
  }
}

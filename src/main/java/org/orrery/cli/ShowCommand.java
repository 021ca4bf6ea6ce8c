package org.orrery.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.orrery.asset.AssetKind;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.mesh.MeshData;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.Records;
import org.orrery.model.Role;
import org.orrery.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code orrery show}. */
@Command(
    name = "show",
    description = "Prints the entities as the game would see them; for a mesh, its figures.",
    footer = {"", "Example:", "  orrery show my-game/new_game.newgame.xml --format json"})
final class ShowCommand extends BaseCommand {
  enum Output {
    TEXT,
    JSON
  }

  @Parameters(
      paramLabel = "FILE",
      description = "A library, template, save, group, Irrlicht scene, other XML file or mesh.")
  Path path;

  @Option(names = "--format", paramLabel = "text|json", description = "How to print it.")
  Output format = Output.TEXT;

  @Override
  public Integer call() {
    try (Session session = open(path, false, Project.Option.NO_PROFILE)) {
      if (AssetKind.MESH.matches(path) && !Files.isDirectory(path)) {
        showMesh(session.decoded(session.project().assets()::mesh));
        return 0;
      }
      EntityFile file = session.entityFile();
      session.warnOfErrors(file, err());
      if (format == Output.JSON) {
        Json.print(out(), json -> EntityJson.write(json, file));
        return 0;
      }
      ShownEntity.walk(file.root(), shown -> print(shown, 0));
      for (Entity world : file.worlds()) {
        out().println("World " + oneLine(world.name()));
        ShownEntity.walk(world, shown -> print(shown, 1));
      }
      return 0;
    }
  }

  private void print(ShownEntity shown, int above) {
    String indent = "  ".repeat(above + Math.min(shown.depth(), ShownEntity.DEEPEST_INDENT));
    out().println(indent + heading(shown));
    for (List<Member> members : shown.members().values()) {
      for (Member member : members) {
        if (!member.path().equals(MemberPath.NAME) || shown.entity().isPart()) {
          print(shown, member, indent);
        }
      }
    }
  }

  private void print(ShownEntity shown, Member member, String indent) {
    if (member.def().isRecord()) {
      for (int index : Records.indexesOf(member)) {
        shown.membersOf(member, index).forEach(inner -> print(shown, inner, indent));
      }
    } else {
      ShownEntity.values(member)
          .forEach(
              value -> out().println(indent + "    " + member.path() + " = " + oneLine(value)));
    }
  }

  private static String heading(ShownEntity shown) {
    Entity entity = shown.entity();
    Vector3dc position = shown.worldPosition();
    String facts =
        Stream.of(
                entity.role() == Role.ELEMENT && entity.title().equals(entity.classDef().name())
                    ? ""
                    : entity.classDef().name(),
                entity.type() == null ? "" : "type " + entity.type(),
                entity.id() == null ? "" : "id " + entity.id(),
                entity.isPart() ? "part" : "",
                shown.isUnattached() ? "unattached" : "",
                shown.isDropped() ? "dropped" : "")
            .filter(fact -> !fact.isEmpty())
            .collect(Collectors.joining(", "));
    return oneLine(entity.title() + (facts.isEmpty() ? "" : " (" + facts + ")"))
        + (position == null ? "" : " at " + Json.numbers(position, " "));
  }

  private static String oneLine(String text) {
    return text.replace("\n", "\\n").replaceAll("\\p{Cntrl}", " ");
  }

  private void showMesh(MeshData mesh) {
    if (format == Output.TEXT) {
      out().println("triangles = " + mesh.triangles());
      out().println("min = " + Json.numbers(mesh.bounds().min(), " "));
      out().println("max = " + Json.numbers(mesh.bounds().max(), " "));
      mesh.clips()
          .forEach(
              clip ->
                  out()
                      .println(
                          "animation = "
                              + oneLine(clip.name())
                              + ", "
                              + Phrases.count(clip.frames(), "frame", "frames")));
      mesh.notes().forEach(note -> out().println("not drawn = " + oneLine(note)));
      return;
    }
    Json.print(
        out(),
        json -> {
          json.beginObject().name("triangles").value(mesh.triangles());
          Json.point(json.name("min"), mesh.bounds().min());
          Json.point(json.name("max"), mesh.bounds().max());
          json.name("animations").beginArray();
          for (AnimationClip clip : mesh.clips()) {
            json.beginObject()
                .name("name")
                .value(clip.name())
                .name("frames")
                .value(clip.frames())
                .endObject();
          }
          json.endArray().name("notDrawn").beginArray();
          for (String note : mesh.notes()) {
            json.value(note);
          }
          json.endArray().endObject();
        });
  }
}

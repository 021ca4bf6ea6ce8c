package org.orrery.build.flat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.transfer.AssetPack;
import org.orrery.document.Document;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.ProjectModel;
import org.orrery.model.Scripts;
import org.orrery.schema.Settings;

/**
 * The files that a build generates from a project that has no errors. It holds no reference to the
 * model, so any thread may use it.
 *
 * @param drafts the generated files, by path in the build
 * @param places the path in the build of each source file that has a draft
 * @param verbatim the current bytes of the other documents that the data refers to
 * @param notes a sentence for each thing that could not be written unchanged
 */
public record FlatProject(
    Map<String, BuildFile> drafts,
    Map<Path, String> places,
    Map<Path, byte[]> verbatim,
    Set<String> notes) {
  /** The path of the programmer's sheet in the build. */
  public static final String SHEET = "programmer-sheet.md";

  /** Drafts every file but those left out. */
  public static FlatProject of(ProjectModel model, AssetLocator locator, Set<EntityFile> leftOut) {
    FlatProject flat =
        new FlatProject(new TreeMap<>(), places(model, leftOut), new HashMap<>(), new TreeSet<>());
    AssetRequestFinder assets = new AssetRequestFinder(locator);
    for (EntityFile file : model.files()) {
      Path path = file.document().path();
      String place = flat.places.get(path);
      if (place != null && file.has(Format.Trait.SCRIPT)) {
        Document script = file.document();
        flat.drafts.put(place, BuildFile.of(new String(script.bytes(), StandardCharsets.UTF_8)));
      } else if (place != null) {
        StrictXml xml =
            new StrictXml(
                clause -> flat.notes.add(model.relative(path) + ": " + clause + "."),
                text -> file.holdsEntities() ? assets.inFreeText(file, text) : null);
        flat.drafts.put(place, draft(file, xml, assets));
      }
    }
    flat.drafts.put(
        Settings.FILE_NAME,
        FlatDefinitions.settings(model.settings(), new StrictXml(flat.notes::add, text -> null)));
    flat.drafts.put(
        SHEET,
        ProgrammerSheet.of(model, file -> flat.places.getOrDefault(file.document().path(), "")));
    for (AssetPack.Request request : flat.assetRequests()) {
      EntityFile named = model.file(request.file());
      if (named != null && !flat.places.containsKey(request.file())) {
        flat.verbatim.computeIfAbsent(request.file(), path -> named.document().bytes());
      }
    }
    return flat;
  }

  /** The files that the drafts refer to, in order of first use. */
  public List<AssetPack.Request> assetRequests() {
    return drafts.values().stream()
        .flatMap(draft -> draft.assetRequests().stream())
        .distinct()
        .toList();
  }

  private static BuildFile draft(EntityFile file, StrictXml xml, AssetRequestFinder assets) {
    if (file.has(Format.Trait.SCHEMA)) {
      return FlatDefinitions.schema(file, xml);
    }
    if (file.has(Format.Trait.PARTS)) {
      return FlatGroup.of(file, xml, assets);
    }
    return file.has(Format.Trait.DESCRIPTORS)
        ? FlatLibrary.of(file, xml, assets)
        : FlatHierarchy.of(file, xml, assets);
  }

  /**
   * Chooses each file's path in the build. Libraries move to the top folder, where those already
   * there keep their names. Other files stay in their folders.
   */
  private static Map<Path, String> places(ProjectModel model, Set<EntityFile> leftOut) {
    Map<Path, String> places = new HashMap<>();
    Set<String> taken = new HashSet<>();
    List<EntityFile> files =
        model.files().stream()
            .filter(
                file ->
                    file.hasOutline()
                        && !file.has(Format.Trait.SCHEMALESS)
                        && !leftOut.contains(file))
            .sorted(Comparator.comparingInt(file -> file.document().path().getNameCount()))
            .toList();
    for (EntityFile file : files) {
      String relative = model.relative(file.document().path());
      String folder = relative.substring(0, relative.lastIndexOf('/') + 1);
      boolean library = file.has(Format.Trait.DESCRIPTORS);
      String name =
          library ? file.shortName() + file.format().suffix() : file.document().fileName();
      String place = library ? name : relative;
      for (int number = 1; !taken.add(place.toLowerCase(Locale.ROOT)); number++) {
        place =
            (library ? folder.replace('/', '-') : folder)
                + (number == 1 ? "" : number + "-")
                + name;
      }
      places.put(file.document().path(), place);
    }
    Scripts.inUse(model)
        .forEach(script -> places.put(script.path(), model.relative(script.path())));
    return places;
  }
}

package org.orrery.build.flat;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.Place;
import org.orrery.edit.ReferenceEdits;
import org.orrery.edit.TreeEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Members;
import org.orrery.model.ProjectModel;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.schema.MemberDef;

/**
 * Splits each hierarchy that has worlds into one file for each world. Each new file also holds the
 * global entities.
 */
public final class WorldSplit {
  private WorldSplit() {}

  /**
   * Splits the files, and returns the originals. The callback receives a sentence for each thing
   * that a file without worlds cannot hold.
   */
  public static Set<EntityFile> apply(
      Transaction transaction, ProjectModel model, Consumer<String> note) {
    Set<EntityFile> split = new HashSet<>();
    for (EntityFile file : model.files(Format.Trait.INSTANCES)) {
      List<Entity> worlds = file.worlds();
      if (!worlds.isEmpty()) {
        String text = file.document().resolvedText();
        for (int i = 0; i < worlds.size(); i++) {
          Document copy =
              transaction.create(pathFor(file, worlds.get(i)), file.document().encoding(), text);
          transaction.flush();
          keepOnly(transaction, requireNonNull(model.file(copy)).worlds().get(i), note);
        }
        split.add(file);
      }
    }
    return split;
  }

  /** Such as {@code new_game.home.newgame.xml}. */
  private static Path pathFor(EntityFile file, Entity world) {
    String name = file.document().fileName();
    String stem =
        file.shortName().equals(name) ? name.substring(0, name.lastIndexOf('.')) : file.shortName();
    String word = world.title().replaceAll("[^\\p{L}\\p{N}_-]+", "_");
    Set<String> taken =
        file.model().files().stream()
            .map(each -> each.document().path().toString().toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    String suffix = file.format().suffix();
    Path path = file.document().folder().resolve(stem + "." + word + suffix);
    for (int number = 2; taken.contains(path.toString().toLowerCase(Locale.ROOT)); number++) {
      path = path.resolveSibling(stem + "." + word + "-" + number + suffix);
    }
    return path;
  }

  private static void keepOnly(Transaction transaction, Entity world, Consumer<String> note) {
    EntityFile file = world.file();
    String start = file.model().relative(file.document().path()) + ": ";
    List<Entity> others = file.worlds().stream().filter(each -> each != world).toList();
    Set<Entity> leaving =
        others.stream().flatMap(each -> each.subtree().stream()).collect(Collectors.toSet());
    List<Reference> cut = new ArrayList<>(References.to(leaving));
    // Go backwards, so that removing a value from a list does not change the earlier values'
    // indexes.
    Collections.reverse(cut);
    for (Reference reference : cut) {
      Entity holder = reference.holder();
      if (!leaving.contains(holder)) {
        MemberDef def = Members.def(holder, reference.path());
        String sentence =
            start
                + "the "
                + reference.path()
                + " of "
                + holder.quoted()
                + " leads into another world";
        boolean last = requireNonNull(Members.find(holder, reference.path())).values().size() == 1;
        if (!def.isMutable() || (def.isRequired() && last)) {
          throw new Refusal(
              sentence
                  + " and is "
                  + (def.isMutable() ? "required" : "constant")
                  + ", so the game could not load that file. Nothing was built.");
        }
        note.accept(sentence + ", so it is emptied.");
        ReferenceEdits.clear(transaction, reference);
      }
    }
    if (!Fields.paths(world).isEmpty() || world.element().attributes().size() > 1) {
      note.accept(start + "the world's own members and attributes are left out.");
    }
    TreeEdits.delete(transaction, others);
    TreeEdits.move(transaction, world.children(), Place.lastIn(file.root()));
    TreeEdits.delete(transaction, List.of(world));
  }
}

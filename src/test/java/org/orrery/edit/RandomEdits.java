package org.orrery.edit;

import java.util.List;
import java.util.Random;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.ProjectModel;
import org.orrery.model.TypeId;
import org.orrery.testing.Workshop;

/** Makes edits of every kind at random, as a careless designer might. */
final class RandomEdits {
  private static final List<String> NAMES = List.of("A", "B", "Gun", "a/b", "7", "", "Ж <&>");
  private static final List<String> MEMBERS =
      List.of(
          "name",
          "target",
          "escorts",
          "speed",
          "position",
          "hold",
          "Health.health",
          "active_system",
          "odd",
          "@id",
          "@type",
          "@extends",
          "@class",
          "@label");
  private static final List<String> VALUES =
      List.of("1", "2", "4", "5", "500", "1 2 3", "A", "B", "Gun", "A/Gun", "Ship", "System", "");

  private final Random random;
  private final ProjectModel model;

  RandomEdits(long seed, ProjectModel model) {
    random = new Random(seed);
    this.model = model;
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  void make(Transaction edit) {
    EntityFile file = any(model.files().stream().filter(EntityFile::holdsEntities).toList());
    List<Entity> all = file.root().subtree();
    Entity entity = any(all);
    Entity other = any(all);
    List<Entity> some = List.of(entity, any(all));
    boolean beside = (other.isInstance() && random.nextBoolean()) || other.isDescriptor();
    Place place =
        !beside
            ? Place.lastIn(other)
            : random.nextBoolean() ? Place.before(other) : Place.after(other);
    List<Entity> descriptors = model.catalog().descriptors();
    switch (random.nextInt(13)) {
      case 0 ->
          descriptors.stream()
              .skip(random.nextInt(5))
              .findFirst()
              .ifPresent(each -> TreeEdits.addInstance(edit, each, place));
      case 1 -> TreeEdits.delete(edit, List.of(entity));
      case 2, 3 -> TreeEdits.move(edit, some, place);
      case 4 -> CopyEdits.duplicate(edit, some);
      case 5 ->
          CopyEdits.paste(
              edit,
              Clips.copy(List.of(any(any(List.copyOf(model.files())).root().subtree()))),
              place);
      case 6 -> TreeEdits.rename(edit, entity, any(NAMES));
      case 7 -> MemberEdits.reset(edit, entity, MemberPath.parse(any(MEMBERS)));
      case 8 ->
          TreeEdits.addDescriptor(
              edit, place, new TypeId(1 + random.nextInt(7)), "Ship", any(NAMES));
      case 9 -> convert(edit, file);
      default -> MemberEdits.set(edit, entity, MemberPath.parse(any(MEMBERS)), any(VALUES));
    }
  }

  private void convert(Transaction edit, EntityFile file) {
    if (file.has(Format.Trait.IDS)) {
      NewGame.asTemplate(edit, file, model.folder().resolve("made.newgame.xml"));
    } else if (file.has(Format.Trait.INSTANCES)) {
      NewGame.start(edit, file, model.folder().resolve("made.save.xml"));
    } else {
      Document schema = model.files(Format.Trait.SCHEMA).get(0).document();
      edit.replaceText(
          schema,
          any(
              List.of(
                  Workshop.SCHEMA,
                  "<schema>",
                  Workshop.SCHEMA.replace("extends=", "children='Ship' extends="))));
    }
  }
}

package org.orrery.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.edit.refactor.ChangeMutability;
import org.orrery.edit.refactor.InferSchema;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.refactor.RemoveComponent;
import org.orrery.edit.refactor.RenameDefinition;
import org.orrery.edit.refactor.RenameEntity;
import org.orrery.edit.refactor.RenameMember;
import org.orrery.edit.refactor.RetypeMember;
import org.orrery.layout.MakeGroup;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.ProjectModel;
import org.orrery.model.TypeId;
import org.orrery.project.Project;
import org.orrery.schema.ValueType;
import org.orrery.testing.Workshop;
import org.orrery.xml.XmlWriter;

/** Makes edits of every kind at random, as a careless designer might. */
public final class RandomEdits {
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
          "@label",
          "@parent",
          "@name",
          "group");
  private static final List<String> VALUES =
      List.of(
          "1",
          "2",
          "4",
          "5",
          "500",
          "1 2 3",
          "A",
          "B",
          "Gun",
          "A/Gun",
          "Ship",
          "System",
          "9",
          "ship.ent",
          "");

  private final Random random;
  private final ProjectModel model;

  private final AssetLocator locator;

  public RandomEdits(long seed, Project project) {
    random = new Random(seed);
    model = project.model();
    locator = project.locator();
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  public void make(Transaction edit) {
    EntityFile file = any(model.files().stream().filter(EntityFile::hasOutline).toList());
    List<Entity> all = file.root().subtree();
    Entity entity = any(all);
    Entity other = any(all);
    List<Entity> some = List.of(entity, any(all));
    boolean beside = (other.isMovable() && random.nextBoolean()) || other.isDescriptor();
    Place place =
        !beside
            ? Place.lastIn(other)
            : random.nextBoolean() ? Place.before(other) : Place.after(other);
    List<Entity> descriptors = model.catalog().descriptors();
    switch (random.nextInt(21)) {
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
              ClipboardXml.copy(List.of(any(any(List.copyOf(model.files())).root().subtree()))),
              place);
      case 6 -> TreeEdits.rename(edit, entity, any(NAMES));
      case 7 -> MemberEdits.reset(edit, entity, MemberPath.parse(any(MEMBERS)));
      case 8 ->
          TreeEdits.addDescriptor(
              edit, place, new TypeId(1 + random.nextInt(7)), "Ship", any(NAMES));
      case 9 -> convert(edit, file);
      case 10, 11 -> type(edit, file.document());
      case 12 -> mendTexts(edit);
      case 13, 14 -> refactoring(entity).apply(edit, loss -> {});
      case 15 -> inherit(edit, entity);
      case 16 -> {
        if (file.has(Format.Trait.INSTANCES)) {
          WorldEdits.add(edit, file, any(NAMES));
        }
      }
      default -> MemberEdits.set(edit, entity, MemberPath.parse(any(MEMBERS)), any(VALUES));
    }
  }

  private void convert(Transaction edit, EntityFile file) {
    if (file.has(Format.Trait.IDS)) {
      NewGame.asTemplate(
          edit,
          file,
          model.folder().resolve("made.newgame.xml"),
          new AssetLocator(model.folder(), List.of()));
    } else if (file.has(Format.Trait.INSTANCES)) {
      NewGame.start(
          edit,
          file,
          model.folder().resolve("made.save.xml"),
          new AssetLocator(model.folder(), List.of()));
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

  void mendTexts(Transaction edit) {
    for (EntityFile file : List.copyOf(model.files())) {
      Document document = file.document();
      if (document.fault() != null) {
        edit.replaceText(document, XmlWriter.text(document.top()).replace("Gun", "B"));
      }
    }
  }

  /** Drops, repeats, moves or changes a line, whether or not the text still parses. */
  private void type(Transaction edit, Document document) {
    List<String> lines = new ArrayList<>(List.of(document.text().split("(?<=\n)")));
    int at = random.nextInt(lines.size());
    switch (random.nextInt(4)) {
      case 0 -> lines.remove(at);
      case 1 -> lines.add(at, lines.get(at));
      case 2 -> Collections.swap(lines, at, random.nextInt(lines.size()));
      default ->
          lines.set(
              at,
              lines.get(at).replaceFirst("\\d", any(List.of("2", "4", "5"))).replace("/>", " />"));
    }
    edit.replaceText(document, String.join("", lines));
  }

  private Refactoring refactoring(Entity entity) {
    ClassMember member =
        new ClassMember("Ship", false, any(List.of("speed", "hold", "target", "escorts", "odd")));
    return switch (random.nextInt(entity.isInstance() ? 7 : 6)) {
      case 6 -> new MakeGroup(List.of(entity), model.folder().resolve("made.ent"), locator);
      case 0 -> new RenameMember(model, member, any(List.of("speed", "odd", "hold")));
      case 1 ->
          new RetypeMember(
              model, member, ValueType.named(any(ValueType.words())), random.nextBoolean());
      case 2 -> new ChangeMutability(model, locator, member, random.nextBoolean());
      case 3 ->
          new RenameDefinition(
              model, "class", any(List.of("Ship", "Boat")), any(List.of("Ship", "Boat")));
      case 4 -> new InferSchema(model);
      default -> new RenameEntity(entity, any(NAMES));
    };
  }

  private void inherit(Transaction edit, Entity entity) {
    MemberPath path = MemberPath.parse(any(MEMBERS));
    switch (entity.isDescriptor() ? random.nextInt(5) : random.nextInt(2)) {
      case 0 -> InheritanceEdits.override(edit, entity, path, locator);
      case 1 -> InheritanceEdits.pushUp(edit, entity, path, locator);
      case 2 -> InheritanceEdits.derive(edit, entity);
      case 3 -> ComponentEdits.add(edit, entity, "Health");
      default -> new RemoveComponent(List.of(entity), "Health").apply(edit, loss -> {});
    }
  }
}

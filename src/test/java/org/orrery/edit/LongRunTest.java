package org.orrery.edit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.check.BulkFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Problem;
import org.orrery.document.Document;
import org.orrery.document.History;
import org.orrery.document.Refusal;
import org.orrery.edit.refactor.CopiedEntities;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberPath;
import org.orrery.session.EntityActions;
import org.orrery.session.Preview;
import org.orrery.session.Workspace;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;
import org.orrery.xml.Position;

/**
 * A long day's random work, all undone. {@code -Doperations} is its length, {@code -Dcompare=1}
 * compares the problems with a fresh check after every operation, and {@code -Dseed} gives another
 * day.
 */
class LongRunTest extends WorkshopTest {
  private static final int OPERATIONS = Integer.getInteger("operations", 2000);
  private static final int COMPARE_EVERY = Integer.getInteger("compare", 20);
  private static final long SEED = Long.getLong("seed", 1);
  private static final int MOST_ENTITIES = 25;
  private static final int MOST_CHARACTERS = 8000;

  @TempDir Path mirror;

  private final Random random = new Random(SEED);
  private final Map<Document, String> firstTexts = new HashMap<>();
  private final Map<String, Integer> tally = new TreeMap<>();
  private Workspace workspace;
  private EntityActions actions;
  private RandomEdits edits;
  private int done;

  @Test
  void randomOperationsAgreeWithAFreshCheckAndUndoneRestoreEveryByte() throws IOException {
    EditPropertiesTest.writeUntidyFiles(shop);
    shop.write(LIBRARY, ("\uFEFF" + Workshop.LIBRARY).getBytes(UTF_16LE))
        .write(
            "plain.xml",
            "<defs>\n <def name='é'><mass>3</mass></def>\n <def name='b' size='1 2'/>\n</defs>"
                .getBytes(ISO_8859_1));
    Map<Path, String> original = onDisk();
    List<String> atFirst = problems(shop, true);
    workspace = new Workspace(shop.project());
    actions = new EntityActions(workspace, new Preview(workspace));
    edits = new RandomEdits(SEED, shop.project());
    History history = workspace.history();
    history.addListener(() -> done++);

    while (done < OPERATIONS) {
      int before = done;
      try {
        operate();
      } catch (Refusal refused) {
        assertThat(done).isEqualTo(before);
        tally.merge("refused", 1, Integer::sum);
      }
      assertThat(workspace.selection().entities()).allMatch(Entity::isLive);
      if (done > before && done % COMPARE_EVERY == 0) {
        compareWithAFreshCheck();
      }
      if (done > before && done % 500 == 0) {
        shop.save();
      }
    }
    assertThat(onDisk()).isNotEqualTo(original);

    while (history.undoName() != null) {
      workspace.undo();
    }
    shop.save();
    assertThat(onDisk()).isEqualTo(original);
    assertThat(problems(shop, true)).isEqualTo(atFirst);
    if (COMPARE_EVERY == 1) {
      System.out.println(tally);
    }
  }

  @Test
  void aFileWhoseNameGivesNoKindTakesTheOneThatEachEditLeavesIt() throws IOException {
    shop.write("level.xml", "<level/>");
    workspace = new Workspace(shop.project());
    Runnable[] steps = {
      () ->
          shop.edit(edit -> CopyEdits.paste(edit, "<entity type='77'/>", Place.lastIn(inLevel()))),
      () -> shop.edit(edit -> MemberEdits.set(edit, inLevel(), MemberPath.parse("@id"), "1")),
      workspace::undo,
      workspace::undo
    };
    List<String> kinds = new ArrayList<>();
    for (Runnable step : steps) {
      step.run();
      compareWithAFreshCheck();
      kinds.add(inLevel().file().format().noun());
    }
    assertThat(kinds).containsExactly("template", "save", "template", "XML file");
  }

  private Entity inLevel() {
    List<Entity> all =
        shop.model().file(shop.model().folder().resolve("level.xml")).root().subtree();
    return all.get(all.size() - 1);
  }

  @Test
  void aFileThatLosesItsRootForgetsWhatItsOtherElementsWere() throws IOException {
    String second = "<other><entity type='71' class='Entity'/></other>";
    shop.write("two.entity.xml", "<entities><entity type='70' class='Entity'/></entities>" + second)
        .write("user.entity.xml", "<entities><entity type='72' extends='71'/></entities>");
    workspace = new Workspace(shop.project());
    shop.retype("two.entity.xml", old -> second.replace("71", "73"));
    compareWithAFreshCheck();
    assertThat(shop.codes()).contains("unknown-type");
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void operate() {
    List<EntityFile> files = List.copyOf(shop.model().files());
    files.forEach(each -> firstTexts.computeIfAbsent(each.document(), Document::text));
    if (isBroken() && random.nextInt(3) > 0) {
      shop.edit(edits::mendTexts);
      return;
    }
    EntityFile file = any(files);
    Document document = file.document();
    workspace.show(document);
    // Going back to the first text keeps a file from growing, or from wasting away.
    if (file.size() > MOST_ENTITIES
        || random.nextInt(40) == 0
        || document.text().length() > MOST_CHARACTERS) {
      shop.edit(edit -> edit.replaceText(document, firstTexts.get(document)));
      return;
    }
    List<Entity> all = file.root().subtree();
    if (random.nextInt(4) > 0) {
      workspace.selection().set(List.of(any(all)));
    } else {
      workspace.selection().toggle(any(all));
    }
    switch (random.nextInt(10)) {
      case 0 -> workspace.undo();
      case 1 -> {
        if (workspace.history().redoName() == null) {
          workspace.undo();
        } else {
          workspace.redo();
        }
      }
      case 2 -> fixAProblem();
      case 3, 4, 5 -> actOnSelection(any(all));
      default -> shop.edit(edits::make);
    }
  }

  /** As in the menus, an action needs a selection that it applies to. */
  private void actOnSelection(Entity other) {
    List<Entity> subjects = actions.topSelected();
    List<Entity> descriptors = shop.model().catalog().descriptors();
    if (subjects.isEmpty() || descriptors.isEmpty()) {
      return;
    }
    Entity descriptor = any(descriptors);
    switch (random.nextInt(8)) {
      case 0 -> actions.duplicate();
      case 1 -> actions.delete("Delete");
      case 2 ->
          actions.paste(
              CopiedEntities.of(List.of(other), shop.project().locator()), random.nextBoolean());
      case 3 -> actions.move(other.isMovable() ? Place.after(other) : Place.lastIn(other));
      case 4 -> actions.reorder(random.nextBoolean());
      case 5 -> actions.add(descriptor, actions.placeForInstance());
      default -> {
        if (subjects.stream().allMatch(Entity::isDescriptor)) {
          actions.extend(random.nextInt(4) == 0 ? null : descriptor);
        } else if (descriptor.type() != null
            && subjects.stream().allMatch(each -> each.isInstance() || each.isPart())) {
          actions.changeDescriptor(descriptor);
        }
      }
    }
  }

  private void fixAProblem() {
    List<Problem> problems = shop.problems();
    Problem problem = problems.isEmpty() ? null : any(problems);
    List<Fix> fixes = problem == null ? List.of() : problem.directFixes();
    if (!fixes.isEmpty()) {
      BulkFixes.applyKind(workspace.history(), List.of(problem), any(fixes).kind());
    }
  }

  private boolean isBroken() {
    return shop.model().files().stream().anyMatch(file -> file.document().fault() != null);
  }

  /**
   * A text that does not parse stands for its last good tree, which a fresh check cannot know, so
   * only the syntax errors are then compared.
   */
  private void compareWithAFreshCheck() throws IOException {
    for (Path old : filesIn(mirror)) {
      Files.delete(old);
    }
    boolean whole = !isBroken();
    try (Workshop fresh = new Workshop(mirror)) {
      for (EntityFile file : shop.model().files()) {
        fresh.write(file.document().fileName(), file.document().bytes());
      }
      assertThat(problems(shop, whole))
          .as(
              () ->
                  "after operation %d (%s) on %s"
                      .formatted(done, workspace.history().undoName(), shop.texts()))
          .containsExactlyElementsOf(problems(fresh, whole));
    }
    tally.merge(whole ? "compared" : "compared by syntax errors", 1, Integer::sum);
  }

  private static List<String> problems(Workshop of, boolean all) {
    List<Problem> problems = of.problems();
    Function<Problem, Position> positions = Problem.positions(problems);
    return problems.stream()
        .filter(each -> all || each.code() == Code.XML_SYNTAX)
        .map(
            each ->
                each.document().fileName() + positions.apply(each) + each.code() + each.message())
        .sorted()
        .toList();
  }

  private Map<Path, String> onDisk() throws IOException {
    Map<Path, String> bytes = new TreeMap<>();
    for (Path file : filesIn(folder)) {
      bytes.put(file, Files.readString(file, ISO_8859_1));
    }
    return bytes;
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }
}

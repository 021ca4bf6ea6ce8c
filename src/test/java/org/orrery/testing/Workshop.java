package org.orrery.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.orrery.check.rule.Problem;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.refactor.RefactoringPlan;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Members;
import org.orrery.model.ProjectModel;
import org.orrery.model.References;
import org.orrery.model.TypeId;
import org.orrery.platform.DeferredExecutor;
import org.orrery.platform.UserFolders;
import org.orrery.project.Project;
import org.orrery.xml.RawBytes;

/** A project in a temporary folder, opened the way the editor opens one. */
public final class Workshop implements AutoCloseable {
  public static final String SCHEMA =
      """
      <schema>
        <class name="Ship" extends="StaticMesh">
          <member name="target" type="entity" mutable="true"/>
          <member name="escorts" type="entity" mutable="true" list="true"/>
          <member name="speed" type="float" min="0" max="100" default="5" mutable="true"/>
          <member name="tint" type="color" mutable="true"/>
          <member name="hold" type="int" default="10"/>
        </class>
      </schema>
      """;

  public static final String LIBRARY =
      """
      <entities>
        <entity type="1" class="Galaxy"/>
        <entity type="2" class="System" label="Nebula"/>
        <entity type="3" class="Entity" label="Group"/>
        <entity type="4" class="Ship" label="Fighter">
          <hold>20</hold>
          <components>
            <component class="Health"><max_health>80</max_health></component>
          </components>
        </entity>
        <entity type="5" extends="4" label="Raider"/>
      </entities>
      """;

  private final Path folder;
  private final DeferredExecutor inbox = new DeferredExecutor();
  private Project project;

  private final UserFolders user;

  public Workshop(Path folder) {
    this(folder, Path.of("target", "test-data"));
  }

  /** With a folder of its own for journals and earlier versions. */
  public Workshop(Path folder, Path data) {
    this.folder = folder;
    user = new UserFolders(data, data, Path.of("target", "test-cache"));
  }

  /** With the ships' schema and library. */
  public static Workshop withShips(Path folder) {
    return new Workshop(folder).write("game.schema.xml", SCHEMA).write("game.entity.xml", LIBRARY);
  }

  public Workshop write(String name, String text) {
    return write(name, RawBytes.encode(text, UTF_8));
  }

  public Workshop write(String name, byte[] bytes) {
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.write(folder.resolve(name), bytes);
      return this;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public Project project() {
    if (project == null) {
      try {
        project = Project.open(folder, user, inbox);
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
    return project;
  }

  public Workshop settle() {
    inbox.drain(project().assets());
    return this;
  }

  public Path path(String name) {
    return project().folder().resolve(name);
  }

  public EntityFile file(String name) {
    return project().model().file(path(name));
  }

  public String text(String name) {
    return file(name).document().text();
  }

  /** The one entity of the project whose path of titles ends so. */
  public Entity entity(String titlePath) {
    List<Entity> found =
        project().model().files().stream()
            .flatMap(file -> file.root().subtree().stream())
            .filter(each -> each.isPlaced() && ("/" + each.titlePath()).endsWith("/" + titlePath))
            .toList();
    assertThat(found).as(titlePath).hasSize(1);
    return found.get(0);
  }

  public Entity descriptor(long type) {
    return project().model().catalog().descriptor(new TypeId(type));
  }

  public String value(Entity entity, String member) {
    return Members.value(entity, Fields.pathOf(entity, member));
  }

  public Entity target(Entity holder, String member) {
    return References.resolve(holder, value(holder, member)).target();
  }

  public void edit(Consumer<Transaction> edit) {
    project().history().run("Edit", edit);
  }

  public <T> T call(Function<Transaction, T> edit) {
    return project().history().call("Edit", edit);
  }

  public void set(Entity entity, String member, String... typed) {
    edit(edit -> MemberEdits.set(edit, entity, Fields.pathOf(entity, member), List.of(typed)));
  }

  public RefactoringPlan plan(Refactoring refactoring) {
    return RefactoringPlan.of(refactoring, model(), project().history());
  }

  /** Previews a refactoring, makes it, and returns what it loses. */
  public List<String> refactor(Refactoring refactoring) {
    RefactoringPlan plan = plan(refactoring);
    plan.refactoring().applyTo(project().history());
    return plan.losses();
  }

  public ProjectModel model() {
    return project().model();
  }

  /** A part of a schema, such as {@code Ship} or {@code Ship/speed}. */
  public Entity definition(String titlePath) {
    return model().definitions().stream()
        .flatMap(each -> each.subtree().stream())
        .filter(each -> each.titlePath().equals(titlePath))
        .findFirst()
        .orElseThrow();
  }

  /** Every document's text, by its path in the project. */
  public Map<String, String> texts() {
    return model().files().stream()
        .collect(
            Collectors.toMap(
                file -> model().relative(file.document().path()), file -> file.document().text()));
  }

  public void retype(String name, UnaryOperator<String> change) {
    edit(edit -> edit.replaceText(file(name).document(), change.apply(text(name))));
  }

  public void undo() {
    project().history().undo();
  }

  public void save() {
    assertThat(project().saver().saveAll(changed -> false)).isEmpty();
  }

  public List<Problem> problems() {
    return settle().project().problems().all();
  }

  public List<String> codes() {
    return problems().stream().map(problem -> problem.code().word()).toList();
  }

  /** Closes the project. The next use opens it afresh from the disk. */
  @Override
  public void close() {
    if (project != null) {
      project.close();
      project = null;
    }
  }
}

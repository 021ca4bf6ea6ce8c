package org.orrery.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.orrery.document.Document;
import org.orrery.testing.WorkshopTest;

class PanesTest extends WorkshopTest {
  private Workspace workspace;
  private Preview preview;
  private Document template;
  private Document library;

  @BeforeEach
  void openBoth() {
    shop.write(TEMPLATE, save(ship("A"), ship("B")));
    workspace = new Workspace(shop.project());
    preview = new Preview(workspace);
    template = shop.file(TEMPLATE).document();
    library = shop.file(LIBRARY).document();
    workspace.show(library);
    workspace.show(template);
  }

  @Test
  void eachPaneKeepsItsViewAndFollowsEditsWhileTheOtherIsActive() {
    SceneView scene = preview.view();
    workspace.showBeside(library);
    workspace.selection().set(List.of(shop.entity("A").base()));
    SceneView alone = preview.view();
    assertThat(preview.viewIn(Workspace.Pane.MAIN)).isSameAs(scene);

    AtomicInteger redraws = new AtomicInteger();
    preview.addListener(redraws::incrementAndGet);
    shop.set(shop.entity("A"), "position", "1 2 3");
    assertThat(redraws).hasPositiveValue();

    workspace.activatePane(Workspace.Pane.MAIN);
    assertThat(preview.view()).isSameAs(scene);
    assertThat(preview.viewIn(Workspace.Pane.SIDE).source().title())
        .isEqualTo(alone.source().title());
    assertThat(preview.viewIn(Workspace.Pane.SIDE)).isSameAs(alone);
  }

  @Test
  void aFileIsInOnlyOnePane() {
    workspace.showBeside(template);
    assertThat(workspace.fileIn(Workspace.Pane.MAIN).document()).isSameAs(library);
    workspace.close(library);
    assertThat(workspace.fileIn(Workspace.Pane.MAIN)).isNull();
    workspace.closeSide();
    assertThat(workspace.fileIn(Workspace.Pane.MAIN).document()).isSameAs(template);
    assertThat(workspace.fileIn(Workspace.Pane.SIDE)).isNull();
  }

  @Test
  void undoShowsTheHiddenFileAndEntityThatItChanges() {
    shop.set(shop.entity("B"), "position", "1 2 3");
    workspace.close(template);
    workspace.undo();
    assertThat(workspace.activeFile().document()).isSameAs(template);
    assertThat(workspace.selection().lead()).isSameAs(shop.entity("B"));
  }

  @Test
  void travellingTakesSeveralStepsEitherWay() {
    Stream.of("1 0 0", "2 0 0", "3 0 0")
        .forEach(position -> shop.set(shop.entity("A"), "position", position));
    workspace.travel(-3);
    workspace.travel(2);
    assertThat(shop.value(shop.entity("A"), "position")).isEqualTo("2 0 0");
    assertThat(workspace.history().stepNames()).hasSize(3);
    assertThat(workspace.history().doneCount()).isEqualTo(2);
  }

  @Test
  void aPinOutlastsAnUndoneDeletionAndEditsOfTheText() {
    PinnedSelection pinned = new PinnedSelection(workspace.model());
    pinned.pin(List.of(shop.entity("B")));
    workspace.selection().set(List.of(shop.entity("B")));
    new EntityActions(workspace, preview).delete("Delete");
    assertThat(pinned.selection().entities()).isEmpty();
    workspace.undo();
    assertThat(pinned.selection().entities()).containsExactly(shop.entity("B"));
    String text = save(ship("C"), ship("A"), ship("B"));
    workspace.history().run("Type", edit -> edit.replaceText(template, text));
    assertThat(pinned.selection().entities()).containsExactly(shop.entity("B"));
  }
}

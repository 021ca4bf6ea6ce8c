package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.orrery.model.EntityFile;
import org.orrery.scene.Camera;
import org.testfx.util.WaitForAsyncUtils;

/** Tests the window without a mouse, and as a screen reader sees it. */
class KeyboardWindowTest extends WindowTest {
  @Test
  void theKeyboardGoesRoundThePanelsAndTheArrowsSteerTheCamera() {
    openSample();
    assertThat(
            read(
                () ->
                    ((MenuBar) find(".menu-bar"))
                        .getMenus().stream().flatMap(KeyboardWindowTest::shortcuts).toList()))
        .hasSizeGreaterThan(50)
        .doesNotHaveDuplicates();
    shortcut(KeyCode.F6);
    assertThat(focused()).isEqualTo("viewport");
    Camera before = read(() -> context().preview().view().camera(1));
    robot.type(KeyCode.LEFT);
    Camera after = read(() -> context().preview().view().camera(1));
    assertThat(after.forward()).isNotEqualTo(before.forward());
    shortcut(KeyCode.F6);
    shortcut(KeyCode.F6);
    assertThat(focused()).isEqualTo("library");
    shortcut(KeyCode.F6);
    assertThat(focused()).isEqualTo("files");
    shortcut(KeyCode.F6);
    assertThat(focused()).isEqualTo("tree");
    robot.push(KeyCode.SHIFT, KeyCode.F10);
    await(
        "the row's menu",
        () -> Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance));
  }

  @Test
  void aDigitThatNeedsShiftIsStillItsShortcut() {
    openSample();
    robot.interact(
        () -> {
          Node tree = find("#tree");
          tree.fireEvent(
              new KeyEvent(
                  KeyEvent.KEY_PRESSED,
                  "",
                  "",
                  KeyCode.LEFT_PARENTHESIS,
                  true,
                  false,
                  false,
                  false));
          tree.fireEvent(
              new KeyEvent(
                  KeyEvent.KEY_TYPED, "5", "", KeyCode.UNDEFINED, true, false, false, false));
        });
    assertThat(read(() -> context().preview().view().camera(1).orthographic())).isTrue();
  }

  @Test
  void aColourIsMixedWithTheKeysAsOneStepOrTakenBack() {
    openSample();
    select("Lantern League");
    String before = value("Lantern League", "banner");
    for (KeyCode ending : List.of(KeyCode.ESCAPE, KeyCode.ENTER)) {
      assertThat(value("Lantern League", "banner")).isEqualTo(before);
      robot.clickOn(read(() -> find("#member-banner").lookup(".pick")));
      awaitPicker();
      robot.type(KeyCode.RIGHT, KeyCode.RIGHT);
      assertThat(value("Lantern League", "banner")).matches("#\\p{XDigit}{6}").isNotEqualTo(before);
      robot.type(ending);
    }
    assertThat(value("Lantern League", "banner")).isNotEqualTo(before);
    shortcut(KeyCode.Z);
    assertThat(value("Lantern League", "banner")).isEqualTo(before);
  }

  private static Stream<KeyCombination> shortcuts(MenuItem item) {
    return item instanceof Menu menu
        ? menu.getItems().stream().flatMap(KeyboardWindowTest::shortcuts)
        : Stream.ofNullable(item.getAccelerator());
  }

  private String focused() {
    return read(() -> stage.getScene().getFocusOwner().getId());
  }

  /**
   * With -Dpictures=FOLDER this also takes a screenshot of each, in the light theme if
   * -Dlight=true.
   */
  @Test
  void everyPanelAndDialogNamesItsControls() throws IOException {
    openSample();
    if (Boolean.getBoolean("light")) {
      command("Light theme");
    }
    Set<String> nameless = new TreeSet<>();
    robot.interact(() -> context().reveal(entity("Haven"), null));
    for (String name :
        List.of(
            "Go to Assets",
            "Search the values",
            "Compare and",
            "Go to Actions",
            "Go to Problems",
            "Table",
            "XML text",
            "Viewport")) {
      command(name);
      look(name, nameless);
    }
    Set<String> seen = new HashSet<>();
    openDialogs(seen, nameless);
    for (String file : List.of("fleet.entity.xml", "game.schema.xml", "corvette.ent")) {
      robot.interact(
          () -> {
            EntityFile shown = context().model().file(context().project().folder().resolve(file));
            context().reveal(shown.root().subtree().get(2), null);
          });
      look(file, nameless);
      openDialogs(seen, nameless);
    }
    command("Close project");
    look("Welcome", nameless);
    assertThat(seen).hasSizeGreaterThan(25);
    assertThat(nameless).isEmpty();
  }

  /** Opens and cancels every dialog in the menus, except the system's file choosers. */
  private void openDialogs(Set<String> seen, Set<String> nameless) throws IOException {
    List<MenuItem> items =
        read(
            () ->
                ((MenuBar) find(".menu-bar"))
                    .getMenus().stream()
                        .flatMap(menu -> menu.getItems().stream())
                        .filter(item -> !item.isDisable() && item.getText() != null)
                        .filter(item -> item.getText().matches(".*…|About.*|Mouse and.*"))
                        .filter(
                            item ->
                                !item.getText()
                                    .matches(
                                        "(Open|Save a copy|Create desc|Import|Export|Search|Compare).*"))
                        .toList());
    for (MenuItem item : items) {
      String name = read(item::getText);
      if (seen.add(name)) {
        Platform.runLater(item::fire);
        WaitForAsyncUtils.waitForFxEvents();
        look(name, nameless);
        robot.interact(
            () ->
                List.copyOf(Window.getWindows()).stream()
                    .filter(each -> each != stage)
                    .forEach(Window::hide));
        await("the window", stage::isFocused);
      }
    }
  }

  private void look(String name, Set<String> nameless) throws IOException {
    WaitForAsyncUtils.waitForFxEvents();
    photograph(name.replaceAll("\\W+", "-"));
    robot.interact(
        () ->
            Window.getWindows().stream()
                .map(window -> window.getScene().getRoot())
                .filter(DialogPane.class::isInstance)
                .forEach(
                    pane -> {
                      ScrollPane scroller = (ScrollPane) pane.lookup(".scroll-pane");
                      assertThat(scroller.getWidth() + 1)
                          .as("the width of " + name)
                          .isGreaterThanOrEqualTo(
                              scroller.getContent().getLayoutBounds().getWidth());
                      assertThat(scroller.getHeight() + 1)
                          .as("the content of " + name)
                          .isGreaterThanOrEqualTo(
                              scroller.getContent().getLayoutBounds().getHeight());
                    }));
    robot.interact(
        () ->
            Window.getWindows().stream()
                .map(Window::getScene)
                .map(Scene::getRoot)
                .flatMap(KeyboardWindowTest::controls)
                .filter(control -> !isNamed(control))
                .forEach(
                    control ->
                        nameless.add(
                            control.getClass().getSimpleName()
                                + " "
                                + control.getId()
                                + " "
                                + control.getStyleClass())));
  }

  private static Stream<Node> controls(Node node) {
    if (!node.isVisible()) {
      return Stream.empty();
    }
    if (node instanceof ButtonBase
        || node instanceof TextInputControl
        || node instanceof ComboBoxBase
        || node instanceof Slider) {
      return Stream.of(node);
    }
    return Stream.concat(
        node.isFocusTraversable() && !(node instanceof ListCell) ? Stream.of(node) : Stream.empty(),
        node instanceof Parent parent
            ? parent.getChildrenUnmodifiable().stream().flatMap(KeyboardWindowTest::controls)
            : Stream.empty());
  }

  private static boolean isNamed(Node control) {
    return Stream.of(
            control.getAccessibleText(),
            control instanceof Labeled labeled ? labeled.getText() : null,
            control instanceof TextInputControl field ? field.getPromptText() : null)
        .anyMatch(name -> name != null && !name.isBlank());
  }

  @Test
  void aChangedShortcutWorksAtOnceOnARussianKeyboardToo() {
    openSample();
    select("Haven");
    assertThat(
            read(
                () ->
                    mainWindow.workbench().commands().stream()
                        .map(each -> each.name().id())
                        .toList()))
        .doesNotHaveDuplicates();
    command("Keyboard shortcuts");
    awaitDialog();
    robot.write("Duplicate +D", 0).type(KeyCode.ENTER);
    shortcut(KeyCode.G);
    assertThat(awaitDialog()).contains("+G already runs");
    robot.type(KeyCode.SPACE);
    answer("Save");
    assertThat(
            read(
                () ->
                    ((MenuBar) find(".menu-bar"))
                        .getMenus().stream().flatMap(KeyboardWindowTest::shortcuts).toList()))
        .containsOnlyOnce(KeyCombination.valueOf("Shortcut+G"))
        .doesNotContain(KeyCombination.valueOf("Shortcut+D"));
    shortcut(KeyCode.D);
    assertThat(read(() -> context().workspace().history().undoName())).isNull();

    boolean mac = System.getProperty("os.name").startsWith("Mac");
    robot.interact(
        () ->
            find("#tree")
                .fireEvent(
                    new KeyEvent(
                        KeyEvent.KEY_PRESSED,
                        "",
                        "п",
                        KeyCode.UNDEFINED,
                        false,
                        !mac,
                        false,
                        mac)));
    assertThat(read(() -> context().selection().lead().name())).isEqualTo("Haven 2");
  }
}

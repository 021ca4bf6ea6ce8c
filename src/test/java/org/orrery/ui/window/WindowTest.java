package org.orrery.ui.window;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.platform.Preferences;
import org.orrery.platform.UserFolders;
import org.orrery.render.Renderer;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.dialogs.WindowDialogs;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the real window on a copy of the sample, and fails a test that logs a warning. */
abstract class WindowTest {
  static final String TEMPLATE = "new_game.newgame.xml";
  private static Renderer sharedRenderer;
  private static QuickSample quickSample;

  @TempDir Path home;
  final FxRobot robot = new FxRobot();
  Stage stage;
  MainWindow mainWindow;
  private Path cache;
  private final List<String> warnings = new CopyOnWriteArrayList<>();
  private final Handler listener =
      new Handler() {
        @Override
        public void publish(LogRecord record) {
          if (record.getLevel().intValue() >= Level.WARNING.intValue()) {
            warnings.add(record.getMessage());
          }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
      };

  @BeforeAll
  static void startJavaFx() throws TimeoutException {
    assumeTrue(
        !System.getProperty("os.name").equals("Linux") || System.getenv("DISPLAY") != null,
        "There is no display; packaging/test.sh provides one");
    FxToolkit.registerPrimaryStage();
    if (sharedRenderer == null) {
      sharedRenderer = new Renderer();
    }
  }

  void open(Path path) {
    open(path, sharedRenderer);
  }

  /** Starts the window, and does not wait for it. */
  void launch(Path path) {
    launch(path, sharedRenderer);
  }

  private void launch(Path path, Renderer renderer) {
    Logger.getLogger("").addHandler(listener);
    applyLook();
    robot.interact(
        () -> {
          stage = new Stage();
          mainWindow = new MainWindow(stage, folders(), new WindowDialogs(stage), renderer);
          mainWindow.start(path);
        });
    robot.targetWindow(stage);
  }

  void open(Path path, Renderer renderer) {
    launch(path, renderer);
    await(
        "the project",
        () ->
            mainWindow.context() != null
                && stage.isFocused()
                && stage.getScene().getWidth() > 1000
                && !context().project().isChecking());
  }

  /** With -Dwindow=1024x640 or -Dwindow=maximised, and -Dtheme=light, the window starts so. */
  private void applyLook() {
    Preferences preferences = new Preferences(folders());
    String[] size = System.getProperty("window", "").split("x(?=\\d)");
    if (size.length == 2) {
      preferences.put("window-width", size[0]);
      preferences.put("window-height", size[1]);
    }
    if (size[0].equals("maximised")) {
      preferences.put("window-maximized", true);
    }
    if (System.getProperty("theme", "").equals("light")) {
      preferences.put("light-theme", true);
    }
    if (!size[0].isEmpty() || System.getProperty("theme") != null) {
      assertThatNoException().isThrownBy(preferences::save);
    }
  }

  private UserFolders folders() {
    return new UserFolders(
        home.resolve("config"),
        home.resolve("data"),
        requireNonNullElse(cache, home.resolve("cache")));
  }

  /** Opens the {@link QuickSample}, or the real one if pictures are taken. */
  void openSample() {
    Path folder = null;
    if (System.getProperty("pictures") == null) {
      try {
        quickSample = quickSample == null ? new QuickSample() : quickSample;
        folder = quickSample.restore();
        cache = quickSample.cache();
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
    open(folder);
    awaitPicture();
  }

  @AfterEach
  void closeWindow() throws Throwable {
    Logger.getLogger("").removeHandler(listener);
    robot.release(new KeyCode[0]).release(new MouseButton[0]);
    if (mainWindow != null) {
      robot.interact(
          () -> {
            List.copyOf(Window.getWindows()).stream()
                .filter(window -> window != stage)
                .forEach(Window::hide);
            mainWindow.close();
          });
    }
    WaitForAsyncUtils.checkException();
    assertThat(warnings).isEmpty();
  }

  EditorContext context() {
    return mainWindow.context();
  }

  <T> T read(Callable<T> reading) {
    return WaitForAsyncUtils.waitForAsyncFx(60_000, reading);
  }

  void await(String what, Callable<Boolean> condition) {
    try {
      WaitForAsyncUtils.waitFor(
          Long.getLong("timeout", 60), TimeUnit.SECONDS, () -> read(condition));
    } catch (TimeoutException late) {
      throw new AssertionError("Waited in vain for " + what, late);
    }
    WaitForAsyncUtils.waitForFxEvents();
  }

  void awaitPicture() {
    await(
        "a picture",
        () ->
            ((ImageView) find("#picture")).getImage() != null
                && !context().preview().view().source().isWaiting());
  }

  Node find(String selector) {
    return stage.getScene().lookup(selector);
  }

  /** A sample of the top fifth of the viewport, where the sample shows only sky. */
  BufferedImage sky() {
    Image image = ((ImageView) find("#picture")).getImage();
    BufferedImage small = new BufferedImage(160, 120, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < small.getHeight(); y++) {
      for (int x = 0; x < small.getWidth(); x++) {
        small.setRGB(
            x,
            y,
            image
                .getPixelReader()
                .getArgb((int) (x * image.getWidth() / 160), (int) (y * image.getHeight() / 600)));
      }
    }
    return small;
  }

  /** The list's row whose title starts with some text. */
  Node row(String list, String title) {
    Callable<Optional<Node>> search =
        () ->
            find(list).lookupAll(".row-title").stream()
                .filter(
                    node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent)
                            .allMatch(Node::isVisible))
                .filter(node -> ((Label) node).getText().startsWith(title))
                .min(Comparator.comparing(node -> ((Label) node).getText().length()));
    // In a small window the row may lie further down, so the list is paged through.
    int[] tries = {0};
    await(
        "the row " + title,
        () -> {
          Optional<Node> found = search.call();
          if (System.getProperty("window") != null
              && find(list) instanceof ListView<?> rows
              && !rows.getItems().isEmpty()
              && found
                  .filter(
                      node ->
                          rows.localToScene(rows.getLayoutBounds())
                              .contains(node.localToScene(0, 12)))
                  .isEmpty()) {
            rows.scrollTo(4 * tries[0]++ % rows.getItems().size());
            rows.layout();
            return false;
          }
          return found.isPresent();
        });
    return read(search).orElseThrow();
  }

  void select(String title) {
    robot.clickOn(row("#tree", title));
    await(title + " in the sheet", () -> ((Label) find("#sheet-title")).getText().equals(title));
  }

  TextField field(String member) {
    if (System.getProperty("window") != null) {
      robot.interact(
          () ->
              context()
                  .reveal(
                      context().selection().lead(),
                      Fields.pathOf(context().selection().lead(), member.replace('-', '.'))));
    }
    return read(() -> (TextField) find("#member-" + member).lookup(".text-field"));
  }

  /** Types over a member's first field, without committing. */
  void type(String member, String text) {
    robot.clickOn(field(member)).push(KeyCode.SHORTCUT, KeyCode.A).write(text, 0);
  }

  void shortcut(KeyCode key) {
    robot.push(KeyCode.SHORTCUT, key);
  }

  /** Waits for a dialog to have the focus, and returns its text. */
  String awaitDialog() {
    Callable<Optional<Window>> dialog =
        () ->
            Window.getWindows().stream()
                .filter(
                    window ->
                        window.getScene().getRoot() instanceof DialogPane && window.isFocused())
                .findFirst();
    await("a dialog", () -> dialog.call().isPresent());
    Window window = read(dialog).orElseThrow();
    robot.targetWindow(window);
    return read(
        () ->
            window.getScene().getRoot().lookupAll(".label").stream()
                .map(node -> ((Label) node).getText())
                .collect(Collectors.joining("\n")));
  }

  void answer(String button) {
    robot.clickOn(
        robot
            .lookup(
                node ->
                    node instanceof Button each
                        && each.getText().equals(button)
                        && each.getScene().getRoot() instanceof DialogPane)
            .queryButton());
    await(
        "the dialog to close",
        () ->
            Window.getWindows().stream()
                    .noneMatch(window -> window.getScene().getRoot() instanceof DialogPane)
                && (stage.isFocused() || !stage.isShowing()));
    robot.targetWindow(stage);
  }

  Entity entity(String name) {
    return context().workspace().activeFile().named(name).iterator().next();
  }

  String value(String name, String member) {
    return read(() -> Members.value(entity(name), MemberPath.parse(member)));
  }

  String onDisk(String file) throws IOException {
    return Files.readString(read(() -> context().project().folder()).resolve(file));
  }

  /** Runs a command by the start of its name, through the palette. */
  void command(String name) {
    robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
    awaitPicker();
    robot.write(name, 0).type(KeyCode.ENTER);
  }

  void awaitPicker() {
    await(
        "a picker",
        () ->
            Window.getWindows().stream()
                .anyMatch(each -> each.getScene().lookup(".picker") != null));
  }

  /** With -Dpictures=FOLDER, saves a screenshot of the window in that folder. */
  void photograph(String name) throws IOException {
    String folder = System.getProperty("pictures");
    if (folder == null) {
      return;
    }
    await("the art", () -> context() == null || context().project().assets().pending() == 0);
    // Thumbnails and the antialiased frame are rendered only when the window is idle.
    robot.sleep(Long.getLong("exposure", 2500));
    Image image =
        read(
            () -> {
              Node root = stage.getScene().getRoot();
              Bounds at = root.localToScreen(root.getLayoutBounds());
              return new Robot()
                  .getScreenCapture(
                      null, at.getMinX(), at.getMinY(), at.getWidth(), at.getHeight(), false);
            });
    BufferedImage picture =
        new BufferedImage(
            (int) image.getWidth(), (int) image.getHeight(), BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < picture.getHeight(); y++) {
      for (int x = 0; x < picture.getWidth(); x++) {
        picture.setRGB(x, y, image.getPixelReader().getArgb(x, y));
      }
    }
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpg").next();
    ImageWriteParam quality = writer.getDefaultWriteParam();
    quality.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    quality.setCompressionQuality(0.88f);
    Path file = Files.createDirectories(Path.of(folder)).resolve(name + ".jpg");
    try (OutputStream out = Files.newOutputStream(file);
        ImageOutputStream stream = ImageIO.createImageOutputStream(out)) {
      writer.setOutput(stream);
      writer.write(null, new IIOImage(picture, null, null), quality);
    }
  }

  void openTab(String title) {
    robot.clickOn(
        robot
            .lookup(
                node ->
                    node instanceof Label label
                        && label.getText().equals(title)
                        && label.getStyleClass().contains("tab-label"))
            .<Node>query());
  }
}

package org.orrery.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.platform.FileWatcher;
import org.orrery.testing.Links;

@Timeout(30)
class DocumentWatchTest {
  @TempDir Path folder;
  private final BlockingQueue<List<Path>> listings = new LinkedBlockingQueue<>();

  private Path write(String name) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, "<a/>");
  }

  private FileWatcher watch() {
    return new FileWatcher(new DocumentScope(folder.resolve("game"), () -> "", listings::add));
  }

  @Test
  void linkedAndRecreatedFoldersAreWatched() throws Exception {
    Path own = write("game/deep/a.xml");
    write("elsewhere/b.xml");
    Path linked = Links.create(folder.resolve("game/link"), folder.resolve("elsewhere"));
    try (FileWatcher watcher = watch()) {
      assertThat(listings.take()).containsExactlyInAnyOrder(own, linked.resolve("b.xml"));
      write("elsewhere/c.xml");
      assertThat(listings.take()).contains(linked.resolve("c.xml"));

      Files.delete(own);
      Files.delete(own.getParent());
      write("game/deep/a.xml");
      listings.take();
      Path added = write("game/deep/d.xml");
      List<Path> listed;
      do {
        listed = listings.take();
      } while (!listed.contains(added));
      assertThat(listed).hasSize(4);
    }
  }

  @Test
  void hiddenAndBuiltFoldersAreIgnoredAndGitsLockIsWaitedFor() throws Exception {
    Path own = write("game/a.xml");
    write("game/built/.orrery-build");
    write("game/.git/HEAD");
    try (FileWatcher watcher = watch()) {
      assertThat(listings.take()).containsExactly(own);
      write("game/built/b.xml");
      write("game/.git/c.xml");
      write("game/.d.xml");
      assertThat(listings.poll(600, TimeUnit.MILLISECONDS)).isNull();

      Path lock = write("game/.git/index.lock");
      Path added = write("game/e.xml");
      assertThat(listings.poll(600, TimeUnit.MILLISECONDS)).isNull();
      Files.delete(lock);
      assertThat(listings.take()).containsExactly(own, added);

      watcher.rescan();
      assertThat(listings.take()).containsExactly(own, added);
    }
  }

  @Test
  void aFolderWithSubfoldersCanBeRenamedWhileItIsWatched() throws Exception {
    write("game/units/ships/a.xml");
    try (FileWatcher watcher = watch()) {
      listings.take();
      Files.move(folder.resolve("game/units"), folder.resolve("game/things"));
      assertThat(listings.take()).containsExactly(folder.resolve("game/things/ships/a.xml"));

      Path added = write("game/things/ships/b.xml");
      assertThat(listings.take()).contains(added);
    }
  }
}

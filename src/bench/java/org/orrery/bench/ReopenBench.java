package org.orrery.bench;

import java.io.IOException;
import java.nio.file.Path;
import org.orrery.platform.UserFolders;
import org.orrery.project.ProjectTemplates;

/** Opens a project in an editor that shows the sample, and times that until its first picture. */
public final class ReopenBench {
  private ReopenBench() {}

  /** Takes the project's folder. */
  public static void main(String[] arguments) throws InterruptedException, IOException {
    BenchWindow.run(
        ProjectTemplates.sample(UserFolders.ofThisSystem()),
        window -> {
          WindowDriver.awaitIdle(1000);
          long start = System.nanoTime();
          WindowDriver.run(() -> window.main().open(Path.of(arguments[0])));
          WindowDriver.await(
              () -> window.main().context() != window.context() && window.hasPicture());
          Samples.report("open to a frame", Samples.millisSince(start));
        });
  }
}

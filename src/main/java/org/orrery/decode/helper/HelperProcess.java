package org.orrery.decode.helper;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.system.Platform;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.decode.mesh.ImportedMesh;

/**
 * The editor's connection to the process that reads meshes, which a damaged file can crash or hang.
 * The process is started on demand, and restarted after it dies. Thread-safe; imports run one at a
 * time.
 */
public final class HelperProcess implements AutoCloseable {
  /**
   * The exit codes of a process that was stopped from outside: by a hang-up, Ctrl+C, SIGKILL or
   * SIGTERM.
   */
  private static final Set<Integer> STOPPED = Set.of(129, 130, 137, 143, 0xc000013a);

  private final Duration timeLimit;
  private volatile @Nullable Process process;
  private volatile boolean closed;

  public HelperProcess(Duration timeLimit) {
    this.timeLimit = timeLimit;
  }

  /**
   * Imports a mesh. A crash or a hang is returned as a refused import.
   *
   * @throws AssetException if the import failed for a reason other than the file
   */
  public synchronized ImportedMesh importMesh(Path file) throws AssetException {
    Process helper = running();
    AtomicBoolean finishedOrTimedOut = new AtomicBoolean();
    CompletableFuture.delayedExecutor(timeLimit.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
        .execute(
            () -> {
              if (!finishedOrTimedOut.getAndSet(true)) {
                helper.destroyForcibly();
              }
            });
    boolean begun = false;
    boolean answered = false;
    try {
      DataOutputStream requests = new DataOutputStream(helper.getOutputStream());
      requests.writeUTF(file.toAbsolutePath().toString());
      requests.flush();
      DataInputStream answers = new DataInputStream(helper.getInputStream());
      while (!begun) {
        begun = answers.readUnsignedByte() == HelperMain.BEGUN;
      }
      ImportedMesh imported = ImportedMesh.read(answers);
      answered = true;
      return imported;
    } catch (IOException e) {
      if (finishedOrTimedOut.get()) {
        return ImportedMesh.refused(
            "reading it took more than " + timeLimit.toSeconds() + " seconds");
      }
      if (!begun || closed || !hasCrashed(helper)) {
        throw new AssetException(
            FailureKind.UNREADABLE,
            "the mesh reader " + (begun ? "was stopped" : "could not start"));
      }
      return ImportedMesh.refused(
          helper.exitValue() == MemoryWatch.EXCEEDED
              ? ImportedMesh.NO_MEMORY
              : "the file is damaged, and crashed the mesh reader");
    } finally {
      if (finishedOrTimedOut.getAndSet(true) || !answered) {
        stop();
      }
    }
  }

  @Override
  public void close() {
    closed = true;
    stop();
  }

  private static boolean hasCrashed(Process helper) {
    try {
      return helper.waitFor(2, TimeUnit.SECONDS) && !STOPPED.contains(helper.exitValue());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private void stop() {
    Process helper = process;
    process = null;
    if (helper != null) {
      helper.destroyForcibly();
    }
  }

  private Process running() throws AssetException {
    Process helper = process;
    if (!closed && (helper == null || !helper.isAlive())) {
      try {
        helper = command().start();
      } catch (IOException e) {
        throw new AssetException(
            FailureKind.UNREADABLE, "the mesh reader could not start (" + e.getMessage() + ")");
      }
      process = helper;
    }
    if (closed || helper == null) {
      stop();
      throw new AssetException(FailureKind.UNREADABLE, "the project was closed");
    }
    return helper;
  }

  private static ProcessBuilder command() {
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-XX:-UsePerfData",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-Xms16m",
            "-Xmx" + (Runtime.getRuntime().maxMemory() >> 20) + "m",
            HelperMain.class.getName());
    // Options meant for the editor, such as a debugger's port, would clash in a second JVM.
    builder
        .environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"));
    // The class path goes in the environment, because a Windows command line is too short for it.
    builder.environment().put("CLASSPATH", classPath());
    return builder.redirectError(ProcessBuilder.Redirect.DISCARD);
  }

  private static String classPath() {
    Set<String> entries = new LinkedHashSet<>();
    for (Class<?> needed :
        List.of(HelperMain.class, Matrix4f.class, Platform.class, AIScene.class)) {
      codeSource(needed).ifPresent(entries::add);
    }
    entries.add(System.getProperty("java.class.path", ""));
    entries.add(System.getProperty("jdk.module.path", ""));
    entries.remove("");
    return String.join(File.pathSeparator, entries);
  }

  private static Optional<String> codeSource(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    try {
      return source == null
          ? Optional.empty()
          : Optional.of(Path.of(source.getLocation().toURI()).toString());
    } catch (URISyntaxException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}

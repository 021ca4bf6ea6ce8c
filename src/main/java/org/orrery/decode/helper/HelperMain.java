package org.orrery.decode.helper;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import org.orrery.asset.AssetException;
import org.orrery.asset.AssetKind;
import org.orrery.asset.FailureKind;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.decode.assimp.AssimpImport;
import org.orrery.decode.gltf.GltfImport;
import org.orrery.decode.mesh.ImportedMesh;
import org.orrery.decode.mesh.Md2Frames;
import org.orrery.decode.obj.ObjImport;

/**
 * The helper process: reads mesh paths from standard input, and writes each result to standard
 * output.
 */
public final class HelperMain {
  /** Assimp recurses through a file's nodes. */
  private static final long STACK_BYTES = 64L << 20;

  private static final String NO_READER = "the mesh reader does not run on this computer";

  /** The memory that Assimp may allocate for one mesh, unless the heap limit is higher. */
  private static final long MIN_MEMORY_LIMIT = 1L << 30;

  /** Sent when an import starts, so that a later crash can be attributed to the file. */
  static final int BEGUN = 6;

  private HelperMain() {}

  /** Imports on a second thread, so that even a hung helper ends when its parent process ends. */
  public static void main(String[] args) {
    BlockingQueue<String> requests = new LinkedBlockingQueue<>();
    DataOutputStream answers =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    System.setOut(System.err);
    new Thread(null, () -> serve(requests, answers), "import", STACK_BYTES).start();
    DataInputStream in = new DataInputStream(System.in);
    try {
      while (true) {
        requests.add(in.readUTF());
      }
    } catch (IOException e) {
      Runtime.getRuntime().halt(0);
    }
  }

  /**
   * Whether a failure is caused by this computer rather than by the file, and so must not be
   * cached.
   */
  public static boolean isTransient(String refusal) {
    return refusal.equals(ImportedMesh.NO_MEMORY) || refusal.startsWith(NO_READER);
  }

  private static void serve(BlockingQueue<String> requests, DataOutputStream answers) {
    try {
      MemoryWatch memory =
          new MemoryWatch(Math.max(MIN_MEMORY_LIMIT, Runtime.getRuntime().maxMemory()));
      while (true) {
        String file = requests.take();
        answers.write(BEGUN);
        answers.flush();
        Future<?> watch = memory.start();
        ImportedMesh imported = answer(file);
        watch.cancel(false);
        imported.write(answers);
      }
    } catch (IOException | InterruptedException e) {
      System.err.println("The editor has gone: " + e);
    } catch (OutOfMemoryError e) {
      Runtime.getRuntime().halt(MemoryWatch.EXCEEDED);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private static ImportedMesh answer(String file) {
    try {
      Path path = Path.of(file);
      return switch (AssetKind.extension(path)) {
        case "gltf", "glb" -> GltfImport.read(path);
        case "obj" -> ObjImport.read(path);
        case "md2" -> Md2Frames.read(AssetFiles.read(path));
        default -> AssimpImport.read(path);
      };
    } catch (AssetException e) {
      return ImportedMesh.refused(
          e.kind() == FailureKind.OVER_LIMIT ? ImportedMesh.NO_MEMORY : e.reason());
    } catch (RuntimeException e) {
      return ImportedMesh.refused("the file is damaged");
    } catch (OutOfMemoryError e) {
      return ImportedMesh.refused(ImportedMesh.NO_MEMORY);
    } catch (LinkageError e) {
      return ImportedMesh.refused(NO_READER + " (" + e + ")");
    }
  }
}

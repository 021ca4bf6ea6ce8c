package org.orrery.decode;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The helper process: reads mesh paths on its input, and answers each on its output. */
final class HelperMain {
  /** Assimp recurses through a file's nodes. */
  private static final long STACK_BYTES = 64L << 20;

  private HelperMain() {}

  /** Imports on a second thread, so that even a hung helper ends when its parent does. */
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

  private static void serve(BlockingQueue<String> requests, DataOutputStream answers) {
    try {
      while (true) {
        answer(requests.take()).write(answers);
      }
    } catch (IOException | InterruptedException e) {
      System.err.println("The editor has gone: " + e);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private static Imported answer(String file) {
    try {
      return AssimpImport.read(Path.of(file));
    } catch (IOException | RuntimeException e) {
      return Imported.refused("the file is damaged");
    } catch (OutOfMemoryError e) {
      return Imported.refused("the mesh does not fit in memory");
    } catch (LinkageError e) {
      return Imported.refused("the mesh reader does not run on this computer (" + e + ")");
    }
  }
}

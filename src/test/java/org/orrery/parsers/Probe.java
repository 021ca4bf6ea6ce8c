package org.orrery.parsers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;

/** A small C++ program from {@code src/test/cpp} that prints files as a real library loads them. */
enum Probe {
  TINYXML("tinyxml_probe", "tinyxml.h", "-ltinyxml"),
  IRRLICHT("irrlicht_probe", "irrlicht/irrlicht.h", "-lIrrlicht");

  private final String name;
  private final String header;
  private final String library;

  Probe(String name, String header, String library) {
    this.name = name;
    this.header = header;
    this.library = library;
  }

  /** For each file, the fields of each line that is printed. A file that is refused has none. */
  List<List<List<String>>> read(List<Path> files) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(program().toString()));
    files.forEach(file -> command.add(file.toString()));
    List<List<List<String>>> read = new ArrayList<>();
    for (String line : run(command).split("\n")) {
      if (line.equals("file") || line.equals("refused")) {
        read.add(new ArrayList<>());
      } else if (line.contains("\t")) {
        read.get(read.size() - 1).add(List.of(line.split("\t", -1)));
      }
    }
    assertThat(read).hasSameSizeAs(files);
    return read;
  }

  private Path program() throws IOException, InterruptedException {
    assumeTrue(!OS.WINDOWS.isCurrentOs(), "The probes are built only on Unix");
    assumeTrue(
        Stream.of("/usr/include", "/usr/local/include")
            .anyMatch(folder -> Files.exists(Path.of(folder, header))),
        header + " is not installed. On Linux, packaging/test.sh installs it.");
    Path source = Path.of("src", "test", "cpp", name + ".cpp");
    Path program = Files.createDirectories(Path.of("target", "probes")).resolve(name);
    if (!Files.exists(program)
        || program.toFile().lastModified() < source.toFile().lastModified()) {
      run(List.of("g++", source.toString(), "-o", program.toString(), library));
    }
    return program;
  }

  private static String run(List<String> command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}

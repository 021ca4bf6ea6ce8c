package org.orrery.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.orrery.model.Entity;
import org.orrery.project.Project;

/** Generated projects of data without a scene. Each entity is in one file and has a speed. */
public enum DataProject {
  /** A library of descriptors with a component, in inheritance chains four long. */
  DESCRIPTORS("units.entity.xml"),

  /** Another game's XML, with attributes, values three levels deep and a list. */
  PLAIN("units.xml");

  private static final int CHAIN_LENGTH = 4;

  private final String fileName;

  DataProject(String fileName) {
    this.fileName = fileName;
  }

  public String fileName() {
    return fileName;
  }

  /** The generated entities in an open project. In plain XML the root element is an entity too. */
  public List<Entity> entitiesIn(Project project) {
    List<Entity> top =
        requireNonNull(project.model().file(project.folder().resolve(fileName))).root().children();
    return top.size() == 1 ? top.get(0).children() : top;
  }

  public void write(Path folder, int count) throws IOException {
    Files.createDirectories(folder);
    String root = this == PLAIN ? "units" : "entities";
    try (Writer out = Files.newBufferedWriter(folder.resolve(fileName))) {
      out.write("<" + root + ">\n");
      for (int i = 0; i < count; i++) {
        out.write(this == PLAIN ? plainUnit(i) : descriptor(i));
      }
      out.write("</" + root + ">\n");
    }
    if (this == DESCRIPTORS) {
      Files.writeString(
          folder.resolve("units.schema.xml"),
          """
          <schema>
            <class name="Unit">
              <member name="speed" type="float" default="1"/>
              <member name="armour" type="int"/>
              <member name="tags" type="string" list="true"/>
            </class>
          </schema>
          """);
    }
  }

  private static String descriptor(int index) {
    return index % CHAIN_LENGTH == 0
        ? """
          <entity type="%s" class="Unit" label="Unit%s">
            <armour>%s</armour>
            <tags>ground</tags>
            <tags>melee</tags>
            <components><component class="Health"/></components>
          </entity>
        """
            .formatted(index + 1, index, index % 20)
        : """
          <entity type="%s" extends="%s" label="Unit%s">
            <speed>%s</speed>
          </entity>
        """
            .formatted(index + 1, index, index, 1 + index % 9);
  }

  private static String plainUnit(int index) {
    return """
      <unit name="Unit%s" level="%s">
        <speed>%s</speed>
        <cost><resources><wood>%s</wood></resources></cost>
        <tag>ground</tag>
        <tag>melee</tag>
      </unit>
    """
        .formatted(index, index % 50, 1 + index % 9, index % 300);
  }
}

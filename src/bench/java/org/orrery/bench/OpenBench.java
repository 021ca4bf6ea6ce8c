package org.orrery.bench;

import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.platform.DeferredExecutor;
import org.orrery.platform.UserFolders;
import org.orrery.project.Project;

/** Opens a project repeatedly, alternating with JAXB unmarshalling the project's save. */
public final class OpenBench {
  private OpenBench() {}

  @XmlRootElement(name = "save")
  static final class Bean {
    @XmlAttribute long type;
    @XmlAttribute long id;

    @XmlAttribute(name = "class")
    @Nullable String className;

    @XmlElement @Nullable String name;
    @XmlElement @Nullable String position;
    @XmlElement @Nullable String rotation;
    @XmlElement @Nullable String orbits;
    @XmlElement @Nullable String health;

    @XmlElementWrapper
    @XmlElement(name = "component")
    @Nullable List<Bean> components;

    @XmlElementWrapper
    @XmlElement(name = "entity")
    List<Bean> entities = new ArrayList<>();
  }

  /** Takes the project's folder and entity count. */
  public static void main(String[] arguments) throws Exception {
    Path folder = Path.of(arguments[0]);
    int count = Integer.parseInt(arguments[1]);
    int runs = Math.max(3, Math.min(200, 700_000 / count));
    JAXBContext context = JAXBContext.newInstance(Bean.class);
    Samples ours = new Samples();
    Samples jaxb = new Samples();
    for (int run = -runs * 2 / 3; run < runs; run++) {
      if (run == 0) {
        ours.clear();
        jaxb.clear();
      }
      System.gc();
      ours.time(() -> open(folder, new DeferredExecutor())).close();
      System.gc();
      jaxb.time(
          () ->
              context
                  .createUnmarshaller()
                  .unmarshal(folder.resolve(GeneratedProject.SAVE).toFile()));
    }
    Samples.report("open", ours.median());
    Samples.report("jaxb", jaxb.median());
  }

  /** Opens a project, and waits for the asset rules too. */
  static Project open(Path folder, DeferredExecutor callbacks) throws IOException {
    Project project = Project.open(folder, UserFolders.ofThisSystem(), callbacks);
    callbacks.drain(project.assets());
    if (!project.problems().all().isEmpty()) {
      throw new IllegalStateException(project.problems().all().get(0).message());
    }
    return project;
  }
}

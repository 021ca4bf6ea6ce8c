package org.orrery.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("org.orrery");

  /** Each package may use those named after it, and whatever those may use. */
  private static final Map<String, List<String>> MAY_USE =
      """
      xml
      schema xml
      document xml
      model schema document
      format model
      asset
      decode asset
      edit model asset
      rules edit
      storage document
      scene asset
      runtime format scene storage
      render scene
      workspace decode rules storage runtime
      cli workspace render
      ui workspace render
      app cli ui
      """
          .lines()
          .map(line -> List.of(line.split(" ")))
          .collect(
              Collectors.toMap(words -> words.get(0), words -> words.subList(1, words.size())));

  private static Stream<String> reach(String layer) {
    return Stream.concat(
        Stream.of(layer), MAY_USE.get(layer).stream().flatMap(ArchitectureTest::reach));
  }

  private static String[] packages(Stream<String> layers) {
    return layers.map(layer -> "org.orrery." + layer + "..").toArray(String[]::new);
  }

  @Test
  void eachPackageUsesOnlyThoseBelowIt() {
    classes().should().resideInAnyPackage(packages(MAY_USE.keySet().stream())).check(CLASSES);
    for (String layer : MAY_USE.keySet()) {
      Set<String> allowed = reach(layer).collect(Collectors.toSet());
      noClasses()
          .that()
          .resideInAPackage("org.orrery." + layer + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(
              packages(MAY_USE.keySet().stream().filter(other -> !allowed.contains(other))))
          .check(CLASSES);
    }
    slices().matching("org.orrery.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void javaFxStaysInTheWindowAndLwjglInRenderingAndDecoding() {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(Stream.of("ui", "app")))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("javafx..")
        .check(CLASSES);
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(Stream.of("render", "decode")))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.lwjgl..")
        .check(CLASSES);
  }

  @Test
  void panelsMeetOnlyInTheShell() {
    slices()
        .matching("org.orrery.ui.(*)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(
            JavaClass.Predicates.resideInAPackage("..ui.shell.."), DescribedPredicate.alwaysTrue())
        .ignoreDependency(
            DescribedPredicate.alwaysTrue(), JavaClass.Predicates.resideInAPackage("..ui.common.."))
        .check(CLASSES);
  }
}

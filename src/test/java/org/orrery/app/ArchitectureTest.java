package org.orrery.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.apiguardian.api.API;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String RUNTIME = "org.orrery.runtime";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .importPackages("org.orrery");

  /** Each package may use the packages listed after it, and any package that those may use. */
  private static final Map<String, List<String>> MAY_USE =
      """
      event
      xml
      zip
      schema xml
      document event xml
      profile schema document zip
      prefab profile
      expression schema document
      variant schema document
      model prefab expression variant
      format model
      asset event zip
      decode asset
      edit model asset
      merge edit
      game edit preview decode
      query model
      check merge script
      storage document
      scene asset
      collision
      script
      runtime collision format scene script storage
      preview runtime
      layout edit preview
      search edit
      table session
      platform asset schema storage
      project check decode format platform query
      build project
      convert project preview
      session layout project
      play session
      render scene
      cli build convert play render table
      ui build convert play search table render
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
  void panelsMeetOnlyInTheWindow() {
    slices()
        .matching("org.orrery.ui.(*)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(
            JavaClass.Predicates.resideInAPackage("..ui.window.."), DescribedPredicate.alwaysTrue())
        .ignoreDependency(
            DescribedPredicate.alwaysTrue(),
            JavaClass.Predicates.resideInAnyPackage(
                "..ui.command..",
                "..ui.context..",
                "..ui.controls..",
                "..ui.dialogs..",
                "..ui.thumbnails.."))
        .check(CLASSES);
  }

  @Test
  void noGameIsNamedOutsideItsOwnPackage() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      for (Path file :
          files
              .filter(Files::isRegularFile)
              .filter(each -> !each.startsWith("src/main/java/org/orrery/game"))
              .toList()) {
        assertThat(Files.readString(file))
            .as("%s", file)
            .doesNotContainPattern("(?i)\\b0 ?a\\.?d\\b|zeroad|rimworld|megaglest");
      }
    }
  }

  @Test
  void theRuntimeIsStableAndEveryOtherPackageInternal() {
    CLASSES.stream()
        .map(JavaClass::getPackage)
        .distinct()
        .forEach(
            each ->
                assertThat(each.tryGetAnnotationOfType(API.class).map(API::status))
                    .as("@API of %s", each.getName())
                    .contains(
                        each.getName().equals(RUNTIME) ? API.Status.STABLE : API.Status.INTERNAL));
  }

  @Test
  void thePublicApiMentionsNoInternalType() {
    List<JavaClass> api = CLASSES.stream().filter(ArchitectureTest::isApi).toList();
    assertThat(api).isNotEmpty();
    for (JavaClass type : api) {
      List<JavaType> declared = new ArrayList<>(type.getInterfaces());
      type.getSuperclass().ifPresent(declared::add);
      declared.addAll(type.getTypeParameters());
      assertThat(
              internal(declared.stream().flatMap(each -> each.getAllInvolvedRawTypes().stream())))
          .as(type.getName())
          .isEmpty();
      for (JavaMember member : type.getMembers()) {
        if (isVisible(member)) {
          Stream<JavaClass> thrown =
              member instanceof JavaCodeUnit code
                  ? code.getExceptionTypes().stream()
                  : Stream.empty();
          assertThat(internal(Stream.concat(member.getAllInvolvedRawTypes().stream(), thrown)))
              .as(member.getFullName())
              .isEmpty();
        }
      }
    }
  }

  private static List<JavaClass> internal(Stream<JavaClass> types) {
    return types
        .map(JavaClass::getBaseComponentType)
        .filter(type -> type.getName().startsWith("org.orrery.") && !isApi(type))
        .toList();
  }

  private static boolean isApi(JavaClass type) {
    return type.getPackageName().equals(RUNTIME)
        && isVisible(type)
        && type.tryGetAnnotationOfType(API.class)
            .filter(mark -> mark.status() == API.Status.INTERNAL)
            .isEmpty()
        && type.getEnclosingClass().map(ArchitectureTest::isApi).orElse(true);
  }

  private static boolean isVisible(HasModifiers declaration) {
    return declaration.getModifiers().contains(JavaModifier.PUBLIC)
        || declaration.getModifiers().contains(JavaModifier.PROTECTED);
  }

  @Test
  void theRuntimeJarNeedsNothingThatItLeavesOut() throws Exception {
    String includes =
        XPathFactory.newInstance()
            .newXPath()
            .evaluate(
                "//configuration[classifier='runtime']/includes",
                DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(Path.of("pom.xml").toFile()));
    PathMatcher packed =
        FileSystems.getDefault()
            .getPathMatcher("glob:{" + includes.strip().replaceAll("\\s+", ",") + "}");
    DescribedPredicate<JavaClass> inTheJar =
        DescribedPredicate.describe(
            "in the runtime jar",
            type ->
                packed.matches(
                    Path.of(type.getBaseComponentType().getName().replace('.', '/') + ".class")));

    assertThat(CLASSES.getPackage(RUNTIME).getClasses()).allMatch(inTheJar);
    noClasses()
        .that(inTheJar)
        .should()
        .resideInAnyPackage(
            packages(
                Stream.of(
                    "preview", "ui", "app", "cli", "render", "decode", "project", "session",
                    "check", "merge", "edit")))
        .check(CLASSES);
    classes()
        .that(inTheJar)
        .should()
        .onlyDependOnClassesThat(
            inTheJar.or(
                JavaClass.Predicates.resideInAnyPackage(
                    "java..",
                    "javax.xml..",
                    "org.xml.sax..",
                    "jakarta.xml.bind..",
                    "org.joml..",
                    "com.ezylang.evalex..",
                    "party.iroiro.luajava..",
                    // Only a profile's layers are archives, and the runtime loads no profile.
                    "org.apache.commons.compress..",
                    "org.tukaani.xz..",
                    "org.jspecify..",
                    "org.apiguardian..")))
        .check(CLASSES);
    // A built game runs without EvalEx, which BalanceCommandsTest shows.
    noClasses()
        .that()
        .resideOutsideOfPackage("org.orrery.expression")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.ezylang..")
        .check(CLASSES);
  }
}

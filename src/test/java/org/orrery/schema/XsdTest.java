package org.orrery.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElements;
import java.io.IOException;
import java.io.StringReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.profile.GameSupport;
import org.orrery.profile.Profile;
import org.orrery.testing.Workshop;
import org.orrery.xml.Element;
import org.orrery.xml.XmlParser;
import org.orrery.xml.XmlWriter;
import org.xml.sax.SAXException;

/** Keeps the published XSDs true to the JAXB beans. */
class XsdTest {

  private static final Path SCHEMA = Path.of("xsd/orrery-schema.xsd");
  private static final Path PROFILE = Path.of("xsd/orrery-profile.xsd");
  private static final Path SETTINGS = Path.of("xsd/orrery-settings.xsd");

  /** Only the built-in schema may use these, so a text editor should not offer them. */
  private static final Set<String> BUILT_IN_ONLY = Set.of("common", "spatial");

  @TempDir Path folder;

  private static Element read(Path xsd) throws Exception {
    return XmlParser.parse(Files.readString(xsd)).firstElement();
  }

  private static Map<String, Element> declared(Element holder, String tag) {
    Map<String, Element> byName = new TreeMap<>();
    holder.walk(
        node -> {
          if (node instanceof Element element && element.is(tag)) {
            byName.put(element.strippedAttribute("name"), element);
          }
        });
    return byName;
  }

  private static String nameOf(String annotated, Field field) {
    return annotated.equals("##default") ? field.getName() : annotated;
  }

  /** Compares a bean with a complex type, and each child bean with the child element's type. */
  private static void assertMatches(Class<?> bean, String typeName, Element xsd) throws Exception {
    Map<String, Field> attributes = new TreeMap<>();
    Map<String, Class<?>> children = new TreeMap<>();
    for (Field field : bean.getDeclaredFields()) {
      if (field.isAnnotationPresent(XmlAttribute.class)) {
        attributes.put(nameOf(field.getAnnotation(XmlAttribute.class).name(), field), field);
      } else if (field.isAnnotationPresent(XmlElement.class)) {
        children.put(
            nameOf(field.getAnnotation(XmlElement.class).name(), field),
            (Class<?>) ((ParameterizedType) field.getGenericType()).getActualTypeArguments()[0]);
      } else if (field.isAnnotationPresent(XmlElements.class)) {
        Stream.of(field.getAnnotation(XmlElements.class).value())
            .forEach(each -> children.put(each.name(), each.type()));
      }
    }
    children.keySet().removeAll(BUILT_IN_ONLY);
    Element type =
        typeName.equals("xs:anyType")
            ? new Element("any")
            : declared(xsd, "xs:complexType").get(typeName);
    assertThat(declared(type, "xs:attribute").keySet()).as(typeName).isEqualTo(attributes.keySet());
    assertThat(declared(type, "xs:element").keySet()).as(typeName).isEqualTo(children.keySet());
    for (Map.Entry<String, Field> attribute : attributes.entrySet()) {
      String fallback =
          declared(type, "xs:attribute").get(attribute.getKey()).strippedAttribute("default");
      Constructor<?> constructor = bean.getDeclaredConstructor();
      constructor.setAccessible(true);
      attribute.getValue().setAccessible(true);
      Object initial = attribute.getValue().get(constructor.newInstance());
      assertThat(fallback)
          .as("default of " + attribute.getKey())
          .isEqualTo(Objects.toString(initial, ""));
    }
    for (Map.Entry<String, Element> child : declared(type, "xs:element").entrySet()) {
      assertMatches(children.get(child.getKey()), child.getValue().strippedAttribute("type"), xsd);
    }
  }

  @Test
  void eachXsdHasTheElementsAttributesAndDefaultsOfItsBeans() throws Exception {
    assertMatches(Beans.SchemaBean.class, "schema", read(SCHEMA));
    assertMatches(Beans.SettingsBean.class, "settings", read(SETTINGS));
    assertMatches(
        Class.forName("org.orrery.profile.ProfileBeans$ProfileBean"), "profile", read(PROFILE));
  }

  @Test
  void theSchemaXsdOffersEveryValueType() throws Exception {
    Element restriction = declared(read(SCHEMA), "xs:simpleType").get("valueType").firstElement();
    assertThat(restriction.children().stream().map(each -> each.attribute("value")))
        .containsExactlyElementsOf(ValueType.words());
  }

  private static void validate(Path xsd, String text) throws SAXException, IOException {
    SchemaFactory.newDefaultInstance()
        .newSchema(xsd.toFile())
        .newValidator()
        .validate(new StreamSource(new StringReader(text)));
  }

  @Test
  void theBundledFilesAreValidAndAMisspelledAttributeIsNot() throws Exception {
    validate(SCHEMA, Files.readString(Path.of("resources/sample/game.schema.xml")));
    validate(
        SCHEMA, XmlWriter.text(Schema.builtIn()).replaceAll("(?s)<(common|spatial)>.*?</\\1>", ""));
    validate(SETTINGS, Files.readString(Path.of("resources/sample/orrery.xml")));
    for (GameSupport game : GameSupport.all()) {
      validate(PROFILE, XmlWriter.text(game.profileXml()));
      assertThat(Profile.read(game.profileXml()).faults()).isEmpty();
    }
    assertThatThrownBy(() -> validate(SETTINGS, "<orrery units='2'/>"))
        .hasMessageContaining("units");
  }

  @Test
  void filesThatNameTheirXsdAreValidAndHaveNoProblem() throws Exception {
    String location =
        " xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' xsi:noNamespaceSchemaLocation='%s'";
    String schema =
        "<schema"
            + location.formatted(SCHEMA)
            + ">"
            + """
          <record name="Drop"><member name="weight" type="float" default="1"/></record>
          <class name="Chest">
            <member name="drops" type="Drop" list="true"><default weight="5"/></member>
          </class>
        </schema>
        """;
    String settings = "<orrery" + location.formatted(SETTINGS) + " unit='2'/>";
    validate(SCHEMA, schema);
    validate(SETTINGS, settings);
    Files.writeString(folder.resolve("game.schema.xml"), schema);
    Files.writeString(folder.resolve("orrery.xml"), settings);
    try (Workshop shop = new Workshop(folder)) {
      assertThat(shop.problems()).isEmpty();
      assertThat(shop.model().settings().unit()).isEqualTo(2);
      assertThat(shop.model().schema().classNamed("Chest").members()).containsKey("drops");
    }
  }

  @Test
  void aLooseSchemaBindsInOrderAndFaultsPointAtTheirElements() throws Exception {
    Element top =
        XmlParser.parse(
            """
        <class name=Ship doc="first"/>
        <anything xmlns="urn:other">
          <notes><class name="Ignored"/></notes>
          <class name="Ship" doc="Fish & chips" doc="repeated">
            <sends action="A"/><member name="ok"/><hears action="B"/>
            <member name="crew" type="int" min="few"/>
          </class>
        </anything>
        <action name="A"/>
        """);
    Schema schema = Schema.read(List.of(top));
    assertThat(schema.classes()).doesNotContainKey("Ignored");
    assertThat(schema.actions()).containsKey("A");
    assertThat(schema.classNamed("Ship").doc()).isEqualTo("Fish & chips");
    assertThat(schema.classNamed("Ship").wires())
        .containsExactly(new Wire(true, "A", ""), new Wire(false, "B", ""));
    assertThat(schema.faults())
        .extracting(fault -> fault.element().attribute("name") + "@" + fault.attribute())
        .containsExactly("crew@min");
  }
}

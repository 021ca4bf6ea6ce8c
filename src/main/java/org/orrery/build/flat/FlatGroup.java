package org.orrery.build.flat;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.orrery.asset.transfer.AssetPack;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.ListMarker;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Properties;
import org.orrery.model.Records;
import org.orrery.model.UnusedMember;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;

/**
 * Writes a group with each part after its parent, and with every member of the part's class and
 * descriptor as a property.
 */
final class FlatGroup {
  private FlatGroup() {}

  static BuildFile of(EntityFile group, StrictXml xml, AssetRequestFinder assets) {
    Entity root = group.root();
    xml.element(
        "group",
        root.element().attributeValues(),
        () -> {
          new FlatMembers(xml, assets).write(root);
          root.subtree().stream()
              .filter(Entity::isPart)
              .forEach(
                  part ->
                      xml.element(
                          MemberElements.ENTITY,
                          attributes(part),
                          () -> properties(part, xml, assets)));
        });
    return xml.draft();
  }

  private static Map<String, String> attributes(Entity part) {
    Map<String, String> attributes = new LinkedHashMap<>();
    Stream.of(part.namePath(), MemberPath.PARENT, MemberPath.TYPE)
        .forEach(path -> attributes.put(path.xmlName(), part.attribute(path)));
    part.element().attributeValues().forEach(attributes::putIfAbsent);
    return attributes;
  }

  private static void properties(Entity part, StrictXml xml, AssetRequestFinder assets) {
    for (Member member : Members.withInferredTypes(part)) {
      if (UnusedMember.isLeftOut(part, member)) {
        continue;
      }
      Map<String, String> naming = new LinkedHashMap<>();
      naming.put("name", member.path().toString());
      naming.put("type", member.def().typeWord());
      if (FlatMembers.needsEmptyMarker(part, member)) {
        naming.put(ListMarker.ATTRIBUTE, ListMarker.EMPTY.word());
        xml.value(Properties.PROPERTY, naming, "");
      }
      if (member.def().isRecord()) {
        for (int index : Records.indexesOf(member)) {
          new FlatMembers(xml, assets).record(part, member, index, Properties.PROPERTY, naming);
        }
        continue;
      }
      for (int i = 0; i < member.values().size(); i++) {
        Element source =
            i < member.elements().size()
                ? member.elements().get(i)
                : new Element(Properties.PROPERTY);
        boolean own = source.is(Properties.PROPERTY) && !Properties.typeOf(source).isEmpty();
        Map<String, String> attributes = new LinkedHashMap<>();
        attributes.put("name", member.path().toString());
        attributes.put(
            "type",
            own
                ? Properties.typeOf(source)
                : member.path().equals(MemberPath.GROUP)
                    ? ValueType.FILE.word()
                    : member.def().type().word());
        if (member.def().type() != ValueType.SEQUENCE && !Member.hasAxes(source)) {
          source.attributeValues().forEach(attributes::putIfAbsent);
        }
        AssetPack.Request request = assets.of(part, member, i);
        if (member.isStructured()) {
          xml.copy(source);
        } else if (request != null) {
          xml.path(Properties.PROPERTY, attributes, request);
        } else {
          xml.value(
              Properties.PROPERTY,
              attributes,
              FlatMembers.normalized(member.def(), member.values().get(i)));
        }
      }
    }
    part.element().children().stream()
        .filter(
            other ->
                !(other.is(Properties.PROPERTY) && Properties.isName(Properties.nameOf(other)))
                    && !MemberElements.isStructure(other.name()))
        .forEach(xml::copy);
  }
}

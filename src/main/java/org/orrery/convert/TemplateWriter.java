package org.orrery.convert;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberWriter;
import org.orrery.edit.Place;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.VisualSpec;
import org.orrery.preview.Placement;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Element;

/** Writes an instance for each node of a scene, with the node's transform. */
final class TemplateWriter {
  private static final MemberDef TEXT = MemberDef.plain("value", ValueType.STRING, "", Set.of());

  private final EntityFile template;
  private final MemberWriter writer;
  private final Function<Entity, Entity> descriptors;

  TemplateWriter(Transaction edit, EntityFile template, Function<Entity, Entity> descriptors) {
    this.template = template;
    this.descriptors = descriptors;
    writer = new MemberWriter(edit, template.document());
  }

  void write(Entity sceneRoot) {
    Element pool = Place.lastIn(template.root()).container(writer.xml().layout());
    sceneRoot.children().forEach(node -> write(node, pool, false));
  }

  private void write(Entity node, Element pool, boolean parentReversed) {
    Entity descriptor = descriptors.apply(node);
    Element element = Element.selfClosing(MemberElements.ENTITY);
    writer.xml().setAttribute(element, "type", String.valueOf(descriptor.type()));
    writer.xml().setAttribute(element, "class", descriptor.classDef().name());
    writer.xml().layout().insert(pool, element, null);
    if (!node.name().isEmpty()) {
      put(element, MemberPath.NAME, node.name());
    }
    if (BoolSyntax.isFalse(Members.value(node, MemberPath.VISIBLE))) {
      put(element, MemberPath.VISIBLE, "false");
    }
    boolean reversed =
        template.isRightHanded()
            && Fields.dialect(node).visual(node) instanceof VisualSpec.Light lamp
            && (lamp.directional() || lamp.isSpot());
    place(element, Placement.of(node), reversed, parentReversed);
    if (node.hasChildren()) {
      Element children =
          writer.xml().layout().insert(element, Element.selfClosing(MemberElements.ENTITIES), null);
      node.children().forEach(child -> write(child, children, reversed));
    }
  }

  /**
   * Writes a transform. Right-handed space is the scene's space with Z negated. A directional or
   * spot light shines along +Z in both spaces, so in right-handed space it is turned 180 degrees
   * about X, and its children are turned back.
   */
  private void place(
      Element element, Placement placement, boolean reversed, boolean parentReversed) {
    Vector3d position = new Vector3d(placement.position());
    Vector3d rotation = new Vector3d(placement.rotation());
    if (template.isRightHanded()) {
      position.mul(1, 1, -1);
      rotation.mul(-1, -1, 1);
    }
    if (parentReversed) {
      position.mul(1, -1, -1);
      rotation.mul(1, -1, -1);
    }
    if (reversed != parentReversed) {
      rotation.x += rotation.x > 0 ? -180 : 180;
    }
    put(element, MemberPath.POSITION, position, 0);
    put(element, MemberPath.ROTATION, rotation, 0);
    put(element, MemberPath.SCALE, placement.scale(), 1);
  }

  private void put(Element element, MemberPath path, Vector3dc vector, double usual) {
    if (vector.x() != usual || vector.y() != usual || vector.z() != usual) {
      put(
          element,
          path,
          IntStream.range(0, 3)
              .mapToObj(axis -> Numbers.format(vector.get(axis), 12))
              .collect(Collectors.joining(" ")));
    }
  }

  private void put(Element element, MemberPath path, String value) {
    writer.write(element, path, TEXT, List.of(value));
  }
}

package org.orrery.format.irrlicht;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.MemberPath;
import org.orrery.model.VisualSpec;
import org.orrery.schema.ClassDef;
import org.orrery.xml.Element;

/** The nodes of an Irrlicht scene. */
final class IrrDialect implements Dialect {
  static final String NODE = "node";

  @Override
  public String noun() {
    return NODE;
  }

  @Override
  public String memberNamingHint() {
    return "Name it like Id, Material1.Texture1, Animator1.Type or UserData.health. The next free number adds a material or an animator.";
  }

  @Override
  public ClassDef classOf(Element element) {
    return element.is(NODE) ? IrrTypes.classOf(element.strippedAttribute("type")) : IrrTypes.SCENE;
  }

  @Override
  public @Nullable Field kind(Entity entity) {
    return entity.element().is(NODE) ? Field.ofAttribute("", entity.element(), "type") : null;
  }

  @Override
  public @Nullable Field name(Element element) {
    List<Field> own =
        IrrCodec.fieldsIn(element.children(IrrCodec.ATTRIBUTES), MemberPath.of("Name"));
    return own.isEmpty() ? null : own.get(0);
  }

  @Override
  public List<Misread> misread(Entity entity, List<Field> fields) {
    return IrrMisreadings.of(entity, fields);
  }

  @Override
  public List<AbsentValue> absentValues(Entity entity) {
    return IrrMisreadings.absentValues(entity);
  }

  @Override
  public List<Preset> presets(Entity parent) {
    return IrrTypes.presets();
  }

  @Override
  public boolean acceptsElement(Element element) {
    return element.is(NODE);
  }

  @Override
  public VisualSpec visual(Entity entity) {
    return new IrrVisuals(entity).visual();
  }

  @Override
  public double[] ambientLight(Entity root) {
    return new IrrVisuals(root).ambientLight();
  }

  @Override
  public Preset meshPreset() {
    return IrrTypes.presets().stream()
        .filter(each -> each.name().equals("mesh"))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public @Nullable MemberPath textureMember(Entity entity) {
    return new IrrVisuals(entity).takesTexture() ? IrrVisuals.FIRST_TEXTURE : null;
  }

  @Override
  public List<OmittedFeature> omittedFeatures(Entity entity) {
    return new IrrVisuals(entity).omittedFeatures();
  }
}

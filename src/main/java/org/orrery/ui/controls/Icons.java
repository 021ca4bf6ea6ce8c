package org.orrery.ui.controls;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.check.rule.Severity;
import org.orrery.edit.variant.VariantDifference;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.PrefabIndex;
import org.orrery.model.Role;
import org.orrery.schema.RuleDef;
import org.orrery.schema.ValueType;

/** The icon for each class of entity, kind of file and severity. */
public final class Icons {
  /** An icon's name, and the style class that tints it. */
  public record Glyph(String name, String tint) {
    public FontIcon create() {
      FontIcon icon = new FontIcon();
      applyTo(icon);
      return icon;
    }

    public void applyTo(FontIcon icon) {
      if (!equals(icon.getUserData())) {
        icon.setUserData(this);
        icon.setIconLiteral(name);
        icon.getStyleClass().setAll("ikonli-font-icon", "tint-" + tint);
      }
    }
  }

  private static final Glyph MESH = new Glyph("mdi2c-cube-outline", "blue");
  private static final Glyph GROUP = new Glyph("mdi2s-shape-plus-outline", "violet");
  private static final Glyph SKY = new Glyph("mdi2o-orbit", "violet");

  /** Built-in classes, and names that games commonly give their own. */
  private static final Map<String, Glyph> BY_CLASS =
      Map.of(
          "Galaxy", new Glyph("mdi2c-creation", "violet"),
          "System", SKY,
          "StaticMesh", MESH,
          "Sprite", new Glyph("mdi2i-image-outline", "green"),
          "Light", new Glyph("mdi2l-lightbulb-on-outline", "amber"),
          "Planet", new Glyph("mdi2e-earth", "green"),
          "Ship", new Glyph("mdi2r-rocket-launch-outline", "blue"),
          "Station", new Glyph("mdi2s-space-station", "blue"),
          "Faction", new Glyph("mdi2f-flag-outline", "amber"));

  private Icons() {}

  public static Glyph of(Entity entity) {
    if (entity.role() == Role.ROOT) {
      return of(entity.file().format());
    }
    if (entity.role() == Role.WORLD) {
      return new Glyph("mdi2w-web", "violet");
    }
    if (entity.role() == Role.NODE || entity.role() == Role.ELEMENT) {
      return entity.isValue()
          ? new Glyph("mdi2t-tag-outline", "green")
          : ofNode(entity.file(), entity.classDef().name());
    }
    if (entity.isPrefab()) {
      return new Glyph(
          entity.prefab().isAbstract() ? "mdi2s-shape-outline" : "mdi2c-cube-outline",
          PrefabIndex.isChangedByProject(entity)
              ? "green"
              : entity.prefab().isActive() ? "blue" : "muted");
    }
    if (entity.isInSchema()) {
      return ofDefinition(entity.element().name());
    }
    if (entity.isInstance() && entity.base() == null) {
      return new Glyph("mdi2h-help-circle-outline", "muted");
    }
    for (String className : entity.classDef().lineage()) {
      if (BY_CLASS.containsKey(className)) {
        return BY_CLASS.get(className);
      }
    }
    if (entity.blueprint().members().stream()
        .anyMatch(each -> each.def().type() == ValueType.MESH)) {
      return MESH;
    }
    return entity.blueprint().member(MemberPath.SKYBOX) != null
        ? SKY
        : new Glyph("mdi2a-axis-arrow", "muted");
  }

  /** The icon for a type of node, or for an element. */
  public static Glyph ofNode(EntityFile file, String type) {
    if (!file.has(Format.Trait.NODES)) {
      return new Glyph("mdi2x-xml", "blue");
    }
    return switch (type) {
      case "mesh", "animatedMesh", "octTree", "octree", "cube", "sphere" -> MESH;
      case "terrain" -> new Glyph("mdi2t-terrain", "green");
      case "skyBox", "skyDome" -> SKY;
      case "billBoard" -> new Glyph("mdi2i-image-outline", "green");
      case "light" -> new Glyph("mdi2l-lightbulb-on-outline", "amber");
      case "camera" -> new Glyph("mdi2v-video-outline", "violet");
      case "particleSystem" -> new Glyph("mdi2c-creation", "amber");
      default -> new Glyph("mdi2a-axis-arrow", "muted");
    };
  }

  /** The icon for a tag of a schema. */
  public static Glyph ofDefinition(String tag) {
    return switch (tag) {
      case "class" -> new Glyph("mdi2s-shape-outline", "blue");
      case "component" -> new Glyph("mdi2p-puzzle-outline", "violet");
      case "record" -> new Glyph("mdi2t-table", "green");
      case "action" -> new Glyph("mdi2l-lightning-bolt-outline", "amber");
      case RuleDef.TAG -> new Glyph("mdi2s-scale-balance", "amber");
      case "hears" -> new Glyph("mdi2a-arrow-collapse-left", "amber");
      case "sends" -> new Glyph("mdi2a-arrow-expand-right", "amber");
      default -> new Glyph("mdi2t-tag-outline", "green");
    };
  }

  public static Glyph of(Format format) {
    if (format.has(Format.Trait.PREFABS)) {
      return new Glyph(
          format.has(Format.Trait.INDEX)
              ? "mdi2l-layers-triple-outline"
              : "mdi2f-file-code-outline",
          "blue");
    }
    if (format.has(Format.Trait.DESCRIPTORS)) {
      return new Glyph("mdi2b-bookshelf", "amber");
    }
    if (format.has(Format.Trait.SCRIPT)) {
      return new Glyph("mdi2l-language-lua", "violet");
    }
    if (format.has(Format.Trait.IDS)) {
      return new Glyph("mdi2c-content-save-outline", "green");
    }
    if (format.has(Format.Trait.PARTS)) {
      return GROUP;
    }
    return format.has(Format.Trait.INSTANCES) || format.has(Format.Trait.NODES)
        ? new Glyph("mdi2f-file-tree", "blue")
        : new Glyph(format.has(Format.Trait.ELEMENTS) ? "mdi2x-xml" : "mdi2c-cog-outline", "muted");
  }

  public static Glyph of(Severity severity) {
    return switch (severity) {
      case ERROR -> new Glyph("mdi2a-alert-circle", "error");
      case WARNING -> new Glyph("mdi2a-alert", "warning");
      case NOTE -> new Glyph("mdi2i-information-outline", "muted");
    };
  }

  /** Shows a severity in an icon, or hides the icon if the severity is null. */
  public static void badge(FontIcon icon, @Nullable Severity severity) {
    Views.setShown(icon, severity != null);
    if (severity != null) {
      of(severity).applyTo(icon);
    }
  }

  public static Glyph of(VariantDifference.Kind kind) {
    return switch (kind) {
      case CHANGED -> new Glyph("mdi2p-pencil-outline", "amber");
      case ADDED -> new Glyph("mdi2p-plus", "green");
      case MOVED -> new Glyph("mdi2s-swap-vertical", "amber");
      case REMOVED -> new Glyph("mdi2m-minus", "error");
      case WITHOUT_EFFECT -> of(Severity.WARNING);
    };
  }
}

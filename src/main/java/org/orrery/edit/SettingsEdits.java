package org.orrery.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.schema.Settings;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.Escapes;

/** Changes a project's settings in place, creating the file if there is none. */
public final class SettingsEdits {
  private SettingsEdits() {}

  /** The settings as the user typed them. */
  public record Typed(
      boolean rightHanded,
      String unit,
      String shading,
      String meshFormats,
      List<String> assetPaths) {}

  /** Writes only what differs from the present settings. */
  public static void apply(Transaction transaction, ProjectModel model, Typed typed) {
    String unit = Calculation.resultOf(typed.unit(), "");
    if (Numbers.parse(unit, 0) <= 0) {
      throw new Refusal("The unit must be a number above 0, not " + Phrases.quote(unit) + ".");
    }
    String refusal = Escapes.refusal(typed.meshFormats() + typed.assetPaths());
    if (refusal != null) {
      throw new Refusal(refusal);
    }
    Document document = settingsFile(transaction, model).document();
    Element root = document.top().firstElement();
    if (root == null) {
      throw new Refusal(document.fileName() + " does not parse. Mend it as text first.");
    }
    Settings was = model.settings();
    XmlEditor xml = new XmlEditor(transaction, document);
    if (typed.rightHanded() != was.rightHanded()) {
      xml.setAttribute(root, "handedness", typed.rightHanded() ? "right" : "left");
    }
    if (Double.parseDouble(unit) != was.unit()) {
      xml.setAttribute(root, "unit", unit);
    }
    if (!typed.shading().equals(was.shading())) {
      xml.setAttribute(root, "shading", typed.shading());
    }
    String formats = typed.meshFormats().strip();
    if (formats.isEmpty()) {
      xml.removeAttribute(root, "mesh-formats");
    } else if (!formats.equals(String.join(" ", was.meshFormats()))) {
      xml.setAttribute(root, "mesh-formats", formats);
    }
    setPaths(xml, root, "assets", was.assetPaths(), typed.assetPaths());
    transaction.flush();
  }

  /** Adds a folder or an archive after the other asset folders. */
  public static void addAssetPath(Transaction transaction, ProjectModel model, Path folder) {
    Settings was = model.settings();
    List<String> paths = new ArrayList<>(was.assetPaths().keySet());
    paths.add(model.folder().relativize(folder).toString().replace('\\', '/'));
    apply(
        transaction,
        model,
        new Typed(
            was.rightHanded(),
            Double.toString(was.unit()),
            was.shading(),
            String.join(" ", was.meshFormats()),
            paths));
  }

  /** Sets the profile, or leaves it to be recognised if its name is empty, and the lower layers. */
  public static void setGame(
      Transaction transaction, ProjectModel model, String profile, List<String> layers) {
    Document document = settingsFile(transaction, model).document();
    document.refuseIfBroken();
    Element root = Objects.requireNonNull(document.top().firstElement());
    XmlEditor xml = new XmlEditor(transaction, document);
    xml.setOrRemoveAttribute(root, "profile", profile);
    setPaths(xml, root, "layer", model.settings().layerPaths(), layers);
    transaction.flush();
  }

  private static void setPaths(
      XmlEditor xml, Element root, String tag, Map<String, Element> old, List<String> paths) {
    old.forEach(
        (path, element) -> {
          if (!paths.contains(path)) {
            xml.layout().remove(element);
          }
        });
    List<String> wanted = paths.stream().distinct().toList();
    boolean reordered =
        !wanted.stream()
            .filter(old::containsKey)
            .toList()
            .equals(old.keySet().stream().filter(wanted::contains).toList());
    Element next = null;
    for (int i = wanted.size() - 1; i >= 0; i--) {
      Element element = old.get(wanted.get(i));
      if (element == null) {
        element = xml.layout().insert(root, Element.selfClosing(tag), next);
        xml.setAttribute(element, "path", wanted.get(i));
      } else if (reordered) {
        xml.layout().move(element, root, next);
      }
      next = element;
    }
  }

  /** The settings file, which is created if there is none. */
  public static EntityFile settingsFile(Transaction transaction, ProjectModel model) {
    return model.files(Format.Trait.SETTINGS).stream()
        .filter(file -> file.document().folder().equals(model.folder()))
        .findFirst()
        .orElseGet(
            () ->
                NewFiles.add(
                    transaction,
                    model,
                    model.folder().resolve(Settings.FILE_NAME),
                    Encoding.DEFAULT,
                    "<orrery/>\n"));
  }
}

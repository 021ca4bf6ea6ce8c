package org.orrery.game.rimworld;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.orrery.edit.prefab.PatchWriter;
import org.orrery.edit.prefab.XmlChange;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.prefab.Prefab;
import org.orrery.profile.Patcher;
import org.orrery.profile.SourceFile;
import org.orrery.xml.Element;

/** Runs every patch file in load order, then drops the defs that need an inactive mod. */
final class DefPatcher implements Patcher, PatchWriter {
  private final ModList mods;

  DefPatcher(ModList mods) {
    this.mods = mods;
  }

  @Override
  public boolean isEntity(Element element) {
    return Operations.addsDef(element);
  }

  @Override
  public boolean hasBaseGame() {
    return mods.hasBaseGame();
  }

  @Override
  public List<String> absentDependencies() {
    return mods.absentDependencies();
  }

  @Override
  public Result apply(List<Element> entities, List<SourceFile> patchFiles) {
    DefTree tree = new DefTree(entities);
    List<Failure> failures = new ArrayList<>();
    patchFiles.forEach(file -> new PatchRun(tree, mods, file, failures).runAll());
    return new Result(
        tree.defs().stream().filter(this::loads).toList(), tree.patchedBy(), failures);
  }

  @Override
  public boolean loads(Element element) {
    return mods.allows(element);
  }

  @Override
  public String rootTag() {
    return "Patch";
  }

  @Override
  public String operation(Prefab prefab, XmlChange change, boolean afterNamesakes) {
    return PatchText.of(prefab, change, afterNamesakes);
  }

  /** An operation that is left with no value goes too. */
  @Override
  public void removeValue(XmlEditor xml, Element element) {
    Element value = element.is("value") ? element : requireNonNull(element.parent());
    boolean last =
        value.is("value")
            && requireNonNull(value.parent()).child("xpath") != null
            && value.children().size() <= 1;
    xml.layout().remove(last ? requireNonNull(value.parent()) : element);
  }

  @Override
  public void rename(
      XmlEditor xml,
      Element top,
      Prefab prefab,
      boolean parentKey,
      String to,
      Predicate<Element> isMeant) {
    new PatchRename(xml, prefab, parentKey, to, isMeant).applyTo(top);
  }
}

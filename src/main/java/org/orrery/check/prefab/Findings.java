package org.orrery.check.prefab;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.FixList;
import org.orrery.check.rule.FixProvider;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.edit.prefab.NameEdits;
import org.orrery.edit.prefab.OwnXml;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.PrefabMembers;
import org.orrery.model.SpellingSuggestions;
import org.orrery.prefab.NameUse;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.profile.Patcher;
import org.orrery.profile.Profile;
import org.orrery.profile.Site;
import org.orrery.profile.SourceFile;
import org.orrery.xml.Element;

/** Collects the problems of a game's definitions, and places each in the file that caused it. */
final class Findings {

  final PrefabIndex index;
  final Prefabs prefabs;
  final Profile profile;
  final BaseGame base;
  final List<Problem> problems = new ArrayList<>(0);

  /** The names that could not be checked, because the layer that should have them is absent. */
  final Set<String> unchecked = new HashSet<>();

  /** The folders of art or other files that no layer has. */
  final Set<String> absentFolders = new HashSet<>();

  Findings(PrefabIndex index, BaseGame base) {
    this.index = index;
    this.base = base;
    prefabs = index.prefabs();
    profile = prefabs.profile();
  }

  /**
   * Whether an element, or the one that it is a patched copy of, is in one of the project's files.
   */
  boolean isInProject(Element element) {
    SourceFile file = prefabs.fileOf(Patcher.sourceOf(element));
    return file != null && !file.document().isReadOnly();
  }

  /**
   * Reports a problem at an element of a definition, or in the patch that put the element there.
   */
  void report(
      Code code,
      Severity severity,
      String message,
      Prefab prefab,
      Element at,
      List<String> path,
      @Nullable FixProvider fixes) {
    Element source = Patcher.sourceOf(at);
    problems.add(
        new Problem(
            code,
            severity,
            message,
            Objects.requireNonNullElse(prefabs.fileOf(source), prefab.file()).document(),
            source,
            Entity.of(prefab.source()),
            path.isEmpty() ? null : PrefabMembers.pathOf(path),
            fixes,
            null));
  }

  void report(
      Code code,
      Severity severity,
      String message,
      NameUse use,
      Supplier<? extends Collection<String>> known) {
    Element source = Patcher.sourceOf(use.site().element());
    Site site = new Site(source, use.site().attribute());
    report(
        code,
        severity,
        message,
        use.holder(),
        source,
        use.indexedPath(prefabs),
        respellings(
            site,
            use.text(),
            known,
            (xml, name) -> NameEdits.replace(xml, profile, use, source, List.of(name))));
  }

  /**
   * Offers the known names that are near a misspelled one, for as long as the place is unchanged.
   */
  @Nullable FixProvider respellings(
      Site site,
      String written,
      Supplier<? extends Collection<String>> known,
      BiConsumer<XmlEditor, String> write) {
    SourceFile file = prefabs.fileOf(site.element());
    if (file == null || file.document().isReadOnly()) {
      return null;
    }
    String before = site.element().name() + " " + site.value();
    return () ->
        site.element().isWithin(file.document().top())
                && before.equals(site.element().name() + " " + site.value())
            ? new FixList()
                .suggest(
                    () ->
                        SpellingSuggestions.near(written, known.get()).stream()
                            .map(
                                name ->
                                    Fix.choice(
                                        "Write " + Phrases.quote(name),
                                        transaction ->
                                            write.accept(
                                                new OwnXml(transaction, prefabs)
                                                    .editorOf(file.document()),
                                                name)))
                            .toList())
            : null;
  }

  /** The fixes for a misspelled tag. */
  @Nullable FixProvider otherTags(Element element, Collection<String> known) {
    Element source = Patcher.sourceOf(element);
    return respellings(
        new Site(source, null),
        source.name(),
        () -> known,
        (xml, name) -> xml.rename(source, name));
  }

  /** A sentence with a leading space that offers the nearest known name, or an empty string. */
  static String didYouMean(String written, Collection<String> known) {
    return SpellingSuggestions.near(written, known).stream()
        .limit(1)
        .map(name -> " Did you mean " + Phrases.quote(name) + "?")
        .collect(Collectors.joining());
  }

  /** A path as the user types it. */
  static String dotted(List<String> path) {
    return String.join(".", path).replace("@", "");
  }
}

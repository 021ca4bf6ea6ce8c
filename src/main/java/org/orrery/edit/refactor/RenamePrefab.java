package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.ExpressionRenames;
import org.orrery.edit.prefab.NameEdits;
import org.orrery.edit.prefab.OwnXml;
import org.orrery.edit.prefab.PatchWriter;
import org.orrery.edit.prefab.PrefabFiles;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.prefab.NameUse;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.prefab.ValueNode;
import org.orrery.profile.EntityRule;
import org.orrery.profile.GameData;
import org.orrery.profile.Layer;
import org.orrery.profile.LayerRules;
import org.orrery.profile.Patcher;
import org.orrery.profile.Profile;
import org.orrery.profile.Site;
import org.orrery.profile.SourceFile;
import org.orrery.profile.ValuePath;
import org.orrery.schema.Settings;
import org.orrery.xml.Element;
import org.orrery.xml.XmlParser;

/**
 * Renames a game's definition, and every use of its name in any layer.
 *
 * @param parentKey whether to change the name that its children use, where that is not its own name
 */
public record RenamePrefab(Entity entity, String to, boolean parentKey) implements Refactoring {
  /** Changes the definition's title. */
  public RenamePrefab(Entity entity, String to) {
    this(entity, to, entity.prefab().name().isEmpty());
  }

  private String from() {
    return parentKey ? entity.prefab().parentKey() : entity.prefab().name();
  }

  @Override
  public Entity entity() {
    return PrefabIndex.current(entity);
  }

  @Override
  public String name() {
    return "Rename " + Phrases.quote(from()) + " to " + Phrases.quote(to);
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    PrefabIndex index = PrefabIndex.of(entity);
    Prefabs prefabs = index.prefabs();
    Prefab target = entity().prefab();
    String from = from();
    if (from.equals(to)) {
      return;
    }
    refuse(prefabs, target);
    if (target.isActive()) {
      PrefabMentions.report(prefabs, from, loss);
      new ExpressionRenames(entity().file().model()).prefab(from, to).write(transaction);
      PrefabLinks before = new PrefabLinks(prefabs, target);
      Map<NameUse, List<String>> replacements = replacements(index, target, loss);
      List<SourceFile> patches = patchFiles(prefabs, target);
      Predicate<Element> isMeant = meaningInPatches(index, target, replacements.keySet(), loss);
      replacements
          .keySet()
          .removeIf(
              use -> patches.contains(prefabs.fileOf(Patcher.sourceOf(use.site().element()))));

      NameEdits.replace(transaction, prefabs, replacements);
      transaction.flush();
      if (target.rule().naming() == EntityRule.Naming.FOLDER) {
        followFolder(transaction, prefabs, target, loss);
      }
      Prefab current = index.winner(entity).prefab();
      Runnable followInPatches = patchRewrite(transaction, prefabs, current, patches, isMeant);
      Prefab renamed = rename(transaction, prefabs, current, followInPatches);
      before.reportChanges(renamed, loss);
    } else {
      rename(transaction, prefabs, target, () -> {});
    }
  }

  private void refuse(Prefabs prefabs, Prefab target) {
    if (from().isEmpty()) {
      throw new Refusal(entity.quoted() + " has no name to change.");
    }
    if (!target.isActive() && (!target.isInProject() || target.state() == Prefab.State.REPLACED)) {
      throw new Refusal(
          "The game does not load this " + entity.quoted() + ", so it cannot be renamed.");
    }
    PrefabFiles.refuseBadName(
        prefabs, target, parentKey ? PrefabFiles.freeName(prefabs, target) : to);
    if (parentKey && (!XmlParser.isName(to) || !prefabs.withParentKey(to).isEmpty())) {
      throw new Refusal(
          Phrases.quote(to)
              + (XmlParser.isName(to)
                  ? " exists already."
                  : " cannot be a name. Start with a letter, and use letters, digits, '_' and '-'."));
    }
  }

  private Map<NameUse, List<String>> replacements(
      PrefabIndex index, Prefab target, Consumer<String> loss) {
    Profile profile = index.prefabs().profile();
    Map<NameUse, List<String>> replacements = new LinkedHashMap<>();
    for (NameUse use :
        Stream.concat(
                index.nameUses().to(target).stream(),
                index.nameUses().fromInactiveTo(target).stream())
            .toList()) {
      if (!profile.parent().key().isEmpty() && parentKey != (use.rule() == null)) {
        continue;
      }
      List<Prefab> targets = index.nameUses().targets(use);
      if (!use.holder().isActive() && !use.holder().isInProject()) {
        loss.accept(
            use.describe() + " names it too, but is not loaded with these layers, so it stays.");
      } else if (profile.hasPlaceholder(use.text())) {
        withPlaceholder(index, use, targets.size() > 1, loss)
            .ifPresent(names -> replacements.put(use, names));
      } else if (targets.size() > 1) {
        loss.accept(
            use.describe()
                + " may also mean the "
                + Phrases.firstFew(
                    targets.stream().filter(each -> each != target).toList(), 3, Prefab::kind)
                + " of that name, so it stays.");
      } else {
        String omitted = from().substring(0, from().length() - use.text().length());
        replacements.put(
            use, List.of(to.startsWith(omitted) ? to.substring(omitted.length()) : to));
      }
    }
    String folder = "../" + from() + "/";
    for (Prefab holder :
        target.rule().naming() == EntityRule.Naming.FOLDER
            ? index.prefabs().active()
            : List.<Prefab>of()) {
      for (NameUse use : index.nameUses().in(holder)) {
        if (use.isRelativeFile(profile)
            && use.text().contains("/" + from() + "/")
            && index
                .nameUses()
                .pathsFor(holder, requireNonNull(use.rule()), use.text())
                .get(0)
                .startsWith(EntityRule.above(target.file().path(), 1))) {
          replacements.put(
              use,
              List.of(
                  use.text().contains(folder)
                      ? use.text().replace(folder, "../" + to + "/")
                      : use.text().replace("/" + from() + "/", "/" + to + "/")));
        }
      }
    }
    return replacements;
  }

  /**
   * The new name gets the same placeholders. A list keeps the old word beside it while that still
   * means other definitions.
   */
  private Optional<List<String>> withPlaceholder(
      PrefabIndex index, NameUse use, boolean meansOthers, Consumer<String> loss) {
    Profile profile = index.prefabs().profile();
    int end = use.text().indexOf('/', use.text().lastIndexOf('}')) + 1;
    Matcher start = profile.patternOf(use.text().substring(0, end)).matcher(from());
    String pattern =
        end > 0 && start.lookingAt() && to.startsWith(start.group())
            ? use.text().substring(0, end) + to.substring(start.end())
            : null;
    List<Prefab> captured =
        pattern == null
            ? List.of()
            : index.nameUses().targets(use.holder(), requireNonNull(use.rule()), pattern);
    if (pattern == null || (meansOthers && !use.isWord())) {
      if (!use.isRemoval()) {
        loss.accept(
            use.describe()
                + " is "
                + Phrases.quote(use.text())
                + ", which will no longer lead to it.");
      }
      return Optional.empty();
    }
    if (!captured.isEmpty() && !ValueNode.words(use.site().value()).contains(pattern)) {
      loss.accept(
          use.describe()
              + " gets "
              + Phrases.quote(pattern)
              + ", which also means "
              + Phrases.firstFew(captured, 3, Prefab::title)
              + ".");
    }
    return Optional.of(meansOthers ? List.of(use.text(), pattern) : List.of(pattern));
  }

  /** The project's patch files that run after the definition has its new name. */
  private List<SourceFile> patchFiles(Prefabs prefabs, Prefab target) {
    Site name =
        ValuePath.first(
            parentKey ? prefabs.profile().parent().key() : target.rule().name(),
            target.element(),
            prefabs.profile().merge());
    SourceFile namedIn = name == null ? null : prefabs.fileOf(Patcher.sourceOf(name).element());
    boolean namedByProject =
        target.isInProject() || (namedIn != null && !namedIn.document().isReadOnly());
    LayerRules layers = prefabs.profile().layers();
    return prefabs.stack().sources().stream()
        .filter(
            file ->
                !file.document().isReadOnly()
                    && file.document().fault() == null
                    && layers.patches().matches(file.path()))
        .filter(file -> namedByProject || prefabs.game().loadsAfter(file, layers.overrideFile()))
        .toList();
  }

  /**
   * Tells whether the old name in a patch's value means the target. If a definition of another kind
   * has the same name, only a patch that runs shows that.
   */
  private Predicate<Element> meaningInPatches(
      PrefabIndex index, Prefab target, Set<NameUse> renamed, Consumer<String> loss) {
    Prefabs prefabs = index.prefabs();
    List<Prefab> others =
        prefabs.titled(from()).stream()
            .filter(each -> each != target && !each.name().isEmpty())
            .toList();
    Set<Element> meant = sourcesOf(renamed.stream());
    Set<Element> ofOthers =
        sourcesOf(others.stream().flatMap(each -> index.nameUses().to(each).stream()));
    return element -> {
      if (!others.isEmpty() && !meant.contains(element) && !ofOthers.contains(element)) {
        loss.accept(
            "A patch in "
                + requireNonNull(prefabs.fileOf(element)).path()
                + " has "
                + Phrases.quote(from())
                + ", which may also mean the "
                + others.get(0).kind()
                + " of that name, so it stays.");
      }
      return others.isEmpty() || meant.contains(element);
    };
  }

  private static Set<Element> sourcesOf(Stream<NameUse> uses) {
    return uses.map(use -> Patcher.sourceOf(use.site().element())).collect(Collectors.toSet());
  }

  private Runnable patchRewrite(
      Transaction transaction,
      Prefabs prefabs,
      Prefab target,
      List<SourceFile> files,
      Predicate<Element> isMeant) {
    return () -> {
      if (prefabs.patcher() instanceof PatchWriter writer) {
        files.forEach(
            file ->
                writer.rename(
                    new OwnXml(transaction, prefabs).editorOf(file.document()),
                    file.document().top(),
                    target,
                    parentKey,
                    to,
                    isMeant));
      }
    };
  }

  /** Returns the definition under its new name. */
  private Prefab rename(
      Transaction transaction, Prefabs prefabs, Prefab target, Runnable followInPatches) {
    if (target.rule().naming() == EntityRule.Naming.VALUE) {
      Site name =
          requireNonNull(
              ValuePath.first(
                  parentKey ? prefabs.profile().parent().key() : target.rule().name(),
                  target.element(),
                  prefabs.profile().merge()));
      List<String> old = target.key();
      new OwnXml(transaction, prefabs)
          .edit(
              target,
              (xml, own) ->
                  NameEdits.replace(
                      xml,
                      prefabs.profile(),
                      new NameUse(target, List.of(), name, null, name.value()),
                      OwnXml.counterpart(name.element(), target.element(), own),
                      List.of(to)));
      followInPatches.run();
      transaction.flush();
      // A lower layer's namesake would be back in the game. A parent stays for that layer's
      // children.
      prefabs.titled(old.get(0)).stream()
          .filter(each -> !parentKey && each.key().equals(old) && !each.isInProject())
          .findFirst()
          .ifPresent(new PrefabFiles(transaction, prefabs)::delete);
      return target;
    }
    PrefabFiles files = new PrefabFiles(transaction, prefabs);
    Element copy = files.copy(target, to).element();
    if (target.rule().naming() == EntityRule.Naming.FOLDER) {
      moveFolder(transaction, prefabs, target);
    }
    files.delete(target);
    transaction.flush();
    return requireNonNull(prefabs.at(copy));
  }

  /**
   * Mends the paths into a definition's folder in the project's other XML, such as particle
   * systems, and reports the symbolic links into it.
   */
  private void followFolder(
      Transaction transaction, Prefabs prefabs, Prefab target, Consumer<String> loss) {
    Path old = target.file().document().folder();
    String step = "/" + from() + "/";
    for (EntityFile file : entity.file().model().files(Format.Trait.ELEMENTS)) {
      Document document = file.document();
      document
          .top()
          .walk(
              node -> {
                if (node instanceof Element element) {
                  element
                      .attributeValues()
                      .forEach(
                          (name, value) -> {
                            Path named =
                                value.contains(step)
                                    ? Settings.resolve(document.folder(), value)
                                    : null;
                            if (named != null && named.startsWith(old)) {
                              new OwnXml(transaction, prefabs)
                                  .editorOf(document)
                                  .setAttribute(element, name, value.replace(step, "/" + to + "/"));
                            }
                          });
                }
              });
    }
    Layer project = prefabs.game().project();
    project.files().stream()
        .map(project.root()::resolve)
        .filter(file -> Files.isSymbolicLink(file) && GameData.targetOf(file).startsWith(old))
        .forEach(
            file ->
                loss.accept(
                    project.pathOf(file) + " is a link into the folder, and will lead nowhere."));
  }

  /** Moves the other files of a definition's folder. */
  private void moveFolder(Transaction transaction, Prefabs prefabs, Prefab target) {
    Path old = target.file().document().folder();
    Path folder = old.resolveSibling(to);
    for (EntityFile file : List.copyOf(entity.file().model().files())) {
      Document document = file.document();
      if (document.path().startsWith(old) && document != target.file().document()) {
        if (prefabs.game().sourceOf(document) != null && file.has(Format.Trait.PREFABS)) {
          throw new Refusal(
              entity.quoted() + " holds other entities, so rename its folder outside Orrery.");
        }
        transaction.create(
            folder.resolve(old.relativize(document.path())), document.encoding(), document.text());
        transaction.delete(document);
      }
    }
    Layer project = prefabs.game().project();
    project.files().stream()
        .map(project.root()::resolve)
        .filter(
            file -> file.startsWith(old) && !file.toString().endsWith(".xml") && Files.exists(file))
        .forEach(file -> transaction.moveFile(file, folder.resolve(old.relativize(file))));
  }
}

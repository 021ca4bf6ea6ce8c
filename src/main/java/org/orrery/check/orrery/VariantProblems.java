package org.orrery.check.orrery;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.FixList;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.document.Document;
import org.orrery.edit.variant.VariantEdits;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.model.SpellingSuggestions;
import org.orrery.variant.Differences;
import org.orrery.variant.Structure;
import org.orrery.variant.Variant;
import org.orrery.variant.VariantFault;
import org.orrery.xml.Element;

/** Reports the differences of a variant that have no effect, and a base that cannot be used. */
public final class VariantProblems {
  private VariantProblems() {}

  public static List<Problem> in(EntityFile file) {
    Variant variant = file.variant();
    Document document = file.document();
    Element root = document.storedTop().firstElement();
    if (variant == null) {
      return file.format().takesVariants()
              && root != null
              && !root.is(Structure.ENTITY)
              && root.strippedAttribute(Structure.EXTENDS).endsWith(file.format().suffix())
          ? List.of(
              Problem.inXml(
                  Code.BAD_BASE,
                  Severity.WARNING,
                  "This file holds entities of its own, so it is no variant and its extends is ignored. In a variant they go in an add.",
                  document,
                  root,
                  null))
          : List.of();
    }
    return document.fault() != null
        ? List.of()
        : VariantFault.in(variant).stream()
            .map(
                fault ->
                    Problem.inXml(
                        codeOf(fault),
                        fault.isError() ? Severity.ERROR : Severity.WARNING,
                        fault.message(),
                        document,
                        fault.element(),
                        () ->
                            file.variant() == variant && VariantFault.in(variant).contains(fault)
                                ? fixes(file, variant, fault)
                                : null))
            .toList();
  }

  private static Code codeOf(VariantFault fault) {
    return switch (fault.kind()) {
      case BASE, ENCODING -> Code.BAD_BASE;
      case GONE, AMBIGUOUS, HIDDEN -> Code.ORPHANED_DIFFERENCE;
      case LOOP, MALFORMED -> Code.BAD_DIFFERENCE;
    };
  }

  private static FixList fixes(EntityFile file, Variant variant, VariantFault fault) {
    FixList fixes = new FixList();
    Element element = fault.element();
    if (fault.kind() == VariantFault.Kind.ENCODING) {
      return fixes;
    }
    if (fault.kind() == VariantFault.Kind.BASE) {
      return fixes.suggest(() -> otherBases(file, element));
    }
    if (fault.kind() == VariantFault.Kind.GONE || fault.kind() == VariantFault.Kind.AMBIGUOUS) {
      fixes.suggest(
          () ->
              candidates(variant, new Differences.Reference(element, fault.attribute())).stream()
                  .map(
                      target ->
                          Fix.choice(
                                  target == variant.differences().baseRoot()
                                      ? "Put it at the top"
                                      : "Attach it to "
                                          + Phrases.quote(
                                              variant.differences().paths().pathOf(target)),
                                  transaction ->
                                      VariantEdits.attach(
                                          transaction, variant, element, fault.attribute(), target))
                              .ofKind(""))
                  .toList());
    }
    return fixes.offer(
        () ->
            List.of(
                Fix.choice(
                        "Delete this <" + element.name() + ">",
                        transaction -> VariantEdits.discard(transaction, variant, element))
                    .ofKind("Delete the difference")));
  }

  /**
   * The entities that a path fits, or else those with a name like its last one, or else its former
   * siblings.
   */
  private static List<Element> candidates(Variant variant, Differences.Reference reference) {
    Differences differences = variant.differences();
    Set<Element> found = new LinkedHashSet<>(differences.paths().resolve(reference.path()));
    String path = reference.path().replaceFirst("\\[\\d+]$", "");
    int slash = path.lastIndexOf('/');
    List<Element> all = new ArrayList<>();
    Structure.childrenOf(differences.baseRoot()).forEach(top -> Structure.walk(top, all::add));
    found.addAll(
        SpellingSuggestions.near(
            path.substring(slash + 1), all, each -> Structure.nameOf(each, differences.isGroup())));
    differences
        .paths()
        .resolve(path.substring(0, Math.max(0, slash)))
        .forEach(parent -> found.addAll(Structure.childrenOf(parent)));
    return Stream.concat(
            found.stream().limit(SpellingSuggestions.MAX_SUGGESTIONS),
            reference.attribute().equals(Structure.UNDER)
                ? Stream.of(differences.baseRoot())
                : Stream.empty())
        .distinct()
        .toList();
  }

  private static List<Fix> otherBases(EntityFile file, Element root) {
    Document document = file.document();
    String written = root.strippedAttribute(Structure.EXTENDS);
    List<Document> others =
        file.model().files().stream()
            .filter(
                other ->
                    other.format().equals(file.format())
                        && other.document().hasTree()
                        && !VariantEdits.withBases(other).contains(file))
            .map(EntityFile::document)
            .toList();
    return Stream.concat(
            SpellingSuggestions.near(
                written.substring(written.lastIndexOf('/') + 1), others, Document::fileName)
                .stream(),
            others.stream())
        .distinct()
        .limit(SpellingSuggestions.MAX_SUGGESTIONS)
        .map(base -> VariantEdits.pathTo(base, document.path()))
        .map(
            path ->
                Fix.choice(
                        "Extend " + path,
                        transaction ->
                            new XmlEditor(transaction, document)
                                .setAttribute(root, Structure.EXTENDS, path))
                    .ofKind(""))
        .toList();
  }
}

package org.orrery.edit.variant;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.NewFiles;
import org.orrery.edit.xml.XmlLayout;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.ProjectModel;
import org.orrery.schema.Settings;
import org.orrery.variant.Variant;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/** Creates variants, and says how an entity of one differs from the base. */
public final class VariantEdits {
  private VariantEdits() {}

  /** The key under which a {@code change} holds a member. */
  public static String keyOf(MemberPath path) {
    return path.isAttribute() ? path.name() : path.outermost().toString();
  }

  /**
   * The main way in which an entity of a variant differs from the base, or null. One that is both
   * moved and changed counts as changed.
   */
  public static VariantDifference.@Nullable Kind markOf(Entity entity) {
    Variant variant = entity.file().variant();
    Element origin = variant == null ? null : variant.result().originOf(entity.element());
    if (variant == null || origin == null) {
      return null;
    }
    return variant.isAdded(origin)
        ? VariantDifference.Kind.ADDED
        : VariantDifference.of(entity).stream()
            .map(VariantDifference::kind)
            .min(Comparator.naturalOrder())
            .orElse(null);
  }

  /** The path text with which a file at some place extends a base. */
  public static String pathTo(Document base, Path variant) {
    return Settings.relativize(Objects.requireNonNull(variant.getParent()), base.path());
  }

  /** The text of a variant with no differences, in the style of its base. */
  public static String emptyText(EntityFile base, Path path) {

    String tag = base.has(Format.Trait.PARTS) ? "group" : "save";
    String declaration = NewFiles.declarationOf(base.document());
    return XmlLayout.convertText(
        (declaration.isEmpty() ? "" : declaration + "\n")
            + "<"
            + tag
            + " extends=\""
            + Escapes.quotable(pathTo(base.document(), path))
            + "\">\n</"
            + tag
            + ">\n",
        base.document());
  }

  /** Adds a variant that has no differences yet. */
  public static EntityFile create(Transaction transaction, EntityFile base, Path path) {
    transaction.create(path, base.document().encoding(), emptyText(base, path));
    return resolved(transaction, base.model(), path);
  }

  /** Brings a new variant's result up to date, and refuses if its base cannot be used. */
  public static EntityFile resolved(Transaction transaction, ProjectModel model, Path path) {
    transaction.complete();
    transaction.flush();
    EntityFile file = Objects.requireNonNull(model.file(path));
    String fault = Objects.requireNonNull(file.variant()).fault();
    if (!fault.isEmpty()) {
      throw new Refusal(fault);
    }
    return file;
  }

  /** A file, then its base, and so on. */
  public static List<EntityFile> withBases(EntityFile file) {
    List<EntityFile> chain = new ArrayList<>();
    for (EntityFile at = file; at != null; at = baseOf(at)) {
      chain.add(at);
    }
    return chain;
  }

  /** The file that a variant extends, or null. */
  public static @Nullable EntityFile baseOf(EntityFile file) {
    return Optional.ofNullable(file.variant())
        .map(Variant::base)
        .map(file.model()::file)
        .orElse(null);
  }

  /** Makes a path of a difference lead to an entity of the base. */
  public static void attach(
      Transaction transaction,
      Variant variant,
      Element operation,
      String attribute,
      Element target) {
    new OperationEditor(transaction, variant).point(operation, attribute, target);
    transaction.complete();
  }

  /** Deletes an element of a variant's own text. */
  public static void discard(Transaction transaction, Variant variant, Element element) {
    new OperationEditor(transaction, variant).remove(element);
    transaction.complete();
  }

  /** How many of the base's children of an entity its variant removes. */
  public static int removedUnder(Entity entity) {
    Variant variant = entity.file().variant();
    Entity origin = entity.inBase();
    return variant == null || origin == null
        ? 0
        : variant.differences().placements().removedUnder(origin.element());
  }
}

package org.orrery.variant;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Change;
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.document.Refusal;
import org.orrery.document.Resolver;
import org.orrery.document.Transaction;
import org.orrery.schema.Settings;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/**
 * Finds the variants among a project's documents, and keeps their results up to date, bases first.
 */
public final class Variants implements Resolver {
  /** Each variant holds a copy of its base, so a long chain would take memory without bound. */
  private static final int MAX_CHAIN = 32;

  /** The memory that a result takes for each node, with its share of the model. */
  private static final int BYTES_PER_NODE = 250;

  private final Documents documents;
  private final Function<Document, Kind> kinds;

  /** In an order in which a variant comes after its base. */
  private Map<Document, Variant> variants = new LinkedHashMap<>();

  /** The number of nodes that each result had when it was made. */
  private final Map<Document, Long> sizes = new HashMap<>();

  private @Nullable Writer writer;
  private boolean linksStale = true;

  /** What a document is, as far as variants care. A variant and its base must be of one kind. */
  public enum Kind {
    HIERARCHY,
    GROUP,
    OTHER
  }

  /** Stores what a transaction did to a variant's result and to its base. */
  public interface Writer {
    /** It must end by calling {@code refresh}, and may call that earlier too. */
    void store(Transaction transaction, Variant variant, Runnable refresh);
  }

  /** The function is asked only about files that extend another, and about their bases. */
  public Variants(Documents documents, Function<Document, Kind> kinds) {
    this.documents = documents;
    this.kinds = kinds;
  }

  /** Without a writer, an edit of a result is refused. */
  public void setWriter(Writer replacement) {
    writer = replacement;
  }

  public @Nullable Variant of(Document document) {
    return variants.get(document);
  }

  /** Every variant, each after its base. */
  public Collection<Variant> all() {
    return Collections.unmodifiableCollection(variants.values());
  }

  /**
   * A document and then its bases, as far as the function can read them. It returns null for a file
   * that is missing.
   */
  public static List<Document> chainOf(
      Document document, Function<Path, @Nullable Document> reader) {
    Map<Path, Document> chain = new LinkedHashMap<>();
    for (Document at = document; at != null && chain.size() <= MAX_CHAIN; ) {
      chain.put(at.path(), at);
      Path base = basePathOf(at);
      at = base == null || chain.containsKey(base) ? null : reader.apply(base);
    }
    return List.copyOf(chain.values());
  }

  /**
   * The bytes of a version of a file or, for a variant, those of its result. Refuses a variant
   * whose base cannot be used.
   */
  public static byte[] flatten(
      Path path, byte[] bytes, Kind kind, Function<Path, byte @Nullable []> reader) {
    Document document = kind == Kind.OTHER ? null : Document.of(path, bytes);
    if (document == null || Structure.variantRoot(document.storedTop()) == null) {
      return bytes;
    }
    Documents documents =
        new Documents(
            chainOf(
                document,
                base ->
                    Optional.ofNullable(reader.apply(base))
                        .map(read -> Document.of(base, read))
                        .orElse(null)));
    Variants variants = new Variants(documents, each -> kind);
    documents.setResolver(variants);
    String fault = Objects.requireNonNull(variants.of(document)).fault();
    if (!fault.isEmpty()) {
      throw new Refusal(document.fileName() + " is a variant that cannot be read. " + fault);
    }
    return document.resolvedBytes();
  }

  /**
   * The file that a document says it extends, or null if it is no variant or the path is not valid.
   * The path starts from the document's folder.
   */
  public static @Nullable Path basePathOf(Document document) {
    Element root = Structure.variantRoot(document.storedTop());
    String text = root == null ? "" : root.strippedAttribute(Structure.EXTENDS);
    return text.isEmpty() ? null : Settings.resolve(document.folder(), text);
  }

  @Override
  public void beforeEdit(Document document, XmlNode place) {
    if (writer == null) {
      throw new Refusal(document.fileName() + " is a variant, which cannot be edited here.");
    }
    Optional.ofNullable(variants.get(document)).ifPresent(variant -> variant.beforeEdit(place));
  }

  @Override
  public void changed(Change change) {
    XmlNode place = change.place();
    Element parent = place.parent();
    linksStale |= parent == null ? place instanceof Element top && top.isTop() : parent.isTop();
    if (!variants.isEmpty()) {
      variants.values().forEach(variant -> variant.changed(change));
    }
  }

  @Override
  public void complete(Transaction transaction) {
    Writer present = writer;
    for (Variant variant : present == null ? List.<Variant>of() : List.copyOf(variants.values())) {
      Document base = variant.base();
      if (present != null
          && base != null
          && documents.contains(variant.document())
          && documents.contains(base)
          && variant.isFor(base, "")) {
        present.store(transaction, variant, () -> variant.refresh(documents.unrecorded()));
      }
    }
    refresh();
  }

  @Override
  public void refresh() {
    if (!linksStale) {
      variants.values().forEach(variant -> variant.refresh(documents.unrecorded()));
      return;
    }
    Map<Document, Variant> linked = new LinkedHashMap<>();
    documents.all().stream().filter(this::isVariant).forEach(document -> link(document, linked));
    Map<Document, Variant> old = variants;
    variants = linked;
    old.keySet().stream()
        .filter(document -> !linked.containsKey(document) && document.isVariant())
        .forEach(document -> documents.unrecorded().setResult(document, null));
    linksStale = false;
  }

  private boolean isVariant(Document document) {
    return Structure.variantRoot(document.storedTop()) != null
        && kinds.apply(document) != Kind.OTHER;
  }

  private void link(Document document, Map<Document, Variant> linked) {
    if (linked.containsKey(document)) {
      return;
    }
    Document base = baseOf(document);
    String fault = chainFault(document);
    if (fault.isEmpty() && base != null) {
      if (isVariant(base)) {
        link(base, linked);
      } else if (base.isVariant()) {
        documents.unrecorded().setResult(base, null);
      }
      fault = baseFault(document, base, linked.get(base));
    }
    Variant variant = variants.get(document);
    base = fault.isEmpty() ? base : null;
    if (base != null && (variant == null || !variant.isFor(base, fault)) && !fits(document, base)) {
      base = null;
      fault = "Its copy of its base would not fit in memory.";
    }
    if (variant == null || !variant.isFor(base, fault)) {
      variant = new Variant(document, base, fault, kinds.apply(document) == Kind.GROUP);
    }
    variant.refresh(documents.unrecorded());
    if (document.top() != variant.result().top()) {
      documents.unrecorded().setResult(document, variant.result().top());
    }
    linked.put(document, variant);
  }

  /** Whether one more result fits. All results together may take half of the heap. */
  private boolean fits(Document document, Document base) {
    long[] nodes = {0};
    base.top().walk(node -> nodes[0]++);
    sizes.keySet().removeIf(other -> other == document || !documents.contains(other));
    long total = nodes[0] + sizes.values().stream().mapToLong(Long::longValue).sum();
    boolean fits = total * BYTES_PER_NODE <= Runtime.getRuntime().maxMemory() / 2;
    sizes.put(document, fits ? nodes[0] : 0);
    return fits;
  }

  private @Nullable Document baseOf(Document document) {
    Path path = basePathOf(document);
    return path == null ? null : documents.at(path);
  }

  private String chainFault(Document document) {
    if (baseOf(document) == null) {
      return "The project has no file '"
          + Objects.requireNonNull(document.storedTop().firstElement())
              .strippedAttribute(Structure.EXTENDS)
          + "' for it to extend.";
    }
    List<String> names = new ArrayList<>(List.of(document.fileName()));
    for (Document at = baseOf(document); at != null; at = baseOf(at)) {
      names.add(at.fileName());
      if (at == document) {
        return "It extends itself: " + String.join(" -> ", names) + ".";
      }
      if (names.size() > MAX_CHAIN) {
        return "Its bases make a loop, or a chain of more than " + MAX_CHAIN + " files.";
      }
    }
    return "";
  }

  private String baseFault(Document document, Document base, @Nullable Variant baseVariant) {
    String start = "Its base " + base.fileName();
    List<Element> roots = base.top().children();
    if (!base.hasTree()) {
      return start + " does not parse.";
    }
    if (kinds.apply(base) != kinds.apply(document)) {
      return start + " is another kind of file.";
    }
    if (baseVariant != null && baseVariant.base() == null) {
      return start + " has no base itself.";
    }
    return roots.size() == 1
            && !(roots.get(0).is(Structure.ENTITY)
                && Numbers.unsigned(roots.get(0).attribute("type")) > 0)
            && roots.get(0).attribute("parent") == null
        ? ""
        : start + " needs one root element around its entities.";
  }
}

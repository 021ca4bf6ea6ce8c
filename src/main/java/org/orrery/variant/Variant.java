package org.orrery.variant;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Change;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.xml.Comments;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/**
 * One file that extends another, with its result and the edits that the result has not caught up
 * with.
 */
public final class Variant {
  private final Document document;
  private final @Nullable Document base;
  private final String fault;
  private final Differences differences;
  private final Result result;

  /** The origins whose copies may be out of date. */
  private final Set<Element> stale = new HashSet<>();

  /**
   * The entities of the result that operations have edited, each with the signatures of its values
   * from before.
   */
  private final Map<Element, Map<String, String>> edited = new LinkedHashMap<>();

  private final Set<Element> editedInBase = new HashSet<>();
  private final Set<Element> rearranged = new HashSet<>();
  private final Set<Element> removed = new LinkedHashSet<>();
  private boolean reparsed;
  private boolean outdated = true;
  private boolean updating;

  /** The fault says why there is no base. Such a variant has an empty result. */
  Variant(Document document, @Nullable Document base, String fault, boolean group) {
    this.document = document;
    this.base = base;
    this.fault = fault;
    Element root = Objects.requireNonNull(Structure.variantRoot(document.storedTop()));
    differences =
        new Differences(
            root,
            base == null ? emptyRoot(root) : Objects.requireNonNull(base.top().firstElement()),
            group);
    result = new Result(document, differences);
  }

  private static Element emptyRoot(Element like) {
    Element root = new Element(like.name());
    new Element("").insert(root, null);
    return root;
  }

  public Document document() {
    return document;
  }

  public @Nullable Document base() {
    return base;
  }

  /** Why the base cannot be used, or an empty string. */
  public String fault() {
    return fault;
  }

  public Differences differences() {
    return differences;
  }

  public Result result() {
    return result;
  }

  /** Whether an origin is an entity that the variant adds, and not one of the base's. */
  public boolean isAdded(Element origin) {
    return origin.isWithin(differences.root());
  }

  public boolean isInBase(@Nullable Element origin) {
    return origin != null && origin.isWithin(differences.baseRoot());
  }

  /**
   * The entities of the result that were edited since the last refresh, with their {@link
   * OwnValues#signatures} from before.
   */
  public Map<Element, Map<String, String>> edited() {
    return Collections.unmodifiableMap(edited);
  }

  /** Whether one of the base's entities was edited since the last refresh. */
  public boolean isEditedInBase(Element origin) {
    return editedInBase.contains(origin);
  }

  /** Whether an edited entity gained, lost or reordered children. */
  public boolean isRearranged(Element copy) {
    return rearranged.contains(copy);
  }

  /** The entities and containers that edits took out of the result. Some may have been put back. */
  public Set<Element> removed() {
    return Collections.unmodifiableSet(removed);
  }

  /** Whether the variant's whole text was replaced since the last refresh. */
  public boolean isReparsed() {
    return reparsed;
  }

  /** Whether this was made for a base and a root that the documents still have. */
  boolean isFor(@Nullable Document otherBase, String otherFault) {
    return base == otherBase
        && fault.equals(otherFault)
        && Structure.variantRoot(document.storedTop()) == differences.root()
        && (base == null || base.top().firstElement() == differences.baseRoot());
  }

  void beforeEdit(XmlNode place) {
    if (base == null) {
      throw new Refusal(document.fileName() + " cannot be edited without its base. " + fault);
    }
    Element owner = Structure.ownerOf(place);
    if (owner != null && result.originOf(owner) != null) {
      edited.computeIfAbsent(owner, OwnValues::signatures);
      outdated = true;
    }
  }

  void changed(Change change) {
    XmlNode place = change.place();
    XmlNode child =
        change instanceof Change.Inserted inserted
            ? inserted.node()
            : change instanceof Change.Removed gone ? gone.node() : null;
    boolean structural =
        child instanceof Element element
            && (element.is(Structure.ENTITY)
                || element.is(Structure.WORLD)
                || Structure.isContainer(element));
    if (change.document() == base && place.isWithin(differences.baseRoot())) {
      Element owner = Objects.requireNonNull(Structure.ownerOf(place));
      editedInBase.add(owner);
      if (structural
          || (child instanceof Element member && member.is("name"))
          || isName(place, owner)) {
        differences.baseNamesChanged();
      }
      outdated = true;
    } else if (change.document() == document && place.isWithin(differences.root())) {
      differences.edited(
          child != null && place == differences.root() ? child : place,
          change instanceof Change.Touched || place == differences.root());
      if (child != null
          && place != differences.root()
          && (structural || Structure.isPlaceholder(child) || Comments.isComment(child))) {
        differences.edited(child, true);
      }
      if (isRootValue(place == differences.root() && child != null ? child : place)) {
        stale.add(differences.baseRoot());
      }
      outdated = true;
    } else if (change.document() == document && structural && !updating) {
      Optional.ofNullable(Structure.ownerOf(place)).ifPresent(rearranged::add);
      if (change instanceof Change.Removed) {
        removed.add((Element) Objects.requireNonNull(child));
      }
    }
    // An origin may be edited while it is out of its tree, and then be put back.
    Element origin =
        change.document() == base || change.document() == document
            ? Structure.ownerOf(place)
            : null;
    if (origin != null && result.copyOf(origin) != null) {
      stale.add(origin);
      outdated = true;
    }
    reparsed |= change instanceof Change.Reparsed && change.document() == document;
  }

  private boolean isName(XmlNode place, Element owner) {
    Element name = owner.child("name");
    return (place == owner && (differences.isGroup() || owner.is(Structure.WORLD)))
        || (name != null && place.isWithin(name));
  }

  /** Whether a node of the variant's own tree is the root itself, or in a member of the root. */
  private boolean isRootValue(XmlNode node) {
    XmlNode top = node;
    while (top != differences.root()
        && top.parent() != null
        && top.parent() != differences.root()) {
      top = Objects.requireNonNull(top.parent());
    }
    return top instanceof Element element && !Structure.isOperation(element);
  }

  /** Makes the result what the base and the differences give. */
  void refresh(Transaction unrecorded) {
    reparsed = false;
    if (!outdated) {
      return;
    }
    edited
        .keySet()
        .forEach(copy -> Optional.ofNullable(result.originOf(copy)).ifPresent(stale::add));
    stale.addAll(differences.update());
    updating = true;
    try {
      result.update(unrecorded, stale);
    } finally {
      updating = false;
    }
    stale.clear();
    editedInBase.clear();
    edited.clear();
    rearranged.clear();
    removed.clear();
    outdated = false;
  }

  /** The element of the variant's own text that is most about a node of the result. */
  public XmlNode storedNodeFor(XmlNode node) {
    Element owner = node.isWithin(result.top()) ? Structure.ownerOf(node) : null;
    Element origin = owner == null ? null : result.originOf(owner);
    if (origin == null) {
      return node.isWithin(document.storedTop()) ? node : differences.root();
    }
    List<Element> holders = isAdded(origin) ? List.of(origin) : differences.changesOf(origin);
    String key =
        OwnValues.members(Objects.requireNonNull(owner)).entrySet().stream()
            .filter(member -> member.getValue().stream().anyMatch(node::isWithin))
            .map(Map.Entry::getKey)
            .findFirst()
            .orElse("");
    Placements.Placement place = differences.placements().placementOf(origin);
    return Stream.of(
            holders.stream()
                .flatMap(holder -> OwnValues.members(holder).getOrDefault(key, List.of()).stream()),
            holders.stream(),
            Stream.ofNullable(place).map(Placements.Placement::operation))
        .flatMap(each -> each)
        .findFirst()
        .orElse(differences.root());
  }

  /**
   * The entity of the result that a node of the variant's own text is about, or else the result's
   * root.
   */
  public Element resultNodeFor(XmlNode stored) {
    for (XmlNode at = stored; at != null && at != differences.root(); at = at.parent()) {
      Element origin =
          at instanceof Element element && Structure.isOperation(element)
              ? differences.target(
                  element, element.is(Structure.ADD) ? Structure.UNDER : Structure.ENTITY)
              : Structure.isEntity(at) ? (Element) at : null;
      Element copy = origin == null ? null : result.copyOf(origin);
      if (copy != null && result.isAttached(copy)) {
        return copy;
      }
    }
    return Objects.requireNonNull(result.copyOf(differences.baseRoot()));
  }
}

package org.orrery.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.SkyLayout;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.store.AssetRole;
import org.orrery.asset.transfer.ArtImport;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.ProjectModel;
import org.orrery.model.TypeId;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Sequence;
import org.orrery.xml.Element;

/** Creates descriptors for asset files, and assigns assets to entities. */
public final class ArtEdits {
  private static final String ANIMATED = "AnimatedNode";

  private static final List<String> MESH_MEMBERS = List.of("mesh", "texture", "size");

  private ArtEdits() {}

  /** The file that an asset member resolves to, or null. */
  public static @Nullable Path fileOf(Entity entity, MemberPath path, AssetLocator locator) {
    Member member = Members.find(entity, path);
    if (member == null || member.value().isEmpty()) {
      return null;
    }
    AssetLocation location =
        locator.locate(
            requireNonNullElse(member.writer(), entity).document().folder(), member.value());
    return location == null ? null : location.file();
  }

  /**
   * A descriptor that shows the file, or null. One that does not override the texture is preferred.
   */
  public static @Nullable Entity descriptorFor(
      ProjectModel model, AssetRole use, Path file, AssetLocator locator) {
    return model.catalog().descriptors().stream()
        .filter(
            each -> {
              MemberPath path = use == AssetRole.MESH ? Members.meshMember(each) : member(use);
              return path != null && file.equals(fileOf(each, path, locator));
            })
        .min(Comparator.comparing(each -> !Members.value(each, MemberPath.of("texture")).isEmpty()))
        .orElse(null);
  }

  private static MemberPath member(AssetRole use) {
    return switch (use) {
      case MESH -> MemberPath.of("mesh");
      case IMAGE -> MemberPath.of("image");
      case SKY -> MemberPath.SKYBOX;
    };
  }

  /** Adds a StaticMesh, Sprite or System descriptor for a file, with a unique label. */
  public static Entity addDescriptor(
      Transaction transaction, EntityFile library, ArtImport.Item art, AssetLocator locator) {
    Catalog catalog = library.model().catalog();
    Set<String> labels = catalog.labels();
    String className =
        switch (art.use()) {
          case MESH -> "StaticMesh";
          case IMAGE -> "Sprite";
          case SKY -> "System";
        };
    String label =
        labels.contains(art.label())
            ? new FreeNames(labels::contains).like(art.label())
            : art.label();
    Entity descriptor =
        TreeEdits.addDescriptor(
            transaction, Place.lastIn(library.root()), catalog.nextType(), className, label);
    setFile(transaction, descriptor, member(art.use()), 0, art.file(), locator);
    Path texture = art.texture();
    if (texture != null) {
      setFile(transaction, descriptor, MemberPath.of("texture"), 0, texture, locator);
    }
    return descriptor;
  }

  /** Points an asset member at a file, by the shortest path that finds it. */
  public static void setFile(
      Transaction transaction,
      Entity owner,
      MemberPath path,
      int index,
      Path file,
      AssetLocator locator) {
    boolean another = !file.equals(fileOf(owner, path, locator));
    MemberEdits.setAt(
        transaction, owner, path, index, locator.pathFor(owner.document().folder(), file));
    if (another && Members.def(owner, path).type() == ValueType.SKYBOX) {
      setLayout(transaction, owner, path, index, null);
    }
  }

  /** Sets how a sky's image is divided into faces. A null layout is detected from the image. */
  public static void setLayout(
      Transaction transaction,
      Entity owner,
      MemberPath path,
      int index,
      @Nullable SkyLayout layout) {
    Member member = requireNonNull(Members.find(owner, path));
    if (member.fieldOf(owner, index) == null && member.def().isList()) {
      new ListEdits(transaction, owner, path).copyInherited();
    } else if (member.writer() != owner) {
      MemberEdits.set(
          transaction, owner, path, member.values().isEmpty() ? List.of("") : member.values());
    }
    XmlEditor xml = new XmlEditor(transaction, owner.document());
    Field field = requireNonNull(Members.find(owner, path)).fields().get(index);
    if (!field.hasOwnElement()) {
      throw new Refusal(
          path + " is an attribute, so it cannot have a layout. Write it as an element.");
    }
    Element element = field.element();
    if (layout == null) {
      xml.removeAttribute(element, "layout");
    } else {
      xml.setAttribute(element, "layout", layout.word());
    }
    transaction.flush();
  }

  /**
   * Gives an instance its own copy of its descriptor, so that changing its constants affects no
   * other instance.
   */
  public static Entity makeUnique(Transaction transaction, Entity instance) {
    Entity shared = instance.base();
    if (shared == null) {
      throw new Refusal(instance.quoted() + " has no descriptor to copy.");
    }
    Entity copy = CopyEdits.duplicate(transaction, List.of(shared)).get(0);
    AttributeEdits.changeDescriptor(transaction, instance, requireNonNull(copy.type()));
    return copy;
  }

  /**
   * Adds a sequence to a descriptor, replacing any of the same name. If the class or component that
   * has the mesh cannot hold sequences, the mesh first moves into an AnimatedNode component, in
   * every descriptor that shares it by inheritance.
   */
  public static void saveSequence(Transaction transaction, Entity descriptor, Sequence sequence) {
    MemberPath mesh = Members.meshMember(descriptor);
    if (mesh == null) {
      throw new Refusal(descriptor.quoted() + " has no mesh to animate.");
    }
    MemberPath path = mesh.sibling("sequence");
    if (Members.def(descriptor, path).type() != ValueType.SEQUENCE) {
      path = new MemberPath(ANIMATED, "sequence");
      for (Entity relative : sharingMesh(descriptor, mesh)) {
        for (String name : MESH_MEMBERS) {
          MemberPath from = mesh.sibling(name);
          MemberPath to = new MemberPath(ANIMATED, name);
          if (Fields.isWritten(relative, from) && !Fields.isWritten(relative, to)) {
            MemberEdits.set(transaction, relative, to, Members.value(relative, from));
            MemberEdits.reset(transaction, relative, from);
          }
        }
      }
    }
    Member known = Members.find(descriptor, path);
    List<String> names = known == null ? List.of() : Sequence.namesIn(known.values());
    int index = names.indexOf(sequence.name());
    MemberEdits.setAt(
        transaction, descriptor, path, index < 0 ? names.size() : index, sequence.text());
  }

  /**
   * The highest ancestor descriptor that writes any of the mesh's members, and every descriptor
   * that extends it.
   */
  private static List<Entity> sharingMesh(Entity descriptor, MemberPath mesh) {
    Entity highest = descriptor;
    for (Entity above : descriptor.blueprint().chain()) {
      if (MESH_MEMBERS.stream().anyMatch(name -> Fields.isWritten(above, mesh.sibling(name)))) {
        highest = above;
      }
    }
    Catalog catalog = descriptor.file().model().catalog();
    TypeId type = highest.type();
    return type == null
        ? List.of(highest)
        : catalog.withSubtypes(type).stream()
            .flatMap(each -> catalog.descriptorsOf(each).stream())
            .toList();
  }
}

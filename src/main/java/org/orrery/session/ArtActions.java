package org.orrery.session;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.SkyLayout;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.mesh.Bounds;
import org.orrery.asset.store.AssetRole;
import org.orrery.asset.transfer.ArtImport;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.ArtEdits;
import org.orrery.edit.FreeNames;
import org.orrery.edit.NewFiles;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.format.Formats;
import org.orrery.layout.SurfacePoint;
import org.orrery.layout.WorldTransforms;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.preview.FrameRange;
import org.orrery.scene.Extents;
import org.orrery.scene.SceneNode;

/** The edits that bring art into a project's descriptors and scenes, each as one undo step. */
public final class ArtActions {
  private final Workspace workspace;
  private final ProjectModel model;
  private final AssetLocator locator;
  private final Preview preview;

  public ArtActions(Workspace workspace, Preview preview) {
    this.preview = preview;
    this.workspace = workspace;
    model = workspace.model();
    locator = workspace.project().locator();
  }

  /** Adds an instance that rests on a surface. */
  public void place(Entity descriptor, Entity parent, SurfacePoint on) {
    preview.awaitAssets(descriptor);
    place(descriptor.quoted(), edit -> descriptor, parent, on);
  }

  /**
   * Adds a mesh that rests on a surface. In an element tree it becomes a node. Elsewhere it becomes
   * an instance, and gets a descriptor if it has none.
   */
  public void place(Path mesh, Entity parent, SurfacePoint on) {
    preview.awaitMesh(mesh);
    if (parent.file().has(Format.Trait.ELEMENT_TREE)) {
      placeNode(mesh, parent, on);
      return;
    }
    Entity known = ArtEdits.descriptorFor(model, AssetRole.MESH, mesh, locator);
    place(
        known != null ? known.quoted() : Phrases.quote(ArtImport.labelOf(mesh)),
        edit -> descriptorFor(edit, AssetRole.MESH, mesh),
        parent,
        on);
  }

  private void place(
      String what, Function<Transaction, Entity> descriptor, Entity parent, SurfacePoint on) {
    Entity added =
        workspace
            .history()
            .call(
                "Add " + what,
                edit -> {
                  Entity instance =
                      TreeEdits.addInstance(edit, descriptor.apply(edit), Place.lastIn(parent));
                  rest(edit, instance, on);
                  return instance;
                });
    workspace.reveal(added, null);
  }

  /**
   * The scene follows only when the edit ends, so the new entity is measured in a scene of its own.
   */
  private void rest(Transaction edit, Entity added, SurfacePoint on) {
    SceneNode node = preview.nodeAlone(added, requireNonNull(added.parent()));
    Bounds bounds = Extents.of(node);
    Vector3d position = on.rounded(on.restingPosition(bounds, node.worldPosition()));
    WorldTransforms.put(edit, added, position, Math.min(on.precision(), 1e-3));
  }

  private void placeNode(Path mesh, Entity parent, SurfacePoint on) {
    Dialect.Preset preset = Fields.dialect(parent).meshPreset();
    if (preset == null) {
      throw new Refusal("A mesh cannot be added to " + parent.document().fileName() + ".");
    }
    String label = ArtImport.labelOf(mesh);
    Entity added =
        workspace
            .history()
            .call(
                "Add " + Phrases.quote(label),
                edit -> {
                  Entity node =
                      TreeEdits.addElement(
                          edit,
                          Place.lastIn(parent),
                          new Dialect.Preset(label, preset.doc(), preset.xml()));
                  ArtEdits.setFile(edit, node, MemberPath.of("mesh"), 0, mesh, locator);
                  rest(edit, node, on);
                  return node;
                });
    workspace.reveal(added, null);
  }

  /** The member that receives an image dropped on an entity. */
  public static MemberPath textureMember(Entity entity) {
    MemberPath mesh = Members.meshMember(entity);
    MemberPath texture =
        entity.file().has(Format.Trait.ELEMENT_TREE)
            ? Fields.dialect(entity).textureMember(entity)
            : mesh == null ? null : mesh.sibling("texture");
    if (texture == null) {
      throw new Refusal(entity.quoted() + " shows no texture of its own, so it takes no image.");
    }
    return texture;
  }

  private Entity descriptorFor(Transaction edit, AssetRole use, Path file) {
    Entity known = ArtEdits.descriptorFor(model, use, file, locator);
    return known != null
        ? known
        : ArtEdits.addDescriptor(
            edit, library(edit, defaultLibrary()), ArtImport.Item.of(use, file), locator);
  }

  /** The classes that no descriptor has, by name. */
  public List<String> classesWithoutDescriptor() {
    Set<String> classes = new TreeSet<>(model.schema().classes().keySet());
    model.catalog().descriptors().forEach(each -> classes.remove(each.classDef().name()));
    return List.copyOf(classes);
  }

  /**
   * Adds a descriptor of a class to the default library, which is created if necessary, and an
   * instance of it.
   */
  public void addOfClass(String className, Place place) {
    Path library = defaultLibrary();
    workspace.project().saver().addFromDisk(library);
    Entity added =
        workspace
            .history()
            .call(
                "Add " + Phrases.quote(className),
                edit -> {
                  Place last = Place.lastIn(library(edit, library).root());
                  String label = FreeNames.in(model.catalog()).like(className);
                  Entity descriptor =
                      TreeEdits.addDescriptor(
                          edit, last, model.catalog().nextType(), className, label);
                  return TreeEdits.addInstance(edit, descriptor, place);
                });
    workspace.select(List.of(added));
  }

  /** The default library for new descriptors: the active or an open one, or else the largest. */
  public Path defaultLibrary() {
    List<Document> open = workspace.openDocuments();
    return model.files(Format.Trait.DESCRIPTORS).stream()
        .filter(EntityFile::holdsEntities)
        .max(
            Comparator.comparing((EntityFile file) -> file == workspace.activeFile())
                .thenComparing(file -> open.contains(file.document()))
                .thenComparing(EntityFile::size))
        .map(file -> file.document().path())
        .orElse(model.folder().resolve("library" + Formats.LIBRARY.suffix()));
  }

  private EntityFile library(Transaction edit, Path path) {
    EntityFile known = model.file(path);
    return known != null ? known : NewFiles.create(edit, model, Formats.LIBRARY, path);
  }

  /**
   * Adds a descriptor for each file to a library, and selects them. The library is created if
   * necessary.
   */
  public void createDescriptors(
      List<ArtImport.Item> art, Path library, @Nullable SkyLayout layout) {
    workspace.project().saver().addFromDisk(library);
    List<Entity> made =
        workspace
            .history()
            .call(
                "Create " + Phrases.count(art.size(), "descriptor", "descriptors"),
                edit -> {
                  EntityFile file = library(edit, library);
                  List<Entity> all =
                      art.stream()
                          .map(each -> ArtEdits.addDescriptor(edit, file, each, locator))
                          .toList();
                  if (layout != null) {
                    all.forEach(
                        each -> ArtEdits.setLayout(edit, each, MemberPath.SKYBOX, 0, layout));
                  }
                  return all;
                });
    workspace.show(made.get(0).document());
    workspace.selection().set(made);
  }

  /**
   * The number of other entities that would change if this entity's member were given another file.
   */
  public int othersAffected(Entity entity, MemberPath path) {
    Entity descriptor = entity.base();
    boolean shared = entity.isInstance() && descriptor != null && !Members.isMutable(entity, path);
    return shared
        ? Math.max(0, model.catalog().affectedInstances(requireNonNull(descriptor), path) - 1)
        : 0;
  }

  /**
   * Sets a member to a file. A constant member is set on the entity's descriptor or, if {@code
   * unique} is true, on a copy of the descriptor that only this entity uses.
   */
  public void assign(Entity entity, MemberPath path, int index, Path file, boolean unique) {
    workspace
        .history()
        .run(
            "Set " + path + " of " + entity.quoted(),
            edit -> {
              Entity owner = entity;
              if (entity.isInstance() && !Members.isMutable(entity, path)) {
                owner =
                    unique
                        ? ArtEdits.makeUnique(edit, entity)
                        : requireNonNullElse(entity.base(), entity);
              }
              ArtEdits.setFile(edit, owner, path, index, file, locator);
            });
  }

  public void makeUnique(Entity instance) {
    workspace
        .history()
        .run("Make " + instance.quoted() + " unique", edit -> ArtEdits.makeUnique(edit, instance));
  }

  /**
   * Saves a frame range as a sequence on the descriptor of the open mesh or the selected entity,
   * and returns that descriptor.
   */
  public Entity saveSequence(FrameRange range) {
    if (range.name().isBlank()) {
      throw new Refusal("A sequence needs a name.");
    }
    Path mesh = workspace.activeAsset();
    Entity lead = workspace.selection().lead();
    if (mesh == null && lead != null && lead.file().has(Format.Trait.SCHEMALESS)) {
      throw new Refusal(lead.quoted() + " has no descriptor to hold a sequence.");
    }
    return workspace
        .history()
        .call(
            "Save sequence " + Phrases.quote(range.name()),
            edit -> {
              Entity descriptor =
                  mesh != null
                      ? descriptorFor(edit, AssetRole.MESH, mesh)
                      : requireNonNull(requireNonNull(lead).isDescriptor() ? lead : lead.base());
              ArtEdits.saveSequence(edit, descriptor, range.asSequence());
              return descriptor;
            });
  }
}

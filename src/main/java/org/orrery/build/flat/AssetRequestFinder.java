package org.orrery.build.flat;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.asset.image.SkyLayout;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.PathMatch;
import org.orrery.asset.store.AssetRole;
import org.orrery.asset.transfer.AssetPack;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Groups;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;

/** Finds the values that name a file that the build must include. */
final class AssetRequestFinder {

  private final AssetLocator locator;

  AssetRequestFinder(AssetLocator locator) {
    this.locator = locator;
  }

  /** The file that one value of a member names, or null if the value is not a path. */
  AssetPack.@Nullable Request of(Entity entity, Member member, int index) {
    String text = member.values().get(index);
    MemberDef def = member.def();
    EntityFile group = member.path().equals(MemberPath.GROUP) ? Groups.of(entity) : null;
    if (group != null) {
      return new AssetPack.Request(group.document().path(), null, null, text);
    }
    boolean named = def.type().isAsset();
    if (text.isEmpty() || !(named || (!def.isDeclared() && AssetKind.endsLikeFile(text)))) {
      return null;
    }
    Path folder = requireNonNullElse(member.writerOf(index), entity).document().folder();
    AssetLocation found = locator.locate(folder, text);
    if (found == null && def.isDeclared() && def.type().isAsset()) {
      throw new Refusal(
          "The "
              + member.path()
              + " of "
              + entity.quoted()
              + " is "
              + Phrases.quote(text)
              + " by default, which cannot be found, so nothing was built.");
    }
    if (found == null || !(named || isLikelyPath(entity.file().model(), found))) {
      return null;
    }
    String layout =
        index < member.elements().size() ? member.elements().get(index).attribute("layout") : null;
    return new AssetPack.Request(found.file(), useOf(def.type()), SkyLayout.named(layout), text);
  }

  /**
   * The file named by text that is not a member's value, such as an attribute or a nested element,
   * or null.
   */
  AssetPack.@Nullable Request inFreeText(EntityFile holder, String text) {
    AssetLocation found =
        AssetKind.endsLikeFile(text) ? locator.locate(holder.document().folder(), text) : null;
    return found == null || !isLikelyPath(holder.model(), found)
        ? null
        : new AssetPack.Request(
            found.file(), AssetKind.MESH.matches(found.file()) ? AssetRole.MESH : null, null, text);
  }

  /**
   * Whether an undeclared value counts as a path: it must name a mesh or an image, or exactly name
   * a file in the project or its asset folders.
   */
  private static boolean isLikelyPath(ProjectModel model, AssetLocation found) {
    Path file = found.file();
    return AssetKind.MESH.matches(file)
        || AssetKind.IMAGE.matches(file)
        || (found.match() == PathMatch.EXACT
            && (file.startsWith(model.folder())
                || model.settings().assetFolders(model.folder()).stream()
                    .anyMatch(file::startsWith)));
  }

  private static @Nullable AssetRole useOf(ValueType type) {
    return switch (type) {
      case MESH -> AssetRole.MESH;
      case SKYBOX -> AssetRole.SKY;
      default -> null;
    };
  }
}

package org.orrery.edit.refactor;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.Members;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;

/**
 * A member that may name a file: one of a file's type, or an undeclared one that ends like a name.
 */
record AssetUse(Entity entity, Element element, MemberDef def, String text) {
  private static final Pattern FILE_NAME =
      Pattern.compile(".+\\.\\p{Alpha}\\w{0,9}|.+\\.3ds", Pattern.CASE_INSENSITIVE);

  static List<AssetUse> in(Entity entity) {
    List<AssetUse> uses = new ArrayList<>(0);
    MemberElements.forEach(
        entity,
        (path, element) -> {
          MemberDef def = Members.def(entity, path);
          if (element.firstElement() == null && (def.type().isAsset() || !def.isDeclared())) {
            String text = Member.valueOf(element, def);
            if (def.type().isAsset() ? !text.isEmpty() : FILE_NAME.matcher(text).matches()) {
              uses.add(new AssetUse(entity, element, def, text));
            }
          }
        });
    return uses;
  }
}

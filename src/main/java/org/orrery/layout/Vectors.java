package org.orrery.layout;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.VectorSyntax;

/**
 * Writes a transform's vector with few decimals, and keeps the text of the axes that did not
 * change.
 */
final class Vectors {
  private Vectors() {}

  static void write(
      Transaction edit,
      Entity entity,
      MemberPath path,
      Vector3dc was,
      Vector3dc now,
      int decimals) {
    if (!now.isFinite()) {
      return;
    }
    String written = Members.value(entity, path);
    boolean valid = ValueType.VEC3.syntax().expected(written) == null;
    List<String> parts = new ArrayList<>();
    boolean changed = false;
    for (int axis = 0; axis < 3; axis++) {
      boolean stays = Math.abs(now.get(axis) - was.get(axis)) < Math.pow(10, -decimals) / 2;
      parts.add(
          stays && valid
              ? VectorSyntax.split(written).get(axis)
              : Numbers.format(now.get(axis), decimals));
      changed |= !stays;
    }
    if (changed) {
      MemberEdits.set(edit, entity, path, String.join(" ", parts));
    }
  }

  /** The number of decimals needed to distinguish steps of this size. */
  static int decimalsFor(double step) {
    return (int) Math.max(0, Math.min(9, Math.ceil(-Math.log10(step))));
  }

  /** The number of decimals that keeps four significant digits of the smallest factor. */
  static int decimalsForScale(Vector3dc scale) {
    double least = scale.absolute(new Vector3d()).get(scale.minComponent());
    return Math.max(3, least > 0 ? decimalsFor(least / 1000) : 0);
  }
}

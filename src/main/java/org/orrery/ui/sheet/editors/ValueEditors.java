package org.orrery.ui.sheet.editors;

import org.orrery.model.MemberPath;
import org.orrery.model.Scripts;
import org.orrery.schema.ValueType;

/** Gives each type of value its editor. */
public final class ValueEditors {
  private ValueEditors() {}

  public static ValueEditor create(Slot slot) {
    if (slot.member().path().equals(MemberPath.GROUP)
        && (slot.owner().isDescriptor() || slot.owner().isInstance() || slot.owner().isPart())
        && (!slot.def().isDeclared() || slot.def().type() == ValueType.FILE)) {
      return new GroupEditor(slot);
    }
    if (slot.member().path().equals(Scripts.ATTRIBUTE) && Scripts.isComponent(slot.owner())) {
      return new ScriptEditor(slot);
    }
    return switch (slot.def().type()) {
      case RECORD -> readOnly(slot);
      case INT, FLOAT -> new NumberEditor(slot);
      case BOOL -> new BoolEditor(slot);
      case STRING, FILE -> new TextEditor(slot, true);
      case ENUM -> new EnumEditor(slot);
      case VEC2 -> new VectorEditor(slot, 2);
      case VEC3 -> new VectorEditor(slot, 3);
      case COLOR, ARGB -> new ColorEditor(slot);
      case ENTITY -> new EntityEditor(slot);
      case DESCRIPTOR -> new DescriptorEditor(slot);
      case MESH, IMAGE, SKYBOX -> new AssetEditor(slot);
      case SEQUENCE -> new SequenceEditor(slot);
    };
  }

  public static ValueEditor readOnly(Slot slot) {
    return new TextEditor(slot, false);
  }
}
